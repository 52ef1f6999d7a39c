"""What a unit has on some terrain, with no "while": "gets +2 Move in water"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Traits, While
from cards.language.mechanics.forbidding import Forbid
from cards.language.mechanics.granting import give
from cards.language.mechanics.movement import Barred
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


_AND = "(and|but|, and|, but)"


@phrase("PREDICATE", f"{_GETS} CHANGES [while] FOOTING {_AND} CHANGES:others [while] FOOTING:other")
@phrase(
    "PREDICATE",
    f"{_GETS} CHANGES [while] FOOTING {_AND} CHANGES:others"
    " (elsewhere | (everywhere|anywhere) else | otherwise | on (all|any) other (hexes|terrain))",
)
def on_two_grounds(
    changes: Traits, footing: Tests, others: Traits, at: Span, other: Tests = ()
) -> Effects:
    rest = (footing[0].test if isinstance(footing[0], n.Not) else n.Not(footing[0]),)
    return on_its_ground(changes, footing, at) + on_its_ground(others, other or rest, at)


@phrase("DEEDS", f"this unit {CANT} leave {_TERRAINS}")
def stays_on(terrains: tuple[str, ...], at: Span) -> Effects:
    return (While(n.Is(n.This(), on(terrains)), give((Barred(off(terrains)),), n.This()), at),)
