"""Each way to make a staged position or its script a little simpler."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from cards.staging.positions import LIFE, Mentioned, Piece, Position, draw_position
from cards.staging.scripts import Deed

#: The source, one enemy and one ally, with nothing special about them.
BARE = draw_position(Mentioned(), 2, LIFE, 0, Random(0)).pieces[:3]
_DETAILS = ("host", "life", "tribes", "token", "role", "armor", "hits_hard", "keywords", "counters")


def simpler_ways(
    position: Position, script: tuple[Deed, ...]
) -> Iterator[tuple[Position, tuple[Deed, ...]]]:
    pieces = position.pieces
    for index in reversed(range(len(script))):
        if script[index].verb != "use":
            yield position, script[:index] + script[index + 1 :]
        # A deed may be there only because the turn passes before it.
        if script[index].verb not in ("use", "end turn"):
            yield position, (*script[:index], Deed("end turn"), *script[index + 1 :])
    for spare, main in (("enemy-2", "enemy"), ("ally-2", "ally")):
        if (standing_in := _in_place_of(position, script, spare, main)) is not None:
            yield standing_in
    named = repr(script) + repr([piece.host for piece in pieces])
    # One enemy and one ally always stay, so that an effect on the wrong side would be seen.
    for piece in pieces:
        if piece.id not in (each.id for each in BARE) and repr(piece.id) not in named:
            yield replace(position, pieces=tuple(each for each in pieces if each != piece)), script
    for index in range(len(position.terrain)):
        terrain = position.terrain[:index] + position.terrain[index + 1 :]
        yield replace(position, terrain=terrain), script
    for index, piece in enumerate(pieces):
        for plainer in _plainer(piece):
            yield replace(position, pieces=(*pieces[:index], plainer, *pieces[index + 1 :])), script


def _in_place_of(
    position: Position, script: tuple[Deed, ...], spare: str, main: str
) -> tuple[Position, tuple[Deed, ...]] | None:
    """Without the side's first unit, whose name and place in the order its second one takes."""
    by_id = {piece.id: piece for piece in position.pieces}
    in_use = repr(script) + repr([piece.host for piece in position.pieces])
    if spare not in by_id or repr(spare) not in in_use or repr(main) in in_use:
        return None

    def renamed(each: Any) -> Any:
        return main if each == spare else each

    pieces = (
        by_id[spare] if each.id == main else each for each in position.pieces if each.id != spare
    )
    deeds = (
        each._replace(unit=renamed(each.unit), other=renamed(each.other), action=None)
        for each in script
    )
    kept = tuple(each._replace(id=renamed(each.id), host=renamed(each.host)) for each in pieces)
    return replace(position, pieces=kept), tuple(deeds)


def _plainer(piece: Piece) -> Iterator[Piece]:
    for name in _DETAILS:
        if getattr(piece, name) != Piece._field_defaults[name]:
            yield piece._replace(**{name: Piece._field_defaults[name]})
    for bare in BARE:
        if bare.id == piece.id and bare.at != piece.at and piece.host is None:
            yield piece._replace(at=bare.at)
