"""What `print_cards` and `print_setup` read from the command line in the same way."""

from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import replace
from typing import Any, TypeVar

from django.db.models import Model

from cards.errors import BadInput, did_you_mean, quoted
from cards.names import name_key
from printing.models import Printer
from printing.order import FLIPS, MAX_OFFSET_MM, Setup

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


def with_printer(setup: Setup, printer: Printer | None, options: dict[str, Any]) -> Setup:
    """The setup with the printer's saved flip and offset, unless the options give others."""
    setup = printer.applied_to(setup) if printer else setup
    right, up = options["offset"] or setup.offset
    return replace(setup, flip=options["flip"] or setup.flip, offset=(right, up))


def named(model: type[Row], name: str, noun: str) -> Row:
    return model._default_manager.get(pk=keys_of(model, [name], noun)[0])


def keys_of(model: type[Model], names: list[str], noun: str) -> tuple[int, ...]:
    """The primary keys of the rows with these names, in any letter case."""
    if not names:
        return ()
    rows = dict(model._default_manager.values_list("name", "pk"))
    by_key = {name_key(name): pk for name, pk in rows.items()}
    for name in names:
        if name_key(name) not in by_key:
            raise BadInput(f"There is no {noun} called {quoted(name)}.{did_you_mean(name, rows)}")
    return tuple(by_key[name_key(name)] for name in names)


def _millimetres(typed: str) -> float:
    try:
        if abs(offset := float(typed)) <= MAX_OFFSET_MM:
            return offset
    except ValueError:
        pass
    raise ArgumentTypeError(f"give millimetres from -{MAX_OFFSET_MM} to {MAX_OFFSET_MM}")
