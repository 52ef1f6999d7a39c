from django.conf import settings
from django.db import models

from cards.models.references import CardReference

MAX_COMMENT = 10_000


class Comment(CardReference):
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)
    # Kept apart from the account, which may be deleted.
    author_name = models.CharField(max_length=150)
    text = models.TextField(max_length=MAX_COMMENT)
    revision = models.PositiveIntegerField(help_text="Of the card, when this was written.")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["pk"]
