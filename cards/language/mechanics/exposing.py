"""A unit whose Armor is no help against attacks: "attacks against it ignore Armor"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.mechanics.granting import give
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Exposed(n.Trait):
    """Attacks that hit it ignore its Armor, which still counts against other DMG."""

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("debuff", "pierce")


EXPOSED_WORDS = "has its Armor ignored by attacks"


@describes(Exposed)
def _exposed_words(trait: Exposed, say: Wording) -> str:
    return EXPOSED_WORDS


@phrase(
    "STATEMENT",
    "[all] attacks [made] (against|on|targeting) WHO (ignore|bypass) [its|their] armor [DURATION]",
    "WHOSE:who armor (is ignored by | (doesn't|does not) (count|apply|work) against"
    " | (has no effect | counts as ZERO) against) attacks [DURATION]",
    "[all] attacks (ignore|bypass) WHOSE:who armor [DURATION]",
)
def exposed(who: n.Ref, zero: int = 0, duration: n.Duration = None) -> Effects:
    return give((Exposed(),), who, duration)
