"""The rules as the team words them, and the options in force."""

import re
from itertools import count
from typing import TYPE_CHECKING, Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator, MaxValueValidator, RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.text import slugify

from cards.language.definitions import Definition
from cards.models.fixed_queries import rows_of
from cards.models.vocabulary import card_text_field
from cards.names import name_key
from cards.wording.placeholders import placeholder_faults
from cards.wording.references import reference_faults, referred_to

if TYPE_CHECKING:
    from cards.engine.options import Options

MAX_TITLE = 120
MAX_WORDING = 20_000
MAX_POSITION = 1_000_000
POSITION_STEP = 10

_WORD_ID = RegexValidator(
    re.compile(r"\A[a-z][a-z0-9-]*(\.[a-z0-9][a-z0-9-]*)+\Z"),
    "An id is lower-case words joined by a full stop, such as house.mulligan.",
)
_WORDING_LENGTH = MaxLengthValidator(MAX_WORDING)


def _position_field() -> "models.PositiveIntegerField[int | None, int | None]":
    return models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MaxValueValidator(MAX_POSITION)],
        help_text="Lower numbers come first. Leave it blank to go last.",
    )


def _after(rows: "models.QuerySet[Any]") -> int:
    return (rows.aggregate(last=models.Max("position"))["last"] or 0) + POSITION_STEP


def wording_faults(text: str, known_ids: set[str]) -> list[str]:
    return [*reference_faults(text, known_ids), *placeholder_faults(text)]


def _check_wording(texts: dict[str, str], known_ids: set[str]) -> None:
    faults = {field: wording_faults(text, known_ids) for field, text in texts.items()}
    if any(faults.values()):
        raise ValidationError({field: found for field, found in faults.items() if found})


class Chapter(models.Model):
    class Kind(models.TextChoices):
        RULES = "rules", "Teaching and rules"
        GLOSSARY = "glossary"
        REFERENCE = "reference", "One-page reference"

    # Only a shipped chapter has one: it is how an upgrade finds the chapter again.
    slug = models.SlugField(blank=True, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.RULES, editable=False)
    title = models.CharField(max_length=MAX_TITLE)
    position = _position_field()
    teaching = models.TextField(
        "text",
        blank=True,
        validators=[_WORDING_LENGTH],
        help_text="Plain prose that teaches the chapter. Its rules are printed after it.",
    )

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.position is None:
            self.position = _after(Chapter.objects.all())
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{reverse('rules')}#{self.anchor}"

    @classmethod
    def for_house_rules(cls) -> "Chapter":
        """Where a new rule of the team's goes, unless they choose: beside the rule about those."""
        chapters = cls.objects.filter(kind=cls.Kind.RULES)
        return chapters.filter(rules__word_id="game.house-rule").first() or chapters.latest("pk")

    @property
    def anchor(self) -> str:
        return f"chapter-{self.slug or self.pk}"

    def clean(self) -> None:
        _check_wording({"teaching": self.teaching}, Rule.objects.ids())


class RuleQuerySet(models.QuerySet["Rule"]):
    def ids(self) -> set[str]:
        return set(self.values_list("word_id", flat=True))

    def confirmed(self) -> "RuleQuerySet":
        """The rules that were provisional until the team settled them."""
        return self.filter(established=False, confirmed_at__isnull=False)

    def with_another_meaning(self) -> set[str]:
        """The ids. A rule whose original wording is back means what it did, whatever was said."""
        return {rule.word_id for rule in self.filter(meaning_changed=True) if rule.is_reworded}

    def house_rules(self) -> "RuleQuerySet":
        """The team's rules that the engine plays, because they carry card text."""
        return self.exclude(card_text="")

    def free_id(self, title: str) -> str:
        """An id for a rule of the team's, made from its title."""
        stem = f"house.{slugify(title.replace('_', ' '))[:45].strip('-') or 'rule'}"
        taken = self.ids()
        ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(each for each in ids if each not in taken)


class Rule(models.Model):
    word_id = models.CharField(
        "id",
        max_length=60,
        unique=True,
        validators=[_WORD_ID],
        help_text="How rulings and cross-references name the rule, such as house.mulligan.",
    )
    chapter = models.ForeignKey(
        Chapter,
        models.PROTECT,
        related_name="rules",
        limit_choices_to={"kind": Chapter.Kind.RULES},
    )
    position = _position_field()
    title = models.CharField(max_length=MAX_TITLE)
    wording = models.TextField(blank=True, validators=[_WORDING_LENGTH])
    fine_points = models.TextField(
        blank=True,
        validators=[_WORDING_LENGTH],
        help_text="Small print. It is provisional until confirmed, even in an established rule.",
    )
    card_text = card_text_field(
        "What every unit has, written as on a card. The checker then plays and cites this rule."
    )
    # The team says that its wording means something other than what the engine plays.
    meaning_changed = models.BooleanField(default=False, editable=False)
    established = models.BooleanField(default=False, editable=False)
    confirmed_at = models.DateTimeField(null=True, editable=False)
    confirmed_by = models.CharField(max_length=150, blank=True, editable=False)

    objects = RuleQuerySet.as_manager()

    class Meta:
        ordering = ["chapter__position", "chapter_id", "position", "pk"]

    def __str__(self) -> str:
        return f"{self.title} ({self.word_id})"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.position is None:
            self.position = _after(self.chapter.rules.all())
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{reverse('rules')}#{self.word_id}"

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        if self.is_cited:
            raise models.ProtectedError(f"The engine cites {self.word_id}.", {self})
        return super().delete(*args, **kwargs)

    @property
    def status(self) -> str:
        if self.established:
            return "established"
        return "confirmed" if self.confirmed_at else "provisional"

    @property
    def definition(self) -> Definition:
        return Definition("house rule", self.title, self.card_text, rule=self.word_id)

    @property
    def is_cited(self) -> bool:
        """Whether the engine enforces this rule, and names it in rulings."""
        from cards.engine.rules import RULE_IDS

        return self.word_id in RULE_IDS

    @property
    def is_reworded(self) -> bool:
        """Whether its wording or its fine points differ from what was shipped."""
        shipped = ShippedWording.objects.filter(name=f"rule {self.word_id}").first()
        own = {"wording": self.wording, "fine_points": self.fine_points}
        return shipped is not None and any(
            text.split() != shipped.values.get(field, "").split() for field, text in own.items()
        )

    def confirm(self, by: str) -> None:
        """Confirm the rule and its fine points. In an established rule, only those were open."""
        self.confirmed_at, self.confirmed_by = timezone.now(), by
        self.save(update_fields=["confirmed_at", "confirmed_by"])

    def reopen(self) -> None:
        self.confirmed_at, self.confirmed_by = None, ""
        self.save(update_fields=["confirmed_at", "confirmed_by"])

    def referrers(self) -> list["Chapter | Rule"]:
        """The other rules and the chapters whose wording refers to this rule."""
        texts: dict[Chapter | Rule, str] = {each: each.teaching for each in Chapter.objects.all()}
        for rule in Rule.objects.exclude(pk=self.pk):
            texts[rule] = f"{rule.wording}\n{rule.fine_points}"
        return [row for row, text in texts.items() if self.word_id in referred_to(text)]

    def clean(self) -> None:
        stored = Rule.objects.filter(pk=self.pk).first()
        if stored and stored.word_id != self.word_id:
            stored._check_id_is_free_to_change()
        _check_wording(
            {"wording": self.wording, "fine_points": self.fine_points},
            Rule.objects.exclude(pk=self.pk).ids() | {self.word_id},
        )
        if not (self.wording or self.card_text):
            raise ValidationError({"wording": "This field is required."})
        others = Rule.objects.house_rules().exclude(pk=self.pk) if self.card_text else ()
        for other in others:
            if name_key(other.title) == name_key(self.title):
                raise ValidationError({"title": f"There is already a house rule called {other}."})

    def _check_id_is_free_to_change(self) -> None:
        users = ["the engine"] if self.is_cited else [str(row) for row in self.referrers()]
        if users:
            message = f"The id must stay {self.word_id}. It is used by {', '.join(users)}."
            raise ValidationError({"word_id": message})


class Example(models.Model):
    """A saved ruling that the book prints under a rule."""

    rule = models.ForeignKey(Rule, models.CASCADE, related_name="examples")
    # No foreign key: the rules ship with their examples chosen, and the sample rulings come and go.
    ruling_key = models.CharField("ruling", max_length=100)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["rule", "ruling_key"], name="example_once_per_rule")
        ]

    def __str__(self) -> str:
        return f"Example of {self.rule.word_id}"


class GameOptions(models.Model):
    """The team's choices, in one row. An option that they never touched keeps its default."""

    chosen = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "game options"

    def __str__(self) -> str:
        return "The options in force"

    @classmethod
    def current(cls) -> "Options":
        from cards.engine.options import Options

        rows = rows_of(cls.objects)
        return Options().updated(rows[0].chosen if rows else {})

    @classmethod
    def choose(cls, name: str, value: object) -> None:
        """Put one option in force. BadInput says what is wrong with a name or a value."""
        checked = getattr(cls.current().updated({name: value}), name)
        row, _ = cls.objects.get_or_create(pk=1)
        row.chosen[name] = checked
        row.save()


class ShippedWording(models.Model):
    """What a release last shipped for a chapter or rule: anything else is the team's edit."""

    name = models.CharField(max_length=100, unique=True)
    values = models.JSONField()

    def __str__(self) -> str:
        return self.name
