from argparse import ArgumentParser
from typing import Any

from cards.management.base import RuinCommand
from ruin_site.models import Link, Purpose, Role, Studio


class Command(RuinCommand):
    help = "Print a link where someone makes an account. It works once, for a week."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("role", choices=Role.values)

    def handle(self, *args: Any, **options: Any) -> None:
        path = Link.issue(Purpose.INVITATION, Role(options["role"]))
        self.stdout.write(Studio.current().address + path)
