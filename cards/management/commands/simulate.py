import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from tqdm import tqdm

from cards.counting import counted
from cards.edition import Edition
from cards.errors import BadInput
from cards.files import written_whole
from cards.lab.bots import BOTS, DEFAULT_BOT
from cards.lab.report import report
from cards.lab.running import Run
from cards.lab.setup import DEFAULT_GAMES, Setup
from cards.lab.workers import MAX_JOBS, every_core
from cards.management.base import RuinCommand, add_version_argument
from cards.scenarios.documents import MAX_BYTES, dump_yaml
from cards.search import find
from cards.search.in_memory import cards_found
from cards.spreadsheets.trying import with_changes_in
from cards.teams.for_the_lab import human_results, saved_team
from cards.versions.freezing import edition_at

# Starting a process takes as long as about this many games do.
_GAMES_WORTH_A_PROCESS = 20


class Command(RuinCommand):
    help = "Have bots play many games, and report which cards, teams and pairs win them."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--games", type=int, default=DEFAULT_GAMES, metavar="N")
        add("--seed", type=int, default=1, metavar="S", help="the same seed gives the same games")
        add("--jobs", type=int, metavar="J", help="how many cores to use; by default, all")
        add("--bots", default=DEFAULT_BOT, metavar="A,B", help=f"two of {', '.join(BOTS)}")
        add("--query", default="", metavar="Q", help="draw teams from the cards that this finds")
        add("--team", action="append", default=[], metavar="NAME", help="a saved team; give two")
        add("--map", default="", metavar="NAME", help="a saved map")
        add("--try", type=Path, metavar="FILE", help="a card file of changes to compare")
        add("--confirm", type=int, metavar="N", help="fresh games for teams and pairs")
        add("--replays", type=Path, metavar="FILE", help="write each game as a scenario")
        add("--json", action="store_true", help="one object, for scripts")
        add_version_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition = edition_at(options["at"]).loaded()
        run = Run(_setup(options, edition))
        jobs = _jobs(options["jobs"], run.setup)
        bar = tqdm(total=run.setup.games, unit="game", leave=False, disable=None, delay=0.5)
        # Ctrl-C ends the run, and the games that it has played are still reported.
        with _replays(options["replays"]) as write, bar, suppress(KeyboardInterrupt):  # noqa: SIM117
            with closing(run.play(jobs, write)) as progress:
                for stage, done, total in progress:
                    bar.desc, bar.total = stage, total
                    bar.update(done - bar.n)
        if (path := options["replays"]) and path.is_file() and path.stat().st_size > MAX_BYTES:
            self.stderr.write(
                f"{path} is larger than the {MAX_BYTES:,} bytes that check_scenario reads. "
                "To check its games, split it or play fewer."
            )
        results = run.results() | {"human_results": human_results(edition)}
        self.stdout.write(json.dumps(results) if options["json"] else _as_text(results))


def _setup(options: dict[str, Any], edition: Edition) -> Setup:
    bots = [name.strip().lower() for name in options["bots"].split(",")]
    if len(bots) > 2:
        raise BadInput(f"--bots names two bots, as in quick,random, not {len(bots)}.")
    teams = None
    if options["team"]:
        if len(options["team"]) != 2:
            raise BadInput("Give --team twice, once for each side, or not at all.")
        if options["query"].strip():
            raise BadInput("--query chooses the cards of random teams, so it can't go with --team.")
        teams = (saved_team(options["team"][0], edition), saved_team(options["team"][1], edition))
    query = options["query"].strip()
    return Setup(
        edition,
        games=options["games"],
        seed=options["seed"],
        bots=(bots[0], bots[-1]),
        names=_names_found(query, edition) if query else None,
        teams=teams,
        game_map=edition.maps.named(options["map"]),
        changed=with_changes_in(options["try"], edition).loaded() if options["try"] else None,
        fresh_games=options["confirm"],
    )


def _names_found(query: str, edition: Edition) -> frozenset[str]:
    if edition.version:
        return frozenset(card.record.name for card in cards_found(query, edition))
    return frozenset(find(query).values_list("name", flat=True))


def _jobs(asked: int | None, setup: Setup) -> int:
    """How many other processes to start. One core needs none."""
    if asked is None:
        worth = setup.games if "careful" in setup.bots else setup.games // _GAMES_WORTH_A_PROCESS
        asked = max(min(every_core(), worth), 1)
    if not 1 <= asked <= MAX_JOBS:
        raise BadInput(f"--jobs is from 1 to {MAX_JOBS}, not {asked}.")
    return asked if asked > 1 else 0


@contextmanager
def _replays(path: Path | None) -> Iterator[Callable[[dict[str, Any]], None] | None]:
    """A JSON file is one list of scenarios, and any other is YAML documents."""
    if path is None:
        yield None
        return
    is_json = path.suffix.lower() == ".json"
    with written_whole(path) as file:
        separator = ""

        def write(scenario: dict[str, Any]) -> None:
            nonlocal separator
            text = separator + json.dumps(scenario) if is_json else f"---\n{dump_yaml(scenario)}"
            file.write(text.encode())
            separator = ",\n"

        file.write(b"[" * is_json)
        yield write
        file.write(b"]\n" * is_json)


def _as_text(results: dict[str, Any]) -> str:
    names = {card["name"] for card in results["cards"]}
    logged = [
        f"  {each['name']}: won {each['wins']} of {counted(each['games'], 'game')}"
        for each in results["human_results"]
        if each["name"] in names
    ]
    heading = "In the playtests that people logged" if logged else "No playtest of these is logged."
    return "\n".join([report(results), heading, *logged])
