from argparse import ArgumentParser
from typing import Any

from cards.counting import counted
from cards.management.base import RuinCommand
from cards.versions.freezing import freeze


class Command(RuinCommand):
    help = "Keep the game as it stands, under a name, for good."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME", help="such as 0.4")
        parser.add_argument("--note", default="", metavar="TEXT", help="for the designers' eyes")

    def handle(self, *args: Any, **options: Any) -> None:
        version = freeze(options["name"], options["note"])
        self.stdout.write(f"Froze version {version}, with {counted(version.card_count, 'card')}.")
