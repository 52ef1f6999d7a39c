"""How long the shortest commands take, which is nearly all start-up, beside a long one.

It reports processor time, which varies less than the clock does.
"""

import os
import sys

from benchmarks.harness import RUIN, report, start_django
from benchmarks.print_cards import CARDS, costs_of, distinct_cards

RUNS = 9
BARE_DJANGO = "import django.core.management, django.db.models, django.urls"


def main() -> None:
    home = start_django()
    # An installed copy has its bytecode, so the timed runs don't compile from source.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    from cards.catalogue.store import store

    store(cards := distinct_cards(CARDS))
    printing = [*RUIN, "print_cards", "--no-record", "-o", str(home / "ruin.pdf")]
    commands = {
        "Importing Django alone": [sys.executable, "-c", BARE_DJANGO],
        "print_setup, which only lists": [*RUIN, "print_setup"],
        "print_cards, one card": [*printing, "--card", cards[0].name],
        f"print_cards, {CARDS} cards": printing,
    }
    costs = costs_of(list(commands.values()), RUNS, home / "cache")
    for what, cost in zip(commands, costs, strict=True):
        report(f"{what}: processor time", cost.cpu_seconds, "s")


if __name__ == "__main__":
    main()
