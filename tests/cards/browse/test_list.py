import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.catalogue.store import store
from cards.pages.browse.listing import PAGE_SIZE
from cards.search import find
from tests.cards.search.cast import CAST, EVERYONE, card, unit


@pytest.fixture(autouse=True)
def _cast(db):
    store(CAST)


def names(response):
    return [each.name for each in response.context["listing"].units]


def link(response, words):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>{words}', response.text)[1])


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("", EVERYONE),
        ("q=&faction=&def_min=", EVERYONE),
        ("faction=kaalik", {"Queen", "Seer"}),
        ("faction=Kaalik&faction=Élan+Vital&role=assistant", {"Seer", "Żółw"}),
        ("type=Elf&type=Mystic", {"Seer", "Żółw"}),
        ("kind=parasitic&status=final", {"Clinger"}),
        ("set=Core&def_min=12&def_max=13", {"Seer"}),
        ("atk_max=0", {"Żółw"}),
        ("q=queen+or+mole&faction=Kaalik", {"Queen"}),
    ],
)
def test_the_list_and_its_print_and_export_buttons_agree(as_playtester, address, expected):
    response = as_playtester.get(f"/cards/?{address}")
    assert sorted(names(response)) == sorted(expected)
    for button in ("Print these", "Download PDF", "Export these"):
        query = parse_qs(urlsplit(link(response, button)).query).get("q", [""])[0]
        assert {each.name for each in find(query)} == expected


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("q=def>=lots", "<mark>def&gt;=lots</mark>"),
        ("faction=Kalik", "Faction: There is none called “Kalik”. Did you mean Kaalik?"),
        ("role=boss", "Role: There is none called"),
        ("factoin=Kaalik", "Did you mean faction?"),
        ("def_min=high", "DEF at least: Enter a whole number."),
        ("def_min=" + "9" * 30, "DEF at least: Ensure"),
        ("sort=password", "Sort: Select a valid choice."),
    ],
)
def test_a_slip_is_named_and_lists_nothing(as_designer, address, message):
    response = as_designer.get(f"/cards/?{address}")
    assert message in response.text
    assert names(response) == []
    assert "Print these" not in response.text


def test_names_sort_without_case_or_accents(as_designer):
    in_order = ["Clinger", "Mole", "oddity", "Queen", "Seer", "Żółw"]
    assert names(as_designer.get("/cards/")) == in_order
    assert names(as_designer.get("/cards/?sort=-name&type=Elf&type=Mystic")) == ["Żółw", "Seer"]


def test_a_heading_sorts_both_ways_with_blanks_last(as_designer):
    falling = as_designer.get("/cards/" + link(as_designer.get("/cards/?view=table"), "DEF<"))
    assert names(falling) == ["Queen", "Seer", "Mole", "Żółw", "Clinger", "oddity"]
    rising = as_designer.get("/cards/" + link(falling, "DEF<"))
    assert names(rising) == ["Clinger", "Mole", "Żółw", "Seer", "Queen", "oddity"]


def test_pages_keep_the_search_and_show_each_card_once(as_designer):
    store([card(f"Drone {number}") for number in range(PAGE_SIZE + 20)])
    first = as_designer.get("/cards/?q=drone&sort=life")
    second = as_designer.get("/cards/" + link(first, "Next"))
    assert len(names(second)) == 20
    assert len({*names(first), *names(second)}) == PAGE_SIZE + 20


@pytest.mark.parametrize("address", ["/cards/", "/cards/?view=table&q=-type:elf&role=assistant"])
def test_more_cards_take_no_more_queries(as_designer, address):
    def queries():
        as_designer.get(address)
        with CaptureQueriesContext(connection) as captured:
            as_designer.get(address)
        return len(captured)

    few = queries()
    store([card(f"Drone {n}", faction=f"Hive {n}", types=(f"Kind {n}",)) for n in range(40)])
    assert queries() == few


@pytest.mark.parametrize("view", ["pictures", "table"])
def test_markup_stays_text(as_designer, view):
    store([card('<b>"R&D"</b>', faction="<b>F</b>", types=("<b>T</b>",))])
    response = as_designer.get("/cards/", {"view": view, "q": "<b>".join('""'), "type": "<b>T</b>"})
    assert names(response) == ['<b>"R&D"</b>']
    assert "<b>" not in response.text


def test_ticked_cards_go_to_the_print_page(as_playtester):
    ids = [unit("Seer").pk, unit("Mole").pk]
    response = as_playtester.get("/cards/print/", {"card": [*ids, ids[0]]})
    assert response.url == f"/print/?cards={ids[0]},{ids[1]}"
    assert as_playtester.get("/cards/print/").url == "/cards/"


def test_the_guide_lists_what_a_card_can_do(as_playtester):
    assert "does:damage" in as_playtester.get("/cards/search-guide/").text


def test_thousands_of_ticked_cards_reach_the_print_page(as_playtester):
    ids = [str(number) for number in range(10_000, 14_000)]
    assert as_playtester.get("/cards/print/", {"card": ids}).url == f"/print/?cards={','.join(ids)}"
