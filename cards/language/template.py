"""Reads and writes the template of a card's text. Effects stay as typed, so nothing is parsed."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from cards.language.entries import HEADINGS, Entry, Group, Section, Stray, Template
from cards.language.keyword_lines import read_keywords
from cards.language.lines import (
    BAD_LABEL,
    BULLET,
    HEADING,
    LABEL,
    SHAPE,
    STAT_CHANGE,
    TemplateError,
    misspelt_heading,
    read_head,
    section_named,
)
from cards.language.markup import without_emphasis
from cards.language.numbers import MAX_NUMBER, read_number
from cards.language.problems import LINE_BREAK, Fix, Problem, offset_of, quoted_words
from cards.names import name_key

__all__ = [
    "HEADINGS",
    "Entry",
    "Group",
    "Section",
    "Stray",
    "Template",
    "grouped",
    "read_definition_template",
    "read_template",
    "replace_entry",
    "write_template",
]

_INDENT = re.compile(r"[\s\ufeff\u200b]*")
# With no dash before it, only a few words and then a colon or semicolon are taken for a name.
_BARE_NAME = re.compile(r'(?:[^\s:;."“”]+ ){0,5}[^\s:;."“”]+ ?(?::|; ?(?:range|instant))', re.I)
_DETAILED_NAME = re.compile(r"[^:;.]+; ?(?:range|instant)", re.I)
_MAX_REMINDER_LINES = 6


@lru_cache(maxsize=2048)
def read_template(text: str) -> Template:
    """Never raises: a line that doesn't fit becomes a stray, with a problem that says why."""
    return _Reader().read_all(text)


@lru_cache(maxsize=2048)
def read_definition_template(text: str, name: str) -> Template:
    """A definition's text is lines of the template, with no need of a heading, or one effect."""
    reader, start = _Reader("abilities"), _skip(_INDENT, text, 0)
    if start == len(text):
        return Template()
    is_lines = any(shape.match(text, start) for shape in (HEADING, LABEL, _DETAILED_NAME))
    if (is_lines or _has_bullet(text, start)) and not STAT_CHANGE.match(text, start):
        return reader.read_all(text)
    reader.entries.append(Entry("abilities", name))
    for number, line in enumerate(LINE_BREAK.split(text), 1):
        if (first := _skip(_INDENT, line, 0)) < len(line):
            reader.extend(number, line.rstrip(), first)
    return Template(tuple(reader.entries))


def grouped(entries: Iterable[Entry]) -> list[Group]:
    """In printing order: each ability as typed, then spells, unlimited first, most uses next."""
    listed = list(entries)
    groups = [Group("abilities", each.label, (each,)) for each in listed if not each.is_spell]
    # Spells with no uses go first, where no label stands above them.
    spells = sorted(
        (entry for entry in listed if entry.is_spell),
        key=lambda spell: (not spell.uses_missing, spell.uses is not None, -(spell.uses or 0)),
    )
    by_label = groupby(spells, key=lambda spell: spell.label)
    return groups + [Group("spells", label, tuple(same)) for label, same in by_label]


def write_template(entries: Iterable[Entry], strays: Iterable[Stray] = ()) -> str:
    """The text of these entries, in printing order. Strays come last in their sections."""
    groups, kept = grouped(entries), list(strays)
    lines = [stray.text for stray in kept if stray.section is None]
    for section, heading in HEADINGS.items():
        body = [stray.text for stray in kept if stray.keywords and stray.section == section]
        body += [
            f"{group.label if entry is group.entries[0] else ''} -{entry.body}".lstrip()
            for group in groups
            if group.section == section
            for entry in group.entries
        ]
        # The blank line stops a stray from being read as the end of the line above.
        body += [
            f"\n{stray.text}" for stray in kept if stray.section == section and not stray.keywords
        ]
        lines += [heading, *body] if body else []
    return "\n".join(lines)


def replace_entry(text: str, entry: Entry, old_name: str | None = None) -> str:
    """Rewrite the entry of that name and section. Its label and all other lines stay as typed."""
    key = name_key(entry.name if old_name is None else old_name)
    for old in reversed(read_template(text).entries):
        if old.section == entry.section and name_key(old.name) == key and old.body != entry.body:
            offset, line, column = old.pieces[-1]
            end = offset_of(text, line, column) + len(old.effect) - offset
            text = text[: offset_of(text, old.line, old.column)] + entry.body + text[end:]
    return text


class _Reader:
    def __init__(self, section: Section | None = None) -> None:
        self.entries: list[Entry] = []
        self.strays: list[Stray] = []
        self.problems: list[Problem] = []
        self.section = section
        self.uses: int | None = None
        self.labelled = False
        self.lone_label: Stray | None = None
        self.can_continue = False

    def read_all(self, text: str) -> Template:
        lines, number = [line.rstrip() for line in LINE_BREAK.split(text)], 0
        while number < len(lines):
            taken = _wrapped_keywords(lines, number) if self.section != "spells" else 1
            self.read(number + 1, _joined(lines[number : number + taken]))
            number += taken
        self.drop_unused_label()
        return Template(tuple(self.entries), tuple(self.strays), tuple(self.problems))

    def read(self, number: int, line: str) -> None:
        start = first = _skip(_INDENT, line, 0)
        if start < len(line) and self.continues(line, start):
            self.extend(number, line, start)
            return
        self.can_continue = False
        if heading := HEADING.match(line, start):
            self.drop_unused_label()
            self.section, self.labelled = section_named(heading[1]), False
            start = first = heading.end()
        if start == len(line):
            return
        if (meant := misspelt_heading(line[start:])) and meant != self.section:
            self.drop_unused_label()
            self.section, self.labelled = meant, False
            message = (
                f"{quoted_words(line[start:])} isn't a heading. Did you mean “{HEADINGS[meant]}”?"
            )
            error = TemplateError("no-heading", message, (start, len(line)), HEADINGS[meant])
            self.keep_stray(number, line, first, start, error)
            return
        if self.read_keywords(number, line, start):
            return
        try:
            start = self.read_label(number, line, start)
            if start < len(line):
                label_line = self.lone_label.line if self.lone_label else number
                self.lone_label = None
                self.read_entry(number, line, start, start > first, label_line)
        except TemplateError as error:
            self.keep_stray(number, line, first, start, error)
        if self.section == "abilities" and self.lone_label is None:
            self.labelled = False

    def continues(self, line: str, start: int) -> bool:
        if not self.can_continue or HEADING.match(line, start):
            return False
        if STAT_CHANGE.match(line, start):
            return True
        if label := LABEL.match(line, start):
            return label.end() < len(line) and not re.search("[:;]", line)
        is_named = any(shape.match(line, start) for shape in (BAD_LABEL, _BARE_NAME))
        return not (is_named or _has_bullet(line, start))

    def extend(self, number: int, line: str, start: int) -> None:
        entry = self.entries[-1]
        before = entry.effect + " " if entry.effect else ""
        pieces = (*(entry.pieces if before else ()), (len(before), number, start + 1))
        self.entries[-1] = replace(entry, effect=before + line[start:], pieces=pieces)

    def read_keywords(self, number: int, line: str, start: int) -> bool:
        """A line of keywords needs no heading, or else no dash, since it can be nothing else."""
        if self.section == "spells" or self.lone_label or LABEL.match(line, start):
            return False
        name_at = _skip(BULLET, line, start)
        uses = read_keywords(line, name_at)
        bare = self.section is not None and all(use.name.istitle() for use in uses)
        if not uses or not (name_at > start or bare):
            return False
        self.strays.append(Stray(line[start:], number, "abilities", uses[0].name, uses))
        return True

    def read_label(self, number: int, line: str, start: int) -> int:
        label = LABEL.match(line, start)
        if not label:
            return start
        self.drop_unused_label()
        self.uses = read_number(label[1]) if label[1] else None
        self.labelled = self.uses is not None or not label[1]
        if not self.labelled:
            message = f"Uses go up to {MAX_NUMBER}. For more, write “Unlimited Uses”."
            raise TemplateError("bad-uses", message, label.span(), "Unlimited Uses ")
        self.lone_label = Stray(line[start:], number, self.section)
        return label.end()

    def read_entry(self, number: int, line: str, start: int, marked: bool, label_line: int) -> None:
        typed, line = line, without_emphasis(line, before=line.find(":", start))
        name_at = _skip(BULLET, line, _skip(_INDENT, line, start))
        if not marked and (label := BAD_LABEL.match(line, start)):
            self.labelled = False
            message = "Uses are written “1 Use”, “2 Uses” or “Unlimited Uses”, before the dash."
            raise TemplateError("bad-uses", message, label.span())
        if name_at == start and not marked:
            _check_unmarked(line, start)
        head = read_head(line, name_at)
        effect_at = _skip(_INDENT, line, head.end)
        like_spell = self.labelled and head.range is not None and not head.instant
        section = self.section or ("spells" if like_spell else "abilities")
        entry = Entry(
            section,
            head.name if line == typed else " ".join(head.name.split()),
            self.uses if self.labelled else None,
            head.instant,
            head.range,
            line[effect_at:].rstrip(),
            uses_missing=section == "spells" and not self.labelled,
            heading_missing=self.section is None,
            line=number,
            column=name_at + 1,
            head=(label_line, start + 1, head.end),
            pieces=((0, number, effect_at + 1),),
        )
        self.entries.append(entry)
        self.can_continue = True

    def keep_stray(
        self, number: int, line: str, first: int, start: int, error: TemplateError
    ) -> None:
        name = re.split("[;:]", line[_skip(BULLET, line, start) :], maxsplit=1)[0].strip()
        self.strays.append(Stray(line[first:], number, self.section, name))
        column, length = error.span[0] + 1, error.span[1] - error.span[0]
        fix = None
        if error.fix is not None:
            fix = Fix(f"Write {quoted_words(error.fix)}", number, column, length, error.fix)
        problem = Problem("error", error.code, number, column, error.message, fix, length)
        self.problems.append(problem)

    def drop_unused_label(self) -> None:
        if label := self.lone_label:
            message = f"No spell or ability follows {quoted_words(label.text)}."
            self.strays.append(label)
            self.problems.append(
                Problem("error", "unused-label", label.line, 1, message, length=len(label.text))
            )
        self.lone_label = None


def _joined(lines: list[str]) -> str:
    return " ".join([lines[0], *(line.strip() for line in lines[1:])])


def _has_bullet(text: str, start: int) -> bool:
    """A star that opens emphasis is no bullet."""
    plain = without_emphasis(text, before=start + 1)
    return bool(BULLET.match(plain, _skip(_INDENT, plain, start)))


def _wrapped_keywords(lines: list[str], first: int) -> int:
    """How many typed lines make up this one: more than 1 if it is keywords whose reminder wraps."""
    line = lines[first]
    bullet = BULLET.match(line, _skip(_INDENT, line, 0))
    if bullet and line.count("(") > line.count(")"):
        for taken in range(2, _MAX_REMINDER_LINES + 1):
            uses = read_keywords(_joined(lines[first : first + taken]), bullet.end())
            if uses and uses[-1].column <= len(line):
                return taken
    return 1


def _check_unmarked(line: str, start: int) -> None:
    """With no label and no dash, a line must plainly open with a name."""
    if not _BARE_NAME.match(line, start):
        message = f"This line isn't a heading, a spell or an ability. A spell reads {SHAPE}"
        raise TemplateError("stray-line", message, (start, len(line)))


def _skip(pattern: re.Pattern[str], line: str, start: int) -> int:
    match = pattern.match(line, start)
    return match.end() if match else start
