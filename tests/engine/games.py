"""Short ways to set up and play a game between the test pieces."""

from pathlib import Path

from cards.language.definition_reading import read_definitions
from cards.language.record_reading import read_record
from cards.language.vocabulary import Vocabulary
from cards.scenarios.documents import load_documents, read_documents
from cards.scenarios.library import Library
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import play

PIECES = Path(__file__).parent.parent / "scenarios" / "pieces.yaml"
(DEFINED,) = read_documents(PIECES)
LIBRARY = Library(
    map(read_record, DEFINED["cards"]),
    Vocabulary(definitions=read_definitions(DEFINED)),
)
STATS = {"life": 9, "move": 2, "atk": 0, "def": 10, "dmg": 2, "armor": 0, "reach": 1}


def piece(player, where=(0, 0), card=None, *, spell=None, ability=None, now=None, **record):
    """A unit in a hex or on a host: one of the pieces, or a card of its own with STATS.

    `spell` is the effect of "Zap", at Range 3. `ability` is whole lines. `now` is its Life.
    """
    lines = ["Abilities:", ability] if ability else []
    lines += ["Spells:", f"3 Uses -Zap; Range 3: {spell}"] if spell else []
    unit = {"player": player, "attached_to" if isinstance(where, str) else "at": where, "life": now}
    return unit | {"card": card}, STATS | {"text": "\n".join(lines)} | record


def scenario(steps="", *, options=None, board=None, active=None, **pieces):
    """Each keyword is a unit's id. `steps` is the inside of a YAML list, or a list."""
    units = [
        unit | {"id": name, "card": unit["card"] or name.capitalize()}
        for name, (unit, _) in pieces.items()
    ]
    cards = [
        {"name": name.capitalize(), **record}
        for name, (unit, record) in pieces.items()
        if not unit["card"]
    ]
    steps = load_documents(f"[{steps}]", "steps")[0] if isinstance(steps, str) else steps
    setting = {"options": options, "board": board, "active": active}
    return {"cards": cards, "units": units, "steps": steps, **setting}


def ruling(steps="", **setting):
    return play(read_scenario(scenario(steps, **setting), LIBRARY))


def legal(steps="", **setting):
    """The result of a game that must be legal, with each unit's part under its id as well."""
    result = ruling(steps, **setting).as_dict()
    assert result["verdict"] == "legal", result["events"]
    return result["units"] | result


def broken(steps, **setting):
    """The rules that the last step breaks. Every step before it must be legal."""
    played = ruling(steps, **setting)
    assert (played.verdict, played.step) == ("illegal", len(played.scenario.steps)), played.refusals
    assert played.state == played.states[-1]
    return set(played.rules)


def said(result):
    return " ".join(event["text"] for event in result["events"])
