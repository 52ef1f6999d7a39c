"""The quick bot's speed beside a plain bot's, and how often each bot beats the one below it.

Both play the first release's sample cards, in turns, and are timed by processor time.
"""

import argparse
import io
import os
import resource
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from benchmarks.harness import report, scratch_folder
from cards.lab.playing import Played, play
from cards.lab.running import simulate
from cards.lab.setup import Setup
from cards.language.record_reading import read_record
from cards.scenarios.documents import read_documents
from cards.scenarios.library import Library

FIRST_RELEASE = "bb053c5"
HERE = Path(__file__).parent
PLAIN_GAMES, QUICK_GAMES = 4, 20


def first_release() -> Path:
    command = ["git", "archive", FIRST_RELEASE, "cards", "fixtures"]
    archive = subprocess.run(command, cwd=HERE.parent, capture_output=True, check=True).stdout
    folder = scratch_folder()
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


def timed(setup: Setup, numbers: range) -> tuple[float, list[Played]]:
    started = time.process_time()
    games = [play(setup, setup.deal(number)).played for number in numbers]
    return time.process_time() - started, games


def compare_speed(release: Path, setup: Setup, rounds: int) -> None:
    command = [sys.executable, "-P", HERE / "yardstick.py", release / "fixtures" / "cards.yaml"]
    environment = os.environ | {"PYTHONPATH": str(release)}
    plain = quick = 0.0
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    ) as other:
        for each in range(rounds + 1):
            if each == 1:
                # The first round is for loading the grammar and reading the cards.
                plain = quick = 0.0
            print(PLAIN_GAMES, file=other.stdin, flush=True)
            plain += float(other.stdout.readline())
            quick += timed(setup, range(each * QUICK_GAMES, (each + 1) * QUICK_GAMES))[0]
    plain, quick = plain / (rounds * PLAIN_GAMES), quick / (rounds * QUICK_GAMES)
    report("The plain bot, on one core", 1 / plain, "games/s")
    report("The quick bot, on one core", 1 / quick, "games/s")
    report("The quick bot's games for each of the plain bot's (at least 3)", plain / quick, "x")


def compare_strength(library: Library, bots: tuple[str, str], count: int, least: int) -> float:
    seconds, games = timed(Setup(library, bots=bots), range(count))
    won = 100 * sum(game.winner == game.deal.first_bot for game in games) / count
    report(f"{bots[0]} beats {bots[1]}, of {count} games (at least {least})", won, "%")
    return seconds / count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=25, help="of the comparison of speed")
    parser.add_argument("--games", type=int, default=200, help="for each comparison of strength")
    options, release = parser.parse_args(), first_release()
    library = Library(map(read_record, read_documents(release / "fixtures" / "cards.yaml")[0]))
    compare_speed(release, Setup(library), options.rounds)
    if options.games:
        compare_strength(library, ("quick", "random"), options.games, 95)
        seconds = compare_strength(library, ("careful", "quick"), options.games, 60)
        report("A game of careful against quick", seconds, "s", 2)
    simulate(Setup(library, games=options.games or 1))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    report(
        "Peak memory of one process", peak / (1e6 if sys.platform == "darwin" else 1e3), "MB", 300
    )


if __name__ == "__main__":
    main()
