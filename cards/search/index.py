"""Keeps the search entries true to the cards.

An entry says which save of its card, which vocabulary and which program it was derived from.
So whatever happened (an edit, a new faction, an upgrade, a restore), one query finds the stale.
"""

import hashlib
import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.dispatch import receiver

from cards.catalogue.lint import lint
from cards.catalogue.store import wait_for_other_writers
from cards.edition import Edition
from cards.folding import fold
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.language.template import read_template
from cards.language.vocabulary import Vocabulary, plurals
from cards.library import current_edition
from cards.models import SearchBasis, SearchEntry, Unit
from cards.signals import cards_changed

CHUNK = 250
#: If more words than this are added or removed at once, every card is read again.
MAX_WORDS_TRACED = 30
#: All the code that decides what an entry holds. Printing reports text that is too long.
_SOURCES = (
    "cards/language/**/*",
    "cards/advice/*",
    "cards/search/**/*",
    "cards/folding.py",
    "printing/**/*",
)
_DERIVED = [field.name for field in SearchEntry._meta.concrete_fields if not field.primary_key]


@dataclass(frozen=True, slots=True)
class Summary:
    """The slow part of an entry: how many problems a card has at each level, and what it does."""

    levels: Counter[str]
    does: frozenset[str] = frozenset()

    @classmethod
    def of(cls, record: CardRecord, problems: list[Problem], vocabulary: Vocabulary) -> "Summary":
        # Imported late: this module loads at start-up, and must not load the grammar.
        from cards.language.definition_uses import definitions_named
        from cards.language.meanings import meanings

        text = "" if vocabulary.schema.has_free_text(record) else record.text
        named = {f"{sort}:{word}" for sort, word in definitions_named(text, vocabulary)}
        return cls(Counter(each.level for each in problems), meanings(text, vocabulary) | named)


def refresh_index(
    known: Mapping[CardRecord, Summary] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> None:
    """Derive the entries that are missing or stale. When none is, this writes nothing.

    An import has just read its cards, and passes on what is `known` of them.
    """
    edition = current_edition()
    basis = _basis(edition)
    if not _stale(basis).exists():
        return
    _carry_over(basis)
    waiting = list(_stale(basis).values_list("pk", flat=True))
    for start in range(0, len(waiting), CHUNK):
        # Asked afresh for each chunk, since another request may be at the same work.
        units = _stale(basis).filter(pk__in=waiting[start : start + CHUNK])
        entries = []
        for unit in units:
            summary = (known or {}).get(unit.record) or read_summary(unit.record, edition)
            entries.append(_entry(unit, summary, basis))
        _save(entries)
        if progress:
            progress(min(start + CHUNK, len(waiting)), len(waiting))


def forget_index() -> None:
    """For a change that alters cards' problems but no card, such as a new font."""
    SearchEntry.objects.all().delete()


@receiver(cards_changed)
def _refresh_after_change(**_: Any) -> None:
    # After the commit, so that parsing holds up no other writer and its failure loses no edit.
    transaction.on_commit(refresh_index, robust=True)


def _stale(basis: SearchBasis) -> QuerySet[Unit]:
    fresh = Q(search_entry__basis=basis.digest, search_entry__as_of=F("updated_at"))
    return Unit.objects.whole().filter(Q(search_entry__isnull=True) | ~fresh).order_by()


def _entry(unit: Unit, summary: Summary, basis: SearchBasis) -> SearchEntry:
    columns = text_columns(unit.record) | summary_columns(summary)
    return SearchEntry(unit_id=unit.pk, basis=basis.digest, as_of=unit.updated_at, **columns)


def text_columns(record: CardRecord) -> dict[str, Any]:
    template = read_template(record.text)
    return {
        "name": fold(record.name),
        "spells": _listed(spell.name for spell in template.spells),
        "abilities": _listed(ability.name for ability in template.abilities),
        "text": fold(record.text),
        "flavor": fold(record.flavor),
        "notes": fold(record.notes),
        "extra": {key: fold(value) for key, value in record.extra if isinstance(value, str)},
    }


def summary_columns(summary: Summary) -> dict[str, Any]:
    return {
        "errors": summary.levels["error"],
        "warnings": summary.levels["warning"],
        "unread": summary.levels["unread"],
        "meanings": _listed(sorted(summary.does)),
    }


def read_summary(record: CardRecord, edition: Edition) -> Summary:
    try:
        return Summary.of(record, lint(record, edition), edition.vocabulary)
    except Exception:
        # Carry on, or one unreadable card would break the list that a designer needs to reach it.
        logging.getLogger(__name__).exception("Could not read the card %r", record.name)
        return Summary(Counter(["unread"]))


def _listed(items: Iterable[str]) -> str:
    lines = "\n".join(map(fold, items))
    return lines and f"\n{lines}\n"


@transaction.atomic
def _save(entries: list[SearchEntry]) -> None:
    wait_for_other_writers()
    undeleted = Unit.objects.filter(pk__in=[entry.unit_id for entry in entries])
    ids = set(undeleted.values_list("pk", flat=True))
    SearchEntry.objects.bulk_create(
        [entry for entry in entries if entry.unit_id in ids],
        update_conflicts=True,
        unique_fields=["unit"],
        update_fields=_DERIVED,
    )


@transaction.atomic
def _carry_over(basis: SearchBasis) -> None:
    """When a word changes, keep the entries of cards that have no problems and don't use it."""
    wait_for_other_writers()
    earlier = SearchBasis.objects.exclude(pk=basis.pk)
    for old in earlier.filter(program=basis.program):
        changed = {word.partition(":")[2] for word in {*old.words} ^ {*basis.words}}
        if len(changed) <= MAX_WORDS_TRACED:
            entries = SearchEntry.objects.filter(basis=old.pk, unread=0, errors=0, warnings=0)
            for form in {form for word in changed for form in (word, *plurals(word))}:
                entries = entries.exclude(text__contains=fold(form))
            entries.update(basis=basis.pk)
    earlier.delete()
    basis.save()


def _basis(edition: Edition) -> SearchBasis:
    vocabulary = edition.vocabulary
    # The options decide which lines can never matter, so they count as part of the program.
    # So do the stats and the roles, which decide what a card lacks and whether its text is read.
    schema = [
        dict(edition.stats),
        [*edition.schema.shown_stats],
        edition.schema.as_dict().get("roles"),
    ]
    program = _digest([json.dumps([_program(), edition.options.as_dict(), schema]).encode()])
    words = [
        *(f"faction:{name}" for name in vocabulary.factions),
        *(f"type:{name}" for name in vocabulary.types),
        *(f"terrain:{name}" for name in vocabulary.terrains),
        *(f"icon:{name}" for name, _ in edition.icons.uploads),
        *(f"token:{card.name}" for card in vocabulary.tokens),
        # A card's problems follow its keywords' texts, so an edited one counts as another word.
        *(
            f"{each.sort} {_digest([repr(each).encode()])}:{word}"
            for each in vocabulary.definitions
            for word in filter(None, (each.word, each.verb))
        ),
    ]
    digest = _digest([json.dumps([program, words]).encode()])
    return SearchBasis(digest=digest, program=program, words=words)


@cache
def _program() -> str:
    root = Path(__file__).parents[2]
    files = (path for source in _SOURCES for path in root.glob(source))
    return _digest(path.read_bytes() for path in sorted(files) if path.suffix in (".py", ".lark"))


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]
