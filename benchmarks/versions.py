"""Freezing, opening, comparing and rolling back a game of 650 cards, in processor time."""

import time
from collections.abc import Callable
from dataclasses import replace

from benchmarks.harness import many_cards, report, start_django


def timed(what: str, work: Callable[[], object], target: float | None = None) -> None:
    start = time.process_time()
    work()
    report(f"650 cards: {what}", time.process_time() - start, "s", target)


def main() -> None:
    start_django()
    from cards.catalogue.samples import load_samples
    from cards.catalogue.store import store
    from cards.search.in_memory import cards_found
    from cards.versions.freezing import edition_at, freeze, version_named
    from cards.versions.patch_notes import PatchNotes
    from cards.versions.rolling_back import roll_back

    load_samples()
    store(cards := many_cards(650 - 65))
    timed("freeze", lambda: freeze("0.1"), 1)
    report("650 cards: stored", len(version_named("0.1").stored.content) / 1000, "kB")
    store(replace(card, life=1) for card in cards[:65])
    timed("open and search", lambda: cards_found("target life>3", edition_at("0.1")))
    timed("patch notes of 65", lambda: PatchNotes(edition_at("0.1"), edition_at(None)).as_dict())
    timed("roll 65 back", lambda: roll_back(version_named("0.1")))


if __name__ == "__main__":
    main()
