from typing import Any

from django import forms
from django.db.models import Q
from django.forms.utils import pretty_name

from cards.library import current_edition
from cards.models import Team, Unit
from cards.models.teams import SLOT_ROLES
from cards.pages.stale import MergingModelForm
from cards.pages.teams.picking import SLOTS, CardPicker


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
                widget=CardPicker(role, pretty_name(slot), current_edition()),
                error_messages={"invalid_choice": f"Choose an {role}."},
            )

    @property
    def slots(self) -> list[forms.BoundField]:
        return [self[slot] for slot in SLOTS]

    def save(self, commit: bool = True) -> Team:
        # An edited sample team stops being a sample, so removing the samples leaves it.
        self.instance.is_sample = self.instance.is_sample and not self.has_changed()
        self.instance.save_with([self.cleaned_data[slot] for slot in SLOTS])
        return self.instance
