"""The form that logs a game, or corrects one."""

import re
from datetime import date, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms
from django.db import transaction
from django.forms.utils import pretty_name
from django.utils import timezone

from cards.checker.edits import stored_key
from cards.edition import Edition
from cards.errors import BadInput
from cards.library import current_edition
from cards.models import Playtest, Team, Version
from cards.models.playtests import MAX_CARD_NOTE, Side
from cards.models.teams import SLOT_ROLES
from cards.names import MAX_NAME
from cards.pages.stale import MergingField, MergingModelForm, Sent
from cards.pages.teams.picking import SLOTS, CardPicker
from cards.teams.line_ups import LineUp, cards_by, line_up_in, made_on_the_spot, saved_line_up
from cards.versions.freezing import NOW

UNFINISHED = "unfinished"
ON_THE_SPOT = "0"
PLAYERS = (1, 2)
_NOTE = re.compile(r"note_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})")


class PlayedTeam(MergingField):
    """A logged game's team. Left blank, the choice keeps whichever team is stored."""

    @property
    def stored(self) -> Sent:
        return str(self.field.choices[0][1])  # type: ignore[attr-defined]

    @property
    def typed(self) -> Sent:
        return super().typed or self.stored


class PlaytestForm(MergingModelForm):
    instance: Playtest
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
    began = forms.TypedChoiceField(
        label="Who began",
        choices=[("", "Not noted"), (1, "Player 1"), (2, "Player 2")],
        coerce=int,
        empty_value=None,
        required=False,
    )

    class Meta:
        model = Playtest
        fields = ["date", "person_1", "person_2", "began", "turns", "minutes", "notes"]
        labels = {"person_1": "Played by", "person_2": "Played by"}
        widgets = {
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "notes": forms.Textarea({"rows": 3}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = self.instance
        self.sides = {side.player: side for side in game.sides.all()} if game.pk else {}
        self.versions = {version.name: version for version in Version.objects.all()}
        self.line_ups: dict[int, LineUp] = {}
        if game.pk:
            self.initial["result"] = game.winner or UNFINISHED
            self.initial["version"] = game.version.name if game.version else NOW
        if self.versions:
            self._add_version()
        teams = list(Team.objects.values_list("pk", "name"))
        for player in PLAYERS:
            self._add_side(player, teams)
        self._add_notes()

    def _add_version(self) -> None:
        """It has no default, since a wrong guess would credit the game to other cards."""
        versions = [(name, f"Version {name}") for name in self.versions]
        self.fields["version"] = forms.ChoiceField(
            label="The cards on the table",
            choices=[("", "Choose…"), *versions, (NOW, "The live game, as it is today")],
            help_text="A version’s name is at the foot of its cards.",
            # A script that knows of no versions sends none, and means the live game.
            required=not self.is_bound or "version" in self.data,
        )

    def _add_side(self, player: int, teams: list[tuple[int, str]]) -> None:
        side = self.sides.get(player)
        kept = f"{side.team_name}, as it was played" if side else "Choose…"
        self.fields[f"team_{player}"] = forms.ChoiceField(
            label=f"Player {player}",
            choices=[("", kept), *teams, (ON_THE_SPOT, "A team made on the spot…")],
            required=not side,
        )
        if side:
            self.fields[f"team_{player}"].bound_field_class = PlayedTeam
        self.fields[f"name_{player}"] = forms.CharField(
            label="The team’s name", max_length=MAX_NAME, required=False
        )
        edition = self._edition(self.data if self.is_bound else self.initial)
        for slot, role in zip(SLOTS, SLOT_ROLES, strict=True):
            picker = CardPicker(role, pretty_name(slot), edition)
            self.fields[f"{slot}_{player}"] = forms.CharField(widget=picker, required=False)

    def _add_notes(self) -> None:
        """One for each stored card and note. The page adds one for each card that is chosen."""
        notes = self.instance.card_notes.all() if self.instance.pk else []
        stored = [*(c for side in self.sides.values() for c in side.appearances.all()), *notes]
        names = {card.card_uid: card.card_name for card in stored}
        sent = [UUID(found[1]) for key in self.data if (found := _NOTE.fullmatch(key))]
        edition = self._edition(self.data)
        known = cards_by("uid", sent, current_edition()) | cards_by("uid", sent, edition)
        self.noted = {uid: card.record.name for uid, card in known.items()} | names
        texts = {note.card_uid: note.text for note in notes}
        for uid, name in self.noted.items():
            self.fields[f"note_{uid}"] = forms.CharField(
                label=name,
                initial=texts.get(uid, ""),
                max_length=MAX_CARD_NOTE,
                required=False,
                widget=forms.Textarea({"rows": 1}),
            )

    def _version(self, values: Any) -> Version | None:
        return self.versions.get(values.get("version") or self.initial.get("version", ""))

    def _edition(self, values: Any) -> Edition:
        version = self._version(values)
        return version.edition if version else current_edition()

    @property
    def side_fields(self) -> list[dict[str, Any]]:
        return [
            {name: self[f"{name}_{player}"] for name in ("team", "person", "name")}
            | {"player": player, "slots": [self[f"{slot}_{player}"] for slot in SLOTS]}
            for player in PLAYERS
        ]

    @property
    def note_fields(self) -> list[tuple[UUID, forms.BoundField]]:
        return [(uid, self[f"note_{uid}"]) for uid in self.noted]

    @cached_property
    def members(self) -> dict[str, list[tuple[str, str]]]:
        """For the page's script: the uid and name of each card of each team that is offered."""
        teams = Team.with_members(Team.objects.prefetch_related("slots"))
        saved = {
            str(team.pk): [
                (str(slot.card_uid), member.name)
                for slot, member in zip(team.slots.all(), team.members, strict=True)
            ]
            for team in teams
        }
        return saved | {f"team_{player}": _cards_of(side) for player, side in self.sides.items()}

    def clean_date(self) -> date:
        played: date = self.cleaned_data["date"]
        # The players may be a day ahead of the server.
        if played > timezone.localdate() + timedelta(days=1):
            raise forms.ValidationError("That day has not come yet.")
        return played

    def clean(self) -> None:
        super().clean()
        if "version" in self.errors:
            return
        for player in PLAYERS:
            try:
                if line_up := self._line_up(player):
                    self.line_ups[player] = line_up
            except BadInput as fault:
                self.add_error(f"team_{player}", str(fault))
        if self.errors:
            return
        kept = (side for player, side in self.sides.items() if player not in self.line_ups)
        played = {uid for side in kept for uid, _ in _cards_of(side)}
        played |= {str(card.uid) for each in self.line_ups.values() for card in each.cards}
        for uid, field in self.note_fields:
            if self.cleaned_data[field.name] and str(uid) not in played:
                self.add_error(field.name, "This card is in neither team. Move or clear its note.")

    def _line_up(self, player: int) -> LineUp | None:
        """None keeps the side that is stored."""
        chosen, edition = self.cleaned_data.get(f"team_{player}"), self._edition(self.cleaned_data)
        if chosen == ON_THE_SPOT:
            keys = [stored_key(self.cleaned_data.get(f"{slot}_{player}", "")) for slot in SLOTS]
            found = cards_by("pk", keys, edition)
            if tuple(found[key].record.role for key in keys if key in found) != SLOT_ROLES:
                among = f" of version {edition.version}" if edition.version else ""
                raise BadInput(f"Choose an explorer and three assistants{among}.")
            name = self.cleaned_data.get(f"name_{player}", "")
            return made_on_the_spot([found[key] for key in keys], name)
        if chosen:
            return saved_line_up(edition, Team.objects.get(pk=chosen))
        side = self.sides.get(player)
        if side is None or self._version(self.cleaned_data) == self.instance.version:
            return None
        cards = [list(card) for card in _cards_of(side)]
        again = line_up_in(edition, {"name": side.team_name, "cards": cards}, in_slots=False)
        return LineUp(again.name, again.cards, side.team)

    @transaction.atomic
    def save(self, commit: bool = True) -> Playtest:
        playtest, result = self.instance, self.cleaned_data["result"]
        playtest.finished = result != UNFINISHED
        playtest.winner = result if playtest.finished else ""
        playtest.version = self._version(self.cleaned_data)
        playtest.save()
        for player, line_up in self.line_ups.items():
            line_up.field_in(playtest, player, self._edition(self.cleaned_data))
        playtest.card_notes.all().delete()
        for uid, name in self.noted.items():
            # A page has no box for a card that a colleague has put in since, and leaves its note.
            field = self[f"note_{uid}"]
            if text := self.cleaned_data[field.name] if field.name in self.data else field.initial:
                playtest.card_notes.create(card_uid=uid, card_name=name, text=text)
        return playtest


def starting_with(line_up: LineUp, player: int) -> dict[str, Any]:
    """The initial values that field these very cards."""
    if (saved := made_on_the_spot(line_up.cards).team) and saved.name == line_up.name:
        return {f"team_{player}": saved.pk}
    cards = {f"{slot}_{player}": card.pk for slot, card in zip(SLOTS, line_up.cards, strict=True)}
    return cards | {f"team_{player}": ON_THE_SPOT, f"name_{player}": line_up.name}


def _cards_of(side: Side) -> list[tuple[str, str]]:
    return [(str(card.card_uid), card.card_name) for card in side.appearances.all()]
