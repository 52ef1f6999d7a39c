"""Whether a card itself has been edited since some moment. A change of look is no edit."""

from collections.abc import Iterable, Iterator

from cards.edition import Edition
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Change, Comment, Unit

_UNPRINTED = {"status": "", "copies": 0, "notes": ""}


def reads_alike(one: CardRecord, other: CardRecord, edition: Edition) -> bool:
    return _printed(one, edition) == _printed(other, edition)


def _printed(record: CardRecord, edition: Edition) -> CardRecord:
    """Without what its face doesn't show, such as a field that is hidden or has no box."""

    def is_shown(key: str) -> bool:
        field, layout = edition.schema.by_key.get(key), edition.looks.of(record).layout
        is_stat = field is not None and field.type == "stat"
        return not (field and field.hidden) and layout.shows_field(key, is_stat)

    return record.updated(_UNPRINTED | {key: "" for key, _ in record.extra if not is_shown(key)})


def outdated(comments: Iterable[Comment], units: Iterable[Unit]) -> set[Comment]:
    """The comments on these cards that were written when the card read otherwise."""
    cards = {unit.uid: unit for unit in units}
    earlier = [
        comment
        for comment in comments
        if comment.card_uid in cards and comment.revision != cards[comment.card_uid].revision
    ]
    edition = current_edition()
    return {
        comment
        for comment, then in _records_when_written(earlier)
        if not reads_alike(then, cards[comment.card_uid].record, edition)
    }


def _records_when_written(comments: list[Comment]) -> Iterator[tuple[Comment, CardRecord]]:
    """Each with its card as it was then, if the card has been stored since."""
    if not comments:
        return
    changes = Change.objects.filter(
        uid__in={comment.card_uid for comment in comments},
        batch__created_at__gt=min(comment.created_at for comment in comments),
    )
    later = list(changes.order_by("pk").values_list("uid", "batch__created_at", "before"))
    for comment in comments:
        for uid, when, before in later:
            if before and uid == comment.card_uid and when > comment.created_at:
                yield comment, CardRecord.from_dict(before)
                break


def samples_as_shipped() -> set[str]:
    """The names of the sample cards that no shared spell or rename has reached either."""
    loads = Change.objects.filter(batch__of_samples=True).order_by("pk")
    shipped = {change.uid: record for change in loads if (record := change.new)}
    edition = current_edition()
    return {
        unit.name
        for unit in Unit.objects.whole().filter(is_sample=True)
        if unit.uid in shipped and reads_alike(shipped[unit.uid], unit.record, edition)
    }
