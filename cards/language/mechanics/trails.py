"""Where a move began, passed and ended: "the hex it left", "each enemy it passes through"."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Pick, Sentences, hinted, marked, mention, named
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.lines import Between
from cards.language.mechanics.move_distances import Aligned
from cards.language.mechanics.movement import (
    GOES,
    MOVER,
    MOVES,
    PULLED,
    PUSHED,
    THROWN,
    Move,
    move,
    moved_to,
)
from cards.language.mechanics.pushing import Push
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import GRAMMAR, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class FormerHex(n.Ref):
    """The hex that this line or its trigger last moved it from, or where it left play."""

    who: n.Ref

    is_hex = True


@describes(FormerHex)
def _former_words(ref: FormerHex, say: Wording) -> str:
    if say.program.trigger and say.program.trigger.event == "leave play":
        return f"the last hex of {say.ref(ref.who)}"
    return f"the hex that {say.ref(ref.who)} left"


@dataclass(frozen=True, slots=True)
class StartingHex(n.Ref):
    """Where it was set up, or entered play."""

    who: n.Ref

    is_hex = True


@describes(StartingHex)
def _starting_words(ref: StartingHex, say: Wording) -> str:
    return f"the hex where {say.ref(ref.who)} was set up"


@dataclass(frozen=True, slots=True)
class AtEdge(n.Test):
    """Its hex has fewer than six neighbours."""


@describes(AtEdge)
def _edge_words(test: AtEdge, say: Wording) -> str:
    return "at the edge of the board"


@dataclass(frozen=True, slots=True)
class Affected(n.Place):
    """A place: among the units that this line has taken to another hex, or off their hosts."""

    how: Literal["moved", "detached"]


@describes(Affected)
def _affected_words(test: Affected, say: Wording) -> str:
    return f"just {test.how} by this"


_THIS_WAY = "(this way | by this [spell|ability|effect])"
table(
    "QUALIFIER",
    {
        f"[that (was|is|were)] (moved|pushed|pulled) {_THIS_WAY}": (Affected("moved"),),
        f"[that (was|is|were)] (detached|dislodged) {_THIS_WAY}": (Affected("detached"),),
    },
)


def _one(who: n.Ref) -> n.Ref:
    return marked(who, standing="aside", single=True)


_LEFT = (
    "(left | leaves | vacated | (came|moved) from | moved out of | (was [standing] | died) (in|on))"
)


@phrase(
    "HEX",
    f"the hex [that] WHO [just] {_LEFT}",
    "WHOSE:who (previous|old|former) (hex|position)",
    "the hex where WHO was",
)
@phrase("DESTINATION", "[to] where WHO (was [standing] | came from)")
def former_hex(who: n.Ref, at: Span) -> n.Ref:
    return mention(FormerHex(_one(who)), at, "hex")


_STARTED = "(started|began) the (game|battle)"


@phrase(
    "OWN_START",
    "(its|their) starting (hex|position|hexes)",
    f"[the hex] where (it|they) {_STARTED}",
    f"the hex ([that] it {_STARTED} (in|on) | in which it {_STARTED})",
)
def own_start() -> n.Ref:
    return StartingHex(MOVER)


same_as("DESTINATION", "(to|into|in) OWN_START:it")


@phrase("POSITION", "in (this unit|the caster) 's starting hex")
def in_starting_hex() -> Tests:
    return (n.Near(StartingHex(n.This()), 0, 0),)


@phrase(
    "ORDER",
    "(return WHO | (move|put|send|teleport) WHO back) [to] (where it (was|started) | the hex it"
    " (left | came from | started (in|from)) | its (original|previous|old) (hex|position))",
)
@phrase(
    "PREDICATE",
    "(return~ | (move~|go|goes) back) to (where it (was|started) | the hex it"
    " (left | came from | started (in|from)) | its (original|previous|old) (hex|position))",
)
def move_back(who: n.Ref = SUBJECT) -> Effects:
    return (moved_to(hinted(who, "self"), FormerHex(MOVER)),)


_STOPS = "(land~ | end~ [up] | stop~ | arrive~ | landed | ended [up])"


@phrase(
    "HEX",
    f"the hex (where WHO {_STOPS} | [that] WHO {_STOPS} (in|on)"
    " | [that] WHO (moves|moved) (to|into))",
    "WHOSE:who new hex",
    "the hex where WHO (died|fell)",
)
@phrase("DESTINATION", "[to] where WHO (died|fell)")
def new_hex(who: n.Ref, at: Span) -> n.Ref:
    return mention(n.HexOf(marked(who, standing="aside")), at, "hex")


@phrase("SITUATION", f"where WHO {_STOPS}")
def where_it_stops(who: n.Ref) -> Tests:
    return (n.Near(_one(who), 0, 0),)


_EDGE = "the (edge of the (board|map) | board ['s] edge)"
table("POSITION", {f"(at|on|along) {_EDGE}": (AtEdge(),)})
table("HEX_ADJECTIVE", {"edge": (AtEdge(),)})

_FORCED = f"(is|gets) ({PUSHED}|{PULLED}|{THROWN}|moved)"
same_as("ENDS_ON", "(into|onto) GROUND:it")
table("ENDS_ON", {f"(to|into|against) ({_EDGE} | the edge)": (AtEdge(),)})


@phrase(
    "SHOVED",
    f"WHO {_FORCED} ENDS_ON:place",
    "(this|that) (pushes|pulls|moves|puts) WHO ENDS_ON:place",
)
def ends_on(who: n.Ref, place: Tests) -> n.Condition | None:
    return n.Is(who, place) if place else None


@phrase("SHOVED", f"WHO (hits|reaches) ({_EDGE} | the edge)")
def reaches_the_edge(who: n.Ref) -> n.Condition:
    return n.Is(who, (AtEdge(),))


@phrase(
    "SHOVED",
    f"WHO ({_FORCED} into | (ends up|lands|stops) (in|on)) an occupied hex",
    f"WHO {_FORCED} into (another unit | a hex with another unit [in it])",
    "(this|that) (pushes|pulls|moves) WHO into"
    " (an occupied hex | another unit | a hex with another unit [in it])",
)
def ends_in_company(who: n.Ref) -> n.Condition:
    """Its own riders don't count."""
    one = marked(who, single=True)
    apart = n.Not(n.Among(one)), n.Not(n.RidesOn(one))
    return n.Within(n.Count(n.Each(n.Kind((n.Near(one, 0, 0), *apart)))), 1)


@phrase("FACT", "SHOVED:condition")
def after_the_move(condition: n.Condition, at: Span) -> n.Condition | None:
    """At the start of a line these words would be a trigger."""
    return condition if at[0] > len("Whenever ") else None


@phrase("QUALIFIER", "[that] WHO (passes|passed|moves|moved|jumps|jumped|charges) (through|over)")
def passed_through(who: n.Ref) -> Tests:
    return (Between(FormerHex(_one(who)), _one(who)),)


_IN_A_LINE = "in a straight line"


@phrase("ORDER", f"{MOVES} OBJECT:who ({_IN_A_LINE} DESTINATION | DESTINATION {_IN_A_LINE})")
@phrase("PREDICATE", f"{GOES} ({_IN_A_LINE} DESTINATION | DESTINATION {_IN_A_LINE})")
def dash(destination: n.Ref, who: n.Ref = SUBJECT) -> Effects | None:
    """The hex must lie along one of the six directions."""
    hexes = named(destination)
    if not isinstance(hexes, Pick | n.Chosen) or hexes.kind.noun != "hex":
        return None
    kind = n.Kind((*hexes.kind.tests, Aligned(MOVER)), "hex")
    return move(marked(destination, ref=n.changed(hexes, kind=kind)), who)


@phrase("CLAUSES", "CLAUSE [,] dealing BLOWS")
def moving_and_dealing(clause: Clause, blows: Effects) -> Clause | None:
    last = clause.effects[-1]
    is_own = last.moves_units and named(getattr(last, "who", None)) == n.This()
    return Clause(together(clause.effects + blows)) if is_own else None


_LANDS = "((when|as|once) (it (lands|arrives) | they (land|arrive)) | (on|upon) (arrival|landing))"


@phrase("LANDING", f"CLAUSES:clause {_LANDS}", f"{_LANDS} , CLAUSES:clause")
def landing(clause: Clause) -> Effects:
    return clause.effects


GRAMMAR.needed_words["LANDING"] = frozenset(
    {"lands", "land", "arrives", "arrive", "arrival", "landing"}
)


@phrase("TEXT", "SENTENCE . LANDING [. [TEXT:rest]]")
def after_landing(sentence: Effects, landing: Effects, rest: Sentences = ()) -> Sentences | None:
    """What happens as the unit lands is simply what follows the move."""
    return (sentence, landing, *rest) if sentence and sentence[-1].moves_units else None


@phrase("CLAUSES", "CLAUSE (and | [,] [and] then) take (its|their) place")
def take_its_place(clause: Clause) -> Clause | None:
    match clause.effects:
        case (Push(who) as push,) if isinstance(named(who), Pick):
            return Clause((push, Move(n.This(), FormerHex(who))))
    return None


add_examples(
    730,
    "Moving",
    ability(
        "-Trample: Move this unit up to 3 hexes in a straight line. Deal 1 DMG to each enemy it "
        "passes through."
    ),
    ability("-Slime Trail: Whenever this unit moves, deal 1 DMG to each enemy in the hex it left."),
    spell("1 Use -Send Home; Range 3: Return target unit to its starting hex."),
    spell(
        "2 Uses -Slam; Range 2: Push target enemy 2 hexes. If it reaches the edge of the board, it "
        "takes 2 DMG."
    ),
)
