"""What the printing commands read from the command line in the same way."""

from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from django.db.models import Model

from cards.errors import BadInput, did_you_mean, quoted
from cards.models import Team, Unit
from cards.names import name_key
from cards.versions.freezing import edition_at, row_names, version_named
from printing.models import Printer
from printing.order import FLIPS, MAX_MARGIN_MM, MAX_OFFSET_MM, Selection, Setup

Row = TypeVar("Row", bound=Model)


def add_flip_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--flip", choices=FLIPS, help="the edge that the printer turns a sheet on")
    parser.add_argument(
        "--offset",
        nargs=2,
        type=_millimetres,
        metavar=("RIGHT", "UP"),
        help="move the backs by this many millimetres",
    )


def add_margin_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--margin",
        type=partial(_millimetres, least=0, most=MAX_MARGIN_MM),
        metavar="MM",
        help="put no ink this near to the paper's edges",
    )


def add_printer_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--printer", metavar="NAME", help="use this printer's saved settings")
    add_margin_argument(parser)


def printer_of(options: dict[str, Any]) -> Printer | None:
    return named(Printer, options["printer"], "printer") if options["printer"] else None


def margin_of(options: dict[str, Any]) -> float:
    return with_printer(Setup(), printer_of(options), options).margin


def with_printer(setup: Setup, printer: Printer | None, options: dict[str, Any]) -> Setup:
    """The setup with the printer's flip, offset and margin, unless the options give others."""
    setup = printer.applied_to(setup) if printer else setup
    right, up = options.get("offset") or setup.offset
    margin = setup.margin if options.get("margin") is None else options["margin"]
    return replace(setup, flip=options.get("flip") or setup.flip, offset=(right, up), margin=margin)


def named(model: type[Row], name: str, noun: str) -> Row:
    return model._default_manager.get(pk=keys_of(model, [name], noun)[0])


def keys_of(model: type[Model], names: list[str], noun: str) -> tuple[int, ...]:
    """The primary keys of the rows with these names, in any letter case."""
    return _keys(
        dict(model._default_manager.values_list("name", "pk")) if names else {}, names, noun
    )


def selection_of(options: dict[str, Any]) -> Selection:
    """With `--at`, cards and sets go by the names that they have in that version."""
    edition = edition_at(options["at"])
    if edition.version:
        listed = {card.record.name: card.pk or 0 for card in edition.cards.listed()}
        cards = _keys(listed, options["card"], "card")
    else:
        cards = keys_of(Unit, options["card"], "card")
    card_set = None
    if options.get("set") is not None:
        sets = {name: pk for pk, name in row_names(edition, "cards.cardset").items()}
        [card_set] = _keys(sets, [options["set"]], "set")
    return Selection(
        query=options["query"],
        cards=cards,
        card_set=card_set,
        team=None if options["team"] is None else named(Team, options["team"], "team").pk,
        changed=options.get("changed", False),
        copies=options.get("copies"),
        at=edition.version,
        since="" if options.get("since") is None else version_named(options["since"]).name,
    )


def _keys(rows: dict[str, int], names: list[str], noun: str) -> tuple[int, ...]:
    by_key = {name_key(name): pk for name, pk in rows.items()}
    for name in names:
        if name_key(name) not in by_key:
            raise BadInput(f"There is no {noun} called {quoted(name)}.{did_you_mean(name, rows)}")
    return tuple(by_key[name_key(name)] for name in names)


def _millimetres(typed: str, least: int = -MAX_OFFSET_MM, most: int = MAX_OFFSET_MM) -> float:
    with suppress(ValueError):
        if least <= (length := float(typed.lower().removesuffix("mm").replace(",", "."))) <= most:
            return length
    raise ArgumentTypeError(f"give millimetres from {least} to {most}")
