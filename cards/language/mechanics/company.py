"""What stands around another unit: "target enemy with no adjacent allies"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import UNSAID, Other, named
from cards.language.listings import add_examples, spell
from cards.language.phrases.bounds import Bounds
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase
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
        is_it = node is UNSAID or getattr(ref, "word", "") in ("it", "anything")
        if isinstance(ref, n.HexOf) and getattr(named(ref.who), "word", "") == "it":
            is_it = True
        return n.This() if is_it else None

    own = n.rewrite(kind, from_itself)
    if any(isinstance(each, n.Draft | n.Each) for each in n.walk(own)) or not n.find(own, n.Near):
        return None
    if n.Side("yours") in own.tests or n.InRange() in own.tests:
        return None
    near = n.find(own, n.Near)[0]
    is_counted = near.least == 0 and not n.find(own, n.Side) and not n.find(own, n.Among)
    others = (n.Not(n.Among(n.This())),) * is_counted
    return Accompanied(n.Kind((*others, *own.tests)), *limits)


@phrase("QUALIFIER", "(with | (that|who) (has|have)) SOME")
def with_company(some: tuple[n.Kind, Bounds]) -> Tests | None:
    test = accompanied(*some)
    return (test,) if test else None


add_examples(
    225,
    "Who is affected",
    spell(
        "2 Uses -Pick Off; Range 3: Deal 3 DMG to target enemy with no adjacent allies.",
        note="These are its own allies.",
    ),
)
