"""How typed text is shown, on paper and on the pages: its emphasis, icons and keywords.

It needs no grammar, so printing never loads one.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from cards.edition.icons import Icon, Icons
from cards.language.definitions import NO_DEFINITIONS, Definition, Definitions
from cards.language.entries import KeywordUse, Stray
from cards.language.markup import ICON, emphases
from cards.language.stat_names import BUILT_IN_STATS, StatNames
from cards.language.template import read_definition_template
from cards.names import name_key


class Styled(NamedTuple):
    """Words in one style. An icon's text is the word that it stands for."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None

    @property
    def is_plain(self) -> bool:
        return not (self.bold or self.italic or self.icon)


@dataclass(frozen=True)
class Notation:
    uploads: Icons = Icons()  # noqa: RUF009
    stats: StatNames = BUILT_IN_STATS
    definitions: Definitions = NO_DEFINITIONS

    @cached_property
    def icons(self) -> dict[str, Icon]:
        return self.uploads.by_name(self.stats)

    def icon(self, name: str) -> Icon | None:
        return self.icons.get(name_key(name))

    def stat_icon(self, key: str) -> Icon:
        return self.icons.get(key) or self.icon(key) or Icon(key, drawn=key[:1].upper())

    def unknown_icons(self, text: str) -> list[re.Match[str]]:
        return [found for found in ICON.finditer(text) if not self.icon(found[1])]

    def styled(self, text: str, keywords: bool = True) -> list[Styled]:
        """With no marks left in it. With `keywords`, those that the team has defined are bold."""
        named = list(self._keyword.finditer(text)) if keywords and self._keyword else []
        if not named and "*" not in text and "{" not in text:
            return [Styled(text)]
        bold, italic, marks = set[int](), set[int](), set[int]()
        for start, end, stars in emphases(text):
            (italic if stars == 1 else bold).update(range(start, end))
            marks.update(range(start - stars, start), range(end, end + stars))
        for found in named:
            bold.update(range(*found.span()))
        kept = (at for at in range(len(text)) if at not in marks)
        return [
            piece
            for style, places in groupby(kept, key=lambda at: (at in bold, at in italic))
            for piece in self.with_icons("".join(text[at] for at in places), *style)
        ]

    def styled_lines(self, text: str, keywords: bool = True) -> list[list[Styled]]:
        """Each line that isn't blank. Emphasis may run over several."""
        text = "\n".join(filter(None, map(str.strip, text.splitlines())))
        pieces = self.styled(text, keywords)
        if "\n" not in text:
            return [pieces] if text else []
        lines: list[list[Styled]] = [[]]
        for piece in pieces:
            first, *others = piece.text.split("\n")
            lines[-1].append(piece._replace(text=first))
            lines += [[piece._replace(text=other)] for other in others]
        return [words for line in lines if (words := [piece for piece in line if piece.text])]

    def flavour(self, text: str) -> list[list[Styled]]:
        """Flavour is italic, so emphasised words stand upright, unless they are the whole line."""
        return [
            line
            if all(piece.italic for piece in line)
            else [Styled(text, bold, not italic, icon) for text, bold, italic, icon in line]
            for line in self.styled_lines(text, keywords=False)
        ]

    def has_keyword(self, line: Stray) -> bool:
        return any(self.definitions.find("keyword", use.name) for use in line.keywords)

    def keyword_lines(self, line: Stray, without: Collection[str] = ()) -> list[list[Styled]]:
        """A line of keywords, with a new line after each reminder but those to go `without`.

        Any other stray line, and a line of keywords that nobody has defined, stays as typed.
        """
        if not self.has_keyword(line):
            return [self.styled(line.text.strip(), keywords=False)]
        lines: list[list[Styled]] = [[]]
        for use in line.keywords:
            lines[-1] += [Styled(", " if lines[-1] else "-"), *self._keyword_name(use, line)]
            reminder = self.reminder(use)
            if reminder := use.reminder or ("" if reminder in without else reminder):
                words = self.styled(f" ({reminder})", keywords=False)
                lines[-1] += [piece._replace(italic=True) for piece in words]
                lines.append([])
        return list(filter(None, lines))

    def reminder(self, use: KeywordUse) -> str:
        """What the definition adds in brackets. A card that has its own reminder gets none."""
        keyword = self.definitions.find("keyword", use.name)
        if not keyword or not keyword.print_reminder or use.reminder:
            return ""
        words = " ".join(keyword.reminder.split())
        words = words[1:-1] if words.startswith("(") and words.endswith(")") else words
        return keyword.filled(words or as_prose(keyword), use.number)

    def _keyword_name(self, use: KeywordUse, line: Stray) -> Iterator[Styled]:
        """Its icon comes first. Written in braces, the icon stands for the name."""
        is_defined, words = bool(self.definitions.find("keyword", use.name)), use.words
        if icon := self.icon(use.name):
            is_alone = f"{{{use.name}}}" in line.text.partition("(")[0]
            yield Styled(use.name if is_alone else "", icon=icon)
            words = words.removeprefix(use.name) if is_alone else f"\xa0{words}"
        yield Styled(words, bold=is_defined)

    def with_icons(self, text: str, bold: bool = False, italic: bool = False) -> Iterator[Styled]:
        """Words whose emphasis has been read already."""
        start = 0
        for found in ICON.finditer(text):
            if icon := self.icon(found[1]):
                if found.start() > start:
                    yield Styled(text[start : found.start()], bold, italic)
                yield Styled(icon.word, bold, italic, icon)
                start = found.end()
        if start < len(text):
            yield Styled(text[start:], bold, italic)

    @cached_property
    def _keyword(self) -> re.Pattern[str] | None:
        """A keyword is known by its capital. Only a status, like "stunned", goes without one."""
        forms = {
            re.escape(word) + r"(?: (?:[0-9]+|X)\b)?" * bool(keyword.letter)
            for keyword in self.definitions.of("keyword")
            for word in (
                keyword.word,
                keyword.word[:1].upper() + keyword.word[1:],
                keyword.word.lower() if keyword.verb else keyword.word,
            )
        }
        names = "|".join(sorted(forms, key=lambda form: (-len(form.partition("(?:")[0]), form)))
        return re.compile(rf"(?<![\w{{-])(?:{names})(?![\w}}-]| counters?\b)") if forms else None


BUILT_IN_NOTATION = Notation()
#: One for each set of parts, so that what it has worked out is kept from card to card.
notation_of = lru_cache(maxsize=8)(Notation)


def as_prose(definition: Definition) -> str:
    """Its text on one line, with no headings or dashes."""
    template = read_definition_template(definition.text, "")
    lines = [line.text.lstrip("- ") for line in template.strays]
    lines += [f"{e.label} {e.body}" if e.name else e.effect for e in template.entries]
    stopped = (line if line.endswith(tuple('.!"”)')) else f"{line}." for line in lines)
    return " ".join(" ".join(stopped if len(lines) > 1 else lines).split())
