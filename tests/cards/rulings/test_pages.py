import pytest
from django.utils import timezone

from cards.catalogue.store import Edit, store
from cards.models import GameOptions, Ruling, Unit
from tests.checking import change_card, link_for, unit

pytestmark = pytest.mark.usefixtures("samples")

WORDS = {"question": "Can <b>Żółw</b> hop?", "answer": "No.", "published": "on"}


@pytest.fixture
def new_ruling():
    steps = [{"move": "c", "to": [4, 0]}]
    return f"/rulings/new/?s={link_for(unit('c', 'Clinger', 1, [0, 0]), steps=steps)}"


def found(client, query):
    return [each.question for each in client.get("/rulings/", {"q": query}).context["page"]]


def test_a_saved_ruling_is_on_the_pages_of_its_cards_and_rules(as_designer, new_ruling):
    as_designer.post(new_ruling, WORDS)
    ruling = Ruling.objects.get(is_sample=False)
    assert (ruling.author_name, ruling.date, ruling.verdict) == (
        "designer",
        timezone.localdate(),
        "illegal",
    )
    assert ruling in Ruling.objects.citing("move.once")
    card = Unit.objects.get(name="Clinger").get_absolute_url()
    for address in (card, "/rules/", "/rulings/", ruling.get_absolute_url(), ruling.checker_url):
        assert "Can &lt;b&gt;Żółw&lt;/b&gt; hop?" in as_designer.get(address).text, address


def test_search_is_blind_to_case_and_accents_and_knows_cards_and_rules(as_designer, new_ruling):
    as_designer.post(new_ruling, WORDS)
    assert found(as_designer, "ZOLW clinger move.once") == [WORDS["question"]]
    assert found(as_designer, "zolw tyralith") == []


def test_a_playtester_saves_no_ruling(as_playtester, new_ruling):
    assert as_playtester.post(new_ruling, WORDS).status_code == 403


def test_a_designer_is_told_once_and_a_playtester_never(as_designer, as_playtester):
    change_card("Thornwold Archer", atk=2)
    news = "1 ruling now comes out differently: “My roll plus ATK"
    assert news in as_designer.get("/admin/").text
    assert news not in as_designer.get("/admin/").text
    assert news not in as_playtester.get("/cards/").text


def test_accepting_keeps_the_new_outcome_and_a_corrected_answer(as_designer):
    [change] = change_card("Thornwold Archer", atk=2)
    [shown] = as_designer.get("/rulings/changed/").context["changes"]
    assert [cause for cause, _ in shown["cards"]] == [change]
    as_designer.post("/rulings/accept/", {"ruling": shown["ruling"].pk, "answer": "Not now."})
    ruling = Ruling.objects.get(key="attack-hits")
    assert (ruling.has_changed, ruling.answer) == (False, "Not now.")
    assert ruling.outcome["units"][1]["life"] == 5


def test_a_ruling_that_cannot_be_played_cannot_be_accepted(as_designer):
    store([Edit(None, Unit.objects.get(name="Hush Leech").uid)])
    ruling = Ruling.objects.changed().get()
    page = as_designer.post("/rulings/accept/", {"ruling": ruling.pk}, follow=True)
    assert "Hush Leech" in page.text
    assert Ruling.objects.changed().get() == ruling
    assert as_designer.get(ruling.get_absolute_url()).status_code == 200


def test_an_option_is_reverted_from_the_list(as_designer):
    GameOptions.choose("engaged_may_move", True)
    [option] = as_designer.get("/rulings/changed/").context["changes"][0]["options"]
    as_designer.post("/rulings/restore-option/", {"name": option.name, "value": option.before})
    assert not GameOptions.current().engaged_may_move
    assert not Ruling.objects.changed().exists()
