"""Markdown, read into the few shapes that the page and the book both know how to show.

No shape holds markup, or a file name that was typed, so wording can't run script, read a file or
fetch anything, whoever wrote it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from cards.edition.icons import Icon
from cards.wording.figures import FIGURES
from cards.wording.placeholders import FIGURE
from cards.wording.references import REFERENCE

_SAFE_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


PROVISIONAL_MARK = "*"


class Citation(NamedTuple):
    """What a cross-reference shows of a rule."""

    number: str
    title: str
    provisional: bool
    #: The version whose rule it is. The live game has none.
    version: str = ""

    @property
    def label(self) -> str:
        return self.number + PROVISIONAL_MARK * self.provisional


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text in one style. With a `rule` and no text, it stands for that rule's number."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    code: bool = False
    address: str = ""
    rule: str = ""
    icon: Icon | None = None
    """Shown in place of the text, which is the word that it stands for."""

    def shown(self, citations: Mapping[str, Citation]) -> str:
        cited = citations.get(self.rule)
        return self.text or (cited.label if cited else self.rule)


Line = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    spans: Line


@dataclass(frozen=True, slots=True)
class Heading:
    spans: Line


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: tuple["Block", ...]


@dataclass(frozen=True, slots=True)
class Items:
    """A list: numbered from `start`, or bulleted if that is None."""

    items: tuple[tuple["Block", ...], ...]
    start: int | None


@dataclass(frozen=True, slots=True)
class Table:
    """The first row is the header."""

    rows: tuple[tuple[Line, ...], ...]


@dataclass(frozen=True, slots=True)
class Figure:
    name: str


Block = Paragraph | Heading | Quote | Items | Table | Figure


@lru_cache(maxsize=1024)
def read_markdown(source: str) -> tuple[Block, ...]:
    tokens = _parser().parse(_CONTROLS.sub(" ", source))
    for token in tokens:
        # Emphasis can nest deeper than Python can recurse, so it is kept out of the tree.
        token.meta["line"], token.children = tuple(_spans(token.children or [])), None
    return _blocks(SyntaxTreeNode(tokens))


def headed_parts(blocks: tuple[Block, ...]) -> list[tuple[Block, ...]]:
    """The blocks in groups, with a new group at each heading."""
    starts = [at for at, block in enumerate(blocks) if at == 0 or isinstance(block, Heading)]
    return [blocks[start:end] for start, end in pairwise([*starts, len(blocks)])]


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True})
    parser.enable(["table", "smartquotes"]).disable(["image", "reference", "code"])
    parser.inline.ruler.before("link", "rule_reference", _read_reference)
    return parser


def _read_reference(state: StateInline, silent: bool) -> bool:
    found = REFERENCE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("rule_reference", "", 0).content = found[1].strip()
    state.pos = found.end()
    return True


def _blocks(parent: SyntaxTreeNode) -> tuple[Block, ...]:
    return tuple(_block(node) for node in parent.children if node.type != "hr")


def _block(node: SyntaxTreeNode) -> Block:
    match node.type:
        case "heading":
            return Heading(_line(node))
        case "blockquote":
            return Quote(_blocks(node))
        case "bullet_list" | "ordered_list":
            start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            return Items(tuple(_blocks(item) for item in node.children), start)
        case "table":
            rows = (row for part in node.children for row in part.children)
            return Table(tuple(tuple(_line(cell) for cell in row.children) for row in rows))
        case "fence":
            return Paragraph((Span(node.content.rstrip("\n"), code=True),))
    figure = FIGURE.fullmatch(node.children[0].content)
    return Figure(figure[1]) if figure and figure[1] in FIGURES else Paragraph(_line(node))


def _line(node: SyntaxTreeNode) -> Line:
    return node.children[0].meta["line"] if node.children else ()


def _spans(tokens: list[Token]) -> Iterator[Span]:
    styles = [Span()]
    for token in tokens:
        style = styles[-1]
        if token.nesting == 1:
            styles.append(_restyled(style, token.type, str(token.attrs.get("href", ""))))
        elif token.nesting == -1:
            styles.pop()
        elif token.type == "rule_reference":
            yield replace(style, rule=token.content, address="")
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
            yield replace(style, text=text, code=token.type == "code_inline")


def _restyled(style: Span, opening: str, address: str) -> Span:
    if opening == "strong_open":
        return replace(style, bold=True)
    if opening == "em_open":
        return replace(style, italic=True)
    if address.startswith("#"):
        return replace(style, rule=address[1:])
    return replace(style, address=address) if _SAFE_ADDRESS.match(address) else style
