"""Words for effects, durations and triggers."""

from dataclasses import dataclass

from cards.counting import counted
from cards.language import nodes as n
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.wording.nouns import Nouns
from cards.language.wording.registry import EVENTS

_UNTIL = {
    "end of turn": "until the end of this turn",
    "your next turn": "until your next turn starts",
    "end of your next turn": "until your next turn ends",
    "its next turn": "until its own player's next turn starts",
    "end of its next turn": "until its own player's next turn ends",
    "its next attack": "until it has made its next attack",
    "its next attack this turn": "until it has made its next attack or this turn ends",
    "its next 2 attacks": "until it has made 2 more attacks",
    "its next 3 attacks": "until it has made 3 more attacks",
    "its next hit": "until one of its attacks has hit",
    "next attack on it": "until the next attack against it is rolled",
    "next attack on it this turn": "until the next attack against it is rolled or this turn ends",
    "it is hit": "until an attack has hit it and that DMG has been dealt",
    "it attacks or moves": "until it has attacked, moved or been moved",
    "it attacks or casts": "until it has attacked or its next spell has resolved",
    "its next spell": "until its next spell has resolved",
    "it moves": "until it moves or is moved",
    "it takes damage": "until it takes DMG",
    "source gone": "until this unit leaves play",
    "the attack": "until that attack is rolled",
    "it detaches": "for as long as it stays attached",
    "detached": "for as long as this unit stays attached",
}
_TURNS = {"your": "your turn", "opponent": "your opponent's turn", "each": "any turn"}


@dataclass(frozen=True, slots=True)
class Wording(Nouns):
    """Words for any part of one program."""

    noun: str = "ability"
    """What the program is: a "spell" or an "ability"."""

    def effects(self, effects: tuple[n.Effect, ...]) -> str:
        return ", then ".join(map(self.words, effects))

    def subject(self, who: n.Ref) -> str:
        """Units, worded so that a singular verb can follow."""
        if not isinstance(who, n.Several):
            return self.ref(who)
        first, *rest = map(self.ref, who.refs)
        if any(words.startswith("each ") for words in (first, *rest)):
            return f"{first}, and {', and '.join(rest)},"
        return f"each of {self.ref(who)}"

    def much(self, amount: n.Amount, noun: str) -> str:
        """Such as "2 DMG", or "DMG equal to its ATK"."""
        words = self.amount(amount)
        return f"{words} {noun}" if " " not in words else f"{noun} equal to {words}"

    def duration(self, duration: n.Duration) -> str:
        if isinstance(duration, int):
            return f"for {counted(duration, 'turn')}"
        return "for the rest of the game" if duration is None else _UNTIL[duration]

    def trigger(self, trigger: n.Trigger) -> str:
        if trigger.event in ("turn start", "turn end"):
            return f"at the {trigger.event[5:]} of {_TURNS[trigger.whose]}"
        if trigger.event in ("combat start", "combat end"):
            return f"at the {trigger.event[7:]} of the combat phase of {_TURNS[trigger.whose]}"
        actor, patient = (
            party and self.any_of(party) for party in (trigger.actor, trigger.patient)
        )
        words = EVENTS[trigger.event]
        match trigger.actor:
            case n.Each(n.Kind((n.Among(mover), *there, n.InPlay()))) if trigger.event == "move":
                return f"when {self.ref(mover)} ends a move {self.being(tuple(there))}"
            case n.Each(n.Kind((n.Among(mover), *there, n.InPlay()))) if trigger.event == "depart":
                return f"when {self.ref(mover)} sets off on a move while {self.being(tuple(there))}"
        match trigger.patient:
            case n.Each(n.Kind((state, n.Among(n.This()), n.InPlay()))):
                return f"when this unit {words.undergoes} while {self.test(state)}"
        if actor and words.undergoes:
            event = f"{actor} {words.does} {patient or 'a unit'}"
        else:
            event = f"{actor} {words.does}" if actor else f"{patient} {words.undergoes}"
        event = event.replace("{about}", trigger.about)
        when = "the first time each turn that" if trigger.first_each_turn else "when"
        when = "the first time in the game that" if trigger.once else when
        limits = "".join(f" {each.words}" for each in trigger.limits if each.words)
        return f"{when} {event}{' in an attack' if trigger.by_attack else ''}{limits}"


def ability_words(program: n.Program, stats: StatNames = BUILT_IN_STATS) -> str:
    """A quoted ability, as one sentence with no full stop."""
    say = Wording(program, None, stats)
    when = f"{say.trigger(program.trigger)}, " if program.trigger else ""
    words = when + say.effects(program.effects)
    return words[0].upper() + words[1:]
