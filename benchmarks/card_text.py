"""The share of card lines that run, by family, and how long one takes to read.

    python -m benchmarks.card_text [FILE] [--show]

FILE has a line's section, the line and its family, separated by tabs. `--show` prints each line
with its read-back, which is the only way to find one that is misread.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

from cards.language.definition_reading import read_definitions
from cards.language.read_back import read_back
from cards.language.record import TOKEN, CardRecord
from cards.language.understanding import read_card
from cards.language.vocabulary import DEFAULT_TERRAINS, Vocabulary

EVERYDAY = (
    *("damage", "healing", "buff", "debuff", "stats", "static"),
    *("movement", "aura", "trigger", "attach"),
)
TYPES = (
    *("Beast", "Construct", "Dwarf", "Elemental", "Elf", "Giant", "Goblin"),
    *("Horror", "Human", "Insect", "Merfolk", "Plant", "Spirit", "Undead"),
)
TOKENS = ("Kaalik Grub", "Goblin Runt", "Skeleton", "Wolf")
KEYWORDS = [
    {"name": "Rooted", "text": "This unit can't move."},
    {"name": "Stunned", "verb": "stun", "text": "This unit can't move, attack or cast spells."},
]
VOCABULARY = Vocabulary(
    ["Kaalik", "Magiloth"],
    TYPES,
    (*DEFAULT_TERRAINS, "swamp"),
    definitions=read_definitions({"keywords": KEYWORDS}),
    tokens=[CardRecord(name, role=TOKEN, life=2) for name in TOKENS],
)


def print_share(name: str, runs: list[bool]) -> None:
    if runs:
        print(f"{name:<20}{sum(runs):>4} of {len(runs):<4}{sum(runs) / len(runs):>5.0%}")


def main(path: Path, show: bool) -> None:
    families: dict[str, list[bool]] = defaultdict(list)
    seconds, misfits = [], 0
    for row in path.read_text("utf-8").splitlines():
        section, line, family = (*row.split("\t"), "other")[:3]
        heading = "Spells:" if section.startswith("spell") else "Abilities:"
        start = time.process_time()
        reading = read_card(f"{heading}\n{line}", VOCABULARY)[0]
        if reading.program:
            seconds.append(time.process_time() - start)
        families[family].append(reading.program is not None)
        if not reading.program and all(each.level == "error" for each in reading.problems):
            misfits += 1
        if show:
            print(f"{line}\n    {' '.join(read_back(reading)) or 'UNREAD'}")
    for family, runs in families.items():
        print_share(family, runs)
    print_share("Everyday families", [ran for each in EVERYDAY for ran in families[each]])
    print_share("All", [ran for runs in families.values() for ran in runs])
    print(f"Of those that don't run, {misfits} have only an error, such as a spell with no Range")
    print(f"A line that runs is read in {statistics.median(seconds) * 1000:.1f} ms (median)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("file", nargs="?", default=Path(__file__).with_name("unseen-lines.tsv"))
    parser.add_argument("--show", action="store_true")
    arguments = parser.parse_args()
    main(Path(arguments.file), arguments.show)
