"""A card's page that was opened before a colleague changed the fields or the roles."""

import pytest

from cards.catalogue.fields import remove_field
from cards.catalogue.renaming import rename_row
from cards.models import CardField, CardRole
from tests.cards.fields.game import imported
from tests.cards.search.cast import edit, unit
from tests.forms import form_on


@pytest.fixture
def opened(as_designer, tmp_path):
    imported(tmp_path)
    return lambda name: form_on(as_designer, f"/admin/cards/unit/{unit(name).pk}/change/", "flavor")


def save_after_the_warning(form, **typed):
    form_on(form.client, form.send(**typed), "flavor").send()


def test_typing_follows_a_renamed_field_and_the_colleagues_values_stay(opened):
    form = opened("Seer")
    for old, new in [("Will", "Nerve"), ("Nerve", "Grit"), ("Mana cost", "Gold cost")]:
        rename_row(CardField.objects.get(name=old), new, in_texts=True)
    edit("Seer", **{"gold cost": 3})
    save_after_the_warning(form, **{"field-will": 7})
    seer = unit("Seer").record
    assert dict(seer.extra) == {"grit": 7, "gold cost": 3, "rarity": "common"}
    assert "-1 Grit" in seer.text


def test_a_card_keeps_its_renamed_role(opened):
    form = opened("Spore Lantern")
    rename_row(CardRole.objects.get(name="item"), "Gear", in_texts=True)
    save_after_the_warning(form, flavor="It glows.")
    assert (unit("Spore Lantern").role, unit("Spore Lantern").flavor) == ("gear", "It glows.")


def test_typing_in_a_removed_field_is_given_back(opened, as_designer):
    form = opened("Seer")
    for name in ("Artist", "Mana cost"):
        remove_field(CardField.objects.get(name=name))
    page = as_designer.post(form.action, form.data(**{"field-artist": "Zoë"}), follow=True)
    assert "this was not saved: “Zoë” under artist." in page.text
