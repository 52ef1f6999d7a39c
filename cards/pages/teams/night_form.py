"""The form that plans a playtest night."""

import json
from hashlib import sha256
from typing import Any

from django import forms

from cards.errors import BadInput
from cards.models import Night, Team, Version
from cards.models.nights import MAX_GAMES_A_MATCHUP, MAX_MATCHUPS, Matchup, PlannedTeam
from cards.pages.stale import MergingModelForm
from cards.teams.line_ups import line_up_in, planned
from cards.versions.freezing import names_by_version


class NightForm(MergingModelForm):
    instance: Night

    class Meta:
        model = Night
        fields = ["date", "version", "questions"]
        widgets = {
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "questions": forms.Textarea({"rows": 4}),
        }
        help_texts = {
            "version": "The packet prints this version, and the night’s games are logged on it.",
            "questions": "One to a line. Each is on every feedback sheet, with room to answer.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["version"].empty_label = None  # type: ignore[attr-defined]
        if not self.instance.pk:
            self.initial["version"] = Version.objects.values_list("pk", flat=True).first()
        saved = Team.with_members(Team.objects.prefetch_related("slots"))
        #: The saved teams, and any team that has changed or gone since it was planned.
        self.teams = {str(team.pk): planned(team) for team in saved}
        labels = {key: team["name"] for key, team in self.teams.items()}
        for row, matchup in enumerate(self.instance.matchups):
            self.initial[f"games_{row}"] = matchup["games"]
            self.initial[f"map_{row}"] = matchup.get("map", "")
            for player, team in enumerate(matchup["teams"], 1):
                key = self._key_of(team)
                self.teams.setdefault(key, team)
                labels.setdefault(key, f"{team['name']}, as it was planned")
                self.initial[f"team_{row}_{player}"] = key
        frozen = names_by_version("cards.map").values()
        maps = sorted({name for names in frozen for name in names.values()}, key=str.casefold)
        for row in range(MAX_MATCHUPS):
            self.fields[f"map_{row}"] = forms.ChoiceField(
                choices=[("", "Any map"), *((name, name) for name in maps)],
                required=False,
                widget=forms.Select({"aria-label": f"Matchup {row + 1}, map"}),
            )
            for player in (1, 2):
                self.fields[f"team_{row}_{player}"] = forms.ChoiceField(
                    choices=[("", "No team"), *labels.items()],
                    required=False,
                    widget=forms.Select({"aria-label": f"Matchup {row + 1}, player {player}"}),
                )
            self.fields[f"games_{row}"] = forms.TypedChoiceField(
                choices=[
                    (n, f"{n} game{'s' * (n > 1)}") for n in range(1, MAX_GAMES_A_MATCHUP + 1)
                ],
                coerce=int,
                initial=1,
                required=False,
                widget=forms.Select({"aria-label": f"Matchup {row + 1}, games"}),
            )

    def _key_of(self, team: PlannedTeam) -> str:
        """A card that was only renamed leaves the team the same."""

        def identity(each: PlannedTeam) -> list[str]:
            return [each["name"], *(uid for uid, _ in each["cards"])]

        same = (key for key, each in self.teams.items() if identity(each) == identity(team))
        return next(same, f"planned-{sha256(json.dumps(identity(team)).encode()).hexdigest()[:12]}")

    @property
    def rows(self) -> list[list[forms.BoundField]]:
        return [
            [self[f"team_{row}_1"], self[f"team_{row}_2"], self[f"games_{row}"], self[f"map_{row}"]]
            for row in range(MAX_MATCHUPS)
        ]

    def clean(self) -> None:
        super().clean()
        version, matchups = self.cleaned_data.get("version"), list[Matchup]()
        for *sides, games, game_map in self.rows:
            teams = [self.teams.get(self.cleaned_data.get(side.name, "")) for side in sides]
            for side, team in zip(sides, teams, strict=True):
                try:
                    if team is None and any(teams):
                        raise BadInput("A matchup needs two teams.")
                    if team and version:
                        line_up_in(version.edition, team)
                except BadInput as fault:
                    self.add_error(side.name, str(fault))
            if chosen := [team for team in teams if team]:
                matchups.append({"teams": chosen, "games": self.cleaned_data.get(games.name) or 1})
                if version and (name := self.cleaned_data.get(game_map.name)):
                    matchups[-1]["map"] = name
                    if name not in (each.name for each in version.edition.maps):
                        self.add_error(game_map.name, f"Version {version} has no map {name}.")
        if not matchups and not self.errors:
            self.add_error("team_0_1", "Choose the teams of at least one matchup.")
        self.instance.matchups = matchups
