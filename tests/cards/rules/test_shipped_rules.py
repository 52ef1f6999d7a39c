import pytest

from cards.engine.options import OPTION_RULES, OPTION_VALUES, Options
from cards.engine.rules import ESTABLISHED, RULE_IDS
from cards.models import Chapter, Example, Rule, Ruling
from cards.rules.book import current_book
from cards.wording.options import CHOICES, LABELS, word_for

pytestmark = pytest.mark.django_db

OTHER_VALUES = [("attack_dice", "2d6"), *Options().alternatives()]


def whole_text(book):
    rules = (f"{rule.text} {rule.fine_points.text}" for rule in book.rules.values())
    return " ".join([*rules, *(chapter.teaching.text for chapter in book.all_chapters)])


def test_the_book_words_exactly_the_rules_that_the_engine_knows():
    assert Rule.objects.ids() == RULE_IDS
    assert Rule.objects.filter(established=True).ids() == ESTABLISHED


def test_all_shipped_wording_would_be_accepted_in_the_admin():
    for row in [*Chapter.objects.all(), *Rule.objects.all()]:
        row.full_clean()


def test_every_shipped_example_is_a_shipped_ruling(samples):
    keys = set(Example.objects.values_list("ruling_key", flat=True))
    assert len(keys) > 10
    assert keys <= set(Ruling.objects.values_list("key", flat=True))


def test_every_option_and_value_has_words():
    assert set(LABELS) == set(OPTION_RULES)
    values = {name: list(map(word_for, values)) for name, values in OPTION_VALUES.items()}
    assert {name: list(choices) for name, choices in CHOICES.items()} == values


@pytest.mark.parametrize(("name", "value"), OTHER_VALUES)
def test_an_option_rewords_its_own_rule_and_no_other(name, value):
    before, after = current_book(), current_book(Options().updated({name: value}))
    reworded = [rule.id for rule in after.rules.values() if rule.text != before.rules[rule.id].text]
    assert reworded == [OPTION_RULES[name]]
    assert not set("{}[]") & set(whole_text(before) + whole_text(after))


def test_other_dice_leave_no_trace_of_the_d20():
    text = whole_text(current_book(Options(attack_dice="3d6")))
    assert "three 6-sided dice" in text
    assert "d20" not in text and "20-sided" not in text


def test_a_fine_point_of_an_established_rule_is_provisional():
    target = current_book().rules["term.target"]
    assert not target.provisional and target.fine_points_provisional
    assert "several targets" in target.fine_points.text
    assert "several targets" not in target.text
