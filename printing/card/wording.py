"""The words on a card, in the designers' template and in printing order."""

import re
from collections.abc import Iterator
from itertools import cycle

from cards.language.record import CardRecord
from cards.language.template import HEADINGS, Entry, Template, grouped, read_template
from printing.card.typeset import MeasuredText
from printing.face import Face
from printing.fonts import BOLD, ITALIC, REGULAR, TITLE

_HANG = 0.6
BLANK_STAT = "–"


def rules_text(record: CardRecord) -> list[MeasuredText]:
    """Abilities, spells, and then flavour."""
    template = read_template(record.text)
    groups = grouped(template.entries)
    paragraphs = list(_unparsed_lines(template, None))
    for section, heading in HEADINGS.items():
        body = [
            _entry(entry, group.label if index == 0 else "")
            for group in groups
            if group.section == section
            for index, entry in enumerate(group.entries)
        ]
        body += _unparsed_lines(template, section)
        if body:
            paragraphs += [MeasuredText((BOLD, heading), kind="heading"), *body]
    flavour = filter(None, map(str.strip, record.flavor.splitlines()))
    return paragraphs + [MeasuredText((ITALIC, line), kind="flavour") for line in flavour]


def _entry(entry: Entry, label: str) -> MeasuredText:
    return MeasuredText(
        (ITALIC, label),
        (REGULAR, " -" if label else "-"),
        (BOLD, entry.name),
        (REGULAR, entry.body[len(entry.name) :]),
        hang=_HANG,
    )


def _unparsed_lines(template: Template, section: str | None) -> Iterator[MeasuredText]:
    for stray in template.strays:
        if stray.section == section:
            yield MeasuredText((REGULAR, stray.text.strip()), hang=_HANG)


def name_line(name: str) -> MeasuredText:
    """Digits are set in the bold font, because the title font's 0 looks like an o."""
    pieces = re.split("([0-9]+)", name)
    return MeasuredText(*zip(cycle((TITLE, BOLD)), pieces, strict=False))


def type_line(record: CardRecord) -> MeasuredText:
    """Such as "Kaalik Assistant — Insect, Psion"."""
    kind = f"{record.faction} {record.role.capitalize()}".strip()
    types = f" — {', '.join(record.types)}" if record.types else ""
    return MeasuredText((BOLD, kind), (REGULAR, types))


def set_line(face: Face) -> str:
    """Such as "Samples · SMP 012"."""
    number = "" if face.number is None else f"{face.number:03}"
    parts = (face.record.card_set, f"{face.set_code} {number}".strip())
    return " · ".join(part for part in parts if part)


def revision_line(face: Face) -> str:
    return "" if face.revision is None else f"Rev. {face.revision}"


def stat_text(record: CardRecord, key: str) -> str:
    value = record.stat(key)
    return BLANK_STAT if value is None else str(value)
