"""More than one attack or move in a turn, and those that an effect calls for."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Pronoun,
    apart_from,
    filled,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class ExtraActions(n.Trait):
    """It may attack, or move, `number` more times in a turn. Unless it `adds` up with other such
    traits, only the highest counts: "twice" and "twice" is still twice.
    """

    action: Literal["attack", "move"]
    number: int
    adds: bool

    def hint(self) -> n.Hint | None:
        return "helped"

    def matters_only_in_own_turn(self) -> bool:
        return True

    def search_words(self) -> tuple[str, ...]:
        return ("extra",)

    def in_words(self) -> str:
        if self.adds:
            times = "once" if self.number == 1 else f"{self.number} times"
            return f"may {self.action} {times} more in each of its turns"
        times = "twice" if self.number == 1 else f"{self.number + 1} times"
        return f"may {self.action} {times} in each of its turns"


@describes(ExtraActions)
def _extra_words(trait: ExtraActions, say: Wording) -> str:
    return trait.in_words()


@dataclass(frozen=True, slots=True)
class MakeAttack(n.Effect):
    """Rolled and dealt at once. With no `victim`, its player picks any that it could attack."""

    who: n.Ref
    victim: n.Ref | None = None

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("extra",)


@describes(MakeAttack)
def _attack_words(effect: MakeAttack, say: Wording) -> str:
    victim = say.ref(effect.victim) if effect.victim else "an enemy of its player's choice"
    return f"{say.subject(effect.who)} attacks {victim} at once, within its Reach"


@dataclass(frozen=True, slots=True)
class MakeMove(n.Effect):
    """A move by the usual rules, whatever the phase."""

    who: n.Ref
    moves_units = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("extra", "move")


@describes(MakeMove)
def _move_words(effect: MakeMove, say: Wording) -> str:
    return f"{say.subject(effect.who)} takes a move at once, by the usual rules"


add_search_word(240, "extra", "gives an extra attack or move")

table("TURN_ACTION", {"attack~": "attack", "move~ [action~]": "move"})
table("TAKES_ACTION", {"attacks": "attack", "moves": "move"})
table("IN_ALL", {"twice": 2, "thrice": 3})
same_as("IN_ALL", "[up to] NUMBER:it times")
table("ONE_MORE", {"(an|one|1) (additional|extra) | one more | a (second|bonus) | another": 1})
same_as("ONE_MORE", "NUMBER:it (additional|extra|more)")

_A_TURN = (
    "((each|per|a|every|in a|in one|in the same) (turn|combat [phase]) "
    "| (on|during|in) (each of (your|its) turns | your turn))"
)
_WHEN = f"[{_A_TURN}] [instead of once] [DURATION]"
_STATED = f"({_A_TURN} [DURATION] | DURATION)"
_MAKE = "(make|take|declare|perform)"


@phrase(
    "PREDICATE",
    f"(may|can) TURN_ACTION:action IN_ALL:number {_WHEN}",
    f"(may|can) {_MAKE} [up to] NUMBER TURN_ACTION:action {_WHEN}",
    f"TAKES_ACTION:action IN_ALL:number {_STATED}",
    f"(makes|has|gets) NUMBER TURN_ACTION:action {_A_TURN} [DURATION]",
    "makes NUMBER TURN_ACTION:action DURATION",
)
def so_many_times(
    action: Literal["attack", "move"], number: int, duration: n.Duration = None
) -> Effects | None:
    return (
        give((ExtraActions(action, number - 1, False),), SUBJECT, duration) if number > 1 else None
    )


@phrase(
    "PREDICATE",
    f"(may|can) {_MAKE} ONE_MORE:number TURN_ACTION:action {_STATED}",
    f"(may|can) TURN_ACTION:action (ONE_MORE:number time~ | again | once more) {_STATED}",
    f"TAKES_ACTION:action ONE_MORE:number time~ {_STATED}",
    f"(makes|takes) ONE_MORE:number TURN_ACTION:action {_STATED}",
    f"(gain~|get~|has|have) ONE_MORE:number (TURN_ACTION:action) {_WHEN}",
)
def more_times(
    action: Literal["attack", "move"], text: str, number: int = 1, duration: n.Duration = None
) -> Effects | None:
    words = text.casefold().split()
    # "Gets 1 extra Move" is about the stat.
    if action == "move" and words[0] not in ("may", "can") and not {"an", "action"} & {*words}:
        return None
    return give((ExtraActions(action, number, "second" not in words),), SUBJECT, duration)


_EXTRA = "(an|one) (additional|extra)"


@phrase(
    "PREDICATE",
    f"(gain~|get~) {_EXTRA} TURN_ACTION:first and {_EXTRA} TURN_ACTION:second {_STATED}",
)
def one_more_of_each(
    first: Literal["attack", "move"], second: Literal["attack", "move"], duration: n.Duration = None
) -> Effects | None:
    traits = ExtraActions(first, 1, True), ExtraActions(second, 1, True)
    return None if first == second else give(traits, SUBJECT, duration)


_NOW = "[immediately|at once|right (away|now)]"
_AN = "((a|an|one) [free|extra|additional|immediate|bonus|second] | another)"
same_as("VICTIM", "WHO:it", "CHOSEN:it [(within|in) [its] reach]")


@phrase(
    "PREDICATE",
    f"(make~|take~|perform~) {_AN} attack {_NOW} [(against|on) VICTIM] {_NOW}",
    f"get~ (a|an|one) (free|immediate) attack [(against|on) VICTIM] {_NOW}",
    f"attack~ VICTIM [again|back] {_NOW}",
    f"attack~ (again {_NOW} | immediately | at once | right (away|now) | a second time)",
)
@phrase("ORDER", f"(make|force) WHO [to] attack VICTIM {_NOW}")
def attack_now(who: n.Ref = SUBJECT, victim: n.Ref | None = None) -> Effects:
    if isinstance(chosen := named(victim), n.Chosen) and victim:
        # "An adjacent enemy" is adjacent to the attacker, whose Reach takes the place of the Range.
        kind = filled(anywhere(chosen.kind).kind, UNSAID, who)
        victim = marked(victim, ref=n.Chosen(kind))
    foe = victim and apart_from(who, hinted(marked(victim, single=True), "other"))
    return (MakeAttack(who, foe),)


@phrase(
    "CLAUSE",
    f"[immediately] (make {_AN} attack [(against|on) VICTIM] | attack (again | VICTIM [again]))",
)
def attack_with_this(victim: n.Ref | None = None) -> Clause:
    return Clause(attack_now(n.This(), victim), None, bare=True)


@phrase("PREDICATE", "(attack~|strike~) back | counterattack~")
def attack_back(at: Span) -> Effects:
    return (MakeAttack(SUBJECT, mention(Pronoun("the attacker"), at)),)


table("PRONOUN", {"the same target": Pronoun("the target")})


@phrase("CLAUSE", "WHO immediately (attacks|attack)")
def attacks_immediately(who: n.Ref) -> Clause:
    return said_of(who, (MakeAttack(SUBJECT),))


@phrase(
    "PREDICATE",
    f"(make~|take~) {_AN} move [action] {_NOW}",
    f"get~ (a|an|one) (free|immediate) move [action] {_NOW}",
    f"move~ (again | a second time | up to (its|their) [full] move) {_NOW}",
)
def move_now() -> Effects:
    return (MakeMove(SUBJECT),)


add_examples(
    1600,
    "Extra attacks, moves and rerolls",
    ability("-Twin Blades: This unit may attack twice each turn."),
    ability("-Double Time: This unit may move twice each turn."),
    ability("-Rampage: Whenever this unit kills an enemy, it may immediately attack again."),
    spell("2 Uses -Sic; Range 2: Target ally makes a free attack against target enemy."),
    spell("2 Uses -Hurry; Range 2: Target ally immediately takes an extra move."),
    note="An attack that an effect calls for is rolled, and its DMG dealt, as the effect resolves.",
)
