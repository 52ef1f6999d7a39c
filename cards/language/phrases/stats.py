"""What a unit gains: "+2 ATK against Horrors", "loses 1 Armor", a quoted ability."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import SUBJECT, Effects, Sentences, marked, stand_in
from cards.language.phrases.amounts import amount_of, scaled
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, SETS_APART, list_of, phrase, table

Traits = tuple[t.Trait, ...]

ATTACKING = ("atk", "dmg")
DEFENDING = ("def", "armor")

table("SIGN", {"+": 1, "-": -1})
list_of("STATS", "CHANGEABLE", AND)


@phrase("CHANGEABLE", "STAT")
def changeable(stat: str) -> tuple[str, ...] | None:
    return None if stat == "life" else (stat,)


@phrase("CHANGE", "[an (additional|extra)] SIGN AMOUNT [to [its]] STATS")
@phrase("UNSIGNED", "AMOUNT STATS", "STATS EQUAL:amount")
def change(amount: t.Amount, stats: tuple[str, ...], sign: int = 1) -> Traits:
    return tuple(t.StatChange(stat, scaled(amount, sign)) for stat in stats)


list_of("CHANGES", "CHANGE", "(and | , [and] | but | /)")
list_of("UNSIGNED_CHANGES", "UNSIGNED", AND)


@phrase("BONUS", "CHANGES:changes [FOR_EACH]")
@phrase("PLAIN_BONUS", "UNSIGNED_CHANGES:changes [FOR_EACH]")
def bonus(
    changes: tuple[t.StatChange, ...], for_each: t.Amount | None = None, text: str = ""
) -> Traits | None:
    if for_each is not None and len(changes) > 1 and SETS_APART.search(text):
        return None
    amounts = [amount_of(each.amount, None, for_each) for each in changes]
    pairs = zip(changes, amounts, strict=True)
    scaled_changes = [replace(each, amount=amount) for each, amount in pairs if amount is not None]
    return tuple(scaled_changes) if len(scaled_changes) == len(changes) else None


@phrase("BONUS", "SIGN NUMBER CHANGEABLE:stats FOR_EACH CAP")
def capped_bonus(
    sign: int, number: int, stats: tuple[str, ...], for_each: t.Amount, cap: int
) -> Traits:
    return change(t.at_most(scaled(for_each, number), cap), stats, sign)


@phrase("FOE", "A_UNIT:kind", "MANY:kind")
def foe(kind: t.Kind) -> Tests:
    return kind.tests


@phrase("FOE", "WHO")
def named_foe(who: t.Ref) -> Tests | None:
    return None if getattr(who, "generic", False) else (t.Among(marked(who, standing="aside")),)


_WHEN = "(when|while)"


@phrase("BONUS", "CHANGES:changes (against|vs [.]|versus) FOE")
def against(changes: tuple[t.StatChange, ...], foe: Tests) -> Traits | None:
    # Armor against a unit would also count against its spells.
    return narrowed(changes, foe, (*ATTACKING, "def"))


@phrase(
    "BONUS",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks) | (on|to|for) [its] attacks against) FOE",
    f"CHANGES:changes {_WHEN} attacking",
)
def when_attacking(changes: tuple[t.StatChange, ...], foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, ATTACKING)


@phrase("BONUS", f"CHANGES:changes (against attacks [(from|by) FOE] | {_WHEN} attacked by FOE)")
def when_attacked(changes: tuple[t.StatChange, ...], foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, DEFENDING)


def narrowed(changes: Traits, foe: Tests, stats: tuple[str, ...]) -> Traits | None:
    fitting = [each for each in changes if isinstance(each, t.StatChange) and each.stat in stats]
    if len(fitting) < len(changes):
        return None
    return tuple(replace(each, against=foe) for each in fitting)


@phrase("QUOTE", '[the ability] " TEXT:sentences "')
def quote(sentences: Sentences, text: str) -> Traits:
    return (t.Granted(stand_in(sentences), text),)


@phrase("GAIN", "BONUS:first [and QUOTE:second]", "QUOTE:first [and (QUOTE:second|BONUS:second)]")
def gain(first: Traits, second: Traits = ()) -> Traits:
    return first + second


@phrase(
    "PREDICATE",
    "(gain~|get~|has|have|receive~|suffer~) GAIN:traits [DURATION]",
    "gain~ PLAIN_BONUS:traits [DURATION]",
)
@phrase("ORDER", "(give|grant) OBJECT:who GAIN:traits [DURATION]")
def give(traits: Traits, who: t.Ref = SUBJECT, duration: t.Duration = None) -> Effects:
    return (t.Give(who, traits, duration),)


@phrase("PREDICATE", "(gain~|get~) CHANGES DURATION FOR_EACH")
def give_for_each(
    changes: tuple[t.StatChange, ...], duration: t.Duration, for_each: t.Amount
) -> Effects | None:
    traits = bonus(changes, for_each)
    return give(traits, SUBJECT, duration) if traits else None


@phrase("PREDICATE", f"(gain~|get~) GAIN:first DURATION {AND} GAIN:second DURATION:later")
def give_twice(first: Traits, duration: t.Duration, second: Traits, later: t.Duration) -> Effects:
    return give(first, SUBJECT, duration) + give(second, SUBJECT, later)


@phrase("PREDICATE", "lose~ PLAIN_BONUS:changes [DURATION]")
def lose(changes: tuple[t.StatChange, ...], duration: t.Duration = None) -> Effects:
    losses = tuple(replace(each, amount=scaled(each.amount, -1)) for each in changes)
    return give(losses, SUBJECT, duration)


@phrase("PREDICATE", "lose~ NUMBER life and PLAIN_BONUS:changes [DURATION]")
def lose_life_and(
    number: int, changes: tuple[t.StatChange, ...], duration: t.Duration = None
) -> Effects:
    return (t.LoseLife(SUBJECT, number), *lose(changes, duration))


@phrase("PREDICATE", "gain~ NUMBER life and (GAIN:traits | PLAIN_BONUS:traits) [DURATION]")
def gain_life_and(number: int, traits: Traits, duration: t.Duration = None) -> Effects:
    return (t.Regain(SUBJECT, number), *give(traits, SUBJECT, duration))


table("SHIFT", {"increase|raise": 1, "reduce|lower|decrease": -1})
table("SHIFTED", {"increased|raised": 1, "reduced|lowered|decreased": -1})


@phrase("ORDER", "SHIFT:sign WHOSE:who STATS by AMOUNT [DURATION]")
@phrase("STATEMENT", "WHOSE:who STATS (is|are) SHIFTED:sign by AMOUNT [DURATION]")
@phrase("PREDICATE", "(has|have) (its|their) STATS SHIFTED:sign by AMOUNT [DURATION]")
def shift(
    sign: int,
    stats: tuple[str, ...],
    amount: t.Amount,
    who: t.Ref = SUBJECT,
    duration: t.Duration = None,
) -> Effects:
    return give(change(amount, stats, sign), who, duration)


@phrase("ORDER", "(set|reduce) WHOSE:who STATS to NUMBER [DURATION]")
@phrase("STATEMENT", "WHOSE:who STATS (become~ | is [(set|reduced) to]) NUMBER [DURATION]")
@phrase("PREDICATE", "(lose~ all [of] [its|their] | has no) STATS [DURATION]")
@phrase("PREDICATE", "(has|have) (its|their) STATS (set|reduced) to NUMBER [DURATION]")
def set_stat(
    stats: tuple[str, ...], who: t.Ref = SUBJECT, number: int = 0, duration: t.Duration = None
) -> Effects:
    return give(tuple(t.StatSet(stat, number) for stat in stats), who, duration)


@phrase("ORDER", "double WHOSE:who CHANGEABLE:stats DURATION")
@phrase("STATEMENT", "WHOSE:who CHANGEABLE:stats is doubled DURATION")
def double_stat(who: t.Ref, stats: tuple[str, ...], duration: t.Duration) -> Effects:
    return give(change(t.StatOf(marked(who, single=True), stats[0]), stats), who, duration)
