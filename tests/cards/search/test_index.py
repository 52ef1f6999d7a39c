import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.catalogue.store import store
from cards.models import CreatureType, SearchEntry, Terrain
from cards.search import find, index
from tests.cards.search.cast import CAST, card, delete, edit, spell


@pytest.fixture(autouse=True)
def _indexed_cast(db):
    store(CAST)
    index.refresh_index()


@pytest.fixture
def cards_read(monkeypatch):
    names, lint = [], index.lint
    monkeypatch.setattr(
        index, "lint", lambda each, words: names.append(each.name) or lint(each, words)
    )
    return names


def found(query):
    return {unit.name for unit in find(query)}


def test_a_save_is_indexed_once_it_commits(django_capture_on_commit_callbacks, cards_read):
    with django_capture_on_commit_callbacks(execute=True):
        edit("Queen", name="Émpress")
    assert SearchEntry.objects.filter(name="empress").exists()
    assert cards_read == ["Émpress"]


def test_a_save_that_was_never_indexed_is_found_anyway():
    edit("Queen", text=spell("Sting; Range 1: Deal 2 DMG to target enemy."))
    assert found("does:damage") == {"Queen", "Żółw"}


def test_a_shared_spell_is_indexed_on_every_card_that_has_it():
    store([card("Twin", text=spell("Mind Blast; Range 3: Target unit regains 1 Life."))])
    assert found("regains") == {"Twin", "Żółw"}


def test_a_deleted_card_goes_and_a_recovered_one_returns():
    recovery = delete("Mole")
    assert found("does:move") == set()
    store([recovery])
    assert found("does:move") == {"Mole"}


def test_a_new_type_makes_text_readable_and_leaves_other_cards_alone(cards_read):
    store([card("Hunter", text=spell("Cull; Range 2: Deal 1 DMG to target Wolf enemy."))])
    assert found("is:unread") == {"Hunter", "oddity"}
    cards_read.clear()
    CreatureType.objects.create(name="Wolf")
    assert found("is:unread") == {"oddity"}
    assert sorted(cards_read) == ["Hunter", "oddity"]


def test_a_terrain_that_goes_makes_its_text_unread():
    Terrain.objects.filter(name="dirt").update(name="clay")
    assert found("is:unread") == {"Mole", "oddity"}


def test_a_missing_index_is_rebuilt():
    index.forget_index()
    assert found("zolw") == {"Żółw"}


def test_an_upgrade_reads_every_card_again(monkeypatch):
    SearchEntry.objects.update(meanings="")
    monkeypatch.setattr(index, "_program", lambda: "newer")
    assert found("does:damage") == {"Żółw"}


def test_a_search_of_a_fresh_index_writes_nothing():
    with CaptureQueriesContext(connection) as queries:
        found("zolw")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_card_that_trips_a_check_is_unread_and_takes_no_other_with_it(monkeypatch, caplog):
    monkeypatch.setattr(index, "lint", lambda *_: 1 / 0)
    edit("Queen", life=9)
    assert found("is:unread") == {"Queen", "oddity"}
    assert "Could not read the card 'Queen'" in caplog.text
