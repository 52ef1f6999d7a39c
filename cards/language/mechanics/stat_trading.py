"""Stats that pass between units, or trade places: swapping, stealing, copying."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    Pick,
    Pronoun,
    Traits,
    apart_from,
    hinted,
    marked,
    named,
)
from cards.language.mechanics.amounts import measured
from cards.language.mechanics.granting import give
from cards.language.mechanics.stat_verbs import Owned, Stats, own_stat
from cards.language.mechanics.stats import StatChange, StatSet, change, negated
from cards.language.phrases.registry import phrase

_SWAP = "(swap|switch|exchange)"


@phrase("ORDER", f"{_SWAP} OWNED [with [its] CHANGEABLE:other] [DURATION]")
@phrase(
    "PREDICATE",
    "(swap~|switch|switches) OWN_STATS:owned [with [its|their] CHANGEABLE:other] [DURATION]",
)
@phrase("STATEMENT", "OWNED (are (swapped|switched|exchanged) | (swap|switch) [places]) [DURATION]")
def swap_stats(owned: Owned, other: Stats = (), duration: n.Duration = None) -> Effects | None:
    who, stats = owned.who, owned.stats + other
    if len(stats) != 2:
        return None
    pairs = (stats, stats[::-1])
    return give(tuple(StatSet(one, own_stat(who, two)) for one, two in pairs), who, duration)


@dataclass(frozen=True, slots=True)
class Taken(n.Draft, n.Quantity):
    """So much of a stat of `giver`, which may have less."""

    amount: n.Amount
    giver: n.Ref


def _passed(changes: Traits, giver: n.Ref, taker: n.Ref, duration: n.Duration) -> Effects:
    """ATK can fall below 0, so a unit always has enough of it to lose."""
    limited = [each for each in n.find(changes, StatChange) if each.stat != "atk"]
    gains = tuple(
        n.changed(each, amount=Taken(each.amount, n.Again(giver)))
        if isinstance(each, StatChange) and each in limited
        else each
        for each in changes
    )
    if not limited or not all(isinstance(each.amount, int) for each in limited):
        return give(negated(changes), giver, duration) + give(gains, taker, duration)
    # The gain comes first, while what the giver had can still be read.
    is_known = isinstance(named(giver), n.This | Pick | Pronoun)
    loss = give(negated(changes), giver if is_known else n.Again(giver), duration)
    return (*(() if is_known else (n.Choose(giver),)), *give(gains, taker, duration), *loss)


@phrase("ORDER", "steal PLAIN_BONUS:changes from OBJECT:who [DURATION]")
@phrase("STATEMENT", "(this unit|the caster) steals PLAIN_BONUS:changes from OBJECT:who [DURATION]")
def steal(changes: Traits, who: n.Ref, duration: n.Duration = None) -> Effects | None:
    """From several units, the source could gain the amount once or for each."""
    if isinstance(group := named(who), n.Each) and not n.is_one(group.kind):
        return None
    victim = marked(hinted(who, "other"), single=True)
    return _passed(changes, victim, n.This(), duration)


@phrase("ORDER", "(transfer|move|shift) PLAIN_BONUS:changes from WHO:giver to WHO:taker [DURATION]")
def transfer(
    changes: tuple[StatChange, ...], giver: n.Ref, taker: n.Ref, duration: n.Duration = None
) -> Effects | None:
    """To move DMG from one unit to another is to move a wound."""
    if any(each.stat == "dmg" for each in changes):
        return None
    giver, taker = marked(giver, single=True), marked(taker, single=True)
    return _passed(changes, giver, taker, duration)


@phrase("PREDICATE", "trade~ UNSIGNED:cost for (UNSIGNED:gain|CHANGES:gain) [DURATION]")
@phrase(
    "PREDICATE",
    "(gain~|get~) (UNSIGNED:gain|CHANGES:gain) (at the cost of | in exchange for)"
    " [-] UNSIGNED:cost [DURATION]",
)
def trades(cost: Traits, gain: Traits, text: str, duration: n.Duration = None) -> Effects | None:
    """A cost of 1 DMG may be DMG that it takes."""
    if any(getattr(each, "stat", "") == "dmg" for each in cost) and "-" not in text:
        return None
    return give(gain + negated(cost), SUBJECT, duration)


@phrase(
    "PREDICATE",
    "(copy|copies|use~) WHOSE:model CHANGEABLE:stats [instead of (its|their) own] [DURATION]",
)
def copies(model: n.Ref, stats: Stats, duration: n.Duration = None) -> Effects:
    value = n.StatOf(apart_from(SUBJECT, measured(model)), stats[0])
    return give((StatSet(stats[0], value),), SUBJECT, duration)


@phrase(
    "PREDICATE",
    "(gain~ WHOSE:model CHANGEABLE:stats | add~ WHOSE:model CHANGEABLE:stats to"
    " (its|their) own) [DURATION]",
)
def gains_anothers(model: n.Ref, stats: Stats, duration: n.Duration = None) -> Effects | None:
    if isinstance(named(model), Pronoun):
        return None
    return give(change(n.StatOf(measured(model), stats[0]), stats), SUBJECT, duration)


@phrase(
    "STATEMENT",
    "OWNED (become~|is|are) (the same as | equal to) WHO:model 's [DURATION]",
    "OWNED (match|matches) WHO:model 's [DURATION]",
)
def the_same_as(owned: Owned, model: n.Ref, duration: n.Duration = None) -> Effects:
    values = (StatSet(each, n.StatOf(measured(model), each)) for each in owned.stats)
    return give(tuple(values), owned.who, duration)


@phrase(
    "PREDICATE",
    "(has|have) (the same STATS as WHO:model | STATS equal to WHO:model 's) [DURATION]",
)
def has_the_same(stats: Stats, model: n.Ref, duration: n.Duration = None) -> Effects:
    return the_same_as(Owned(SUBJECT, stats), apart_from(SUBJECT, model), duration)
