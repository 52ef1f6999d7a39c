"""What differs between two editions. It holds nothing that is for the team alone."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cards.counting import counted
from cards.edition import Edition
from cards.edition.cards import ListedCard
from cards.history.diffs import Piece, as_typed, word_diff
from cards.language.record import CardRecord, as_extra
from cards.names import name_key
from cards.versions.freezing import NOW
from cards.versions.rulings import RulingChange, changed_rulings
from cards.versions.subjects import Subject, Value, look_subjects, renamed_subjects, rule_subjects

_NOTHING = Value("", "")
_PROSE = ("text", "flavor", "wording", "fine_points", "card_text", "reminder", "name", "title")


@dataclass(frozen=True)
class ValueChange:
    key: str
    label: str
    before: str
    after: str

    @property
    def is_prose(self) -> bool:
        return self.key in _PROSE

    @cached_property
    def pieces(self) -> list[Piece]:
        """Prose word by word, without the lines that both have. Any other value whole."""
        if not self.is_prose:
            whole = (Piece("removed", self.before), Piece("added", self.after))
            return [piece for piece in whole if piece.text]
        old, new = self.before.splitlines(), self.after.splitlines()
        shared = set(old) & set(new)
        changed = ["\n".join(line for line in each if line not in shared) for each in (old, new)]
        return word_diff(*changed) if any(changed) else word_diff(self.before, self.after)

    @property
    def sides(self) -> list[list[Piece]]:
        """The pieces of the old text, and those of the new."""
        return [[p for p in self.pieces if p.kind != other] for other in ("added", "removed")]


@dataclass(frozen=True)
class CardChange:
    before: ListedCard
    after: ListedCard
    values: list[ValueChange]

    @property
    def name(self) -> str:
        return self.after.record.name


@dataclass(frozen=True)
class SubjectChange:
    kind: str
    id: str
    name: str
    #: "added", "removed" or "changed". For the look, also "renamed from Fen" and the like.
    verb: str
    values: list[ValueChange]

    @property
    def title(self) -> str:
        # A colour or a code comes and goes with its faction, terrain or set, which is the news.
        kind = self.kind if self.verb == "changed" else re.sub(" (colour|code)$", "", self.kind)
        return ": ".join(filter(None, (kind.capitalize(), self.name)))


class PatchNotes:
    """Each list is worked out when it is first asked for."""

    def __init__(self, before: Edition, after: Edition) -> None:
        self.before, self.after = before, after
        self.title = f"From {before.version or NOW} to {after.version or NOW}"

    @cached_property
    def added(self) -> list[ListedCard]:
        return [new for old, new in self._pairs if new and not old]

    @cached_property
    def removed(self) -> list[ListedCard]:
        return [old for old, new in self._pairs if old and not new]

    @cached_property
    def changed(self) -> list[CardChange]:
        pairs = ((old, new) for old, new in self._pairs if old and new and old.record != new.record)
        found = (CardChange(old, new, self.between(old.record, new.record)) for old, new in pairs)
        return [change for change in found if change.values]

    @cached_property
    def rules(self) -> list[SubjectChange]:
        return list(self._compared(rule_subjects))

    @cached_property
    def look(self) -> list[SubjectChange]:
        return list(self._compared(look_subjects))

    @cached_property
    def rulings(self) -> list[RulingChange]:
        return list(changed_rulings(self.before, self.after))

    @property
    def counts(self) -> list[str]:
        """Of all but the rulings, which are slow to play and follow from the rest."""
        counts = [
            (len(self.added), "new card"),
            (len(self.changed), "changed card"),
            (len(self.removed), "removed card"),
            (len(self.rules), "rule change"),
            (len(self.look), "other change"),
        ]
        return [counted(number, noun) for number, noun in counts if number]

    @property
    def summary(self) -> str:
        return f"{', '.join(self.counts)}." if self.counts else "Nothing has changed."

    def between(self, old: CardRecord, new: CardRecord) -> list[ValueChange]:
        """How two records differ, but for their notes and the fields that are always hidden."""
        before, after = as_typed(self._with_later_keys(old)), as_typed(new)
        labels = self.before.schema.labels | self.after.schema.labels
        return [
            ValueChange(key, label, before.get(key, ""), after.get(key, ""))
            for key, label in labels.items()
            if before.get(key, "") != after.get(key, "") and key not in self._private
        ]

    def as_dict(self) -> dict[str, Any]:
        return {
            "from": self.before.version or NOW,
            "to": self.after.version or NOW,
            "added": [card.record.name for card in self.added],
            "removed": [card.record.name for card in self.removed],
            "changed": [
                {
                    "name": card.name,
                    "field": value.key,
                    "before": self._with_later_keys(card.before.record).as_dict().get(value.key),
                    "after": card.after.record.as_dict().get(value.key),
                }
                for card in self.changed
                for value in card.values
            ],
            "rules": [
                _named(each) | {"field": value.key, "before": value.before, "after": value.after}
                for each in self.rules
                for value in each.values or [ValueChange("name", "", each.name, each.name)]
            ],
            "look": [_named(each) for each in self.look],
            "rulings": [
                {"question": each.question, "differences": [d._asdict() for d in each.differences]}
                for each in self.rulings
            ],
        }

    @cached_property
    def _renamed(self) -> dict[tuple[str, str], str]:
        found = renamed_subjects(self.before, self.after)
        return {(kind, name_key(old)): new for kind, old, new in found}

    def _with_later_keys(self, record: CardRecord) -> CardRecord:
        """Renaming one of the team's fields changes no card's value."""
        later = {key: self._renamed.get(("field", name_key(key)), key) for key, _ in record.extra}
        return replace(record, extra=as_extra({later[k].lower(): v for k, v in record.extra}))

    def _compared(self, listed: Callable[[Edition], Iterable[Subject]]) -> Iterator[SubjectChange]:
        later = {(each.kind, each.id): each for each in listed(self.after)}
        ids = {(each.kind, name_key(each.name)): each.id for each in later.values()}
        earlier, renamed = {}, {}
        for each in listed(self.before):
            name = self._renamed.get((each.kind.split()[0], name_key(each.name)), "")
            if name and (later_id := ids.get((each.kind, name_key(name)))):
                renamed[each.kind, later_id] = each
            else:
                earlier[each.kind, each.id] = each
        for key, subject in later.items():
            if change := _change(renamed.get(key) or earlier.pop(key, None), subject):
                yield change
        yield from filter(None, (_change(each, None) for each in earlier.values()))

    @cached_property
    def _private(self) -> set[str]:
        schemas = self.before.schema, self.after.schema
        shown = {field.key for schema in schemas for field in schema.shown}
        return {"notes"} | {key for schema in schemas for key in schema.by_key} - shown

    @cached_property
    def _pairs(self) -> list[tuple[ListedCard | None, ListedCard | None]]:
        """A renamed card is the same card. So is one that was deleted and made again by name."""
        later = sorted(self.after.cards.listed(), key=_by_name)
        earlier = {card.uid: card for card in sorted(self.before.cards.listed(), key=_by_name)}
        pairs = [(earlier.pop(card.uid, None), card) for card in later]
        gone = {_by_name(card): card for card in earlier.values()}
        pairs = [(old or gone.pop(_by_name(new), None), new) for old, new in pairs]
        return [*pairs, *((card, None) for card in gone.values())]


def _by_name(card: ListedCard) -> str:
    return name_key(card.record.name)


def _named(change: SubjectChange) -> dict[str, str]:
    return {"kind": change.kind, "id": change.id, "name": change.name, "change": change.verb}


def _change(before: Subject | None, after: Subject | None) -> SubjectChange | None:
    if not (subject := after or before):
        return None
    old, new = (each.values if each else {} for each in (before, after))
    verb = "changed" if before and after else "added" if after else "removed"
    # A part of the look has no values to show, so its verb tells of its new name.
    if before and "" in new and before.name != subject.name:
        verb = f"renamed from {before.name}" + ", and changed" * (old != new)
    elif old == new:
        return None
    values = [
        ValueChange(name, name.replace("_", " ").capitalize(), was.text, now.text)
        for name in subject.values
        for was, now in [(old.get(name, _NOTHING), new.get(name, _NOTHING))]
        # The heading already has the name of something that comes or goes.
        if was != now and was.text != now.text
        if verb == "changed" or name not in ("name", "title")
    ]
    return SubjectChange(subject.kind, subject.id, subject.name, verb, values)
