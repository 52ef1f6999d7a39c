"""What validation reports: a problem, where it is, and a fix that can be applied."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from cards.language.definitions import Definition

Level = Literal["error", "warning", "unread"]
LEVELS: tuple[Level, ...] = ("error", "unread", "warning")

LINE_BREAK = re.compile(r"\r\n|\r|\n")
MAX_QUOTED = 240
_OFFER = " You could write "


@dataclass(frozen=True, slots=True)
class Fix:
    """Replace `length` characters of the card's text, from a line and column, with `text`."""

    label: str
    line: int
    column: int
    length: int
    text: str
    note: str = ""
    """How the line would then fall short of what was typed, if it would."""

    def apply(self, card_text: str) -> str:
        start = offset_of(card_text, self.line, self.column)
        return card_text[:start] + self.text + card_text[start + self.length :]


@dataclass(frozen=True, slots=True)
class Problem:
    """Lines and columns count characters from 1, in the text as it was typed.

    `length` is how many characters to underline. `field` is the key of the card record that is
    at fault; a problem outside the text is at line 1, column 1, with no length.
    """

    level: Level
    code: str
    line: int
    column: int
    message: str
    fix: Fix | None = None
    length: int = 0
    field: str = "text"
    rewrites: tuple[Fix, ...] = ()
    """Wordings to choose among, where no one `fix` is sure to be what the designer meant."""

    undefined: Definition | None = None
    """For a keyword or a status that isn't defined: a definition to start from."""

    @property
    def brief(self) -> str:
        """The message without its list of rewrites, for a page that shows them as buttons."""
        return self.message.rsplit(_OFFER, 1)[0] if self.rewrites else self.message

    def offering(self, rewrites: Iterable[Fix]) -> "Problem":
        """With these rewrites, which the message lists too, so that a report has them."""
        offered = tuple(rewrites)
        listed = " or ".join(
            quoted_words(each.text.lstrip(": "), MAX_QUOTED)
            + (f" ({each.note})" if each.note else "")
            for each in offered
        )
        message = self.message + _OFFER + listed
        return replace(self, message=message, rewrites=offered) if offered else self

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}" if self.field == "text" else self.field
        return f"{place}: {self.level}: {self.message} [{self.code}]"


def offset_of(text: str, line: int, column: int) -> int:
    """The index in `text` of a line and column."""
    starts = [0, *(match.end() for match in LINE_BREAK.finditer(text))]
    return starts[min(line, len(starts)) - 1] + column - 1


def quoted_words(words: str, limit: int = 60) -> str:
    """A designer's words for a message: in quotes, printable, and cut short if they run on."""
    shown = " ".join(words.split())
    shown = shown if len(shown) <= limit else shown[: limit - 1].rstrip() + "…"
    return "“" + "".join(char if char.isprintable() else "�" for char in shown) + "”"
