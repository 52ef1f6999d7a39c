"""`print_cards` beside Typst, setting the same cards, each timed as a whole process.

Typst comes from benchmarks/requirements.txt. `--typst PYTHON` names another Python that has it.
"""

import argparse
import io
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import fontpkg_fira_sans
from PIL import Image

from benchmarks.harness import (
    RUIN,
    designers_client,
    many_cards,
    median_seconds,
    report,
    start_django,
)
from cards.language.record import CardRecord
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.template import HEADINGS, grouped, read_template

CARDS = 650
ART = (1500, 1000)
TYPESET = (
    "import sys, typst; source, output, fonts = sys.argv[1:];"
    "typst.compile(source, output=output, font_paths=[fonts], ignore_system_fonts=True)"
)
# A process inherits its parent's peak memory, so each is started by a small one of its own.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes)
"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def costs_of(commands: list[list[str]], runs: int, cache: Path) -> list[Cost]:
    """The median for each. They take turns, and each run starts with no cache."""
    rounds = []
    for command in commands * runs:
        shutil.rmtree(cache, ignore_errors=True)
        figures = subprocess.check_output([sys.executable, "-c", MEASURE, *command]).split()
        rounds.append([float(figure) for figure in figures])
    each = (zip(*rounds[index :: len(commands)], strict=True) for index in range(len(commands)))
    return [Cost(*map(statistics.median, figures)) for figures in each]


def distinct_cards(count: int) -> list[CardRecord]:
    """No two share a line, since both programs would reuse the work of setting it."""
    return [
        replace(card, text=re.sub(r"(?m)(^|Uses? )-", rf"\1-{n} ", card.text), copies=1)
        for n, card in enumerate(many_cards(count))
    ]


def painting(seed: int) -> bytes:
    """Washes of colour with detail at every scale, which compresses as a photograph does."""
    dice = Random(seed)

    def noise(width: int, height: int) -> Image.Image:
        small = Image.frombytes("RGB", (width, height), dice.randbytes(width * height * 3))
        return small.resize(ART, Image.Resampling.BILINEAR)

    picture = Image.blend(Image.blend(noise(9, 6), noise(90, 60), 0.3), noise(600, 400), 0.15)
    picture.save(jpeg := io.BytesIO(), "JPEG", quality=90)
    return jpeg.getvalue()


def for_typst(card: CardRecord) -> dict[str, Any]:
    groups = grouped(read_template(card.text).entries)
    sections = {
        heading: [
            (group.label if index == 0 else "", entry.name, entry.body[len(entry.name) :])
            for group in groups
            if group.section == section
            for index, entry in enumerate(group.entries)
        ]
        for section, heading in HEADINGS.items()
    }
    return {
        "name": card.name,
        "life": str(card.life),
        "kind": f"{card.faction} {card.role} — {', '.join(card.types)}",
        "sections": [section for section in sections.items() if section[1]],
        "flavor": card.flavor,
        "stats": [(label, str(card.stat(key))) for key, label in BUILT_IN_STATS.items()][1:],
        "footer": f"{card.card_set} · Rev. 1",
        "colour": "#6b4a8f",
        "art": f"media/{card.art}" if card.art else None,
    }


def race(cards: list[CardRecord], home: Path, options: argparse.Namespace) -> list[Cost]:
    from cards.catalogue.store import store

    store(cards)
    (home / "cards.json").write_text(json.dumps([for_typst(c) for c in cards]), encoding="utf-8")
    source = shutil.copy(Path(__file__).with_name("cards.typ"), home)
    fonts = fontpkg_fira_sans.ROOT / "files"
    ours = [*RUIN, "print_cards", "-o", str(home / "ruin.pdf")]
    theirs = [options.typst, "-c", TYPESET, str(source), str(home / "typst.pdf"), str(fonts)]
    return costs_of([ours, theirs], options.runs, home / "cache")


def report_race(what: str, ours: Cost, theirs: Cost, share: float) -> None:
    report(f"{what}: Typst", theirs.seconds, "s")
    report(f"{what}: print_cards", ours.seconds, "s", theirs.seconds * share)
    report(f"{what}: Typst, processor time", theirs.cpu_seconds, "s")
    report(f"{what}: print_cards, processor time", ours.cpu_seconds, "s")
    report(f"{what}: Typst, memory", theirs.megabytes, "MB")
    report(f"{what}: print_cards, memory", ours.megabytes, "MB", 250)


def report_previews(card: CardRecord) -> None:
    from django.urls import reverse

    client, url = designers_client(), reverse("card-preview")

    def keystroke() -> None:
        typed = card.as_dict() | {"flavor": str(time.monotonic())}
        assert client.post(url, typed, content_type="application/json").status_code == 200

    report(
        "The editor's preview of a card with art", 1000 * median_seconds(keystroke, 21), "ms", 100
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--typst", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if subprocess.run([options.typst, "-c", "import typst"], capture_output=True).returncode:
        parser.error("Typst is missing: pip install -r benchmarks/requirements.txt")
    home = start_django()
    # An installed copy has its bytecode, so the timed runs don't compile Django from source.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    subprocess.run([*RUIN, "print_cards", "-o", str(home / "ruin.pdf")], capture_output=True)
    from cards.art import store_art
    from cards.catalogue.store import store

    cards = distinct_cards(CARDS)
    text, theirs = race(cards, home, options)
    report_race("650 text cards", text, theirs, 1)

    painted = [replace(card, art=store_art(painting(n))) for n, card in enumerate(cards)]
    ours, theirs = race(painted, home, options)
    report_race("650 cards with art", ours, theirs, 1 / 3)
    for name, file, target in (("Typst", "typst.pdf", None), ("print_cards", "ruin.pdf", 60)):
        report(
            f"650 cards with art: {name}, file", (home / file).stat().st_size / 1e6, "MB", target
        )
    report_previews(painted[0])

    store(distinct_cards(10 * CARDS))
    command = [*RUIN, "print_cards", "-o", str(home / "ruin.pdf")]
    (many,) = costs_of([command], options.runs, home / "cache")
    report("6,500 text cards: print_cards", many.seconds, "s", 10 * text.seconds)
    report("6,500 text cards: print_cards, memory", many.megabytes, "MB")


if __name__ == "__main__":
    main()
