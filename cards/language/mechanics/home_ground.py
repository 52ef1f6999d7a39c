"""What a unit has in some place, with no "while": "gets +2 Move in water"."""

from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    Traits,
    While,
    generic_kind,
    is_passive,
    marked,
    named,
)
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import Give, give
from cards.language.mechanics.movement import Barred
from cards.language.mechanics.sequences import Clause
from cards.language.mechanics.stat_verbs import Altering, alter
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, phrase

_GETS = "(gain~|get~|has|have|suffer~)"
_TERRAINS = "[a|an|any] TERRAINS [hex|hexes|terrain]"


@phrase("FOOTING", f"(in|on) {_TERRAINS}")
def on(terrains: tuple[str, ...]) -> Tests:
    return (n.OnTerrain(terrains),)


@phrase(
    "FOOTING", f"(outside [of] | out of | (anywhere|everywhere) (but|except) [in|on]) {_TERRAINS}"
)
def off(terrains: tuple[str, ...]) -> Tests:
    return (n.Not(n.OnTerrain(terrains)),)


@phrase("PREDICATE", f"{_GETS} CHANGES FOOTING")
def on_its_ground(changes: Traits, footing: Tests, at: Span) -> Effects:
    return (While(n.Is(SUBJECT, footing), give(changes), at),)


@phrase("PREDICATE", f"{CANT} ACTIONS FOOTING")
def forbidden_there(actions: Traits, footing: Tests, at: Span) -> Effects | None:
    """ "Can't move on water" bars the hexes, which another phrase reads."""
    is_plain = all(isinstance(e, Forbid) and e.action != "move" and not e.by for e in actions)
    return on_its_ground(actions, footing, at) if is_plain else None


@phrase("NEARBY", "SITUATION:place")
def nearby(place: Tests) -> Tests | None:
    """A distance from a unit that the words name."""
    is_measured = len(place) == 1 and isinstance(place[0], n.Near) and UNSAID not in n.walk(place)
    return place if is_measured else None


@phrase("PREDICATE", f"{_GETS} CHANGES NEARBY")
def when_nearby(changes: Traits, nearby: Tests, at: Span) -> Effects | None:
    """After a count, the place is where to count."""
    return None if n.find(changes, n.Quantity) else on_its_ground(changes, nearby, at)


@phrase("PREDICATE", f"{CANT} ACTIONS NEARBY")
def forbidden_nearby(actions: Traits, nearby: Tests, at: Span) -> Effects | None:
    """After "attack" or "move", the place may be where the other unit is, or where it goes."""
    is_own = set(actions) <= {Forbid("cast"), Forbid("play"), Forbid("regain")}
    return on_its_ground(actions, nearby, at) if is_own else None


@phrase("DEEDS", "NEARBY , CLAUSES:clause")
def zone_first(nearby: Tests, clause: Clause) -> Effects | None:
    """ "Within 2 hexes of this unit, allies get +1 ATK and enemies get -1 ATK"."""
    gifts = n.find(clause.effects, Give, into_quotes=False)
    kinds = [generic_kind(each.who) for each in gifts]
    if not (is_passive(clause.effects) and all(kind and not kind.placed for kind in kinds)):
        return None

    def placed(node: object) -> Give | None:
        if not (isinstance(node, Give) and (kind := generic_kind(node.who))):
            return None
        return replace(node, who=marked(node.who, ref=n.Each(n.Kind(kind.tests + nearby))))

    return n.rewrite(clause.effects, placed)


@phrase("DEEDS", "IS_ALTERED:altering FOOTING")
def altered_there(altering: Altering, footing: Tests, at: Span) -> Effects | None:
    """ "This unit's Move is doubled in water"."""
    is_plain = altering.alteration.how != "halved" and isinstance(altering.alteration.amount, int)
    effects = is_plain and named(altering.owned.who) == n.This() and alter(altering, at, "")
    return (While(n.Is(n.This(), footing), effects, at),) if effects else None


_AND = "(and|but|, and|, but)"


@phrase("PREDICATE", f"{_GETS} CHANGES [while] FOOTING {_AND} CHANGES:others [while] FOOTING:other")
@phrase(
    "PREDICATE",
    f"{_GETS} CHANGES [while] FOOTING {_AND} CHANGES:others"
    " (elsewhere | (everywhere|anywhere) else | otherwise"
    " | on (all|any|every) other (hex|hexes|terrain~))",
)
def on_two_grounds(
    changes: Traits, footing: Tests, others: Traits, at: Span, other: Tests = ()
) -> Effects:
    rest = (footing[0].test if isinstance(footing[0], n.Not) else n.Not(footing[0]),)
    return on_its_ground(changes, footing, at) + on_its_ground(others, other or rest, at)


@phrase("DEEDS", f"this unit {CANT} leave {_TERRAINS}")
def stays_on(terrains: tuple[str, ...], at: Span) -> Effects:
    return (While(n.Is(n.This(), on(terrains)), give((Barred(off(terrains)),), n.This()), at),)
