"""Moving units: to a hex, some hexes, or into each other's places."""

import re
from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Other,
    Pick,
    apart_from,
    filled,
    hinted,
    marked,
    named,
)
from cards.language.flaws import ambiguity
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.comparing import Foremost
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import CANT, phrase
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


@dataclass(frozen=True, slots=True)
class Mover(n.Draft, n.Ref):
    """In words for where or how far, the unit that is moved, until the phrase that names it."""


MOVER: n.Ref = Mover()

GOES = (
    "(move~ | teleport~ | jump~ | leap~ | dash | dashes | go | goes | travel~ | advance~ | slide~"
    " | step~ | fly | flies | burrow~ | hop~ | blink~ | run~ | rush | rushes | swim~ | charge~"
    " | shift~ | walk~ | sprint~ | lunge~ | tunnel~ | warp~ | march | marches | drift~ | crawl~"
    " | sidestep~ | slip~ | dart~ | scurry | scurries | relocate~ | reposition~"
    " | (is|are|get~) (moved|teleported|placed|put|carried|sent|transported))"
)
MOVES = "(move|scoot|teleport|slide|shift|carry|reposition|relocate|transport|warp|blink)"
THROWS = "(throw|toss|hurl|fling|launch)"
THROWN = "(thrown|tossed|hurled|flung|launched)"
PUSHES = "(push|shove|knock|blast|blow|drive|repel|bump|kick|slam|sweep)"
PUSHED = "(pushed|shoved|knocked|blasted|blown|driven|repelled|bumped|kicked|slammed|swept|forced)"
PULLS = "(pull|drag|yank|lure|haul|reel)"
PULLED = "(pulled|dragged|yanked|drawn|lured|hauled|sucked)"

_BACK_AGAIN = re.compile(r"(where it was|hex it (left|came from)|its (previous|old) \w+)$")
_A_WAY_IN = re.compile(r" (to|into|onto|on|beside|here|there|anywhere)\b", re.IGNORECASE)
_LETS_GO = ("drop", "throw", "toss", "hurl", "fling", "launch")
_SETS_DOWN = "(put|place|drop|throw|toss|set) (it|them) [back] [down]"


@phrase(
    "ORDER",
    f"({MOVES}|{THROWS}|send|bring|call|recall|gather) OBJECT:who"
    " [back|directly|straight] DESTINATION",
    f"(pick up OBJECT:who | pick OBJECT:who up | (pick|grab|lift|take) OBJECT:who) [,] and"
    f" {_SETS_DOWN} DESTINATION",
    f"remove OBJECT:who from the board and {_SETS_DOWN} DESTINATION",
)
@phrase("ORDER", "(place|put) WITH_OTHERS:who DESTINATION")
@phrase("ORDER", "(place|put|return|drop) GROUP:who [back] DESTINATION")  # "A Goblin" may be new.
@phrase("PREDICATE", f"({GOES} | return~ | (is|are) ({THROWN}|returned)) [back] DESTINATION")
@phrase(
    "PREDICATE",
    "[(vanishes|disappears|burrows [underground]|submerges) and]"
    " (appear~|reappear~|emerge~|resurface~) DESTINATION",
)
def move(destination: n.Ref, who: n.Ref = SUBJECT, text: str = "") -> Effects | None:
    hexes, words = named(destination), text.casefold()
    if words.startswith(("move", "teleport", "slide", "throw")) and _says_where_they_are(who, text):
        return None
    if words.startswith(_LETS_GO) and n.find(who, n.RidesOn):
        message = "Moving a rider takes its host along. To leave the host, write “Detach” first."
        return (ambiguity(message, getattr(who, "at", (0, 0))),)
    if ("return" in words or " back " in words) and _BACK_AGAIN.search(words):
        return None  # Here "it" is the unit that moves, and `trails` reads that.
    if words.startswith("pick ") and " up" not in words and "set " not in words:
        return None  # "Pick an ally and put it there" is a choice and then a move.
    is_own_step = who is SUBJECT and words.startswith(("move", "step"))
    if isinstance(hexes, n.Chosen) and is_own_step and n.Near(UNSAID, 1, 1) in hexes.kind.tests:
        return (moved_to(who, marked(destination, ref=filled(hexes, UNSAID, MOVER))),)
    if words.startswith("move") and isinstance(hexes, n.Chosen) and _is_a_step(who, hexes):
        return (moved_to(who, filled(hexes, UNSAID, MOVER)),)
    return (moved_to(who, apart_from(who, marked(destination, single=True))),)


def _says_where_they_are(who: n.Ref, text: str) -> bool:
    """In "push every unit in target hex", the hex is not where they go."""
    is_described = isinstance(named(who), n.Each | n.Chosen)
    return is_described and " in " in text and not _A_WAY_IN.search(text)


def moved_to(who: n.Ref, to: n.Ref) -> Move:
    """Where the hex depends on the unit, each unit of a group gets its own."""
    to = seen_from_mover(to)
    if MOVER not in n.walk(to):
        return Move(who, to)
    one = marked(who, single=True)
    return Move(one, filled(to, MOVER, mover(who)))


def mover(who: n.Ref) -> n.Ref:
    """The unit that is moved, for measuring from. One that is picked is picked only once."""
    one = marked(who, single=True)
    return n.Again(one) if isinstance(named(who), n.Chosen) else one


def seen_from_mover(place: n.Ref, in_range: bool = True) -> n.Ref:
    """In "a hex with another ally" and "the nearest enemy", the unit that moves is meant."""

    def own(node: object) -> object:
        match node:
            case n.Near(n.Each(kind)) if n.find(kind, Other):
                others = (_NOT_THE_MOVER if type(e) is Other else e for e in kind.tests)
                return replace(node, anchor=n.Each(replace(kind, tests=tuple(others))))
            case n.Kind((*tests, Foremost("distance", False))):
                kept = [each for each in tests if each != n.Not(n.Among(n.This()))]
                kept += [n.InRange()] * (in_range and not node.placed)
                return replace(node, tests=(*kept, Nearest(MOVER)))
        return None

    return n.rewrite(place, own)


_OURS = {n.Side("ally"), n.Side("yours")}
_NOT_THE_MOVER = n.Not(n.Among(MOVER))


@dataclass(frozen=True, slots=True)
class Nearest(n.Place):
    """A place: nothing that passed the tests before it is closer to `anchor`, but itself."""

    anchor: n.Ref


@describes(Nearest)
def _nearest_words(test: Nearest, say: Wording) -> str:
    return f"nearest to {say.ref(test.anchor)}"


def _is_a_step(who: n.Ref, hexes: n.Chosen) -> bool:
    """A target that is moved "to an adjacent hex" goes one hex. An ally may be called over."""
    picked = named(who)
    is_other = (isinstance(picked, Pick) and n.Side("ally") not in picked.kind.tests) or (
        isinstance(picked, n.Each) and not _OURS & {*picked.kind.tests}
    )
    is_other |= n.Status("engaged") in getattr(picked, "kind", n.Kind()).tests
    return is_other and n.Near(UNSAID, 1, 1) in hexes.kind.tests


@phrase("ORDER", f"{PULLS} OBJECT:who [all the way|back|in] DESTINATION")
@phrase("PREDICATE", f"(is|are|get~) {PULLED} [all the way|back] DESTINATION")
def pull_to(destination: n.Ref, text: str, who: n.Ref = SUBJECT) -> Effects | None:
    if _says_where_they_are(who, text):
        return None
    return move(filled(destination, UNSAID, n.This()), hinted(who, "other"))


@phrase("ORDER", f"({PUSHES}|force) OBJECT:who [back] DESTINATION")
@phrase("PREDICATE", f"(is|are|get~) {PUSHED} [back] DESTINATION")
def push_to(destination: n.Ref, text: str, who: n.Ref = SUBJECT) -> Effects | None:
    """A unit that is pushed "into an adjacent hex" goes one hex."""
    if _says_where_they_are(who, text):
        return None
    hexes, who = named(destination), hinted(who, "other")
    if isinstance(hexes, n.Chosen) and UNSAID in n.walk(hexes):
        return (moved_to(who, filled(hexes, UNSAID, MOVER)),)
    return (
        None
        if isinstance(hexes, n.HexOf) and named(hexes.who) == n.This()
        else move(destination, who)
    )


@phrase(
    "PREDICATE",
    "(may|can) (move | leave (a|its) hex) (while|when|even"
    " (while|when|if)) [it (is|'s) | they are] engaged [DURATION]",
    "(may|can) leave (a hex|hexes) (with|containing) enemies [in (it|them)] [DURATION]",
    "(may|can) move as (though|if) it (weren't|wasn't|were not|was not) engaged [DURATION]",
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
    f" | hexes (with|containing|that contain|occupied by) {_OTHERS} [in them])"
    " [freely|without stopping] [DURATION]",
    "(doesn't|does not|don't) (have|need) to stop (when|after|if) (it"
    " (enters|moves into)|entering|moving into) (an enemy 's hex"
    " | a hex with an enemy [in it]) [DURATION]",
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
    ability("-Fleet: This unit may move while engaged."),
    spell("1 Use -Recall; Range 4: Move target ally to an unoccupied hex adjacent to the caster."),
)
