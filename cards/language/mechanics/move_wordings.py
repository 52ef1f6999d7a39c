"""Further ways to say who moves a unit, and what doesn't stop it. The nodes are in `movement`."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    FollowUp,
    Pick,
    Pronoun,
    Sentences,
    apart_from,
    filled,
    hinted,
    marked,
    mention,
    named,
)
from cards.language.mechanics.choices import ChosenSeveral, May
from cards.language.mechanics.conditions import If
from cards.language.mechanics.detaching import detach
from cards.language.mechanics.granting import give
from cards.language.mechanics.move_distances import Far, move_by, reach
from cards.language.mechanics.movement import (
    GOES,
    MOVER,
    MOVES,
    PUSHED,
    PUSHES,
    THROWN,
    Move,
    Slip,
    move,
    moved_to,
    mover,
)
from cards.language.mechanics.pushing import ANY, AWAY, Course, Push, Shift, Way, move_along
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.registry import CANT, phrase, same_as, table

_NO = "(doesn't|does not|don't|do not|never)"


@phrase(
    "STATEMENT",
    f"(being engaged|engagement) {_NO} (stop~|prevent~|keep~) GROUP:who from moving [DURATION]",
)
@phrase("STATEMENT", f"enemies {_NO} (stop|prevent|keep) GROUP:who from moving [DURATION]")
def never_held(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Slip(),), who, duration)


_OPPONENT = "(your|the) opponent"


@phrase("STATEMENT", f"{_OPPONENT} [must] move~ WHO to A_HEX:kind [of their choice]")
def opponent_moves(who: n.Ref, kind: n.Kind) -> Effects:
    one = marked(who, single=True)
    return (Move(one, n.Chosen(filled(kind, UNSAID, n.Again(one)), by_opponent=True)),)


@phrase("STATEMENT", f"{_OPPONENT} [must] move~ WHO FAR [in (any|a) direction [of their choice]]")
@phrase(
    "ORDER",
    f"MOVING:_ WHO FAR in (a|the) direction (of {_OPPONENT} 's choice | {_OPPONENT} chooses)",
)
def opponent_moves_by(who: n.Ref, far: Far, _: object = None) -> Effects:
    return (_left_to_opponent(move_by(who, far)),)


def _left_to_opponent(move: Move) -> Move:
    return n.changed(move, to=n.changed(move.to, by_opponent=True))


def _is_an_enemy(who: n.Ref) -> bool:
    described = named(who)
    return ENEMY in getattr(getattr(described, "kind", described), "tests", ())


_OWNER = "(controller|owner|player)"
_OWNERS_CHOICE = (
    f"(of (its|their) {_OWNER} 's choice | [that] (its|their) {_OWNER} (chooses|picks)"
    f" | chosen by (its|their) {_OWNER})"
)


@phrase("ORDER", f"MOVING:_ WHO (to|into) A_HEX:kind {_OWNERS_CHOICE}")
@phrase("STATEMENT", f"WHO GOING:_ (to|into) A_HEX:kind {_OWNERS_CHOICE}")
@phrase("STATEMENT", f"WHO 's {_OWNER} [must] move~ it (to|into) A_HEX:kind [of their choice]")
def owner_moves(who: n.Ref, kind: n.Kind, _: object = None) -> Effects | None:
    """The words must make sure which player that is."""
    return opponent_moves(who, kind) if _is_an_enemy(who) else None


@phrase("ORDER", f"MOVING:_ WHO FAR in (a|the) direction {_OWNERS_CHOICE}")
@phrase("STATEMENT", f"WHO GOING:_ FAR in (a|the) direction {_OWNERS_CHOICE}")
@phrase(
    "STATEMENT", f"WHO 's {_OWNER} [must] move~ it FAR [in (any|a) direction [of their choice]]"
)
def owner_moves_by(who: n.Ref, far: Far, _: object = None) -> Effects | None:
    return opponent_moves_by(who, far) if _is_an_enemy(who) else None


@phrase("ORDER", f"{MOVES} OBJECT:who FAR [,] (DESTINATION | ending DESTINATION)")
@phrase("PREDICATE", f"{GOES} FAR [,] (DESTINATION | ending DESTINATION)")
def move_so_far_to(far: Far, destination: n.Ref, who: n.Ref = SUBJECT) -> Effects | None:
    hexes = named(destination)
    if type(hexes) is not n.Chosen:
        return None
    kind = filled(n.Kind((*hexes.kind.tests, reach(far)), "hex"), UNSAID, MOVER)
    return (moved_to(who, apart_from(who, marked(destination, ref=n.changed(hexes, kind=kind)))),)


@phrase("ORDER", f"{MOVES} WHO from (GROUND | one GROUND_HEX:ground) DESTINATION")
def move_from(who: n.Ref, ground: Tests, destination: n.Ref) -> Effects | None:
    """A unit that is elsewhere stays there."""
    moves = move(destination, who)
    is_one = not isinstance(named(who), n.Each) and bool(n.find(ground, n.OnTerrain))
    return (If(n.Is(marked(who, single=True), ground), moves),) if moves and is_one else None


@phrase("ORDER", "move GROUP:who together FAR", "move GROUP:who FAR together")
def move_together(who: n.Ref, far: Far) -> Effects | None:
    """They must all set off from the source's hex."""
    group = named(who)
    for each in map(named, group.refs if isinstance(group, n.Several) else (who,)):
        tests = getattr(each, "kind", n.Kind()).tests
        if each != n.This() and n.Near(UNSAID, 0, 0) not in tests:
            return None
    hexes = n.Chosen(n.Kind((filled(reach(far), MOVER, n.This()),), "hex"))
    return None if n.find(far, n.StatOf) else (Move(who, hexes),)


_WITH_IT = "(along [with it] | with it)"


@phrase(
    "CLAUSES",
    f"CLAUSE ([,] (taking|bringing|carrying) | [,] and (take~|bring~|carry|carries))"
    f" OBJECT:other {_WITH_IT}",
    "CLAUSE [,] (along|together) with OBJECT:other",
)
def taking_along(clause: Clause, other: n.Ref, at: Span) -> Clause | None:
    """Both go at once, so "a local ally" is one in the hex that it leaves."""
    match clause.effects:
        case (Move(who, to),) if named(who) == n.This() and not isinstance(named(other), Pronoun):
            return Clause((Move(n.Several((who, filled(other, UNSAID, n.This()))), to),))
    return None


@phrase("ORDER", "move WHO [along] with PRONOUN_OF_ANOTHER:leader")
@phrase("PREDICATE", "(follow~ | move~ along with) PRONOUN_OF_ANOTHER:leader [there]")
def follow(leader: n.Ref, who: n.Ref = SUBJECT) -> Effects:
    return (Move(who, n.HexOf(apart_from(who, marked(leader, standing="aside", single=True)))),)


@phrase("PRONOUN_OF_ANOTHER", "PRONOUN")
def another_unit(pronoun: Pronoun, at: Span) -> n.Ref:
    return hinted(mention(pronoun, at), "other")


@phrase("ORDER", f"({PUSHES}|move) GROUP:who (into|to) adjacent hexes [of your choice]")
@phrase("ORDER", f"{PUSHES} OBJECT:who (out of (its|this|this unit 's|their) hex | aside)")
@phrase("ORDER", "scatter GROUP:who (into|to) adjacent hexes [of your choice]")
def push_aside(who: n.Ref) -> Effects:
    return (move_by(hinted(who, "other"), Far(1)),)


_ANYHOW = (
    "(even if (it|they) (can't|couldn't) [normally|otherwise] move"
    " | even if (it has|they have|it|they) already moved [this turn]"
    " | ignoring (terrain | [any] (enemies | [other] units) [in (the|its) way])"
    " | [passing|moving] (through|over) [any] (enemies | [other] units) [if (needed|necessary)]"
    " | without (becoming|being) engaged on the way | as a free action)"
)


@phrase("CLAUSES", f"CLAUSE ([,] {_ANYHOW} | < {_ANYHOW} >)")
def whatever_hinders(clause: Clause) -> Clause | None:
    """None of these stops an effect from moving a unit."""
    last = clause.effects[-1]
    moves = last.then[-1] if isinstance(last, May) else last
    return clause if isinstance(moves, Move | Push | Shift) else None


@phrase("GROUND_HEX", "TERRAINS hex")
def ground_hex(terrains: tuple[str, ...]) -> Tests:
    return (n.OnTerrain(terrains),)


@phrase("CLAUSE", "(CHOSEN:who|CHOSEN_SEVERAL:who) (may|can) [each|immediately] PREDICATE:effects")
def any_may_move(who: n.Ref, effects: Effects, text: str) -> Clause | None:
    """The units must be the controller's own, since an enemy's player would be the one to ask."""
    tests = getattr(named(who), "kind", n.Kind()).tests
    if not ({ALLY, YOURS} & {*tests} and len(effects) == 1 and isinstance(effects[0], Move | Push)):
        return None
    if isinstance(several := named(who), ChosenSeveral):
        first = n.changed(effects[0], who=marked(who, single=True))
        return Clause((filled(first, SUBJECT, mover(who)),)) if several.up_to else None
    if text.casefold().startswith("any"):
        return None
    return Clause((May(said_of(who, effects).effects, text=text),))


@phrase("STATEMENT", "WHO (must | has to | is forced to) [immediately] GOING:usual COURSE")
def must_move(who: n.Ref, usual: Way, course: Course) -> Effects | None:
    """Said of a target, with a direction, it happens at once."""
    is_now = isinstance(named(who), Pick) and course.way and course.way.sort in ("away", "toward")
    return move_along(usual, course, who) if is_now else None


@phrase("STATEMENT", f"WHO 's {_OWNER} [must] move~ it COURSE")
def owner_must_move(who: n.Ref, course: Course) -> Effects | None:
    """A set distance in a set direction leaves its player nothing to decide."""
    return None if course.far.up_to else must_move(who, ANY, course)


@phrase(
    "ORDER",
    "(pick up OBJECT:who | pick OBJECT:who up | grab OBJECT:who) and MOVING:usual it COURSE",
)
def pick_up_and_move(who: n.Ref, usual: Way, course: Course) -> Effects | None:
    return None if n.find(who, n.RidesOn) else move_along(usual, course, who)


@phrase("ORDER", "summon WHO DESTINATION")
def summon(who: n.Ref, destination: n.Ref) -> Effects | None:
    """A target is in play already, so it is fetched and not created."""
    return move(destination, who) if isinstance(named(who), Pick) else None


@phrase("PREDICATES", f"(is|are) (detached|dislodged) and [then] ({PUSHED}|{THROWN}) COURSE")
def detached_and_pushed(course: Course) -> Effects | None:
    pushed = move_along(AWAY, course)
    return pushed and detach() + pushed


@phrase("PREDICATES", "(is|are) (detached|dislodged) and [then] (placed|moved|put) DESTINATION")
@phrase("PREDICATES", "(jump~|hop~|drop~) off [its host] DESTINATION")
def detached_and_moved(destination: n.Ref) -> Effects | None:
    moved = move(destination)
    return moved and detach() + moved


@phrase("TEXT", "SENTENCE . (it|this unit) must (end | end its move | stop) DESTINATION [.]")
def must_end_there(sentence: Effects, destination: n.Ref) -> Sentences | None:
    hexes = named(destination)
    match sentence:
        case (Move(who, n.Chosen(kind) as to),) if (
            type(hexes) is n.Chosen and not hexes.kind.placed
        ):
            narrowed = n.changed(to, kind=n.Kind(hexes.kind.tests + kind.tests, "hex"))
            return None if n.find(hexes, n.Draft) else ((Move(who, narrowed),),)
    return None


@phrase(
    "TEXT",
    "SENTENCE . (you|it|this unit) (may|can) (take|bring|carry) CHOSEN:other"
    " (along [with (it|you)] | with (it|you)) [.]",
)
def may_take_along(sentence: Effects, other: n.Ref, at: Span) -> Sentences | None:
    picked = named(other)
    if type(picked) is not n.Chosen or not picked.kind.placed:
        return None
    one_or_none = marked(other, ref=ChosenSeveral(picked.kind, number=1, up_to=True))
    both = taking_along(Clause(sentence), one_or_none, at)
    return (both.effects,) if both else None


@phrase(
    "TEXT",
    "SENTENCE . (it stops|they stop) [early] (at | (if|when) (it (reaches|hits)|they (reach|hit)))"
    " the (edge [of the (board|map)] | board ['s] edge) [. [TEXT:rest]]",
)
def stops_at_the_edge(sentence: Effects, rest: Sentences = ()) -> Sentences | None:
    """Every push does."""
    return (sentence, *rest) if sentence and isinstance(sentence[-1], Push | Shift) else None


@phrase(
    "TEXT",
    f"SENTENCE . it {CANT} (end [(its|this|the) move | up] | stop | land)"
    " (in|on) SHUNNED:ground [.]",
)
def must_end_elsewhere(sentence: Effects, ground: Tests) -> Sentences | None:
    match sentence, ground:
        case (Move(who, n.Chosen(kind) as to),), (test,):
            narrowed = n.changed(to, kind=n.Kind((n.Not(test), *kind.tests), "hex"))
            return ((Move(who, narrowed),),)
    return None


same_as("SHUNNED", "(a|an) GROUND_HEX:it")
table("SHUNNED", {"an occupied hex | a hex with another unit [in it]": (n.Status("occupied"),)})


@phrase("DEEDS", "CLAUSE ([,] or FAR [instead] if CONDITION | < [or] FAR if CONDITION >)")
def or_further(clause: Clause, far: Far, condition: n.Condition, at: Span) -> Effects | None:
    match clause.effects:
        case (Push(who, up_to=far.up_to) as push,) if not isinstance(named(who), n.Each):
            other = n.changed(push, who=n.Again(who), hexes=far.hexes)
            return push, FollowUp("instead", (other,), at, condition)
    return None


_YOUR_WAY = "you (choose|pick) (the|which) direction [for each [unit|one|of them]]"


@phrase("ORDER", f"MOVING:usual OBJECT:who FAR ((.|;|,) {_YOUR_WAY} | < {_YOUR_WAY} >)")
def your_way(usual: Way, who: n.Ref, far: Far, text: str) -> Effects | None:
    """Without "for each", a group may be meant to go all one way."""
    one = named(who)
    is_one = one in (n.This(), n.Host()) or getattr(one, "word", "") in ("it", "that")
    is_one |= isinstance(one, Pick) and one.count == 1
    if usual not in (ANY, AWAY) or not (is_one or "direction for each" in text.casefold()):
        return None
    return move_along(usual, Course(far, ANY, False), who)
