"""Further wordings of a bonus or penalty: "2 extra ATK", "can move 1 hex further"."""

from cards.language import nodes as n
from cards.language.draft_durations import FOR_GOOD
from cards.language.drafts import SUBJECT, Effects, Traits, While, marked, mention, opening
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import said_of
from cards.language.mechanics.stats import StatChange, StatSet, bonus, change, may_count_actions
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, CANT, MORE, phrase, same_as, table

Stats = tuple[str, ...]

table("SORT_OF_CHANGE", {"bonus|boost": 1, "penalty": -1})
table("TO_THE_ROLL", {"(to|on) [its|their|all [of] [its|their]] attack roll~ | to hit": ("atk",)})
_TO_STATS = "((to|on) [its|their] STATS | TO_THE_ROLL:stats)"


@phrase("CHANGE", f"(a|an) SIGN NUMBER (bonus|boost|penalty) {_TO_STATS}")
@phrase("CHANGE", f"(a|an) NUMBER [[-] point] SORT_OF_CHANGE:sign {_TO_STATS}")
@phrase("CHANGE", "SIGN NUMBER TO_THE_ROLL:stats", "CHANGEABLE:stats SIGN NUMBER")
def bonus_to(sign: int, number: int, stats: Stats, text: str) -> Traits | None:
    return None if _is_a_plus_penalty(text) else change(number, stats, sign)


def _is_a_plus_penalty(text: str) -> bool:
    return "penalty" in text.casefold() and "+" in text


@phrase("CHANGE", f"(NUMBER {MORE} | an {MORE} NUMBER) STATS")
@phrase("CHANGE", f"(an {MORE} point | NUMBER {MORE} point~) of STATS")
def so_much_more(stats: Stats, number: int = 1) -> Traits:
    return change(number, stats)


@phrase("CHANGE", "NUMBER (less|fewer) [point~ of] STATS")
def so_much_less(number: int, stats: Stats) -> Traits:
    return change(number, stats, -1)


@phrase("CHANGE", "(bonus|extra|additional) STATS EQUAL", "a bonus to [its] STATS EQUAL")
@phrase("CHANGE", "(a|an) CHANGEABLE:stats bonus EQUAL")
def bonus_equal_to(stats: Stats, equal: n.Amount) -> Traits:
    return change(equal, stats)


@phrase("BONUS", "both CHANGE:first and CHANGE:second")
@phrase("BONUS", "CHANGE:first (plus | as well as | along with) CHANGE:second")
def two_changes(first: Traits, second: Traits) -> Traits:
    return first + second


@phrase("CHANGE", "SIGN NUMBER attack dmg")
def attack_damage(sign: int, number: int) -> Traits:
    return change(number, ("dmg",), sign)


@phrase("PREDICATE", "temporarily (gain~|get~) BONUS:changes DURATION")
def for_a_time(changes: Traits, duration: n.Duration) -> Effects:
    return give(changes, SUBJECT, duration)


@phrase("PREDICATE", "(get~|receive~) PLAIN_BONUS:changes DURATION")
def gets_plainly(changes: tuple[StatChange, ...], duration: n.Duration) -> Effects | None:
    """ "Gets 2 Armor" adds to it, but "gets 2 Move" may be all that it gets."""
    return give(changes, SUBJECT, duration) if all(e.stat == "armor" for e in changes) else None


@phrase("BONUS", "CHANGES:changes (each|apiece)")
def apiece(changes: Traits) -> Traits:
    return changes


@phrase("BONUS", f"CHANGES:changes {AND} (ZERO|no) CHANGEABLE:stats")
def with_none(changes: Traits, stats: Stats, zero: int = 0) -> Traits:
    return (*changes, StatSet(stats[0], 0))


@phrase(
    "PREDICATE",
    "(gain~|get~|has|have|suffer~|take~|receive~) (a|an) CHANGES (bonus|boost|penalty) [DURATION]",
    "((is|are) (given|granted) | (gain~|get~) a temporary) (CHANGES|PLAIN_BONUS:changes) DURATION",
)
def bonus_in_words(changes: Traits, text: str, duration: n.Duration = None) -> Effects | None:
    return None if _is_a_plus_penalty(text) else give(changes, SUBJECT, duration)


@phrase("PREDICATE", "(take~ | (is|are) at | fight~ (at|with)) CHANGES [DURATION]")
def suffers(changes: tuple[StatChange, ...], duration: n.Duration = None) -> Effects | None:
    """ "Takes +1 DMG" is about the DMG dealt to it."""
    is_clear = all(each.stat != "dmg" for each in changes)
    return give(changes, SUBJECT, duration) if is_clear else None


@phrase("PREDICATE", "(gain~|get~|suffer~|take~) a permanent CHANGES [bonus|boost|penalty]")
def permanent(changes: Traits, text: str) -> Effects | None:
    if text.casefold().startswith("take"):
        return suffers(tuple(n.find(changes, StatChange)), FOR_GOOD)
    return give(changes, SUBJECT, FOR_GOOD)


@phrase("ORDER", "(give|grant) OBJECT:who PLAIN_BONUS:changes [DURATION]")
@phrase("STATEMENT", "this unit (gives|grants) GROUP:who PLAIN_BONUS:changes [DURATION]")
@phrase("ORDER", "(give|grant|add) PLAIN_BONUS:changes to OBJECT:who [DURATION]")
@phrase("ORDER", "((add|apply) CHANGES to | (put|place) CHANGES on) OBJECT:who [DURATION]")
@phrase("ORDER", "(inflict|impose) (CHANGES | a CHANGES penalty) on OBJECT:who DURATION")
@phrase("ORDER", "(bless|curse|afflict|empower|imbue) OBJECT:who with CHANGES DURATION")
def give_plainly(
    who: n.Ref, changes: tuple[StatChange, ...], text: str, duration: n.Duration = None
) -> Effects | None:
    """To give a unit 2 DMG may be to deal it."""
    is_unclear = may_count_actions(text) or any(each.stat == "dmg" for each in changes)
    return None if is_unclear else give(changes, who, duration)


@phrase("ORDER", f"(give|grant) WHO:first BONUS:one {AND} WHO:second BONUS:other [DURATION]")
def give_each_its_own(
    first: n.Ref, one: Traits, second: n.Ref, other: Traits, duration: n.Duration = None
) -> Effects:
    return give(one, first, duration) + give(other, second, duration)


@phrase("STATEMENT", "CHANGES_FIRST:traits [DURATION]")
def no_subject(traits: Traits, at: Span, duration: n.Duration = None) -> Effects | None:
    """A line that opens "+2 ATK against Horrors" is about its own unit."""
    return give(traits, mention(n.This(), opening(at)), duration) if at[0] == 0 else None


same_as("CHANGES_FIRST", "BONUS:it")


@phrase("STATEMENT", "CHANGES_FIRST:traits ON_GROUND:state")
def no_subject_there(traits: Traits, state: Tests, at: Span) -> Effects | None:
    is_plain = all(type(e) is StatChange and e == StatChange(e.stat, e.amount) for e in traits)
    gift = is_plain and not n.find(traits, n.Quantity) and no_subject(traits, at)
    return (While(n.Is(n.This(), state), gift, at),) if gift else None


@phrase("DEEDS", "(while | as long as) ELLIPSIS:condition , CHANGES")
def no_subject_while(condition: n.Condition, changes: Traits, at: Span) -> Effects | None:
    source = mention(n.This(), opening(at))
    return None if at[0] else said_of(source, (While(condition, give(changes), at),)).effects


@phrase("STATEMENT", "CHANGES (to|for) GROUP:who [DURATION]")
def no_verb(
    changes: tuple[StatChange, ...], who: n.Ref, text: str, duration: n.Duration = None
) -> Effects | None:
    """ "+1 DMG to Horrors" is a bonus against them, and "+1 ATK for each ally" is a count."""
    words = text.casefold()
    is_ours = any(each.side != "enemy" for each in n.find(who, n.Side))
    may_be_aimed = any(
        e.stat == "dmg" or (e.stat == "atk" and e.hint() == "helped" and not is_ours)
        for e in changes
    )
    is_unclear = may_be_aimed or " for e" in words
    is_placed = any(isinstance(each, n.Side | n.Place) for each in n.walk(who))
    return (
        give(changes, who, duration) if is_placed and not is_unclear and text[0] in "+-" else None
    )


@phrase("STATEMENT", "(gives|grants) (GROUP:who GAIN:traits | GAIN:traits to GROUP:who) [DURATION]")
def gives(who: n.Ref, traits: Traits, at: Span, duration: n.Duration = None) -> Effects | None:
    return give(traits, who, duration) if at[0] == 0 else None


@phrase("DEEDS", "FOR_EACH , WHO (gain~|get~|has|have) CHANGES [DURATION]")
def count_first(
    for_each: n.Amount,
    who: n.Ref,
    changes: tuple[StatChange, ...],
    duration: n.Duration = None,
) -> Effects | None:
    traits = bonus(changes, for_each)
    return give(traits, who, duration) if traits else None


@phrase("ORDER", "(strip|remove|subtract|take [away]) AMOUNT STATS from OBJECT:who [DURATION]")
def take_from(
    amount: n.Amount, stats: Stats, who: n.Ref, duration: n.Duration = None
) -> Effects | None:
    """To remove DMG from a unit is to heal it."""
    return None if "dmg" in stats else give(change(amount, stats, -1), who, duration)


@phrase(
    "PREDICATE", f"({CANT} | doesn't | does not | don't) benefit from [its|their] armor [DURATION]"
)
@phrase(
    "STATEMENT",
    "WHOSE:who armor (is (ignored|removed|negated) | has no effect | doesn't count) [DURATION]",
    "WHOSE:who armor (doesn't|does not) (apply|work) DURATION",
)
@phrase("ORDER", "(remove|strip|destroy) [all [of]] OWNER:who armor [DURATION]")
@phrase("ORDER", "negate OWNER:who armor [DURATION]")
@phrase("ORDER", "(remove|strip) all armor from OBJECT:who [DURATION]")
@phrase("ORDER", "strip OBJECT:who of [all] its armor [DURATION]")
def no_armor(who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((StatSet("armor", 0),), who, duration)


# Move and Reach, said in hexes.

_HEXES = "(hex|hexes)"
_A_TURN = "[(a|per|each|in a|in one|in a single) turn | at a time] [DURATION]"


@phrase(
    "PREDICATE",
    f"({CANT} move more | (can|may) move no more) than NUMBER {_HEXES} {_A_TURN}",
    f"((can|may) (only move | move only | move at most) | only moves) NUMBER {_HEXES} {_A_TURN}",
)
def moves_at_most(number: int, duration: n.Duration = None) -> Effects:
    return give((StatSet("move", number, "at most"),), SUBJECT, duration)


@phrase("FURTHER", f"NUMBER [more|extra|additional] {_HEXES} (further|farther)")
@phrase("FURTHER", f"(NUMBER {MORE} | an {MORE} [NUMBER]) {_HEXES}")
def further(number: int = 1) -> int:
    return number


@phrase("FURTHER", f"NUMBER ((less|fewer) {_HEXES} | {_HEXES} (less|fewer))")
def less_far(number: int) -> int:
    return -number


@phrase("PREDICATE", f"(can|may) move FURTHER {_A_TURN}")
@phrase("PREDICATE", "move~ FURTHER ((a|per|each) turn [DURATION] | DURATION)")
def moves_further(further: int, duration: n.Duration = None) -> Effects:
    return give(change(further, ("move",)), SUBJECT, duration)


@phrase("PREDICATE", f"(can|may) attack [from] NUMBER {_HEXES} (further|farther) [away] [DURATION]")
def reaches_further(number: int, duration: n.Duration = None) -> Effects:
    return give(change(number, ("reach",)), SUBJECT, duration)


_STARTS = "(start~|begin~) (its|their|a) move"


@phrase("PREDICATE", f"(gain~|get~|has|have) + NUMBER move (if|when) (it|they) {_STARTS} SITUATION")
def moves_from(number: int, situation: Tests, at: Span) -> Effects:
    """A unit's Move is read where it stands as it sets out."""
    return (While(n.Is(SUBJECT, situation), give(change(number, ("move",))), at),)


@phrase(
    "STATEMENT",
    f"MANY ((that|who) {_STARTS} | (starting|beginning) (their|a) move)"
    " SITUATION (gain|get|have) SIGN NUMBER move",
)
def those_moving_from(many: n.Kind, situation: Tests, sign: int, number: int, at: Span) -> Effects:
    there = mention(n.Each(n.Kind(many.tests + situation)), at)
    return give(change(number, ("move",), sign), marked(there, generic=True))
