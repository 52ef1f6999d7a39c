"""The rulebook as a page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from cards.access import for_readers
from cards.edition import Edition
from cards.library import current_edition
from cards.models import Citation, Ruling
from cards.pages.rules.searching import MAX_QUERY, passages_matching, rules_matching
from cards.pages.rulings.outcome_display import OutcomeDisplay
from cards.rules.book import RuleText, book_of
from cards.rules.examples import WorkedExample, examples_of, published_examples
from cards.rulings.outcomes import position
from cards.versions.freezing import version_named
from cards.wording.markdown import PROVISIONAL_MARK

RULINGS_SHOWN = 6

Shown = dict[str, Any]


@dataclass(frozen=True)
class RuleEntry:
    """A rule, with what the page shows under it."""

    rule: RuleText
    # Each with its position before and its position after.
    examples: list[tuple[WorkedExample, Shown, Shown]]
    rulings: list[Ruling]

    @property
    def first_rulings(self) -> list[Ruling]:
        return self.rulings[:RULINGS_SHOWN]


@for_readers
def rules(request: HttpRequest) -> HttpResponse:
    if name := request.GET.get("version"):
        return redirect("version-rules", version_named(name).pk)
    edition = current_edition()
    book = book_of(edition)
    query = request.GET.get("q", "").strip()[:MAX_QUERY]
    context = {"book": book, "query": query, "mark": PROVISIONAL_MARK, "max_query": MAX_QUERY}
    rulings = _rulings_by_rule(Ruling.objects.seen_by(request.user))
    if query:
        found = _entries(edition, rules_matching(book, query), rulings)
        context |= {"found": found.values(), "passages": list(passages_matching(book, query))}
    else:
        entries = _entries(edition, book.rules.values(), rulings)
        chapters = [(each, [entries[rule.id] for rule in each.rules]) for each in book.all_chapters]
        context |= {"chapters": chapters}
    return render(request, "rules/rules.html", context)


def _entries(
    edition: Edition, shown: Iterable[RuleText], rulings: dict[str, list[Ruling]]
) -> dict[str, RuleEntry]:
    shown = list(shown)
    examples = published_examples([key for rule in shown for key in rule.example_keys], edition)
    display = OutcomeDisplay(edition)
    return {
        rule.id: RuleEntry(
            rule,
            [_before_and_after(each, display) for each in examples_of(rule, examples)],
            rulings.get(rule.id, []),
        )
        for rule in shown
    }


def _before_and_after(
    example: WorkedExample, display: OutcomeDisplay
) -> tuple[WorkedExample, Shown, Shown]:
    start = position(example.played.scenario.start)
    return example, display.shown(start, example.outcome), display.shown(example.outcome, start)


def _rulings_by_rule(seen: QuerySet[Ruling]) -> dict[str, list[Ruling]]:
    """The team's own come first, newest first. Then samples about the rule, then the rest."""
    rulings = seen.only("question", "about", "changed_at", "is_sample").in_bulk()
    by_rule = defaultdict(list)
    for rule_id, pk in Citation.objects.values_list("rule_id", "ruling_id"):
        if ruling := rulings.get(pk):
            rank = (1 + (rule_id not in ruling.about), pk) if ruling.is_sample else (0, -pk)
            by_rule[rule_id].append((rank, pk))
    return {
        rule_id: [rulings[pk] for _, pk in sorted(ranked)] for rule_id, ranked in by_rule.items()
    }
