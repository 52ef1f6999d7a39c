"""Card text on a page, with the icons, emphasis and keywords that it has in print."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from cards.edition.icons import Icon
from cards.edition.notation import Notation, Styled
from cards.language.entries import Stray
from cards.wording.markdown import Span

Piece = TypeVar("Piece", Styled, Span)


def icon_picture(icon: Icon) -> SafeString:
    drawn = f"{reverse('drawn-icon')}?{urlencode({'of': icon.drawn})}"
    address = settings.MEDIA_URL + icon.picture if icon.picture else drawn
    return format_html(
        '<img class="text-icon" src="{0}" alt="{1}" title="{1}">', address, icon.word
    )


def styled(text: str, notation: Notation) -> SafeString:
    return _lines(notation.styled_lines(text))


def styled_flavour(text: str, notation: Notation) -> SafeString:
    return _lines(notation.flavour(text))


def styled_stray(line: Stray, notation: Notation) -> SafeString:
    return _lines(notation.keyword_lines(line))


def _lines(lines: Iterable[list[Styled]]) -> SafeString:
    return mark_safe("<br>".join(map(_line, lines)))


def _line(pieces: list[Styled]) -> str:
    return joined(pieces, _span)


def joined(pieces: Sequence[Piece], marked_up: Callable[[str, Piece], str]) -> SafeString:
    """A browser may end a line beside any picture, so an icon is held to its neighbours.

    `marked_up` gives the HTML of some of a piece's words.
    """
    words = [piece.text for piece in pieces]
    icons = {}
    for at, piece in enumerate(pieces):
        if not piece.icon:
            continue
        before = after = ""
        if at and not pieces[at - 1].icon:
            rest, space, last = words[at - 1].rstrip(" ").rpartition(" ")
            if last[-1:].isdigit() or not words[at - 1].endswith(" "):
                before, words[at - 1] = words[at - 1][len(rest + space) :], rest + space
        if at + 1 < len(pieces) and not pieces[at + 1].icon:
            after = words[at + 1].partition(" ")[0]
            words[at + 1] = words[at + 1][len(after) :]
        held = (marked_up(before, pieces[at - 1]) if before else "") + icon_picture(piece.icon)
        held += marked_up(after, pieces[at + 1]) if after else ""
        icons[at] = f'<span class="with-icon">{held}</span>'
    parts = (icons.get(at) or marked_up(words[at], piece) for at, piece in enumerate(pieces))
    return mark_safe("".join(parts))


def _span(words: str, style: Styled) -> str:
    html: str = escape(words)
    html = f"<em>{html}</em>" if words and style.italic else html
    return f"<strong>{html}</strong>" if words and style.bold else html
