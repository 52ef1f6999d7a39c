from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils import timezone

from cards.errors import BadInput, quoted
from cards.files import written_whole
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand
from cards.models import Night
from printing.management.arguments import add_printer_arguments, margin_of
from printing.order import Setup
from printing.packet.writing import CardsTooLong, write_packet
from printing.paper import CARD_SIZES, PAPERS

_MOST_LISTED = 10


class Command(RuinCommand):
    help = "Write a playtest night's cards, standees, pieces, reference and feedback sheets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("night", nargs="?", help="its date, as 2027-01-31, or its number; by default the next")
        add("-o", "--output", required=True, type=Path, metavar="FILE")
        add("--paper", choices=PAPERS, default="letter", type=str.lower)
        add("--size", choices=CARD_SIZES, default="poker", type=str.lower)
        add("--ink-saver", action="store_true", help="outlines on white")
        add("--no-board", action="store_true", help="leave out the board, tiles and plain counters")
        add("--mark-overflow", action="store_true", help="print text that is too long, marked")
        add_printer_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        night = _night(options["night"])
        plain = {key: options[key] for key in ("paper", "size", "ink_saver", "mark_overflow")}
        setup = Setup(**plain, margin=margin_of(options))
        try:
            with written_whole(options["output"]) as file:
                written = write_packet(file, night, setup, not options["no_board"])
        except CardsTooLong as fault:
            raise CommandError(str(fault), returncode=FOUND_SOMETHING_WRONG) from fault
        for warning in written.warnings:
            self.stderr.write(warning)
        self.stdout.write(f"The packet for {night}, {written.pages} pages: {options['output']}")


def _night(typed: str | None) -> Night:
    """With nothing typed, it is the next night, or the last if none is to come."""
    nights = list(Night.objects.all())
    if not nights:
        raise BadInput("No night is planned. Plan one on the site, under Playtests.")
    if typed is None:
        coming = [night for night in nights if night.date >= timezone.localdate()]
        typed = str((coming[-1] if coming else nights[0]).date)
    found = [n for n in nights if typed.strip().lower() in (str(n.pk), str(n.date), str(n).lower())]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(f"{n.date} (number {n.pk})" for n in (found or nights)[:_MOST_LISTED])
    if found:
        raise BadInput(f"Several nights are on that day, so give a number: {listed}.")
    raise BadInput(f"There is no night {quoted(typed)}. The latest are: {listed}.")
