"""A choice between effects that the opponent makes: "Your opponent chooses one: …; or …"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects, Pick, Sentences, named
from cards.language.listings import add_examples, spell
from cards.language.mechanics.modes import MAX_MODES, Typed
from cards.language.phrases.kinds import ENEMY
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class TheirChoice(n.Effect):
    """The opponent picks one of `effects`, each a `Mode`, as it resolves."""

    effects: Effects

    def search_words(self) -> tuple[str, ...]:
        return ("choose",)


@describes(TheirChoice)
def _their_choice_words(effect: TheirChoice, say: Wording) -> str:
    modes = (f"({number}) {say.words(mode)}" for number, mode in enumerate(effect.effects, 1))
    return f"your opponent chooses one of these as it resolves: {'; '.join(modes)}"


_CHOOSES = "(chooses|picks|must choose) [one [of (the following|these)]] (:|-) [either]"
_MODES = "(PARTED_MODES:modes|LISTED_MODES:modes|BULLETED_MODES:modes) [.]"


@phrase("TEXT", f"((your|the) opponent | WHOSE:owner (controller|player)) {_CHOOSES} {_MODES}")
def opponent_chooses_one(modes: Typed, owner: n.Ref | None = None) -> Sentences | None:
    picked = named(owner)
    if owner and not (isinstance(picked, Pick) and ENEMY in picked.kind.tests):
        return None
    first = ((n.Choose(owner),),) if owner else ()
    return (*first, (TheirChoice(modes),)) if 1 < len(modes) <= MAX_MODES else None


add_examples(
    1325,
    "Dice and choices",
    spell(
        "1 Use -Dilemma; Range 3: Your opponent chooses one: target enemy loses 3 Life; or"
        " it gets -2 Move for 3 turns.",
        note="You pick the targets of every mode on declaring.",
    ),
)
