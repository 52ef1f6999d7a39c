"""A rename between two versions is told as a rename, and changes no ruling."""

import json

import pytest

from cards.catalogue.renaming import follow_token, rename_row
from cards.catalogue.store import store
from cards.checker.addresses import link_to, open_link, open_on
from cards.models import CardField, CardSet, Counter, Faction, Keyword, Map, Ruling, Terrain
from cards.rulings.review import accept_outcomes
from cards.versions.freezing import freeze
from tests.cards.versions.games import card, delete, run
from tests.checking import Table, change_card, link_for, unit

BOARD = {"terrain": {"dirt": [[3, 0]]}}
LAY = "Abilities:\n-Lay; Range 0: Create a Mite token."


def notes(*names):
    return json.loads(run("patch_notes", *names, "--json"))


def rename(model, old, new):
    rename_row(model.objects.get(name=old), new, in_texts=True)


@pytest.fixture
def ruling(first, as_playtester):
    """It names a spell, a terrain, a token, a counter and a keyword. Version 0.2 has it."""
    Counter.objects.create(name="blight")
    store([card("Mite", role="token")])
    store([card("Queen", text=LAY)])
    units = unit("queen", "Queen", 1, [0, 0]), unit("heron", "Heron", 1, [1, 0])
    table = Table(as_playtester, link_for(*units, unit("n", "Newt", 2, [3, 0]), board=BOARD))
    table.do("play", "queen", "Lay")
    table.do("resolve")
    table.do("referee", "mite-1", "add_counters", "blight", 2)
    table.do("referee", "mite-1", "grant", "Surefooted", None)
    table.do("cast", "heron", "Peck", "n")
    scenario, pins = open_link(table.view["link"])
    assert len(scenario["steps"]) == 5
    accept_outcomes(
        [Ruling(key="m", question="Mites?", answer="Yes.", scenario=scenario, pins=pins)]
    )
    Ruling.objects.update(published=True)
    assert len(freeze("0.2").edition.rulings) == 1
    return open_link(table.view["link"])


def rename_everything():
    rename(Counter, "blight", "rot")
    rename(Keyword, "Surefooted", "Nimble")
    rename(Terrain, "dirt", "mud")
    change_card("Mite", name="Tick")
    follow_token("Mite", "Tick")
    change_card("Heron", ("Peck", "Stab"), name="Stork")


def test_no_ruling_differs_for_a_rename_but_one_does_for_a_change(ruling):
    rename_everything()
    freeze("0.3")
    for names in (["0.2"], ["0.2", "0.3"], ["0.3", "0.2"], ["now", "0.2"]):
        assert notes(*names)["rulings"] == [], names
    Keyword.objects.update(text="This unit gets +2 Move.")
    [found] = notes("0.2")["rulings"]
    assert {"subject": "Move of Tick #1", "before": "4", "after": "5"} in found["differences"]


def test_a_link_takes_the_names_of_the_version_that_it_is_moved_to(ruling):
    rename_everything()
    today = open_link(link_to(ruling))
    for word in ("rot", "Nimble", "mud", "tick-1", "Stab", "Stork"):
        assert f'"{word}"' in json.dumps(today.scenario)
    then = open_on(link_to(today), "0.2")[0]
    assert then == ruling
    assert open_link(link_to(then, "0.2")) == today


def test_a_renamed_definition_field_faction_or_map_is_neither_added_nor_removed(first):
    rename(Keyword, "Surefooted", "Nimble")
    rename(CardField, "Will", "Wit")
    rename(Faction, "Sky", "Air")
    Map.objects.filter(name="Two Fords").update(name="The Fords", starts={})
    found = notes("0.1")
    defined = [each for each in found["rules"] if each["kind"] != "rule"]
    assert [(e["change"], e["field"], e["before"], e["after"]) for e in defined] == [
        ("changed", "name", "Surefooted", "Nimble"),
        ("changed", "name", "Will", "Wit"),
    ]
    assert {(each["name"], each["change"]) for each in found["look"]} == {
        ("Air", "renamed from Sky"),
        ("The Fords", "renamed from Two Fords, and changed"),
    }
    assert {each["field"] for each in found["changed"]} == {"faction", "text"}
    change_card("Newt", extra=(("wit", 3),))
    assert {"name": "Newt", "field": "wit", "before": 2, "after": 3} in notes("0.1")["changed"]


def test_the_print_page_offers_a_versions_sets(first, as_designer):
    rename(CardSet, "Fen", "Bog")
    pk = CardSet.objects.get(name="Bog").pk
    assert "Bog (Fen in 0.1)" in as_designer.get("/print/").text
    delete("Warden")
    delete("Newt")
    CardSet.objects.filter(pk=pk).delete()
    page = as_designer.get("/print/", {"version": "0.1", "set": pk}).text
    assert "Fen (last in 0.1)" in page and "2 cards on 1 sheet" in page


def test_a_versions_figures_have_its_names_for_stats(first, as_designer):
    page = as_designer.get(f"/versions/{first.pk}/rules/").text
    addresses = [part.split('"')[0] for part in page.split('<img src="/rules/figures/')[1:]]

    def pictures(query):
        return [
            as_designer.get(f"/rules/figures/{a.split('?')[0]}{query}").content for a in addresses
        ]

    assert addresses and all(address.endswith("?version=0.1") for address in addresses)
    frozen = pictures("")
    rename(CardField, "Reach", "Grasp")
    assert pictures("?version=0.1") == frozen != pictures("")
