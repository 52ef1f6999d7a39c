"""Searching, printing, ruling and simulating with a version."""

import json

import pytest
from django.core.management import CommandError

from cards.catalogue.fields import save_field
from cards.catalogue.store import store
from cards.checker.addresses import open_on
from cards.language.schema import Field
from cards.models import Ruling, Team, Unit
from cards.search import find
from cards.search.guide import GUIDE
from cards.search.in_memory import cards_found
from cards.search.keywords import TRAITS
from cards.versions.freezing import freeze
from printing.fonts.uploads import add_font, remove_font
from printing.models import PrintRun
from printing.runs import cards_to_reprint
from tests.cards.versions.games import card, delete, printed, redesign, run
from tests.checking import Table, change_card, link_for, unit
from tests.printing.test_fonts import RUNES, font_of

NAMES = ("Warden", "Newt", "Heron", "Stork", "Gnat", "Toad", "Lantern")


def names_in(paper):
    return {name for name in NAMES if name in paper.text}


def test_a_search_finds_the_same_cards_in_a_version_as_in_the_catalogue(samples, first):
    redesign()
    save_field(Field("Artist", "text"))
    change_card("Toad", extra=(("artist", "Zoë"), ("rarity", "rare")), move=None)
    edition = freeze("0.2").edition
    queries = [
        *(example for rows in GUIDE.values() for example, _ in rows if "rooted" not in example),
        *(f"is:{trait}" for trait in TRAITS),
        *("will>1", "-will>1", "will=none", "will<life", "speed!=3", "-speed<3", "has:will"),
        *("rarity:rare", "-rarity:rare", "artist:zoe", "artist=none", "is:item", "set:fn2"),
        *("faction:none", "-type:none", "set:none", "mire", "keyword:sure", "copies>1"),
        "2 Uses -Peck; Range 3: Deal 2 DMG to target enemy.",
    ]
    for query in queries:
        found = {each.record.name for each in cards_found(query, edition)}
        assert found == set(find(query).values_list("name", flat=True)), query


def test_a_query_and_names_are_those_of_the_version(first, tmp_path):
    redesign()
    at = ("--at", "0.1")
    exported = json.loads(run("export_cards", "-o", "-", *at, "--query", "f:marsh life=5"))
    assert [each["name"] for each in exported] == ["Warden", "Newt"]
    assert names_in(printed(tmp_path, "print_cards", *at, "--query", "f:sky")[0]) == {
        "Heron",
        "Gnat",
    }
    assert names_in(printed(tmp_path, "print_cards", *at, "--set", "fen")[0]) == {"Warden", "Newt"}
    assert names_in(printed(tmp_path, "print_kit", *at, "--card", "gnat")[0]) == {"Gnat"}


@pytest.mark.parametrize("name", ["0.2", "W" * 30])
def test_the_name_is_on_every_card_and_never_makes_one_overflow(first, tmp_path, name):
    change_card("Gnat", card_set="The long and winding expansion of the fens")
    freeze(name)
    paper = printed(tmp_path, "print_cards", "--at", name)[0]
    assert paper.text.count(name) == 6 + 1, "Six cards, and the foot of the sheet"
    assert name not in printed(tmp_path, "print_cards")[0].text


def test_the_rulebook_keeps_its_wording_and_examples_and_bears_the_name(samples, tmp_path):
    ruling = Ruling.objects.filter(units__name="Clinger").first()
    freeze("0.1")
    before = printed(tmp_path, "print_rulebook", "--at", "0.1")[0]
    assert "Version 0.1" in before.pages[0] and "version 0.1" in before.pages[1]
    assert ruling.question[:30] in before.text and "answer is withheld" not in before.text
    change_card("Clinger", name="Hanger", life=1)
    Ruling.objects.all().delete()
    assert printed(tmp_path, "print_rulebook", "--at", "0.1")[0].data == before.data


def test_a_version_keeps_a_font_that_was_removed(first, tmp_path):
    font = add_font(font_of(RUNES, False))
    change_card("Gnat", flavor=RUNES)
    freeze("0.2")
    remove_font(font)
    assert RUNES in printed(tmp_path, "print_cards", "--at", "0.2")[0].text


def test_the_update_pack_has_what_is_lacking_and_lists_what_goes(first, tmp_path):
    assert "no card to print" in run("print_cards", "--since", "0.1", "-o", tmp_path / "none.pdf")
    change_card("Warden", life=3)
    change_card("Newt", notes="Fine", status="final")
    change_card("Heron", copies=1)
    change_card("Lantern", status="retired")
    delete("Gnat")
    store([card("Toad", faction="Sky")])
    paper, said = printed(tmp_path, "print_cards", "--since", "0.1")
    assert names_in(paper) == {"Warden", "Toad"}
    assert said.splitlines()[-4:] == [
        "  Gnat, rev. 1: removed",
        "  Heron, rev. 1: spare, keep 1",
        "  Lantern, rev. 1: retired",
        "  Warden, rev. 1: changed (Life)",
    ]
    freeze("0.2")
    change_card("Toad", name="Stork")
    paper, said = printed(
        tmp_path, "print_cards", "--since", "0.1", "--at", "0.2", "--query", "f:sky"
    )
    assert names_in(paper) == {"Toad"} and "Gnat" in said and "Warden" not in said
    assert not PrintRun.objects.exists()


def test_a_version_is_a_print_run_only_while_it_has_todays_cards(first, tmp_path):
    printed(tmp_path, "print_cards", "--at", "0.1")
    change_card("Warden", life=3)
    assert [face.name for face in cards_to_reprint()] == ["Warden"]
    printed(tmp_path, "print_cards", "--changed")
    printed(tmp_path, "print_cards", "--at", "0.1")
    assert (cards_to_reprint(), PrintRun.objects.count()) == ([], 2)
    with pytest.raises(CommandError, match="has changed since version"):
        printed(tmp_path, "print_cards", "--at", "0.1", "--changed")


def test_a_scenario_is_ruled_on_with_the_versions_cards_and_keywords(first, tmp_path):
    redesign()
    units = [unit("n", "Newt", 1, [0, 0]), unit("g", "Gnat", 2, [1, 0])]
    (file := tmp_path / "s.json").write_text(json.dumps({"units": units, "steps": []}))
    assert (
        json.loads(run("check_scenario", file, "--json", "--at", "0.1"))["units"]["n"]["move"] == 4
    )


def test_a_link_stays_on_its_version_and_moves_to_another_when_asked(first, as_playtester):
    live = link_for(unit("w", "Warden", 1, [0, 0]), unit("h", "Heron", 2, [2, 0]))
    redesign()
    link = as_playtester.get("/checker/", {"s": live, "version": "0.1"}).url.partition("s=")[2]
    table = Table(as_playtester, link)
    table.edit("add", card="Gnat", player=2, at=[3, 0])
    assert (table.token("w")["life"], table.view["version"]) == (5, "0.1")
    assert "version=0.1" in table.click(unit="gnat")["sheet"]["picture"]
    assert open_on(table.view["link"])[0].scenario["units"][1]["card"] == "Heron"
    link = as_playtester.get("/checker/", {"s": link, "version": ""}).url.partition("s=")[2]
    assert Table(as_playtester, link).token("w")["life"] == 3
    assert open_on(link)[0].scenario["units"][1]["card"] == "Stork"


def test_bots_play_a_versions_cards_and_teams(first):
    units = [Unit.objects.get(name=name) for name in ("Warden", "Newt", "Heron", "Gnat")]
    Team(name="Fen").save_with(units)
    redesign()
    for which in (("--team", "fen", "--team", "fen"), ("--query", "f:marsh or f:sky")):
        said = run("simulate", "--at", "0.1", "--games", "2", "--jobs", "1", "--json", *which)
        assert "Heron" in {each["name"] for each in json.loads(said)["cards"]}
