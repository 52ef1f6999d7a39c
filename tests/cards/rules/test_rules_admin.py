import pytest
from django.db.models import ProtectedError

from cards.models import Chapter, Rule, Ruling
from cards.rules.book import current_book
from tests.books import add_rule
from tests.forms import form_on


def rule(word_id):
    return Rule.objects.get(word_id=word_id)


def page_of(row, action="change"):
    return f"/admin/cards/{row._meta.model_name}/{row.pk}/{action}/"


def save(client, row=None, **typed):
    fields = {"title": "Mulligan", "word_id": "house.mulligan", "wording": "Swap one."}
    fields["chapter"] = Chapter.objects.get(slug="the-game").pk
    if row:
        fields = {name: getattr(row, name) for name in ("title", "word_id", "wording", "position")}
        fields["chapter"] = row.chapter_id
    fields |= {"examples-TOTAL_FORMS": 0, "examples-INITIAL_FORMS": 0} | typed
    return client.post(page_of(row) if row else "/admin/cards/rule/add/", fields)


def test_new_wording_reaches_the_rules_page(as_designer):
    save(as_designer, rule("attach.no-move"), wording="It **sits** still.")
    assert "It <strong>sits</strong> still." in as_designer.get("/rules/").text


def test_the_team_adds_and_orders_chapters_and_rules(as_designer):
    as_designer.post("/admin/cards/chapter/add/", {"title": "House rules", "position": 15})
    house = Chapter.objects.get(title="House rules")
    save(as_designer, chapter=house.pk)
    save(as_designer, chapter=house.pk, word_id="house.first", position=1)
    numbers = {each.id: each.number for each in current_book().rules.values()}
    assert [numbers[key] for key in ("house.first", "house.mulligan", "game.stats")] == [
        "2.1",
        "2.2",
        "3.1",
    ]


def test_a_reference_to_an_unknown_rule_is_refused(as_designer):
    page = save(as_designer, wording="Unlike [[attach.cary]].").text
    assert "no rule with the id attach.cary. Did you mean attach.carry?" in page
    assert "Unlike [[attach.cary]]." in page
    assert "house.mulligan" not in Rule.objects.ids()
    chapter = as_designer.post(
        "/admin/cards/chapter/add/", {"title": "A", "teaching": "[[no.such]]"}
    )
    assert "no rule with the id no.such" in chapter.text


@pytest.mark.parametrize(
    "typed",
    [{"word_id": "No Id"}, {"wording": "a\0b"}, {"wording": "a" * 20_001}, {"position": 10**30}],
    ids=["id", "nul", "long", "position"],
)
def test_bad_values_are_refused(as_designer, typed):
    assert "errorlist" in save(as_designer, **typed).text
    assert not Rule.objects.filter(title="Mulligan").exists()


def test_a_cited_rule_says_so_and_keeps_its_id(as_designer):
    carry = rule("attach.carry")
    assert "Wording doesn't change what the engine does" in as_designer.get(page_of(carry)).text
    assert save(as_designer, carry, word_id="attach.renamed").status_code == 302
    assert Rule.objects.get(pk=carry.pk).word_id == "attach.carry"


def test_a_cited_rule_cannot_be_deleted_in_any_way(as_designer):
    carry = rule("attach.carry")
    as_designer.post(page_of(carry, "delete"), {"post": "yes"})
    bulk = {"action": "delete_selected", "_selected_action": [carry.pk], "post": "yes"}
    assert "The engine cites" in as_designer.post("/admin/cards/rule/", bulk).text
    assert "move it" in as_designer.post(page_of(carry.chapter, "delete"), {"post": "yes"}).text
    with pytest.raises(ProtectedError):
        carry.delete()
    assert "attach.carry" in Rule.objects.ids()


def test_a_rule_that_another_refers_to_keeps_its_place_and_id(as_designer):
    first, second = add_rule(), add_rule("house.second", "See [[house.mulligan]].")
    assert "refers to" in as_designer.post(page_of(first, "delete"), {"post": "yes"}).text
    assert "must stay house.mulligan" in save(as_designer, first, word_id="house.other").text
    for each in (second, first):
        as_designer.post(page_of(each, "delete"), {"post": "yes"})
    assert not Rule.objects.filter(word_id__startswith="house").exists()


def test_the_team_chooses_an_example(as_designer, samples):
    chosen = {"examples-TOTAL_FORMS": 1, "examples-0-ruling_key": "explorer-falls"}
    save(as_designer, rule("game.win"), **chosen)
    [entry] = as_designer.get("/rules/", {"q": "1.4"}).context["found"]
    assert entry.examples[0][0].ruling == Ruling.objects.get(key="explorer-falls")


def test_a_rule_is_confirmed_from_its_page(as_designer):
    save(as_designer, rule("move.once"), confirmed="on")
    assert rule("move.once").status == "confirmed"
    save(as_designer, rule("move.once"))
    assert rule("move.once").status == "provisional"


def test_the_second_to_save_is_told_and_keeps_their_typing(as_designer):
    first, second = (form_on(as_designer, page_of(rule("move.once")), "wording") for _ in "12")
    first.send(wording="First.")
    warned = second.send(wording="Second.")
    assert "First." in warned.context["adminform"].form.errors["wording"][0]
    again = form_on(as_designer, warned, "wording")
    assert (again["wording"], rule("move.once").wording) == ("Second.", "First.")
    again.send()
    assert rule("move.once").wording == "Second."


def test_the_preview_follows_the_options_names_faults_and_keeps_markup_as_text(as_designer):
    typed = {"wording": "Roll **{attack_dice}** <script>.", "fine_points": "[[attach.cary]]"}
    page = as_designer.post("/rules/preview/", typed).text
    assert "Roll <strong>1d20</strong> &lt;script&gt;." in page
    assert "Did you mean attach.carry?" in page


def test_only_an_edited_text_offers_its_original(as_designer):
    chapter = Chapter.objects.get(slug="the-turn")
    for row in (chapter, rule("move.once"), add_rule()):
        assert "Put the original" not in as_designer.get(page_of(row)).text
    Chapter.objects.filter(pk=chapter.pk).update(title="Rounds")
    page = as_designer.get(page_of(chapter)).text
    assert 'data-field="title" data-text="The turn"' in page and page.count("Put the original") == 1


def test_history_keeps_the_wording_that_an_edit_replaced(as_designer):
    own = add_rule(wording="Swap one assistant.")
    save(as_designer, own, wording="Swap two.")
    assert "Wording was: “Swap one assistant.”" in as_designer.get(page_of(own, "history")).text


def test_a_change_of_option_warns_of_wording_that_would_not_follow_it(as_designer):
    address, warning = "/rules/options/armor_stops/?value=attacks", "doesn’t follow the option"
    assert warning not in as_designer.get(address).text
    save(as_designer, rule("damage.armor"), wording="Armor stops everything.")
    assert warning in as_designer.get(address).text
