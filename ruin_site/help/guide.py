"""Reads the guide's Markdown files into pages. Its README.md is the contents list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django.urls import reverse
from markdown_it import MarkdownIt
from markdown_it.token import Token
from PIL import Image

_PACKAGE = Path(__file__).parent
# The wheel carries docs/guide/ inside this package; a checkout has it at the top.
_IN_WHEEL = _PACKAGE / "shipped_guide"
FOLDER = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "docs" / "guide"
CONTENTS = "README.md"

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_CONTENTS_LINE = re.compile(r"- \[.+?\]\((?P<slug>[\w-]+)\.md\): (?P<summary>.+)")
_PAGE_LINK = re.compile(r"(?P<slug>[\w-]+)\.md(?P<anchor>#.*)?")


@dataclass(frozen=True)
class Section:
    """A heading and the plain text under it. A page's opening has no anchor."""

    heading: str
    anchor: str
    text: str


@dataclass(frozen=True)
class Page:
    slug: str
    group: str
    summary: str
    html: str
    sections: tuple[Section, ...]

    @property
    def title(self) -> str:
        return self.sections[0].heading

    @property
    def url(self) -> str:
        return reverse("help-page", args=[self.slug])


@cache
def pages() -> dict[str, Page]:
    """Every page by its file's name, in the order of the contents list."""
    found, group = {}, ""
    for line in (FOLDER / CONTENTS).read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            group = line.removeprefix("## ")
        elif listed := _CONTENTS_LINE.fullmatch(line):
            found[listed["slug"]] = _read_page(listed["slug"], group, listed["summary"])
    return found


def anchor_for(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link works there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _read_page(slug: str, group: str, summary: str) -> Page:
    tokens = _MARKDOWN.parse((FOLDER / f"{slug}.md").read_text(encoding="utf-8"))
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = anchor_for(_plain(tokens[index + 1]))
        if token.children:
            token.children = [part for child in token.children for part in _for_the_site(child)]
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    html = html.replace("<table>", '<div class="scrolls"><table>')
    html = html.replace("</table>", "</table></div>")
    return Page(slug, group, summary, html, tuple(_sections(tokens)))


def _for_the_site(token: Token) -> list[Token]:
    """Turns links between files into addresses. A picture links to itself at full size."""
    if token.type == "link_open" and (link := _PAGE_LINK.fullmatch(str(token.attrs["href"]))):
        token.attrs["href"] = reverse("help-page", args=[link["slug"]]) + (link["anchor"] or "")
    if token.type != "image":
        return [token]
    file = FOLDER / str(token.attrs["src"])
    address = reverse("help-picture", args=[file.stem])
    # With its size known, a picture that loads late doesn't push a linked heading out of view.
    with Image.open(file) as picture:
        token.attrs.update(src=address, width=picture.width, height=picture.height)
    opening = Token("link_open", "a", 1, attrs={"href": address, "class": "picture"})
    return [opening, token, Token("link_close", "a", -1)]


def _sections(tokens: list[Token]) -> Iterator[Section]:
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True):
        text = " ".join(map(_plain, tokens[start + 2 : end]))
        anchor = str(tokens[start].attrs["id"]) if start else ""
        yield Section(_plain(tokens[start + 1]), anchor, " ".join(text.split()).strip("· "))


def _plain(token: Token) -> str:
    if token.type == "inline":
        return "".join(map(_plain, token.children or []))
    return {"softbreak": " ", "image": "", "td_close": "·", "th_close": "·"}.get(
        token.type, token.content
    )
