"""When the rules look at each trait. One that isn't listed is taken to matter at any moment."""

from typing import NamedTuple

from cards.advice.lines import Line
from cards.advice.moments import Phase
from cards.language import tree as t
from cards.language.mechanics.control import Controlled
from cards.language.mechanics.costs import ChooseX, Cost, UnlessPaid
from cards.language.mechanics.counters import EachInTurn, PutCounters, RemoveCounters
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.keywords import EndKeyword, Keyword
from cards.language.mechanics.modes import Mode, Modes
from cards.language.mechanics.rerolls import Reroll
from cards.language.mechanics.spells import CounterSpell, Retarget, Uncounterable
from cards.language.mechanics.tokens import CreateTokens


class Use(NamedTuple):
    """The one moment at which a trait can matter to the unit that has it."""

    own_turn: bool
    phase: Phase
    deed: str
    """What the unit does then. It completes "before it would …"."""


ATTACKING = Use(True, Phase.ROLL, "attack")
MOVING = Use(True, Phase.MOVE, "move")
CASTING = Use(True, Phase.ROLL, "cast a spell")
DEFENDING = Use(False, Phase.ROLL, "be attacked")
TAKING_A_HIT = Use(False, Phase.DAMAGE, "be hit by an attack")

_STATS = {"atk": ATTACKING, "dmg": ATTACKING, "reach": ATTACKING, "move": MOVING, "def": DEFENDING}
_FORBIDDEN = {"attack": ATTACKING, "move": MOVING, "cast": CASTING, "be attacked": DEFENDING}

# These neither call for an attack nor change who controls a unit, so the turn keeps its order.
_ORDINARY = (
    *(t.Give, t.Watch, t.If, t.Together, t.May, t.Choose, t.Roll, t.Reckon, t.ChangeUses),
    *(t.Damage, t.LoseLife, t.Regain, t.Destroy, t.Dispel, t.SetTerrain),
    *(t.Attach, t.Detach, t.Move, t.Push, t.Swap),
    *(PutCounters, RemoveCounters, EachInTurn, EndKeyword, CreateTokens),
    *(Cost, ChooseX, UnlessPaid, Mode, Modes, CounterSpell, Retarget, Uncounterable),
)


def keeps_turn_order(line: Line) -> bool:
    """Whether nothing on the card could make a unit act at another moment than usual."""
    programs = (line.program, *(program for _, program in line.card))
    if t.find(programs, Controlled):
        return False
    return all(isinstance(effect, _ORDINARY) for effect in t.find(programs, t.Effect))


def use_of(trait: t.Trait, line: Line) -> Use | None:
    match trait:
        case t.StatChange("dmg") if t.find(line.program, Potency):
            # "Deals +2 DMG" adds to its spells and abilities too.
            return None
        case t.StatChange(stat) | t.StatSet(stat) if not line.reads(stat):
            if stat == "armor" and line.options.armor_stops == "attacks":
                return TAKING_A_HIT
            return _STATS.get(stat)
        case t.Forbid(action):
            return _FORBIDDEN.get(action)
        case Reroll(against=against):
            return DEFENDING if against else ATTACKING
        case t.Pierce():
            return ATTACKING
        case t.Slip():
            return MOVING
        case t.Shield(only="attacks"):
            return TAKING_A_HIT
    return None


def called(trait: t.Trait, line: Line) -> str:
    """How a message names it, at the start of a sentence."""
    match trait:
        case t.StatChange(stat) | t.StatSet(stat):
            return f"The change to {line.stats[stat]}"
        case t.Forbid(action):
            return f"“Can't {action}”"
        case Keyword(name):
            return name
    return "This"
