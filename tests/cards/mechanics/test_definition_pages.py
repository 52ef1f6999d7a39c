from dataclasses import replace
from html import unescape

import pytest

from cards.catalogue.renaming import rename_row, store_following_tokens
from cards.catalogue.store import Edit, store
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import Batch, Counter, Faction, Keyword, Ruling, Terrain, Unit
from cards.search import find
from tests.cards.mechanics.game import GAME, attack, load, page_of, saved_ruling, text_of
from tests.forms import Page, form_on


@pytest.fixture(autouse=True)
def game(db, tmp_path):
    load(tmp_path)


def keyword(word):
    return Keyword.objects.get(name__startswith=word)


def save(client, row, **typed):
    """Saves the row's page, and agrees to rewrite the cards if it asks."""
    answer = form_on(client, page_of(row), "text").send(**typed)
    if answer.status_code == 200 and "and rewrite" in answer.text:
        answer = form_on(client, answer, "text").send(in_texts="yes")
    return answer


def differing():
    return list(Ruling.objects.changed())


def test_an_edit_names_its_cards_reruns_their_rulings_and_is_undone(as_designer):
    ruling = saved_ruling(attack())
    assert "Beetle" in as_designer.get(page_of(keyword("Plated"))).text
    answer = save(as_designer, keyword("Plated"), text="This unit gets +N Move.")
    assert "This reaches 1 card: Beetle." in as_designer.get(answer.url).text
    assert differing() == [ruling]
    assert "<b>Plated N</b> was changed by" in as_designer.get("/rulings/changed/").text
    revert(Batch.objects.first())
    assert (keyword("Plated").text, differing()) == ("This unit gets +N Armor.", [])


def test_a_counter_reaches_cards_through_a_keyword(as_designer):
    reaches = as_designer.get(page_of(Counter.objects.get())).text.split('class="reach"')[1]
    direct, through = reaches.split("Through the keyword Virulent")
    assert ("Puff" in direct, "Beetle" in direct, "Beetle" in through) == (True, False, True)


def test_a_renamed_keyword_is_rewritten_on_its_cards_and_undone_whole(as_designer):
    before = text_of("Moth")
    saved_ruling(attack())
    save(as_designer, keyword("Stunned"), name="Dazed", verb="daze")
    save(as_designer, keyword("Plated"), name="Shelled N")
    assert text_of("Moth").endswith("Daze target enemy for 2 turns.")
    assert text_of("Beetle").endswith("-Shelled 1, Virulent 2")
    assert differing() == []
    revert(Batch.objects.all()[1])
    assert (text_of("Moth"), keyword("Stunned").verb) == (before, "stun")


def test_a_renamed_counter_is_rewritten_in_cards_definitions_and_rulings(as_designer):
    ruling = saved_ruling(attack(counters={"spore": 2}))
    save(as_designer, Counter.objects.get(), name="ember")
    assert "Put an ember counter" in text_of("Puff")
    assert "put N ember counters" in keyword("Virulent").text
    assert "for each ember counter" in Counter.objects.get().text
    ruling.refresh_from_db()
    assert (ruling.scenario["units"][1]["counters"], differing()) == ({"ember": 2}, [])
    revert(Batch.objects.first())
    ruling.refresh_from_db()
    assert keyword("Virulent").text == GAME["keywords"][2]["text"]
    assert (ruling.scenario["units"][1]["counters"], differing()) == ({"spore": 2}, [])


def test_a_definition_follows_and_holds_a_terrain_that_it_names(as_designer):
    Keyword.objects.create(name="Wader", text="While this unit is in an ash hex, it gets +1 DEF.")
    ash = Terrain.objects.get(name="ash")
    assert "The keyword Wader names ash" in as_designer.get(page_of(ash, "delete")).text
    rename_row(ash, "cinder", in_texts=True)
    assert "in a cinder hex" in keyword("Wader").text


def test_a_renamed_token_is_rewritten_in_cards_and_definitions(as_designer):
    Keyword.objects.create(name="Host", text="When this unit dies, create 2 Grubs.")
    store([CardRecord("Queen", text="Abilities:\n-Lay: Put a Grub into play.")])
    save(as_designer, Unit.objects.get(name="Grub"), name="Imp")
    assert (text_of("Queen")[-21:], keyword("Host").text[-7:]) == (
        "Put an Imp into play.",
        "2 Imps.",
    )
    revert(Batch.objects.first())
    assert "a Grub" in text_of("Queen") and "Grubs" in keyword("Host").text


def test_a_tokens_longer_name_is_left_whole_by_the_rename_of_a_word_in_it():
    text = "Abilities:\n-Lay: Create a Grub. Create a Kaalik Grub. Each Kaalik ally regains 1 Life."
    store([CardRecord("Kaalik Grub", "token", faction="Kaalik"), CardRecord("Queen", text=text)])
    grub = Unit.objects.get(name="Grub")
    store_following_tokens([Edit(replace(grub.record, name="Mite"), grub.uid)], None, "")
    rename_row(Faction.objects.get(name="Kaalik"), "Hive", in_texts=True)
    assert text_of("Queen") == text.replace("a Grub", "a Mite").replace("Each Kaalik", "Each Hive")


@pytest.mark.parametrize("name", ["Plated", "Nimble"])
def test_a_reminder_that_repeats_a_keywords_text_follows_it(as_designer, name):
    copied, own = (
        "Abilities:\n-Plated 2 (This unit gets +2 Armor.)",
        "Abilities:\n-Plated 2 (Hard.)",
    )
    store([CardRecord("Crab", text=copied), CardRecord("Snail", text=own)])
    save(as_designer, keyword("Plated"), name=f"{name} N", text="This unit gets +N DEF.")
    assert text_of("Crab") == f"Abilities:\n-{name} 2 (This unit gets +2 DEF.)"
    assert text_of("Snail") == own.replace("Plated", name)
    revert(Batch.objects.first())
    assert (text_of("Crab"), keyword("Plated").text) == (copied, "This unit gets +N Armor.")


def test_a_keyword_that_cards_have_is_not_deleted(as_designer):
    assert "Beetle" in as_designer.post(page_of(keyword("Plated"), "delete"), {"post": "yes"}).text
    assert keyword("Plated")


def test_a_card_that_an_edit_puts_in_error_goes_back_to_draft(as_designer):
    Unit.objects.update(status="final")
    save(as_designer, keyword("Plated"), name="Plated", text="This unit gets +1 Armor.")
    assert [unit.name for unit in Unit.objects.filter(status="draft")] == ["Beetle"]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"name": "Loop", "text": "This unit has Loop."}, "Loop includes itself"),
        ({"name": "plated"}, "There is already one called Plated N"),
        ({"name": "Enemy"}, "The rules use the word"),
        ({"name": "A: b"}, "one to four words"),
        ({"name": "Dazed", "verb": "stun"}, "Stunned has the verb"),
        ({"name": "Dazed", "verb": "1!"}, "A verb is a word"),
    ],
)
def test_a_faulty_keyword_is_refused(as_designer, typed, said):
    assert said in form_on(as_designer, "/admin/cards/keyword/add/", "text").send(**typed).text
    assert Keyword.objects.count() == 3


@pytest.mark.parametrize(
    ("model", "typed", "change"),
    [
        ("keyword", {"name": "Swift N", "text": "This unit gets +N Move."}, "Move"),
        ("counter", {"name": "spore", "text": GAME["counters"][0]["text"]}, "DEF"),
        ("terrain", {"name": "ice", "text": "This unit gets -1 Reach."}, "Reach"),
        ("rule", {"title": "A: rush", "card_text": "This unit gets +1 ATK."}, "ATK"),
    ],
)
def test_unsaved_text_is_read_back_and_can_be_watched(as_designer, model, typed, change):
    checked = as_designer.post(f"/mechanics/check/{model}/", typed)
    [link] = Page(as_designer, checked).links
    watched = as_designer.get(link).context
    assert watched["shows_something"] and change in str(watched["changes"])


def test_a_fix_keeps_the_letter_that_stands_for_the_number(as_designer):
    typed = {"name": "Swift N", "text": "This unit gets +N Move happily."}
    assert (
        'data-value="This unit gets +N Move."'
        in as_designer.post("/mechanics/check/keyword/", typed).text
    )


def test_an_unknown_keyword_is_defined_from_its_reminder(as_designer):
    unit = form_on(as_designer, page_of(Unit.objects.get(name="Ox")), "text")
    unit.send(text="Abilities:\n-Swift 3 (This unit gets +3 Move.)", typed_in="text")
    page = as_designer.get(page_of(Unit.objects.get(name="Ox")))
    link = next(each for each in Page(as_designer, page).links if "/define/" in each)
    form_on(as_designer, link, "text").send()
    assert current_edition().definitions.find("keyword", "swift").text == "This unit gets +N Move."
    assert not find("is:unread").exists()


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("keyword:plated", ["Beetle"]),
        ("keyword:STUNNED", ["Moth"]),
        ("keyword:vir", ["Beetle"]),
        ("keyword:any", ["Beetle", "Moth"]),
        ("counter:spore", ["Puff"]),
        ("counter:none role:token", ["Grub"]),
    ],
)
def test_search(query, names):
    assert sorted(unit.name for unit in find(query)) == names


def test_the_mechanics_page_lists_every_sort(as_designer):
    page = unescape(as_designer.get("/mechanics/").text)
    assert all(name in page for name in ("Plated N", "spore", "swamp", "Last Stand", "Grub"))
