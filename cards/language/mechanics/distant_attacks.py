"""How far off an attack is made: "against attacks from other hexes", "only attack local units"."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Effects, Traits
from cards.language.listings import ability, add_examples
from cards.language.mechanics.forbidding import Forbid, Giver
from cards.language.mechanics.granting import give
from cards.language.mechanics.stats import ATTACKING, DEFENDING, Bearer, StatChange, narrowed
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, phrase, same_as, table

_ITS_HEX = "((its|their) [own] | the same) hex"


def _within(least: int, most: int) -> Tests:
    return (n.Near(Bearer(), least, most),)


def _beyond(most: int) -> Tests:
    return (n.Not(n.Near(Bearer(), 0, most)),)


def _opposite(tests: Tests) -> Tests:
    return (tests[0].test if isinstance(tests[0], n.Not) else n.Not(tests[0]),)


@phrase("AFAR", "from (at least NUMBER | NUMBER or more) hexes [away]")
@phrase("AFAR", "(from|at) [a] (distance|range) [of] NUMBER or more [hexes]")
def from_afar(number: int) -> Tests | None:
    return _beyond(number - 1) if number else None


@phrase("AFAR", "from (more|further|farther) than NUMBER (hex|hexes) [away]")
@phrase("AFAR", "from beyond NUMBER (hex|hexes)")
def from_further(number: int) -> Tests:
    return _beyond(number)


@phrase("AFAR", "from within NUMBER (hex|hexes)")
def from_close_by(number: int) -> Tests:
    return _within(0, number)


table(
    "AFAR",
    {
        f"from (outside [of] {_ITS_HEX} | (another | a different) hex | other hexes)": _beyond(0),
        f"from [inside|within] {_ITS_HEX}": _within(0, 0),
        "from (an adjacent hex | adjacent hexes)": _within(1, 1),
        "from outside [of] this unit 's hex": (n.Not(n.Near(UNSAID, 0, 0)),),
    },
)
table("NEAR_ATTACKS", {"local attacks": _within(0, 0), "non [-] local attacks": _beyond(0)})
same_as("ATTACKERS", "NEAR_ATTACKS:it")


@phrase("ATTACKERS", "(attacks [made] | attacks (that come|coming) | attackers) AFAR")
def attackers(afar: Tests) -> Tests:
    return afar


@phrase("BONUS", "CHANGES:changes ((when|while) attacking | (when|if) it attacks) AFAR")
@phrase("BONUS", "CHANGES:changes (on|with) [its|their] attacks [made] AFAR")
def attacking_from_afar(changes: Traits, afar: Tests) -> Traits | None:
    return narrowed(changes, afar, ATTACKING)


@phrase("BONUS", "CHANGES:changes ((against|vs [.]|versus) ATTACKERS:afar | when attacked AFAR)")
def attacked_from_afar(changes: Traits, afar: Tests) -> Traits | None:
    return narrowed(changes, afar, DEFENDING)


@phrase(
    "STATEMENT",
    "[all|enemy] attacks [made] ((against|on) WHO AFAR | AFAR (against|on) WHO)"
    " (get|have|suffer|take) SIGN NUMBER (atk | to hit) [DURATION]",
)
def attacks_from_afar(
    who: n.Ref, afar: Tests, sign: int, number: int, duration: n.Duration = None
) -> Effects:
    return give((StatChange("def", -sign * number, afar),), who, duration)


@phrase("ACTION", "be attacked AFAR")
def out_of_reach(afar: Tests) -> Traits:
    return (Forbid("be attacked", n.rewrite(afar, _from_the_source)),)


def _from_the_source(node: object) -> n.Ref | None:
    return Giver() if node is UNSAID else None


@phrase("ACTION", "be targeted AFAR")
def out_of_sight(afar: Tests) -> Traits:
    (ban,) = out_of_reach(afar)
    return n.changed(ban, action="be targeted"), ban


@phrase("ACTION", "be targeted by ALL_MEANS:means [cast|made] AFAR")
def out_of_range(means: Traits, afar: Tests) -> Traits | None:
    """In "by spells or attacks from afar", the distance may be for the last alone."""
    by = n.rewrite(afar, _from_the_source)
    return (n.changed(means[0], by=by),) if len(means) == 1 else None


@phrase("PREDICATE", "(can|may) (only be attacked | be attacked only) AFAR [DURATION]")
def attacked_only_from(afar: Tests, duration: n.Duration = None) -> Effects:
    return give(out_of_reach(_opposite(afar)), SUBJECT, duration)


@phrase("AT_HAND", "MANY")
def at_hand(many: n.Kind) -> Tests | None:
    """A limit on what a unit attacks is measured from that unit."""
    match [test for test in many.tests if test != ENEMY]:
        case [n.Near(anchor, least, most)] if anchor is UNSAID:
            return _within(least, most)
    return None


@phrase("PREDICATE", "(can|may) (only attack | attack only) AT_HAND [DURATION]")
def attacks_only_near(at_hand: Tests, duration: n.Duration = None) -> Effects:
    return give((Forbid("attack", _opposite(at_hand)),), SUBJECT, duration)


@phrase(
    "PREDICATE",
    f"{CANT} attack ([anything|anyone|units|enemies] outside [of] (its|their) [own] hex"
    " | (anything|anyone) more than NUMBER (hex|hexes) away) [DURATION]",
)
def attacks_no_further(number: int = 0, duration: n.Duration = None) -> Effects:
    return attacks_only_near(_within(0, number), duration)


add_examples(
    312,
    "Stats",
    ability("-Mantlet: Adjacent allies get +2 DEF against attacks from other hexes."),
)
