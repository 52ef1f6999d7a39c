"""Words that name one unit or hex beyond doubt, to offer in place of words that could mean two."""

import re
from collections.abc import Iterable

from cards.language import tree as t
from cards.language.drafts import Mention
from cards.language.flaws import Rewrite
from cards.language.mechanics.units import ORDINALS
from cards.language.parsing.tokens import Span
from cards.language.resolving.scope import Named, Scope, distinct
from cards.language.vocabulary import plural

_IS = re.compile(r"['’‘`´]s\b", re.IGNORECASE)
_NEARBY = re.compile(
    r"\b((?:local|adjacent)(?: (?:or|and) (?:local|adjacent))?|nearest|closest) (?!to\b)(.+)",
    re.IGNORECASE,
)


def name_for(meant: Named, scope: Scope, text: str) -> str:
    match meant.referent:
        case t.This():
            return "this unit"
        case t.Again(t.Host()):
            return "this unit's host"
        case t.HostOf():
            return "the unit it is attached to"
        case t.Involved(part) if scope.in_combat:
            return "the attacker" if part == "actor" else "the defender"
        case t.Involved("actor") if scope.is_event("leave play"):
            return "the killer"
        case t.Involved("actor") if scope.names_a_spell:
            return "that spell's caster"
        case t.Target():
            return _target_name(meant, scope)
    words = text[slice(*meant.mention.at)].lower()
    return _noun_for(meant, scope) or words or "that token"  # No words name a new token.


def _target_name(meant: Named, scope: Scope) -> str:
    noun = meant.mention.noun
    peers = scope.hexes if noun == "hex" else scope.units
    targets = [each.referent for each in distinct(peers) if isinstance(each.ref, t.Target)]
    if noun == "unit" and (words := _noun_for(meant, scope)):
        return words
    place = f"{ORDINALS[targets.index(meant.referent)]} " if 1 < len(targets) <= 6 else ""
    return f"the {place}target {noun}"


def _noun_for(meant: Named, scope: Scope) -> str | None:
    """ "That enemy", if no other unit in scope is known to be one."""
    if meant.mention.noun == "hex":
        return None
    others = [each for each in scope.named if each.referent != meant.referent]
    others = [each for each in others if each.mention.noun == "unit" and not each.is_source]
    others = [each for each in others if each.plural == meant.plural]
    taken = {test for each in others for test in each.known}
    nouns = [noun for test in meant.known if test not in taken and (noun := _noun(test))]
    noun = next(iter(nouns), None if others else "unit")
    return noun and (f"each of those {plural(noun)}" if meant.plural else f"that {noun}")


def _noun(test: t.Test) -> str | None:
    match test:
        case t.Side("ally" | "enemy" as noun) | t.Role(noun) | t.Tribe((noun,)):
            return noun
    return None


def replacing(at: Span, words: str, text: str) -> Rewrite:
    """It keeps the capital letter of the words that it replaces."""
    return Rewrite(at, words[0].upper() + words[1:] if text[at[0]].isupper() else words)


def for_pronoun(
    mention: Mention, readings: Iterable[Named], scope: Scope, text: str
) -> tuple[Rewrite, ...]:
    at, ending = mention.at, "'s" if text[slice(*mention.at)].casefold() == "its" else ""
    if contracted := _IS.match(text, at[1]):
        at, ending = (at[0], contracted.end()), " is"
    return tuple(replacing(at, name_for(each, scope, text) + ending, text) for each in readings)


def for_nearby(mention: Mention, anchors: Iterable[str], text: str) -> tuple[Rewrite, ...]:
    """Turns "each adjacent enemy" into "each enemy adjacent to" each anchor."""
    found = _NEARBY.search(text, *mention.at)
    if found is None:
        return ()
    start = f"{found[2]} {found[1].lower()} to"
    return tuple(replacing(found.span(), f"{start} {anchor}", text) for anchor in anchors)
