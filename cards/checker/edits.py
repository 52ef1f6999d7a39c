"""Changes to a scenario's starting position and to its list of steps.

An edit only rewrites the document. Whether the position can exist is the engine's to say.
"""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

from django.utils.text import slugify

from cards.checker.game import Game
from cards.checker.maps import map_in, resized, with_map, with_start
from cards.checker.unfit_steps import with_gone
from cards.diagrams.tokens import short_name
from cards.edition import Edition
from cards.edition.maps import GameMap
from cards.engine.hexes import PLAIN_TERRAIN, Board, Hex
from cards.errors import BadInput
from cards.language.record import ROLES
from cards.models import Team, Unit
from cards.models.teams import ASSISTANTS
from cards.rulings.pins import Document, ignored_in, units_in
from cards.scenarios.values import counter_name
from cards.teams.in_versions import members_in

EMPTY: Document = {"units": [], "steps": []}


def edited(game: Game, edit: Any) -> Document:
    names = {unit.id: unit.name for unit in game.start.units.values()}
    return with_gone(_edited(game, edit), names)


def _edited(game: Game, edit: Any) -> Document:
    scenario = _with_plain_units(game)
    match edit:
        case {"do": "add", "card": str(card), "player": int(player), "at": [int(), int()] as at}:
            return with_unit(scenario, card, player, {"at": at})
        case {"do": "add", "card": str(card), "player": int(player), "host": str(host)}:
            return with_unit(scenario, card, player, {"attached_to": host})
        case {"do": "paint", "at": [int(q), int(r)], "terrain": str(terrain)}:
            board = game.start.board.repainted({Hex(q, r): terrain})
            painted = {at: name for at, name in board.terrain.items() if name != PLAIN_TERRAIN}
            return with_map(scenario, replace(map_in(scenario), board=Board(board.radius, painted)))
        case {"do": "start", "at": [int(q), int(r)], "player": 1 | 2 as player}:
            return with_map(scenario, with_start(map_in(scenario), int(player), Hex(q, r)))
        case {"do": "map", "name": str(name)}:
            return _on_map(scenario, game, game.edition.maps.named(name))
        case {"do": "resize", "radius": int(radius)}:
            return _on_map(scenario, game, resized(map_in(scenario), radius))
        case {"do": "begin", "player": int(player)}:
            return scenario | {"active": player}
        case {"do": "option", "name": str(name), "value": value}:
            options = scenario.get("options") or {}
            options = {key: each for key, each in options.items() if key != name}
            return scenario | {"options": options | ({name: value} if value else {})}
        case {"do": "deploy", "teams": [str(first), str(second)]}:
            return deployed(scenario, game.start.board, [first, second], game.edition)
        case {"do": "drop-step", "number": int(number)} if number > 0:
            return scenario | {"steps": game.written[: number - 1] + game.written[number:]}
        case {"do": "cut-steps", "number": int(number)} if number > 0:
            return scenario | {"steps": game.written[: number - 1]}
        case {"do": "ignore", "names": list(names)}:
            return _ignoring(scenario, game, names, edit.get("spend"))
        case {"do": "ignore-nothing"}:
            return {key: value for key, value in scenario.items() if key != "ignore"}
        case {"do": "clear"}:
            return EMPTY
        case {"unit": str(unit)} if unit in game.start.units:
            return scenario | {"units": _edited_units(scenario["units"], game, unit, edit)}
    raise BadInput("The checker doesn't know that change.")


def _ignoring(scenario: Document, game: Game, names: list[Any], number: Any) -> Document:
    """If step `number` used one of the lines, it is left paying for that and doing nothing."""
    scenario = scenario | {"ignore": list(dict.fromkeys([*ignored_in(scenario), *map(str, names)]))}
    if number == len(game.steps) > 0 and (used := game.steps[-1].unread_use):
        steps = list(game.written)
        steps[len(game.steps) - 1] = {"referee": "spend", "unit": used.unit, "name": used.name}
        scenario["steps"] = steps
    return scenario


def with_unit(scenario: Document, card: str, player: int, place: Document) -> Document:
    stem = slugify(short_name(card))[:20] or "unit"
    taken = {unit["id"] for unit in scenario["units"]}
    ids = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    unit = {"id": next(each for each in ids if each not in taken), "card": card, "player": player}
    return scenario | {"units": [*scenario["units"], unit | place]}


def deployed(
    scenario: Document, board: Board, teams: Sequence[str], edition: Edition | None = None
) -> Document:
    """A new game. Each team is a saved team's key, "random", or blank for none."""
    scenario, game_map = scenario | EMPTY, replace(map_in(scenario), board=board)
    for player, team in enumerate(teams, 1):
        members = _members_in(edition, team) if edition and edition.version else _members(team)
        for number, card in enumerate(members):
            scenario = with_unit(
                scenario, card, player, {"at": list(game_map.start(player, number))}
            )
    return scenario


def stored_key(text: str) -> int:
    """A primary key from an address, or 0, which no row has."""
    return int(text) if text.isdecimal() and len(text) < 19 else 0


def _members(team: str) -> list[str]:
    if team == "random":
        names = Unit.objects.exclude(status="retired").filter(life__gt=0).order_by("?")
        explorer = names.filter(role="explorer")[:1]
        return [unit.name for unit in (*explorer, *names.filter(role="assistant")[:ASSISTANTS])]
    if not team:
        return []
    saved = _saved(team)
    if saved.faults:
        raise BadInput(f"{saved.name} can't be fielded. {' '.join(saved.faults)}")
    return [unit.name for unit in saved.units]


def _members_in(version: Edition, team: str) -> list[str]:
    if team == "random":
        records = (card.record for card in version.cards.listed())
        fit = [each for each in records if each.status != "retired" and each.life]
        random.shuffle(fit)
        explorers, assistants = ([e.name for e in fit if e.role == role] for role in ROLES)
        return explorers[:1] + assistants[:ASSISTANTS]
    return members_in(version, _saved(team)) if team else []


def _saved(team: str) -> Team:
    if saved := Team.objects.filter(pk=stored_key(team)).first():
        return saved
    raise BadInput("That team no longer exists.")


def _with_plain_units(game: Game) -> Document:
    """The scenario with its units as the engine read them, however a file had written them."""
    units = []
    # A unit whose counters are not written starts with those that its text gives it.
    written = (row.get("counters") is not None for row in units_in(game.scenario))
    for unit, has_counters in zip(
        game.start.units.values(), chain(written, repeat(False)), strict=False
    ):
        place = {"attached_to": unit.host} if unit.host else {"at": list(unit.at)}
        hurt: Document = {} if unit.life == unit.card.record.life else {"life": unit.life}
        hurt |= {"counters": dict(unit.counters)} if has_counters else {}
        units.append({"id": unit.id, "card": unit.card.name, "player": unit.player} | place | hurt)
    return game.scenario | {"units": units}


def _on_map(scenario: Document, game: Game, game_map: GameMap) -> Document:
    if outside := [unit for unit in game.start.in_play() if unit.at not in game_map.board]:
        where = f"{outside[0].name} at {game.start.name(outside[0].at)}"
        raise BadInput(f"{where} would be off the board. Move it inwards first.")
    return with_map(scenario, game_map)


def _edited_units(units: list[Document], game: Game, unit: str, edit: Any) -> list[Document]:
    here = {"at": list(game.start.units[unit].at)}
    match edit:
        case {"do": "remove"}:
            others = (each for each in units if each["id"] != unit)
            return [
                _put(each, here) if each.get("attached_to") == unit else each for each in others
            ]
        case {"do": "place", "at": [int(), int()] as at}:
            return [_put(each, {"at": at}) if each["id"] == unit else each for each in units]
        case {"do": "attach", "host": str(host)}:
            place = {"attached_to": host} if host else here
            return [_put(each, place) if each["id"] == unit else each for each in units]
        case {"do": "counters", "name": name, "value": int(value)}:
            counters = {**game.start.units[unit].counters, counter_name(name, "The counter"): value}
            counters = {kind: number for kind, number in counters.items() if number}
            return [each | {"counters": counters} if each["id"] == unit else each for each in units]
        case {"do": "life" | "player" as key, "value": int(value)}:
            return [each | {key: value} if each["id"] == unit else each for each in units]
    raise BadInput("The checker doesn't know that change.")


def _put(unit: Document, place: Document) -> Document:
    return {key: value for key, value in unit.items() if key not in ("at", "attached_to")} | place
