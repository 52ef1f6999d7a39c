from django.db import models

from cards.names import MAX_NAME


class CardReference(models.Model):
    """Names a card with no foreign key: it outlives the card, and finds it again if recovered."""

    card_uid = models.UUIDField(db_index=True)
    card_name = models.CharField(max_length=MAX_NAME)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.card_name
