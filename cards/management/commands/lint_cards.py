import json
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from cards.advice.definitions import lint_definition
from cards.catalogue.lint import lint, to_show
from cards.counting import counted
from cards.errors import BadInput
from cards.language.problems import Problem
from cards.library import current_edition
from cards.management.base import FOUND_SOMETHING_WRONG, RuinCommand
from cards.models import Unit
from cards.spreadsheets import terminal
from cards.spreadsheets.places import Finding, Place
from cards.spreadsheets.plan import Plan, PlannedCard, check_file


@dataclass
class Linted:
    name: str
    problems: list[tuple[Problem, Place | None]]
    shown: Callable[[Problem], Problem] = lambda problem: problem
    """Adds the suggestions to a problem, where it doesn't have them yet."""

    def as_dict(self) -> dict[str, Any]:
        problems = [
            self.shown(problem).as_dict() | ({"place": str(place)} if place else {})
            for problem, place in self.problems
        ]
        return {"name": self.name, "problems": problems}


class Command(RuinCommand):
    help = "Validate the stored cards, or a file without storing it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print every card's problems")
        terminal.add_layout_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not options["file"] and any(options[key] for key in terminal.LAYOUT_OPTIONS):
            raise BadInput("--sheet, --header-row, --column and the like need a FILE.")
        plan = self.checked(options) if options["file"] else None
        cards = list(map(_linted, plan.outcomes) if plan else _stored())
        definitions = list(_of_items(plan) if plan else _stored_definitions())
        checked = counted(len(cards), "card")
        checked += f" and {counted(len(definitions), 'definition')}" if definitions else ""
        cards += definitions
        levels = Counter(problem.level for card in cards for problem, _ in card.problems)
        if options["json"]:
            self.stdout.write(json.dumps([card.as_dict() for card in cards], indent=2))
        else:
            for line in _lines(cards, plan, every=options["every_fault"]):
                self.stdout.write(terminal.printable(line))
            self.stdout.write(
                f"{checked}: {counted(levels['error'], 'error')}, "
                f"{counted(levels['warning'], 'warning')}, {levels['unread']} unread."
            )
        if levels["error"]:
            self.stdout.flush()
            message = f"Found {counted(levels['error'], 'error')}."
            raise CommandError(message, returncode=FOUND_SOMETHING_WRONG)

    def checked(self, options: dict[str, Any]) -> Plan:
        with terminal.read_as_told(options) as (file, reading):
            plan = check_file(file, reading)
        aside = self.stderr if options["json"] else self.stdout
        for line in terminal.file_lines(plan, every=options["every_fault"]):
            aside.write(terminal.printable(line), style_func=str)
        return plan


def _lines(cards: list[Linted], plan: Plan | None, *, every: bool) -> Iterator[str]:
    if plan:
        found = (
            terminal.problem_finding(card.name, problem, place, card.shown)
            for card in cards
            for problem, place in card.problems
            if place
        )
        return terminal.finding_lines(list(found), every=every)
    return (terminal.problem_line(card.name, each) for card in cards for each, _ in card.problems)


def _stored() -> Iterator[Linted]:
    edition = current_edition()
    for unit in Unit.objects.whole():
        problems = to_show(lint(unit.record, edition), unit.record, edition)
        yield Linted(unit.name, [(problem, None) for problem in problems])


def _stored_definitions() -> Iterator[Linted]:
    edition = current_edition()
    for definition in edition.definitions:
        if problems := lint_definition(definition, edition):
            yield Linted(definition.name, [(problem, None) for problem in problems])


def _of_items(plan: Plan) -> Iterator[Linted]:
    """What stands beside the cards is listed only where it has a problem."""
    for fault in plan.reading.beside.faults:
        yield Linted(fault.place.sheet.name, [(_as_problem(fault), fault.place)])
    for item in plan.items:
        if item.problems:
            yield Linted(item.after.name, [(problem, item.place) for problem in item.problems])


def _linted(outcome: PlannedCard) -> Linted:
    faults = [(_as_problem(fault), fault.place) for fault in outcome.faults]
    problems = [(problem, outcome.place(problem)) for problem in outcome.problems]
    return Linted(outcome.after.name, [*faults, *problems], outcome.with_suggestions)


def _as_problem(fault: Finding) -> Problem:
    key = fault.place.column.key if fault.place.column else None
    return Problem("error", fault.code, 1, 1, fault.message, field=key or "name")
