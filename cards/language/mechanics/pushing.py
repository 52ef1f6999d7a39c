"""Pushing units away and pulling them closer."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    UNSAID,
    Effects,
    OnlyThis,
    apart_from,
    hinted,
    marked,
    named,
)
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.movement import HOW_FAR
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import hexes
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Push(n.Effect):
    """Moves each unit `hexes` straight away from `anchor`, or `toward` it, as an effect does.

    It stops at the board's edge or in the anchor's hex. The controller picks where the line leaves
    a choice (it runs between two hexes, or they share a hex), and how far if it says `up_to`.
    """

    who: n.Ref
    anchor: n.Ref
    hexes: int
    toward: bool = False
    up_to: bool = False

    moves_units = True

    def search_words(self) -> tuple[str, ...]:
        return ("move", "pull" if self.toward else "push")


@describes(Push)
def _push_words(effect: Push, say: Wording) -> str:
    way = "toward" if effect.toward else "away from"
    far = ("up to " if effect.up_to else "") + hexes(effect.hexes)
    return f"move {say.ref(effect.who)} {far} straight {way} {say.ref(effect.anchor)}"


add_search_word(110, "push", "pushes a unit away")
add_search_word(120, "pull", "pulls a unit closer")


def _not_the_anchor(who: n.Ref, anchor: n.Ref) -> n.Ref:
    """Nothing moves away from itself, so "it" is another unit if the anchor is the source."""
    return hinted(who, "other") if named(anchor) in (UNSAID, n.This()) else who


_STRAIGHT = "[directly|straight]"
same_as("AWAY_FROM", f"{_STRAIGHT} away from ASIDE:it")
same_as("TOWARD", f"{_STRAIGHT} (toward|closer to) ASIDE:it")
table("AWAY_FROM", {f"{_STRAIGHT} (away|back|backward~)": UNSAID})
table("TOWARD", {"closer": UNSAID})
_LINE = "[in a straight line]"


@phrase(
    "ORDER",
    f"(push|shove|knock|throw) OBJECT:who [back|away] {HOW_FAR} [AWAY_FROM:anchor] {_LINE}",
    f"(push|knock) back OBJECT:who [by] {HOW_FAR}",
    f"(push|shove|knock) OBJECT:who back by {HOW_FAR}",
    f"move OBJECT:who {HOW_FAR} AWAY_FROM:anchor {_LINE}",
    f"(push|shove) OBJECT:who {_STRAIGHT} away from ASIDE:anchor [by] {HOW_FAR}",
)
@phrase(
    "PREDICATE",
    f"(is|are) (pushed|knocked) [back] {HOW_FAR} [AWAY_FROM:anchor]",
    f"(move~|retreat~|is moved|are moved) {HOW_FAR} AWAY_FROM:anchor",
)
def push(number: int, who: n.Ref = SUBJECT, anchor: n.Ref = UNSAID, up_to: bool = False) -> Effects:
    who = _not_the_anchor(who, anchor)
    return (Push(who, apart_from(who, marked(anchor, single=True)), number, False, up_to),)


@phrase(
    "ORDER",
    f"(pull|drag|yank) OBJECT:who {HOW_FAR} [TOWARD:anchor] {_LINE}",
    f"(move|push) OBJECT:who {HOW_FAR} TOWARD:anchor {_LINE}",
    f"(pull|drag|move) OBJECT:who TOWARD:anchor [by] {HOW_FAR}",
)
@phrase(
    "PREDICATE",
    f"(is|are) (pulled|dragged) {HOW_FAR} [TOWARD:anchor]",
    f"(move~|charge~|is moved|are moved) {HOW_FAR} TOWARD:anchor",
)
def pull(number: int, who: n.Ref = SUBJECT, anchor: n.Ref = UNSAID, up_to: bool = False) -> Effects:
    who = _not_the_anchor(who, anchor)
    return (Push(who, apart_from(who, marked(anchor, single=True)), number, True, up_to),)


@phrase("PREDICATE", f"pushes OBJECT:who [back] {HOW_FAR} [away]")
def pushes(who: n.Ref, number: int, at: Span, up_to: bool = False) -> Effects:
    return (OnlyThis(SUBJECT, push(number, apart_from(SUBJECT, who), n.This(), up_to)[0], at),)


add_examples(
    710,
    "Moving",
    spell(
        "2 Uses -Gust; Range 2: Deal 1 DMG to target enemy and push it 2 hexes away from this unit."
    ),
    spell("2 Uses -Harpoon; Range 4: Pull target enemy 1 hex toward the caster."),
)
