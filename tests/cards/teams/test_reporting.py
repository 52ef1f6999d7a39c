"""What a game records, what playtesters can send, and the inbox."""

import re
from html import unescape

import pytest

from cards.catalogue.store import store
from cards.checker.addresses import link_to, open_on
from cards.history.reverting import revert
from cards.models import Batch, Comment, Playtest, Question, Ruling, Team
from cards.pages.teams.picking import SLOTS
from cards.teams.inbox import waiting_count
from cards.teams.results import card_results
from cards.versions.freezing import freeze
from tests.cards.search.cast import card, delete, edit, unit
from tests.cards.teams.games import log
from tests.checking import link_for
from tests.checking import unit as piece
from tests.forms import Page, form_on

pytestmark = pytest.mark.usefixtures("teams")


def on_the_spot(cards):
    slots = {f"{slot}_1": unit(name).pk for slot, name in zip(SLOTS, cards.split(), strict=True)}
    return slots | {"team_1": "0"}


def sides():
    return [
        (side.team_name, [each.card_name for each in side.appearances.all()])
        for side in Playtest.objects.get().sides.all()
    ]


def test_a_playtester_logs_a_whole_game_with_a_team_made_on_the_spot(as_playtester, teams):
    freeze("0.4")
    details = {"version": "0.4", "person_1": "Ana", "person_2": "Bo", "began": 2, "turns": 14}
    spot = on_the_spot("King Seer Seer Seer") | {f"note_{unit('Seer').uid}": "Too <slow>"}
    delete("Żółw")
    log(as_playtester, *teams, **details, **spot)
    game = Playtest.objects.get()
    assert {name: getattr(game, name) for name in details} == details | {"version": game.version}
    assert game.version.name == "0.4"
    assert sides() == [
        ("King’s team", ["King", "Seer", "Seer", "Seer"]),
        ("Court", ["King", "Żółw", "Żółw", "Clinger"]),
    ]
    assert Team.objects.count() == 2
    assert "Too &lt;slow&gt;" in as_playtester.get(unit("Seer").get_absolute_url()).text
    for query, count in {"ana zolw slow 0.4": 1, "ana queen": 0}.items():
        assert len(as_playtester.get("/teams/playtests/", {"q": query}).context["page"]) == count


def test_the_version_is_never_guessed_and_can_be_corrected(as_designer, teams):
    freeze("0.4")
    edit("Seer", life=3)
    form = form_on(as_designer, "/teams/playtests/new/", "result")
    refused = form.send(team_1=teams[0].pk, team_2=teams[1].pk, result="1")
    assert list(refused.context["form"].errors) == ["version"]
    log(as_designer, *teams, version="now")
    assert card_results(unit("Seer"))
    address = f"/teams/playtests/{Playtest.objects.get().pk}/edit/"
    form_on(as_designer, address, "result").send(version="0.4")
    assert not card_results(unit("Seer"))


def test_a_wrong_card_or_a_stray_note_is_refused_and_the_typing_kept(as_designer, teams):
    store([card("Grub", role="token")])
    page = log(as_designer, *teams, **on_the_spot("King Seer Grub Seer")).text
    assert "Choose an explorer and three assistants." in page
    page = log(as_designer, *teams, **{f"note_{unit('Mole').uid}": "It digs"}).text
    assert "in neither team" in page and "It digs" in page
    assert not Playtest.objects.exists()


def test_the_search_offers_only_cards_that_fit_the_slot(as_playtester):
    def offered(**query):
        return [c["name"] for c in as_playtester.get("/teams/cards/", query).json()["cards"]]

    store([card("Grub", role="token")])
    freeze("0.4")
    delete("Seer")
    assert offered(role="explorer") == ["King", "Queen"]
    assert offered(role="token") == []
    assert offered(role="assistant", q="t:mystic") == ["Żółw"]
    assert offered(role="assistant", q="t:mystic", version="0.4") == ["Seer", "Żółw"]
    assert {"Mole", "Grub"}.isdisjoint(offered(role="assistant", version="0.4"))


def test_a_playtester_changes_only_their_own_games(as_designer, as_playtester, teams):
    log(as_designer, *teams)
    log(as_playtester, *teams)
    own, other = Playtest.objects.all()
    for action in ("edit", "delete"):
        assert as_playtester.post(f"/teams/playtests/{other.pk}/{action}/").status_code == 403
    as_playtester.post(f"/teams/playtests/{own.pk}/delete/")
    assert list(Playtest.objects.all()) == [other]


def duel(*steps):
    return link_for(piece("q", "Queen", 1, [0, 0]), piece("k", "King", 2, [1, 0]), steps=steps)


def test_a_finished_checker_game_is_logged_once_on_its_version(as_playtester):
    freeze("0.4")
    link = link_to(*open_on(duel("end_turn", {"referee": "remove", "unit": "q"}), "0.4"))
    for _ in range(2):
        as_playtester.post("/teams/playtests/from-checker/", {"s": link})
    game = Playtest.objects.get()
    assert (game.version.name, game.winner, game.began, game.turns) == ("0.4", "2", 1, 2)
    assert sides() == [("Queen’s team", ["Queen"]), ("King’s team", ["King"])]
    assert (
        "has not ended" in as_playtester.post("/teams/playtests/from-checker/", {"s": duel()}).text
    )


@pytest.mark.parametrize("with_link", [True, False])
def test_a_question_becomes_a_ruling_that_its_sender_sees(as_designer, as_playtester, with_link):
    page = (
        f"/questions/new/?s={duel('end_turn', 'end_turn')}&at=1" if with_link else "/questions/new/"
    )
    form_on(as_playtester, page, "question").send(question="May she\npass?")
    address = re.search(r'href="(/rulings/new/[^"]+)', as_designer.get("/inbox/").text)[1]
    form_on(as_designer, unescape(address), "answer").send(answer="She may.")
    ruling = Ruling.objects.get()
    assert (ruling.question, len(ruling.scenario["steps"])) == ("May she pass?", with_link)
    assert "She may." in as_playtester.get("/questions/").text
    assert waiting_count() == 0
    revert(Batch.objects.first())
    assert (Question.objects.get().ruling, Ruling.objects.count(), waiting_count()) == (None, 0, 1)


@pytest.mark.parametrize(("gone", "left"), [(["King"], 1), (["King", "Queen"], 0)])
def test_a_question_about_a_deleted_card_still_becomes_a_ruling(
    as_designer, as_playtester, gone, left
):
    form_on(as_playtester, f"/questions/new/?s={duel()}", "question").send(question="Why?")
    for name in gone:
        delete(name)
    address = re.search(r'href="(/rulings/new/[^"]+)', as_designer.get("/inbox/").text)[1]
    page = as_designer.get(unescape(address), follow=True)
    assert ("left off the board" if left else "an empty board") in page.text
    form_on(as_designer, page.redirect_chain[-1][0], "answer").send(answer="Because.")
    assert len(Question.objects.get().ruling.scenario["units"]) == left


@pytest.mark.parametrize("address", ["hello", "http://[", "/checker/?s=1.abc"])
def test_a_link_that_is_none_is_refused(as_playtester, address):
    page = as_playtester.post("/questions/new/", {"question": "Why?", "address": address}).text
    assert "errorlist" in page and "Why?" in page
    assert not Question.objects.exists()


def test_the_inbox_has_what_playtesters_sent_until_it_is_done(as_designer, as_playtester, teams):
    comments = f"/cards/{unit('Seer').pk}/comments/"
    for client, text in ((as_designer, "Ours"), (as_playtester, "Theirs")):
        log(client, *teams, notes=f"{text} was long")
        client.post(comments, {"text": f"{text} is weak"})
    page = as_designer.get("/inbox/")
    assert "Theirs was long" in page.text and "Theirs is weak" in page.text
    assert "Ours" not in page.text
    assert "reports from playtesters" in as_designer.get("/").text
    assert "/inbox/" not in as_playtester.get("/").text
    as_playtester.post(comments, {"text": "Later"})
    Page(as_designer, page).forms[0].send()
    assert [each.text for each in Comment.objects.filter(inbox="new")] == ["Later"]
    assert "Theirs was long" in as_designer.get("/inbox/?done").text


def test_games_and_comments_are_in_history_and_come_back_whole(as_designer, teams):
    log(as_designer, *teams, turns=9, **{f"note_{unit('Seer').uid}": "Slow"})
    as_designer.post(f"/cards/{unit('Seer').pk}/comments/", {"text": "Hm."})
    game, before = Playtest.objects.get(), (sides(), card_results())
    form_on(as_designer, f"/teams/playtests/{game.pk}/edit/", "result").send(
        team_1=teams[1].pk, **{f"note_{unit('Seer').uid}": ""}
    )
    as_designer.post(f"/teams/playtests/{game.pk}/delete/")
    as_designer.post(f"/cards/comments/{Comment.objects.get().pk}/delete/")
    assert "Seer: Slow" in as_designer.get("/history/").text
    for batch in list(Batch.objects.all()[:3]):
        revert(batch)
    assert (sides(), card_results()) == before
    assert (game.card_notes.get().text, Comment.objects.get().text) == ("Slow", "Hm.")
