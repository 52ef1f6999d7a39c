"""Bonuses that count only in some attacks: "against Horrors", "when attacked by a Beast"."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Traits,
    apart_from,
    filled,
    marked,
    mention,
    opening,
)
from cards.language.mechanics.extra_armor import ExtraArmor
from cards.language.mechanics.stats import ATTACKING, DEFENDING, Bearer, StatChange, narrowed
from cards.language.parsing.tokens import Span
from cards.language.phrases.either import Either
from cards.language.phrases.kinds import YOURS, Tests
from cards.language.phrases.registry import (
    phrase,
)


@phrase("FOE", "A_UNIT:kind", "MANY:kind")
def foe(kind: n.Kind) -> Tests:
    return kind.tests


@phrase("FOE", "your VICTIMS:kind")
def your_units(kind: n.Kind) -> Tests:
    return YOURS, *kind.tests


@phrase("FOE", "non [-] TRIBE_NAME:name")
def all_but(name: str) -> Tests:
    return (n.Not(n.Tribe((name,))),)


@phrase("FOE", "WHO")
def named_foe(who: n.Ref) -> Tests | None:
    """No unit attacks itself, so "it" is never the unit that has the bonus."""
    other = apart_from(SUBJECT, marked(who, standing="aside"))
    return None if getattr(who, "generic", False) else (n.Among(other),)


@phrase(
    "FOE", "([ADJECTIVES] (targets|attackers) | (a|an) [ADJECTIVES] (target|attacker)) [QUALIFIERS]"
)
def any_target(adjectives: Tests = (), qualifiers: Tests = ()) -> Tests | None:
    """The other unit of an attack is "local" or "adjacent" to the unit that has the bonus."""
    return filled(adjectives, UNSAID, Bearer()) + qualifiers or None


@phrase("FOE", "(this unit | the caster) (or|nor) FOE")
def source_or(foe: Tests, at: Span) -> Tests:
    """After the source has been named, a bare "adjacent" is adjacent to it."""
    source = marked(mention(n.This(), opening(at)), standing="aside")
    return (Either(((n.Among(source),), filled(foe, UNSAID, source))),)


_WHEN = "(when|while)"


@phrase("BONUS", "CHANGES:changes (if|when|while) it is attacking [FOE]")
def is_attacking(changes: Traits, foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, ATTACKING)


@phrase("BONUS", "CHANGES:changes (against|vs [.]|versus) FOE")
def against(changes: tuple[StatChange, ...], foe: Tests, text: str = "") -> Traits | None:
    return None if _is_parted(changes, text) else narrowed(changes, foe, (*ATTACKING, "def"))


def _is_parted(changes: tuple[StatChange, ...], text: str) -> bool:
    """In "+2 ATK, and +1 DMG against Beasts", the comma may set the first apart."""
    return len(changes) == 2 and ", and" in text


@phrase(
    "BONUS",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks|they attack) | (on|to|for)"
    " [its|their] (attacks|attack rolls) against) FOE",
    f"CHANGES:changes ({_WHEN} (attacking|it attacks|they attack)"
    " | (on|with|for|to) ((its|their|all) attacks | [all|any] attacks [that]"
    " (it makes|they make)))",
)
def when_attacking(changes: tuple[StatChange, ...], text: str, foe: Tests = ()) -> Traits | None:
    return None if _is_parted(changes, text) else narrowed(changes, foe, ATTACKING)


@phrase(
    "BONUS", f"CHANGES:changes (against attacks [[made] (from|by) FOE] | {_WHEN} attacked by FOE)"
)
@phrase("BONUS", f"CHANGES:changes {_WHEN} (defending [against FOE] | being attacked)")
def when_attacked(changes: tuple[StatChange, ...], foe: Tests = ()) -> Traits | None:
    return narrowed(changes, foe, DEFENDING)


@phrase("BONUS", "CHANGES:changes (against|vs [.]|versus) FOE")
def against_with_armor(changes: tuple[StatChange, ...], foe: Tests) -> Traits | None:
    """Armor against certain units counts against their spells too."""
    others = against(tuple(each for each in changes if each.stat != "armor"), foe)
    sizes = [each.amount for each in changes if each.stat == "armor"]
    match sizes:
        case [int(size)] if others and Bearer() not in n.walk(foe):
            return (*others, ExtraArmor(size, None, foe))
    return None


@phrase("BONUS", "SIGN NUMBER to hit FOE")
def to_hit(sign: int, number: int, foe: Tests) -> Traits:
    return (StatChange("atk", sign * number, foe),)


@phrase("BONUS", "CHANGES:changes against all attacks (except|but) those (from|by|of) VICTIMS:many")
def attacked_by_others(changes: Traits, many: n.Kind) -> Traits | None:
    return narrowed(changes, (n.Not(many.tests[0]),), DEFENDING) if len(many.tests) == 1 else None


@phrase("BONUS", "CHANGES:changes against TRIBE attacks")
def against_their_attacks(changes: tuple[StatChange, ...], tribe: Tests) -> Traits | None:
    return narrowed(changes, tribe, DEFENDING)


@phrase("GAIN", "BONUS:first (and|but|, and|, but) BONUS:second")
def against_each(first: Traits, second: Traits) -> Traits | None:
    """ "+1 DMG against Beasts and +2 DMG against Giants", or each with its own count."""
    is_aimed = all(getattr(each, "against", None) is not None for each in first)
    are_counted = all(n.find(each, n.Count) for each in first + second)
    return first + second if is_aimed or are_counted else None
