"""What the commands share: the options that choose a sheet's columns, and the report as text."""

import time
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.core.management.base import OutputWrapper

from cards.counting import counted
from cards.errors import BadInput
from cards.language.problems import Problem
from cards.language.schema import Schema
from cards.library import current_edition
from cards.spreadsheets.card_file import CardFile, open_card_file
from cards.spreadsheets.headings import squeezed
from cards.spreadsheets.non_card_rows import DIVIDER
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.plan import Plan, PlannedCard
from cards.spreadsheets.rows import Reading
from cards.spreadsheets.summing import summed
from cards.text_encoding import UnknownEncoding

NAMES_LISTED = 100
LAYOUT_OPTIONS = ("sheet", "all_sheets", "header_row", "column", "keep_row", "encoding")


def add_layout_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sheet", action="append", metavar="NAME", help="a sheet that holds cards; may be repeated"
    )
    parser.add_argument(
        "--all-sheets", action="store_true", help="read every sheet of cards that is in use"
    )
    parser.add_argument("--encoding", default="", help="of a text file, such as mac-roman")
    parser.add_argument(
        "--keep-row",
        action="append",
        type=_row,
        default=[],
        metavar="[SHEET:]N",
        help="take a row for a card, although it would be passed over",
    )
    parser.add_argument(
        "--every-fault", action="store_true", help="list each one, however many are alike"
    )
    parser.add_argument("--header-row", type=int, metavar="N", help="the row of the headings")
    parser.add_argument(
        "--column",
        action="append",
        type=_assignment,
        default=[],
        metavar="HEADING=KEY",
        help="read a column, by its heading or letter, as a key, as `skip` or as a `new` field",
    )


@contextmanager
def read_as_told(options: dict[str, Any]) -> Iterator[tuple[CardFile, Reading]]:
    try:
        with open_card_file(options["file"], encoding=options["encoding"]) as file:
            names = options["sheet"] or []
            sheets = file.sheets_in_use() if options["all_sheets"] else []
            # `call_command` passes a single name on as it is.
            sheets += map(file.sheet, [names] if isinstance(names, str) else names)
            kept = [(file.sheet(name) if name else None, row) for name, row in options["keep_row"]]
            chosen = list(dict.fromkeys(sheets))
            columns = dict(options["column"])
            yield file, file.read(chosen, options["header_row"], columns, kept, current_edition())
    except UnknownEncoding as fault:
        raise BadInput(f"{fault} Or name its encoding, as in --encoding cp1251.") from None


def _row(typed: str) -> tuple[str, int]:
    sheet, _, number = typed.rpartition(":")
    if not number.isdecimal():
        raise ArgumentTypeError("write it as a row's number, such as 12 or Kaalik:12")
    return sheet, int(number)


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


def finding_lines(findings: list[Finding], *, every: bool) -> Iterator[str]:
    return map(str, findings if every else summed(findings))


def file_lines(plan: Plan, *, every: bool = False) -> Iterator[str]:
    """How the file was read, and what of it was not."""
    reading = plan.reading
    for layout in reading.layouts:
        sheet = f', sheet "{layout.sheet.name}"' if layout.sheet.is_tab else ""
        cards = sum(card.layout is layout for card in reading.cards)
        yield f"{plan.file.name}{sheet}: {counted(cards, 'card')}."
        renamed = [c for c in layout.used if squeezed(c.heading) != squeezed(c.key or "")]
        if renamed:
            yield "Read " + ", ".join(f"{each.heading} as {each.label}" for each in renamed) + "."
        for column in layout.left_out:
            yield f"Not imported: {column}. {column.hint}".rstrip()
    if kept := next(iter(plan.keepable_columns), None):
        yield f'To keep a column as a field, add --column "{kept.heading}=new".'
    yield from plan.remarks
    if any(sheet.encoding for sheet in reading.sheets):
        yield "If those words are wrong, name the file's encoding, as in --encoding mac-roman."
    if others := plan.file.other_sheets_of_cards(reading.sheets):
        yield f'To read another sheet, add --sheet "{others[0].name}". For all, add --all-sheets.'
    yield from finding_lines(plan.notices, every=every)
    for layout, row, _ in [each for each in reading.passed_over if each[2] != DIVIDER][:1]:
        place = f'"{layout.sheet.name}:{row.number}"' if reading.layouts[1:] else row.number
        yield f"If a row that was passed over is a card, keep it, as in --keep-row {place}."


def advice_lines(plan: Plan) -> Iterator[str]:
    for column in plan.misfit_columns:
        option = f'"{column.heading}=skip"' if column.is_keyed else f"{column.letter}=skip"
        yield f"If {column} isn't a card's {column.label}, leave it out with --column {option}."


def change_lines(plan: Plan) -> Iterator[str]:
    yield from map(str, plan.changed_items)
    yield from _listed("Added", plan.added, plan.schema)
    yield from _listed("Changed", plan.changed, plan.schema)
    yield from _listed("Changed through a shared spell", plan.sharing, plan.schema)
    for word, names in plan.new_names.items():
        yield f"New {word}: {', '.join(names)}."


@dataclass(frozen=True, slots=True)
class _Told(Finding):
    """A problem in a card, which words its own line if it is among those that are told."""

    shown: Callable[[], Problem]

    def __str__(self) -> str:
        return problem_line(self.card, self.shown(), self.place)


def problem_lines(plan: Plan, *, every: bool = False) -> Iterator[str]:
    found = [f for item in plan.items for problem, f in item.findings if problem.level != "error"]
    for outcome in (*plan.outcomes, *plan.sharing):
        name, blocking = outcome.after.name, {fault.code for fault in outcome.faults}
        for problem in (each for each in outcome.problems if each.code not in blocking):
            if place := outcome.place(problem):
                found.append(problem_finding(name, problem, place, outcome.with_suggestions))
            else:
                yield problem_line(name, outcome.with_suggestions(problem))
    yield from finding_lines(found, every=every)


def problem_finding(
    card: str, problem: Problem, place: Place, shown: Callable[[Problem], Problem]
) -> Finding:
    return _Told(place, card, problem.code, problem.message, lambda: shown(problem))


def problem_line(card: str, problem: Problem, place: object = None) -> str:
    return f"{place}: {card}, {problem}" if place else f"{card}, {problem}"


def _listed(title: str, outcomes: list[PlannedCard], schema: Schema) -> Iterator[str]:
    if outcomes:
        yield f"{title}:"
    for outcome in outcomes[:NAMES_LISTED]:
        labels = ", ".join(map(schema.label, outcome.changed_keys))
        yield f"  {outcome.after.name}" + (f" ({labels})" if labels else "")
    if len(outcomes) > NAMES_LISTED:
        yield f"  and {len(outcomes) - NAMES_LISTED:,} more"
