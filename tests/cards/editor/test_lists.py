import pytest
from django.contrib import admin

from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import CreatureType, Unit
from tests.cards.cast import ADEPT, HUNTER, SEER, STATS, unit

LATCH = "Abilities:\n-{}; Range 0: Attach this unit to target {}.\n-Hide: This unit gains +1 DEF."


@pytest.fixture(autouse=True)
def _cast(db):
    tick = CardRecord("Tick", text=LATCH.format("Latch", "enemy"), attach_kind="parasitic", **STATS)
    gob = CardRecord("Gob", text=LATCH.format("Cling", "ally"), attach_kind="symbiotic", **STATS)
    store([SEER, ADEPT, HUNTER, tick, gob])


def listed(client, url):
    return [row.name for row in client.get(f"/admin/cards/{url}").context["cl"].result_list]


def test_every_list_is_on_the_front_page_and_opens(as_designer):
    front = as_designer.get("/admin/").text
    for model in admin.site._registry:
        url = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert url in front
        assert as_designer.get(url, follow=True).status_code == 200


def test_attach_abilities_are_a_list_of_their_own_by_kind(as_designer):
    assert listed(as_designer, "attachability/") == ["Latch", "Cling"]
    assert listed(as_designer, "attachability/?unit__attach_kind__exact=symbiotic") == ["Cling"]


def test_the_lists_can_be_searched(as_designer):
    assert listed(as_designer, "unit/?q=faction:kaalik") == ["Adept", "Seer"]
    assert listed(as_designer, "unit/?q=def>>") == []
    assert listed(as_designer, "ability/?q=HUNTER+elves") == ["Hunt"]
    elf = CreatureType.objects.get(name="Elf")
    assert listed(as_designer, f"unit/?types__id__exact={elf.pk}") == ["Seer"]


def test_the_print_action_gives_a_pdf(as_designer):
    chosen = {"action": "print_cards", "_selected_action": [unit("Seer").pk]}
    response = as_designer.post("/admin/cards/unit/", chosen, follow=True)
    assert response.getvalue().startswith(b"%PDF")


@pytest.mark.parametrize("action", ["print_cards", "export_cards"])
def test_an_action_takes_more_cards_than_fit_in_a_usual_address(as_designer, action):
    # Long ids make a thousand cards need as long an address as 6,500 do.
    Unit.objects.bulk_create(Unit(pk=10**14 + n, name=f"Imp {n}") for n in range(1_000))
    chosen = {"action": action, "_selected_action": [unit("Seer").pk], "select_across": "1"}
    response = as_designer.post("/admin/cards/unit/", chosen)
    assert (response.status_code, response["Location"].count("%2C")) == (302, 1_004)


def test_the_problems_page_lists_what_is_open_with_errors_first(as_designer):
    odd = "Abilities:\n-Odd; Range 1: Swap the controllers of two target assistants"
    store([CardRecord("Aardvark", text=odd, **STATS), CardRecord("Zebra", text="oops", **STATS)])

    def names(url):
        return [each.name for each, _ in as_designer.get(url).context["cards"]]

    assert names("/problems/") == ["Zebra", "Aardvark"]
    assert names("/problems/?level=unread") == ["Aardvark"]
