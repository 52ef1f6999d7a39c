"""When the rules look at each trait, and which effects keep a turn in its order.

A test holds every effect and every trait to a place in this file. One that has none raises no
warning, and silences those of its card.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from cards.advice.lines import Line
from cards.advice.moments import Phase
from cards.language import tree as t
from cards.language.mechanics import (
    answering_attacks,
    attack_bonuses,
    control,
    costs,
    counters,
    damage,
    dispelling,
    exposing,
    extra_actions,
    extra_armor,
    fighting,
    granting,
    hindering,
    immunity,
    keywords,
    mending,
    modes,
    movement,
    multiplying,
    occasions,
    opponents_modes,
    piercing,
    rerolls,
    returning,
    setting_life,
    sharing,
    spell_range,
    spells,
    stats,
    steadying,
    terrain,
    tokens,
)


class Use(NamedTuple):
    """The one moment at which a trait can matter to the unit that has it."""

    own_turn: bool
    phase: Phase
    deed: str
    """What the unit does then. It completes "before it would …"."""


ATTACKING = Use(True, Phase.ROLL, "attack")
MOVING = Use(True, Phase.MOVE, "move")
CASTING = Use(True, Phase.ROLL, "cast a spell")
LANDING_A_HIT = Use(True, Phase.DAMAGE, "attack")
DEFENDING = Use(False, Phase.ROLL, "be attacked")
TAKING_A_HIT = Use(False, Phase.DAMAGE, "be hit by an attack")

_STATS = {"atk": ATTACKING, "dmg": ATTACKING, "reach": ATTACKING, "move": MOVING, "def": DEFENDING}
_FORBIDDEN = {"attack": ATTACKING, "move": MOVING, "cast": CASTING, "be attacked": DEFENDING}

#: These can make a unit attack or move at another moment than usual, or change its side.
OUT_OF_ORDER = (
    extra_actions.MakeAttack,
    extra_actions.MakeMove,
    answering_attacks.AnswerAttack,
    control.ExchangeControl,
)
IN_ORDER = (
    *(t.Give, t.Watch, t.If, t.Together, t.May, t.Choose, t.Roll, t.Reckon, t.ChangeUses),
    *(t.Damage, t.LoseLife, t.Regain, t.Destroy, t.Dispel, t.SetTerrain, fighting.Fight),
    *(setting_life.SetLife, setting_life.SwapLife, sharing.Share, occasions.Survive),
    *(t.Attach, t.Detach, t.Move, t.Push, t.Shift, t.Swap, returning.Return, tokens.CreateTokens),
    *(counters.PutCounters, counters.RemoveCounters, counters.EachInTurn, keywords.EndKeyword),
    *(costs.Cost, costs.PayLife, costs.Sacrifice, costs.ChooseX, costs.UnlessPaid),
    *(opponents_modes.TheirChoice, dispelling.Prolong, terrain.SwapTerrain),
    *(modes.Mode, modes.Modes, spells.CounterSpell, spells.Retarget, spells.Uncounterable),
)


def keeps_turn_order(line: Line) -> bool:
    """Whether nothing on the card could make a unit act at another moment than usual."""
    programs = (line.program, *(program for _, program in line.card))
    if t.find(programs, control.Controlled):
        return False
    return all(isinstance(effect, IN_ORDER) for effect in t.find(programs, t.Effect))


def _of_a_stat(trait: t.StatChange | t.StatSet | stats.StatScaled, line: Line) -> Use | None:
    # "Deals +2 DMG" adds to its spells and abilities too.
    if line.reads(trait.stat) or (trait.stat == "dmg" and t.find(line.program, damage.Potency)):
        return None
    if trait.stat == "armor" and line.options.armor_stops == "attacks":
        return TAKING_A_HIT
    return _STATS.get(trait.stat)


#: For each trait that can have one moment: which, or None if this one could matter at any.
USES: dict[type, Callable[[Any, Line], Use | None]] = {
    **dict.fromkeys((t.StatChange, t.StatSet, stats.StatScaled), _of_a_stat),
    **dict.fromkeys((t.Pierce, attack_bonuses.SureHit), lambda *_: ATTACKING),
    **dict.fromkeys((t.Slip, movement.Barred, hindering.NoStopping), lambda *_: MOVING),
    **dict.fromkeys(
        (rerolls.Reroll, attack_bonuses.SureMiss),
        lambda trait, _: DEFENDING if trait.against else ATTACKING,
    ),
    **dict.fromkeys(
        (t.Shield, t.Frailty, multiplying.Resized, extra_armor.ExtraArmor, exposing.Exposed),
        lambda trait, _: TAKING_A_HIT if trait.only == "attacks" else None,
    ),
    **dict.fromkeys(
        (multiplying.Doubling, multiplying.Feeble),
        lambda trait, _: LANDING_A_HIT if trait.attacks_only else None,
    ),
    piercing.LeastDamage: lambda *_: LANDING_A_HIT,
    t.Forbid: lambda trait, _: _FORBIDDEN.get(trait.action),
    extra_actions.ExtraActions: lambda trait, _: _FORBIDDEN.get(trait.action),
    spell_range.SpellRange: lambda *_: CASTING,
}
#: These can matter at any moment. The first two are judged by the text that they stand for.
AT_ANY_MOMENT = (
    *(t.Granted, keywords.Keyword, keywords.LacksKeyword, keywords.BarsKeyword, granting.Silenced),
    *(
        damage.Potency,
        steadying.Steady,
        mending.Mending,
        piercing.Unstoppable,
        t.Endure,
        t.Redirect,
        control.Controlled,
    ),
    *(immunity.Unaffected, counters.StartsWith, counters.BarsCounters, counters.SpendsCounter),
)


def use_of(trait: t.Trait, line: Line) -> Use | None:
    return USES[type(trait)](trait, line) if type(trait) in USES else None


def called(trait: t.Trait, line: Line) -> str:
    """How a message names it, at the start of a sentence."""
    match trait:
        case t.StatChange(stat) | t.StatSet(stat):
            return f"The change to {line.stats[stat]}"
        case t.Forbid(action):
            return f"“Can't {action}”"
        case keywords.Keyword(name):
            return name
    return "This"
