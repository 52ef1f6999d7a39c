"""What a card does, in single words: the vocabulary of the `does:` search."""

from collections.abc import Iterator
from functools import lru_cache

from cards.language import tree as t
from cards.language.vocabulary import Vocabulary

MEANINGS = {
    "damage": "deals DMG",
    "drain": "makes a unit lose Life",
    "heal": "makes a unit regain Life",
    "buff": "raises a stat",
    "debuff": "lowers a stat",
    "grant": "gives a unit an ability",
    "forbid": "says that a unit can't do something",
    "prevent": "prevents or redirects DMG, or shelters a unit",
    "pierce": "ignores Armor",
    "move": "moves a unit",
    "push": "pushes a unit away",
    "pull": "pulls a unit closer",
    "swap": "swaps two units' places",
    "attach": "attaches a unit",
    "detach": "detaches a unit",
    "destroy": "takes a unit out of play",
    "dispel": "ends lasting effects",
    "terrain": "changes a hex's terrain",
    "uses": "gives or takes uses of a spell",
    "roll": "rolls dice",
    "area": "acts on each unit of a kind",
    "trigger": "has a trigger",
    "passive": "has a passive ability",
}

_BY_NODE: dict[type, tuple[str, ...]] = {
    t.Damage: ("damage",),
    t.LoseLife: ("drain",),
    t.Regain: ("heal",),
    t.Granted: ("grant",),
    t.Forbid: ("forbid",),
    t.Shield: ("prevent",),
    t.Redirect: ("prevent",),
    t.Endure: ("prevent",),
    t.Pierce: ("pierce",),
    t.Frailty: ("debuff",),
    t.Slip: ("buff",),
    t.Dispel: ("dispel",),
    t.Move: ("move",),
    t.Push: ("move",),
    t.Swap: ("move", "swap"),
    t.Attach: ("attach",),
    t.Detach: ("detach",),
    t.Destroy: ("destroy",),
    t.SetTerrain: ("terrain",),
    t.ChangeUses: ("uses",),
    t.Roll: ("roll",),
    t.Trigger: ("trigger",),
}


@lru_cache(maxsize=8192)
def meanings(text: str, vocabulary: Vocabulary) -> frozenset[str]:
    """The keys of MEANINGS that are true of the lines that are understood."""
    # Search lists MEANINGS at start-up, and needs the grammar only for a query by meaning.
    from cards.language.understanding import read_card

    programs = tuple(reading.program for reading in read_card(text, vocabulary))
    words = {word for node in t.walk(programs) for word in _meanings_of(node)}
    passive = any(program is not None and program.timing == "passive" for program in programs)
    return frozenset(words | {"passive"} if passive else words)


def _meanings_of(node: object) -> Iterator[str]:
    yield from _BY_NODE.get(type(node), ())
    if isinstance(getattr(node, "who", None), t.Each) and isinstance(node, t.Effect):
        yield "area"
    match node:
        case t.StatChange(amount=amount):
            size = amount.times if isinstance(amount, t.Scaled) else amount
            yield "debuff" if isinstance(size, int) and size < 0 else "buff"
        case t.StatSet(value=0):
            yield "debuff"
        case t.Push(toward=toward):
            yield "pull" if toward else "push"
        case t.Damage(ignores_armor=True):
            yield "pierce"
        case t.Forbid("be attacked" | "be targeted"):
            yield "prevent"
