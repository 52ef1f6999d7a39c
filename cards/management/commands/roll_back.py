from argparse import ArgumentParser
from typing import Any

from cards.counting import counted
from cards.management.base import RuinCommand
from cards.versions.freezing import version_named
from cards.versions.rolling_back import roll_back


class Command(RuinCommand):
    help = "Make the live game a frozen version again, as one change that History can revert."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument(
            "--card", metavar="NAME", help="only this card, as the version names it"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        version, card = version_named(options["name"]), None
        if options["card"] is not None:
            record = version.edition.record(options["card"])
            card = next(each for each in version.edition.cards.listed() if each.record is record)
        done = roll_back(version, card)
        for warning in done.warnings:
            self.stderr.write(warning)
        if not done:
            self.stdout.write(f"Nothing to roll back: all is as in version {version}.")
            return
        cards, others = len(done.differences), len(done.listed_rows)
        self.stdout.write(
            f"Rolled back to version {version}: {counted(cards, 'card')} and "
            f"{counted(others, 'other thing')} changed. To undo that, revert it in History."
        )
