import shutil

import pytest

from cards.models import Chapter, Example, Rule
from cards.rules.book import current_book
from cards.rules.loading import load_rules
from cards.shipped import FIXTURES
from tests.books import add_rule

pytestmark = pytest.mark.django_db

EXTRAS = "slug: extras\ntitle: Extras\nrules:\n- {id: extra.flying, title: Flying, wording: Up.}\n"


@pytest.fixture
def release(tmp_path):
    return shutil.copytree(FIXTURES / "rules", tmp_path / "rules")


def reword(release, old, new):
    [path] = [path for path in release.iterdir() if old in path.read_text(encoding="utf-8")]
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def rule(word_id):
    return Rule.objects.get(word_id=word_id)


def test_loading_the_same_release_is_one_query(django_assert_num_queries):
    with django_assert_num_queries(1):
        load_rules()


def test_an_upgrade_adds_chapters_and_rules(release):
    (release / "89-extras.yaml").write_text(EXTRAS, encoding="utf-8")
    load_rules(release)
    book = current_book()
    assert book.chapters[-1].title == "Extras"
    assert book.rules["extra.flying"].provisional


def test_an_upgrade_rewords_only_what_the_team_left_alone(release):
    Rule.objects.filter(word_id="attach.no-move").update(wording="Ours.", position=1)
    rule("attach.no-move").confirm("gavin")
    reword(release, "A rider can't move by itself.", "Theirs.")
    reword(release, "title: A rider can’t move", "title: Sitting still")
    load_rules(release)
    after = rule("attach.no-move")
    assert (after.wording, after.title) == ("Ours.", "Sitting still")
    assert (after.position, after.confirmed_by) == (1, "gavin")


def test_an_edit_survives_later_upgrades_too(release):
    Rule.objects.filter(word_id="attach.no-move").update(wording="Ours.")
    for old, new in [("A rider can't move by itself.", "Second."), ("Second.", "Third.")]:
        reword(release, old, new)
        load_rules(release)
    assert rule("attach.no-move").wording == "Ours."


def test_saving_from_a_browser_with_no_change_is_no_edit(release):
    spells = Chapter.objects.get(slug="spells")
    spells.teaching = spells.teaching.replace("\n", "\r\n")
    spells.save()
    reword(release, "sees it coming", "gets fair warning")
    load_rules(release)
    assert "gets fair warning" in Chapter.objects.get(slug="spells").teaching


def test_what_the_team_deleted_stays_deleted(release):
    (release / "85-extras.yaml").write_text(EXTRAS, encoding="utf-8")
    load_rules(release)
    rule("extra.flying").delete()
    Chapter.objects.get(slug="extras").delete()
    Example.objects.filter(ruling_key="tunnelling").delete()
    reword(
        release,
        "wording: Up.}",
        "wording: Up.}\n- {id: extra.digging, title: Digging, wording: Down.}",
    )
    load_rules(release)
    assert "extra.flying" not in Rule.objects.ids()
    assert not Chapter.objects.filter(slug="extras").exists()
    assert not Example.objects.filter(ruling_key="tunnelling").exists()
    assert current_book().chapters[-1].rules[-1].id == "extra.digging"


def test_a_new_rule_never_replaces_one_of_the_teams_with_the_same_id(release):
    add_rule("extra.flying", "Ours.")
    (release / "85-extras.yaml").write_text(EXTRAS, encoding="utf-8")
    load_rules(release)
    assert rule("extra.flying").wording == "Ours."
