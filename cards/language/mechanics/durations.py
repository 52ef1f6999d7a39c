"""How long: "for 3 turns", "until end of turn"."""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.draft_durations import (
    DURING_NEXT_TURN,
    DURING_THEIR_NEXT_TURN,
    DURING_YOUR_NEXT_TURN,
    FOR_GOOD,
    SAME_DURATION,
    THAT_ATTACK,
)
from cards.language.drafts import Amended, Cued, Effects, While, generic_kind
from cards.language.flaws import Flaw, ambiguity
from cards.language.listings import ability, add_examples, spell
from cards.language.mechanics.granting import Give
from cards.language.mechanics.sequences import Clause, Together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import GRAMMAR, phrase, table


@phrase("PREDICATES", "permanently PREDICATE:effects")
@phrase("STATEMENT", "permanently ORDER:effects")
def permanently(effects: Effects) -> Effects | None:
    give = effects[0]
    if len(effects) == 1 and isinstance(give, Give) and give.duration is None:
        return (replace(give, duration=FOR_GOOD),)
    return None


table(
    "DURATION",
    {
        "until [the] end of [the|this|the current|that] turn": "end of turn",
        "[for] (this|that) turn | for the rest of (the|this) turn": "end of turn",
        "(until|before) [the start of] your next turn": "your next turn",
        "(until|through|before) the end of your next turn"
        " | through your next turn": "end of your next turn",
        "until the end of (your|the) opponent 's [next] turn": "your next turn",
        "until (it|that unit|that enemy) [next]"
        " (takes dmg | (is|'s) [next] (damaged|dealt dmg))": "it takes damage",
        "until the end of (its|their) [(controller|owner) 's] next turn": "end of its next turn",
        "[on|during|for] (its|their) [controller 's] next turn | next turn": DURING_NEXT_TURN,
        "(on|during|for) your next turn": DURING_YOUR_NEXT_TURN,
        "(on|during|for) (your|the) opponent 's next turn": DURING_THEIR_NEXT_TURN,
        "until (the|this) turn (ends|is over)": "end of turn",
        "until then | in the meantime": SAME_DURATION,
        "until it [next] moves": "it moves",
        "until it [next] attacks | until after its next attack": "its next attack",
        "(for|on|against|during) (that|this|the) attack [roll]": THAT_ATTACK,
        "for the (rest|remainder) of the (game|battle)"
        " | permanently | for good | until the end of the game": FOR_GOOD,
        "until this unit (detaches | (is|becomes) (detached|dislodged))": "detached",
        "until this unit is no longer attached": "detached",
        "until (this unit|the caster) (dies | leaves play | is (killed|destroyed))": "source gone",
        "for the same (duration | [amount of] time | number of turns)": SAME_DURATION,
        "for (as long | those turns | that (time|long|duration)) | during that time": SAME_DURATION,
        "for (a|one full) turn": 1,
    },
)


@phrase("DURATION", "for [the next] NUMBER turn~", "(in|during|within|over) the next NUMBER turns")
def turns(number: int, at: Span) -> int | Flaw:
    return number or _no_turns(at)


def _no_turns(at: Span) -> Flaw:
    message = "An effect that lasts 0 turns does nothing. The turn of casting counts as 1."
    return Flaw("error", "zero-turns", message, at, "for 1 turn")


@phrase(
    "SENTENCE",
    "([this [effect|spell|bonus] | the (effect|bonus|penalty)] lasts"
    " | (both|(these|both) effects) last"
    " | (it|this unit) (stays|remains) attached) [for] NUMBER turn~",
)
def lasts(number: int, at: Span) -> Effects:
    return (Amended("lasts", number, at) if number else _no_turns(at),)


@phrase("SENTENCE", "CLAUSES:clause WHERE_X , DURATION")
def duration_after_x(clause: Clause, where_x: Effects, duration: n.Duration, at: Span) -> Effects:
    return lasting(duration, clause.effects, at) + where_x


@phrase("DEEDS", "DURATION , DEEDS", "DEEDS_OF_TWO:deeds , both DURATION")
def lasting(duration: n.Duration, deeds: Effects, at: Span) -> Effects:
    return tuple(_lasting(duration, effect, at) for effect in deeds)


@phrase("DEEDS", "FRONTED:duration DEEDS")
def lasting_without_comma(duration: n.Duration, deeds: Effects, at: Span) -> Effects:
    return lasting(duration, deeds, at)


@phrase("FRONTED", "DURATION")
def fronted(duration: n.Duration, text: str) -> n.Duration:
    return (
        duration if text.casefold().startswith(("for ", "until ", "this ", "during th")) else None
    )


def _lasting(duration: n.Duration, effect: n.Effect, at: Span) -> n.Effect:
    match effect:
        case Give(who) if _is_a_zone(who):
            return ambiguity(_NOW_OR_LATER, at)
        case n.WithDuration() | Cued() if effect.duration is None:
            return n.changed(effect, duration=duration)
        case Together() | While():
            return replace(effect, effects=lasting(duration, effect.effects, at))
    return ambiguity("This duration can't apply to all that follows it.", at)


def _is_a_zone(who: n.Ref) -> bool:
    tests = (generic_kind(who) or n.Kind()).tests
    return any(isinstance(test, n.Near | n.OnTerrain) for test in tests)


_NOW_OR_LATER = (
    "It isn't clear whether this is for the units there now, or any that come. "
    "For those there now, write “each”."
)


@phrase("DEEDS_OF_TWO", "CLAUSES:clause")
def two_changes(clause: Clause) -> Effects | None:
    return clause.effects if isinstance(clause.effects[0], Together) else None


GRAMMAR.needed_words["DEEDS_OF_TWO"] = frozenset({"both"})


add_examples(
    400,
    "How long",
    spell("2 Uses -Stone Coat; Range 2: For 2 turns, target ally has +2 Armor."),
    ability("2 Uses -Warning; Instant; Range 3: Target ally gets +2 DEF until end of turn."),
    ability("-Brace: This unit gets +1 Armor until your next turn."),
    spell("2 Uses -Daze; Range 2: Target enemy can't move on its next turn."),
    spell("1 Use -Oath; Range 2: Target ally gets +1 Armor until this unit leaves play."),
    spell("2 Uses -Lull; Range 2: Target enemy can't move until it takes DMG."),
    ability("-Whet; Range 1: Target ally's next attack deals +2 DMG."),
    note="Turns are counted at the end of each of your turns, the turn of casting included. "
    "With no duration, an effect lasts the game.",
)
