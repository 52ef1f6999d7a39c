"""Saved scenarios on the cards of a version, and the rulings that two editions disagree on."""

from collections.abc import Iterator
from dataclasses import dataclass

from cards.edition import Edition
from cards.edition.rulings import RulingSource
from cards.names import name_key
from cards.rules.book import book_of
from cards.rulings.outcomes import Difference, Outcome, differences, with_rule_titles
from cards.rulings.pins import Pinned, own_cards_in, units_in
from cards.rulings.replay import outcome_of


@dataclass(frozen=True)
class RulingChange:
    question: str
    differences: list[Difference]


def under_names_of(edition: Edition, kept: Pinned) -> Pinned:
    """The scenario with each card called what a version calls it, and pinned to that card."""
    scenario, pins, own = kept.scenario, {}, own_cards_in(kept.scenario)
    cards = {card.uid.hex: card.record for card in edition.cards.listed() if card.uid}
    uids = {record.name: uid for uid, record in cards.items()}
    names = {}
    for name in {unit["card"] for unit in units_in(scenario) if name_key(unit["card"]) not in own}:
        uid, renames = kept.pins.get(name, ("", 0))
        if record := cards.get(uid) or edition.cards.find(name):
            pins[record.name] = [uids[record.name], renames]
            names[name] = record.name if uid in cards else name
    if any(old != new for old, new in names.items()):
        units = [u | {"card": names.get(u["card"], u["card"])} for u in units_in(scenario)]
        scenario = scenario | {"units": units}
    return Pinned(scenario, dict(sorted(pins.items())))


def changed_rulings(before: Edition, after: Edition) -> Iterator[RulingChange]:
    """The later edition's rulings that come out differently in the earlier one."""
    earlier = {ruling.key: ruling for ruling in before.rulings}
    titles = {rule.id: rule.title for rule in book_of(after).rules.values()}
    for ruling in after.rulings:
        old = _outcome(ruling, before)
        if old["verdict"] == "broken":
            if ruling.key not in earlier:
                continue
            # A spell or a terrain may have had another name, which the earlier copy still uses.
            old = _outcome(earlier[ruling.key], before)
        new = _outcome(ruling, after)
        if found := differences(old, new, after.stats):
            yield RulingChange(ruling.question, with_rule_titles(found, old, new, titles))


def _outcome(ruling: RulingSource, edition: Edition) -> Outcome:
    return outcome_of(under_names_of(edition, Pinned(ruling.scenario, ruling.pins))[0], edition)
