"""How two records of a card, or two states of a row, differ, word by word."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any, Literal

from django.utils.text import capfirst

from cards.art import stored_art
from cards.catalogue.kinds import Kind, State, columns
from cards.catalogue.store import Difference
from cards.language.record import CardRecord
from cards.language.schema import Schema
from cards.library import current_schema

#: Comparing is quadratic. A longer stretch of changed words shows as one replacement.
MAX_WORDS = 400

_PROSE = ("text", "flavor", "notes")
_WORD = re.compile(r"\n|[^\S\n]*(?:[\w'’]+|\S)|[^\S\n]+")


@dataclass(frozen=True)
class Piece:
    kind: Literal["same", "removed", "added"]
    text: str


@dataclass(frozen=True)
class FieldDiff:
    key: str
    label: str
    pieces: list[Piece]


@dataclass(frozen=True)
class CardDiff:
    name: str
    verb: str
    fields: list[FieldDiff]
    through_shared_spell: bool


def word_diff(old: str, new: str) -> list[Piece]:
    """The two texts as one list of pieces, each kept, added or removed."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    pieces = [
        Piece("same", "".join(before[:start])),
        *_middle(before[start : len(before) - end], after[start : len(after) - end]),
        Piece("same", "".join(before[len(before) - end :])),
    ]
    return [piece for piece in pieces if piece.text]


def _shared_start(before: list[str], after: list[str]) -> int:
    pairs = zip(before, after, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _middle(before: list[str], after: list[str]) -> Iterable[Piece]:
    if max(len(before), len(after)) > MAX_WORDS:
        yield from (Piece("removed", "".join(before)), Piece("added", "".join(after)))
        return
    for tag, start, end, first, last in SequenceMatcher(None, before, after, False).get_opcodes():
        old, new = "".join(before[start:end]), "".join(after[first:last])
        # Each word includes the space before it, which shouldn't be marked as changed.
        same = old if tag == "equal" else " " * (old[:1] == new[:1] == " ")
        yield Piece("same", same)
        yield from (Piece("removed", old[len(same) :]), Piece("added", new[len(same) :]))


def field_diffs(
    before: CardRecord | None, after: CardRecord | None, schema: Schema | None = None
) -> list[FieldDiff]:
    """The fields that differ. A card that is added or deleted differs in all that it has."""
    old, new = as_typed(before), as_typed(after)
    schema = schema or current_schema()
    return [
        FieldDiff(key, schema.label(key), _pieces(key, old.get(key, ""), new.get(key, "")))
        for key in old | new
        if old.get(key, "") != new.get(key, "")
    ]


def _pieces(key: str, old: str, new: str) -> list[Piece]:
    if key in _PROSE:
        return word_diff(old, new)
    return [piece for piece in (Piece("removed", old), Piece("added", new)) if piece.text]


def as_typed(record: CardRecord | None) -> dict[str, str]:
    """A record's values as a person would type them."""
    if record is None:
        return {}
    values = record.as_dict() | {"types": ", ".join(record.types)}
    return {key: "" if value is None else str(value) for key, value in values.items()}


def card_diffs(found: Iterable[Difference]) -> list[CardDiff]:
    """For a page that shows what storing would do."""
    schema = current_schema()
    return [
        CardDiff(
            name=record.name,
            verb="changes" if each.before and each.after else "returns" if each.after else "goes",
            fields=field_diffs(each.before, each.after, schema),
            through_shared_spell=each.through_shared_spell,
        )
        for each in found
        if (record := each.before or each.after)
    ]


def row_diffs(kind: Kind, before: State | None, after: State | None) -> list[FieldDiff]:
    """As `field_diffs`, for a row of a registered model."""
    old, new = (_described(kind, state) if state else {} for state in (before, after))
    return [
        _row_diff(label, old.get(label, ""), new.get(label, ""))
        for label in old | new
        if old.get(label, "") != new.get(label, "")
    ]


def _row_diff(label: str, old: str, new: str) -> FieldDiff:
    """A stored picture is shown, as a card's art is."""
    if all(stored_art(name) for name in (old, new) if name):
        pieces = [Piece("removed", old), Piece("added", new)]
        return FieldDiff("art", label, [piece for piece in pieces if piece.text])
    return FieldDiff("row", label, word_diff(old, new))


def field_label(kind: Kind, name: str) -> str:
    field = kind.model._meta.get_field(name)
    return capfirst(str(getattr(field, "verbose_name", name.replace("_", " "))))


def _described(kind: Kind, state: State) -> dict[str, str]:
    if kind.describe:
        return kind.describe(state)
    return {
        field_label(kind, name): _in_words(kind.model._meta.get_field(name), state[name])
        for name in kind.edited
        if name in state
    }


def _in_words(field: Any, value: Any) -> str:
    if value is None:
        return ""
    if field.one_to_many:
        shown = [each for each in columns(field.related_model) if each is not field.field]
        return "\n".join(
            " · ".join(_in_words(each, part.get(each.name)) for each in shown) for part in value
        )
    if field.is_relation:
        keys = value if isinstance(value, list) else [value]
        rows = field.related_model._base_manager.in_bulk(keys)
        return ", ".join(str(rows.get(key, "(deleted)")) for key in keys)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, sort_keys=True)
    return str(dict(field.flatchoices).get(value, value)).replace("\r\n", "\n")
