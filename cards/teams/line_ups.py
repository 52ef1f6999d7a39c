"""The cards that one player fields, as they are in one edition."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.errors import BadInput
from cards.library import listed_cards
from cards.models import Appearance, Playtest, Team, Unit
from cards.models.nights import PlannedTeam
from cards.models.teams import SLOT_ROLES
from cards.names import MAX_NAME
from cards.teams.as_played import Snapshots


@dataclass(frozen=True)
class LineUp:
    name: str
    cards: Sequence[ListedCard]
    team: Team | None = None

    def field_in(self, playtest: Playtest, player: int, edition: Edition) -> None:
        snapshots = Snapshots(edition)
        appearances = [
            Appearance(
                card_uid=card.uid or "",
                card_name=card.record.name,
                revision=card.revision,
                played=snapshots.of(card.record),
            )
            for card in self.cards
        ]
        playtest.field(player, self.name, appearances, self.team)


def cards_by(attribute: str, values: Iterable[Any], edition: Edition) -> dict[Any, ListedCard]:
    """Those of the cards that the edition has, by their "uid" or their "pk"."""
    wanted = set(values)
    stored = Unit.objects.filter(**{f"{attribute}__in": wanted})
    cards = edition.cards.listed() if edition.version else listed_cards(stored)
    return {key: card for card in cards if (key := getattr(card, attribute)) in wanted}


def planned(team: Team) -> PlannedTeam:
    uids = (str(slot.card_uid) for slot in team.slots.all())
    cards = [[uid, member.name] for uid, member in zip(uids, team.members, strict=True)]
    return {"name": team.name, "cards": cards}


def line_up_in(edition: Edition, plan: PlannedTeam, in_slots: bool = True) -> LineUp:
    """BadInput if the edition lacks a card, or with `in_slots` has it in another role."""
    found, cards = cards_by("uid", (UUID(uid) for uid, _ in plan["cards"]), edition), []
    for position, (uid, name) in enumerate(plan["cards"]):
        card, role = found.get(UUID(uid)), SLOT_ROLES[position] if in_slots else "card"
        if card is None or (in_slots and card.record.role != role):
            where = f"Version {edition.version}" if edition.version else "The live game"
            raise BadInput(f"{plan['name']} can't be fielded. {where} has no {role} {name}.")
        cards.append(card)
    return LineUp(plan["name"], cards)


def saved_line_up(edition: Edition, team: Team) -> LineUp:
    if team.faults and not edition.version:
        raise BadInput(f"{' '.join(team.faults)} Change the team first.")
    return LineUp(team.name, line_up_in(edition, planned(team)).cards, team)


def made_on_the_spot(cards: Sequence[ListedCard], name: str = "") -> LineUp:
    """With no name, it is the saved team that has these cards, or is named after its explorer."""
    if name:
        return LineUp(name, cards)
    uids = sorted(str(card.uid) for card in cards)
    leader = next((card for card in cards if card.record.role == "explorer"), cards[0])
    for team in Team.objects.filter(slots__card_uid=str(leader.uid)).prefetch_related("slots"):
        if sorted(str(slot.card_uid) for slot in team.slots.all()) == uids:
            return LineUp(team.name, cards, team)
    return LineUp(f"{leader.record.name[: MAX_NAME - 7]}’s team", cards)
