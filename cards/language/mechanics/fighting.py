"""DMG that several units deal: "they deal their DMG to each other", "your Goblins each deal 1"."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import Effects, OnlyThis, Pick, Pronoun, apart_from, mention, named
from cards.language.listings import add_examples, spell
from cards.language.mechanics.damage import Damage
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Fight(n.Effect):
    """Two units deal DMG to each other at once: `amount`, or else each its own DMG."""

    who: n.Ref
    amount: int | None = None

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("damage",)


@describes(Fight)
def _fight_words(effect: Fight, say: Wording) -> str:
    size = "its own" if effect.amount is None else effect.amount
    return f"{say.subject(effect.who)} deals {size} DMG to the other, at the same time"


def _is_a_pair(who: n.Ref) -> bool:
    match named(who):
        case Pick(count=2, optional=False) | Pronoun(word="they", is_pair=True):
            return True
        case n.Several((first, second)):
            return all(map(_is_one, (first, second)))
    return False


def _is_one(who: n.Ref) -> bool:
    ref = named(who)
    if isinstance(ref, n.Each):
        return n.is_one(ref.kind)
    return getattr(ref, "count", 1) == 1 and getattr(ref, "word", "") != "they"


@phrase(
    "STATEMENT",
    "GROUP:who [each|both] deal (NUMBER dmg | their [own] dmg | dmg equal to their [own] dmg)"
    " to (each other | one another | the other)",
    "GROUP:who (hit|strike) each other for (NUMBER [dmg] | their [own] dmg)",
)
def fight(who: n.Ref, number: int | None = None) -> Effects | None:
    return (Fight(who, number),) if _is_a_pair(who) else None


@phrase("STATEMENT", "WHO:first (trades|exchanges) blows with WHO:second")
def trade_blows(first: n.Ref, second: n.Ref, at: Span) -> Effects | None:
    return fight(mention(n.Several((first, apart_from(first, second))), at))


@phrase("STATEMENT", "GROUP:who (each|all|both) deal BLOW")
def all_deal(who: n.Ref, blow: tuple[Damage], at: Span) -> Effects:
    return (OnlyThis(who, replace(blow[0], who=apart_from(who, blow[0].who)), at),)


add_examples(
    127,
    "Damage and Life",
    spell("1 Use -Discord; Range 2: Two target enemies deal their DMG to each other."),
    spell(
        "1 Use -Gang Up; Range 2: Each of your units deals 2 DMG to target enemy.",
        note="Armor counts against each.",
    ),
    spell("2 Uses -Subdue; Range 2: Deal 9 DMG to target enemy. This can't kill it."),
)
