import json
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from cards.counting import counted
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand, add_version_argument
from cards.scenarios.files import rule_on_file
from cards.scenarios.reading import check_definitions
from cards.scenarios.report import report
from cards.scenarios.values import Within
from cards.versions.freezing import edition_at


class Command(RuinCommand):
    help = "Rule on the scenarios in YAML or JSON files. Exits 1 if a result is not as expected."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--cards",
            type=Path,
            metavar="FILE",
            help="take cards and definitions from here, ahead of the database",
        )
        parser.add_argument("--json", action="store_true", help="one object a line, for scripts")
        add_version_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition = edition_at(options["at"])
        if options["cards"]:
            from cards.spreadsheets.card_file import with_card_file

            stored, edition = set(edition.definitions), with_card_file(options["cards"], edition)
            with Within(str(options["cards"])):
                check_definitions([e for e in edition.definitions if e not in stored], edition)
        # Nothing is printed until every file has been read without an error.
        printed, failed = [], 0
        for path in options["files"]:
            for ruling in rule_on_file(path, edition):
                result = ruling.as_dict()
                printed.append(json.dumps(result) if options["json"] else f"{report(ruling)}\n")
                failed += bool(result["mismatches"])
        self.stdout.write("\n".join(printed))
        if failed:
            message = f"Not as expected: {failed} of {counted(len(printed), 'scenario')}."
            raise CommandError(message, returncode=FOUND_SOMETHING_WRONG)
