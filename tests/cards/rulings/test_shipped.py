import pytest

from cards.catalogue.samples import load_samples
from cards.engine.rules import ESTABLISHED
from cards.library import current_library
from cards.models import Citation, GameOptions, Rule, Ruling
from cards.rulings.samples import shipped_rulings
from cards.scenarios.runner import check
from tests.checking import change_card

pytestmark = pytest.mark.usefixtures("samples")


def test_each_answer_is_what_the_engine_rules():
    library, wrong = current_library(), {}
    for shipped in shipped_rulings():
        scenario = {
            k: v for k, v in shipped.items() if k not in ("key", "question", "answer", "about")
        }
        assert scenario["expect"]
        if mismatches := check(scenario, library)["mismatches"]:
            wrong[shipped["key"]] = mismatches
    assert wrong == {}


def test_they_all_load_and_cover_every_established_rule():
    assert Ruling.objects.count() == len(shipped_rulings()) >= 25
    cited = set(Citation.objects.values_list("rule_id", flat=True))
    assert set(ESTABLISHED) <= cited <= set(Rule.objects.values_list("word_id", flat=True))
    assert not Ruling.objects.exclude(author_name="", author=None).exists()


def test_loading_again_adds_none_that_rests_on_a_card_the_team_has_changed():
    Ruling.objects.filter(key__in=["tunnelling", "attack-hits"]).delete()
    change_card("Clinger", life=1)
    load_samples()
    assert Ruling.objects.count() == len(shipped_rulings()) - 1
    assert not Ruling.objects.filter(key="tunnelling").exists()


def test_loading_adds_none_whose_answer_the_teams_options_make_untrue():
    GameOptions.choose("engaged_may_move", True)
    untrue = set(Ruling.objects.changed().values_list("key", flat=True))
    Ruling.objects.all().delete()
    load_samples()
    shipped = {each["key"] for each in shipped_rulings()}
    assert untrue and set(Ruling.objects.values_list("key", flat=True)) == shipped - untrue
