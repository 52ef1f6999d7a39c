"""Fields and roles in the admin, the editor, the list and the import's pages."""

import html
import re

import pypdfium2 as pdfium
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.history.reverting import revert
from cards.library import current_edition, current_schema
from cards.models import Batch, CardField, CardRole, Keyword, Unit
from cards.pages.overview.figures import current_figures
from cards.rulings.outcomes import unit_differences
from cards.rulings.pins import CurrentNames, Pinned
from cards.rulings.replay import outcome_of
from cards.search import find
from tests.cards.fields.game import imported, undo
from tests.cards.spreadsheets.files import run, stored
from tests.forms import form_on


def page_of(model, name, action="change"):
    return f"/admin/cards/{model._meta.model_name}/{model.objects.get(name=name).pk}/{action}/"


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("will>3", ["Seer"]),
        ("will>speed move=3", ["Seer"]),
        ("-will>3", ["Bog", "Spore Lantern"]),
        ("mana_cost<9.5", ["Spore Lantern"]),
        ("manacost:none", ["Bog"]),
        ("rarity:RARE", ["Spore Lantern"]),
        ("rarity!=rare", ["Bog", "Seer"]),
        ("artist:zoe", ["Bog"]),
        ("has:rarity -is:item", ["Seer"]),
        ('role:"terrain card"', ["Bog"]),
    ],
)
def test_search(game, query, names):
    assert [unit.name for unit in find(query)] == names


@pytest.mark.parametrize(
    ("address", "names"),
    [
        ("rarity=rare&role=item", ["Spore Lantern"]),
        ("mana_cost_min=2.6", ["Seer"]),
        ("artist=ZOE", ["Bog"]),
        ("sort=-mana_cost", ["Seer", "Spore Lantern", "Bog"]),
    ],
)
def test_filters_find_what_their_search_finds(game, as_designer, address, names):
    listing = as_designer.get(f"/cards/?view=table&{address}").context["listing"]
    assert [unit.name for unit in listing.units] == names
    assert {unit.name for unit in find(listing.search)} == set(names)
    labels = [column["label"] for column in listing.columns]
    assert {"Speed", "Will", "Rarity"} <= set(labels) and "Reach" not in labels


def test_the_editor_saves_a_field_and_keeps_a_hidden_one(game, as_designer, tmp_path):
    imported(tmp_path, "- {name: Seer, reach: 2}")
    form = form_on(as_designer, page_of(Unit, "Seer"), has="field-will")
    imported(tmp_path, "{fields: [{name: Luck, type: number}], cards: [{name: Bog, luck: 1}]}")
    form.send(**{"field-will": "6", "field-rarity": ""})
    seer = stored()["Seer"]
    assert (seer.reach, dict(seer.extra)) == (2, {"will": 6, "mana cost": 10})
    page = as_designer.get(Unit.objects.get(name="Seer").get_absolute_url()).text
    assert "<dt>Will</dt><dd>6</dd>" in page and "<dt>Reach</dt><dd>2" not in page


def test_two_people_edit_different_fields(game, as_designer, tmp_path):
    form = form_on(as_designer, page_of(Unit, "Seer"), has="field-will")
    imported(tmp_path, "- {name: Seer, artist: Ann}")
    merged = form.send(**{"field-will": "6"}).context["conflict"].merged
    assert (merged.value("will"), merged.value("artist")) == (6, "Ann")


def test_removing_a_field_can_be_undone_values_and_all(game, as_designer):
    before = stored(), current_schema()
    form_on(as_designer, page_of(CardField, "Mana cost", "delete"), has="post").send()
    assert stored()["Seer"].value("mana cost") is None
    assert current_schema().role("terrain card").fields == ()
    undo()
    assert (stored(), current_schema()) == before


@pytest.mark.parametrize(("old", "key"), [("Will", "nerve"), ("Speed", "move")])
def test_renaming_a_stat_keeps_values_and_text_working(game, as_designer, tmp_path, old, key):
    text = stored()["Seer"].text.replace("-1 Move", "-1 Speed")
    store([stored()["Seer"].updated({"text": text, "move": 4})])
    before = stored(), current_schema()
    offer = form_on(as_designer, page_of(CardField, old), has="name").send(name="Nerve")
    form_on(as_designer, offer, has="name").send(in_texts="yes")
    assert stored()["Seer"].text == text.replace(f"-1 {old}", "-1 Nerve")
    assert stored()["Seer"].stat(key) == 4
    assert "0 errors, 0 warnings, 0 unread" in run("lint_cards").out
    undo()
    assert (stored(), current_schema()) == before


def test_a_choice_that_a_card_has_cant_be_dropped(game, as_designer):
    answer = form_on(as_designer, page_of(CardField, "Rarity"), has="choices").send(choices="rare")
    assert "Change the card Seer first" in answer.text


def test_a_role_is_renamed_on_its_cards_and_kept_while_they_have_it(game, as_designer):
    assert "Spore Lantern" in as_designer.get(page_of(CardRole, "item", "delete")).text
    form_on(as_designer, page_of(CardRole, "item"), has="name").send(name="Relic")
    assert stored()["Spore Lantern"].role == "relic"
    undo()
    assert stored()["Spore Lantern"].role == "item"


def test_a_recovered_card_brings_back_its_role_and_field(game, as_designer):
    bog = Unit.objects.get(name="Bog")
    store([Edit(None, bog.uid)])
    deletion = Batch.objects.first()
    for page in page_of(CardRole, "Terrain card", "delete"), page_of(CardField, "Artist", "delete"):
        form_on(as_designer, page, has="post").send()
    assert "artist" not in current_schema().labels
    revert(deletion)
    assert stored()["Bog"] == bog.record
    assert "artist" in current_schema().labels and "terrain card" in current_schema().all_roles


def test_other_roles_and_tokens_count_in_no_figure(game, as_designer, tmp_path):
    cards = "[{name: A, role: token, attach_kind: parasitic}, {name: Bog, attach_kind: parasitic}]"
    imported(tmp_path, cards)
    figures = current_figures().by_key
    assert [figures[key].value for key in ("assistants", "explorers", "attaching")] == [0, 1, 0]
    assert "Will" in as_designer.get("/?role=explorer").text


def test_the_review_offers_to_keep_a_column(db, as_designer):
    file = SimpleUploadedFile("c.csv", b"Name,Life,Cost\nImp,3,2\n")
    columns = as_designer.get(as_designer.post("/import/", {"file": file}).url).text
    review = re.search(r'<form action="([^"]*)" data-works', columns)[1]
    offer = re.search(r'href="([^"]*)">Keep Cost', as_designer.get(review).text)
    form_on(as_designer, review + html.unescape(offer[1]), has="plan").send()
    assert stored()["Imp"].value("cost") == 2


def test_renaming_a_stat_reaches_a_keywords_text(game, as_designer, tmp_path):
    imported(tmp_path, "keywords: [{name: Calm, text: This unit gets +1 Will.}]")
    rename_row(CardField.objects.get(name="Will"), "Nerve", in_texts=True)
    assert Keyword.objects.get().text == "This unit gets +1 Nerve."
    undo()
    assert Keyword.objects.get().text == "This unit gets +1 Will."


@pytest.mark.parametrize("command", ["print_cards", "print_kit", "print_rulebook"])
def test_the_game_prints(game, tmp_path, command):
    path = tmp_path / "out.pdf"
    assert run(command, "-o", path).status == 0
    with pdfium.PdfDocument(path) as pdf:
        words = " ".join(page.get_textpage().get_text_range() for page in pdf).casefold()
    assert "speed" in words
    # An item has a card, but no standee.
    assert ("lantern" in words) == (command != "print_kit")


def test_a_saved_scenario_follows_a_stats_new_name(game):
    unit = {"id": "s", "card": "Seer", "player": 1, "at": [0, 0]}
    step = {"referee": "change", "unit": "s", "stat": "will", "amount": 1, "turns": 2}
    saved = Pinned({"units": [unit], "steps": [step]}, {})
    before = outcome_of(saved.scenario, current_edition())
    rename_row(CardField.objects.get(name="Will"), "Nerve", in_texts=True)
    after = outcome_of(CurrentNames([saved]).updated(*saved).scenario, current_edition())
    assert after["units"][0]["stats"]["nerve"] == 5
    assert unit_differences(before, after, current_edition().stats) == []
