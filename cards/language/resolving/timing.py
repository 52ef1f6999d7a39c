"""When a line acts: passive, triggered or played, and how long what it leaves behind lasts."""

from dataclasses import dataclass, replace
from typing import Literal

from cards.language import tree as t
from cards.language.draft_durations import (
    DURING_NEXT_TURN,
    DURING_THEIR_NEXT_TURN,
    DURING_YOUR_NEXT_TURN,
    FOR_GOOD,
    FOR_ONE_ATTACK,
    SAME_DURATION,
    THAT_ATTACK,
    NextTurns,
    TurnsOr,
    YourNextTurns,
)
from cards.language.drafts import Cue, Cued, Effects, While
from cards.language.flaws import unclear
from cards.language.mechanics.attack_bonuses import SureMiss
from cards.language.mechanics.conditions import TurnIs
from cards.language.mechanics.this_turn import Attacking
from cards.language.mechanics.turn_triggers import OnTurn
from cards.language.parsing.tokens import Span
from cards.language.resolving.scope import THIS
from cards.language.resolving.while_given import as_own

_NEXT_TURNS = {DURING_YOUR_NEXT_TURN: ("ally", "yours"), DURING_THEIR_NEXT_TURN: ("enemy",)}
_AFTER_ACTING = ("hit", "miss", "attacked", "turn end")
_OF_A_UNIT = (
    DURING_NEXT_TURN,
    "its next turn",
    "end of its next turn",
    *(each for each in FOR_ONE_ATTACK if each != THAT_ATTACK),
    "next attack on it",
    "next attack on it this turn",
    "it is hit",
    "it attacks or moves",
    "it attacks or casts",
    "its next spell",
    "it moves",
    "it detaches",
    "it takes damage",
    "source gone",
    *_NEXT_TURNS,
)


def opening_cue(first: t.Effect) -> Cued | None:
    """The trigger that a first sentence gives its ability. "While …" before it is a condition."""
    if isinstance(first, While | t.If) and len(inner := _body(first)) == 1:
        cued = opening_cue(inner[0])
        if cued is not None and cued.cue.condition is None:
            return replace(cued, cue=replace(cued.cue, condition=first.condition))
    if (
        isinstance(first, Cued)
        and first.duration is None
        and not (first.cue.once or first.cue.next_turns)
    ):
        return first
    return None


def _body(node: While | t.If) -> Effects:
    return node.effects if isinstance(node, While) else node.then


@dataclass(frozen=True, slots=True)
class TimingResolver:
    """Resolves the durations, "while"s and later triggers of a line whose timing is known."""

    timing: t.Timing
    instant: bool
    trigger: t.Trigger | None
    targets: tuple[t.TargetSlot, ...]
    attaches: bool
    at: Span

    def resolved(self, effects: Effects) -> Effects:
        return t.rewrite(effects, self._resolve)

    def trigger_of(self, cue: Cue) -> t.Trigger:
        if cue.turns_of is None:
            return _from_anywhere(cue.trigger) if self.targets else cue.trigger
        if cue.trigger.whose == "each":
            return cue.trigger
        side = self.side_of(cue.turns_of)
        if self._asks_whose_turn(cue):
            return replace(cue.trigger, whose="each")
        if side is None:
            raise unclear("It isn't clear whose turn this is: yours or your opponent's.", cue.at)
        return replace(cue.trigger, whose="opponent" if side == "enemy" else "your")

    def _asks_whose_turn(self, cue: Cue) -> bool:
        """The words don't tell which side one unit is on, so it is asked in every turn."""
        who = cue.turns_of.ref if isinstance(cue.turns_of, t.Again) else cue.turns_of
        is_one = isinstance(who, t.Host | t.Target) and self.side_of(who) is None
        return is_one and not (cue.once or cue.next_turns)

    def guarded(self, cue: Cue, effects: Effects) -> Effects:
        if cue.turns_of and self._asks_whose_turn(cue):
            effects = (t.If(t.Is(cue.turns_of, (OnTurn(),)), effects),)
        if cue.condition is None:
            return effects
        if cue.trigger.event in ("leave play", "detach") and type(cue.condition) is not TurnIs:
            raise unclear("By the time this would be asked, the unit is gone.", cue.at)
        return (t.If(cue.condition, effects),)

    def side_of(self, who: t.Ref) -> str | None:
        """ "ally", "yours" or "enemy", if the words make sure of it."""
        match who:
            case t.This():
                return "yours"
            case t.Again(ref):
                return self.side_of(ref)
            case t.Several(refs):
                sides = {self.side_of(ref) for ref in refs}
                return sides.pop() if len(sides) == 1 else None
            case t.Involved(part):
                party = getattr(self.trigger, part, None)
                return party and self.side_of(party)
        described: object = self.targets[who.index] if isinstance(who, t.Target) else who
        tests = getattr(getattr(described, "kind", described), "tests", ())
        return next((test.side for test in tests if isinstance(test, t.Side)), None)

    def _resolve(self, node: object) -> object:
        match node:
            case While():
                return self._while(node)
            case Cued():
                return self._watch(node)
            case t.Give(who, traits, "for that attack") if self._is_defending(who, traits):
                attacker = (t.Among(t.Involved("actor")),)
                return t.Give(
                    who, tuple(t.changed(e, against=attacker) for e in traits), "the attack"
                )
            case t.Give(who, traits) if whose := self._starts_later(node):
                gift = t.Give(who, traits, "end of turn")
                return t.Watch(t.Trigger("turn start", whose=whose), (gift,), once=True)

            case t.Give(who, traits, TurnsOr() as turns):
                return t.Give(who, traits, int(turns), turns.until)
            case t.WithDuration():
                return t.changed(node, duration=self._duration(node))
        return None

    def _starts_later(self, give: t.Give) -> Literal["your", "opponent"] | None:
        """Whose turn an effect "on its next turn" waits for, if it can't start at once."""
        if give.duration == DURING_NEXT_TURN and self._bans_instants(give.who, give.traits):
            return "opponent"
        if give.duration != DURING_NEXT_TURN or not isinstance(give.who, t.Involved | t.This):
            return None
        waits = all(each.matters_only_in_own_turn() for each in give.traits)
        if self.timing != "triggered" or not waits or self._has_finished_acting(give.who):
            return None
        side = None if self._bans_only_what_is_over(give) else self.side_of(give.who)
        return None if side is None else "opponent" if side == "enemy" else "your"

    def _bans_instants(self, who: t.Ref, traits: tuple[t.Trait, ...]) -> bool:
        """A ban on abilities for its next turn must wait, or it would stop an Instant before it."""
        bans = [each for each in traits if isinstance(each, t.Forbid) and not each.by]
        is_later = self.timing == "spell" and self.side_of(who) == "enemy"
        return is_later and len(bans) == len(traits) and t.Forbid("play") in bans

    def _while(self, node: While) -> t.Effect:
        if self.timing == "passive":
            return t.If(node.condition, self.resolved(node.effects))
        match node.effects:
            case (t.Together((t.Attach() as attach, *rest)),) if rest:
                return t.Together(
                    (*self.resolved((attach,)), self._while(replace(node, effects=tuple(rest))))
                )
            case (t.Give(who, traits, None),) if who != THIS and node.condition == t.Is(
                who, (t.Status("attached"),)
            ):
                return t.If(node.condition, (t.Give(who, traits, "it detaches"),))
        if _is_source_attached(node.condition):
            lasting = tuple(self._until_detached(effect, node.at) for effect in node.effects)
            return t.If(node.condition, self.resolved(lasting))
        match node.effects:
            case (t.Give(who, traits, None),) if node.condition == t.Is(THIS, (t.InPlay(),)):
                return t.Give(who, traits, "source gone")
            case (t.Give(who, traits, duration),) if duration is not None:
                if (own := as_own(node.condition, traits, who, self.side_of(who))) is not None:
                    return self.resolved((t.Give(who, (own,), duration),))[0]
        raise unclear(
            "“While” works in a passive ability, which has no Range, uses or Instant. "
            "Here, write “if”, or give a duration.",
            node.at,
        )

    def _until_detached(self, effect: t.Effect, at: Span) -> t.Effect:
        if isinstance(effect, t.Together):
            return t.Together(tuple(self._until_detached(each, at) for each in effect.effects))
        if not isinstance(effect, t.Give | Cued) or effect.duration is not None:
            raise unclear("It isn't clear what lasts while this unit is attached.", at)
        return replace(effect, duration="detached")

    def _watch(self, node: Cued) -> t.Watch:
        cue, duration = node.cue, node.duration
        if isinstance(duration, NextTurns):
            raise unclear("It isn't clear which turns these are.", cue.at)
        if cue.next_turns:
            is_sure = cue.once and cue.trigger.event == "turn start"  # It can't be this turn's.
            if duration or (not is_sure and (self.instant or self.timing == "triggered")):
                raise unclear("It isn't clear which turns these are.", cue.at)
            duration = None if cue.once else cue.next_turns + 1
        if duration is None and not cue.once:
            if not self.attaches:
                raise unclear("Say how long this goes on, as in “For 3 turns, …”.", cue.at)
            duration = "detached"
        foe = cue.trigger.actor and self.side_of(cue.trigger.actor) == "enemy"
        if (
            duration in (DURING_NEXT_TURN, DURING_THEIR_NEXT_TURN)
            and foe
            and self.timing == "spell"
        ):
            duration = "your next turn"  # Only the opponent's turn lies between.
        if duration == SAME_DURATION:
            raise unclear("Say how long this goes on, as in “For 3 turns, …”.", cue.at)
        if cue.trigger.event == "would die":
            raise unclear("Write “The next time it would die, it stays at 1 Life instead”.", cue.at)
        comes_off = cue.trigger.event == "detach" and cue.trigger.actor == THIS
        ends_first = duration == "detached" and cue.trigger.event in ("detach", "leave play")
        if ends_first and comes_off and cue.condition is None:
            effects = t.rewrite(self.resolved(node.effects), _as_old_host)
            return t.Watch(cue.trigger, effects, "detached")
        if ends_first or isinstance(duration, TurnsOr) or duration in (*_OF_A_UNIT, THAT_ATTACK):
            raise unclear("It isn't clear how long this goes on.", cue.at)
        effects = self.guarded(cue, self.resolved(node.effects))
        duration = None if duration == FOR_GOOD else duration
        trigger = _from_anywhere(self.trigger_of(cue))
        # Only the controller's own turn is under way, to be let pass.
        skip = 0 if trigger.whose == "opponent" else cue.skip
        return t.Watch(trigger, effects, duration, cue.once, skip)

    def _duration(self, effect: t.WithDuration) -> t.Duration:
        duration = effect.duration
        if duration == FOR_GOOD:
            return None
        if duration == SAME_DURATION:
            raise unclear("It isn't clear which duration this is the same as.", self.at)
        if isinstance(duration, TurnsOr):
            raise unclear("This can last a number of turns, or until end of turn.", self.at)
        if isinstance(duration, NextTurns):
            return self._next_turns(effect, duration)
        if duration is None or isinstance(duration, int) or duration == "end of turn":
            return duration
        of_a_unit = duration in (*_OF_A_UNIT, THAT_ATTACK)
        if isinstance(effect, t.Attach) and duration in ("your next turn", "end of your next turn"):
            return duration
        if isinstance(effect, t.Attach) or (of_a_unit and not isinstance(effect, t.Give)):
            raise unclear("This can last a number of turns, or until end of turn.", self.at)
        if not isinstance(effect, t.Give):
            return duration
        if duration == THAT_ATTACK and self.instant and self._has_declared_an_attack(effect.who):
            return "its next attack this turn"
        if duration == "next attack on it" and not all(map(_counts_before_dmg, effect.traits)):
            message = "It isn't clear whether this counts against that attack's DMG."
            raise unclear(f"{message} Write “until it is hit”.", self.at)
        if duration == THAT_ATTACK:
            if not self._is_attacking(effect.who):
                raise unclear("It isn't clear which attack this lasts for.", self.at)
            return "its next attack"
        if duration in _NEXT_TURNS:
            if self.side_of(effect.who) not in _NEXT_TURNS[duration]:
                raise unclear("An effect starts at once. Write “until your next turn”.", self.at)
        elif duration != DURING_NEXT_TURN:
            return duration
        if not (
            all(each.matters_only_in_own_turn() for each in effect.traits)
            and (self._has_finished_acting(effect.who) or self._bans_only_what_is_over(effect))
        ):
            raise unclear(
                "An effect starts at once. Write “until the end of its next turn”.", self.at
            )
        return "end of its next turn"

    def _next_turns(self, effect: t.WithDuration, turns: NextTurns) -> int:
        """The turn that is under way counts too, so the effect must make no difference in it."""
        if isinstance(effect, t.Give) and not self.instant and self.trigger is None:
            is_ours = self.side_of(effect.who) in ("ally", "yours")
            is_own = is_ours or not isinstance(turns, YourNextTurns)
            waits = all(each.matters_only_in_own_turn() for each in effect.traits)
            if is_own and waits and self._has_finished_acting(effect.who):
                return turns + 1
        raise unclear(
            "An effect starts at once, and this turn counts. Write “for 3 turns”.", self.at
        )

    def _is_attacking(self, who: t.Ref) -> bool:
        trigger = self.trigger
        if trigger is None or trigger.event != "attack":
            return False
        return who == t.Involved("actor") or who == trigger.actor == THIS

    def _has_declared_an_attack(self, who: t.Ref) -> bool:
        return isinstance(who, t.Target) and Attacking() in self.targets[who.index].kind.tests

    def _is_defending(self, who: t.Ref, traits: tuple[t.Trait, ...]) -> bool:
        """Whether it is a change to the DEF of the unit that the trigger's attack is against."""
        trigger = self.trigger
        if trigger is None or trigger.event != "attack":
            return False
        plain = all(
            type(e) is t.StatChange and (e.stat, e.against) == ("def", None) for e in traits
        )
        return plain and (who == t.Involved("patient") or who == trigger.patient == THIS)

    def _bans_only_what_is_over(self, gift: t.Give) -> bool:
        """A unit that is attacking has no move or spell left in this turn."""
        bans = (getattr(each, "action", None) for each in gift.traits)
        return self._is_attacking(gift.who) and all(each in ("move", "cast") for each in bans)

    def _has_finished_acting(self, who: t.Ref) -> bool:
        """Whether the unit can't move, attack or cast again before its next turn."""
        if self.trigger is not None:
            return self.trigger.event in _AFTER_ACTING or self.trigger.by_attack
        return self.timing == "spell" or (not self.instant and self.side_of(who) == "enemy")


def _counts_before_dmg(trait: t.Trait) -> bool:
    if isinstance(trait, t.StatChange | t.StatSet):
        return trait.stat != "armor"
    return isinstance(trait, t.Forbid | SureMiss)


def _from_anywhere(trigger: t.Trigger) -> t.Trigger:
    """In "whenever an enemy attacks target ally", the Range is for the ally, not the attacker."""
    match trigger.actor, trigger.patient:
        case t.Each(kind), t.This() | t.Target() | t.Host() if not kind.placed:
            return replace(trigger, actor=t.Each(t.Kind((*kind.tests, t.InPlay()))))
        case t.This() | t.Target() | t.Host(), t.Each(kind) if not kind.placed:
            return replace(trigger, patient=t.Each(t.Kind((*kind.tests, t.InPlay()))))
    return trigger


def _as_old_host(node: object) -> t.Ref | None:
    return t.OldHost() if node in (t.Host(), t.Again(t.Host())) else None


def _is_source_attached(condition: t.Condition) -> bool:
    match condition:
        case t.Is(t.This(), (t.Status("attached"),) | (t.RidesOn(),)):
            return True
    return False
