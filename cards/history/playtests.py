"""Nights and games in the words that the history pages compare."""

from cards.catalogue.kinds import State
from cards.models import Playtest, Version


def night(state: State) -> dict[str, str]:
    matchups = (
        f"{' against '.join(_team(t['name'], [c[1] for c in t['cards']]) for t in each['teams'])}"
        f" × {each['games']}" + (f", on {each['map']}" if "map" in each else "")
        for each in state["matchups"]
    )
    return _day_and_version(state) | {
        "Matchups": "\n".join(matchups),
        "Questions": state["questions"],
    }


def game(state: State) -> dict[str, str]:
    sides = {
        f"Player {side['player']}": _team(
            side["team_name"], [card["card_name"] for card in side["appearances"]]
        )
        for side in sorted(state["sides"], key=lambda side: side["player"])
    }
    notes = (f"{note['card_name']}: {note['text']}" for note in state["card_notes"])
    return {
        **_day_and_version(state),
        **sides,
        "People": " and ".join(filter(None, (state["person_1"], state["person_2"]))),
        "Began": f"Player {state['began']}" if state["began"] else "",
        "Winner": Playtest.Winner(state["winner"]).label if state["winner"] else "Not finished",
        "Turns": str(state["turns"] or ""),
        "Minutes": str(state["minutes"] or ""),
        "Notes": state["notes"],
        "Notes on cards": "\n".join(notes),
    }


def _team(name: str, cards: list[str]) -> str:
    return f"{name} ({', '.join(cards)})"


def _day_and_version(state: State) -> dict[str, str]:
    version = Version.objects.filter(pk=state["version"]).first()
    return {"Date": state["date"], "Version": version.name if version else ""}
