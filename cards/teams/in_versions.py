"""A saved team with the cards of a frozen version."""

from cards.edition import Edition
from cards.errors import BadInput
from cards.models import Team
from cards.models.teams import SLOT_ROLES


def members_in(edition: Edition, team: Team) -> list[str]:
    """Today's members, by their names in the version. BadInput if it can't field them."""
    records = {card.uid: card.record for card in edition.cards.listed()}
    names = []
    for slot in team.slots.all():
        record, role = records.get(slot.card_uid), SLOT_ROLES[slot.position]
        if record is None or record.role != role:
            raise BadInput(
                f"{team.name} can't be fielded. "
                f"Version {edition.version} has no {role} {slot.card_name}."
            )
        names.append(record.name)
    return names
