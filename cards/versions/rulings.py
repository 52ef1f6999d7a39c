"""Saved scenarios on the cards of a version, and the rulings that two editions disagree on."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.edition import Edition
from cards.rules.book import book_of
from cards.rulings.account_names import with_present_names
from cards.rulings.outcomes import Difference, differences, with_rule_titles
from cards.rulings.pins import Pinned
from cards.rulings.replay import outcome_of
from cards.versions.names import names_in


@dataclass(frozen=True)
class RulingChange:
    question: str
    differences: list[Difference]


def changed_rulings(before: Edition, after: Edition) -> Iterator[RulingChange]:
    """The later edition's rulings that come out differently in the earlier one."""
    earlier = {ruling.key for ruling in before.rulings}
    titles = {rule.id: rule.title for rule in book_of(after).rules.values()}
    scenarios = [Pinned(ruling.scenario, ruling.pins) for ruling in after.rulings]
    old_names, new_names = (names_in(edition, scenarios) for edition in (before, after))
    for ruling, kept in zip(after.rulings, scenarios, strict=True):
        then = old_names.updated(*kept)
        old = outcome_of(then.scenario, before)
        if old["verdict"] == "broken" and ruling.key not in earlier:
            continue
        new = outcome_of(new_names.updated(*kept).scenario, after)
        old = with_present_names(old, then, new, new_names)
        if found := differences(old, new, after.stats):
            yield RulingChange(ruling.question, with_rule_titles(found, old, new, titles))
