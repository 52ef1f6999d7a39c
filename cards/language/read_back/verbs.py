"""Words for effects, traits and triggers."""

from dataclasses import dataclass
from typing import assert_never

from cards.language import tree as t
from cards.language.numbers import counted
from cards.language.read_back.nouns import Nouns, hexes, stat_name

_UNTIL = {
    "end of turn": "until this turn ends",
    "your next turn": "until your next turn starts",
    "end of your next turn": "until your next turn ends",
    "end of its next turn": "until its own player's next turn ends",
    "its next attack": "until it has made its next attack",
    "detached": "until this unit is no longer attached",
}
_ACTIONS = {"cast": "cast spells", "play": "play abilities", "regain": "regain Life"}
_ACTIONS |= {"be attached": "be attached to", "be moved": "be moved by other units' effects"}
_ACTIONS |= {"be pushed": "be pushed or pulled"}
_TURNS = {"your": "your turn", "opponent": "your opponent's turn", "each": "any turn"}
_EVENTS = {
    "attach": "attaches to",
    "detach": "comes off",
    "attack": "is about to roll an attack on",
    "attacked": "has rolled an attack on",
    "hit": "hits",
    "miss": "misses",
    "damage": "deals DMG to",
}
_SPELLS = {"chosen": "one of its spells, which you pick", "each": "each of its spells"}


def _duration(duration: t.Duration) -> str:
    if isinstance(duration, int):
        return f"for {counted(duration, 'turn')} of yours, counting this one"
    return "for the rest of the game" if duration is None else _UNTIL[duration]


@dataclass(frozen=True, slots=True)
class Verbs:
    nouns: Nouns
    noun: str

    def effects(self, effects: tuple[t.Effect, ...]) -> str:
        return ", then ".join(map(self.effect, effects))

    def effect(self, effect: t.Effect) -> str:
        match effect:
            case t.Together(effects):
                return ", and ".join(map(self.effect, effects))
            case t.If(condition, then, otherwise):
                word = "while" if self.nouns.program.timing == "passive" else "if"
                rest = f"; otherwise {self.effects(otherwise)}" if otherwise else ""
                return f"{word} {self.nouns.condition(condition)}: {self.effects(then)}{rest}"
            case t.May(then, otherwise):
                rest = f"; if you don't, {self.effects(otherwise)}" if otherwise else ""
                return f"if you choose: {self.effects(then)}{rest}"
            case t.Watch():
                return self._watch(effect)
            case t.Give(who, traits, duration):
                lasts = "" if self.nouns.program.timing == "passive" else f" {_duration(duration)}"
                return f"{self.nouns.ref(who)} {' and '.join(map(self._trait, traits))}{lasts}"
            case t.Move() | t.Push() | t.Swap() | t.Attach() | t.Detach() | t.SetTerrain():
                return self._on_the_board(effect)
            case t.Roll(dice, sides):
                return f"roll {dice}d{sides}"
            case t.Reckon(amount):
                return f"X is {self.nouns.amount(amount)}"
            case t.Dispel(who):
                return f"every lasting effect on {self.nouns.ref(who)} ends"
            case t.Choose(ref):
                return f"choose {self.nouns.ref(ref)}"
        return self._on_a_unit(effect)

    def _on_a_unit(
        self, effect: t.Damage | t.LoseLife | t.Regain | t.Destroy | t.ChangeUses
    ) -> str:
        who, figure = self.nouns.ref(effect.who), self.nouns.figure
        match effect:
            case t.Damage(_, amount, ignores_armor):
                armor = ", ignoring Armor," if ignores_armor else ""
                return f"deal {figure(amount)} DMG{armor} to {who}"
            case t.LoseLife(_, amount):
                return f"{who} loses {figure(amount)} Life"
            case t.Regain(_, regained):
                return f"{who} regains {'all its' if regained is None else figure(regained)} Life"
            case t.Destroy():
                return f"{who} leaves play"
            case t.ChangeUses(_, uses, which):
                change = f"{'regains' if uses > 0 else 'loses'} {counted(abs(uses), 'use')}"
                return f"{who} {change} of {_SPELLS.get(which, 'this ' + self.noun)}"
        assert_never(effect)

    def _on_the_board(
        self, effect: t.Move | t.Push | t.Swap | t.Attach | t.Detach | t.SetTerrain
    ) -> str:
        ref = self.nouns.ref
        match effect:
            case t.Move(who, to):
                return f"move {ref(who)} to {ref(to)}"
            case t.Push(who, anchor, distance, toward, up_to):
                way = "toward" if toward else "away from"
                far = ("up to " if up_to else "") + hexes(distance)
                return f"move {ref(who)} {far} straight {way} {ref(anchor)}"
            case t.Swap(first, second):
                return f"{ref(first)} and {ref(second)} trade hexes"
            case t.Attach(rider, host, duration):
                lasts = "until something ends it" if duration is None else _duration(duration)
                return f"attach {ref(rider)} to {ref(host)} {lasts}"
            case t.Detach(who):
                return f"detach {ref(who)} from its host"
            case t.SetTerrain(where, terrain, duration):
                return f"{ref(where)} becomes {terrain} {_duration(duration)}"
        assert_never(effect)

    def _watch(self, watch: t.Watch) -> str:
        when, effects = self.trigger(watch.trigger), self.effects(watch.effects)
        if not watch.once:
            return f"{_duration(watch.duration)}, {when}: {effects}"
        skipped = f", after letting {watch.skip} pass" if watch.skip else ""
        lasts = "" if watch.duration is None else f" ({_duration(watch.duration)})"
        return f"once only{lasts}, {when}{skipped}: {effects}"

    def trigger(self, trigger: t.Trigger) -> str:
        if trigger.event in ("turn start", "turn end"):
            return f"at the {trigger.event[5:]} of {_TURNS[trigger.whose]}"
        actor, patient = (
            self.nouns.any_of(party) if party else "any unit"
            for party in (trigger.actor, trigger.patient)
        )
        if trigger.event == "leave play":
            event = f"{actor} kills {patient}" if trigger.actor else f"{patient} leaves play"
        elif trigger.event == "regain":
            event = f"{patient} regains Life"
        elif trigger.event in _EVENTS:
            event = f"{actor} {_EVENTS[trigger.event]} {patient}"
        else:
            event = f"{actor} {'has moved' if trigger.event == 'move' else 'casts a spell'}"
        how = " by an attack" if trigger.by_attack else ""
        return (
            f"{'the first time each turn that' if trigger.first_each_turn else 'when'} {event}{how}"
        )

    def _trait(self, trait: t.Trait) -> str:
        match trait:
            case t.StatChange(stat, amount, against):
                figure = self.nouns.figure(amount)
                sign = "" if figure.startswith("-") else "+"
                return f"has {sign}{figure} {stat_name(stat)}{self._against(stat, against)}"
            case t.StatSet(stat, value):
                return f"has exactly {value} {stat_name(stat)}"
            case t.Granted(program):
                inner = Verbs(Nouns(program, None), "ability")
                when = f"{inner.trigger(program.trigger)}, " if program.trigger else ""
                return f"has, as its own, the ability “{when}{inner.effects(program.effects)}”"
            case t.Forbid(action, by, only):
                whom = (
                    f" {'' if action == 'attack' else 'by '}any unit that is {self.nouns.tests(by)}"
                    if by
                    else ""
                )
                means = f" with {only or 'spells or abilities'}" if action == "be targeted" else ""
                return f"can't {_ACTIONS.get(action, action)}{means}{whom}"
            case t.Shield():
                return _shield(trait)
            case t.Redirect(to, share, once):
                part = "all" if share == "all" else f"half (rounded {share[5:]})"
                return f"passes {part} of the {'next ' if once else ''}DMG meant for it to {self.nouns.ref(to)}"
            case t.Pierce(amount):
                return f"ignores {amount or 'all'} Armor in its attacks"
            case t.Frailty(amount):
                return f"takes {amount} more DMG whenever any gets past its Armor"
            case t.Endure():
                return "is left with 1 Life the next time it would die"
            case t.Slip():
                return "can move while engaged"
        assert_never(trait)

    def _against(self, stat: str, against: tuple[t.Test, ...] | None) -> str:
        if against is None:
            return ""
        foe = f"a unit that is {self.nouns.tests(against)}" if against else "any unit"
        return f" when attacking {foe}" if stat in ("atk", "dmg") else f" when attacked by {foe}"


def _shield(shield: t.Shield) -> str:
    damage = "DMG" + (f" from {shield.only}" if shield.only else "")
    if shield.spent == "total":
        return f"is spared the next {shield.amount} {damage}"
    when = "each time" if shield.spent == "each" else "the next time"
    return f"is spared {shield.amount or 'all'} {damage} {when} it would take any"
