"""Validates 650 cards, no two with an effect in common, so that no reading is cached."""

import re
import sys
import time
from dataclasses import replace
from importlib import import_module

from benchmarks.harness import many_cards, report, start_django
from cards.language.record import CardRecord
from cards.language.vocabulary import Vocabulary

TARGET_CARDS = 650
TARGET_SECONDS = 2


def unlike_any_other(card: CardRecord, number: int) -> CardRecord:
    """Each effect gets its own run of spaces, which changes nothing that it says."""
    spaces = "".join(" \t"[int(bit)] for bit in f"{number:b}")
    return replace(card, text=re.sub(r"(?<=: )(\S+) ", rf"\1 {spaces}", card.text))


def main(count: int) -> None:
    start_django()
    cards = [unlike_any_other(card, number) for number, card in enumerate(many_cards(count))]
    vocabulary = Vocabulary().including(cards)

    start = time.perf_counter()
    validate = import_module("cards.language.validation").validate
    loaded = time.perf_counter()
    problems = sum(len(validate(card, vocabulary)) for card in cards)
    end = time.perf_counter()

    if problems:
        sys.exit(f"The sample cards have {problems} problems.")
    report("Load the grammar", (loaded - start) * 1000, "ms")
    target = TARGET_SECONDS if count == TARGET_CARDS else None
    report(f"Load it and validate {count} cards, nothing cached", end - start, "s", target)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else TARGET_CARDS)
