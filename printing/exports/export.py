"""From an order to a finished file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from django.db import OperationalError

from cards.counting import counted
from cards.files import written_whole
from cards.versions.freezing import edition_at
from printing.art import prune_scaled_art
from printing.card.faults import TOO_LONG, PrintFault, art_faults, character_faults, faults_of
from printing.card.front import Overflow
from printing.card.layout_advice import advice_on
from printing.face import Face, Style, backs_of
from printing.fonts.uploads import fonts_of
from printing.order import Order
from printing.progress import Progress, silently
from printing.runs import record_run
from printing.selecting import ChosenCards, choose, describe
from printing.sheets.grid import grid_for
from printing.sheets.writing import write_sheets
from printing.shops import SHOPS


@dataclass(frozen=True)
class ExportReport:
    """What came of an order, in sentences."""

    summary: str
    written: bool = False
    failed: bool = False
    too_long: list[str] = field(default_factory=list)
    """A sentence for each card whose text is too long, if that stopped the export."""
    warnings: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def export(order: Order, path: Path, progress: Progress = silently) -> ExportReport:
    """Write the whole file, or leave `path` as it was and say why."""
    chosen = cards_for(order)
    with fonts_of(chosen.edition):
        return _export(order, chosen, path, progress)


def _export(order: Order, chosen: ChosenCards, path: Path, progress: Progress) -> ExportReport:
    outdated = [str(card) for card in chosen.outdated]
    if order.has_cards and not chosen.pile:
        warnings = chosen.remarks + (_record(order, chosen) if outdated and order.is_a_run else [])
        failed = not chosen.up_to_date
        return ExportReport(chosen.why_empty, failed=failed, warnings=warnings, outdated=outdated)
    faces, style = chosen.faces if order.has_cards else [], order.style
    try:
        faults = _faults_beforehand(order, faces, progress)
        with written_whole(path) as file:
            _write(file, order, chosen, progress)
    except Overflow:
        too_long = [str(each) for each in _check(faces, style, progress) if each.code == TOO_LONG]
        summary = f"The text does not fit on {counted(len(too_long), 'card')}."
        return ExportReport(summary, failed=True, too_long=too_long)
    faults += [fault for face in faces for fault in art_faults(face, style)]
    prune_scaled_art()
    warnings = [*chosen.remarks, *map(str, faults), *_layout_warnings(faces)]
    warnings += book_warnings(order, chosen)
    # An earlier version's cards are not for the team's box, and have no lines in its ledger.
    if order.is_a_run and chosen.ledger_lines:
        warnings += _record(order, chosen)
    return ExportReport(
        summary_of(order, chosen), written=True, warnings=warnings, outdated=outdated
    )


def cards_for(order: Order) -> ChosenCards:
    """The rulebook is the same whichever cards are chosen."""
    if order.format == "rulebook":
        return ChosenCards(edition_at(order.selection.at or None), [])
    return choose(order.selection, order.is_a_run)


def book_warnings(order: Order, chosen: ChosenCards) -> list[str]:
    if order.format not in ("rulebook", "bundle"):
        return []
    # The book is slow to import, and most orders don't have it.
    from printing.rulebook.missing import missing_characters

    return missing_characters(chosen.edition)


def _layout_warnings(faces: list[Face]) -> list[str]:
    layouts = {face.layout.name: face.layout for face in faces}
    return [f"The layout {name}: {line}" for name in layouts for line in advice_on(layouts[name])]


def _record(order: Order, chosen: ChosenCards) -> list[str]:
    """Record the print run. The file is already written, so a failure gives only a warning."""
    try:
        record_run(chosen.run, describe(order.selection), order.author)
    except OperationalError as error:
        return [f"The run was not recorded ({error}), so a reprint will repeat these cards."]
    return []


def _check(faces: list[Face], style: Style, progress: Progress) -> list[PrintFault]:
    faults = []
    for done, face in enumerate(faces):
        progress("Checking cards", done, len(faces))
        faults += faults_of(face, style.size)
    return faults


def _faults_beforehand(order: Order, faces: list[Face], progress: Progress) -> list[PrintFault]:
    if order.has_sheets and not order.setup.mark_overflow:
        # Writing the sheets finds text that is too long, so don't lay every card out twice.
        return [fault for face in faces for fault in character_faults(face)]
    faults = _check(faces, order.setup.style, progress)
    if not order.setup.mark_overflow and any(fault.code == TOO_LONG for fault in faults):
        raise Overflow
    return faults


def summary_of(order: Order, chosen: ChosenCards) -> str:
    cards = counted(chosen.count, "card")
    sheets = counted(grid_for(order.setup).sheets_for(chosen.count), "sheet")
    backs = "the back" if len(backs_of(chosen.faces)) == 1 else "their backs"
    return {
        "pdf": f"{cards} on {sheets}",
        "bundle": f"{cards} on {sheets}, the kit and the rulebook",
        "kit": f"The kit, with standees for {counted(len(chosen.pile), 'unit')}",
        "rulebook": "The rulebook",
        "png": f"{counted(len(chosen.pile), 'picture')} and {backs}",
        "tts": f"A deck of {cards}",
    }[order.format]


def _write(file: IO[bytes], order: Order, chosen: ChosenCards, progress: Progress) -> None:
    """Each format's writer is imported only when it is used, so that the command starts sooner."""
    if order.format == "pdf":
        write_sheets(file, chosen.with_copies, order.setup, progress)
    elif order.format == "png":
        from printing.exports.pngs import write_pngs

        pixels = SHOPS[order.setup.shop].pixels[order.setup.size]
        write_pngs(file, chosen.faces, order.style, pixels, progress)
    elif order.format == "tts":
        from printing.exports.tabletop import write_deck

        write_deck(
            file,
            chosen.pile,
            order.setup.style,
            order.picture_url,
            progress,
            order.picture_addresses,
        )
    else:
        from printing.exports.bundle import WRITERS

        WRITERS[order.format](file, chosen, order, progress)
