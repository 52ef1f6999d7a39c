from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User

from cards.errors import BadInput
from cards.management.base import RuinCommand
from ruin_site.models import Link, Purpose, Studio


class Command(RuinCommand):
    help = "Print a link where someone sets a new password. It works once, for a day."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, **options: Any) -> None:
        people = {user.username: user for user in User.objects.filter(is_active=True)}
        if options["name"] not in people:
            known = ", ".join(sorted(people)) or "none yet"
            raise BadInput(f"There is no account called {options['name']}. Accounts: {known}.")
        path = Link.issue(Purpose.NEW_PASSWORD, user=people[options["name"]])
        self.stdout.write(f"With the site running, open:\n{Studio.current().address}{path}")
