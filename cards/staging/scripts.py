"""What the units of a staged position do: use the line, and give it something to act on."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cards.engine.actions import Action
from cards.engine.hexes import Hex
from cards.language import tree as t
from cards.language.mechanics.answering_attacks import AnswerAttack
from cards.language.mechanics.counters import BarsCounters
from cards.language.mechanics.extra_actions import ExtraActions
from cards.language.mechanics.keywords import BarsKeyword, EndKeyword
from cards.language.mechanics.movement import Barred
from cards.language.mechanics.rerolls import Reroll
from cards.language.mechanics.returning import Fallen
from cards.language.mechanics.spell_range import SpellRange
from cards.language.mechanics.steadying import Steady
from cards.language.mechanics.this_turn import Did
from cards.staging.positions import OPEN_HEXES, SOURCE, YOU, Position

#: The lines that a unit is given when the script has it use one.
PROPS = {
    "Spark": "Deal 3 DMG to target unit.",
    "Mend": "Target unit regains 2 Life.",
    "Shove": "Push target unit 1 hex away from this unit.",
    "Slow": "Target unit gets -1 Move for 3 turns.",
    "Dislodge": "Detach target attached unit.",
    "Cling": "Attach this unit to target unit.",
}
_DEEDS = ("hit", "hit", "hit", "miss", "move", "move", "end turn", "remove", "play", *PROPS)
# These are used only where a line calls for them. `{}` is the deed's `about`.
PROPS |= {
    "Jab": "Deal 3 DMG to target unit.",
    "Mark": "Put a {} counter on target unit.",
    "Bestow": "Target unit gains {} for 3 turns.",
    "Weaken": "Target unit gets -1 {} for 3 turns.",
    "Summon": "Create a Decoy token (Life 2, DEF 8) in target unit's hex.",
}
_TURN_EVENTS = ("turn start", "turn end")
# The deeds likeliest to bring out a trigger's event, a stat or a ban. Any other is tried too.
_BRINGS_OUT = {
    **dict.fromkeys(("attack", "hit", "attacked", "be attacked", "dmg"), ("hit",)),
    **dict.fromkeys(("atk", "def"), ("hit", "miss")),
    **dict.fromkeys(
        ("turn start", "combat start", "combat end", "turn end", "turns attached"), ("end turn",)
    ),
    **dict.fromkeys(("cast", "target", "spell done", "be targeted"), ("Spark",)),
    **dict.fromkeys(("move", "depart", "moved", "hexes moved", "engage"), ("move",)),
    **dict.fromkeys(("attach", "be attached"), ("Cling",)),
    **dict.fromkeys(("detach", "be detached"), ("Dislodge",)),
    **dict.fromkeys(("be moved", "be pushed"), ("Shove",)),
    **dict.fromkeys(("damage", "drop", "would die", "armor"), ("hit", "Spark")),
    "leave play": ("hit", "Spark", "remove"),
    "miss": ("miss",),
    "play": ("play",),
    "regain": ("Mend",),
    "gone": ("hit",),
    "shove": ("Shove",),
    "enter play": ("Summon",),
}


class Deed(NamedTuple):
    """`verb` is "use" for the line itself, a prop's name, or another of `_DEEDS`.

    Two more are "arrive", which brings in a copy of the source, and "Sting", an ability that deals
    DMG while there is still time to cast.
    """

    verb: str
    unit: str = SOURCE
    other: str | Hex = SOURCE
    answered: bool = False
    """It is only declared, so that the next deed can answer it."""
    action: Action | None = None
    """For "use": the targets that were picked, so that a replay keeps them."""
    about: str = ""
    """The counter or keyword that the prop gives, or the stat that it lowers."""
    extreme: bool = False
    """A hit has the highest roll, and a miss the lowest."""


def draw_script(
    programs: tuple[t.Program, ...],
    instant: bool,
    position: Position,
    wildness: float,
    random: Random,
) -> tuple[Deed, ...]:
    """The first of `programs` is the line, and the rest are those of keywords that it gives."""
    program = programs[0]
    words = [
        getattr(node, name, None)
        for node in t.walk(programs)
        for name in ("event", "action", "stat", "status", "fact")
    ]
    likely = [Deed(verb) for word in words for verb in _BRINGS_OUT.get(str(word), ())]
    likely += [each for node in t.walk(programs) for each in _called_for(node)]
    if t.find(program, t.Trait) and not likely:
        likely = [Deed("hit"), Deed("Spark")]

    def deed() -> Deed:
        suited = likely and random.random() < 0.7
        drawn = random.choice(likely) if suited else Deed(random.choice(_DEEDS))
        verb = drawn.verb
        unit, *others = sorted(
            position.pieces, key=lambda each: random.random() * _rank(each.id, position)
        )
        if verb == "move" and "engage" in words:
            return Deed(verb, unit.id, next(e.at for e in others if e.player != unit.player))
        if verb == "move":
            return Deed(verb, unit.id, random.choice([*OPEN_HEXES, *(each.at for each in others)]))
        if verb == "arrive":
            return drawn
        foes = (
            each for each in others if verb not in ("hit", "miss") or each.player != unit.player
        )
        return drawn._replace(unit=unit.id, other=next(foes).id)

    def deeds(*counts: int) -> list[Deed]:
        return [deed() for _ in range(random.choice(counts))] if wildness else []

    def twice() -> list[Deed]:
        """A second attack or move shows only if the same unit tries two in one turn."""
        first = deed()
        if not (wildness and first.verb in ("hit", "move")):
            return []
        second = first._replace(other=random.choice(OPEN_HEXES)) if first.verb == "move" else first
        return [first._replace(answered=True), second]

    pair = twice() if t.find(programs, ExtraActions) else []
    if wildness and {"moved", "hexes moved"} & {*words} and random.random() < 0.3:
        pair = [Deed("move", SOURCE, position.pieces[1].at), Deed("hit", SOURCE, "enemy")]
    if program.timing in ("passive", "triggered"):
        if not wildness and program.trigger and program.trigger.event in _TURN_EVENTS:
            return (Deed("end turn"),) * 2
        # What looks back on a turn, or is left behind for a later one, needs turns to pass.
        takes_turns = any(isinstance(node, t.Watch | Did) for node in t.walk(program))
        waited = random.randrange(4) if takes_turns else 0
        return (*(pair or deeds(0, 1, 1, 1, 2)), *[Deed("end turn")] * waited)
    undoing = Fallen | EndKeyword | Did | t.Dispel | t.ChangeUses
    undoes = any(isinstance(node, undoing) for node in t.walk(program))
    before = deeds(1) if undoes else deeds(0, 0, 0, 1)
    if instant and wildness and random.random() < 0.5:
        threat = Deed(random.choice(["Spark", "hit", "miss"]), "enemy", SOURCE)
        if t.find(program, AnswerAttack):
            threat = Deed("hit", "enemy", random.choice(position.side(YOU)[:2]))
        before = [random.choice([threat, deed()])._replace(answered=True)]
    waits = [Deed("end turn")] * random.randrange(6) if t.find(program, t.Watch) else []
    after = waits if waits and random.random() < 0.5 else deeds(0, 1, 1, 2)
    return (*before, Deed("use"), *(pair or after))


def _called_for(node: object) -> Iterator[Deed]:
    """The deeds that bring out a node which has no word in `_BRINGS_OUT`."""
    match node:
        case BarsCounters(name) | t.Trigger(event="counter", about=name):
            yield Deed("Mark", about=name or "practice")
        case BarsKeyword(name) | EndKeyword(names=[name, *_]):
            yield Deed("Bestow", about=name)
        case t.Trigger(event="enter play", patient=t.This()):
            yield Deed("arrive")
        case t.Limit("attack roll", least):
            yield Deed("hit" if least else "miss", extreme=True)
        case Did(event="damage"):
            yield Deed("Sting")
        case Steady(stats):
            yield from (Deed("Weaken", about=stat) for stat in stats or ("move",))
        case t.ChangeUses():
            yield Deed("Spark")
        case t.Dispel():
            yield Deed("Slow")
        case t.Trigger(about=name) if name:
            yield Deed("Bestow", about=name)
        case SpellRange():
            yield Deed("Jab")
        case Barred() | t.Slip():
            yield Deed("move")
        case Fallen():
            yield Deed("remove")
        case Reroll(when=when, against=against, at_most=at_most):
            yield Deed("hit" if when == "hit" or against else "miss", extreme=bool(at_most))


def _rank(unit: str, position: Position) -> int:
    """The source and its host, then the first enemy and ally, are likeliest to matter."""
    place = [piece.id for piece in position.pieces].index(unit)
    return 2 if place == 0 or unit == position.pieces[0].host else 3 if place < 3 else 12
