"""Further ways to say how long: "for its next two turns", "This lasts until your next turn"."""

from cards.language import nodes as n
from cards.language.draft_durations import (
    DURING_NEXT_TURN,
    FOR_GOOD,
    SAME_DURATION,
    NextTurns,
    TurnsOr,
    YourNextTurns,
)
from cards.language.drafts import Amended, Effects
from cards.language.flaws import Flaw
from cards.language.mechanics.durations import lasting, lasts, turns
from cards.language.mechanics.granting import Give
from cards.language.mechanics.sequences import Clause, Together, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table

table(
    "DURATION",
    {
        "until [the start of] (the caster|this unit) 's next turn": "your next turn",
        "until the end of (the caster|this unit) 's next turn": "end of your next turn",
        "until your next turn (starts|begins)": "your next turn",
        "until (your next turn (ends|is over) | end of your next turn)": "end of your next turn",
        "until ((its|their) next turn ends | end of (its|their) next turn)": "end of its next turn",
        "until [the start of] (its|their) [controller 's] next turn": "its next turn",
        "for the [remainder of (the|this) | current] turn": "end of turn",
        "[for] this turn only | [but] (only|just) (for | until [the] end of) [this|the] turn": (
            "end of turn"
        ),
        "for (a|one) (single|whole) turn": 1,
        "(on|for|during) the following turn": DURING_NEXT_TURN,
        "until (your|the) opponent 's [next] turn (ends|is over)"
        " | through [the end of] (your|the) opponent 's [next] turn": "your next turn",
        "[for] as long as it (doesn't|does not) move": "it moves",
        "[for] (this turn | the rest of this turn) and [all of] your next [turn]": (
            "end of your next turn"
        ),
        "until it [next] hits [with an attack]": "its next hit",
        "for the (duration|rest) of (the|this) (match|fight) |"
        " for the duration of the game": FOR_GOOD,
        "for the duration | during (those turns | this time) | for this time"
        " | (while|[for] as long as) (this [effect|spell|bonus] | the (effect|bonus)) lasts": (
            SAME_DURATION
        ),
        "from now on | until it (dies|leaves play) | indefinitely | forever": FOR_GOOD,
    },
)
phrase(
    "DURATION",
    "(for a duration of | lasting [for] | for the following) NUMBER turn~",
    "for NUMBER (of your turns | turn~ only | (full|whole) turns)",
    "([but] only for | for (only|just)) NUMBER turn~",
    "< NUMBER turn~ >",
)(turns)


@phrase("DURATION", "(for|on|during) [each of] (its|their|your) next NUMBER turns")
def own_next_turns(number: int, text: str) -> NextTurns | None:
    sort = YourNextTurns if "your" in text.casefold() else NextTurns
    return sort(number) if number else None


table(
    "SOONER",
    {
        "it (takes [any] dmg | (is|'s) (damaged | dealt dmg))": "it takes damage",
        "it [next] moves": "it moves",
        "it [next] attacks": "its next attack",
        "it [next] hits [with an attack]": "its next hit",
        "(this unit|the caster) (dies | leaves play)": "source gone",
    },
)
table(
    "DEED_OF_ITS",
    {
        "it ([next] (is|'s|gets) | is next | has been) hit [by an attack]": "it is hit",
        "an attack [next] hits it": "it is hit",
        "it ([next] (is|'s) | is next) attacked": "next attack on it",
        "it [next] (attacks or moves | moves or attacks)": "it attacks or moves",
        "it [next] (attacks or casts [a spell] | casts a spell or attacks)": "it attacks or casts",
        "the next time it moves | it moves again": "it moves",
        "the next time it attacks | it (attacks again | makes an attack)": "its next attack",
        "the next time it (takes dmg | is (damaged | dealt dmg))": "it takes damage",
        "the next time it is hit": "it is hit",
        "it (lands a hit | lands an attack)": "its next hit",
        "it [next] casts a spell": "its next spell",
        "it (leaves | moves (out of|from)) its [current] hex": "it moves",
    },
)
same_as("SOONER", "DEED_OF_ITS:it")
same_as("DURATION", "until DEED_OF_ITS:it")
_FIRST = "[, whichever (comes|is|happens) (first|sooner)]"


@phrase(
    "DURATION",
    f"for [up to] NUMBER turn~ [,] or until SOONER {_FIRST}",
    f"until SOONER [,] or (NUMBER turns (pass | have passed) | for NUMBER turn~) {_FIRST}",
    "for NUMBER turn~ . (this [effect] | the effect) ends (early if | if | as soon as) SOONER",
)
def turns_or_sooner(number: int, sooner: n.Until) -> TurnsOr | None:
    return TurnsOr(number, sooner) if number else None


@phrase("DEEDS", "CLAUSES:clause , [all] DURATION")
def after_a_comma(clause: Clause, duration: n.Duration, at: Span) -> Effects | None:
    last = clause.effects[-1]
    parts = last.effects if isinstance(last, Together) else (last,)
    is_open = all(isinstance(each, n.WithDuration) and each.duration is None for each in parts)
    return lasting(duration, clause.effects, at) if is_open and len(clause.effects) == 1 else None


@phrase("CLAUSES", "CLAUSE:first , during which [time] CLAUSE:second")
def during_which(first: Clause, second: Clause, at: Span) -> Clause | None:
    match first.effects:
        case (Give(duration=int(count)),) if type(count) is int:
            return Clause(together(first.effects + lasting(count, second.effects, at)))
    return None


_THIS = "(this [effect|spell|bonus|change] | the (effect|bonus|penalty|change))"


@phrase("SENTENCE", f"[{_THIS}] lasts DURATION", "duration : NUMBER:duration turn~")
@phrase("SENTENCE", f"{_THIS} ENDLESS:duration")
def lasts_until(duration: n.Duration, at: Span) -> Effects | None:
    if duration == 0 or isinstance(duration, Flaw):
        return None
    if type(duration) is int:
        return lasts(duration, at)
    return (Amended("lasts", 0, at, until=duration),)


table("ENDLESS", {"is permanent | (doesn't|does not|never) (end~|wear~ off|expire~)": FOR_GOOD})


@phrase("SENTENCE", f"{_THIS} (wears off|ends|expires|fades) (after|in) NUMBER turn~")
def wears_off(number: int, at: Span) -> Effects:
    return lasts(number, at)
