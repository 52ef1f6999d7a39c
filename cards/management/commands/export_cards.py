from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from cards.counting import counted
from cards.management.base import RuinCommand, add_version_argument
from cards.spreadsheets.exporting import (
    chosen_units,
    contents_of,
    export_to,
    pictures_of,
    records_in,
    records_of,
)
from cards.spreadsheets.formats.writing import as_json
from cards.versions.freezing import edition_at

_NOUNS = {"art": "picture", "fonts": "font"}


class Command(RuinCommand):
    help = "Write the cards to a .csv, .tsv, .xlsx, .json, .yaml or .zip file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", required=True, metavar="FILE", help="- prints JSON")
        parser.add_argument("--query", default="", metavar="Q", help="only what this search finds")
        parser.add_argument("--no-art", action="store_true", help="put no pictures beside the file")
        parser.add_argument(
            "--definitions", action="store_true", help="write the game's definitions too"
        )
        add_version_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition, query = edition_at(options["at"]), options["query"]
        records = records_in(edition, query) if edition.version else records_of(chosen_units(query))
        contents = contents_of(edition, with_definitions=options["definitions"])
        if options["output"] == "-":
            # A terminal's encoding may not have every letter, and JSON can spell them all in ASCII.
            is_utf8 = str(getattr(self.stdout, "encoding", "")).lower() == "utf-8"
            self.stdout.write(as_json(records, contents, ascii_only=not is_utf8))
            return
        path = Path(options["output"])
        export_to(path, records, contents, with_art=not options["no_art"])
        beside = {} if options["no_art"] else pictures_of(records, contents)
        if options["verbosity"]:
            folders = Counter(name.partition("/")[0] for name in beside)
            parts = (
                f"{counted(count, _NOUNS[each])} in {each}/" for each, count in folders.items()
            )
            art = f", with {' and '.join(parts)}" if beside else ""
            self.stdout.write(f"Wrote {counted(len(records), 'card')} to {path}{art}.")
