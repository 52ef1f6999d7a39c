"""`import_cards` as a designer runs it, start-up included, on 650 and on 6,500 cards.

Each card has ten added fields.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.harness import (
    RUIN,
    many_cards,
    median_seconds,
    report,
    scratch_folder,
    start_django,
)
from benchmarks.ten_fields import SCHEMA, filled_in
from cards.language.record import CardRecord
from cards.language.template import read_template, write_template

TARGETS = {650: 5.0, 6_500: 50.0}


def distinct(card: CardRecord, number: int) -> CardRecord:
    """With names and numbers of its own, so that each line is a row to store and text to parse."""
    dice = Random(number)

    def renumbered(effect: str) -> str:
        return re.sub(r"\b\d+\b", lambda _: str(dice.randint(2, 999)), effect)

    own = (
        replace(entry, name=f"{entry.name} {number}", effect=renumbered(entry.effect))
        for entry in read_template(card.text).entries
    )
    return filled_in(replace(card, text=write_template(own), status="draft"), number)


def seconds(home: Path, *arguments: object) -> float:
    command = [*RUIN, *map(str, arguments)]
    environ = {**os.environ, "RUIN_HOME": str(home)}
    return median_seconds(
        lambda: subprocess.run(command, env=environ, check=True, capture_output=True), runs=1
    )


def main() -> None:
    empty_home = start_django()
    from django.db import connection

    from cards.catalogue.fields import save_field
    from cards.spreadsheets.exporting import export_to

    for field in SCHEMA.fields:
        save_field(field)
    connection.close()
    for count in map(int, sys.argv[1:]) if sys.argv[1:] else TARGETS:
        cards = [distinct(card, number) for number, card in enumerate(many_cards(count))]
        for ending in ("csv", "xlsx", "json", "yaml"):
            folder = scratch_folder()
            home, path = shutil.copytree(empty_home, folder / "home"), folder / f"cards.{ending}"
            export_to(path, cards)
            what = f"{count:,} cards, {ending}"
            report(f"import {what}", seconds(home, "import_cards", path), "s", TARGETS.get(count))
            report(f"import {what}, unchanged", seconds(home, "import_cards", path), "s")
            report(f"export {what}", seconds(home, "export_cards", "-o", path), "s")


if __name__ == "__main__":
    main()
