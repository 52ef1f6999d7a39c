from datetime import date, timedelta
from itertools import groupby
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Q, QuerySet
from django.forms.utils import flatatt
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from cards.models import Playtest, Team, Unit
from cards.models.teams import SLOT_ROLES
from cards.pages.stale import MergingField, MergingModelForm, Sent

SLOTS = ("explorer", "assistant_1", "assistant_2", "assistant_3")
UNFINISHED = "unfinished"


class CardSelect(forms.Widget):
    """Cards by faction. Django's own select renders a template for each option, too slowly."""

    choices: Any

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        units: QuerySet[Unit] = self.choices.queryset.order_by("faction__name", "name")
        rows = units.values_list("faction__name", "pk", "name")
        groups = format_html_join(
            "",
            '<optgroup label="{}">{}</optgroup>',
            (
                (faction or "No faction", self.options([row[1:] for row in group], str(value)))
                for faction, group in groupby(rows, key=lambda row: row[0])
            ),
        )
        attributes = flatatt({"name": name, **self.build_attrs(self.attrs, attrs)})
        return format_html(
            '<select{}><option value="">Choose…</option>{}</select>', attributes, groups
        )

    @staticmethod
    def options(cards: list[tuple[int, str]], chosen: str) -> SafeString:
        rows = ((pk, " selected" if str(pk) == chosen else "", name) for pk, name in cards)
        return format_html_join("", '<option value="{}"{}>{}</option>', rows)


class TeamForm(MergingModelForm):
    instance: Team

    class Meta:
        model = Team
        fields = ["name", "notes"]
        widgets = {"notes": forms.Textarea({"rows": 2})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        members = self.instance.members if self.instance.pk else []
        now = {slot: member.unit for slot, member in zip(SLOTS, members, strict=False)}
        # A retired card is not offered, but a team that has one may keep it.
        offered = ~Q(status="retired") | Q(pk__in=[unit.pk for unit in now.values() if unit])
        for slot, role in zip(SLOTS, SLOT_ROLES, strict=True):
            self.fields[slot] = forms.ModelChoiceField(
                Unit.objects.filter(offered, role=role),
                initial=now.get(slot),
                widget=CardSelect,
                error_messages={"invalid_choice": f"Choose an {role} from the list."},
            )

    @property
    def slots(self) -> list[forms.BoundField]:
        return [self[slot] for slot in SLOTS]

    def save(self, commit: bool = True) -> Team:
        # An edited sample team stops being a sample, so removing the samples leaves it.
        self.instance.is_sample = self.instance.is_sample and not self.has_changed()
        self.instance.save_with([self.cleaned_data[slot] for slot in SLOTS])
        return self.instance


class PlayedTeam(MergingField):
    """A logged game's team. Left blank, the choice keeps whichever team is stored."""

    @property
    def stored(self) -> Sent:
        return str(self.field.empty_label)  # type: ignore[attr-defined]

    @property
    def typed(self) -> Sent:
        return super().typed or self.stored


class PlaytestForm(MergingModelForm):
    instance: Playtest
    team_1 = forms.ModelChoiceField(Team.objects.all(), label="Player 1", empty_label="Choose…")
    team_2 = forms.ModelChoiceField(Team.objects.all(), label="Player 2", empty_label="Choose…")
    # One choice, so that an unfinished game can't be given a winner.
    result = forms.ChoiceField(
        choices=[
            (Playtest.Winner.FIRST, "Player 1 won"),
            (Playtest.Winner.SECOND, "Player 2 won"),
            (Playtest.Winner.DRAW, "A draw"),
            (UNFINISHED, "Not finished"),
        ],
        widget=forms.RadioSelect,
    )
    field_order = ["date", "minutes", "team_1", "team_2", "result", "notes"]

    class Meta:
        model = Playtest
        fields = ["date", "minutes", "notes"]
        widgets = {
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "notes": forms.Textarea({"rows": 4}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.pk:
            self.initial["date"] = timezone.localdate()
            return
        self.initial["result"] = self.instance.winner or UNFINISHED
        for side in self.instance.sides.all():
            self.fields[f"team_{side.player}"] = forms.ModelChoiceField(
                Team.objects.all(),
                label=f"Player {side.player}",
                empty_label=f"{side.team_name}, as it was played",
                required=False,
                bound_field_class=PlayedTeam,
            )

    def clean_date(self) -> date:
        played: date = self.cleaned_data["date"]
        # The players may be a day ahead of the server.
        if played > timezone.localdate() + timedelta(days=1):
            raise forms.ValidationError("That day has not come yet.")
        return played

    def clean(self) -> None:
        super().clean()
        for field in ("team_1", "team_2"):
            if (team := self.cleaned_data.get(field)) and team.faults:
                self.add_error(field, f"{' '.join(team.faults)} Change the team first.")

    @transaction.atomic
    def save(self, commit: bool = True) -> Playtest:
        playtest, result = self.instance, self.cleaned_data["result"]
        playtest.finished = result != UNFINISHED
        playtest.winner = result if playtest.finished else ""
        playtest.save()
        for player in (1, 2):
            if team := self.cleaned_data[f"team_{player}"]:
                playtest.field_team(player, team)
        return playtest
