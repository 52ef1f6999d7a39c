from dataclasses import replace

import pytest

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Change, Unit
from tests.cards.cast import ADEPT, SEER, card, edit, opened, page_of, unit


@pytest.fixture(autouse=True)
def _cast(db):
    store([SEER, ADEPT])


def test_the_history_gives_the_author_and_the_words_that_changed(as_designer):
    as_designer.post(page_of("Seer"), opened("Seer") | {"flavor": "She <b>sees</b> all."})
    as_designer.post(page_of("Seer"), opened("Seer") | {"flavor": "She <b>hears</b> all."})
    for url in ("/history/", f"/history/cards/{unit('Seer').pk}/"):
        html = as_designer.get(url).text
        assert "She &lt;b&gt;<del>sees</del><ins>hears</ins>" in html
        assert "designer · <time" in html


def test_a_deleted_card_is_listed_until_it_is_recovered(as_designer):
    pk = unit("Seer").pk
    as_designer.post(f"/admin/cards/unit/{pk}/delete/", {"post": "yes"})
    (deletion,) = as_designer.get("/history/deleted/").context["page"]
    as_designer.post(f"/history/changes/{deletion.pk}/revert/")
    assert Unit.objects.get(pk=pk).record == SEER
    assert not as_designer.get("/history/deleted/").context["page"]


def test_a_selection_is_deleted_as_one_batch(as_designer):
    chosen = {"action": "delete_selected", "_selected_action": [unit("Seer").pk, unit("Adept").pk]}
    assert "Delete 2 units?" in as_designer.post("/admin/cards/unit/", chosen).text
    as_designer.post("/admin/cards/unit/", chosen | {"post": "yes"})
    assert not Unit.objects.exists()
    as_designer.post(f"/history/{Change.objects.first().batch_id}/revert/")
    assert (card("Seer"), card("Adept")) == (SEER, ADEPT)


def test_an_edit_made_after_the_revert_page_opened_is_not_lost(as_designer):
    url = f"/history/changes/{edit('Seer', life=9).pk}/revert/"
    assert "would lose" not in as_designer.get(url).text
    edit("Seer", life=12)
    assert "Life edited since" in as_designer.post(url).text
    assert card("Seer").life == 12


def test_a_clone_is_a_new_draft_under_a_free_name(as_designer):
    for _ in range(2):
        response = as_designer.post(f"/cards/{unit('Adept').pk}/clone/")
    assert card("Adept (copy)") == replace(ADEPT, name="Adept (copy)", status="draft")
    assert response.url == page_of("Adept (copy 2)")


def test_a_status_move_passes_over_cards_with_errors_and_says_so(as_designer):
    store([CardRecord("Imp", text="Spells:\n1 Use -Nip: Deal 1 DMG to target unit")])
    chosen = {"action": "move_to_final", "_selected_action": [unit("Seer").pk, unit("Imp").pk]}
    html = as_designer.post("/admin/cards/unit/", chosen, follow=True).text
    assert (card("Seer").status, card("Imp").status) == ("final", "draft")
    assert "Imp can&#x27;t move to final" in html


def test_one_card_moves_from_its_own_page(as_designer):
    url = f"/cards/{unit('Seer').pk}/status/"
    as_designer.post(url, {"status": "retired"})
    assert as_designer.post(url, {"status": "gone"}).status_code == 400
    assert card("Seer").status == "retired"


def test_a_playtester_can_change_nothing(as_playtester):
    change = edit("Seer", life=9)
    for url in (f"/history/changes/{change.pk}/revert/", f"/cards/{change.card_id}/clone/"):
        assert as_playtester.post(url).status_code == 403
    assert as_playtester.post(page_of("Seer"), opened("Seer")).status_code == 403
