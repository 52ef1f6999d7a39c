"""What the controller decides as an effect resolves: "you may", "an adjacent enemy"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Mention,
    OnlyThis,
    Pick,
    filled,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.sequences import AT_ONCE, Clause, said_of, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.registry import phrase, same_as
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

MAX_CHOSEN = 6
_OF_THE_HOST = (n.Among(n.Host()), n.InPlay())
ANY_NUMBER_OF = 9_999


@dataclass(frozen=True, slots=True)
class May(n.Effect):
    """The controller says yes or no as it resolves. `text` is the offer, as typed."""

    then: tuple[n.Effect, ...]
    otherwise: tuple[n.Effect, ...] = ()
    text: str = ""


@describes(May)
def _may_words(effect: May, say: Wording) -> str:
    rest = f"; if you don't, {say.effects(effect.otherwise)}" if effect.otherwise else ""
    return f"if you wish, {say.effects(effect.then)}{rest}"


@describes(n.Choose)
def _choose_words(effect: n.Choose, say: Wording) -> str:
    return "choose " + say.ref(effect.ref).removeprefix("your choice of ")


@phrase("CLAUSE", f"WHO can [immediately|then] PREDICATES:effects [{AT_ONCE}]")
def subject_can(who: n.Ref, effects: Effects, at: Span, text: str) -> Clause | None:
    """ "Can" is an offer only of a move. Opening a line about its own unit, it may be a limit."""
    is_move = all(each.moves_units for each in effects)
    is_offer = is_move and (at[0] > 0 or named(who) != n.This())
    return subject_may(who, effects, at, text) if is_offer else None


@phrase("CLAUSE", f"WHO may [immediately|then] PREDICATES:effects [{AT_ONCE}]")
def subject_may(who: n.Ref, effects: Effects, at: Span, text: str) -> Clause | None:
    """The unit must be the controller's own, since "an enemy may" would ask the opponent."""
    if " may move " in text and all(isinstance(each, n.Lasting) for each in effects):
        return None  # "May move 2 more hexes" is a bonus, with nothing to turn down.
    if not _is_ours(who):
        guard = OnlyThis(hinted(who, "self"), n.This(), at)
        return Clause((May(filled(effects, SUBJECT, guard), text=text),), who)
    return Clause((May(said_of(marked(who, single=True), effects).effects, text=text),), who)


@phrase("CLAUSES", "WHO PREDICATES:effects [,] and [then] may [then] PREDICATES:offered")
def and_may(who: n.Ref, effects: Effects, offered: Effects, at: Span, text: str) -> Clause:
    mover = n.Again(marked(who, single=True)) if _is_ours(who) else OnlyThis(who, n.This(), at)
    offer = May(filled(offered, SUBJECT, mover), text=text)
    return Clause((*together(said_of(who, effects).effects), offer))


def _is_ours(who: n.Ref) -> bool:
    tests = getattr(named(who), "kind", n.Kind()).tests
    return named(who) == n.This() or ALLY in tests or YOURS in tests


@phrase(
    "ORDER",
    "(choose|pick|select) (HEX:ref | CHOSEN_HEX:ref | WHO:ref | CHOSEN:ref | CHOSEN_SEVERAL:ref)",
)
def choose(ref: n.Ref) -> Effects | None:
    return (n.Choose(ref),) if isinstance(named(ref), Pick | n.Chosen) else None


@phrase("OFFER", "[have] CLAUSES:clause")
def offer(clause: Clause, text: str) -> Effects:
    return (May(clause.effects, text=text),)


same_as("DEEDS", "you (may|can) [choose to|then|also] OFFER:it")


@phrase("DEEDS", "CLAUSES:clause [,] (and|[and] then) you (may|can) OFFER")
def then_may(clause: Clause, offer: Effects) -> Effects:
    return clause.effects + offer


@phrase("CHOSEN", "A_UNIT:kind [of your choice]", "one ONE:kind [of your choice]")
@phrase("CHOSEN", "A_UNIT:kind of your choice QUALIFIERS")
def chosen(kind: n.Kind, at: Span, qualifiers: Tests = ()) -> n.Ref:
    tests = kind.tests + qualifiers
    if n.Among(n.Host()) in tests:  # "An ally that this unit is attached to" leaves no choice.
        return mention(n.Host(tuple(e for e in tests if e not in _OF_THE_HOST)), at)
    return mention(n.Chosen(n.Kind(tests)), at)


@phrase("CLAUSE", "WHO may OWN_ORDER:effects")
def may_do(who: n.Ref, effects: Effects, at: Span, text: str) -> Clause:
    return Clause((OnlyThis(hinted(who, "self"), May(together(effects), text=text), at),), who)


@phrase("OWN_ORDER", "ORDER:effects")
def own_order(effects: Effects, text: str) -> Effects | None:
    """An order that a unit carries out on another."""
    return effects if text.split()[0].casefold() in ("deal", "push", "pull") else None


@dataclass(frozen=True, slots=True)
class ChosenSeveral(n.Chosen):
    """So many different ones, or all if there are fewer. With `up_to`, any smaller number too."""

    number: int = 2
    up_to: bool = False


@describes(ChosenSeveral)
def _several_words(ref: ChosenSeveral, say: Wording) -> str:
    one = say.ref(n.Chosen(ref.kind))
    many = (
        "any number of" if ref.number == ANY_NUMBER_OF else "up to " * ref.up_to + str(ref.number)
    )
    return f"{one} (choose {many} different ones)"


@phrase(
    "CHOSEN_SEVERAL",
    "[each of] [UP_TO] NUMBER [different|separate] MANY [of your choice [QUALIFIERS]]",
)
def chosen_several(
    number: int, many: n.Kind, at: Span, up_to: bool = False, qualifiers: Tests = ()
) -> n.Ref | None:
    return (
        mention(ChosenSeveral(n.Kind(many.tests + qualifiers), number=number, up_to=up_to), at)
        if 1 < number <= MAX_CHOSEN
        else None
    )


same_as("OBJECT", "CHOSEN_SEVERAL:it")


_OPPONENT = "(your|the) opponent"
_THEIR_CHOICE = (
    f"(of {_OPPONENT} 's choice | chosen by {_OPPONENT} | [that] {_OPPONENT} (chooses|picks))"
)


@phrase("CHOSEN", f"A_UNIT:kind {_THEIR_CHOICE}")
@phrase("CHOSEN_HEX", f"A_HEX:kind {_THEIR_CHOICE}")
def opponents_choice(kind: n.Kind, at: Span) -> n.Ref:
    return Mention(n.Chosen(kind, by_opponent=True), at, kind.noun)


@phrase(
    "THEIR_PICK",
    "(A_HEX:kind|A_UNIT:kind)",
    "one of their MANY:own",
    "A_UNIT:own [that] they control [QUALIFIERS]",
)
def their_pick(
    at: Span, kind: n.Kind | None = None, own: n.Kind | None = None, qualifiers: Tests = ()
) -> n.Ref | None:
    """An "ally" or an "enemy" that the opponent picks could be seen from either side."""
    if own is not None and not n.find(own, n.Side):
        return opponents_choice(n.Kind((ENEMY, *own.tests, *qualifiers)), at)
    is_clear = kind is not None and not {ALLY, ENEMY} & {*kind.tests}
    return opponents_choice(kind, at) if kind and is_clear else None


@phrase("STATEMENT", f"{_OPPONENT} (chooses|picks) THEIR_PICK:ref")
def opponent_chooses(ref: n.Ref) -> Effects:
    return (n.Choose(ref),)


add_examples(
    230,
    "Who is affected",
    spell(
        "2 Uses -Stray Bolt; Range 3: Deal 2 DMG to an adjacent enemy.",
        note="With “a” or “an” in place of “target”, you pick the unit as it resolves.",
    ),
    spell("1 Use -Tribute; Range 3: Your opponent chooses one of their units. It takes 3 DMG."),
    spell("2 Uses -Scatter; Range 3: Deal 2 DMG to up to two enemies."),
)


add_examples(
    1310,
    "Dice and choices",
    ability(
        "-Blood Price: At the end of your turn, you may lose 1 Life. If you do, this unit "
        "gains +1 DMG."
    ),
    ability(
        "-Cannibal: At the end of your turn, you may destroy a local ally. If you do, this "
        "unit regains 3 Life.",
        note="With no local ally, nothing is asked and nothing is regained.",
    ),
)
