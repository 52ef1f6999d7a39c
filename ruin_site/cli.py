"""The `ruin` command."""

import os
import sys

import django
from django.core.management import execute_from_command_line

from ruin_site import home


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "ruin_site.settings"
    arguments = sys.argv[1:] or ["serve"]
    home.create(home.locate())
    django.setup()
    if arguments[0] not in {"makemigrations", "help", "--help", "check"}:
        from ruin_site.upgrading import bring_up_to_date

        bring_up_to_date()
    execute_from_command_line(["ruin", *arguments])
