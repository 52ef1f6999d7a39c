"""The units and hexes that a line has named so far, which are all that a pronoun can mean."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cards.language import tree as t
from cards.language.drafts import Cued, FollowUp, Mention, Pronoun, While
from cards.language.mechanics.returning import Return
from cards.language.parsing.tokens import Span

THIS = t.This()
ALLY, ENEMY = t.Side("ally"), t.Side("enemy")
ATTACK_EVENTS = ("attack", "attacked", "hit", "miss")


@dataclass(frozen=True, slots=True)
class Named:
    """A mention, with the units or hexes that it was found to mean."""

    mention: Mention
    ref: t.Ref
    referent: t.Ref
    """What a pronoun that looks back at it becomes."""
    known: tuple[t.Test, ...] = ()
    plural: bool = False

    @property
    def is_main(self) -> bool:
        return self.mention.standing == "main"

    @property
    def is_source(self) -> bool:
        return self.ref == THIS

    @property
    def is_with_source(self) -> bool:
        """It is the source, or sure to be in the source's hex."""
        beside = t.RidesOn(THIS) in self.known or t.Near(THIS, 0, 0) in self.known
        at_host = isinstance(self.ref, t.Host | t.OldHost) or self.ref == t.Again(t.Host())
        return beside or at_host or self.is_source


def distinct(named: Iterable[Named]) -> list[Named]:
    """One for each unit or group: its first mention, which is the one that describes it."""
    first: dict[t.Ref, Named] = {}
    for each in named:
        first.setdefault(each.referent, each)
    return list(first.values())


class Outline:
    """Where each mention stands in a draft: in which effect, and under which condition."""

    def __init__(self, nodes: Sequence[object]) -> None:
        self.effects: dict[Span, t.Effect] = {}
        """The effect that is done to it."""
        self.conditions: dict[Span, t.Condition] = {}
        """The innermost condition that governs it."""
        self.returned: set[Span] = set()
        """The mentions of units that the line returns to play."""
        refs = [node.ref for node in nodes if isinstance(node, Mention)]
        self.names_only_source = {ref == THIS for ref in refs if type(ref) is not Pronoun} == {True}
        for node in nodes:
            if isinstance(node, Return) and isinstance(node.fallen, Mention):
                self.returned.add(node.fallen.at)
            if isinstance(node, t.Effect) and isinstance(who := subject_of(node), Mention):
                for each in (who, *getattr(who.ref, "refs", ())):
                    self.effects.setdefault(getattr(each, "at", who.at), node)
            match node:
                case t.If(condition, body) | While(condition, body):
                    self._govern(condition, body)
                case FollowUp(condition=t.Condition() as condition):
                    self._govern(condition, node.effects)
                case Cued(cue, body) if cue.condition is not None:
                    self._govern(cue.condition, body)

    def _govern(self, condition: t.Condition, body: tuple[t.Effect, ...]) -> None:
        for mention in t.find(body, Mention, into_quotes=False):
            self.conditions[mention.at] = condition


def subject_of(effect: t.Effect) -> t.Ref | None:
    if isinstance(effect, t.Attach):
        return effect.rider
    who = effect.ref if isinstance(effect, t.Choose) else getattr(effect, "who", None)
    return who if isinstance(who, t.Ref) and not isinstance(effect, t.Ref) else None


@dataclass(frozen=True, slots=True)
class Scope:
    """All that is named before some point of a line, oldest first."""

    named: Sequence[Named]
    trigger: t.Trigger | None
    outline: Outline

    @property
    def hexes(self) -> list[Named]:
        return [each for each in self.named if each.mention.noun == "hex"]

    @property
    def units(self) -> list[Named]:
        """Without a host that is only described, as in "when attached to an enemy"."""
        units = (each for each in self.named if each.mention.noun == "unit")
        return [each for each in units if each.mention.standing != "implied"]

    @property
    def described_hosts(self) -> list[Named]:
        return [each for each in self.named if each.mention.standing == "implied"]

    @property
    def latest(self) -> Named | None:
        """The unit that the line was last about."""
        return next((each for each in reversed(self.units) if each.is_main), None)

    @property
    def parties(self) -> list[Named]:
        """The units in the trigger's event."""
        return [each for each in self.named if each.mention.part]

    def effects_on(self, unit: Named) -> list[t.Effect]:
        spans = (each.mention.at for each in self.named if each.referent == unit.referent)
        return [self.outline.effects[at] for at in spans if at in self.outline.effects]

    def is_event(self, *events: t.Event) -> bool:
        return self.trigger is not None and self.trigger.event in events

    @property
    def names_a_spell(self) -> bool:
        """Whether the trigger is about a spell that is cast at a unit, or that deals it DMG."""
        limits = self.trigger.limits if self.trigger else ()
        return self.is_event("target") or any(each.fact == "by spell" for each in limits)

    @property
    def in_combat(self) -> bool:
        return self.is_event(*ATTACK_EVENTS) or bool(self.trigger and self.trigger.by_attack)

    def has_died(self, unit: Named) -> bool:
        dead = (each.referent for each in self.parties if each.mention.part == "patient")
        back = (each.referent for each in self.named if each.mention.at in self.outline.returned)
        return self.is_event("leave play") and unit.referent in dead and unit.referent not in back

    def is_host(self, unit: Named) -> bool:
        """Whether the line says that the source is attached to it, or attaches it."""
        if isinstance(unit.referent, t.Again) and isinstance(unit.referent.ref, t.Host):
            return True
        if unit.is_source or not any(each.is_source for each in self.named):
            return False
        if self.is_event("attach") and unit.referent == t.Involved("patient"):
            return True
        return any(each.mention.host and each.referent == unit.referent for each in self.named)

    def is_rider(self, unit: Named) -> bool:
        """Whether the line says that it is attached, or detaches it."""
        told = any(test == t.Status("attached") or type(test) is t.RidesOn for test in unit.known)
        return told or any(effect.hint() == "rider" for effect in self.effects_on(unit))

    def is_moved(self, unit: Named) -> bool:
        return any(each.moves_units or type(each) is t.Attach for each in self.effects_on(unit))
