"""Moving units some hexes in some direction: away, closer, or any way."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    OnlyThis,
    Pronoun,
    apart_from,
    filled,
    hinted,
    marked,
    named,
)
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.extra_actions import MakeMove
from cards.language.mechanics.move_distances import OWN_MOVE, Far, far_words, move_by
from cards.language.mechanics.movement import (
    GOES,
    MOVER,
    MOVES,
    PULLED,
    PULLS,
    PUSHED,
    PUSHES,
    THROWN,
    THROWS,
    mover,
    seen_from_mover,
)
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Push(n.Effect):
    """Moves each unit `hexes` straight away from `anchor`, or `toward` it, as an effect does.

    It stops at the board's edge or in the anchor's hex. The controller picks where the line leaves
    a choice (it runs between two hexes, or they share a hex), and how far if it says `up_to`.
    """

    who: n.Ref
    anchor: n.Ref
    hexes: n.Amount
    toward: bool = False
    up_to: bool = False
    or_back: bool = False
    """The controller may have it go the opposite way instead."""

    moves_units = True

    def search_words(self) -> tuple[str, ...]:
        return ("move", "pull" if self.toward else "push", *["pull"] * self.or_back)


@describes(Push)
def _push_words(effect: Push, say: Wording) -> str:
    way = "toward" if effect.toward else "away from or toward" if effect.or_back else "away from"
    far = far_words(effect.hexes, effect.up_to, say)
    return f"move {say.ref(effect.who)} {far} straight {way} {say.ref(effect.anchor)}"


add_search_word(110, "push", "pushes a unit away")
add_search_word(120, "pull", "pulls a unit closer")


@dataclass(frozen=True, slots=True)
class Shift(n.Effect):
    """Moves all the units `hexes` in one of the six directions. Each stops at the board's edge."""

    who: n.Ref
    hexes: n.Amount
    up_to: bool = False
    at_random: bool = False

    moves_units = True

    def search_words(self) -> tuple[str, ...]:
        return ("move",)


@describes(Shift)
def _shift_words(effect: Shift, say: Wording) -> str:
    way = "one random direction" if effect.at_random else "one direction of your choice"
    return f"move {say.ref(effect.who)} {far_words(effect.hexes, effect.up_to, say)} in {way}"


class Way(NamedTuple):
    sort: Literal["any", "straight", "away", "toward", "same", "random", "unsaid"]
    anchor: n.Ref = UNSAID


ANY, AWAY, TOWARD = Way("any"), Way("away"), Way("toward")
_STRAIGHT = "[directly|straight|further|farther]"


@phrase("WAY_TO_GO", f"{_STRAIGHT} ([back] away from | back from | out from) ASIDE:anchor")
@phrase("WAY_TO_GO", "(further|farther) from ASIDE:anchor")
@phrase("WAY_TO_GO", "in the opposite direction (from|of|to) ASIDE:anchor")
def away_from(anchor: n.Ref) -> Way:
    return Way("away", anchor)


@phrase(
    "WAY_TO_GO",
    f"{_STRAIGHT} ([back|in] toward | (closer|nearer) to) (ASIDE:anchor|NEAREST_HEX:anchor)",
)
@phrase("WAY_TO_GO", "in the direction of ASIDE:anchor")
def toward(anchor: n.Ref) -> Way:
    return Way("toward", anchor)


table(
    "WAY_TO_GO",
    {
        f"{_STRAIGHT} (away|back|backward~|outward~)": AWAY,
        "closer | nearer | inward~": TOWARD,
        "in (any direction [you (choose|like|want) | of your choice] | (a|the|whichever|whatever)"
        " direction (of your choice | you (choose|like|want)))": ANY,
        "[, all | all] in (the same|one|a single|any one) direction [of your choice]": Way("same"),
        "in (that|the chosen) direction | that way": Way("same"),
        "in a random direction": Way("random"),
    },
)
table("ONE_LINE", {"in a [straight] line": True})


class Course(NamedTuple):
    far: Far
    way: Way | None
    is_straight: bool


@phrase(
    "COURSE",
    "[by] FAR [each] [ONE_LINE:line] [WAY_TO_GO:way]",
    "[by] FAR WAY_TO_GO:way ONE_LINE:line",
    "FAR from (its current (hex|position) | where it (is|stands))",
    "WAY_TO_GO:way [by] FAR [ONE_LINE:line]",
    "ONE_LINE:line [for] FAR",
)
def course(far: Far, way: Way | None = None, line: bool = False) -> Course:
    return Course(far, way, line)


@phrase("COURSE", "FAR in (a|any) straight line (of your choice | you choose)")
def any_line(far: Far) -> Course:
    return Course(far, ANY, True)


@phrase("COURSE", "(back|away) FAR WAY_TO_GO:way")
def back_from(far: Far, way: Way) -> Course | None:
    return Course(far, way, False) if way.sort == "away" else None


# Each verb has the way that a unit goes if the card names none.
table(
    "MOVING", {MOVES: ANY, f"{PUSHES}|{THROWS}": AWAY, PULLS: TOWARD, "send|bring": Way("unsaid")}
)
table("GOING", {GOES: ANY, f"(is|are|get~) ({PUSHED}|{THROWN})": AWAY})
table("GOING", {f"(is|are|get~) {PULLED}": TOWARD, "flee~": AWAY})
table("GOING", {"retreat~ | withdraw~ | fall~ back": Way("unsaid")})


@phrase(
    "ORDER", "MOVING:usual OBJECT:who COURSE", "(force|make) OBJECT:who [to] GOING:usual COURSE"
)
@phrase("PREDICATE", "GOING:usual COURSE")
def move_along(usual: Way, course: Course, who: n.Ref = SUBJECT) -> Effects | None:
    far, way = course.far, course.way or usual
    if way.sort == "unsaid" or (usual == TOWARD and way.sort == "away"):
        return None
    if who is SUBJECT and way == ANY and far == Far(OWN_MOVE, True) and not course.is_straight:
        return (MakeMove(who),)  # "It moves up to its Move" is an ordinary move.
    if usual != ANY or way.sort in ("away", "toward"):
        who = _not_the_anchor(who, way.anchor)
    if way.sort == "any":
        return (move_by(who, far, course.is_straight),)
    anchor = seen_from_mover(apart_from(who, marked(way.anchor, single=True)), in_range=False)
    effect: n.Effect = Push(who, anchor, far.hexes, way.sort == "toward", far.up_to)
    if way.sort in ("same", "random"):
        effect = Shift(who, far.hexes, far.up_to, way.sort == "random")
    if MOVER in n.walk(effect):
        effect = filled(n.changed(effect, who=marked(who, single=True)), MOVER, mover(who))
    return (effect,)


def _not_the_anchor(who: n.Ref, anchor: n.Ref) -> n.Ref:
    """Nothing moves away from itself, so "it" is another unit if the anchor is the source."""
    return hinted(who, "other") if named(anchor) in (UNSAID, n.This()) else who


@phrase("ORDER", f"{PUSHES} (back|away) OBJECT:who [by] FAR")
def push_back(who: n.Ref, far: Far) -> Effects | None:
    return move_along(AWAY, Course(far, None, False), who)


@phrase("ORDER", f"{PULLS} (in OBJECT:who | OBJECT:who in) [by] FAR")
def pull_in(who: n.Ref, far: Far) -> Effects | None:
    return move_along(TOWARD, Course(far, None, False), who)


@phrase("ORDER", "(push or pull | pull or push) OBJECT:who FAR")
@phrase(
    "ORDER",
    "move OBJECT:who FAR [directly] (toward or away from | away from or toward"
    " | closer to or (further|farther) from) ASIDE:anchor",
)
def push_or_pull(who: n.Ref, far: Far, anchor: n.Ref = UNSAID) -> Effects | None:
    pushed = move_along(AWAY, Course(far, Way("away", anchor), False), who)
    return pushed and (n.changed(pushed[0], or_back=True),)


@phrase(
    "ORDER",
    "(push|knock|shove|pull|drag) OBJECT:who (NUMBER [WAY_TO_GO:way] | WAY_TO_GO:way [by] NUMBER)",
)
def with_no_noun(who: n.Ref, number: int, text: str, way: Way | None = None) -> Effects | None:
    """A push can be measured only in hexes."""
    usual = TOWARD if text.casefold().startswith(("pull", "drag")) else AWAY
    return move_along(usual, Course(Far(number), way, False), who)


@phrase("PREDICATE", "(make~|take~|get~) a [free|bonus] move of FAR")
def free_move(far: Far) -> Effects:
    return (move_by(SUBJECT, far),)


table("FORCING", {"pushes|shoves|knocks|throws": AWAY, "pulls|drags": TOWARD})


@phrase("OWN_COURSE", "FAR (toward | closer to | away from) itself")
def own_course(far: Far, text: str) -> Course:
    return Course(far, AWAY if "away" in text.casefold() else TOWARD, False)


@phrase("PREDICATE", "FORCING:usual OBJECT:who (COURSE | OWN_COURSE:course)")
def forces(usual: Way, who: n.Ref, course: Course, at: Span) -> Effects | None:
    """With no way named, it is away from the subject or toward it, so that must be the source."""
    way = course.way or usual
    if way.anchor is UNSAID or named(way.anchor) == Pronoun("anything"):
        way = way._replace(anchor=n.This())
    moves = move_along(usual, course._replace(way=way), apart_from(SUBJECT, who))
    return moves and (OnlyThis(SUBJECT, moves[0], at),)


add_examples(
    710,
    "Moving",
    spell(
        "2 Uses -Gust; Range 2: Deal 1 DMG to target enemy and push it 2 hexes away from this unit."
    ),
    spell("2 Uses -Harpoon; Range 4: Pull target enemy 1 hex toward the caster."),
    spell("1 Use -Riptide; Range 2: Move all enemies 1 hex in the same direction."),
    spell("1 Use -Rout; Range 2: Target enemy moves its full Move away from the caster."),
)
