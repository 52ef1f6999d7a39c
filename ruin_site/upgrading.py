"""Brings the database up to this version of the code, before any command uses it."""

from django.core.management import call_command


def bring_up_to_date() -> None:
    call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
