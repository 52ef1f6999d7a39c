import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError

import pytest

from cards.catalogue import lint as linting
from cards.catalogue.store import store
from cards.edition import Edition
from cards.engine.options import Options
from cards.language.problems import Problem
from cards.language.record import CardRecord
from cards.library import current_edition
from cards.models import GameOptions, Rule
from cards.rules.book import book_of
from cards.rules.loading import load_rules

pytestmark = pytest.mark.django_db

IMP = CardRecord("Imp", faction="Kaalik", life=3)


def test_a_part_is_read_once_and_only_when_it_is_used(django_assert_num_queries):
    with django_assert_num_queries(0):
        edition = current_edition()
        variant = edition.with_records([IMP])
        assert edition.with_options(Options(armor_stops="attacks")).options.armor_stops == "attacks"
    with django_assert_num_queries(1):
        assert variant.options == edition.options == Options()


def test_a_variant_leaves_the_original_as_it_was():
    store([IMP])
    edition = current_edition()
    variant = edition.with_records([CardRecord("imp", faction="Magiloth", life=9)])
    assert (edition.record("IMP").life, variant.record("IMP").life) == (3, 9)
    assert [card.record.life for card in variant.cards.listed()] == [9]
    assert edition.vocabulary.factions == ("Kaalik",)
    assert variant.vocabulary.factions == ("Kaalik", "Magiloth")
    with pytest.raises(FrozenInstanceError):
        edition.options = Options()
    with pytest.raises(TypeError, match="optoins"):
        edition.with_parts(optoins=Options())


def test_a_loaded_edition_is_not_reached_by_later_edits():
    load_rules()
    store([IMP])
    kept = current_edition().loaded()
    store([CardRecord("Imp", life=1), CardRecord("Ogre", faction="Magiloth")])
    GameOptions.choose("armor_stops", "attacks")
    Rule.objects.filter(word_id="attack.roll").update(wording="Toss a coin.")
    assert (list(kept.cards.names()), kept.record("Imp").life) == (["Imp"], 3)
    assert (kept.options, list(kept.faction_colours)) == (Options(), ["Kaalik"])
    assert book_of(kept).rules["attack.roll"].text != "Toss a coin."
    assert book_of(current_edition()).rules["attack.roll"].text == "Toss a coin."


def test_a_pickled_edition_rules_in_a_process_with_no_django():
    load_rules()
    store([IMP])
    program = """
import pickle, sys
from cards.scenarios.runner import check
edition = pickle.load(sys.stdin.buffer)
result = check({"units": [{"id": "a", "card": "imp", "player": 1, "at": [0, 0]}]}, edition)
print(result["units"]["a"]["life"], bool(edition.chapters), "django" in sys.modules)
"""
    sent = pickle.dumps(current_edition())
    run = subprocess.run([sys.executable, "-c", program], input=sent, capture_output=True)
    assert run.stdout.split() == [b"3", b"True", b"False"], run.stderr


def test_registered_checks_run_with_the_edition_or_with_only_the_card(monkeypatch):
    monkeypatch.setattr(linting, "_checks", [])
    linting.register_check(lambda card: [Problem("warning", "own", 1, 1, card.name)])
    linting.register_edition_check(
        lambda card, edition: [Problem("warning", "own", 1, 1, edition.options.attack_dice)]
    )
    found = linting.lint(IMP, Edition(options=Options(attack_dice="3d4")))
    assert [problem.message for problem in found if problem.code == "own"] == ["Imp", "3d4"]
