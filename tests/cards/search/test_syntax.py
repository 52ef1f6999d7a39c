import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.folding import fold
from cards.search.syntax import (
    MAX_DEPTH,
    MAX_LENGTH,
    MAX_TERMS,
    AllOf,
    BadQuery,
    Not,
    Term,
    parse,
    quote,
)


def shape(node):
    if isinstance(node, Term):
        return f"{node.keyword}{node.operator}{node.value}"
    if isinstance(node, Not):
        return ["not", shape(node.part)]
    return ["all" if isinstance(node, AllOf) else "any", *map(shape, node.parts)]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("a b or c", ["any", ["all", "a", "b"], "c"]),
        ("a (b OR c)", ["all", "a", ["any", "b", "c"]]),
        ("a and not b", ["all", "a", ["not", "b"]]),
        ("-(a or b) c", ["all", ["not", ["any", "a", "b"]], "c"]),
        ("orc android nothing", ["all", "orc", "android", "nothing"]),
        ('"or"', "or"),
        ("DEF >= 12", "def>=12"),
        ("def≤12", "def<=12"),
        ("def==12", "def=12"),
        ("def:>=12 atk=<1", ["all", "def>=12", "atk<=1"]),
        ("a | b && c || d", ["any", "a", ["all", "b", "c"], "d"]),
        ('!imp -!"imp king" run!', ["all", "name=imp", ["not", "name=imp king"], "run!"]),
        ("atk:-1", "atk:-1"),
        ("cave-in", "cave-in"),
        ("queen's nest's", ["all", "queen's", "nest's"]),
        ("text:“target ally”", "text:target ally"),
        ("text:'target ally'", "text:target ally"),
        (r'text:"gains \"If"', 'text:gains "If'),
        ("–role:explorer", ["not", "role:explorer"]),
    ],
)
def test_reads(query, expected):
    assert shape(parse(query)) == expected


@pytest.mark.parametrize(
    ("query", "words", "reason"),
    [
        ("a (b", "(", "never closed"),
        ("a) b", ")", "closes nothing"),
        ("()", "(", "needs something"),
        ("a or", "or", "needs something"),
        ("or a", "or", "on each side"),
        ("a or or b", "or", "on each side"),
        ('a text:"target', '"target', "never closed"),
        ("faction: kaalik", "faction:", "needs a value"),
        ("def>=", "def>=", "needs a value"),
        (">=12", ">=", "needs a keyword"),
        ("a - b", "-", "straight before"),
    ],
)
def test_points_at_the_fault(query, words, reason):
    with pytest.raises(BadQuery, match=reason) as refusal:
        parse(query)
    assert query[refusal.value.start : refusal.value.end] == words


@pytest.mark.parametrize(
    ("query", "limit"),
    [
        ("a" * (MAX_LENGTH + 1), "4,000 characters"),
        ("a " * (MAX_TERMS + 1), "100 terms"),
        ("(" * 1500 + "a" + ")" * 1500, f"{MAX_DEPTH} deep"),
        ("-" * 3000 + "a", f"{MAX_DEPTH} deep"),
    ],
    ids=["length", "terms", "brackets", "minuses"],
)
def test_limits(query, limit):
    with pytest.raises(BadQuery, match=limit):
        parse(query)


@given(st.text(max_size=30))
def test_any_value_can_be_quoted(value):
    assert parse(f"name={quote(value)}").value == value


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Żółw", "zolw"),
        ("E\u0301LAN", "elan"),
        ("Straße", "strasse"),
        ("ΟΔΌΣ", "οδοσ"),
        ("Queen’s\n  Scent", "queen's scent"),
        ("½", "1/2"),
        ("a\0b\ud800", "ab"),
    ],
)
def test_folding(typed, plain):
    assert fold(typed) == plain
