from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.counting import counted
from cards.edition import Edition
from cards.errors import BadInput
from cards.files import written_whole
from cards.management.base import RuinCommand, add_version_argument
from printing.card import Face
from printing.fonts import unprintable
from printing.fonts.uploads import fonts_of
from printing.kit import write_kit
from printing.management.arguments import add_printer_arguments, margin_of, selection_of
from printing.paper import PAPERS
from printing.selecting import choose


class Command(RuinCommand):
    help = "Write the board, terrain tiles, standees, counters and the one-page reference."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        parser.add_argument("--paper", choices=PAPERS, default="letter", type=str.lower)
        parser.add_argument("--ink-saver", action="store_true", help="outlines on white")
        add_version_argument(parser)
        add_printer_arguments(parser)
        which = parser.add_argument_group("which standees (each narrows the others)").add_argument
        which("--query", default="", help="a search, as on the Cards page")
        which("--card", action="append", default=[], metavar="NAME", help="may be repeated")
        which("--team", metavar="NAME")

    def handle(self, *args: Any, **options: Any) -> None:
        edition, faces = _edition_and_faces(options)
        with fonts_of(edition), written_whole(options["output"]) as file:
            pages = write_kit(
                file, faces, options["paper"], options["ink_saver"], edition, margin_of(options)
            )
        for name in dict.fromkeys(face.name for face in faces):
            if missing := unprintable(name):
                self.stderr.write(f"{name}: no font has {missing}, so a box is printed.")
        standees = f"standees for {counted(len(faces), 'unit')}" if faces else "blank standees"
        self.stdout.write(f"The kit, {pages} pages with {standees}: {options['output']}")


def _edition_and_faces(options: dict[str, Any]) -> tuple[Edition, list[Face]]:
    selection = selection_of(options)
    chosen = choose(selection)
    if not chosen.pile and selection.is_narrowed:
        raise BadInput(chosen.why_empty)
    # A team may field one assistant several times. Other copies are spare cards, not more units.
    return chosen.edition, chosen.with_copies if selection.team else chosen.faces
