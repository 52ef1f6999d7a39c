"""A click in the checker, early and late in a game, and rerunning 500 rulings."""

import itertools
from typing import TYPE_CHECKING, Any

from benchmarks.harness import designers_client, median_seconds, report, start_django

if TYPE_CHECKING:
    from django.test import Client

STEPS = 200
RULINGS = 500


def long_game(steps: int) -> dict[str, Any]:
    """Two whole teams. Each turn all four units move, and the turns go on with no winner."""
    from cards.rulings.samples import shipped_rulings

    units = next(each for each in shipped_rulings() if each["key"] == "whole-teams")["units"]
    played: list[Any] = []
    for turn in itertools.count():
        player, out = turn % 2 + 1, turn % 4 < 2
        for unit in (each for each in units if each["player"] == player):
            q, r = unit["at"]
            played.append({"move": unit["id"], "to": [q, r + out * (1 if r < 0 else -1)]})
        played.append("end_turn")
        if len(played) >= steps:
            break
    return {"units": units, "steps": played[:steps]}


def clicks(client: "Client", steps: int) -> None:
    from cards.checker import game
    from cards.checker.addresses import link_to, pinned
    from cards.checker.recent_games import RecentGames

    link = link_to(pinned(long_game(steps)))
    worded = None

    def post(path: str = "click", **click: Any) -> Any:
        sent = {"link": link, "unit": "mindweaver", "worded": worded} | click
        answer = client.post(f"/checker/{path}/", sent, "application/json").json()
        assert "error" not in answer, answer
        return answer

    def end_turn() -> None:
        nonlocal link
        link = post(draft={"do": "end_turn"})["link"]

    def unremembered() -> None:
        game._recent = RecentGames()
        post()

    opened = post()
    assert (opened["at"], opened["verdict"]["kind"]) == (steps, "legal")
    worded = {"for": opened["worded_for"], "rules": list(opened["rules"])}
    for what, work in [
        ("select a unit", post),
        ("step back", lambda: post(at=steps - 1)),
        ("play a step", end_turn),
    ]:
        report(f"{what}, {steps} steps into a game", median_seconds(work, 15) * 1000, "ms", 50)
    compare = median_seconds(lambda: post("what-if", at=steps), 15)
    report(f"compare the five other options, {steps} steps in", compare * 1000, "ms", 50)
    report(
        f"open a link of {steps} steps, new to the server",
        median_seconds(unremembered) * 1000,
        "ms",
    )
    report("length of that link", len(link), "characters")


def rulings() -> None:
    from cards.models import Ruling
    from cards.rulings.review import accept_outcomes, recheck

    shipped = itertools.cycle(list(Ruling.objects.all()))
    accept_outcomes(
        Ruling(question=each.question, answer=each.answer, scenario=each.scenario)
        for each in itertools.islice(shipped, RULINGS - Ruling.objects.count())
    )
    report(f"rerun {Ruling.objects.count()} rulings", median_seconds(recheck, 3), "s", 3)


def main() -> None:
    start_django()
    from cards.catalogue.samples import load_samples

    load_samples()
    client = designers_client()
    clicks(client, 20)
    clicks(client, STEPS)
    rulings()


if __name__ == "__main__":
    main()
