import io

import pytest
from django.core.management import CommandError, call_command
from pypdf import PdfReader

from cards.catalogue.store import store
from cards.history.reverting import revert
from cards.models import Batch, Map, Night, Playtest
from cards.versions.freezing import freeze
from tests.cards.search.cast import card, edit, spell
from tests.cards.teams.games import build, plan_night, post_team
from tests.forms import form_on
from tests.printing.paperwork import ENDLESS


@pytest.fixture
def night(as_designer, teams):
    store([card("Grub", role="token")])
    edit("Seer", text=spell("Hatch; Range 1: Create a Grub token in target hex."))
    freeze("0.4")
    hive, court = teams
    plan_night(as_designer, (hive, court), (court, court), games_0=2, questions="Is <Seer> fun?")
    return Night.objects.get()


def pages_of(data):
    return [page.extract_text() for page in PdfReader(io.BytesIO(data)).pages]


def test_the_packet_has_the_version_s_cards_the_pieces_and_a_sheet_a_game(night, as_playtester):
    edit("Queen", name="Empress")
    pages = pages_of(as_playtester.get(f"/nights/{night.pk}/packet.pdf?paper=a4").getvalue())
    assert "Wednesday 1 May 2024 · version 0.4" in pages[0]
    sheets = "".join(page for page in pages if "Ruin 0.4 · sheet" in page)
    # The team that meets itself needs two sets.
    assert [sheets.count(name) for name in ("Queen", "Seer", "King", "Clinger")] == [1, 2, 2, 3]
    whole = "".join(pages)
    for part in ("Standees: Hive", "Standees: Court", "Token cards", "Terrain tiles", "rulebook’s"):
        assert part in whole
    assert "Empress" not in whole
    for number, page in enumerate(pages[-3:], 1):
        assert f"Game {number}: feedback" in page and "Is <Seer> fun?" in page
        assert ("Player 1: Hive" in page) == (number < 3)


def test_the_packet_has_only_the_maps_that_the_matchups_name(night, as_designer):
    address = f"/nights/{night.pk}/"
    assert "The Burrows" in "".join(pages_of(as_designer.get(f"{address}packet.pdf").getvalue()))
    Map.objects.create(name="Fen", board={}, starts={})
    freeze("0.5")
    form = form_on(as_designer, f"{address}edit/", "questions")
    assert "Version 0.4 has no map Fen." in form.send(map_0="Fen").text
    form_on(as_designer, f"{address}edit/", "questions").send(map_0="Two Fords")
    assert "Hive against Court, on Two Fords" in as_designer.get(address).text
    pages = pages_of(as_designer.get(f"{address}packet.pdf").getvalue())
    assert ["on Two Fords" in page for page in pages[-3:]] == [True, True, False]
    assert "".join(pages).count("Two Fords") == 5 and "The Burrows" not in "".join(pages)


def test_the_command_prints_it_and_refuses_a_card_that_does_not_fit(
    night, as_designer, teams, tmp_path
):
    path = tmp_path / "packet.pdf"
    call_command("print_packet", "2024-05-01", "-o", path, "--no-board", stdout=io.StringIO())
    whole = "".join(pages_of(path.read_bytes()))
    assert "Standees: tokens" in whole and "Terrain tiles" not in whole
    with pytest.raises(CommandError, match=r"no night .* 2024-05-01"):
        call_command("print_packet", "2024-05-02", "-o", path)
    edit("King", text=ENDLESS)
    freeze("0.5")
    plan_night(as_designer, teams, date="2999-01-01")
    with pytest.raises(CommandError, match="King") as refusal:
        call_command("print_packet", "-o", tmp_path / "next.pdf")
    assert (refusal.value.returncode, (tmp_path / "next.pdf").exists()) == (1, False)


def test_a_game_is_logged_with_the_teams_as_they_were_planned(
    night, as_designer, as_playtester, teams
):
    post_team(as_designer, "Hive", "King Żółw Żółw Żółw", f"/teams/{teams[0].pk}/edit/")
    form_on(as_designer, f"/nights/{night.pk}/edit/", "questions").send(questions="Too long?")
    form = form_on(as_playtester, f"/teams/playtests/new/?night={night.pk}&game=2", "result")
    assert form.send(result="1").url == night.get_absolute_url()
    game = Playtest.objects.get()
    first, second = game.sides.all()
    assert (game.version.name, game.date, game.night) == ("0.4", night.date, night)
    assert (first.team_name, first.appearances.first().card_name) == ("Hive", "Queen")
    assert second.team == teams[1]

    as_designer.post(f"/nights/{night.pk}/delete/")
    revert(Batch.objects.first())
    assert Playtest.objects.get().night.questions == "Too long?"


def test_a_night_that_cannot_be_played_is_refused(night, as_designer, teams):
    store([card("Imp")])
    newer = build(as_designer, "Newer", "Queen Imp Imp Imp")
    for matchups, message in {
        (): "at least one matchup",
        (teams[:1],): "needs two teams",
        ((newer, newer),): "Version 0.4 has no assistant Imp",
    }.items():
        assert message in plan_night(as_designer, *matchups).text
    assert Night.objects.count() == 1
