"""What "other" leaves out and what a bare "adjacent" is adjacent to, given the scope."""

import re

from cards.language import tree as t
from cards.language.drafts import UNSAID, Mention, Other, Pronoun, named
from cards.language.flaws import unclear
from cards.language.mechanics.comparing import Foremost
from cards.language.problems import quoted_words
from cards.language.resolving.rewrites import for_nearby, name_for
from cards.language.resolving.scope import ALLY, ATTACK_EVENTS, ENEMY, THIS, Named, Scope, distinct
from cards.language.resolving.surprises import warn

_NEXT_STEP = re.compile(r"[.;]|\bthen\b", re.IGNORECASE)
# Such words carry on from the unit before them.
_SPREADS = re.compile(r"\b(other|same hex|within|neighbou?ring)\b", re.IGNORECASE)
_FROM_A_UNIT = re.compile(r"est (to|from)\b", re.IGNORECASE)
_OTHER_THAN = "It isn't clear which unit is left out. Write “other than this unit”, or name it."


def check_measured_from(mention: Mention, kind: t.Kind, scope: Scope, text: str) -> None:
    """A bare "adjacent" is adjacent to the source. Tied to another place, it may mean that one."""
    if mention.part or not any(_is_measured_from_nothing(e, text, mention) for e in kind.tests):
        return
    if kind.noun == "unit" and any(each.is_source for each in scope.parties):
        return
    # "The same hex" looks back at another unit, whatever is done to either.
    looks_back = text[slice(*mention.at)].casefold().endswith("same hex")
    effect = None if looks_back else scope.outline.effects.get(mention.at)
    if any(each.is_source and scope.is_moved(each) for each in scope.named):
        return
    places = [each for each in (*scope.units, *scope.hexes) if _is_another_place(each)]
    if rivals := distinct(each for each in places if not _is_unrelated(each, effect, scope)):
        anchors = ["this unit", *(name_for(each, scope, text) for each in rivals)]
        if kind.noun == "hex" and len(rivals) == 1:  # Only "it" can be the unit that is moved.
            anchors[1] = "it"
        words = quoted_words(text[slice(*mention.at)])
        meant = {each.referent for each in rivals}
        if any(
            each.referent in meant and _is_tied(each, mention, scope, text) for each in scope.named
        ):
            message = f"It isn't clear where {words} is measured from."
            raise unclear(message, mention.at, for_nearby(mention, anchors, text))
        message = f"The checker measures {words} from this unit. Say so, or name another."
        warn("measured-from", message, mention.at, for_nearby(mention, anchors, text))


def _is_measured_from_nothing(test: t.Test, text: str, mention: Mention) -> bool:
    if type(test) is Foremost and test.stat == "distance":
        return not _FROM_A_UNIT.search(text, *mention.at)
    return type(test) is t.Near and test.anchor is UNSAID


def _is_tied(place: Named, mention: Mention, scope: Scope, text: str) -> bool:
    """Whether the place is in the trigger's event, or in the same step as the mention."""
    condition = scope.outline.conditions.get(mention.at)
    only_asked = place.mention in t.find(condition, Mention)
    same_step = not _NEXT_STEP.search(text, place.mention.at[1], mention.at[0])
    spreads = mention.generic or _SPREADS.search(text, *mention.at)
    picked = isinstance(mention.ref, t.Chosen)
    return bool(place.mention.part or picked or spreads or (same_step and not only_asked))


def _is_another_place(each: Named) -> bool:
    one = bool(each.mention.part) or not isinstance(each.ref, t.Each | t.Again | t.HexOf)
    return one and not each.is_with_source


def _is_unrelated(place: Named, effect: t.Effect | None, scope: Scope) -> bool:
    """Harm to one unit and help for those nearby, or the reverse, isn't an effect that spreads."""
    hints = {each.hint() for each in scope.effects_on(place)}
    opposite = {"harmed": "helped", "helped": "harmed"}.get((effect and effect.hint()) or "")
    return opposite is not None and hints == {opposite}


def left_out(other: Other, kind: t.Kind, inside: Mention | None, scope: Scope) -> t.Ref:
    """What `other` leaves out of `kind`. `inside` is the innermost mention that holds it."""
    units = [each for each in scope.named if each.mention.noun == "unit"]
    units = [each for each in units if each.is_main or not each.is_source]
    refs = [each.referent for each in distinct(units)]
    sided = ALLY in kind.tests or ENEMY in kind.tests
    picked = inside is not None and bool(inside.part or not isinstance(inside.ref, t.Each))
    others = set(refs) - {THIS}
    is_striker = any(each.is_source and each.mention.part == "actor" for each in scope.parties)
    struck = (is_striker and picked) or any(
        each.word == "the target" for each in t.find(kind, Pronoun)
    )
    if struck and scope.in_combat and ENEMY in kind.tests and not others:
        return t.Involved("patient")  # "When this unit hits, deal 1 DMG to another enemy".
    is_ours = ALLY in kind.tests or t.Side("yours") in kind.tests
    if is_ours and all(each.is_source or ENEMY in each.known for each in distinct(units)):
        return THIS  # No enemy is among your own units to be left out.
    # "When this unit is hit, all other local units …": the line has no word of an attacker.
    is_victim = not picked and [(e.ref, e.mention.part) for e in scope.parties] == [
        (THIS, "patient")
    ]
    doubts = (
        # In "target enemy local to another enemy", the other is other than the target itself.
        inside is not None and getattr(inside.ref, "kind", None) != kind,
        # "Each other unit", or a count of them, may or may not leave out the source as well.
        inside and not picked and not sided and others and any(u.is_with_source for u in units),
        not picked and not sided and refs and THIS not in refs and _is_around_source(kind),
        inside is None and any(each.plural for each in units),
        inside is None and not sided and others and any(u.is_with_source for u in units),
        # The source is no enemy. After "when this unit hits", the unit that it hit may be meant.
        not others and ENEMY in kind.tests,
        not others and ALLY not in kind.tests and _is_in_a_fight(scope) and not is_victim,
    )
    if any(doubts):
        raise unclear(_OTHER_THAN, other.at)
    if not refs or (inside is not None and inside.part and THIS in refs):
        return THIS
    return refs[-1] if len(refs) == 1 or (inside and inside.part) else t.Several(tuple(refs))


def _is_in_a_fight(scope: Scope) -> bool:
    return bool(scope.parties) and scope.is_event(*ATTACK_EVENTS, "damage")


def _is_around_source(kind: t.Kind) -> bool:
    anchors = [
        getattr(test, "anchor", None) or getattr(test, "host", UNSAID) for test in kind.tests
    ]
    return all(named(anchor) in (UNSAID, THIS) for anchor in anchors)


def hex_left_out(other: Other, scope: Scope) -> t.Ref:
    """ "Another hex" is not one that the line has named or else that of the unit it moves."""
    if hexes := [each.referent for each in distinct(scope.hexes)]:
        return hexes[0] if len(hexes) == 1 else t.Several(tuple(hexes))
    if scope.latest is not None and not scope.is_moved(scope.latest):
        raise unclear("It isn't clear which hex is left out. Name it.", other.at)
    return t.HexOf(scope.latest.referent if scope.latest else THIS)
