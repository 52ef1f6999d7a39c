from typing import Any

from django import forms

from cards.edition import Edition
from cards.errors import BadInput
from cards.lab.bots import BOTS, DEFAULT_BOT
from cards.lab.setup import DEFAULT_GAMES, MAX_GAMES
from cards.lab_runs.plans import Plan
from cards.models import Map, Team, Version
from cards.search.in_memory import cards_found
from cards.teams.for_the_lab import saved_team
from cards.versions.freezing import edition_at

_BOTS = [(name, name.capitalize()) for name in BOTS]
_MAX_SEED = 999_999_999


class RunForm(forms.Form):
    """A link or a smaller form may leave out any field, which then has its initial value."""

    query = forms.CharField(
        label="Cards",
        required=False,
        max_length=500,
        widget=forms.TextInput({"placeholder": "All that aren’t retired"}),
        help_text="Any search from the catalogue. Teams are drawn at random from what it finds.",
    )
    team1 = forms.ModelChoiceField(Team.objects.all(), label="Team", empty_label="Random teams")
    team2 = forms.ModelChoiceField(Team.objects.all(), label="Against", empty_label="Random teams")
    map = forms.ChoiceField()
    version = forms.ChoiceField()
    bot1 = forms.ChoiceField(label="Bot", choices=_BOTS, initial=DEFAULT_BOT)
    bot2 = forms.ChoiceField(label="Other bot", choices=_BOTS, initial=DEFAULT_BOT)
    games = forms.IntegerField(min_value=1, max_value=MAX_GAMES, initial=DEFAULT_GAMES)
    seed = forms.IntegerField(min_value=0, max_value=_MAX_SEED, initial=1)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        maps = Map.objects.values_list("name", "name")
        versions = Version.objects.values_list("name", "name")
        self.fields["map"].choices = [("", "Plain grass"), *maps]  # type: ignore[attr-defined]
        self.fields["version"].choices = [("", "Now"), *versions]  # type: ignore[attr-defined]
        for field in self.fields.values():
            field.required = False

    def clean(self) -> dict[str, Any]:
        for name, value in self.cleaned_data.items():
            if value in (None, "") and (initial := self.fields[name].initial):
                self.cleaned_data[name] = initial
        return self.cleaned_data

    def run(self) -> tuple[str, Plan, Edition]:
        """Its title, its plan and its edition, or BadInput."""
        chosen = self.cleaned_data
        edition, query = edition_at(chosen["version"] or None).loaded(), chosen["query"]
        teams = [saved_team(t.name, edition) for t in (chosen["team1"], chosen["team2"]) if t]
        if len(teams) == 1:
            raise BadInput("A matchup needs two teams. Choose both, or neither.")
        if teams and query:
            raise BadInput("A search chooses the cards of random teams. Clear it for a matchup.")
        plan = Plan(
            games=chosen["games"],
            seed=chosen["seed"],
            bots=[chosen["bot1"], chosen["bot2"]],
            version=edition.version,
            map=chosen["map"],
            query=query,
            names=sorted(c.record.name for c in cards_found(query, edition)) if query else None,
            teams=[{"name": team.name, "members": list(team.members)} for team in teams],
        )
        title = " against ".join(team.name for team in teams)
        return title or (f"The cards that match {query}" if query else "All cards"), plan, edition
