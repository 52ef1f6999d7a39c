"""What the commands share: the options that choose a sheet's columns, and the report as text."""

import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from typing import Any

from django.core.management.base import OutputWrapper

from cards.counting import counted
from cards.language.problems import Problem
from cards.spreadsheets.card_file import CardFile
from cards.spreadsheets.headings import squeezed
from cards.spreadsheets.plan import Plan, PlannedCard
from cards.spreadsheets.rows import Reading

NAMES_LISTED = 100


def add_layout_options(parser: ArgumentParser) -> None:
    parser.add_argument("--sheet", metavar="NAME", help="the sheet that holds the cards")
    parser.add_argument("--header-row", type=int, metavar="N", help="the row of the headings")
    parser.add_argument(
        "--column",
        action="append",
        type=_assignment,
        default=[],
        metavar="HEADING=KEY",
        help="read a column, named by its heading or letter, as a key or as `skip`",
    )


def read_as_told(file: CardFile, options: dict[str, Any]) -> Reading:
    return file.read(options["sheet"], options["header_row"], dict(options["column"]))


def _assignment(typed: str) -> tuple[str, str]:
    heading, _, key = typed.rpartition("=")
    if not heading:
        raise ArgumentTypeError("write it as HEADING=KEY, such as Toughness=life")
    return heading, key


class ProgressLines:
    """Prints progress once a second, so a small import prints nothing."""

    def __init__(self, stream: OutputWrapper) -> None:
        self.stream = stream
        self.last = time.monotonic()
        self.is_long = False

    def __call__(self, stage: str, done: int, total: int) -> None:
        self.is_long |= total >= 1000
        if (self.is_long and done == total) or (total >= 100 and time.monotonic() - self.last >= 1):
            self.last = time.monotonic()
            self.stream.write(f"{stage}: {done:,} of {total:,} cards", style_func=str)


def printable(line: str) -> str:
    """The line without control characters, which a terminal would act on."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)


def file_lines(plan: Plan) -> Iterator[str]:
    """How the file was read, and what of it was not."""
    layout = plan.reading.layout
    sheet = f', sheet "{layout.sheet.name}"' if layout.sheet.is_tab else ""
    yield f"{plan.file.name}{sheet}: {counted(len(plan.outcomes), 'card')}."
    renamed = [each for each in layout.used if squeezed(each.heading) != squeezed(each.key or "")]
    if renamed:
        yield "Read " + ", ".join(f"{each.heading} as {each.label}" for each in renamed) + "."
    for column in layout.left_out:
        yield f"Not imported: {column}. {column.hint}".rstrip()
    yield from plan.remarks
    if others := plan.file.other_sheets_of_cards(layout.sheet):
        yield f'To read another sheet, add --sheet "{others[0].name}".'
    yield from map(str, plan.notices)


def advice_lines(plan: Plan) -> Iterator[str]:
    for column in plan.misfit_columns:
        option = f'"{column.heading}=skip"' if column.is_keyed else f"{column.letter}=skip"
        yield f"If {column} isn't a card's {column.label}, leave it out with --column {option}."


def change_lines(plan: Plan) -> Iterator[str]:
    yield from _listed("Added", plan.added)
    yield from _listed("Changed", plan.changed)
    yield from _listed("Changed through a shared spell", plan.sharing)
    for word, names in plan.new_names.items():
        yield f"New {word}: {', '.join(names)}."


def problem_lines(plan: Plan) -> Iterator[str]:
    for outcome in (*plan.outcomes, *plan.sharing):
        blocking = {fault.code for fault in outcome.faults}
        for problem in outcome.problems:
            if problem.code not in blocking:
                yield problem_line(outcome.after.name, problem, outcome.place(problem))


def problem_line(card: str, problem: Problem, place: object = None) -> str:
    return f"{place}: {card}, {problem}" if place else f"{card}, {problem}"


def _listed(title: str, outcomes: list[PlannedCard]) -> Iterator[str]:
    if outcomes:
        yield f"{title}:"
    for outcome in outcomes[:NAMES_LISTED]:
        labels = ", ".join(outcome.changed_labels)
        yield f"  {outcome.after.name}" + (f" ({labels})" if labels else "")
    if len(outcomes) > NAMES_LISTED:
        yield f"  and {len(outcomes) - NAMES_LISTED:,} more"
