from django.db import models

from cards.models.inbox import InboxItem
from cards.models.references import CardReference

MAX_COMMENT = 10_000


class Comment(CardReference, InboxItem):
    # Kept apart from the account, which may be deleted.
    author_name = models.CharField(max_length=150)
    text = models.TextField(max_length=MAX_COMMENT)
    revision = models.PositiveIntegerField(help_text="Of the card, when this was written.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.author_name} on {self.card_name}"
