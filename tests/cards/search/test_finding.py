import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.catalogue.store import store
from cards.errors import BadInput
from cards.models import CardSet, Unit
from cards.search import find
from cards.search.guide import GUIDE
from cards.search.keywords import KEYWORDS, TRAITS
from cards.search.syntax import MAX_DEPTH, MAX_TERMS
from tests.cards.search.cast import CAST, EVERYONE


@pytest.fixture(autouse=True)
def _cast(db):
    store(CAST)


def found(query):
    names = [unit.name for unit in find(query)]
    assert len(names) == len(set(names))
    return set(names)


MATCHES = {
    'faction:kaalik def>=12 -role:explorer text:"target ally"': "Seer",
    "ZOLW": "Żółw",
    "żÓŁw": "Żółw",
    "kaalik": "Queen Seer",
    "mystic": "Seer Żółw",
    "blast mind": "Żółw",
    '"blast mind"': "",
    "name:ee": "Queen Seer",
    "name=ee": "",
    "name=seer": "Seer",
    "faction:elan": "Żółw",
    'faction="ELAN vital"': "Żółw",
    "faction:none": "Clinger Mole oddity",
    "type:elf": "Żółw",
    "type:elves": "Żółw",
    "role:explorers": "Queen",
    "type:half": "Clinger",
    "type:elf type:mystic": "Żółw",
    "type:none": "Queen Mole oddity",
    "set:core": "Queen Seer",
    "def<10": "Clinger",
    "def!=10": "Queen Seer Clinger",
    "def:none": "oddity",
    "atk<0": "Żółw",
    "atk:-1": "Żółw",
    "def>hp": "Queen Seer Żółw Clinger Mole",
    "def!=life": "Queen Seer Żółw Clinger Mole",
    "role!=assistant": "Queen",
    "status:final": "Clinger",
    "is:parasitic": "Clinger",
    "is:retired": "Mole",
    "is:vanilla": "Queen",
    "is:unread": "oddity",
    "has:warnings": "oddity",
    "has:abilities": "Clinger",
    "does:damage": "Żółw",
    "does:move": "Mole",
    "does:attach": "Clinger",
    "spell:mind": "Żółw",
    "spell=mind": "",
    'ability="latch on"': "Clinger",
    "notes:ana": "oddity",
    "flavor:%": "Żółw",
    "%": "",
    "_": "",
    "queen or mole def<12": "Queen Mole",
    "(queen or mole) def<12": "Mole",
}


def test_each_query_finds_its_cards():
    assert {query: found(query) for query in MATCHES} == {
        query: set(names.split()) for query, names in MATCHES.items()
    }


def test_a_minus_finds_all_the_rest_even_where_a_value_is_blank():
    for query, names in MATCHES.items():
        assert found(f"-({query})") == EVERYONE - set(names.split()), query


def test_a_blank_search_finds_all_that_it_is_given():
    assert found("  ") == EVERYONE
    assert [unit.name for unit in find("kaalik", Unit.objects.filter(role="explorer"))] == ["Queen"]


def test_a_set_is_found_by_its_code():
    CardSet.objects.update(code="RU1")
    assert found("set:ru1") == {"Queen", "Seer"}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("factoin:kaalik", "not a keyword. Did you mean faction?"),
        ("-faction:kalik", "no faction called “kalik”. Did you mean Kaalik?"),
        ("faction=kaal", "no faction called"),
        ("role:boss", "It takes: explorer, assistant, token."),
        ("is:parasitc", "Did you mean parasitic?"),
        ("does:damge", "Did you mean damage?"),
        ("def>=high", "whole number"),
        ("def>1.5", "whole number"),
        ("def<" + "9" * 30, "whole number"),
        ("def>none", "whole number"),
        ("name>3", "Only numbers compare"),
        ('""', "nothing here"),
        ('text:" "', "nothing here"),
        ("\0", "nothing here"),
        ("\u0301", "nothing here"),
    ],
)
def test_a_bad_query_says_what_is_wrong(query, message):
    with pytest.raises(BadInput) as refusal:
        find(query)
    assert message in str(refusal.value)


def test_the_database_takes_the_largest_query_allowed():
    assert found(" or ".join(["mystic"] * MAX_TERMS)) == {"Seer", "Żółw"}
    nested, negated = "-type:none", "type:none"
    for _ in range(MAX_DEPTH - 1):
        nested = f"def>0 (zzz or {nested})"
    for _ in range(MAX_DEPTH // 2):
        negated = f"-(zzz or life>0 {negated})"
    assert found(nested) == {"Seer", "Żółw", "Clinger"}
    assert found(negated) == {"Queen", "Mole", "oddity"}


def test_every_example_in_the_guide_finds_a_sample(samples):
    examples = [example for section in GUIDE.values() for example, _ in section]
    assert [example for example in examples if not found(example)] == []


PIECES = [*KEYWORDS, *TRAITS, *"():=<>!-\"“'\\% \0\ud800", " or ", "none", "12", "9" * 20, "kaalik"]
TERMS = st.tuples(*map(st.sampled_from, (KEYWORDS, [":", "=", "!=", ">="], PIECES))).map("".join)


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | TERMS | st.text(max_size=4), max_size=8), st.booleans())
def test_nothing_but_cards_or_a_clear_refusal_comes_out(pieces, spaced):
    try:
        assert found((" " if spaced else "").join(pieces)) <= EVERYONE
    except BadInput as refusal:
        assert str(refusal).encode().startswith(b"The search can't be read at character")
