from io import StringIO

import pytest
from django.core.management import call_command

from cards.catalogue.renaming import rename_row
from cards.catalogue.store import Edit, store
from cards.engine.options import Options
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.models import Faction, GameOptions, Ruling, Terrain, Unit
from cards.rulings.outcomes import differences
from cards.rulings.review import accept_outcomes, preview, recheck
from tests.checking import TYRALITH, change_card, unit

pytestmark = pytest.mark.usefixtures("samples")

SHORTER_TUNNEL = ("Psychic Tunneling; Range 3", "Psychic Tunneling; Range 1")


def changed():
    return set(Ruling.objects.changed().values_list("key", flat=True))


def what_differs(key):
    ruling = Ruling.objects.get(key=key)
    return [str(each) for each in differences(ruling.outcome, ruling.latest_outcome)]


def test_a_stat_changes_the_rulings_that_rest_on_it():
    change_card("Thornwold Archer", atk=2)
    assert changed() == {"attack-hits"}
    assert what_differs("attack-hits") == ["Life of Wayguard Crossbow: was 3, now 5"]


def test_a_stat_that_no_ruling_rests_on_changes_none():
    change_card("Thornwold Archer", move=3, life=6, flavor="New words.")
    assert changed() == set()


def test_a_shared_spell_changes_the_rulings_of_the_other_units_that_have_it():
    change_card("Magiloth Delver", SHORTER_TUNNEL)
    assert what_differs("tunnelling")[0] == "Verdict: was legal, now not allowed at step 1"


def test_reverting_the_change_restores_the_ruling():
    [change, *_] = change_card(TYRALITH, SHORTER_TUNNEL)
    revert(change)
    assert changed() == set()


def test_renaming_changes_no_ruling():
    change_card("Kaalik Mindweaver", ("Defensive Attunement", "Ward"), name="Weaver")
    change_card("Weaver", ("Mind Blast", "Headache"))
    change_card("Tickbird", ("Stow Away", "Hitch"))
    rename_row(Terrain.objects.get(name="dirt"), "soil", in_texts=True)
    rename_row(Faction.objects.get(name="Kaalik"), "Hive", in_texts=True)
    assert changed() == set()
    assert recheck() == []
    ruling = Ruling.objects.get(key="five-turn-countdown")
    assert ruling.scenario["steps"][0]["cast"] == "Ward"
    assert "Weaver" in ruling.outcome["events"][0]["text"]


def test_a_spell_that_makes_another_terrain_changes_its_ruling_and_a_rename_does_not():
    text = "Spells:\n1 Use -Flood; Range 2: Target hex becomes a water hex."
    store([CardRecord("Dowser", life=3, text=text)])
    steps = [{"cast": "Flood", "by": "d", "target": [1, 0]}, "end_turn"]
    scenario = {"units": [unit("d", "Dowser", 1, [0, 0])], "steps": steps}
    accept_outcomes([Ruling(key="flood", question="Wet?", answer="Yes.", scenario=scenario)])
    rename_row(Terrain.objects.get(name="water"), "Lake", in_texts=True)
    assert changed() == set()
    change_card("Dowser", ("Lake", "sand"))
    assert what_differs("flood") == ["Terrain: was lake at E6, now sand at E6"]


def test_a_new_name_marks_every_ruling_that_a_full_rerun_would():
    Faction.objects.create(name="Local")
    marked = changed()
    assert marked
    assert marked == {each.ruling.key for each in recheck()}


def test_a_deleted_card_breaks_its_rulings_until_it_is_recovered():
    [deletion] = store([Edit(None, Unit.objects.get(name="Hush Leech").uid)])
    assert what_differs("only-when-attached") == [
        "Verdict: was not allowed at step 1, now can't be played"
    ]
    revert(deletion)
    assert changed() == set()
    assert Unit.objects.get(name="Hush Leech").rulings.get().key == "only-when-attached"


def test_an_option_can_be_previewed_before_it_changes_anything():
    others = preview(Options(armor_stops="attacks"))
    assert ([each.ruling.key for each in others], changed()) == (["armor-stops-spells"], set())
    GameOptions.choose("armor_stops", "attacks")
    assert changed() == {"armor-stops-spells"}


def test_the_command_exits_1_on_a_change_that_nothing_announced():
    out = StringIO()
    call_command("check_rulings", stdout=out)
    assert "none changed" in out.getvalue()
    Unit.objects.filter(name="Thornwold Archer").update(atk=2)
    with pytest.raises(SystemExit) as stop:
        call_command("check_rulings", stdout=out)
    assert stop.value.code == 1
    assert "Life of Wayguard Crossbow: was 3, now 5" in out.getvalue()
