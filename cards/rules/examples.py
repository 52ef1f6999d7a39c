"""Saved rulings as the book tells them: played again now, so that what it prints is true."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.dateformat import format as format_date

from cards.edition import Edition
from cards.edition.rulings import RulingSource
from cards.engine.defined import DEFINITION_RULES
from cards.library import current_edition
from cards.models import Ruling
from cards.models.rulings import VERDICT_LABELS
from cards.rules.book import RuleText
from cards.rulings.outcomes import Outcome, differences
from cards.rulings.replay import outcome_of, replay
from cards.rulings.review import rerun
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import Ruling as Played
from cards.scenarios.runner import play
from cards.wording.options import LABELS, described

CHANGED_NOTE = (
    "This no longer comes out as it did when it was answered, "
    "so the answer is withheld until the team has reviewed it."
)


@dataclass(frozen=True)
class WorkedExample:
    ruling: Ruling
    outcome: Outcome
    has_changed: bool
    edition: Edition

    @property
    def is_playable(self) -> bool:
        return bool(self.outcome["verdict"] != "broken")

    @cached_property
    def played(self) -> Played:
        if self.edition.version:
            return play(read_scenario(self.ruling.scenario, self.edition, stored=True))
        return replay(self.ruling, self.edition)

    @property
    def answer(self) -> str:
        """The team's answer, or a note instead if the outcome has changed since they wrote it."""
        return CHANGED_NOTE if self.has_changed else self.ruling.answer

    @property
    def verdict_label(self) -> str:
        return VERDICT_LABELS[self.outcome["verdict"]]

    @property
    def narration(self) -> list[tuple[str, list[str]]]:
        """Each of the engine's sentences, with the ids of the rules that it cites.

        A ruling begins by quoting every house rule. The book keeps only those that a step cites.
        """
        events = self.outcome.get("events", [])
        used = {rule for event in events if event["step"] for rule in event["rules"]}
        return [
            (event["text"], event["rules"])
            for event in events
            if DEFINITION_RULES["house rule"] not in event["rules"] or used >= {*event["rules"]}
        ]

    @property
    def rule_ids(self) -> list[str]:
        """What the ruling is about, or failing that all that it cites."""
        return list(self.ruling.about or self.outcome["rules"])

    @property
    def byline(self) -> str:
        if self.ruling.is_sample:
            return "Sample ruling"
        day = format_date(self.ruling.date, "j M Y")
        return ", ".join(filter(None, (self.ruling.author_name, day)))

    @property
    def options_note(self) -> str:
        """A scenario can set options of its own, which the book's wording doesn't follow."""
        return " ".join(
            f"For this ruling only, {LABELS[name].lower()}: {described(name, value)}."
            for name, value in self.outcome.get("options", {}).items()
            if name in (self.ruling.scenario.get("options") or {})
        )


def published_examples(
    keys: Iterable[str] | None = None, edition: Edition | None = None
) -> dict[str, WorkedExample]:
    """The published rulings by key: all of them, or those with these keys."""
    rulings, edition = Ruling.objects.filter(published=True), edition or current_edition()
    if edition.version:
        wanted = {each.key for each in edition.rulings} if keys is None else set(keys)
        return {e.key: _frozen_example(e, edition) for e in edition.rulings if e.key in wanted}
    return {
        each.ruling.key: WorkedExample(each.ruling, each.outcome, bool(each.differences), edition)
        for each in rerun(rulings if keys is None else rulings.filter(key__in=set(keys)), edition)
    }


def _frozen_example(source: RulingSource, edition: Edition) -> WorkedExample:
    """A version's own copy of a ruling already has that version's names for its cards."""
    outcome = outcome_of(source.scenario, edition)
    has_changed = bool(differences(source.outcome, outcome, edition.stats))
    return WorkedExample(Ruling(**vars(source)), outcome, has_changed, edition)


def examples_of(rule: RuleText, published: Mapping[str, WorkedExample]) -> list[WorkedExample]:
    """The rule's examples, leaving out any that was deleted, is unpublished or can't be played."""
    chosen = (published.get(key) for key in rule.example_keys)
    return [example for example in chosen if example and example.is_playable]
