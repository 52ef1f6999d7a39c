from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from cards.counting import counted
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand
from cards.spreadsheets import terminal
from cards.spreadsheets.importing import import_cards
from cards.spreadsheets.plan import Plan, plan_import


class Command(RuinCommand):
    help = "Add or update cards by name, all or nothing, from a spreadsheet, JSON, YAML or a zip."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--dry-run", action="store_true", help="report, and store nothing")
        terminal.add_layout_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        progress = terminal.ProgressLines(self.stderr) if options["verbosity"] else None
        every = options["every_fault"]
        with terminal.read_as_told(options) as (file, reading):
            if options["dry_run"]:
                plan = plan_import(file, reading, progress)
            else:
                plan, _ = import_cards(file, reading, progress=progress)
        if options["verbosity"]:
            self.report(plan, is_dry_run=options["dry_run"], every=every)
        if faults := plan.faults:
            lines = [
                f"{counted(len(faults), 'fault')}, so nothing was imported.",
                *terminal.finding_lines(faults, every=every),
                *terminal.advice_lines(plan),
            ]
            message = "\n".join(map(terminal.printable, lines))
            raise CommandError(message, returncode=FOUND_SOMETHING_WRONG)

    def report(self, plan: Plan, *, is_dry_run: bool, every: bool) -> None:
        lines = [
            *terminal.file_lines(plan, every=every),
            *terminal.problem_lines(plan, every=every),
        ]
        if not plan.faults:
            counts = (
                f"{len(plan.added)} added, {len(plan.changed) + len(plan.sharing)} changed, "
                f"{len(plan.left_alone)} left alone"
            )
            ending = f"A dry run, so nothing was stored: {counts}." if is_dry_run else f"{counts}."
            lines += [*terminal.change_lines(plan), ending]
        self.stdout.write("\n".join(map(terminal.printable, lines)))
        self.stdout.flush()
