from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.engine.options import Options
from cards.rules.book import Wording
from cards.wording.markdown import Citation
from cards.wording.placeholders import filled, placeholder_faults
from cards.wording.references import reference_faults

CITATIONS = {
    "attach.carry": Citation("7.10", "Carried", False),
    "move.once": Citation("4.1", "Once", True),
}
TAGS = {"p", "h3", "ul", "ol", "li", "blockquote", "table", "thead", "tbody", "tr", "th", "td"}
TAGS |= {"strong", "em", "code", "br", "a", "figure", "figcaption", "img"}
HOSTILE = [
    "<script>alert(1)</script>",
    '<img src="secret.png" onerror="alert(1)">',
    "![x](secret.png) ![x](https://example.com/x.png)",
    "[x](javascript:alert(1)) [x](JaVaScRiPt:alert(1)) [x](java&#115;cript:alert(1))",
    "[x](file:///secret.txt) [x](data:text/html,x) [x](//example.com) <file:///secret.txt>",
    '[x](https://example.com/"onclick="alert(1))',
    '[["><script>]] [x](#"><script>)',
    "{{ settings.SECRET_KEY }} {% include 'base.html' %} {0.__class__} {figure ../x}",
    "*" * 5000 + "a" + "*" * 5000,
    "> " * 2000 + "deep",
    "[" * 5000,
]
PIECES = [
    *'*_`[]()<>#|-{}!\\"\n\r\t\0\ud800 aé',
    *("\n\n", "1. ", "- ", "> ", "```", "|-|\n", "[[move.once]]", "](", "https://example.com"),
    *("{else}", "{end}", "{if stray_hits is one}", "{figure card}", "{attack_dice}", "&#0;"),
]


def html(source, **options):
    return Wording(filled(source, Options(**options).as_dict()), CITATIONS).html


class Harmless(HTMLParser):
    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        assert tag in TAGS
        assert set(values) <= {"href", "title", "class", "rel", "start", "src", "alt", "loading"}
        assert values.get("href", "/rules/#").lower().startswith(("/rules/#", "http", "mailto:"))
        assert values.get("src", "/rules/figures/").startswith("/rules/figures/")


def test_markdown_becomes_html():
    assert html("**a** *b* `c`\n\n3. d\n\n> e") == (
        "<p><strong>a</strong> <em>b</em> <code>c</code></p>"
        '<ol start="3"><li><p>d</p></li></ol><blockquote><p>e</p></blockquote>'
    )


def test_a_reference_shows_the_number_and_the_mark():
    assert 'href="/rules/#attach.carry" title="Carried">7.10</a>' in html("[[attach.carry]]")
    assert ">4.1*</a>" in html("[[move.once]]")
    assert ">my words</a>" in html("[my words](#move.once)")


def test_conditions_nest():
    source = "{if stray_hits is one}{if copies_stack is true}a{else}b{end}{else}c{end} {x}"
    assert html(source) == "<p>c {x}</p>"
    assert html(source, stray_hits="one", copies_stack=False) == "<p>b {x}</p>"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("{attack_dise}", "Did you mean attack_dice?"),
        ("{if armour_stops is all}x{end}", "Did you mean armor_stops?"),
        ("{if armor_stops is spells}x{end}", "is all or attacks, never spells"),
        ("{if armor_stops}x{end}", "should read like"),
        ("{if armor_stops is all}x", "has no {end}"),
        ("x{else}", "has no {if"),
        ("{figure dragon}", "The figures are"),
        ("See {figure card}", "a paragraph to itself"),
    ],
)
def test_a_slip_in_braces_is_named(source, message):
    [fault] = placeholder_faults(source)
    assert message in fault


@pytest.mark.parametrize("source", ["[[attach.cary]]", "[x](#attach.cary)"])
def test_an_unknown_reference_is_named(source):
    [fault] = reference_faults(source, CITATIONS)
    assert "attach.cary. Did you mean attach.carry?" in fault


def test_html_is_shown_as_typed():
    assert html("<b>R&D</b>") == "<p>&lt;b&gt;R&amp;D&lt;/b&gt;</p>"


@pytest.mark.parametrize("source", HOSTILE, ids=range(len(HOSTILE)))
def test_markup_can_do_no_harm(source):
    Harmless().feed(html(source))


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_wording_gives_harmless_html(source):
    assert all(fault.endswith((".", "?")) for fault in placeholder_faults(source))
    Harmless().feed(html(source).encode().decode())
