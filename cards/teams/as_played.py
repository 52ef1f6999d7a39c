"""A card as a game had it, and whether two such cards play alike.

A card's play is its role, faction, types, numbers and lines, with the keywords, counters and tokens
that those lines lead to. Names, art, flavour and typography are no part of it.
"""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, TypedDict

from cards.catalogue.renaming import renamed
from cards.edition import Edition
from cards.history.reverting_cards import renames_after
from cards.language.definition_uses import uses_definition
from cards.language.markup import plain_words
from cards.language.record import CardRecord
from cards.language.renaming import as_card_text, names_word
from cards.language.stat_names import BUILT_IN_STATS
from cards.language.template import read_template
from cards.library import current_edition
from cards.models import Rename
from cards.versions.freezing import kept_at

_NOT_KEPT = ("flavor", "set", "status", "copies", "art", "notes")
_WORD = re.compile(r"\w+|[+−-](?=\d)|[.,;:](?=.*\w)|[<>=/×]")


class Played(TypedDict):
    #: The card, then each token and definition that it leads to. A definition is a name and a text.
    records: list[dict[str, Any]]
    #: The last batch whose renames these records already have.
    renamed: int


class Snapshots:
    """Makes the `Played` of an edition's cards."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def of(self, record: CardRecord) -> Played:
        found = [record]
        for each in found:
            found += [other for other in self._named_in(each.text) if other not in found]
        kept = ({k: v for k, v in each.as_dict().items() if k not in _NOT_KEPT} for each in found)
        return {"records": list(kept), "renamed": self._renamed}

    def _named_in(self, text: str) -> Iterator[CardRecord]:
        vocabulary = self.edition.vocabulary
        for each in (*vocabulary.definitions.of("keyword"), *vocabulary.definitions.of("counter")):
            if each.text and uses_definition(text, each, vocabulary):
                yield CardRecord(each.name, role=each.sort, text=as_card_text(each.text))
        yield from (token for token in vocabulary.tokens if names_word(text, token.name))

    @cached_property
    def _renamed(self) -> int:
        return Rename.last_batch(kept_at(self.edition.version) if self.edition.version else None)


class Comparer:
    """Compares in today's words, so that renaming a faction or a keyword splits no record."""

    def __init__(self) -> None:
        self._edition = current_edition()
        self._renames_after = cache(renames_after)
        self._today = cache(self._renamed)
        self._play = cache(self._play_of)

    def key(self, played: Played | None) -> Hashable:
        """It is equal for two cards that play alike."""
        if played is None:
            return None
        card, *rest = (tuple(self._play(each).items()) for each in self._records(played))
        return card, frozenset(Counter(rest).items())

    def differences(self, then: Played | None, now: Played) -> list[str]:
        """What the earlier card had that today's doesn't, such as "Life 5, now 3"."""
        if then is None:
            return ["An earlier revision, whose values were not kept"]
        (old, *old_rest), (new, *new_rest) = self._records(then), self._records(now)
        before, after, found = self._play(old), self._play(new), []
        for key in before | after:
            if before.get(key) != after.get(key):
                label = self._edition.schema.labels.get(key, key)
                was, has = (_in_words(each.value(key)) for each in (old, new))
                found.append("Other text" if key == "text" else f"{label} {was}, now {has}")
        todays = [self._play(each) for each in new_rest]
        changed = [each.name for each in old_rest if self._play(each) not in todays]
        if before["text"] == after["text"]:
            found += [f"{name} has changed since" for name in changed]
        return found or ["A word in its text has been defined since"]

    def _records(self, played: Played) -> list[CardRecord]:
        return [self._today(CardRecord.from_dict(r), played["renamed"]) for r in played["records"]]

    def _renamed(self, record: CardRecord, batch: int) -> CardRecord:
        for together in self._renames_after(batch):
            record = renamed(record, *together, edition=self._edition)
            names = {(each.model_name, each.old): each.new for each in together}
            record = replace(record, name=names.get((record.role, record.name), record.name))
        return record

    def _play_of(self, record: CardRecord) -> dict[str, Hashable]:
        fields = self._edition.schema.by_key
        # A field of prose, or one that the cards don't show, is the team's own bookkeeping.
        own = {
            key: value
            for key, value in record.extra
            if (field := fields.get(key))
            and (field.type == "stat" or not (field.hidden or field.type == "text"))
        }
        return {
            "role": record.role,
            "faction": record.faction.casefold(),
            "types": frozenset(name.casefold() for name in record.types),
            **{key: record.stat(key) for key in BUILT_IN_STATS},
            "attach_kind": record.attach_kind,
            **own,
            "text": _lines(record),
        }


def _lines(record: CardRecord) -> Hashable:
    def words(text: str) -> tuple[str, ...]:
        return tuple(_WORD.findall(plain_words(text).casefold()))

    template = read_template(record.text)
    lines: list[Hashable] = [
        (each.section, each.uses, each.instant, each.range, words(each.effect))
        for each in template.entries
    ]
    for stray in template.strays:
        lines += [words(use.words) for use in stray.keywords] or [words(stray.text)]
    return frozenset(Counter(lines).items())


def _in_words(value: Any) -> str:
    words = " ".join(value) if isinstance(value, tuple) else value
    return "blank" if words in (None, "") else str(words)
