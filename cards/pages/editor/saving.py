"""Saving from the unit's page, and the things that make a save stop and ask."""

from dataclasses import dataclass, field
from uuid import UUID

from cards.catalogue.renaming import store_following_tokens
from cards.catalogue.statuses import back_to_draft, blocked
from cards.catalogue.store import Author, Difference, Edit, differences
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.models import Change
from cards.pages.editor.sharing import Shared, shared_spells, with_own_copies


@dataclass(frozen=True)
class SaveChoices:
    """What the designer has already been shown, and has chosen."""

    told_of: list[str]
    """The keys of the shared spells whose rewording the page has announced."""
    own_copies: bool = False
    demote_others: bool = False


@dataclass
class NotSaved(Exception):
    """Nothing was stored. The attribute that is set gives the reason."""

    own_error: Problem | None = None
    untold: bool = False
    others: list[tuple[Difference, Problem]] = field(default_factory=list)


def save_card(record: CardRecord, uid: UUID, author: Author, answers: SaveChoices) -> list[Change]:
    """Raises NotSaved, or BadInput if another card has the name."""
    if answers.own_copies:
        record = with_own_copies(record, _rewordings(record, uid))
    found = differences([Edit(record, uid)])
    faults = blocked(found)
    if own := [error for each, error in faults if each.uid == uid]:
        raise NotSaved(own_error=own[0])
    if faults and not answers.demote_others:
        raise NotSaved(others=faults)
    if any(shared.spell.key not in answers.told_of for shared in _rewordings(record, uid)):
        raise NotSaved(untold=True)
    is_new = any(each.uid == uid and each.before is None for each in found)
    note = f"{'Added' if is_new else 'Edited'} {record.name}"
    return store_following_tokens([Edit(record, uid), *back_to_draft(faults)], author, note)


def _rewordings(record: CardRecord, uid: UUID) -> list[Shared]:
    return [shared for shared in shared_spells(record.text, uid).values() if shared.reworded]
