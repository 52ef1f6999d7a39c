"""Where a unit's own move can't end: "can't move closer to this unit"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, UNSAID, Effects, Traits, apart_from, marked
from cards.language.listings import add_examples, spell
from cards.language.mechanics.granting import give
from cards.language.mechanics.movement import Slip
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import a
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class NoStopping(n.Trait):
    """Its own move can't end in a hex that passes, though it may cross one or stay in one."""

    hexes: Tests

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def matters_only_in_own_turn(self) -> bool:
        return True

    def search_words(self) -> tuple[str, ...]:
        return ("forbid",)


@describes(NoStopping)
def _no_stopping_words(trait: NoStopping, say: Wording) -> str:
    where = a(say.kind(n.Kind(trait.hexes, "hex"))).removeprefix("a hex in ")
    return f"can't end its own move in {where}"


@dataclass(frozen=True, slots=True)
class Nearer(n.Test):
    """In `NoStopping`: the hex is nearer to `anchor` than the mover is now, or else further."""

    anchor: n.Ref
    is_nearer: bool


@describes(Nearer)
def _nearer_words(test: Nearer, say: Wording) -> str:
    return f"{'nearer to' if test.is_nearer else 'further from'} {say.ref(test.anchor)}"


table("NEARER", {"[any] (closer|nearer) to | toward": True})
table("NEARER", {"[any] (further|farther) [away] from | away from": False})


@phrase("ACTION", "move NEARER WHO")
def move_nearer(nearer: bool, who: n.Ref) -> Traits:
    anchor = apart_from(SUBJECT, marked(who, standing="aside", single=True))
    return (NoStopping((Nearer(anchor, nearer),)),)


@phrase("ACTION", "(move|go|stray) more than NUMBER (hex|hexes) [away] from WHO")
def stray(number: int, who: n.Ref) -> Traits:
    anchor = apart_from(SUBJECT, marked(who, standing="aside", single=True))
    return (NoStopping((n.Not(n.Near(anchor, 0, number)),)),)


_ENDS = "(end (its|their|a) move~ | stop [moving])"


@phrase("ACTION", f"{_ENDS} (SITUATION:hexes | (in|on) GROUND:hexes)")
def stop_in(hexes: Tests) -> Traits | None:
    is_a_place = all(isinstance(each, n.Near | n.OnTerrain | n.InRange) for each in hexes)
    return (NoStopping(hexes),) if is_a_place and UNSAID not in n.walk(hexes) else None


_ENEMY_HEX = (
    "(an enemy 's hex | a hex with (an enemy|enemies) [in it] | (an enemy|enemy) (hex|hexes))"
)


@phrase(
    "PREDICATE",
    "(may|can) (move|pass) through ([hexes (with|containing)] enemies without stopping"
    " | hexes with enemies in them [without stopping]) [DURATION]",
    "(doesn't|does not|don't) (have|need) to stop"
    f" (when ((it|they) (move~ into|enter~) | entering) | in) {_ENEMY_HEX} [DURATION]",
)
def never_stopped(duration: n.Duration = None) -> Effects:
    return give((Slip(only_through=True),), SUBJECT, duration)


@phrase(
    "PREDICATE", "(may|can) move as (though|if) (it|they) (weren't | were not) engaged [DURATION]"
)
def as_if_free(duration: n.Duration = None) -> Effects:
    return give((Slip(),), SUBJECT, duration)


add_examples(
    1035,
    "Forbidding and protecting",
    spell("2 Uses -Dread; Range 3: Target enemy can't move closer to the caster for 2 turns."),
)
