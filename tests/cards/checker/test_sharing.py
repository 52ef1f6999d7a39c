import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.language.record import CardRecord
from cards.models import Ruling, Terrain, Unit
from cards.scenarios.links import pack
from tests.checking import TYRALITH, Table, change_card, link_for, unit

pytestmark = pytest.mark.usefixtures("samples")

KEPT = json.loads((Path(__file__).parent / "kept_links.json").read_text(encoding="utf-8"))


@pytest.fixture
def link():
    return Ruling.objects.get(key="tunnelling").link


def assert_tunnels(client, link, host=TYRALITH):
    table = Table(client, link)
    assert table.verdict == "legal"
    assert (table.token("clinger")["place"], table.token("tyralith")["card"]) == ("E7", host)


def upload(client, content, name="game.yaml"):
    return client.post("/checker/upload/", {"file": SimpleUploadedFile(name, content)}).json()


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["what"])
def test_links_made_elsewhere_by_an_earlier_version_open(as_playtester, kept):
    """Add to kept_links.json, and never change what is in it."""
    view = as_playtester.get(kept["address"]).context["start"]["view"]
    assert view["verdict"]["kind"] == kept["verdict"]
    assert {each["id"]: each["place"] for each in view["board"]["tokens"]} == kept["places"]


def test_a_link_survives_renaming_even_when_the_old_names_are_taken(as_playtester, link):
    change_card(TYRALITH, ("Psychic Tunneling", "Burrow"), name="Old Ty")
    change_card("Old Ty", ("-Burrow", "-Dig"))
    change_card(
        "Old Ty", ("1 Use", "1 Use -Psychic Tunneling; Range 1: Deal 1 DMG to target unit\n")
    )
    store([CardRecord(TYRALITH, life=1)])
    assert_tunnels(as_playtester, link, "Old Ty")


def test_a_link_survives_renaming_its_terrain(as_playtester, link):
    rename_row(Terrain.objects.get(name="dirt"), "soil", in_texts=True)
    assert_tunnels(as_playtester, link)


def test_a_downloaded_file_opens_again_after_a_rename(as_playtester, link):
    download = as_playtester.get(f"/checker/download/?s={link}")
    change_card(TYRALITH, ("Psychic Tunneling", "Burrow"), name="Old Ty")
    [found] = upload(as_playtester, download.content)["scenarios"]
    assert_tunnels(as_playtester, found["link"], "Old Ty")


def test_a_link_to_a_deleted_host_is_refused_and_offered_without_it(as_playtester, link):
    store([Edit(None, Unit.objects.get(name=TYRALITH).uid)])
    page = as_playtester.get(f"/checker/?s={link}")
    assert page.status_code == 400
    assert page.context["fault"].startswith(f'There is no card named "{TYRALITH}"')
    table = Table(as_playtester, page.context["nearest"].link)
    assert [(t["card"], t["place"]) for t in table.view["board"]["tokens"]] == [("Clinger", "E5")]


def test_a_link_with_more_life_than_its_card_now_has_is_offered_with_less(as_playtester):
    link = link_for(unit("bear", "Cairn Bear", 1, [0, 0], life=6), steps=["end_turn"])
    change_card("Cairn Bear", life=4)
    page = as_playtester.get(f"/checker/?s={link}")
    assert "Cairn Bear starts with 4 Life, all that it has now, not 6." in page.text
    table = Table(as_playtester, page.context["nearest"].link)
    assert (table.token("bear")["life"], table.steps) == (4, ["legal"])


def test_a_card_with_no_life_leads_a_designer_to_its_page(as_designer):
    [added] = store([CardRecord("Sketch")])
    page = as_designer.get(f"/checker/?card={added.card_id}", follow=True)
    assert "Sketch has no Life printed" in page.text
    assert f"/admin/cards/unit/{added.card_id}/change/" in page.text


@pytest.mark.parametrize("kept", [0, 1, 40, -1])
def test_a_broken_link_shows_an_error_and_no_board(as_playtester, link, kept):
    page = as_playtester.get(f"/checker/?s={link[:kept]}")
    assert page.status_code == 400
    assert "damaged" in page.text
    assert 'id="board"' not in page.text


def test_each_scenario_in_a_file_is_offered_or_explained(as_playtester):
    one = b"title: %s\nunits: [{id: c, card: %s, player: 1, at: [0, 0]}]\n"
    found = upload(as_playtester, one % (b"A", b"clinger") + b"---\n" + one % (b"B", b"Klinger"))
    good, bad = found["scenarios"]
    assert Table(as_playtester, good["link"]).token("c")["card"] == "Clinger"
    assert "Did you mean Clinger?" in bad["fault"]


@pytest.mark.parametrize("content", [b"", b"\x89PNG\0", b"units: [", b"just words"])
def test_a_file_that_is_no_scenario_is_refused_by_name(as_playtester, content):
    assert "game.yaml" in upload(as_playtester, content)["error"]


KEYS = st.sampled_from(
    [
        "units",
        "steps",
        "cards",
        "board",
        "terrain",
        "options",
        "title",
        "id",
        "card",
        "player",
        "at",
        "by",
        "cast",
    ]
)
LEAVES = st.sampled_from(["Clinger", "end_turn", "\0", "\ud800", 1, -1, 10**30, 1.5, None, True])
DOCUMENTS = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


def test_whatever_a_sound_link_holds_it_opens_or_is_refused(as_playtester):
    sound = Ruling.objects.get(key="tunnelling").scenario

    @given(st.dictionaries(KEYS, DOCUMENTS, max_size=1), st.just({}) | DOCUMENTS)
    def opens(changes, pins):
        link = pack({"scenario": sound | changes, "pins": pins})
        assert as_playtester.get(f"/checker/?s={link}").status_code in (200, 400)

    opens()
