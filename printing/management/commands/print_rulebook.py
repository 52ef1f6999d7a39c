from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.files import written_whole
from cards.management.base import RuinCommand, add_version_argument
from cards.versions.freezing import edition_at
from printing.fonts.uploads import fonts_of
from printing.management.arguments import add_printer_arguments, margin_of
from printing.paper import PAPERS
from printing.rulebook import write_rulebook
from printing.rulebook.missing import missing_characters


class Command(RuinCommand):
    help = "Write the rulebook, as the rules, options and rulings now stand."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        parser.add_argument("--paper", choices=PAPERS, default="letter", type=str.lower)
        parser.add_argument(
            "--booklet", action="store_true", help="two pages a side, to fold and staple"
        )
        add_version_argument(parser)
        add_printer_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition = edition_at(options["at"])
        with written_whole(options["output"]) as file:
            pages = write_rulebook(
                file, options["paper"], options["booklet"], edition, margin_of(options)
            )
        with fonts_of(edition):
            for warning in missing_characters(edition):
                self.stderr.write(warning)
        self.stdout.write(f"The rulebook, {pages} pages: {options['output']}")
        if options["booklet"]:
            self.stdout.write(
                f"Print its {pages // 4} sheets two-sided, flipped on the short edge."
            )
