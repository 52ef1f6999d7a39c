"""A run's results, arranged for the charts of its page."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.urls import reverse

from cards.counting import counted
from cards.history.diffs import field_diffs
from cards.lab_runs.plans import Plan
from cards.language.record import ROLES, CardRecord
from cards.models import LabRun
from cards.pages.lab.game_links import game_url
from cards.pages.lab.scales import SHARES, Json, Scale
from cards.teams.for_the_lab import human_results

Part = dict[str, Any]

#: Of each role's strongest cards, and again of its weakest, until all are asked for.
_AT_EACH_END = 12
_MOST_NAMED = 30
_GROUPS = {
    "strongest_teams": "Strongest teams",
    "weakest_teams": "Weakest teams",
    "strongest_pairs": "Strongest pairs",
    "weakest_pairs": "Weakest pairs",
    "combinations": "Better together than apart",
}


def charts_of(run: LabRun, with_every_card: bool = False) -> Part:
    plan = Plan(**run.plan)
    context: Part = {"plan": plan, "tried": _tried(run, plan), "shares": SHARES}
    if not run.games or not run.results:
        return context
    charts, results = _Charts(run, run.results), run.results
    if plan.is_trial:
        return context | {"results": results, "trial": charts.trial()}
    context |= {"results": results, **charts.games(), **charts.troubles()}
    return context | (charts.matchup() if plan.teams else charts.cards(with_every_card))


def _tried(run: LabRun, plan: Plan) -> list[Part]:
    """What was typed, against what was saved."""
    records = [CardRecord.from_dict(each) for each in plan.tried_cards[:_MOST_NAMED]]
    return [
        {"name": record.name, "fields": [each for each in diffs if each.key != "status"]}
        for record in records
        for diffs in [field_diffs(run.edition.cards.find(record.name), record, run.edition.schema)]
    ]


class _Charts:
    def __init__(self, run: LabRun, results: Json) -> None:
        self.run, self.results = run, results

    def _row(self, finding: Json, scale: Scale, key: str, **more: Any) -> Part:
        game = game_url(self.run, finding.get("example"))
        return {**finding, "mark": scale.mark(finding, key), "game": game, **more}

    @cached_property
    def _people(self) -> dict[str, Json]:
        return {each["name"]: each for each in human_results(self.run.edition)}

    def _colour(self, faction: str) -> str:
        return self.run.edition.faction_colours.get(faction, "")

    def games(self) -> Part:
        results, length = self.results, self.results["length"]
        counts = dict(length["games_by_turns"])
        bars = [
            {"turns": turns, "games": games, "height": round(100 * games / max(counts.values()))}
            for turns in range(1, max(counts) + 1)
            for games in [counts.get(turns, 0)]
        ]
        decided = results["games"] - results["draws"] - results["unfinished"]
        endings = [
            ("first", "Won by the first player", results["first_player_wins"]),
            ("second", "Won by the second", decided - results["first_player_wins"]),
            ("drawn", "Drawn", results["draws"]),
            ("open", f"Unfinished after {results['turn_limit']} turns", results["unfinished"]),
        ]
        return {
            "first_player": self._row(results["first_player"], SHARES, "percent"),
            "bars": bars,
            "median_game": game_url(self.run, length["example"]),
            "shortest_game": game_url(self.run, length["shortest"]),
            "endings": [ending for ending in endings if ending[2]],
            # Rounded down, so that 100% means every game.
            "decided": 100 * decided // results["games"],
        }

    def cards(self, with_every_card: bool) -> Part:
        played = [card for card in self.results["cards"] if card["games"]]
        by_role = {role: [card for card in played if card["role"] == role] for role in ROLES}
        shown = {role: own if with_every_card else _ends(own) for role, own in by_role.items()}
        scale = Scale.around(card for own in shown.values() for card in own)
        factions = Scale.around(self.results["factions"])
        outliers = [card for card in played if card["stands_out"]]
        return {
            "scale": scale,
            "roles": [
                {
                    "name": role,
                    "rows": [self._card(card, scale) for card in own],
                    "hidden": len(by_role[role]) - len(own),
                }
                for role, own in shown.items()
            ],
            "gap_after": _AT_EACH_END,
            "outliers": [self._pictured(card, scale) for card in _ends(outliers, 3)],
            "has_people": any(card["name"] in self._people for card in played),
            "faction_scale": factions,
            "factions": [
                self._row(each, factions, "effect", colour=self._colour(each["name"]))
                | {"note": counted(each["cards"], "card")}
                for each in self.results["factions"]
            ],
            "groups": [
                (heading, [self._group(each) for each in self.results[kind]])
                for kind, heading in _GROUPS.items()
                if self.results[kind]
            ],
        }

    def _card(self, card: Json, scale: Scale) -> Part:
        return self._row(card, scale, "effect") | {
            "colour": self._colour(card["faction"]),
            "people": self._people.get(card["name"]),
            "unreliable": not card["reliable"],
        }

    def _pictured(self, card: Json, scale: Scale) -> Part:
        pk = next(c.pk for c in self.run.edition.cards.listed() if c.record.name == card["name"])
        return self._card(card, scale) | {"picture": reverse("card-picture", args=[pk])}

    def _group(self, group: Json) -> Part:
        name, note = " + ".join(group["cards"]), counted(group["games"], "fresh game")
        return self._row(group, SHARES, "percent", name=name, note=note)

    def matchup(self) -> Part:
        matchup = self.results["matchup"]
        teams = [
            team
            | {"game": game_url(self.run, team["example"])}
            | {"members": [(name, self._people.get(name)) for name in team["cards"]]}
            for team in matchup["teams"]
        ]
        return {"matchup": self._row(matchup, SHARES, "percent", teams=teams)}

    def troubles(self) -> Part:
        doubted = [c for c in self.results["cards"] if c["games"] and (c["unread"] or c["unused"])]
        stalemates, walls = self.results["stalemates"], self.results["walls"]
        return {
            "stalemates": [
                each
                | {"game": game_url(self.run, each["example"])}
                | {"width": round(100 * each["games"] / self.results["unfinished"])}
                for each in stalemates
                if self.results["unfinished"]
            ],
            "walls": [each | {"game": game_url(self.run, each["example"])} for each in walls],
            "doubted": [
                card | {"game": game_url(self.run, card["example"])}
                for card in doubted[:_MOST_NAMED]
            ],
            "more_doubted": len(doubted[_MOST_NAMED:]),
        }

    def trial(self) -> Part:
        tried = self.results["try"]
        overall = [
            {**tried["first_player"], "name": "The first player’s wins"},
            {**tried["unfinished"], "name": "Unfinished games"},
        ]
        scale = Scale.around([*tried["changes"], *tried["cards_affected"], *overall])
        cards = {card["name"]: card for card in self.results["cards"]}
        typical = self.results["length"]["example"]
        return {
            **tried,
            "scale": scale,
            "changes": [
                self._row(each, scale, "difference", card=cards[each["name"]])
                | {"game_before": game_url(self.run, each["example_before"])}
                | {"people": self._people.get(each["name"])}
                for each in tried["changes"]
            ],
            "rows": [
                *(
                    self._row(
                        each | {"example": cards[each["name"]]["example"]}, scale, "difference"
                    )
                    for each in tried["cards_affected"][:_MOST_NAMED]
                ),
                *(self._row(each, scale, "difference", is_neutral=True) for each in overall),
            ],
            "game": game_url(self.run, typical),
            "game_before": game_url(self.run, typical | {"unchanged": True}),
        }


def _ends(ranked: Sequence[Json], count: int = _AT_EACH_END) -> Sequence[Json]:
    return ranked if len(ranked) <= 2 * count else [*ranked[:count], *ranked[-count:]]
