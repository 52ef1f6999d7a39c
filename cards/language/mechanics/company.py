"""What stands around another unit: "target enemy with no adjacent allies"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Other, named
from cards.language.listings import add_examples, spell
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import bounds
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Accompanied(n.Test):
    """It has `least` to `most` such units around it. `kind` is read with it as the source."""

    kind: n.Kind
    least: int | None
    most: int | None


@describes(Accompanied)
def _accompanied_words(test: Accompanied, say: Wording) -> str:
    many = "no" if test.most == 0 else bounds(test.least, test.most)
    others = say.kind(test.kind, plural=True).replace("this unit's", "its")
    own = " (as its own side sees them)" * bool(n.find(test.kind, n.Side))
    return f"accompanied by {many} {others.replace('this unit', 'it')}{own}"


def accompanied(kind: n.Kind, limits: Bounds) -> Accompanied | None:
    """None unless the kind is placed around the unit, by a bare "adjacent" or by "it"."""

    def from_itself(node: object) -> n.Node | None:
        if isinstance(node, Other):
            return n.Not(n.Among(n.This()))
        ref = named(node) if isinstance(node, n.Ref) else None
        is_it = node is UNSAID or getattr(ref, "word", "") in ("it", "they", "anything")
        if isinstance(ref, n.HexOf) and getattr(named(ref.who), "word", "") == "it":
            is_it = True
        return n.This() if is_it else None

    own = n.rewrite(kind, from_itself)
    if (
        any(isinstance(each, n.Draft | n.Each) for each in n.walk(own))
        or not own.placed
        or n.InPlay() in own.tests
    ):
        return None
    if n.Side("yours") in own.tests or n.InRange() in own.tests:
        return None
    near = n.find(own, n.Near)
    is_counted = (
        own.noun == "unit"
        and any(each.least == 0 for each in near)
        and not n.find(own, n.Side)
        and not n.find(own, n.Among)
    )
    others = (n.Not(n.Among(n.This())),) * is_counted
    return Accompanied(n.Kind((*others, *own.tests), own.noun), *limits)


@phrase("QUALIFIER", "(with | (that|who) (has|have)) SOME")
def with_company(some: tuple[n.Kind, Bounds]) -> Tests | None:
    test = accompanied(*some)
    is_any_rider = some[0].tests[:1] == some[0].tests and n.find(some[0], n.RidesOn)
    return (test,) if test and not is_any_rider else None  # That is being a host.


_ALONE = (Accompanied(n.Kind((n.Not(n.Among(n.This())), n.Near(n.This(), 0, 0))), 0, 0),)
table(
    "QUALIFIER",
    {"(that|who) (is|are|'s) alone in (its|their) (hex|hexes) | alone in its hex": _ALONE},
)


def has_doubtful_company(kind: n.Kind) -> bool:
    """An enemy "with an adjacent ally" may have one of its own, or one of yours."""
    is_ours = ALLY in kind.tests or YOURS in kind.tests
    return not is_ours and any(
        ENEMY in test.kind.tests or (ALLY in test.kind.tests and test.most != 0)
        for test in kind.tests
        if isinstance(test, Accompanied)
    )


add_examples(
    225,
    "Who is affected",
    spell(
        "2 Uses -Pick Off; Range 3: Deal 3 DMG to target enemy with no adjacent allies.",
        note="These are its own allies.",
    ),
)
