from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.files import written_whole
from cards.management.base import RuinCommand
from ruin_site.backups.archive import write_backup


class Command(RuinCommand):
    help = "Write the database, art and fonts to one file. The site can stay up meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["output"])
        with written_whole(path) as file:
            write_backup(file)
        self.stdout.write(f"Backed up everything to {path}.")
