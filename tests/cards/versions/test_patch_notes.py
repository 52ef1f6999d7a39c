import json

from django.test import Client
from markdown_it import MarkdownIt

from cards.catalogue.store import store
from cards.models import Rule
from cards.versions.freezing import freeze
from ruin_site.models import Studio
from tests.books import Printed, add_rule
from tests.cards.versions.games import SECRET, card, delete, printed, redesign, run
from tests.checking import change_card


def notes(*names):
    return json.loads(run("patch_notes", *names, "--json"))


def test_the_json_lists_cards_rules_and_definitions(first):
    redesign()
    found = notes("0.1")
    assert (found["added"], found["removed"]) == (["Toad"], ["Gnat"])
    changed = {(e["name"], e["field"]): (e["before"], e["after"]) for e in found["changed"]}
    assert changed.pop(("Stork", "text"))[1].endswith("Deal 2 DMG to target enemy.")
    assert changed == {
        ("Warden", "life"): (5, 3),
        ("Stork", "name"): ("Heron", "Stork"),
        **{(name, "faction"): ("Marsh", "Mire") for name in ("Warden", "Newt")},
    }
    rules = {(each["kind"], each["id"]): each for each in found["rules"]}
    assert rules["rule", "attack.roll"]["after"] == "Toss a coin."
    assert rules["keyword", "surefooted"]["before"] == "This unit gets +1 Move."
    assert rules["counter", "grudge"]["change"] == "added"
    assert {("option", "min_damage"), ("field", "rarity"), ("stat", "move")} <= rules.keys()
    assert {"icon", "terrain colour", "set code", "font", "map"} <= {
        e["kind"] for e in found["look"]
    }
    freeze("0.2")
    assert notes("0.1", "0.2") == found | {"to": "0.2"}
    assert notes("0.2", "0.1")["added"] == ["Gnat"]


def test_notes_a_card_made_again_and_renumbered_rules_are_no_change(first):
    change_card("Warden", notes="Too strong")
    delete("Gnat")
    store([card("Gnat", faction="Sky", life=1)])
    assert "Nothing has changed." in run("patch_notes", "0.1")
    add_rule(chapter=Rule.objects.get(word_id="attack.roll").chapter, position=0)
    assert {each["id"] for each in notes("0.1")["rules"]} == {"house.mulligan"}


def test_rulings_that_come_out_differently_are_listed_but_not_for_a_rename(samples):
    freeze("0.1")
    change_card("Tyralith, Magiloth Ancient", ("Psychic Tunneling", "Burrowing"), name="Tyra")
    assert notes("0.1")["rulings"] == []
    change_card("Tyra", text="")
    assert notes("0.1")["rulings"][0]["differences"][0]["subject"] == "Verdict"


def test_the_markdown_marks_words_and_keeps_names_as_text(first):
    change_card("Heron", ("1 DMG", "2 DMG"), flavor="Sharp")
    freeze("0.2")
    change_card("Heron", flavor="Sharp, (very) sharp!")
    assert "Flavour: Sharp **, (very) sharp!**\n" in run("patch_notes", "0.2")
    change_card("Heron", ("Range 3", "Range 4"))
    assert "Range ~~3~~ **4**: Deal" in run("patch_notes", "0.2")
    store([card("*Star* <b> [x](y)")])
    html = MarkdownIt("js-default").render(run("patch_notes", "0.1"))
    assert "Deal <s>1</s> <strong>2</strong> DMG" in html
    assert "<strong>*Star* &lt;b&gt; [x](y)</strong>" in html


def test_the_pdf_has_both_cards_the_rules_and_the_box_but_no_notes(first, tmp_path):
    redesign()
    text = printed(tmp_path, "patch_notes", "0.1")[0].text
    for words in ("Life: 5 → 3", "Toss a coin.", "Gnat, rev. 1: removed", "Toad × 1", "0.1 · Rev."):
        assert words in text
    assert SECRET not in text


def test_only_designers_see_notes_on_any_page_of_a_version(first, as_playtester, as_designer):
    Studio(pk=1, open_to_visitors=True).save()
    warden = next(each for each in first.edition.cards.listed() if each.record.notes)
    page = f"/versions/{first.pk}/cards/{warden.pk}/"
    assert SECRET in as_designer.get(page).text
    change_card("Warden", life=3, notes="")
    addresses = [page, first.get_absolute_url(), "/versions/", "/versions/notes/"]
    addresses += ["/versions/notes.md", "/export/?version=0.1&format=csv"]
    for client in (as_playtester, Client()):
        for address in addresses:
            shown = client.get(address).getvalue().decode()
            assert "Warden" in shown or "1 changed card" in shown, address
            assert SECRET not in shown, address
        assert "Notes are for" in client.get(first.get_absolute_url(), {"q": "has:notes"}).text
        assert "Life: 5 → 3" in Printed(client.get("/versions/notes.pdf").getvalue()).text
