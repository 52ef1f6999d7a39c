import io
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from cards.catalogue.store import Edit, store
from cards.models import Change, Spell, Unit
from tests.cards.cast import ADEPT, BLAST, SEER, card, edit, opened, page_of, unit

ADD = "/admin/cards/unit/add/"
NO_RANGE = "Spells:\n2 Uses -Mind Blast: Deal 1 DMG to target unit"


@pytest.fixture(autouse=True)
def _cast(db):
    store([SEER, ADEPT])


def resubmitted(response, **changes):
    """The form as the page shows it again."""
    form, version = response.context["form"], response.context["version"]
    values = {field.name: field.value() or "" for field in form if field.name != "picture"}
    return values | {"version": version.pk} | changes


def test_pasted_text_becomes_spells_and_abilities_and_stray_lines_stay(as_designer):
    text = (
        "ask Ana about this\nAbilities:\n-Hide: This unit gains +1 DEF.\n"
        "Spells:\n3 Uses -Nip; Range 1: Deal 1 DMG to target unit"
    )
    as_designer.post(ADD, {"name": "Imp", "text": text.replace("\n", "\r\n")})
    imp = unit("Imp")
    assert imp.text == text
    assert [(row.spell.name, row.uses) for row in imp.unit_spells.all()] == [("Nip", 3)]
    assert [ability.name for ability in imp.abilities.all()] == ["Hide"]
    assert "<mark>ask Ana about this</mark>" in as_designer.get(page_of("Imp")).text


def test_an_untouched_page_saves_nothing(as_designer):
    as_designer.post(page_of("Seer"), opened("Seer"))
    assert Change.objects.count() == 2


def test_an_error_blocks_playtest_but_not_draft(as_designer):
    typed = {"name": "Imp", "text": NO_RANGE.replace("Mind Blast", "Nip"), "status": "playtest"}
    assert "only a draft may have errors" in as_designer.post(ADD, typed).text
    assert not Unit.objects.filter(name="Imp").exists()
    as_designer.post(ADD, typed | {"_as_draft": ""})
    assert card("Imp").status == "draft"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"life": "lots"}, "Life must be a whole number"),
        ({"def": "9" * 40}, "DEF must be"),
        ({"name": ""}, "every card needs one"),
        ({"name": "ADEPT"}, "already a card called ADEPT"),
        ({"notes": "a\0b"}, "U+0000"),
        ({"text": "x" * 20_001}, "the limit is 20,000"),
    ],
)
def test_a_value_that_cannot_be_stored_is_named_and_the_typing_kept(as_designer, typed, message):
    typed = opened("Seer") | {"flavor": "Hard won."} | typed
    html = as_designer.post(page_of("Seer"), typed).text
    assert message in html and "Hard won." in html
    assert card("Seer") == SEER
    assert as_designer.post("/editor/check/", typed).status_code == 200


def test_art_outlasts_a_refused_save(as_designer):
    png = io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(png, "PNG")
    picture = SimpleUploadedFile("art.png", png.getvalue())
    refused = as_designer.post(page_of("Seer"), opened("Seer") | {"life": "x", "picture": picture})
    as_designer.post(page_of("Seer"), resubmitted(refused, life="5"))
    assert unit("Seer").art.read() == png.getvalue()
    as_designer.post(page_of("Seer"), opened("Seer") | {"no_art": "on"})
    assert card("Seer").art == ""


def test_rewording_a_shared_spell_is_shown_before_it_is_saved(as_designer):
    typed = opened("Seer") | {"text": BLAST.format("2 Uses", 4)}
    html = as_designer.post(page_of("Seer"), typed).text
    assert "also changes Mind Blast on 1 other unit" in html and ">Adept</a>" in html
    assert card("Adept") == ADEPT
    as_designer.post(page_of("Seer"), typed | {"told_of": "mind blast"})
    assert card("Adept").text == BLAST.format("1 Use", 4)


class TestBreakingASpellThatAUnitBeyondDraftHas:
    def save(self, client, **button):
        typed = opened("Seer") | {"text": NO_RANGE, "told_of": "mind blast"}
        return client.post(page_of("Seer"), typed | button)

    def test_stops_and_names_the_unit(self, as_designer):
        assert "Adept (playtest)" in self.save(as_designer).text
        assert (card("Seer"), card("Adept")) == (SEER, ADEPT)

    def test_the_draft_can_keep_a_copy_of_its_own(self, as_designer):
        self.save(as_designer, _own_copies="")
        assert card("Seer").text == NO_RANGE.replace("Mind Blast", "Mind Blast (copy)")
        assert card("Adept") == ADEPT

    def test_or_the_other_unit_goes_back_to_draft(self, as_designer):
        self.save(as_designer, _demote_others="")
        assert (card("Adept").status, Spell.objects.get().range) == ("draft", None)


class TestTwoPeopleEditingOneCard:
    def test_the_second_sees_the_first_s_change_and_keeps_their_typing(self, as_designer):
        mine = opened("Seer") | {"life": "7", "flavor": "Mine."}
        edit("Seer", life=9, armor=2)
        response = as_designer.post(page_of("Seer"), mine)
        assert "You both changed <strong>Life" in response.text
        assert card("Seer") == replace(SEER, life=9, armor=2)
        as_designer.post(page_of("Seer"), resubmitted(response))
        assert card("Seer") == replace(SEER, life=7, armor=2, flavor="Mine.")

    def test_a_refused_save_does_not_hide_the_conflict(self, as_designer):
        mine = opened("Seer") | {"life": "x"}
        edit("Seer", armor=2)
        refused = as_designer.post(page_of("Seer"), mine)
        assert as_designer.post(page_of("Seer"), resubmitted(refused, life="7")).context["conflict"]

    def test_a_spell_reworded_elsewhere_is_not_put_back(self, as_designer):
        mine = opened("Seer") | {"life": "7"}
        edit("Adept", text=BLAST.format("1 Use", 4))
        response = as_designer.post(page_of("Seer"), mine)
        as_designer.post(page_of("Seer"), resubmitted(response))
        assert card("Seer") == replace(SEER, life=7, text=BLAST.format("2 Uses", 4))

    def test_a_card_deleted_meanwhile_comes_back_with_the_typing(self, as_designer):
        url, mine = page_of("Seer"), opened("Seer") | {"life": "7"}
        store([Edit(None, unit("Seer").uid)])
        response = as_designer.post(url, mine)
        assert "deleted this card" in response.text
        as_designer.post(url, resubmitted(response))
        assert (card("Seer").life, page_of("Seer")) == (7, url)


def test_the_live_check_points_at_the_word_and_stores_nothing(as_designer):
    text = "\n  Abilities:\n-Bond: Each local Kalik ally gains +1 DEF."
    answer = as_designer.post("/editor/check/", {"faction": "Kalikk", "text": text}).json()
    assert '<mark class="warning">Kalik</mark>' in answer["parts"]
    assert f'data-start="{text.index("Kalik")}"' in answer["parts"]
    assert "Saving adds the faction Kalikk. Did you mean Kaalik?" in answer["parts"]
    assert Change.objects.count() == 2


def test_a_line_gets_its_suggestions_once_the_typing_pauses(as_designer):
    before = "Spells:\n1 Use -Zot; Range 2: Zot target enemy for 4 DMG."
    text = f"{before}\n-Zap; Range 2: Zot target unit for 5 DMG."
    typing, paused = (
        as_designer.post("/editor/check/", {"text": text, "paused_at": each}).json()
        for each in (before, text)
    )
    assert typing["suggestions_wait"] and not paused["suggestions_wait"]
    assert "Deal 4 DMG" in typing["parts"] and "Deal 5 DMG" not in typing["parts"]
    assert "Deal 5 DMG to target unit." in paused["parts"]
