"""Units that spells do nothing to: "is immune to enemy spells"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Effects
from cards.language.listings import ability, add_examples
from cards.language.mechanics.granting import give
from cards.language.phrases.kinds import ENEMY, Tests
from cards.language.phrases.registry import CANT, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Unaffected(n.Trait):
    """Each effect of a spell skips it, if the caster passes `by`. It can still be a target.

    Its own spells work on it as usual.
    """

    by: Tests = ()

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "helped"

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Unaffected)
def _unaffected_words(trait: Unaffected, say: Wording) -> str:
    spells = f"the spells of {say.whoever(trait.by)}" if trait.by else "other units' spells"
    return f"is skipped by {spells} (though it can be their target)"


table("WHOSE_SPELLS", {"[all] spells": (), "[all] (enemy|your opponent 's) spells": (ENEMY,)})


@phrase("WHOSE_SPELLS", '(spells (cast by|from) VICTIMS:many | VICTIMS:many " spells)')
def spells_of(many: n.Kind) -> Tests | None:
    return None if UNSAID in n.walk(many) else many.tests


@phrase("WHOSE_SPELLS", "TRIBE spells")
def spells_of_a_tribe(tribe: Tests) -> Tests:
    return tribe


@phrase(
    "PREDICATE",
    "((is|are|become~) immune to | (is|are) unaffected by"
    f" | ((is|are) not | isn't | aren't | {CANT} be) affected by) WHOSE_SPELLS:by [DURATION]",
)
@phrase(
    "STATEMENT",
    f"WHOSE_SPELLS:by (have no effect on | (don't|do not|{CANT}) affect) GROUP:who [DURATION]",
)
def unaffected(by: Tests, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return give((Unaffected(by),), who, duration)


add_examples(1005, "Forbidding and protecting", ability("-Null: This unit is immune to spells."))
