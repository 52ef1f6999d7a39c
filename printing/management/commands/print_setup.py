from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError

from cards.counting import counted
from cards.errors import BadInput
from cards.files import written_whole
from cards.font_files import MAX_FONT_BYTES
from cards.management.base import RuinCommand
from cards.names import name_key
from printing.fonts import printable
from printing.fonts.uploads import add_font, remove_font
from printing.management.arguments import (
    add_flip_arguments,
    add_margin_argument,
    named,
    printer_of,
    with_printer,
)
from printing.models import Printer, PrintRun, TeamFont
from printing.order import Setup
from printing.paper import PAPERS
from printing.sheets.calibration import write_calibration


class Command(RuinCommand):
    help = "List or change the saved printers, the fallback fonts and the print runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        action = parser.add_subparsers(dest="action").add_parser
        calibrate = action("calibrate", help="write the sheet that measures a printer")
        calibrate.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        calibrate.add_argument("--paper", choices=PAPERS, default="letter", type=str.lower)
        calibrate.add_argument("--printer", metavar="NAME")
        add_flip_arguments(calibrate)
        save = action("save-printer", help="add a printer, or change its settings")
        save.add_argument("name")
        add_flip_arguments(save)
        add_margin_argument(save)
        action("remove-printer").add_argument("name")
        action("add-font", help="a .ttf, .otf or .ttc file").add_argument("file", type=Path)
        action("remove-font").add_argument("name")
        action("undo-run", help="forget the last print run")

    def handle(self, *args: Any, **options: Any) -> str:
        return str(getattr(self, (options["action"] or "show").replace("-", "_"))(options))

    def show(self, options: dict[str, Any]) -> str:
        lists = {
            "Printers": [f"{printer}: {printer.summary}" for printer in Printer.objects.all()],
            "Fonts": [str(font) for font in TeamFont.objects.all()],
            "Print runs": [
                f"{run} ({counted(run.count, 'card')})" for run in PrintRun.objects.defer("box")
            ],
        }
        return "\n".join(
            "\n  ".join([f"{key}:", *(rows or ["none"])]) for key, rows in lists.items()
        )

    def calibrate(self, options: dict[str, Any]) -> str:
        printer = printer_of(options)
        with written_whole(options["output"]) as file:
            write_calibration(file, with_printer(Setup(options["paper"]), printer, options))
        return f"The calibration sheet: {options['output']}"

    def save_printer(self, options: dict[str, Any]) -> str:
        name = printable(options["name"].encode("utf-8", "replace").decode()).strip()
        same = (row for row in Printer.objects.all() if name_key(row.name) == name_key(name))
        printer = next(same, Printer(name=name))
        setup = with_printer(Setup(), printer, options)
        printer.flip, (printer.offset_right, printer.offset_up) = setup.flip, setup.offset
        printer.margin = setup.margin or None
        try:
            printer.full_clean()
        except ValidationError as fault:
            raise BadInput(f"The printer's name: {' '.join(fault.messages)}") from fault
        printer.save()
        return f"Saved {printer}: {printer.summary}."

    def remove_printer(self, options: dict[str, Any]) -> str:
        (printer := named(Printer, options["name"], "printer")).delete()
        return f"Removed {printer}."

    def add_font(self, options: dict[str, Any]) -> str:
        try:
            with options["file"].open("rb") as file:
                data = file.read(MAX_FONT_BYTES + 1)
        except OSError as error:
            raise BadInput(f"Can't read {options['file']}: {error.strerror}.") from error
        return f"Added {add_font(data)}."

    def remove_font(self, options: dict[str, Any]) -> str:
        remove_font(font := named(TeamFont, options["name"], "font"))
        return f"Removed {font}."

    def undo_run(self, options: dict[str, Any]) -> str:
        if not (run := PrintRun.objects.first()):
            raise BadInput("There is no print run to undo.")
        run.delete()
        return f"Forgot the run of {run}."
