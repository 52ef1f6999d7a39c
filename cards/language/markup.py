"""The marks of `**bold**`, `*italic*` and `{icon}`. They make no difference to what a line says."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cards.names import MAX_NAME

ICON = re.compile(rf"\{{([^{{}}\n]{{1,{MAX_NAME}}})\}}")

_BOLD = re.compile(r"(\*\*)(?=\S)(\*?[^*](?:[^*]|\*(?!\*))*+\*??)(?<=\S)\*\*(?!\*)")
_ITALIC = re.compile(r"(?<![\w*])(\*)(?=\S)([^*]++)(?<=\S)\*(?![\w*])")
# These come with text pasted from Markdown. They are read past, but they print as typed.
_UNDERSCORES = re.compile(r"(?<!\w)(__?)(?=[^\s_])([^_]++)(?<=\S)\1(?!\w)")


class Emphasis(NamedTuple):
    """Where the words are. `marks` stars stand on each side of them: one is italic, two bold."""

    start: int
    end: int
    marks: int


def emphases(text: str) -> Iterator[Emphasis]:
    for pairs in (_BOLD, _ITALIC) if "*" in text else ():
        yield from (Emphasis(*pair.span(2), len(pair[1])) for pair in pairs.finditer(text))
        text = pairs.sub(_blanked, text)


def without_emphasis(text: str, before: int | None = None) -> str:
    """The text with spaces for its marks, so every column stays. A lone star is no mark.

    With `before`, only emphasis that opens before that offset is taken off.
    """

    def blanked(pair: re.Match[str]) -> str:
        return pair[0] if before is not None and pair.start() >= before else _blanked(pair)

    for pairs in (_BOLD, _ITALIC, _UNDERSCORES) if "*" in text or "_" in text else ():
        text = pairs.sub(blanked, text)
    return text


def without_markup(text: str) -> str:
    """Each icon is the word that names it, and each mark is a space of no width.

    So every column stays, and the end of `**unit**'s` can be told from a word of its own.
    """
    blanked = without_emphasis(text)
    blanked = ICON.sub(r" \1 ", blanked) if "{" in text else blanked
    if blanked == text:
        return text
    return "".join(new if new == old else "\u200b" for old, new in zip(text, blanked, strict=True))


def plain_words(text: str) -> str:
    """The text with its marks left out, for a place that can show only words."""
    for pairs in (_BOLD, _ITALIC):
        text = pairs.sub(r"\2", text)
    return ICON.sub(r"\1", text)


def _blanked(pair: re.Match[str]) -> str:
    gap = " " * len(pair[1])
    return gap + pair[2] + gap
