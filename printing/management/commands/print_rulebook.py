from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.files import written_whole
from cards.library import current_edition
from cards.management.base import RuinCommand
from cards.rules.book import Book, book_of
from printing.fonts import unprintable
from printing.paper import PAPERS
from printing.rulebook import write_rulebook


class Command(RuinCommand):
    help = "Write the rulebook, as the rules, options and rulings now stand."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE")
        parser.add_argument("--paper", choices=PAPERS, default="letter", type=str.lower)
        parser.add_argument(
            "--booklet", action="store_true", help="two pages a side, to fold and staple"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        edition = current_edition()
        with written_whole(options["output"]) as file:
            pages = write_rulebook(file, options["paper"], options["booklet"], edition)
        self.warn_of_missing_characters(book_of(edition))
        self.stdout.write(f"The rulebook, {pages} pages: {options['output']}")
        if options["booklet"]:
            self.stdout.write(
                f"Print its {pages // 4} sheets two-sided, flipped on the short edge."
            )

    def warn_of_missing_characters(self, book: Book) -> None:
        for chapter in book.all_chapters:
            texts = {chapter.title: f"{chapter.title} {chapter.teaching.source}"}
            for rule in chapter.rules:
                texts[rule.id] = f"{rule.title} {rule.wording.source} {rule.fine_points.source}"
            for name, text in texts.items():
                if missing := unprintable(text):
                    self.stderr.write(f"{name}: no font has {missing}, so a box is printed.")
