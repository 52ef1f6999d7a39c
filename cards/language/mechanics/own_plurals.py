"""A name that is its own plural, as a subject: "Undead get +1 ATK", "your Merfolk have…"."""

from cards.language import nodes as n
from cards.language.drafts import Effects, Traits
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause, said_of
from cards.language.mechanics.units import bare_plural
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, YOURS, Tests
from cards.language.phrases.registry import phrase, table

_PLURAL_VERBS = {
    *("get", "gain", "have", "lose", "deal", "take", "regain", "are", "ignore", "suffer"),
    *("can", "can't", "can’t", "cannot", "may"),
}

table("WHOSE_KIN", {"your": (YOURS,), "(your|the) opponent 's": (ENEMY,)})


@phrase("KIN", "[WHOSE_KIN:side] TRIBE")
def kin(tribe: Tests, at: Span, side: Tests = ()) -> n.Ref:
    return bare_plural(n.Kind(side + tribe), at)


@phrase("SAID_OF_MANY", "PREDICATES:effects")
def said_of_many(effects: Effects, text: str) -> Effects | None:
    return effects if text.split()[0].casefold() in _PLURAL_VERBS else None


@phrase("CLAUSE", "KIN:who [each|all] SAID_OF_MANY:effects")
def said_of_kin(who: n.Ref, effects: Effects) -> Clause:
    return said_of(who, effects)


@phrase("ORDER", "(give|grant) WHOSE_KIN:side TRIBE GAIN:traits [DURATION]")
def give_kin(
    side: Tests, tribe: Tests, traits: Traits, at: Span, duration: n.Duration = None
) -> Effects | None:
    """ "Give your Goblin" may mean one, so only a name with no other plural is read."""
    names = n.find(tribe, n.Tribe)[0].names
    is_plural = all(name.casefold().endswith(("folk", "dead", "kin")) for name in names)
    return give(traits, kin(tribe, at, side), duration) if is_plural else None
