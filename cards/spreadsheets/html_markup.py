"""Bold, italic and entities in text that was copied from a web page. Any other tag stays text."""

import html.entities
import re

_PAIR = re.compile(r"<(b|strong|i|em)>((?:(?!<\1>).){0,2000}?)</\1>", re.IGNORECASE | re.DOTALL)
_ENTITY = re.compile(r"&(?:[A-Za-z][A-Za-z0-9]{1,30}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});")
_WORDS = re.compile(r"\S(?:.*\S)?")


def from_html(text: str, *, keep_emphasis: bool) -> str:
    """`<b>Slime</b> &amp; Ooze` gives `**Slime** & Ooze`. A name has no emphasis to keep."""

    def marked(found: re.Match[str]) -> str:
        stars = "**" if found[1].casefold() in ("b", "strong") else "*"
        inner = _PAIR.sub(marked, found[2])
        # Emphasis holds within a line, and its marks touch the words.
        return _WORDS.sub(rf"{stars}\g<0>{stars}", inner) if keep_emphasis else inner

    if "</" in text:
        text = _PAIR.sub(marked, text)
    return _ENTITY.sub(_character, text) if "&" in text else text


def escape_html(text: str) -> str:
    """Text that `from_html` gives back as it is. Only what it would change is escaped."""
    text = _ENTITY.sub(lambda e: e[0] if _character(e) == e[0] else f"&amp;{e[0][1:]}", text)
    return re.sub(r"(?i)<(?=(?:b|strong|i|em)>)", "&lt;", text) if _PAIR.search(text) else text


def _character(entity: re.Match[str]) -> str:
    # `unescape` alone would find "&not" in "&notes;".
    is_known = entity[0][1] == "#" or entity[0][1:] in html.entities.html5
    return html.unescape(entity[0]).replace("\xa0", " ") if is_known else entity[0]
