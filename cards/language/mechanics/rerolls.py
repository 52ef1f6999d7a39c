"""Rolling an attack again: "may reroll missed attacks", "must reroll and keep the lower"."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Cue, Effects, Mention, marked, mention
from cards.language.listings import ability, add_examples, add_search_word
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes

Keep = Literal["new", "higher", "lower"]
Times = Literal["always", "once", "each turn", "once a turn", "first each turn", "its first"]


@dataclass(frozen=True, slots=True)
class Reroll(n.Trait):
    """Its attacks, or those `against` it, are rolled again if the roll is of the sort `when`."""

    when: Literal["any", "miss", "hit"] = "any"
    times: Times = "always"
    """once: using it ends it. each turn: once a turn for each unit that has it. once a turn: once
    among all of them. first each turn: so, and turning it down uses it up too.
    its first: the same, for each unit that has it."""
    decides: Literal["its player", "you", "nobody"] = "its player"
    keep: Keep = "new"
    against: bool = False
    at_most: int | None = None
    """Only a roll of this or less."""

    def wears_out(self) -> bool:
        return self.times == "once"

    def search_words(self) -> tuple[str, ...]:
        return ("reroll",)

    def in_words(self) -> str:
        result = {"any": "", "miss": "missed ", "hit": "successful "}[self.when]
        rolls = f"{result}attacks against it" if self.against else f"its {result}attacks"
        rolls += "" if self.at_most is None else f" that roll {self.at_most} or less"
        how = {"its player": "if its player wishes", "you": "if you wish", "nobody": ""}
        keep = "" if self.keep == "new" else f"keeping the {self.keep} roll"
        notes = ", ".join(filter(None, (how[self.decides], _TIMES[self.times], keep)))
        return f"has {rolls} rerolled" + (f" ({notes})" if notes else "")


_TIMES = {
    "always": "",
    "once": "once only",
    "each turn": "once a turn",
    "once a turn": "once a turn in all",
    "its first": "only its first of each turn",
    "first each turn": "only the first of each turn",
}


@describes(Reroll)
def _reroll_words(trait: Reroll, say: Wording) -> str:
    return trait.in_words()


add_search_word(250, "reroll", "has an attack rolled again")

_REROLL = "(reroll~ | re - roll~)"
_ROLL, _ROLLS = "(attack [roll|die|dice])", "(attacks | attack (rolls|dice))"
_A_TURN = "(each|per|a|every) turn"
_SECOND = "(new|second) [roll|result|one]"
table("SORT_OF_ROLL", {"missed|failed": "miss", "successful": "hit"})
table("THAT_ROLL", {"that (miss|misses|missed)": "miss", "that hit~": "hit"})
table("HIT_IT", {"hit": "hit"})
table("THAT_ROLL", {"if it misses": "miss", "if it hits": "hit"})
table("WHICH_ROLL", {"higher|better|highest|best": "higher", "lower|worse|lowest|worst": "lower"})
table(
    "KEEPING", {f"([,] and (must keep|keep~|take~|use~)|, (keeping|taking)) the {_SECOND}": "new"}
)
table("SENTENCE", {f"the {_SECOND} stands | [you must] (keep|use|take) the {_SECOND}": ()})


@phrase(
    "KEEPING",
    "([,] and (keep~|take~|use~|pick~) | [,] (keeping|taking|using)) the WHICH_ROLL:keep "
    "[result|roll|one]",
)
def keeping(keep: Keep) -> Keep:
    return keep


@phrase(
    "ROLLS",
    f"[all [of]] [its|their] [SORT_OF_ROLL:when] {_ROLLS} [THAT_ROLL:when]",
    f"(any|each|every) [SORT_OF_ROLL:when] {_ROLL} [(it makes)] [THAT_ROLL:when]",
)
def rolls(when: Literal["any", "miss", "hit"] = "any") -> Reroll:
    return Reroll(when)


table("ROLLS", {"[its|their] misses": Reroll("miss"), "(a|one) miss": Reroll("miss", "once")})
table("ROLLS", {"[all [of]] (its|their) hits": Reroll("hit")})


@phrase(
    "ROLLS",
    f"(a|an|one|its|their|its next) [SORT_OF_ROLL:when] {_ROLL} [THAT_ROLL:when]",
    f"one of (its|their) [SORT_OF_ROLL:when] {_ROLLS}",
)
def one_roll(when: Literal["any", "miss", "hit"] = "any") -> Reroll:
    return Reroll(when, "once")


@phrase("ROLLS", f"[its|their|any] ({_ROLLS}|{_ROLL}) of NUMBER [or (less|lower)]")
def low_rolls(number: int, text: str) -> Reroll | None:
    return Reroll(at_most=number) if number == 1 or " or " in text else None


table("LOW_FACES", {"1 (or|and) 2": 2, "1 , 2 [,] (or|and) 3": 3})
same_as("LOW_FACES", "1 (-|to) NUMBER:it")


@phrase("ROLLS", f"[its|their|any] ({_ROLLS}|{_ROLL}) of LOW_FACES:most")
def lowest_rolls(most: int) -> Reroll:
    return Reroll(at_most=most)


@phrase("REROLLING", f"(its|their) first [SORT_OF_ROLL:when] {_ROLL} {_A_TURN}")
def first_roll(when: Literal["any", "miss", "hit"] = "any") -> Reroll:
    return Reroll(when, "its first")


table("ROLLS", {"[its|their|any] 1s [on attack rolls|when attacking]": Reroll(at_most=1)})


@phrase("REROLLING", "ROLLS:trait [once] [ONCE_A_TURN:limited] [KEEPING:keep]")
def rerolling(trait: Reroll, text: str, limited: bool = False, keep: Keep = "new") -> Reroll | None:
    if limited and (trait.times == "once" or "once" in text.casefold()):
        return replace(trait, times="each turn", keep=keep)
    return replace(trait, keep=keep)


table("ONCE_A_TURN", {_A_TURN: True})
table("MAY_OR_MUST", {"may|can": "its player", "must|has to|have to": "nobody"})


def _given(trait: Reroll, who: n.Ref, duration: n.Duration, text: str) -> Effects | None:
    """ "Its next attack" names one attack, whether or not that one is rerolled."""
    words = text.casefold().split()
    if trait.times == "once" and ("next", "attack") in pairwise(words):
        return None if duration else give((trait,), who, "its next attack")
    return give((trait,), who, duration)


@phrase(
    "PREDICATE",
    f"MAY_OR_MUST:decides {_REROLL} REROLLING:trait [DURATION]",
    "(rerolls | re - rolls) REROLLING:trait [DURATION]",
)
@phrase("ORDER", f"(force WHO to|make WHO) {_REROLL} REROLLING:trait [DURATION]")
def rerolls(
    trait: Reroll,
    text: str,
    decides: Literal["its player", "nobody"] = "nobody",
    who: n.Ref = SUBJECT,
    duration: n.Duration = None,
) -> Effects | None:
    return _given(replace(trait, decides=decides), who, duration, text)


@phrase(
    "PREDICATE",
    "roll~ (twice | two dice) (when attacking | when (it attacks|they attack) | to hit"
    " | (for|on) ROLLS:trait) KEEPING:keep [DURATION]",
    "roll~ ROLLS:trait twice KEEPING:keep [DURATION]",
)
def rolls_twice(
    keep: Keep, text: str, trait: Reroll | None = None, duration: n.Duration = None
) -> Effects | None:
    return rerolls(replace(trait or Reroll(), keep=keep), text, duration=duration)


@phrase(
    "BODY",
    f"[you may] {_REROLL} WHOSE:who [next] [SORT_OF_ROLL:when] ({_ROLL}|SEVERAL_ROLLS:times) "
    "[KEEPING:keep] [DURATION]",
    f"[you may] {_REROLL} (a|an|[any] one|the) [SORT_OF_ROLL:when] {_ROLL} (made by|of) ROLLER:who "
    "[KEEPING:keep] [DURATION]",
    f"[you may] {_REROLL} one of WHOSE:who [SORT_OF_ROLL:when] {_ROLLS} [KEEPING:keep] [DURATION]",
)
def you_reroll(
    who: n.Ref,
    text: str,
    when: Literal["any", "miss", "hit"] = "any",
    times: Times = "once",
    keep: Keep = "new",
    duration: n.Duration = None,
) -> Effects | None:
    """ "Reroll target ally's attack" is played before the roll is seen, so it too is an offer."""
    return _given(Reroll(when, times, "you", keep), who, duration, text)


@phrase("ROLLER", "A_UNIT:kind")
def any_roller(kind: n.Kind, at: Span) -> n.Ref:
    return marked(mention(n.Each(kind), at), generic=True)


@phrase(
    "DEEDS",
    "(when attacking , WHO | (when|whenever) WHO attacks , [it]) roll~ (twice|two dice) "
    "KEEPING:keep",
)
def attacks_with_two_rolls(who: n.Ref, keep: Keep) -> Effects:
    return give((Reroll(decides="nobody", keep=keep),), who)


same_as("ROLLER", "WHO:it")
table("SEVERAL_ROLLS", {_ROLLS: "always"})


@phrase("BODY", f"once {_A_TURN} [,] BODY")
def once_a_turn(body: Effects) -> Effects | None:
    found = n.find(body, Reroll)
    if len(body) != 1 or len(found) != 1 or found[0].times not in ("once", "always"):
        return None
    limited = replace(found[0], times="once a turn")
    return n.rewrite(body, lambda node: limited if isinstance(node, Reroll) else None)


_THAT = "[it | (the|that|its) (attack [roll]|roll|die|dice)] [once]"
_ROLLER = "(the attacker|the attacking (unit|enemy)|it|that (unit|enemy|ally)|this unit)"
_THEY_ROLL = (
    f"(make your opponent | force your opponent to) (roll {_THAT} again | {_REROLL} {_THAT})"
)
table(
    "REROLL_THAT",
    {
        f"you may [have {_ROLLER} | force {_ROLLER} to | make {_ROLLER}] {_REROLL} {_THAT}": "you",
        f"{_ROLLER} may {_REROLL} {_THAT}": "its player",
        f"[{_ROLLER} [must]] {_REROLL} {_THAT} | roll again": "nobody",
        f"you (may|can) roll {_THAT} again | you may {_THEY_ROLL}": "you",
        f"{_THEY_ROLL} | (roll (it|that attack) | {_ROLLER} [must] roll~ {_THAT}) again": "nobody",
    },
)
_SETS_OFF: dict[str, Literal["any", "miss", "hit"]] = {
    "attack": "any",
    "miss": "miss",
    "hit": "hit",
}


@phrase("DEEDS", "CUE , REROLL_THAT:decides [KEEPING:keep]")
def when_rolled(
    cue: Cue, decides: Literal["its player", "you", "nobody"], text: str, keep: Keep = "new"
) -> Effects | None:
    """The reroll has to come before the hit or the miss counts, so it is no trigger."""
    trigger = cue.trigger
    parties = [each for each in (trigger.actor, trigger.patient) if each]
    if trigger.event not in _SETS_OFF or cue.condition or cue.others:
        return None
    if len(parties) == 2 and _is_any_enemy(parties[0]):
        parties = parties[1:]
    against = parties == [trigger.patient]
    if len(parties) != 1 or (against and decides == "its player"):
        return None
    times: Times = "once" if cue.once else "always"
    if trigger.first_each_turn:
        times = "once a turn" if text.casefold().startswith("once") else "first each turn"
    trait = Reroll(_SETS_OFF[trigger.event], times, decides, keep, against)
    return give((trait,), marked(parties[0], part=None))


def _is_any_enemy(party: n.Ref) -> bool:
    return isinstance(party, Mention) and party.ref == n.Each(n.Kind((n.Side("enemy"),)))


@phrase(
    "STATEMENT",
    f"[SORT_OF_ROLL:when] {_ROLLS} (against|on) WHO must be (rerolled | re - rolled) [DURATION]",
    f"{_ROLLS} that HIT_IT:when WHO must be (rerolled | re - rolled) [DURATION]",
    f"enemies must {_REROLL} [SORT_OF_ROLL:when] {_ROLLS} against WHO [DURATION]",
    f"enemies (attacking | that attack) WHO must {_REROLL} [their] [SORT_OF_ROLL:when] {_ROLLS}",
)
def rolled_against(
    who: n.Ref, when: Literal["any", "miss", "hit"] = "any", duration: n.Duration = None
) -> Effects:
    return give((Reroll(when, decides="nobody", against=True),), who, duration)


@phrase(
    "STATEMENT",
    f"{_ROLLS} (against|on) WHO are rolled twice KEEPING:keep [DURATION]",
    "(enemies|units) (attacking | that attack) WHO [must] roll (twice | two dice) KEEPING:keep"
    " [DURATION]",
)
def rolled_twice_against(who: n.Ref, keep: Keep, duration: n.Duration = None) -> Effects:
    return give((Reroll(decides="nobody", keep=keep, against=True),), who, duration)


add_examples(
    1610,
    "Extra attacks, moves and rerolls",
    ability("-Keen Eye: This unit may reroll missed attacks."),
    ability(
        "1 Use -Lucky Charm: When this unit is hit, you may force the attacker to reroll.",
        note="The use is spent only if you take the reroll.",
    ),
    ability(
        "2 Uses -Jinx; Instant; Range 3: Target enemy must reroll its attack and keep the lower "
        "result.",
        note="Play it before the attack step.",
    ),
)
