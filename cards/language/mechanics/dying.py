"""Destroying, sacrificing, and surviving a death."""

from dataclasses import dataclass
from typing import Literal

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Cue,
    Cued,
    Effects,
    OnlyThis,
    Pick,
    Pronoun,
    hinted,
    named,
)
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.sequences import Clause, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import CANT, phrase, same_as
from cards.language.wording.effects import Wording
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Destroy(n.Effect):
    """It leaves play, whatever its Life."""

    who: n.Ref

    def search_words(self) -> tuple[str, ...]:
        return ("destroy",)


@describes(Destroy)
def _destroy_words(effect: Destroy, say: Wording) -> str:
    return f"{say.subject(effect.who)} leaves play"


@dataclass(frozen=True, slots=True)
class Endure(n.Trait):
    """The next time it would die, it stays with 1 Life, and this ends. Never in a passive."""

    always: Literal["", "any death", "loss of life"] = ""
    """It saves the unit from these each time, and doesn't end. This can be in a passive."""

    needs_duration = True

    def wears_out(self) -> bool:
        return not self.always

    def search_words(self) -> tuple[str, ...]:
        return ("prevent",)


@describes(Endure)
def _endure_words(trait: Endure, say: Wording) -> str:
    if trait.always:
        return "can't die" if trait.always == "any death" else "can't fall below 1 Life"
    return "is left with 1 Life the next time it would die"


# The actor, if there is one, is the unit whose hit or effect did it.
EVENTS["leave play"] = EventWords("kills", "leaves play", "the killer", "the unit that left play")

add_search_word(160, "destroy", "takes a unit out of play")


@phrase("ORDER", "(destroy|kill|slay) OBJECT:who", "remove OBJECT:who from (play|the game)")
@phrase(
    "PREDICATE", "dies | die | (is|are) (destroyed|killed) | leaves play | disappears | vanishes"
)
def destroy(who: n.Ref = SUBJECT) -> Effects:
    return (Destroy(hinted(who, "other")),)


same_as("ORDER", "SACRIFICE:it")


@phrase("SACRIFICE", "sacrifice WHO")
def sacrifice(who: n.Ref, at: Span) -> Effects | None:
    if isinstance(named(who), Pick):
        return None
    return (OnlyThis(who, Destroy(n.This()), at),)


@phrase("CLAUSES", "SACRIFICE:cost to CLAUSES:rest")
def paid_for(cost: Effects, rest: Clause) -> Clause:
    return Clause(cost + rest.effects)


_STAYS = "(it (stays|remains|survives|is left) (at|with) 1 life | its life (becomes|is set to) 1)"


@phrase(
    "DEEDS",
    f"the next time WHO would (die|be destroyed) [DURATION] ,"
    f" ({_STAYS} [instead] | instead {_STAYS})",
)
def endure(who: n.Ref, duration: n.Duration = None) -> Effects:
    return give((Endure(),), who, duration)


@phrase("ACTION", "die | be killed")
def undying() -> tuple[Endure]:
    return (Endure("any death"),)


@phrase("ACTION", "(be reduced|drop|fall|go) below NUMBER life")
def kept_alive(number: int) -> tuple[Endure] | None:
    return (Endure("loss of life"),) if number == 1 else None


@phrase("STATEMENT", f"WHOSE:who life {CANT} (be reduced|drop|fall|go) below NUMBER [DURATION]")
def life_kept(who: n.Ref, number: int, duration: n.Duration = None) -> Effects | None:
    return give((Endure("loss of life"),), who, duration) if number == 1 else None


@phrase("DEEDS", "CUE , (it|this unit) (explodes|bursts) ([,] dealing|and deals|for) BLOWS")
@phrase("DEEDS", "this unit (explodes|bursts) CUE [,] (dealing|and deals) BLOWS")
def explodes(cue: Cue, blows: Effects) -> Effects | None:
    """Said of a unit that has just died, the verb adds nothing."""
    is_own_death = cue.trigger.event == "leave play" and named(cue.trigger.patient) in (
        n.This(),
        Pronoun("it"),
    )
    return (Cued(cue, together(blows)),) if is_own_death and not cue.others else None


@phrase("DEEDS", "CUE , (so does this unit | this unit (dies|leaves play) [along] with it)")
def dies_too(cue: Cue) -> Effects | None:
    is_a_death = cue.trigger.event == "leave play" and cue.trigger.actor is None
    return (Cued(cue, (Destroy(n.This()),)),) if is_a_death and not cue.others else None


@phrase(
    "DEEDS",
    f"if WHO would (die|be destroyed) DURATION , ({_STAYS} instead | instead {_STAYS})",
)
def endure_each_time(who: n.Ref, duration: n.Duration) -> Effects:
    return give((Endure("any death"),), who, duration)


add_examples(
    130,
    "Damage and Life",
    spell("1 Use -Devour; Range 2: Destroy target assistant with 2 Life or less."),
    ability("-Last Gift; Range 1: Sacrifice this unit to heal target ally for 3 Life."),
)


add_examples(
    1040,
    "Forbidding and protecting",
    spell("1 Use -Last Breath; Range 2: Target ally can't be reduced below 1 Life for 2 turns."),
    spell(
        "1 Use -Not Yet; Range 2: The next time target ally would die, it stays at 1 Life instead."
    ),
)
