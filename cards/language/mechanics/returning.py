"""Units that have left play, and bringing them back: "return a dead ally to play"."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Cue, Cued, Effects, Mention, Pick, marked, named
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.places import hex_of
from cards.language.mechanics.sequences import Clause
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Fallen(n.Place):
    """A place: out of play, wherever it fell."""

    is_off_the_board = True

    def adjective(self) -> str:
        return "fallen"


@describes(Fallen)
def _fallen_words(place: Fallen, say: Wording) -> str:
    return "out of play"


@dataclass(frozen=True, slots=True)
class Return(n.Effect):
    """With no `where` it returns where it fell, and with no `life`, with its printed Life."""

    fallen: n.Ref
    where: n.Ref | None = None
    life: n.Amount | None = None
    half: Literal["", "up", "down"] = ""
    """It has half its printed Life, rounded this way."""

    def search_words(self) -> tuple[str, ...]:
        return ("revive",)


@describes(Return)
def _return_words(effect: Return, say: Wording) -> str:
    where = f"in {say.ref(effect.where)}" if effect.where else "where it fell"
    life = f"half its printed Life (rounded {effect.half})" if effect.half else "its printed Life"
    life = life if effect.life is None else say.much(effect.life, "Life")
    return f"{say.subject(effect.fallen)} returns to play {where}, with {life}"


add_search_word(64, "revive", "returns a unit to play")


@phrase("ADJECTIVE", "dead | fallen | slain | destroyed | defeated")
def dead(text: str) -> Tests | None:
    """With a capital it is a name, as a faction called Fallen would be."""
    return None if text.istitle() else (Fallen(),)


table(
    "QUALIFIER",
    {"(that|who) ([has|have] (died|left play) | (was|were|has been) destroyed)": (Fallen(),)},
)


phrase("ENTRY_HEX", "[in the hex] where WHO (fell|died)")(hex_of)


class Life(NamedTuple):
    amount: n.Amount | None = None
    half: Literal["", "up", "down"] = ""


table("NEW_LIFE", {"(with|at) [its|their] (full|printed|starting|maximum) life": Life()})


@phrase("NEW_LIFE", "(with|at) (AMOUNT life [each] | life EQUAL:amount)")
def so_much_life(amount: n.Amount) -> Life | None:
    return None if amount == 0 else Life(amount)


@phrase("NEW_LIFE", "(with|at) half [of] [its|their] [printed|starting|maximum] life ROUNDING")
def half_life(rounding: str) -> Life:
    return Life(None, "up" if rounding == "up" else "down")


_BACK = "((to|into) play | to (life | the (board|battlefield|game)))"
_WHERE = "ENTRY_HEX:where"
_HOW = f"[{_WHERE} [[,] NEW_LIFE:life] | [,] NEW_LIFE:life [[,] {_WHERE}]]"


@phrase(
    "ORDER",
    f"return OBJECT:who {_BACK} {_HOW}",
    f"(bring OBJECT:who back [{_BACK}] | put OBJECT:who back into play) {_HOW}",
    f"(revive|resurrect|reanimate|bring back) OBJECT:who {_HOW}",
)
@phrase("PREDICATE", f"((return~ | (is|are) returned) {_BACK} | come~ back [{_BACK}]) {_HOW}")
@phrase("PREDICATE", f"((is|are) (revived|resurrected) | rise~ again) {_HOW}")
def bring_back(
    who: n.Ref = SUBJECT, where: n.Ref | None = None, life: Life | None = None
) -> Effects | None:
    if _took_the_next_words(who):
        return None
    return (Return(_among_the_fallen(who), where, *(life or Life())),)


def _took_the_next_words(who: n.Ref) -> bool:
    """A fallen unit has no hex or Life, so "in target hex" and "with 2 Life" say how it returns."""
    match getattr(named(who), "kind", n.Kind()).tests:
        case (*_, n.StatWithin("life", int(least), most)):
            return least == most
        case (*_, n.Near(Mention(noun="hex"), 0, 0)):
            return True
    return False


def _among_the_fallen(who: n.Ref) -> n.Ref:
    """In "revive target ally", the ally can only be one that has left play."""
    picked = named(who)
    if not isinstance(picked, Pick | n.Chosen | n.Each) or Fallen() in picked.kind.tests:
        return who
    return marked(who, ref=replace(picked, kind=n.Kind((Fallen(), *picked.kind.tests))))


@phrase("ORDER", f"raise OBJECT:who [from the dead] {_HOW}")
def raise_up(who: n.Ref, where: n.Ref | None = None, life: Life | None = None) -> Effects | None:
    """ "Raise a Skeleton" makes a token."""
    return bring_back(who, where, life) if n.find(who, Fallen) else None


@phrase("CLAUSES", "CLAUSE . it (has|returns|comes back|starts|enters play) LIFE_LEFT:life")
def with_life_said_after(clause: Clause, life: Life) -> Clause | None:
    match clause.effects:
        case (Return(fallen, where, None, ""),):
            return Clause((Return(fallen, where, *life),))
    return None


same_as("LIFE_LEFT", "NEW_LIFE:it")
phrase("LIFE_LEFT", "AMOUNT life")(so_much_life)
phrase("LIFE_LEFT", "half [of] its [printed|starting|maximum] life ROUNDING")(half_life)


@phrase("DEEDS", "CLAUSE CUE [,] NEW_LIFE:life")
def returns_later(clause: Clause, cue: Cue, life: Life) -> Effects | None:
    match clause.effects:
        case (Return(fallen, where, None, ""),):
            return (Cued(cue, (Return(fallen, where, *life),), leads=False),)
    return None


add_examples(
    1610,
    "Tokens and returning",
    spell(
        "1 Use -Raise; Range 1: Return a dead enemy to play in this unit's hex with 3 Life.",
        note="It may have fallen anywhere. It returns for its own player.",
    ),
    ability("1 Use -Undying: When this unit dies, return it to play with 1 Life."),
)
