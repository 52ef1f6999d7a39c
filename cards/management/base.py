import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cards.errors import BadInput

FOUND_SOMETHING_WRONG = 1
BAD_CALL = 2


def add_version_argument(parser: ArgumentParser) -> None:
    """Pass its value to `cards.versions.freezing.edition_at`."""
    parser.add_argument("--at", metavar="NAME", help="use this frozen version, not the live game")


class RuinCommand(BaseCommand):
    """A command whose bad input ends in one message and exit status 2."""

    # The checks import every view and admin page, which would double the start-up time.
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except BadInput as fault:
            raise CommandError(str(fault), returncode=BAD_CALL) from fault

    def run_from_argv(self, argv: list[str]) -> None:
        # Asked for a traceback, Django raises the error. Otherwise it would print it behind
        # "CommandError:", which means nothing to a designer.
        try:
            super().run_from_argv([*argv[:2], "--traceback", *argv[2:]])
        except CommandError as error:
            self.stderr.write(str(error))
            sys.exit(error.returncode)
