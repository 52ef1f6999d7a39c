"""Reruns the rulings that a change can touch, in the transaction that made the change.

Django imports this at start, so the engine is imported only once there is a ruling to run.
"""

from collections.abc import Collection, Iterable
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from cards.catalogue.recording import at_the_end
from cards.language.record import TOKEN
from cards.models import (
    CardField,
    Change,
    Chapter,
    Counter,
    CreatureType,
    Faction,
    GameOptions,
    Keyword,
    Rule,
    Ruling,
    Spell,
    Team,
    Terrain,
)
from cards.models.vocabulary import Named
from cards.names import name_key
from cards.signals import (
    cards_changed,
    row_renamed,
    rows_restored,
    samples_loaded,
    samples_removing,
)


def _recheck(rulings: Iterable[Ruling]) -> None:
    if rulings := list(rulings):
        from cards.rulings.review import recheck

        recheck(rulings)


def _recheck_all() -> None:
    _recheck(Ruling.objects.all())


@receiver(cards_changed)
def after_cards_change(changes: list[Change], **_: Any) -> None:
    if any(change.before for change in changes):
        from cards.rulings.renames import record_renames

        record_renames(changes)
    if any(each and each["role"] == TOKEN for c in changes for each in (c.before, c.after)):
        # Any card may put a token into play, and a ruling doesn't name those.
        at_the_end(_recheck_all)
    # By pins and not by `Ruling.units`, which has already lost a deleted card.
    uids = {change.uid.hex for change in changes}
    names = {name_key(change.name) for change in changes}
    touched = [
        pk
        for pk, pins in Ruling.objects.values_list("pk", "pins")
        if any(uid in uids or name_key(name) in names for name, (uid, _) in pins.items())
    ]
    _recheck(Ruling.objects.filter(pk__in=touched))


@receiver(post_save, sender=GameOptions)
def after_options_change(raw: bool, **_: Any) -> None:
    if not raw:
        _recheck(Ruling.objects.all())


@receiver([post_save, post_delete], sender=Keyword)
@receiver([post_save, post_delete], sender=Counter)
@receiver([post_save, post_delete], sender=Terrain)
@receiver([post_save, post_delete], sender=Rule)
def after_definition_changes(
    instance: Keyword | Counter | Terrain | Rule,
    created: bool = False,
    update_fields: Collection[str] | None = None,
    raw: bool = False,
    **_: Any,
) -> None:
    """Once for a batch, and after its cards: an import may hold a hundred definitions."""
    never_played = isinstance(instance, Rule) and instance.is_cited
    no_text = created and not (instance.definition.text or isinstance(instance, Keyword))
    untouched = update_fields is not None and not {"name", "text", "card_text"} & {*update_fields}
    if not (raw or never_played or no_text or untouched):
        at_the_end(_recheck_all)


@receiver(rows_restored)
def after_undo(models: set[type], **_: Any) -> None:
    if models - {Spell, Team, Chapter}:
        _recheck(Ruling.objects.all())


@receiver(row_renamed, sender=Faction)
@receiver(row_renamed, sender=CreatureType)
@receiver(row_renamed, sender=Terrain)
def after_word_is_renamed(**_: Any) -> None:
    _recheck(Ruling.objects.all())


@receiver(post_save, sender=Faction)
@receiver(post_save, sender=CreatureType)
@receiver(post_save, sender=Terrain)
def after_word_is_added(instance: Named, created: bool, raw: bool, **_: Any) -> None:
    """A new name can make unread text readable.

    One that is also a word of the grammar, such as "Local", can make readable text unread, so then
    every ruling is rerun.
    """
    if created and not raw:
        from cards.language.mechanics import GRAMMAR
        from cards.language.parsing.tokens import tokenize

        game_word = all(token.word in GRAMMAR.words for token in tokenize(instance.name))
        unread = Q(outcome__verdict="unknown") | Q(new_outcome__verdict="unknown")
        _recheck(Ruling.objects.filter(Q() if game_word else unread))


@receiver(post_save, sender=CardField)
@receiver(post_delete, sender=CardField)
def after_field_changes(instance: CardField, raw: bool = False, **_: Any) -> None:
    """After the commit, since a new name reaches the cards later in the same transaction."""
    if instance.type == "stat" and not raw:
        transaction.on_commit(lambda: _recheck(Ruling.objects.all()), robust=True)


@receiver(samples_loaded)
def load_rulings(**_: Any) -> None:
    from cards.rulings.samples import load_sample_rulings

    load_sample_rulings()


@receiver(samples_removing)
def remove_rulings(**_: Any) -> None:
    from cards.rulings.samples import remove_sample_rulings

    remove_sample_rulings()
