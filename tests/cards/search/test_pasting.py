import pytest

from cards.catalogue.store import store
from cards.errors import BadInput
from cards.search import find
from tests.cards.search.cast import CAST, card

CURSE = "Abilities:\n-Curse: Each local enemy that is not attached gains -1 DEF (even a rider)."


@pytest.fixture(autouse=True)
def _cast(db):
    store([*CAST, card("Hag", text=CURSE, flavor='She said: "Run')])


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Range 3: Deal 1", "Żółw"),
        ("Range 3:", "Mole Żółw"),
        ("2 Uses -Mind Blast", "Żółw"),
        ("2 Uses – Mind Blast · Range 3: Deal 1 DMG", "Żółw"),
        (CURSE, "Hag"),
        ("gains -1 DEF", "Hag"),
        ("-1 DEF", "Hag"),
        ("is not attached", "Hag"),
        ("DEF (even a", "Hag"),
        ('She said: "Run', "Hag"),
        ("Range 9: Deal 9", ""),
        ("mystic -blast", "Seer"),
    ],
)
def test_pasted_text_finds_its_card(pasted, names):
    assert {unit.name for unit in find(pasted)} == set(names.split())


def test_a_mistyped_search_is_still_explained():
    with pytest.raises(BadInput, match="needs a value"):
        find("faction: kaalik")


def test_pasted_text_goes_together_with_a_filter(as_designer):
    page = as_designer.get("/cards/", {"q": "Range 3: Deal 1", "role": "assistant"})
    assert "Żółw" in page.text and "can&#x27;t be read" not in page.text


@pytest.mark.parametrize(
    "query", ["\ufdfa" * 1600, "%" * 60_000, "a " * 3000], ids=["fdfa", "long", "many"]
)
def test_no_search_is_too_much_for_the_database(as_designer, query):
    with pytest.raises(BadInput, match="up to"):
        find(query)
    lists = [f"/admin/cards/{model}/" for model in ("unit", "spell", "team", "rule", "playtest")]
    for url in ("/cards/", "/rulings/", "/rules/", *lists):
        assert as_designer.get(url, {"q": query}).status_code < 500, url
