"""The whole of one spell or ability: its effects, targets and trigger."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cards.language.nodes.nouns import Kind
from cards.language.nodes.sorts import Condition, Effect, Ref


@dataclass(frozen=True, slots=True)
class Choose(Effect):
    """Works out `ref`, for an `Again` that follows, and does nothing else."""

    ref: Ref


Event = str
"""What a trigger waits for. Mechanics register theirs in `wording.registry.EVENTS`."""


@dataclass(frozen=True, slots=True)
class Limit:
    """One of the event's numbers is from `least` to `most`. `words` end the trigger's read-back."""

    fact: str
    least: int | None
    most: int | None = None
    words: str = ""


@dataclass(frozen=True, slots=True)
class Trigger:
    """Fires for each `event` whose actor and patient are among those given; None is anyone.

    They are matched as things stood just before a unit left play or came off its host, and just
    after any other event.
    """

    event: Event
    actor: Ref | None = None
    patient: Ref | None = None
    whose: Literal["your", "opponent", "each"] = "your"
    """Which turns' start or end."""
    by_attack: bool = False
    """Only combat damage counts, for "damage" and "leave play"."""
    first_each_turn: bool = False
    about: str = ""
    """The counter or keyword, for an event that concerns one."""
    limits: tuple[Limit, ...] = ()
    once: bool = False
    """It fires only the first time in the game."""


@dataclass(frozen=True, slots=True)
class TargetSlot:
    """One choice that is made on declaring. Optional slots come last, and may be left out."""

    kind: Kind
    optional: bool = False


Timing = Literal["spell", "played", "passive", "triggered"]


@dataclass(frozen=True, slots=True)
class Program:
    """All that one spell or ability does. Deaths are checked after each of `effects`.

    A passive holds only `Give`s with no duration, inside `If`s and `Together`s.
    """

    timing: Timing
    effects: tuple[Effect, ...]
    targets: tuple[TargetSlot, ...] = ()
    trigger: Trigger | None = None
    when_attached: Literal["never", "also", "only"] = "never"
    """Whether a rider can use it: the two permission sentences."""
    requires: Condition | None = None
    """It can be declared only while this holds."""
    also: tuple[Program, ...] = ()
    """The line's other triggers, each with its own effects and targets. They share its uses."""
