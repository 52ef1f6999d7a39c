from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.management.base import RuinCommand
from cards.models import Unit
from ruin_site.restoring import restore


class Command(RuinCommand):
    help = "Replace everything with a backup. It is checked first, and what it replaces is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, **options: Any) -> None:
        replaced = restore(options["file"])
        self.stdout.write(f"Restored {options['file']}. Cards: {Unit.objects.count()}.")
        if replaced:
            self.stdout.write(f"What it replaced is kept in {replaced}.")
