"""Choices made as an effect resolves: "you may", "an ally of your choice"."""

from cards.engine.effects import EXECUTIONS, can_begin, run
from cards.engine.events import QuestionKind
from cards.engine.registry import add_rules
from cards.engine.scope import Scope
from cards.engine.selecting import REFERENCES, Found, all_of_kind, remembered, select
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.words import series
from cards.language import tree
from cards.language.markup import plain_words
from cards.language.mechanics.choices import ChosenSeveral
from cards.language.mechanics.costs import Cost

add_rules("effect.choice")


@EXECUTIONS.register(tree.May)
def offer_choice(table: Table, scope: Scope, effect: tree.May) -> None:
    offer = f"“{plain_words(effect.text).rstrip('. ')}”: do it?" if effect.text else "do it?"
    if taken := can_begin(table.state, scope, effect.then[0]):
        taken = table.ask(scope.origin, offer, "yes-no", (True, False))
    elif isinstance(effect.then[0], Cost):
        table.say(f"What {scope.origin.name} asks for can't be paid in full.", "ability.cost")
    else:
        table.say(f"There is no unit to take up {scope.origin.name}'s offer with.", "effect.choice")
    run(table, scope, effect.then if taken else effect.otherwise)


@EXECUTIONS.register(tree.Choose)
def choose(table: Table, scope: Scope, effect: tree.Choose) -> None:
    select(table.state, scope, effect.ref)


@REFERENCES.register(tree.Chosen)
def chosen(state: State, scope: Scope, ref: tree.Chosen, mention: bool) -> Found:
    noun, found = ref.kind.noun, all_of_kind(state, scope, ref.kind)
    if scope.ask and found and ref.at_random:
        faces = series([f"{face} is {state.name(each)}" for face, each in enumerate(found, 1)])
        shown = scope.ask(
            scope.origin, f"what does a die show ({faces})?", "die", range(1, len(found) + 1)
        )
        found = (found[shown - 1],)
    elif scope.ask and found:
        player = 3 - state.units[scope.origin.source].player if ref.by_opponent else 0
        sort: QuestionKind = "hex" if noun == "hex" else "unit"
        found = (scope.ask(scope.origin, f"which {noun}?", sort, found, player=player),)
    # Always remembered, or a pronoun would ask the player a second time.
    return remembered(scope, ref, found, True)


@REFERENCES.register(ChosenSeveral)
def chosen_several(state: State, scope: Scope, ref: ChosenSeveral, mention: bool) -> Found:
    found = all_of_kind(state, scope, ref.kind)
    if scope.ask and found:
        left, number = list(found), min(ref.number, len(found))
        noun: QuestionKind = "hex" if ref.kind.noun == "hex" else "unit"
        if ref.up_to:
            question = "how many hexes?" if noun == "hex" else "how many units?"
            number = scope.ask(scope.origin, question, "number", range(number + 1))
        if number < len(found):
            for _ in range(number):
                left.remove(scope.ask(scope.origin, f"which {noun}?", noun, tuple(left)))
            found = tuple(each for each in found if each not in left)
    return remembered(scope, ref, found, True)
