"""An effect's text, with what its line says about it: spell or ability, Instant and Range."""

from dataclasses import dataclass

from cards.language.parsing.tokens import Span


@dataclass(frozen=True, slots=True)
class LineContext:
    text: str
    is_spell: bool
    bare: bool
    """It is an ability with no Range, uses or Instant."""
    instant: bool
    range: int | None
    name: str = ""
    """The line's name, if its effect uses it. Lines that differ only in name share a reading."""
    has_uses: bool = False

    @property
    def whole(self) -> Span:
        return 0, len(self.text)
