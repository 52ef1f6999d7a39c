from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cards.language.faults import BadInput

FOUND_SOMETHING_WRONG = 1
BAD_CALL = 2


class RuinCommand(BaseCommand):
    """A command whose bad input ends in one message and exit status 2."""

    # The checks import every view and admin page, which would double the start-up time.
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except BadInput as fault:
            raise CommandError(str(fault), returncode=BAD_CALL) from fault
