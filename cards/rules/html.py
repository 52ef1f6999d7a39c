"""Wording as HTML. Every character of the team's text is escaped."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from django.urls import reverse
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from cards.styled_html import joined
from cards.wording.figures import FIGURES
from cards.wording.markdown import (
    Block,
    Citation,
    Figure,
    Heading,
    Items,
    Line,
    Paragraph,
    Quote,
    Span,
    Table,
)

Citations = Mapping[str, Citation]


def blocks_html(blocks: Iterable[Block], citations: Citations) -> SafeString:
    return _each("{}", (_block(block, citations) for block in blocks))


def _each(pattern: str, pieces: Iterable[SafeString]) -> SafeString:
    return format_html_join("", pattern, ((piece,) for piece in pieces))


def _block(block: Block, citations: Citations) -> SafeString:
    match block:
        case Paragraph(spans):
            return format_html("<p>{}</p>", _line(spans, citations))
        case Heading(spans):
            return format_html("<h3>{}</h3>", _line(spans, citations))
        case Quote(blocks):
            return format_html("<blockquote>{}</blockquote>", blocks_html(blocks, citations))
        case Items(items, start):
            inside = _each("<li>{}</li>", (blocks_html(item, citations) for item in items))
            if start is None:
                return format_html("<ul>{}</ul>", inside)
            return format_html('<ol start="{}">{}</ol>', start, inside)
        case Table(rows):
            return _table(rows, citations)
        case Figure(name):
            return format_html(
                '<figure class="figure-{}"><img src="{}" alt="{}" loading="lazy">'
                "<figcaption>{}</figcaption></figure>",
                name,
                reverse("rule-figure", args=[name], query=_of_version(citations)),
                FIGURES[name].description,
                FIGURES[name].caption,
            )


def _of_version(citations: Citations) -> dict[str, str]:
    """All the rules that a wording can cite are of its own version."""
    cited = next(iter(citations.values()), None)
    return {"version": cited.version} if cited and cited.version else {}


def _table(rows: tuple[tuple[Line, ...], ...], citations: Citations) -> SafeString:
    header = _each("<th>{}</th>", (_line(cell, citations) for cell in rows[0]))
    body = (_each("<td>{}</td>", (_line(cell, citations) for cell in row)) for row in rows[1:])
    return format_html(
        "<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>",
        header,
        _each("<tr>{}</tr>", body),
    )


def _line(spans: Line, citations: Citations) -> SafeString:
    return joined(spans, lambda words, span: _span(replace(span, text=words), citations))


def rule_address(rule_id: str, version: str = "") -> str:
    return reverse("rules", query={"version": version} if version else None, fragment=rule_id)


def _span(span: Span, citations: Citations) -> SafeString:
    html = SafeString(escape(span.shown(citations)).replace("\n", "<br>"))
    for tag, wanted in (("code", span.code), ("em", span.italic), ("strong", span.bold)):
        if wanted:
            html = format_html("<{0}>{1}</{0}>", tag, html)
    if cited := citations.get(span.rule):
        title = f"{cited.title} (provisional)" if cited.provisional else cited.title
        address = rule_address(span.rule, cited.version)
        return format_html('<a class="rule-link" href="{}" title="{}">{}</a>', address, title, html)
    if span.address:
        return format_html('<a href="{}" rel="noopener noreferrer">{}</a>', span.address, html)
    return html
