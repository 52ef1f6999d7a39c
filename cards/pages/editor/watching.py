"""Watch it play: one line, staged and played, with the board before and after."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_GET

from cards.checker.addresses import link_to, pinned
from cards.diagrams.arrows import aims
from cards.edition import Edition
from cards.engine.narration import describe_action
from cards.errors import BadInput
from cards.language.definition_reading import read_definitions
from cards.language.record_reading import read_record
from cards.library import current_edition
from cards.pages.editor.lines import read_backs
from cards.rules.book import book_of
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.outcomes import position
from cards.staging.changes import changes
from cards.staging.search import Staged, stage


class Said(NamedTuple):
    text: str
    rules: list[Any]
    refused: bool


@require_GET
def watch_line(request: HttpRequest) -> HttpResponse:
    edition = current_edition()
    asked = request.GET.get("mode", "")
    mode = int(asked) if re.fullmatch("[0-9]{1,2}", asked) else 1
    try:
        record = read_record(_mapping_in(request.GET.get("card", "")), edition.schema)
        # The page of a definition sends its name, which may not have been saved yet.
        definitions = read_definitions(_mapping_in(request.GET.get("definitions", "{}")))
        edition = edition.with_definitions(definitions)
        staged = stage(record, edition, mode)
        link = link_to(pinned(staged.scenario | definitions.as_dict()))
    except BadInput as fault:
        return render(request, "editor/watch.html", {"fault": str(fault)})
    ruling, colours = staged.ruling, terrain_colours(edition)
    played = zip(ruling.states, ruling.scenario.steps, ruling.outcomes, strict=False)
    arrows = [aims(state, step, outcome.verdict != "legal") for state, step, outcome in played]
    before = position(ruling.scenario.start) | {"aims": next(filter(None, arrows), [])}
    after = position(ruling.state) | {"aims": arrows[-1] if ruling.stop else []}
    context = {
        "lines": read_backs(record.text, edition.with_records([record]).vocabulary),
        "mode": mode,
        "modes": staged.modes,
        "notation": edition.notation,
        "before": diagram(before, colours, after),
        "after": diagram(after, colours, before),
        "changes": changes(staged),
        "shows_something": staged.shows_something,
        "said": list(_said(staged, edition)),
        "checker_url": f"{reverse('checker')}?s={link}",
    }
    return render(request, "editor/watch.html", context)


def _mapping_in(typed: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(typed), dict):
            return found
    raise BadInput("This address is damaged. Press “Watch it play” again.")


def _said(staged: Staged, edition: Edition) -> Iterator[Said]:
    book, ruling = book_of(edition).rules, staged.ruling
    for event in (event for outcome in ruling.outcomes for event in outcome.events):
        yield Said(event.text, [book[rule] for rule in event.rules if rule in book], False)
    for refusal in ruling.refusals:
        tried = describe_action(ruling.state, ruling.scenario.steps[len(ruling.outcomes) - 1])
        cited = [book[rule] for rule in refusal.rules if rule in book]
        yield Said(f"Not allowed: {tried}. {refusal.text}", cited, True)
