"""An outcome as a page shows it: a diagram, and each line with the rules that it cites."""

from collections.abc import Iterable
from typing import Any

from cards.edition import Edition
from cards.models.rulings import VERDICT_LABELS
from cards.rules.book import RuleText, book_of
from cards.rulings.diagrams import diagram, terrain_colours
from cards.rulings.outcomes import Difference, Outcome, all_differences, with_rule_titles


class OutcomeDisplay:
    def __init__(self, edition: Edition) -> None:
        self.colours, self.rules = terrain_colours(edition), book_of(edition).rules
        self.edition = edition

    def cited(self, rule_ids: Iterable[str]) -> list[RuleText]:
        return [self.rules[rule] for rule in rule_ids if rule in self.rules]

    def shown(self, outcome: Outcome, *beside: Outcome) -> dict[str, Any]:
        """The context for `_outcome.html`. It shows the same hexes as the outcomes `beside` it."""
        said = [(each["text"], each["rules"]) for each in outcome.get("events", [])]
        every_rule = dict.fromkeys(rule for _, rules in said for rule in rules)
        return outcome | {
            "reworded": self.cited(rule for rule in every_rule if rule in self.edition.reworded),
            "label": VERDICT_LABELS.get(outcome.get("verdict", "")),
            "diagram": diagram(outcome, self.colours, *beside),
            "lines": [(text, self.cited(rules)) for text, rules in said],
        }

    def differences(self, before: Outcome, after: Outcome) -> list[Difference]:
        found = all_differences(before, after, self.edition.stats)
        return with_rule_titles(found, before, after, self.titles)

    @property
    def titles(self) -> dict[str, str]:
        return {rule.id: rule.title for rule in self.rules.values()}
