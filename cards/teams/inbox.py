"""The games, comments and questions that playtesters have sent."""

from cards.models import Comment, Playtest, Question
from cards.models.inbox import InboxItem

SORTS: dict[str, type[Question | Playtest | Comment]] = {
    "question": Question,
    "playtest": Playtest,
    "comment": Comment,
}


def waiting_count() -> int:
    return sum(model.objects.filter(inbox=InboxItem.Inbox.NEW).count() for model in SORTS.values())
