"""What playtesters send to the designers."""

from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.models.rulings import MAX_QUESTION, Ruling


class InboxItem(models.Model):
    class Inbox(models.TextChoices):
        NEW = "new"
        DONE = "done"

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True, editable=False
    )
    # It is blank for what a designer wrote, which nobody needs to be told of.
    inbox = models.CharField(max_length=4, choices=Inbox, blank=True, editable=False)

    class Meta:
        abstract = True


class Question(InboxItem):
    """A question about the rules, with the checker's position that raised it."""

    author_name = models.CharField(max_length=150, editable=False)
    text = models.CharField("question", max_length=MAX_QUESTION)
    link = models.TextField(blank=True, editable=False)
    steps_shown = models.PositiveIntegerField(null=True, editable=False)
    ruling = models.ForeignKey(Ruling, models.SET_NULL, "questions", null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.text

    @property
    def query(self) -> str:
        return f"s={self.link}" + ("" if self.steps_shown is None else f"&at={self.steps_shown}")

    @property
    def checker_url(self) -> str:
        return f"{reverse('checker')}?{self.query}"
