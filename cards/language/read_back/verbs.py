"""Words for effects, traits and triggers."""

from dataclasses import dataclass
from typing import assert_never

from cards.counting import counted
from cards.language import tree as t
from cards.language.read_back.nouns import Nouns
from cards.language.read_back.traits import traits_words
from cards.language.read_back.wording import hexes

_UNTIL = {
    "end of turn": "until the end of this turn",
    "your next turn": "until your next turn starts",
    "end of your next turn": "until your next turn ends",
    "end of its next turn": "until its own player's next turn ends",
    "its next attack": "until it has made its next attack",
    "detached": "for as long as this unit stays attached",
}
_TURNS = {"your": "your turn", "opponent": "your opponent's turn", "each": "any turn"}
# What the actor does, and what happens to the patient if there is one.
_EVENTS = {
    "attach": ("attaches to", "is attached to"),
    "detach": ("comes off", "loses a rider"),
    "leave play": ("kills", "leaves play"),
    "attack": ("attacks", "is attacked"),
    "attacked": ("has attacked", "has been attacked"),
    "hit": ("hits", "is hit"),
    "miss": ("misses", "is missed"),
    "damage": ("deals DMG to", "takes DMG"),
    "regain": ("", "regains Life"),
    "move": ("has moved", ""),
    "cast": ("casts a spell", ""),
}
_SPELLS = {"chosen": "one of its spells, which you pick", "each": "each of its spells"}


def _duration(duration: t.Duration) -> str:
    if isinstance(duration, int):
        return f"for {counted(duration, 'turn')}"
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
                return self._together(effects)
            case t.If(condition, then, otherwise):
                word = "while" if self.nouns.program.timing == "passive" else "if"
                rest = f"; otherwise, {self.effects(otherwise)}" if otherwise else ""
                return f"{word} {self.nouns.condition(condition)}, {self.effects(then)}{rest}"
            case t.May(then, otherwise):
                rest = f"; if you don't, {self.effects(otherwise)}" if otherwise else ""
                return f"if you wish, {self.effects(then)}{rest}"
            case t.Watch():
                return self._watch(effect)
            case t.Give(who, traits, duration):
                goes_unsaid = self.nouns.program.timing == "passive" or t.wears_out(traits[-1])
                lasts = "" if goes_unsaid and duration is None else f" {_duration(duration)}"
                has = traits_words(traits, self.nouns, ability_words)
                return f"{self._subject(who)} {has}{lasts}"
            case t.Move() | t.Push() | t.Swap() | t.Attach() | t.Detach() | t.SetTerrain():
                return self._on_the_board(effect)
            case t.Roll(1, 2):
                return "flip a coin, which rolls 1 for tails and 2 for heads"
            case t.Roll(dice, sides):
                return f"roll {dice}d{sides}"
            case t.Reckon(amount):
                return f"X is {self.nouns.amount(amount)}"
            case t.Dispel(who):
                return f"every lasting effect on {self.nouns.ref(who)} ends"
            case t.Choose(ref):
                return "choose " + self.nouns.ref(ref).removeprefix("your choice of ")
        return self._on_a_unit(effect)

    def _together(self, effects: tuple[t.Effect, ...]) -> str:
        first, *rest = map(self.effect, effects)
        subject = self._subject(getattr(effects[0], "who", t.This())) + " "
        if all(each.startswith(subject) for each in (first, *rest)):
            return " and ".join([first, *(each.removeprefix(subject) for each in rest)])
        return ", and ".join([first, *rest])

    def _subject(self, who: t.Ref) -> str:
        if not isinstance(who, t.Several):
            return self.nouns.ref(who)
        first, *rest = map(self.nouns.ref, who.refs)
        if any(words.startswith("each ") for words in (first, *rest)):
            return f"{first}, and {', and '.join(rest)},"
        return f"each of {self.nouns.ref(who)}"

    def _much(self, amount: t.Amount, noun: str) -> str:
        words = self.nouns.amount(amount)
        return f"{words} {noun}" if " " not in words else f"{noun} equal to {words}"

    def _on_a_unit(
        self, effect: t.Damage | t.LoseLife | t.Regain | t.Destroy | t.ChangeUses
    ) -> str:
        who = self._subject(effect.who)
        match effect:
            case t.Damage(_, amount, ignores_armor):
                armor = ", ignoring Armor" if ignores_armor else ""
                return f"{who} takes {self._much(amount, 'DMG')}{armor}"
            case t.LoseLife(_, amount):
                return f"{who} loses {self._much(amount, 'Life')}"
            case t.Regain(_, regained):
                life = "all its Life" if regained is None else self._much(regained, "Life")
                return f"{who} regains {life}"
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
                lasts = "" if duration is None else f" {_duration(duration)}"
                return f"attach {ref(rider)} to {ref(host)}{lasts}"
            case t.Detach(who):
                return f"detach {ref(who)} from its host"
            case t.SetTerrain(where, terrain, duration):
                return f"{self._subject(where)} becomes {terrain} {_duration(duration)}"
        assert_never(effect)

    def _watch(self, watch: t.Watch) -> str:
        when, effects = self.trigger(watch.trigger), self.effects(watch.effects)
        if not watch.once:
            return f"{_duration(watch.duration)}, {when}, {effects}"
        if watch.skip:
            when = f"when {watch.skip + 1} of your turns have ended"
        elif watch.trigger.event.startswith("turn"):
            when = when.replace("any turn", "this turn").replace("'s turn", "'s next turn")
            when = when.replace("start of your turn", "start of your next turn")
        else:
            when = when.replace("when", "the next time", 1)
        lasts = "" if watch.duration is None else f" (it waits {_duration(watch.duration)})"
        return f"{when}{lasts}, {effects}"

    def trigger(self, trigger: t.Trigger) -> str:
        if trigger.event in ("turn start", "turn end"):
            return f"at the {trigger.event[5:]} of {_TURNS[trigger.whose]}"
        actor, patient = (
            party and self.nouns.any_of(party) for party in (trigger.actor, trigger.patient)
        )
        active, passive = _EVENTS[trigger.event]
        match trigger.actor:
            case t.Each(t.Kind((t.Among(mover), *there, t.InPlay()))) if trigger.event == "move":
                return f"when {self.nouns.ref(mover)} ends a move {self.nouns.being(tuple(there))}"
        if actor and passive:
            event = f"{actor} {active} {patient or 'a unit'}"
        else:
            event = f"{actor} {active}" if actor else f"{patient} {passive}"
        how = " in an attack" if trigger.by_attack else ""
        return (
            f"{'the first time each turn that' if trigger.first_each_turn else 'when'} {event}{how}"
        )


def ability_words(program: t.Program) -> str:
    verbs = Verbs(Nouns(program, None), "ability")
    when = f"{verbs.trigger(program.trigger)}, " if program.trigger else ""
    words = when + verbs.effects(program.effects)
    return words[0].upper() + words[1:]
