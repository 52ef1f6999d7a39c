from django.db import models

from cards.names import MAX_NAME


class CardReference(models.Model):
    """Refers to a card without a foreign key, so it survives the card's deletion and recovery."""

    card_uid = models.UUIDField(db_index=True)
    card_name = models.CharField(max_length=MAX_NAME)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.card_name
