"""Patch notes as Markdown, to paste into a chat or a forum."""

import re
from collections.abc import Iterator

from cards.history.diffs import Piece
from cards.language.record import CardRecord
from cards.language.schema import Schema
from cards.versions.patch_notes import PatchNotes, ValueChange

_MARKUP = re.compile(r"[\\`*_~\[\]<>|#&]")
_MARKS = {"same": "", "removed": "~~", "added": "**"}


def as_markdown(notes: PatchNotes) -> str:
    sections = {
        "New cards": [_new_card(card.record, notes.after.schema) for card in notes.added],
        "Changed cards": [_entry(card.name, card.values) for card in notes.changed],
        "Removed cards": [_entry(card.record.name, []) for card in notes.removed],
        "Rules and definitions": [_entry(e.title, e.values, f" ({e.verb})") for e in notes.rules],
        "Other changes": [
            _entry(each.title, [], f" ({_escaped(each.verb)})") for each in notes.look
        ],
        "Rulings that come out differently": [
            _item(each.question, [_escaped(str(found)) for found in each.differences])
            for each in notes.rulings
        ],
    }
    parts = [f"# Ruin patch notes: {_escaped(notes.title[0].lower() + notes.title[1:])}"]
    parts += [notes.summary]
    parts += [f"## {title}\n\n" + "\n".join(items) for title, items in sections.items() if items]
    return "\n\n".join(parts) + "\n"


def _new_card(record: CardRecord, schema: Schema) -> str:
    values = ((field.name, record.value(field.key)) for field in schema.fields_on(record))
    lines = [
        " ".join(filter(None, (record.faction, *record.types, record.role))),
        ", ".join(f"{name} {value}" for name, value in values if value is not None),
        *record.text.splitlines(),
    ]
    return _item(record.name, [_escaped(line) for line in lines if line.strip()])


def _entry(name: str, values: list[ValueChange], remark: str = "") -> str:
    return _item(name, [f"{_escaped(value.label)}: {_change(value)}" for value in values], remark)


def _item(name: str, lines: list[str], remark: str = "") -> str:
    return "\n".join([f"- **{_escaped(name)}**{remark}", *(f"  - {line}" for line in lines)])


def _change(value: ValueChange) -> str:
    if value.key == "art":
        return "a new picture" if value.after else "no picture"
    if not value.is_prose:
        return " → ".join(_escaped(text) or "none" for text in (value.before, value.after))
    return re.sub(" +", " ", "".join(_marked(value.pieces))).strip()


def _marked(pieces: list[Piece]) -> Iterator[str]:
    for piece in pieces:
        text, mark = re.sub(r"\n+", " / ", piece.text), _MARKS[piece.kind]
        if mark and text.strip():
            # Markdown ignores a mark that has a space inside it, or a sign inside and a letter out.
            before = "" if text[0].isalnum() else " "
            after = "" if text[-1].isalnum() and piece.kind == "added" else " "
            yield f"{before}{mark}{_escaped(text)}{mark}{after}"
        else:
            yield _spaced(text)


def _spaced(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _escaped(text: str) -> str:
    return _spaced(" ".join(text.split()))
