"""Spells and abilities: the well-formed lines of the units' text, as rows to list and edit.

A unit's text stays the source. `cards.catalogue.store` keeps these rows in step with it.
"""

from django.db import models

from cards.language.template import Entry, write_template
from cards.models.units import Unit


class Spell(models.Model):
    name = models.TextField()
    key = models.TextField(unique=True, editable=False)
    range = models.IntegerField(null=True, blank=True)
    effect = models.TextField()

    class Meta:
        ordering = ["key"]

    def __str__(self) -> str:
        return self.name

    @property
    def entry(self) -> Entry:
        return Entry("spells", self.name, range=self.range, effect=self.effect)

    @property
    def text(self) -> str:
        """The text of a card that has this spell alone."""
        return write_template([self.entry])


class UnitSpell(models.Model):
    unit = models.ForeignKey(Unit, models.CASCADE, "unit_spells")
    spell = models.ForeignKey(Spell, models.PROTECT, "unit_spells")
    uses = models.IntegerField(null=True, blank=True, help_text="Blank is unlimited.")
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        verbose_name = "spell"

    def __str__(self) -> str:
        return self.spell.name


class Ability(models.Model):
    unit = models.ForeignKey(Unit, models.CASCADE, "abilities")
    name = models.TextField()
    uses = models.IntegerField(null=True, blank=True, help_text="Blank is unlimited.")
    instant = models.BooleanField(default=False)
    range = models.IntegerField(null=True, blank=True)
    effect = models.TextField()
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position"]
        verbose_name_plural = "abilities"

    def __str__(self) -> str:
        return self.name

    @property
    def entry(self) -> Entry:
        return Entry("abilities", self.name, self.uses, self.instant, self.range, self.effect)


class AttachAbility(Ability):
    """The abilities whose effect attaches their unit, as a list of their own in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = "attach abilities"
