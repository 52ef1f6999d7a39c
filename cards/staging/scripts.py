"""What the units of a staged position do: use the line, and give it something to act on."""

from random import Random
from typing import NamedTuple

from cards.engine.actions import Action
from cards.engine.hexes import Hex
from cards.language import tree as t
from cards.language.mechanics.answering_attacks import AnswerAttack
from cards.language.mechanics.extra_actions import ExtraActions
from cards.staging.positions import OPEN_HEXES, SOURCE, Position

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
# The deeds likeliest to bring out a trigger's event, a stat or a ban. Any other is tried too.
_BRINGS_OUT = {
    **dict.fromkeys(("attack", "hit", "attacked", "be attacked", "dmg"), ("hit",)),
    **dict.fromkeys(("atk", "def"), ("hit", "miss")),
    **dict.fromkeys(("turn start", "combat start", "turn end", "turns attached"), ("end turn",)),
    **dict.fromkeys(("cast", "target", "spell done", "be targeted"), ("Spark",)),
    **dict.fromkeys(("move", "depart", "moved", "hexes moved"), ("move",)),
    **dict.fromkeys(("attach", "be attached"), ("Cling",)),
    **dict.fromkeys(("detach", "be detached"), ("Dislodge",)),
    **dict.fromkeys(("be moved", "be pushed"), ("Shove",)),
    **dict.fromkeys(("damage", "drop", "would die", "armor"), ("hit", "Spark")),
    "leave play": ("hit", "Spark", "remove"),
    "miss": ("miss",),
    "regain": ("Mend",),
    "gone": ("hit",),
}


class Deed(NamedTuple):
    """`verb` is "use" for the line itself, a prop's name, or another of `_DEEDS`."""

    verb: str
    unit: str = SOURCE
    other: str | Hex = SOURCE
    answered: bool = False
    """It is only declared, so that the next deed can answer it."""
    action: Action | None = None
    """For "use": the targets that were picked, so that a replay keeps them."""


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
    likely = [deed for word in words for deed in _BRINGS_OUT.get(str(word), ())]
    if t.find(program, t.Trait) and not likely:
        likely = ["hit", "Spark"]

    def deed() -> Deed:
        verb = random.choice(likely if likely and random.random() < 0.7 else _DEEDS)
        unit, *others = sorted(
            position.pieces, key=lambda each: random.random() * _rank(each.id, position)
        )
        if verb == "move":
            return Deed(verb, unit.id, random.choice([*OPEN_HEXES, *(each.at for each in others)]))
        foes = (
            each for each in others if verb not in ("hit", "miss") or each.player != unit.player
        )
        return Deed(verb, unit.id, next(foes).id)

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
    if program.timing in ("passive", "triggered"):
        return tuple(pair or deeds(0, 1, 1, 1, 2))
    before = deeds(0, 0, 0, 1)
    if instant and wildness and random.random() < 0.5:
        threat = Deed(random.choice(["Spark", "hit", "miss"]), "enemy", SOURCE)
        if t.find(program, AnswerAttack):
            threat = Deed("hit", "enemy", random.choice([SOURCE, "ally"]))
        before = [random.choice([threat, deed()])._replace(answered=True)]
    waits = [Deed("end turn")] * random.randrange(6) if t.find(program, t.Watch) else []
    after = waits if waits and random.random() < 0.5 else deeds(0, 1, 1, 2)
    return (*before, Deed("use"), *(pair or after))


def _rank(unit: str, position: Position) -> int:
    """The source and its host, then the first enemy and ally, are likeliest to matter."""
    place = [piece.id for piece in position.pieces].index(unit)
    return 2 if place == 0 or unit == position.pieces[0].host else 3 if place < 3 else 12
