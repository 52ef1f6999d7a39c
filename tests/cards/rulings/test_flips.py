"""A ruling whose last position stays the same, while what happened in it doesn't."""

import re

import pytest

from cards.catalogue.store import store
from cards.history.reverting import revert
from cards.language.record import CardRecord
from cards.models import Batch, Ruling
from cards.rulings.causes import card_changes
from cards.rulings.happenings import happenings_of
from cards.rulings.review import accept_outcomes, recheck, rerun
from tests.checking import change_card, link_for, unit

SHOT = {"attack": "bear", "by": "archer", "roll": 6}
UNITS = [
    unit("archer", "Thornwold Archer", 1, [-1, 0]),
    unit("bear", "Cairn Bear", 2, [1, 0]),
    unit("clinger", "Clinger", 1, attached_to="bear"),
]


@pytest.fixture(autouse=True)
def bear_that_the_shot_misses(samples):
    change_card("Cairn Bear", defense=15)


def saved(*steps, units=UNITS, key="mine"):
    scenario = {"units": units, "steps": list(steps)}
    accept_outcomes([Ruling(key=key, question=f"{key}?", answer="As told.", scenario=scenario)])
    return Ruling.objects.get(key=key)


def as_version_1(outcome):
    older = {key: each for key, each in outcome.items() if key not in ("happenings", "stack_items")}
    return older | {"version": 1}


def what_differs(ruling):
    account = ruling.outcome["events"]
    ruling.refresh_from_db()
    assert ruling.outcome["events"] == account
    found = [str(each) for each in rerun([ruling])[0].differences]
    assert ruling.has_changed == bool(found)
    return found


def fields(client, address="/rulings/changed/"):
    """What a browser would send of the page, but for the button."""
    page = client.get(address).text
    return dict(re.findall(r'name="((?:seen|said)[-\d]*)" value="(\w+)"', page))


@pytest.mark.parametrize("version", [1, 2])
def test_a_stray_hit_that_becomes_a_hit_is_noticed_before_its_damage(version):
    ruling = saved(SHOT, "attack_step")
    if version == 1:
        Ruling.objects.filter(pk=ruling.pk).update(outcome=as_version_1(ruling.outcome))
    change_card("Cairn Bear", defense=5)
    assert what_differs(ruling)[0] == (
        "Thornwold Archer's attack in step 2: "
        "was a miss on Cairn Bear that hits Clinger, now a hit on Cairn Bear"
    )


def test_a_hit_that_armor_stops_is_not_a_miss():
    change_card("Cairn Bear", defense=5, armor=9)
    ruling = saved(SHOT, "end_turn", units=UNITS[:2])
    change_card("Cairn Bear", defense=19)
    assert what_differs(ruling) == [
        "Thornwold Archer's attack in step 2: was a hit on Cairn Bear, now a miss on Cairn Bear"
    ]


def test_the_damage_that_waits_on_the_stack_counts():
    ruling = saved(SHOT, "attack_step")
    change_card("Thornwold Archer", dmg=7)
    [found] = what_differs(ruling)
    assert found.endswith("now 7 DMG from Thornwold Archer to Clinger")


def test_a_fizzle_counts_though_the_spell_would_have_done_nothing():
    text = "Spells:\n1 Use -Mend; Range 2: Target unit regains 1 Life."
    store([CardRecord("Medic", life=3, text=text)])
    steps = {"cast": "Mend", "by": "m", "target": "bear"}, "end_turn"
    away = {"referee": "place", "unit": "bear", "at": [3, 0]}
    ruling = saved(steps[0], away, steps[1], units=[unit("m", "Medic", 1, [0, 0]), UNITS[1]])
    change_card("Medic", ("Range 2", "Range 3"))
    assert what_differs(ruling) == [
        "Medic's spells and abilities in step 3: was Mend fizzled, now Mend resolved"
    ]


def test_an_older_account_is_read_as_the_engine_reports_it():
    accept_outcomes(Ruling.objects.all())
    outcomes = [ruling.outcome for ruling in Ruling.objects.all()]
    assert {"hit", "miss", "fizzled", "resolved"} <= {
        each["result"] for outcome in outcomes for each in outcome["happenings"]
    }
    for ruling in Ruling.objects.all():
        older = as_version_1(ruling.outcome)
        assert happenings_of(older) == ruling.outcome["happenings"]
        Ruling.objects.filter(pk=ruling.pk).update(outcome=older)
    assert recheck() == []


def test_an_account_with_other_numbers_is_replaced_only_when_asked(as_designer):
    ruling = saved(SHOT, "attack_step")
    change_card("Cairn Bear", defense=19)
    assert what_differs(ruling) == []
    shown = fields(as_designer, ruling.get_absolute_url())
    as_designer.post("/rulings/accept/", shown | {"ruling": ruling.pk})
    ruling.refresh_from_db()
    assert "DEF 19" in str(ruling.outcome["events"])
    assert "other numbers" not in as_designer.get(ruling.get_absolute_url()).text


@pytest.fixture
def flipped():
    ruling = saved(SHOT, "attack_step")
    change_card("Cairn Bear", defense=5)
    ruling.refresh_from_db()
    return ruling


def accept(client, shown, *rulings, **answers):
    typed = {f"answer-{Ruling.objects.get(key=key).pk}": text for key, text in answers.items()}
    keys = " ".join(str(each.pk) for each in rulings)
    page = client.post("/rulings/accept/", shown | typed | {"ruling": keys}, follow=True)
    for each in rulings:
        each.refresh_from_db()
    return page.text


def test_accept_stores_only_the_outcome_that_was_shown(as_designer, flipped):
    shown = fields(as_designer)
    change_card("Thornwold Archer", dmg=7)
    page = accept(as_designer, shown, flipped, mine="It hits the Bear.")
    assert (flipped.has_changed, flipped.answer) == (True, "As told.")
    assert "was not accepted" in page and ">It hits the Bear.</textarea>" in page
    accept(as_designer, fields(as_designer), flipped, mine="It hits the Bear.")
    assert (flipped.has_changed, flipped.answer) == (False, "It hits the Bear.")


def test_an_answer_is_handed_back_if_the_change_was_reverted_meanwhile(as_designer):
    ruling = saved(SHOT, "attack_step")
    change_card("Cairn Bear", defense=5)
    shown = fields(as_designer)
    change_card("Cairn Bear", defense=19)
    assert ">Mine.</textarea>" in accept(as_designer, shown, ruling, mine="Mine.")
    assert ruling.answer == "As told."


def test_accepting_one_keeps_what_is_typed_for_another_and_accept_all_saves_it(as_designer):
    rulings = [saved(SHOT, "attack_step", key=key) for key in "abc"]
    change_card("Cairn Bear", defense=5)
    page = accept(as_designer, fields(as_designer), rulings[0], a="As told.", b="Typed.")
    assert ">Typed.</textarea>" in page
    accept(as_designer, fields(as_designer), *rulings[1:], b="Typed.", c="As told.")
    assert [each.answer for each in rulings] == ["As told.", "Typed.", "As told."]
    assert not any(each.has_changed for each in rulings)


def test_a_colleagues_answer_is_not_overwritten_in_silence(as_designer, flipped):
    shown = fields(as_designer)
    Ruling.objects.filter(pk=flipped.pk).update(answer="Theirs.")
    assert ">Mine.</textarea>" in accept(as_designer, shown, flipped, mine="Mine.")
    accept(as_designer, shown, flipped, mine="As told.")
    assert (flipped.has_changed, flipped.answer) == (False, "Theirs.")


def test_a_new_ruling_takes_the_steps_and_the_outcome_that_were_shown(as_designer):
    address = f"/rulings/new/?s={link_for(*UNITS, steps=[SHOT, 'attack_step', 'resolve'])}&at=2"
    assert "the first 2 of 3 steps" in as_designer.get(address).text
    words = {"question": "Who is hit?", "answer": "Clinger."}
    shown = fields(as_designer, address)
    change_card("Cairn Bear", defense=5)
    assert "Not saved yet" in as_designer.post(address, words | shown).text
    as_designer.post(address, words | fields(as_designer, address))
    assert Ruling.objects.get(is_sample=False).scenario["steps"] == [SHOT, "attack_step"]


def test_the_counters_on_a_unit_count():
    text = "Spells:\n1 Use -Sting; Range 2: Put 2 poison counters on target unit."
    store([CardRecord("Wasp", life=3, text=text)])
    units = [unit("w", "Wasp", 1, [0, 0]), UNITS[1]]
    steps = [{"cast": "Sting", "by": "w", "target": "bear"}, "end_turn"]
    scenario = {"units": units, "steps": steps}
    accept_outcomes([Ruling(key="sting", question="How many?", answer="Two.", scenario=scenario)])
    ruling = Ruling.objects.get(key="sting")
    change_card("Wasp", ("2 poison", "3 poison"))
    assert what_differs(ruling) == ["Counters on Cairn Bear: was 2 poison, now 3 poison"]


def test_a_change_that_was_reverted_is_not_given_as_a_cause():
    ruling = saved(SHOT, "attack_step")
    change_card("Cairn Bear", defense=5)
    change_card("Thornwold Archer", life=1)
    revert(Batch.objects.first())
    ruling.refresh_from_db()
    assert [change.name for change, _ in card_changes(ruling)] == ["Cairn Bear"]
    revert(Batch.objects.first())
    assert [change.name for change, _ in card_changes(ruling)] == ["Thornwold Archer", "Cairn Bear"]
