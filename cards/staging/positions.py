"""Small positions, drawn at random from what a line's tree mentions."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from cards.engine.hexes import CENTRE, Hex
from cards.language import tree as t
from cards.language.mechanics import counters
from cards.language.mechanics.keywords import EndKeyword, HasKeyword, LacksKeyword
from cards.language.mechanics.setting_life import SetLife, SwapLife
from cards.language.mechanics.tokens import TokenNamed
from cards.language.record import TOKEN

SOURCE = "this"
YOU, OPPONENT = 1, 2
#: The Life of the units around the source: enough to show a large hit without dying of it.
LIFE = 10

_EXTRAS = (("enemy", OPPONENT), ("ally", YOU), ("enemy-2", OPPONENT), ("ally-2", YOU))
#: It joins them where a line counts units.
_THIRD_ALLY = ("ally-3", YOU)
_FAR = {OPPONENT: Hex(4, -2), YOU: Hex(-4, 2)}
#: By distance from the source. Enemies stand to its east, and allies to its west.
_SPOTS = {
    OPPONENT: ((CENTRE,), (Hex(1, 0), Hex(1, -1)), (Hex(2, 0), Hex(2, -1))),
    YOU: ((CENTRE,), (Hex(-1, 0), Hex(0, -1)), (Hex(-2, 0), Hex(-1, -1))),
}
OPEN_HEXES = (Hex(0, 1), Hex(1, 1), Hex(-1, 1), Hex(-3, 1), Hex(3, -1))


class Piece(NamedTuple):
    id: str
    player: int
    at: Hex = CENTRE
    host: str | None = None
    life: int | None = None
    """None is its printed Life."""
    tribes: tuple[str, ...] = ()
    role: str = "assistant"
    armor: int = 0
    hits_hard: bool = False
    has_spell: bool = False
    keywords: tuple[str, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    token: str = ""
    """The name of the team's token that it is, if it is one."""


@dataclass(frozen=True)
class Position:
    pieces: tuple[Piece, ...]
    """The source comes first."""
    terrain: tuple[tuple[Hex, str], ...] = ()

    def side(self, player: int) -> list[str]:
        return [piece.id for piece in self.pieces if piece.player == player]


@dataclass
class Mentioned:
    """What a line asks of a position. Most nodes are read by their fields, so new ones join in."""

    tribes: list[str] = field(default_factory=list)
    terrains: list[str] = field(default_factory=list)
    counters: list[str] = field(default_factory=list)
    most_counters: int = 3
    """The largest number of counters that it needs."""
    keywords: list[str] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    tokens: list[str] = field(default_factory=list)
    counts: bool = False
    attaching: bool = False
    hosted: bool = False
    """It speaks of the source's own host."""
    wounds: bool = False
    armor: bool = False
    spells: bool = False

    @classmethod
    def in_programs(cls, programs: tuple[t.Program, ...]) -> "Mentioned":
        found = cls(attaching=any(each.when_attached == "only" for each in programs))
        for node in t.walk(programs):
            found._note(node)
        return found

    def _note(self, node: Any) -> None:
        words = {
            getattr(node, name, None) for name in ("status", "event", "stat", "action", "fact")
        }
        of_hosts = (t.Host, t.HostOf, t.OldHost, t.RidesOn, t.Detach)
        self.attaching |= isinstance(node, of_hosts) or bool(words & _ATTACHING_WORDS)
        self.wounds |= isinstance(node, t.Regain | t.Endure | SetLife | SwapLife) or bool(
            words & _LIFE_WORDS
        )
        pierces = isinstance(node, t.Pierce) or getattr(node, "ignores_armor", False)
        self.armor |= pierces or "armor" in words
        self.spells |= isinstance(node, t.ChangeUses)
        if isinstance(node, t.Tribe | t.OnTerrain):
            (self.tribes if isinstance(node, t.Tribe) else self.terrains).append(node.names[0])
        if isinstance(node, t.Role):
            self.roles.append(node.role)
        if isinstance(node, TokenNamed):
            self.tokens.append(node.name)
        self.counts |= isinstance(node, t.Count)
        if isinstance(node, HasKeyword | EndKeyword):
            self.keywords.append(node.names[0])
        if isinstance(node, LacksKeyword):
            self.keywords.append(node.name)
        # Each node of this mechanic that is about one sort of counter has its `name`.
        if type(node).__module__ == counters.__name__ and getattr(node, "name", None):
            self.counters.append(node.name)
        if isinstance(node, counters.Carries | counters.RemoveCounters):
            needed = node.least if isinstance(node, counters.Carries) else node.amount
            if isinstance(needed, int):
                self.most_counters = max(self.most_counters, needed)
        self.hosted |= isinstance(node, t.Host | t.OldHost)
        if isinstance(node, t.Is) and node.who == t.This():
            self.hosted |= any(isinstance(test, t.RidesOn) for test in node.tests)


_ATTACHING_WORDS = {"attached", "carrying", "detach", "be detached", "turns attached"}
_LIFE_WORDS = {"wounded", "life", "missing life", "regain", "drop", "leave play"}


def draw_position(
    mentioned: Mentioned, reach: int, printed_life: int, wildness: float, random: Random
) -> Position:
    """With no `wildness`, units stand apart and within `reach`, and have all that is mentioned."""

    def unusual(share: float = 0.5) -> bool:
        return random.random() < share * wildness

    def furnished(piece: Piece, life: int) -> Piece:
        if unusual(0.8 if mentioned.wounds else 0.2):
            piece = piece._replace(life=random.choice([1, min(2, life), random.randint(1, life)]))
        elif mentioned.wounds and not unusual(0.3):
            piece = piece._replace(life=max(life // 2, 1))
        carried = (name for name in sorted({*mentioned.counters}) if not unusual())
        return piece._replace(counters=tuple((name, mentioned.most_counters) for name in carried))

    pieces = [furnished(Piece(SOURCE, YOU), printed_life)]
    crowded, outnumbered = unusual(0.3), mentioned.counts and unusual(0.3)
    distant = random.choice([YOU, OPPONENT]) if unusual(0.2) else None
    extras = (*_EXTRAS, _THIRD_ALLY) if mentioned.counts and unusual() else _EXTRAS
    for number, (name, player) in enumerate(extras):
        if outnumbered and player == YOU:
            continue
        distance = random.randrange(3) if unusual(1) else min(1 + number // 2, reach, 2)
        distance = 0 if crowded else distance
        has_role = mentioned.roles and number < 2 and not unusual()
        role = random.choice(mentioned.roles) if has_role else "assistant"
        spots = (_FAR[player],) if player == distant else _SPOTS[player][distance]
        piece = Piece(
            name,
            player,
            spots[number // 2 % len(spots)],
            hits_hard=unusual(0.2),
            tribes=tuple(each for each in sorted({*mentioned.tribes}) if not unusual()),
            role=role,
            armor=2 if mentioned.armor and not unusual() else 0,
            has_spell=mentioned.spells,
            keywords=tuple(each for each in sorted({*mentioned.keywords}) if not unusual()),
        )
        piece = furnished(piece, LIFE)
        if role == TOKEN and mentioned.tokens:
            piece = piece._replace(token=random.choice(mentioned.tokens), life=None)
        pieces.append(piece)
    if mentioned.hosted and not unusual(0.3):
        carrier = random.choice(pieces[1:3])
        pieces[0] = pieces[0]._replace(host=carrier.id, at=carrier.at)
    for _ in range(2):
        if mentioned.attaching and unusual(0.7):
            pair = (
                [0, random.randrange(1, 3)] if random.random() < 0.7 else [*range(1, len(pieces))]
            )
            rider, host = random.sample(pair, 2)
            if pieces[host].host is None and all(each.host != pieces[rider].id for each in pieces):
                pieces[rider] = pieces[rider]._replace(host=pieces[host].id, at=pieces[host].at)
    places = dict.fromkeys([*(piece.at for piece in pieces), *OPEN_HEXES[:2]])
    painted = (place for place in places if mentioned.terrains and not unusual())
    return Position(tuple(pieces), tuple((at, random.choice(mentioned.terrains)) for at in painted))
