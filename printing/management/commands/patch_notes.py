import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.errors import BadInput
from cards.files import written_whole
from cards.management.base import RuinCommand
from cards.versions.freezing import edition_at
from cards.versions.markdown import as_markdown
from cards.versions.patch_notes import PatchNotes
from printing.paper import PAPERS


class Command(RuinCommand):
    help = "Say what differs between two versions, or between one and now, as Markdown."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("before", metavar="FROM")
        parser.add_argument("after", metavar="TO", nargs="?", help="by default, the live game")
        parser.add_argument("--json", action="store_true", help="for scripts")
        parser.add_argument("-o", "--output", type=Path, metavar="FILE", help=".pdf, .md or .json")
        parser.add_argument("--paper", choices=PAPERS, default="letter", type=str.lower)

    def handle(self, *args: Any, **options: Any) -> None:
        notes = PatchNotes(edition_at(options["before"]), edition_at(options["after"]))
        if not (output := options["output"]):
            self.stdout.write(_text(notes, options["json"]))
            return
        ending = ".json" if options["json"] else output.suffix.lower()
        if ending not in (".pdf", ".md", ".json"):
            raise BadInput(f"Can't tell the format of {output}: end it with .pdf, .md or .json.")
        with written_whole(output) as file:
            if ending == ".pdf":
                # The renderer is slow to import, and the other formats don't need it.
                from printing.patch_notes import write_patch_notes

                write_patch_notes(file, notes, options["paper"])
            else:
                file.write(_text(notes, ending == ".json").encode())
        self.stdout.write(f"{notes.summary} Wrote {output}.")


def _text(notes: PatchNotes, as_json: bool) -> str:
    return json.dumps(notes.as_dict(), indent=2) if as_json else as_markdown(notes)
