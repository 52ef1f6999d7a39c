"""What a unit gains: "+2 ATK against Horrors", "loses 1 Armor", a quoted ability."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.drafts import SUBJECT, Effects, Sentences, marked, stand_in
from cards.language.phrases.amounts import amount_of, scaled
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, list_of, phrase, same_as, table

Traits = tuple[t.Trait, ...]

ATTACKING = ("atk", "dmg")
DEFENDING = ("def", "armor")

table("SIGN", {"+": 1, "-": -1})
list_of("STATS", "CHANGEABLE", AND)


@phrase("CHANGEABLE", "STAT")
def changeable(stat: str) -> tuple[str, ...] | None:
    return None if stat == "life" else (stat,)


@phrase("CHANGE", "[an (additional|extra)] SIGN AMOUNT [to] [its] STATS")
@phrase("UNSIGNED", "AMOUNT STATS", "STATS EQUAL:amount")
def change(amount: t.Amount, stats: tuple[str, ...], sign: int = 1) -> Traits:
    return tuple(t.StatChange(stat, scaled(amount, sign)) for stat in stats)


list_of("CHANGES", "CHANGE", "(and | , [and] | but | /)")
list_of("UNSIGNED_CHANGES", "UNSIGNED", AND)


@phrase("BONUS", "CHANGES:changes [FOR_EACH]")
@phrase("PLAIN_BONUS", "UNSIGNED_CHANGES:changes [FOR_EACH]")
def bonus(changes: tuple[t.StatChange, ...], for_each: t.Amount | None = None) -> Traits | None:
    amounts = [amount_of(each.amount, None, for_each) for each in changes]
    pairs = zip(changes, amounts, strict=True)
    scaled_changes = [replace(each, amount=amount) for each, amount in pairs if amount is not None]
    return tuple(scaled_changes) if len(scaled_changes) == len(changes) else None


@phrase("FOE", "A_UNIT:kind", "MANY:kind")
def foe(kind: t.Kind) -> Tests:
    return kind.tests


@phrase("FOE", "HOST:who")
def foe_host(who: t.Ref) -> Tests:
    return (t.Among(marked(who, standing="aside")),)


_WHEN = "(when|while)"


@phrase("BONUS", "CHANGES:changes (against|vs [.]|versus) FOE")
def against(changes: tuple[t.StatChange, ...], foe: Tests) -> Traits | None:
    # Armor against a unit would also count against its spells.
    return _narrowed(changes, foe, (*ATTACKING, "def"))


@phrase(
    "BONUS",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks) | (on|to|for) [its] attacks against) FOE",
    f"CHANGES:changes {_WHEN} attacking",
)
def when_attacking(changes: tuple[t.StatChange, ...], foe: Tests = ()) -> Traits | None:
    return _narrowed(changes, foe, ATTACKING)


@phrase("BONUS", f"CHANGES:changes (against attacks [(from|by) FOE] | {_WHEN} attacked by FOE)")
def when_attacked(changes: tuple[t.StatChange, ...], foe: Tests = ()) -> Traits | None:
    return _narrowed(changes, foe, DEFENDING)


def _narrowed(changes: Traits, foe: Tests, stats: tuple[str, ...]) -> Traits | None:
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
    return traits and give(traits, SUBJECT, duration)


@phrase("PREDICATE", f"(gain~|get~) GAIN:first DURATION {AND} GAIN:second DURATION:later")
def give_twice(first: Traits, duration: t.Duration, second: Traits, later: t.Duration) -> Effects:
    return give(first, SUBJECT, duration) + give(second, SUBJECT, later)


@phrase("PREDICATE", "lose~ PLAIN_BONUS:changes [DURATION]")
def lose(changes: tuple[t.StatChange, ...], duration: t.Duration = None) -> Effects:
    losses = tuple(replace(each, amount=scaled(each.amount, -1)) for each in changes)
    return give(losses, SUBJECT, duration)


table("SHIFT", {"increase|raise": 1, "reduce|lower|decrease": -1})
table("SHIFTED", {"increased|raised": 1, "reduced|lowered|decreased": -1})


@phrase("ORDER", "SHIFT:sign WHOSE:who STATS by AMOUNT [DURATION]")
@phrase("STATEMENT", "WHOSE:who STATS (is|are) SHIFTED:sign by AMOUNT [DURATION]")
def shift(
    sign: int, who: t.Ref, stats: tuple[str, ...], amount: t.Amount, duration: t.Duration = None
) -> Effects:
    return give(change(amount, stats, sign), who, duration)


@phrase("ORDER", "(set|reduce) WHOSE:who STATS to NUMBER [DURATION]")
@phrase("STATEMENT", "WHOSE:who STATS (become~ | is [(set|reduced) to]) NUMBER [DURATION]")
@phrase("PREDICATE", "(lose~ all [of] [its|their] | has no) STATS [DURATION]")
def set_stat(
    stats: tuple[str, ...], who: t.Ref = SUBJECT, number: int = 0, duration: t.Duration = None
) -> Effects:
    return give(tuple(t.StatSet(stat, number) for stat in stats), who, duration)


@phrase("ORDER", "double WHOSE:who CHANGEABLE:stats DURATION")
@phrase("STATEMENT", "WHOSE:who CHANGEABLE:stats is doubled DURATION")
def double_stat(who: t.Ref, stats: tuple[str, ...], duration: t.Duration) -> Effects:
    return give(change(t.StatOf(marked(who, single=True), stats[0]), stats), who, duration)


# What is said of a unit's attacks.

table("OF_ATTACKS", {"ignore~ [all|enemy|the target 's] armor": (t.Pierce(),)})
_MORE = "(additional|extra|more)"


@phrase("EXTRA_DMG", f"deal~ (+ NUMBER | NUMBER {_MORE} | an {_MORE} NUMBER) dmg")
def extra_damage(number: int) -> Traits:
    return change(number, ("dmg",))


@phrase("OF_ATTACKS", "(EXTRA_DMG:changes | (get~|gain~|has|have) CHANGES) [(to|against) FOE]")
def attack_bonus(changes: Traits, foe: Tests = ()) -> Traits | None:
    return _narrowed(changes, foe, ATTACKING)


list_of("ALL_OF_ATTACKS", "OF_ATTACKS", "and")
same_as("ATTACKS_OF", "WHOSE:it attacks", "attacks [made] (by|from) WHO:it")


@phrase("STATEMENT", "ATTACKS_OF:who ALL_OF_ATTACKS:traits [DURATION]")
def attacks(who: t.Ref, traits: Traits, duration: t.Duration = None) -> Effects:
    return give(traits, who, duration)


@phrase("STATEMENT", "WHOSE:who next attack ALL_OF_ATTACKS:traits")
def next_attack(who: t.Ref, traits: Traits) -> Effects:
    return give(traits, who, "its next attack")


@phrase("PREDICATE", "ignore~ armor (when attacking|when it attacks|with its attacks) [DURATION]")
def pierce(duration: t.Duration = None) -> Effects:
    return give((t.Pierce(),), SUBJECT, duration)


@phrase(
    "PREDICATE",
    "EXTRA_DMG:changes (when attacking|with [its] attacks [against]) [FOE] [DURATION]",
    "EXTRA_DMG:changes (to|against) FOE [DURATION]",
)
def deals_more(changes: Traits, foe: Tests = (), duration: t.Duration = None) -> Effects | None:
    traits = attack_bonus(changes, foe)
    return traits and give(traits, SUBJECT, duration)
