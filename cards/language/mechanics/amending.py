"""Words that change the DMG before them: "deal 4 instead", "Horrors take 1 more".

A NEW_SIZE is the change alone, such as "double" or "1 more". It serves for Life too.
"""

import re
from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import Amended, Effects, FollowUp, Pick
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.choices import May
from cards.language.mechanics.conditions import if_last
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import CANT, MORE, phrase, same_as


@phrase("ON_TOP", "+ AMOUNT")
@phrase("MORE_OR_LESS", f"AMOUNT {MORE} | an {MORE} AMOUNT | another AMOUNT | + AMOUNT")
def more(amount: n.Amount, at: Span) -> Amended:
    return Amended("by", amount, at)


@phrase("MORE_OR_LESS", f"an {MORE} point [of]")
def one_more(at: Span) -> Amended:
    return more(1, at)


@phrase("MORE_OR_LESS", "NUMBER (less|fewer) | - NUMBER")
def less(number: int, at: Span) -> Amended:
    return Amended("by", -number, at)


@phrase("NEW_SIZE", "TIMES [as much | that [much] | the]")
def multiple(times: int, at: Span) -> Amended:
    return Amended("times", times, at)


@phrase("NEW_SIZE", "only AMOUNT")
@phrase("PLAIN_SIZE", "AMOUNT")
def exactly(amount: n.Amount, at: Span) -> Amended:
    return Amended("to", amount, at)


@phrase("HALF_SIZE", "[only] half [as much | that [much]] [dmg|life] ROUNDING")
def half(rounding: str, at: Span) -> Amended:
    return Amended("half up" if rounding == "up" else "half down", 0, at)


same_as("NEW_SIZE", "MORE_OR_LESS:it")
same_as("NEW_DMG", "(NEW_SIZE:it [dmg] | HALF_SIZE:it) [instead]", "PLAIN_SIZE:it [dmg] instead")

_DEAL = "(deal [it] | do | hit it for | (it | this | the spell) (deals|does))"
_TAKES = "(takes|suffers|is dealt)"
_THE_DMG = "(the|that|this) dmg"
_FROM_THIS = "[from (this [spell|ability] | it)]"


def _of_dmg(change: Amended, at: Span, **fields: object) -> Effects:
    return (n.changed(change, at=at, of="Damage", **fields),)


@phrase(
    "AMENDMENT",
    f"{_DEAL} NEW_DMG:change | WHO {_TAKES} NEW_DMG:change",
    f"{_DEAL} NEW_SIZE:change [dmg] to WHO [instead]",
    f"instead [,] {_DEAL} PLAIN_SIZE:change [dmg] | WHO instead takes PLAIN_SIZE:change",
    f"({_THE_DMG} (is|becomes|(goes up|rises|is increased) to) | increase {_THE_DMG} to)"
    " PLAIN_SIZE:change [instead]",
    "MORE_OR_LESS:change dmg",
)
def other_dmg(change: Amended, at: Span, who: n.Ref | None = None) -> Effects:
    return _of_dmg(change, at, who=who)


@phrase("AMENDMENT", "(this unit|the caster) deals NEW_DMG:change")
def caster_deals(change: Amended, at: Span, text: str) -> Effects | None:
    """With "DMG" and no "instead", it may be a bonus that lasts."""
    is_bonus = text.casefold().endswith(("dmg", "damage"))
    return None if is_bonus else _of_dmg(change, at)


@phrase(
    "AMENDMENT",
    f"increase {_THE_DMG} by AMOUNT | {_THE_DMG} (is increased|goes up|increases) by AMOUNT",
    f"add AMOUNT (dmg | to {_THE_DMG})",
)
def more_dmg(amount: n.Amount, at: Span) -> Effects:
    return _of_dmg(more(amount, at), at)


@phrase("AMENDMENT", f"reduce {_THE_DMG} by NUMBER | {_THE_DMG} is reduced by NUMBER")
def less_dmg(number: int, at: Span) -> Effects:
    return more_dmg(-number, at)


@phrase("AMENDMENT", f"double {_THE_DMG} | {_THE_DMG} (is doubled|doubles)")
def double_dmg(at: Span) -> Effects:
    return _of_dmg(multiple(2, at), at)


@phrase("AMENDMENT", "double (it|that|this|the amount) | (this|that|the amount) is doubled")
def double_it(at: Span) -> Effects:
    return (multiple(2, at),)


@phrase("AMENDMENT", "(deal | (it|this) deals) NUMBER [dmg]", "restore NUMBER [life]")
def raised_to(number: int, at: Span, text: str) -> Effects:
    """With no unit named and no "instead", only a larger amount is sure to replace the first."""
    sort = "Regain" if text.casefold().startswith("restore") else "Damage"
    return (Amended("up to", number, at, of=sort),)


@phrase("BARE_AMOUNT", "NUMBER:amount")
@phrase("ONLY_SO_MUCH", "only AMOUNT [dmg|life]")
@phrase("OTHER_AMOUNT", "AMOUNT [instead]")
@phrase("AMENDMENT", "(make (it|that) | increase (this|that|it) to) NUMBER:amount [instead]")
def other_number(amount: n.Amount, at: Span) -> Effects:
    return (exactly(amount, at),)


@phrase("PLAIN_SIZE", "NUMBER (FOR_EACH | in all)")
def counted_or_not(number: int, at: Span, for_each: n.Amount | None = None) -> Amended:
    """After "1 DMG for each ally", these say whether the new amount is counted too."""
    return exactly(number if for_each is None else scaled(for_each, number), at)


same_as("BONUS", "CHANGES:it in all")


@phrase("OTHER_AMOUNT", "NUMBER (FOR_EACH | in all) [instead]")
def other_count(number: int, at: Span, for_each: n.Amount | None = None) -> Effects:
    return (counted_or_not(number, at, for_each),)


@phrase("OTHER_AMOUNT", "(PLAIN_SIZE:change | NEW_SIZE:change) dmg [instead]")
@phrase("MORE_AMOUNT", "MORE_OR_LESS:change dmg")
def other_dmg_alone(change: Amended, at: Span, text: str) -> Effects | None:
    return _of_dmg(change, at) if text[0].isalnum() else None


@phrase("OTHER_AMOUNT", "(NEW_SIZE:change | HALF_SIZE:change) [instead]")
@phrase("MORE_AMOUNT", "MORE_OR_LESS:change")
def other_size_alone(change: Amended, text: str) -> Effects | None:
    """ "Or +2" is another bonus to a stat."""
    return (change,) if text[0].isalnum() else None


@phrase("DEEDS", "CLAUSE , MORE_OR_LESS:change [dmg|life] if CONDITION")
@phrase("DEEDS", "CLAUSE < ON_TOP:change (dmg|life) if CONDITION >")
def and_more_if(
    clause: Clause, change: Amended, condition: n.Condition, at: Span
) -> Effects | None:
    if not hasattr(clause.effects[-1], "amount"):
        return None
    return (*together(clause.effects), FollowUp("instead", (change,), at, condition))


@phrase("SENTENCE", f"({_DEAL} | it takes) MORE_OR_LESS:change [dmg] FOR_EACH")
@phrase("SENTENCE", f"(increase {_THE_DMG} by | add) PLAIN_SIZE:change [dmg] FOR_EACH")
@phrase(
    "SENTENCE", f"({_THE_DMG}|this) (is increased|goes up|increases) by PLAIN_SIZE:change FOR_EACH"
)
@phrase("SENTENCE", "ON_TOP:change dmg FOR_EACH")
def more_for_each(change: Amended, for_each: n.Amount, at: Span) -> Effects | None:
    if not (at[0] and isinstance(change.amount, int)):
        return None
    return more_dmg(scaled(for_each, change.amount), at)


@phrase(
    "DEEDS",
    "CLAUSE if CONDITION [,] (otherwise OTHER_AMOUNT:effects | (and|or) OTHER_AMOUNT:effects"
    " (otherwise | if not | if it (isn't | is not | 's not)))",
)
def or_otherwise(
    clause: Clause, condition: n.Condition, effects: Effects, at: Span
) -> Effects | None:
    asked = if_last(clause, condition, at, "")
    return asked and (*asked, FollowUp("otherwise", effects, at))


@phrase("SENTENCE", "AMENDMENT:effects if CONDITION [,] and MORE_AMOUNT:more if CONDITION:second")
def twice_amended(
    effects: Effects, condition: n.Condition, more: Effects, second: n.Condition, at: Span
) -> Effects:
    return FollowUp("instead", effects, at, condition), FollowUp("instead", more, at, second)


# A change for only some of the units.

# After a comma alone, "1 DMG to Elves" is more DMG.
_ONE_MORE_BLOW = re.compile(r", (?!or )\w+ (\w+ )*?to [^,(]*$", re.IGNORECASE)

same_as("SOME_VICTIMS", "VICTIMS:it", "(a|an) ONE:it")


@phrase(
    "SENTENCE",
    f"(VICTIMS:many (take|suffer|are dealt) | (a|an) ONE:many {_TAKES})"
    f" NEW_DMG:change {_FROM_THIS}",
    f"[{_DEAL}|deals] NEW_SIZE:change [dmg] (to|against|vs [.]) VICTIMS:many [instead]",
    f"{_DEAL} PLAIN_SIZE:change [dmg] (to|against) VICTIMS:many instead",
    f"against SOME_VICTIMS:many [,] {_DEAL} (NEW_DMG:change | PLAIN_SIZE:change [dmg])",
)
def for_some(many: n.Kind, change: Amended, at: Span) -> Effects:
    return _of_dmg(change, at, only=many.tests)


@phrase("SENTENCE", f"{_THE_DMG} is doubled (against|for) SOME_VICTIMS:many")
def doubled_for_some(many: n.Kind, at: Span) -> Effects:
    return for_some(many, multiple(2, at), at)


@phrase(
    "SENTENCE",
    "VICTIMS:many take no dmg from (this [spell|ability] | it)",
    "VICTIMS:many (are (unaffected|unharmed|spared|immune) | (are not|aren't) (affected|harmed))"
    " [(by|to) (this [spell|ability] | it)]",
    f"this [spell|ability] ((doesn't|does not|{CANT}) (affect|hurt|harm|work on)"
    " | has no effect on) VICTIMS:many",
)
def none_for_some(many: n.Kind, at: Span) -> Effects:
    return (Amended("spares", 0, at, only=many.tests),)


@phrase(
    "FOR_SOME",
    "(NEW_SIZE:change | PLAIN_SIZE:change) [dmg|life] (against|vs [.]|for|to) SOME_VICTIMS:many"
    " [instead]",
)
def size_for_some(change: Amended, many: n.Kind, text: str = "") -> Amended | None:
    """ "Or 4 to an adjacent enemy" would be a choice, so "to" needs a faction, type or role."""
    is_sort = all(isinstance(test, n.Tribe | n.Role) for test in many.tests)
    return replace(change, only=many.tests) if is_sort or " to " not in text else None


@phrase("FOR_SOME", "doubled (against|vs [.]|for) SOME_VICTIMS:many")
def doubled_against(many: n.Kind, at: Span) -> Amended | None:
    return size_for_some(multiple(2, at), many)


@phrase("CLAUSES", "CLAUSE ((,|[,] or) FOR_SOME:change | < [or] FOR_SOME:change >)")
def but_for_some(clause: Clause, change: Amended, text: str) -> Clause | None:
    return None if _ONE_MORE_BLOW.search(text) else and_amended(clause, (change,))


# A limit on what it can take.

_BELOW = "below NUMBER [life]"


@phrase(
    "SENTENCE",
    f"(this [dmg|spell|ability] | {_THE_DMG}) {CANT} (kill [WHO]"
    f" | (reduce|bring|take|drop) (WHO | a unit | WHOSE:who life) {_BELOW})",
)
@phrase("NOT_FATAL", f", but ({CANT} (go|drop|fall) | not | never) {_BELOW} | LEAST:number life")
@phrase(
    "SENTENCE",
    "if (this|that) would kill WHO , (leave it | it (stays|is left|survives)) (at|with) NUMBER life"
    " [instead]",
)
def not_fatal(at: Span, number: int = 1, who: n.Ref | None = None) -> Effects | None:
    return (Amended("leaves 1", 0, at, who),) if number == 1 else None


@phrase("CLAUSES", "CLAUSE NOT_FATAL:effects")
def and_amended(clause: Clause, effects: Effects) -> Clause | None:
    is_one_amount = len(clause.effects) == 1 and hasattr(clause.effects[0], "amount")
    return Clause(clause.effects + effects) if is_one_amount else None


@phrase("SENTENCE", "you (may|can) PRICES to AMENDMENT:effects")
def paid_for(prices: Effects, effects: Effects, at: Span, text: str) -> Effects | None:
    offer = May((Cost(prices),), text=text.split(maxsplit=2)[2])
    return None if n.find(prices, Pick) else (offer, FollowUp("if you do", effects, at))
