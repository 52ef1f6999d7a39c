"""Moving units: to a hex, some hexes, or into each other's places."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Pick,
    ambiguity,
    apart_from,
    filled,
    hinted,
    marked,
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import CANT, phrase, same_as
from cards.language.wording.effects import Wording
from cards.language.wording.english import a
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Move(n.Effect):
    """`to` is one hex."""

    who: n.Ref
    to: n.Ref

    moves_units = True

    def search_words(self) -> tuple[str, ...]:
        return ("move",)


@describes(Move)
def _move_words(effect: Move, say: Wording) -> str:
    return f"move {say.ref(effect.who)} to {say.ref(effect.to)}"


@dataclass(frozen=True, slots=True)
class Swap(n.Effect):
    """Moves each of two units to the other's hex. If either is missing, nothing happens."""

    first: n.Ref
    second: n.Ref

    moves_units = True
    needs_one_subject = True

    def search_words(self) -> tuple[str, ...]:
        return ("move", "swap")


@describes(Swap)
def _swap_words(effect: Swap, say: Wording) -> str:
    return f"{say.ref(effect.first)} and {say.ref(effect.second)} trade hexes"


@dataclass(frozen=True, slots=True)
class Slip(n.Trait):
    """It may cross hexes where it would be engaged and, unless `only_through`, leave one."""

    only_through: bool = False

    needs_duration = True

    def search_words(self) -> tuple[str, ...]:
        return ("buff",)


@describes(Slip)
def _slip_words(trait: Slip, say: Wording) -> str:
    return "can move through hexes with enemies" if trait.only_through else "can move while engaged"


# The actor ends up in another hex: by its move, by an effect, or carried.
EVENTS["move"] = EventWords("has moved", "", "the unit that moved", "")

add_search_word(100, "move", "moves a unit")
add_search_word(130, "swap", "swaps two units' places")


_GOES = (
    "(move~ | teleport~ | jump~ | leap~ | dash | dashes"
    " | step~ | fly | flies | burrow~ | hop~ | blink~ | run~ | rush | rushes | swim~ | charge~"
    " | (is|are) (moved|teleported|placed))"
)

_LETS_GO = ("drop", "throw", "toss", "hurl", "fling")
same_as("DESTINATION", "(to|into|onto|in|on) (HEXES:it | CHOSEN_HEX:it)", "THERE:it")


@phrase("DESTINATION", "(to|into|in) the same hex as WHO")
def alongside(who: n.Ref) -> n.Ref:
    return n.HexOf(marked(who, standing="aside", single=True))


@phrase("DESTINATION", "to within NUMBER (hex|hexes) of ASIDE")
def close_to(number: int, aside: n.Ref) -> n.Ref:
    return n.Chosen(n.Kind((n.Near(aside, 0, number),), "hex"))


@phrase("DESTINATION", "[so [that] it is] (adjacent to|next to|beside) ASIDE")
def beside(aside: n.Ref) -> n.Ref:
    return n.Chosen(n.Kind((n.Near(aside, 1, 1),), "hex"))


@phrase(
    "ORDER",
    "(move|teleport|throw|toss|hurl|fling|send|bring|carry|call|shift) OBJECT:who DESTINATION",
    "pick up OBJECT:who and (put|place|drop|throw|set) it [down] DESTINATION",
)
@phrase("ORDER", "(place|put|return|drop) GROUP:who DESTINATION")  # "Put a Goblin" may create it.
@phrase("PREDICATE", f"{_GOES} DESTINATION")
def move(destination: n.Ref, who: n.Ref = SUBJECT, text: str = "") -> Effects:
    hexes = named(destination)
    if text.casefold().startswith(_LETS_GO) and n.find(who, n.RidesOn):
        message = "Moving a rider takes its host along. To leave the host, write “Detach” first."
        return (ambiguity(message, getattr(who, "at", (0, 0))),)
    if (
        text.casefold().startswith("move")
        and isinstance(hexes, n.Chosen)
        and _is_a_step(who, hexes)
    ):
        who = marked(who, single=True)
        return (Move(who, filled(hexes, UNSAID, who)),)
    return (Move(who, apart_from(who, marked(destination, single=True))),)


def _is_a_step(who: n.Ref, hexes: n.Chosen) -> bool:
    """A target that is moved "to an adjacent hex" goes one hex. An ally may be called over."""
    picked = named(who)
    is_other = isinstance(picked, Pick) and n.Side("ally") not in picked.kind.tests
    return is_other and n.Near(UNSAID, 1, 1) in hexes.kind.tests


@phrase("ORDER", "(pull|drag|yank) OBJECT:who [all the way] DESTINATION")
@phrase("PREDICATE", "(is|are) (pulled|dragged) DESTINATION")
def pull_to(destination: n.Ref, who: n.Ref = SUBJECT) -> Effects:
    return move(filled(destination, UNSAID, n.This()), hinted(who, "other"))


_ANY_WAY = (
    "in (any direction | (a|the|any|whichever) direction (of your choice | you (choose|like|want)))"
)
HOW_FAR = "[UP_TO] NUMBER (hex|hexes)"


@phrase("ORDER", f"(move|teleport|slide|shift) OBJECT:who {HOW_FAR} [each] [{_ANY_WAY}]")
@phrase("ORDER", f"push OBJECT:who {HOW_FAR} {_ANY_WAY}")
@phrase("PREDICATE", f"{_GOES} {HOW_FAR} [{_ANY_WAY}]")
def move_by(number: int, who: n.Ref = SUBJECT, up_to: bool = False) -> Effects | None:
    one = marked(who, single=True)
    reach = n.Near(
        n.Again(one) if isinstance(named(who), n.Chosen) else one, 0 if up_to else number, number
    )
    return (Move(one, n.Chosen(n.Kind((reach,), "hex"))),)


@dataclass(frozen=True, slots=True)
class Aligned(n.Test):
    """It lies along one of the six directions from `anchor`, or in its hex."""

    anchor: n.Ref


@describes(Aligned)
def _aligned_words(test: Aligned, say: Wording) -> str:
    return f"in a straight line from {say.ref(test.anchor)}"


@phrase("ORDER", f"(move|slide) OBJECT:who {HOW_FAR} in a straight line")
@phrase("PREDICATE", f"{_GOES} {HOW_FAR} in a straight line")
def move_straight(number: int, who: n.Ref = SUBJECT, up_to: bool = False) -> Effects | None:
    one = marked(who, single=True)
    reach = n.Kind((n.Near(one, 0 if up_to else number, number), Aligned(one)), "hex")
    return None if isinstance(named(who), n.Chosen) else (Move(one, n.Chosen(reach)),)


@phrase("ORDER", "move WHO up to (its|their) move")
@phrase("PREDICATE", "move~ up to (its|their) move")
def move_its_move(who: n.Ref = SUBJECT) -> Effects:
    one = marked(who, single=True)
    return (Move(one, n.Chosen(n.Kind((WithinMove(one),), "hex"))),)


@dataclass(frozen=True, slots=True)
class WithinMove(n.Place):
    """A place: no further from the unit than its Move."""

    anchor: n.Ref


@describes(WithinMove)
def _within_move_words(test: WithinMove, say: Wording) -> str:
    return f"no further from {say.ref(test.anchor)} than its Move"


@phrase("ORDER", "(push|shove|knock) OBJECT:who (into|to) (an|any) adjacent hex [of your choice]")
def push_aside(who: n.Ref) -> Effects | None:
    return move_by(1, hinted(who, "other"))


_PLACES = "(places|positions|hexes|locations)"


@phrase(
    "ORDER",
    f"(swap|switch|exchange) [the {_PLACES} of] WHO:first (and|with) (WHO:second|CHOSEN:second)",
    "(swap|switch|exchange) WHOSE:first (position|place|hex) with (WHO:second ['s]|CHOSEN:second)",
)
@phrase("PREDICATE", f"(swap~|switch|switches|trade~) {_PLACES} with (WHO:second|CHOSEN:second)")
@phrase("STATEMENT", f"WHO:first and WHO:second (swap|switch|trade|exchange) {_PLACES}")
@phrase("PREDICATE", f"exchange~ {_PLACES} with (WHO:second|CHOSEN:second)")
def swap(second: n.Ref, first: n.Ref = SUBJECT) -> Effects:
    return (Swap(marked(first, single=True), apart_from(first, marked(second, single=True))),)


@phrase("ORDER", f"(swap|switch|exchange) [the {_PLACES} of] WHO:pair")
@phrase("STATEMENT", f"WHO:pair (swap|switch|trade|exchange) {_PLACES}")
def swap_pair(pair: n.Ref) -> Effects | None:
    """For "two target units". Both fields hold the pair until the targets are numbered."""
    picked = named(pair)
    return (Swap(pair, pair),) if getattr(picked, "count", 0) == 2 else None


@phrase(
    "PREDICATE",
    "(may|can) (move | leave (a|its) hex) (while|when|even"
    " (while|when|if)) [it (is|'s) | they are] engaged [DURATION]",
    "(may|can) leave (a hex|hexes) (with|containing) enemies [in (it|them)] [DURATION]",
    "ignore~ (engagement|being engaged) [(when|while) moving] [DURATION]",
    "(may|can) (leave engagement | move (out of|away from) engagement"
    " | disengage) [freely] [DURATION]",
)
@phrase("PREDICATE", f"(is not|isn't|{CANT} be) stopped by (engagement | being engaged) [DURATION]")
def slip(duration: n.Duration = None) -> Effects:
    return give((Slip(),), SUBJECT, duration)


_OTHERS = "(enemies | enemy units | [other] units)"


@phrase(
    "PREDICATE",
    f"(may|can) (move|pass) [freely] through ({_OTHERS} | (occupied|enemy | enemy - occupied) hexes"
    f" | hexes (with|containing|that contain|occupied by) {_OTHERS}) [freely] [DURATION]",
)
@phrase(
    "PREDICATE",
    f"(is not|isn't|{CANT} be) (stopped|blocked) by enemies"
    " (when|while) (moving|it moves) [DURATION]",
)
def slip_through(duration: n.Duration = None) -> Effects:
    return give((Slip(only_through=True),), SUBJECT, duration)


@dataclass(frozen=True, slots=True)
class Barred(n.Trait):
    """Its own move can't enter or cross the hexes that pass. They are judged as it moves."""

    hexes: tuple[n.Test, ...]

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("forbid",)


@describes(Barred)
def _barred_words(trait: Barred, say: Wording) -> str:
    where = a(say.kind(n.Kind(trait.hexes, "hex"))).removeprefix("a hex in ")
    return f"can't enter or cross {where} with its own move"


add_examples(
    700,
    "Moving",
    spell("2 Uses -Psychic Tunneling; Range 3: Move this unit to target dirt hex."),
    ability("1 Use -Skitter; Instant: Move this unit up to 2 hexes."),
    note="An effect moves a unit even if it is engaged, with all that is attached to it.",
)


add_examples(
    720,
    "Moving",
    spell("2 Uses -Trade Places; Range 4: Swap the positions of this unit and target ally."),
    ability("-Ghost: This unit may move through enemies."),
    ability("-Landlubber: This unit can't enter water hexes."),
    ability("-Bolt: Move this unit up to 2 hexes in a straight line."),
    spell("1 Use -Forced March; Range 3: Move each ally up to its Move."),
    ability("-Fleet: This unit may move while engaged."),
    spell("1 Use -Recall; Range 4: Move target ally to an unoccupied hex adjacent to the caster."),
)
