"""Changing a hex's terrain: "its hex becomes sand"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Cue, Effects, Pick, marked, named
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import cued, event
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase, same_as
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class SetTerrain(n.Lasting):
    """The newest change that still lasts decides a hex's terrain."""

    where: n.Ref
    terrain: str
    duration: n.Duration = None

    def search_words(self) -> tuple[str, ...]:
        return ("terrain",)


@describes(SetTerrain)
def _set_terrain_words(effect: SetTerrain, say: Wording) -> str:
    return f"{say.subject(effect.where)} becomes {effect.terrain} {say.duration(effect.duration)}"


add_search_word(180, "terrain", "changes a hex's terrain")


same_as("NEW_TERRAIN", "[a|an] TERRAIN:it [hex|hexes|terrain]")


@phrase(
    "ORDER",
    "(turn|change|transform|convert) [the terrain of] AREA (into|to) NEW_TERRAIN [DURATION]",
    "make AREA NEW_TERRAIN [DURATION]",
    "replace AREA with NEW_TERRAIN [DURATION]",
    "(create|grow|raise) NEW_TERRAIN (at|in|on) AREA [DURATION]",
    "(cover|fill|flood) AREA (with|in) NEW_TERRAIN [DURATION]",
)
@phrase("STATEMENT", "AREA (is|are|count~ as) NEW_TERRAIN DURATION")
@phrase(
    "STATEMENT",
    "AREA (become~ | (is|are) now | (is|are) (turned|changed) (into|to)"
    " | (turn~|change~) (into|to))"
    " NEW_TERRAIN [DURATION]",
)
def set_terrain(area: n.Ref, new_terrain: str, duration: n.Duration = None) -> Effects:
    return (SetTerrain(area, new_terrain, duration),)


@phrase(
    "DEEDS",
    "(any|each|every) hex [that] THIS_ONE:who (ends (its|a) move|stops) (in|on)"
    " (becomes | turns (into|to)) NEW_TERRAIN",
)
def where_it_stops(who: n.Ref, new_terrain: str, at: Span) -> Effects | None:
    trigger = event(Verb("move"), who)
    change = set_terrain(n.HexOf(n.This()), new_terrain)
    return cued(Cue(trigger, at), change) if trigger and at[0] == 0 else None


@dataclass(frozen=True, slots=True)
class SwapTerrain(n.Lasting):
    """Each of two hexes gets the terrain that the other has. With fewer, nothing happens."""

    where: n.Ref
    duration: n.Duration = None

    def search_words(self) -> tuple[str, ...]:
        return ("terrain",)


@describes(SwapTerrain)
def _swap_terrain_words(effect: SwapTerrain, say: Wording) -> str:
    return f"{say.ref(effect.where)} trade terrains {say.duration(effect.duration)}"


_SWAP = "(swap|exchange|switch) the terrain~ [type~] (of|in)"


@phrase("ORDER", f"{_SWAP} HEXES:where [DURATION]")
def swap_terrain(where: n.Ref, duration: n.Duration = None) -> Effects | None:
    picked = named(where)
    is_pair = isinstance(picked, Pick) and picked.count == 2 and not picked.optional
    return (SwapTerrain(where, duration),) if is_pair else None


@phrase("ORDER", f"{_SWAP} HEX:first (and|with [that of|the terrain of]) HEX:second [DURATION]")
def swap_two(first: n.Ref, second: n.Ref, duration: n.Duration = None) -> Effects:
    pair = n.Several((marked(first, single=True), marked(second, single=True)))
    return (SwapTerrain(pair, duration),)


add_examples(
    800,
    "Terrain",
    spell("2 Uses -Thicket; Range 2: Turn target grass or dirt hex into a forest hex."),
    spell("1 Use -Flood; Range 3: Target hex and all adjacent hexes become water for 2 turns."),
    spell("1 Use -Upheaval; Range 3: Swap the terrain of two target hexes."),
    note="Terrain does nothing unless a card says so.",
)
