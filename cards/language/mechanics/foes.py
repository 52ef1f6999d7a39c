"""Bonuses that count only in some attacks: "against Horrors", "when attacked by a Beast"."""

from cards.language import nodes as n
from cards.language.drafts import (
    Traits,
    marked,
)
from cards.language.mechanics.stats import ATTACKING, DEFENDING, StatChange, narrowed
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import (
    phrase,
)


@phrase("FOE", "A_UNIT:kind", "MANY:kind")
def foe(kind: n.Kind) -> Tests:
    return kind.tests


@phrase("FOE", "WHO")
def named_foe(who: n.Ref) -> Tests | None:
    return None if getattr(who, "generic", False) else (n.Among(marked(who, standing="aside")),)


@phrase(
    "FOE", "([ADJECTIVES] (targets|attackers) | (a|an) [ADJECTIVES] (target|attacker)) [QUALIFIERS]"
)
def any_target(adjectives: Tests = (), qualifiers: Tests = ()) -> Tests | None:
    return adjectives + qualifiers or None


_WHEN = "(when|while)"


@phrase("BONUS", "CHANGES:changes (if|when|while) it is attacking [FOE]")
def is_attacking(changes: Traits, foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, ATTACKING)


@phrase("BONUS", "CHANGES:changes (against|vs [.]|versus) FOE")
def against(changes: tuple[StatChange, ...], foe: Tests) -> Traits | None:
    # Armor is refused: "against Horrors" would include their spells, which can't be expressed.
    return narrowed(changes, foe, (*ATTACKING, "def"))


@phrase(
    "BONUS",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks) | (on|to|for)"
    " [its] (attacks|attack rolls) against) FOE",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks|they attack)"
    " | (on|with|for|to) (its|their|all) attacks)",
)
def when_attacking(changes: tuple[StatChange, ...], foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, ATTACKING)


@phrase(
    "BONUS", f"CHANGES:changes (against attacks [[made] (from|by) FOE] | {_WHEN} attacked by FOE)"
)
@phrase("BONUS", f"CHANGES:changes {_WHEN} (defending [against FOE] | being attacked)")
def when_attacked(changes: tuple[StatChange, ...], foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, DEFENDING)


@phrase("BONUS", "CHANGES:changes against TRIBE attacks")
def against_their_attacks(changes: tuple[StatChange, ...], tribe: Tests) -> Traits | None:
    return narrowed(changes, tribe, DEFENDING)


@phrase("GAIN", "BONUS:first (and|but|, and|, but) BONUS:second")
def against_each(first: Traits, second: Traits) -> Traits | None:
    """ "+1 DMG against Beasts and +2 DMG against Giants"."""
    is_aimed = all(getattr(each, "against", None) is not None for each in first)
    return first + second if is_aimed else None
