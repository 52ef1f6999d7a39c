"""A unit whose Armor is no help against some DMG: "attacks against it ignore Armor"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects
from cards.language.listings import add_examples, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.shields import Means
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Exposed(n.Trait):
    """DMG to it by these means ignores its Armor, which still counts against the rest."""

    only: Means

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def search_words(self) -> tuple[str, ...]:
        return ("debuff", "pierce")

    def in_words(self) -> str:
        return f"has its Armor ignored by {self.only}"


@describes(Exposed)
def _exposed_words(trait: Exposed, say: Wording) -> str:
    return trait.in_words()


table("PIERCERS", {"attacks": Exposed("attacks"), "spells": Exposed("spells")})


@phrase(
    "STATEMENT",
    "[all] PIERCERS:trait [made|cast] (against|on|targeting) WHO (ignore|bypass) [its|their] armor"
    " [DURATION]",
    "[all] PIERCERS:trait (ignore|bypass) WHOSE:who armor [DURATION]",
    "WHOSE:who armor (is ignored by | (doesn't|does not)"
    " ((count|apply|work|help) against | protect it (from|against))"
    " | (has no effect | does nothing | counts as ZERO) against) PIERCERS:trait [DURATION]",
)
def exposed(who: n.Ref, trait: Exposed, zero: int = 0, duration: n.Duration = None) -> Effects:
    return give((trait,), who, duration)


add_examples(
    1017,
    "Forbidding and protecting",
    spell("2 Uses -Soft Spot; Range 3: Attacks against target enemy ignore Armor for 2 turns."),
)
