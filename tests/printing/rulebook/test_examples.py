import re

import pytest
from django.urls import reverse

from cards.models import Example, GameOptions, Ruling, Unit
from cards.rules.examples import CHANGED_NOTE
from cards.rulings.replay import replay
from cards.rulings.review import accept_outcomes
from tests.books import one_line, rulebook
from tests.checking import TYRALITH, change_card, unit

pytestmark = pytest.mark.usefixtures("samples")


def ruling(key):
    return Ruling.objects.get(key=key)


def test_an_example_is_the_engines_own_account():
    book, tunnelling = rulebook(), ruling("tunnelling")
    page = next(page for page in book.pages if "Example for rule 7.11" in page)
    assert re.search(rf"{re.escape(tunnelling.question)} Before .* dirt .* After .* E5 → E7", page)
    assert all(event.text in book.text for _, event in replay(tunnelling).events())
    assert book.text.count(tunnelling.answer) == 2
    assert book.text.count("Example for rule") == Example.objects.count()
    assert book.data == rulebook().data


def test_a_changed_outcome_prints_what_happens_now_and_not_the_old_answer():
    change_card(TYRALITH, reword=("Tunneling; Range 3", "Tunneling; Range 1"))
    # As after an upgrade of the engine, when nothing has marked the ruling yet.
    Ruling.objects.update(changed_at=None, new_outcome=None)
    text = rulebook().text
    assert ruling("tunnelling").answer not in text
    assert "Psychic Tunneling has Range 1" in text and CHANGED_NOTE in text


def test_an_example_that_can_no_longer_be_played_is_left_out():
    GameOptions.choose("attack_dice", "1d2")
    text = rulebook().text
    assert "Example for rule 4.5" not in text and ruling("attack-hits").answer not in text
    assert "Example for rule 7.11" in text


def test_an_unpublished_ruling_is_nowhere_in_the_book():
    Ruling.objects.filter(key="tunnelling").update(published=False)
    text = rulebook().text
    assert ruling("tunnelling").question not in text
    assert all(one_line(each.answer)[:25] in text for each in Ruling.objects.filter(published=True))


def test_the_book_survives_the_removal_of_the_samples(as_designer):
    as_designer.post(reverse("remove-samples"))
    assert not Ruling.objects.exists()
    assert "Example for rule" not in rulebook().text


def test_the_index_lists_each_card_with_the_pages_that_show_it():
    change_card("Cairn Bear", status="retired")
    book = rulebook()
    index = book.text[book.text.rindex("Card index A ") :]
    names = Unit.objects.exclude(status="retired").values_list("name", flat=True)
    assert [name for name in names if name not in index] == []
    assert "Cairn Bear" not in index
    shown = next(at for at, page in enumerate(book.pages, 1) if "Example for rule 7.11" in page)
    assert str(shown) in re.search(r"Clinger((?:, \d+)+)", index)[1].split(", ")


@pytest.mark.parametrize("booklet", [False, True])
def test_a_crowded_game_on_a_huge_board_is_told_in_full(booklet):
    units = [unit(f"u{at}", "Cairn Bear", 1 + at % 2, [at % 3 * 40 - 40, 0]) for at in range(60)]
    scenario = {"board": {"radius": 45}, "units": units, "steps": ["end_turn"] * 80}
    scenario["options"] = {"armor_stops": "attacks"}
    accept_outcomes(
        [
            Ruling(
                key="crowd", question="Why? " * 99, answer="So. " * 2000 + "Fin.", scenario=scenario
            )
        ]
    )
    Example.objects.filter(ruling_key="tunnelling").update(ruling_key="crowd")
    text = rulebook(booklet=booklet).text
    assert text.count("So.") == 4000 and text.count("Fin.") == 2
    assert "Armor lessens attacks only" in text
