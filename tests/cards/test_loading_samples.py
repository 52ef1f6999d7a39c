"""Loading the samples leaves alone what a home already has."""

from dataclasses import replace

import pytest

from cards.catalogue.samples import load_samples, sample_records
from cards.catalogue.store import store
from cards.language.record import CardRecord
from cards.models import Counter, Keyword, Ruling, Unit

pytestmark = pytest.mark.django_db


def missing():
    return {card.name for card in sample_records()} - {unit.name for unit in Unit.objects.all()}


def test_samples_that_would_clash_with_the_teams_words_are_left_out():
    Keyword.objects.create(name="bristling", text="This unit gets +1 DEF.")
    tally = "Abilities:\n-Brood: At the end of your turn, put a foreboding counter on this unit."
    store([CardRecord("Ours", text=tally)])
    load_samples()
    assert Keyword.objects.get(name__istartswith="bristling").text == "This unit gets +1 DEF."
    assert not Counter.objects.exists()
    bristling = {"Briar Knight", "Bramble Sprout", "Grove Tender"}
    assert missing() == bristling | {"The Cantor of Salt", "Choir of Eyes"}


def test_a_home_with_earlier_samples_gains_nothing_that_they_do_not_use():
    units = [card for card in sample_records() if card.role != "token"]
    store([replace(card, text="") for card in units], sample=True)
    assert load_samples() == 0
    assert missing() == {"Bramble Sprout"} and not Keyword.objects.exists()
    assert Ruling.objects.filter(key="attack-hits").exists()
    assert not Ruling.objects.filter(key="keyword-has-its-text").exists()
