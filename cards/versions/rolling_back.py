"""Makes the live game, or one card of it, what it was in a version."""

from uuid import UUID

from cards.catalogue.kinds import KINDS, Kind, State, columns
from cards.catalogue.recording import Author, recording
from cards.edition.cards import ListedCard
from cards.history.restoring import Restoration, Snapshot, plan_roll_back, restore
from cards.history.reverting_cards import plan_record
from cards.language.record import CardRecord
from cards.models import Batch, Unit, Version
from cards.names import name_key


def plan_for(version: Version, card: ListedCard | None = None) -> Restoration:
    """What rolling back the whole game, or one of the version's cards, would do.

    With the whole game, the cards added since go. Teams, playtests and rulings stay as they are.
    """
    if card and card.uid:
        last = Batch.objects.filter(created_at__lte=version.frozen_at).first()
        return plan_record(card.record, card.uid, as_of=last)
    cards: dict[UUID, CardRecord | None] = dict.fromkeys(Unit.objects.values_list("uid", flat=True))
    cards |= {each.uid: each.record for each in version.edition.cards.listed() if each.uid}
    return plan_roll_back(cards, _under_present_keys(version.rows))


def roll_back(
    version: Version, card: ListedCard | None = None, author: Author = None
) -> Restoration:
    """As one batch of history. Gives what was done."""
    what = f"{card.record.name} back" if card else "back"
    with recording(author):
        planned = plan_for(version, card)
        restore(planned, author=author, note=f"Rolled {what} to version {version}")
    return planned


def _under_present_keys(frozen: Snapshot) -> Snapshot:
    """A row that was deleted and made again by name is the same row, whatever its key is now."""
    rows: Snapshot = {}
    moved: dict[str, dict[str, str]] = {}
    # A row must be restored after those that it refers to, and that is the order of KINDS.
    for label, kind in KINDS.items():
        if label in frozen:
            moved[label] = _new_keys(kind, frozen[label])
            rows[label] = {
                moved[label].get(key, key): _with_keys(kind, state, moved)
                for key, state in frozen[label].items()
            }
    return rows


def _new_keys(kind: Kind, frozen: dict[str, State]) -> dict[str, str]:
    if not (unique := next((field.name for field in columns(kind.model) if field.unique), None)):
        return {}
    present = {str(pk): name for pk, name in kind.model._base_manager.values_list("pk", unique)}
    made = {name_key(str(name)): key for key, name in present.items() if key not in frozen}
    gone = (
        (key, name_key(str(row.get(unique)))) for key, row in frozen.items() if key not in present
    )
    return {key: made.pop(name) for key, name in gone if name in made}


def _with_keys(kind: Kind, state: State, moved: dict[str, dict[str, str]]) -> State:
    state = dict(state)
    fields = columns(kind.model)
    fields += kind.model._meta.many_to_many
    for field in fields:
        keys = moved.get(field.related_model._meta.label_lower) if field.is_relation else None
        if keys and (value := state.get(field.name)):
            if field.many_to_many:
                state[field.name] = sorted(int(keys.get(str(pk), pk)) for pk in value)
            else:
                state[field.name] = int(keys.get(str(value)) or value)
    return state
