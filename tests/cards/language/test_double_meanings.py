"""Words with two everyday meanings, and lines that take what a unit may not have."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell
from tests.cards.language.test_one_meaning import played
from tests.cards.language.test_outcomes import ruling_on

ZAP = "Deal 2 DMG to target enemy."
COUNTED = "Deal 1 DMG to target enemy for each ally"
REMOVE = "emove a charge counter from this unit"


def cast(*targets):
    return [{"cast": "Test", "by": "me", "targets": list(targets)}, "end_turn"]


def rewritten(text):
    (problem,) = reading(text).problems
    return [fix.apply(text) for fix in problem.rewrites]


@pytest.mark.parametrize(
    "text, meanings",
    [
        (spell(f"{ZAP} This unit gets +1 ATK until it dies."), ["rest of the game"]),
        (spell(f"{ZAP} This unit gets +1 ATK. This lasts until it dies."), ["rest of the game"]),
        (spell("Target enemy receives +1 DMG this turn."), ["gets +1 DMG", "takes 1 more"]),
        (spell("Target enemy receives 1 additional DMG for 2 turns."), ["gets +1", "takes 1 more"]),
        (spell("Target ally receives -1 DMG for 2 turns."), ["gets -1 DMG", "takes 1 less"]),
        (ability("Adjacent enemies suffer +1 DMG."), ["gets +1 DMG", "takes 1 more"]),
        (spell(f"{COUNTED}. If it is an Elf, deal 2 instead."), ["twice the", "takes 2 DMG"]),
        (spell(f"{COUNTED}. If it is an Elf, deal 2 DMG to it instead."), ["twice", "takes 2 DMG"]),
        (spell(f"{COUNTED}, or 2 if it is an Elf."), ["twice the", "takes 2 DMG"]),
        (spell(f"{COUNTED}. Elves take 2 DMG instead."), ["twice the", "takes 2 DMG"]),
        (
            spell("Target ally regains 1 Life per enemy. If it is an Elf, it regains 2 instead."),
            ["twice the", "regains 2 Life"],
        ),
        (
            spell(
                "Target ally gets +1 ATK for each enemy for 2 turns. "
                "If it is an Elf, it gets +2 ATK instead."
            ),
            ["+2 ATK for each", "+2 ATK for 2 turns"],
        ),
        (
            spell("Deal 1 DMG to each enemy attached to target ally or this unit."),
            ["attached to this unit", "a unit you control"],
        ),
        (
            spell("Attach target enemy to another target enemy in the same hex for 2 turns."),
            ["in this unit's hex", "in target 1's hex"],
        ),
        (
            spell("Target ally regains 1 Life and target enemy in the same hex takes 1 DMG."),
            ["in this unit's hex", "in target 1's hex"],
        ),
        (
            spell("Each Goblin and each Undead you control gets +1 ATK for 3 turns."),
            ["Goblin unit you control", "Goblin unit within"],
        ),
        (
            spell("Deal 1 DMG to each Goblin and each Undead your opponent controls."),
            ["Goblin enemy", "Goblin unit within"],
        ),
        (
            ability(f"At the end of your turn, r{REMOVE} and each enemy takes 1 DMG."),
            ["If this unit is carrying", "counter. Each"],
        ),
    ],
    ids=lambda value: value[-50:] if isinstance(value, str) else "",
)
def test_each_meaning_is_offered(text, meanings):
    assert reading(text).program is None
    for each, meant in zip(rewritten(text), meanings, strict=True):
        assert meant in said(each)


@pytest.mark.parametrize(
    "text",
    [
        spell(f"{ZAP} It gets -1 ATK until it dies."),
        ability("Whenever this unit kills an enemy, this unit gets +1 ATK until it dies."),
        spell("Target ally receives +1 DMG for 2 turns."),
        spell("Target enemy receives -1 DMG for 2 turns."),
        spell("Target enemy receives 2 DMG and gets +1 DMG for 2 turns."),
        spell("This unit receives +1 DMG and +1 ATK for 2 turns."),
        spell(f"{COUNTED}. If it is an Elf, deal double instead."),
        spell("Move this unit to a hex adjacent to this unit or target ally."),
        spell(f"R{REMOVE} to deal 2 DMG to target enemy."),
        ability(f"At the end of your turn, you may r{REMOVE} and deal 1 DMG to each enemy."),
        ability(f"At the start of your turn, r{REMOVE}. If it has none, sacrifice it."),
    ],
    ids=lambda value: value[-50:],
)
def test_a_plain_neighbour_runs_with_no_warning(text):
    assert reading(text).program and not reading(text).problems


@pytest.mark.parametrize(
    "text, code",
    [
        (spell(f"{ZAP} This unit gets +1 ATK until it moves."), "in-order"),
        (spell(f"R{REMOVE}. {ZAP}"), "too-little"),
        (spell(f"Deal 2 DMG to target enemy and r{REMOVE}."), "too-little"),
        (spell("Remove a spore counter from target enemy and deal 2 DMG to it."), "too-little"),
        (ability("This unit steals 1 Armor from its host."), "too-little"),
    ],
)
def test_what_the_rules_settle_runs_with_a_warning(text, code):
    assert reading(text).program
    assert [each.code for each in reading(text).problems] == [code]


def test_an_area_is_around_both_units_or_the_one_picked():
    both, one = rewritten(spell("Deal 1 DMG to each enemy adjacent to this unit or target ally."))
    units = {"far": {"at": [-2, 0], "card": "Foe"}}
    assert played(both, cast("pal"), units=units) == {"foe": {"life": 8}, "far": {"life": 8}}
    assert played(one, cast("pal"), units=units) == {"far": {"life": 8}}
    assert played(one, cast("me"), units=units) == {"foe": {"life": 8}}


def test_a_removed_counter_is_a_cost_or_a_step():
    cost, step = rewritten(spell(f"R{REMOVE} and deal 2 DMG to target enemy."))
    assert ruling_on(cost, {}, cast("foe")).as_dict()["verdict"] == "illegal"
    assert played(step, cast("foe")) == {"foe": {"life": 7}}


@pytest.mark.parametrize("rider, host, life", [("foe", "far", 8), ("far", "foe", 9)])
def test_a_unit_that_attaches_is_matched_where_it_stood(rider, host, life):
    text = ability("When an adjacent enemy attaches, it loses 1 Life.")
    after = played(text, [{"play": "Grab", "by": rider, "targets": [host]}, "end_turn"], active=2)
    assert after[rider]["attached_to"] == host
    assert after[rider].get("life", 9) == life


@pytest.mark.parametrize(
    "effect, targets, changes",
    [
        ("Steal 2 Armor from target enemy", ["far"], {"me": {"armor": 1}, "far": {"armor": 0}}),
        ("Steal 2 Armor from target enemy", ["foe"], {}),
        ("Steal 1 Move from target enemy", ["foe"], {"me": {"move": 3}, "foe": {"move": 1}}),
        ("Steal 2 ATK from target enemy", ["foe"], {"me": {"atk": 2}, "foe": {"atk": -2}}),
        ("Steal 3 Move from an adjacent enemy", [], {"me": {"move": 4}, "foe": {"move": 0}}),
        (
            "Transfer 2 Armor from target enemy to target ally",
            ["far", "pal"],
            {"pal": {"armor": 1}, "far": {"armor": 0}},
        ),
    ],
)
def test_no_more_is_stolen_than_the_unit_has(effect, targets, changes):
    assert played(spell(f"{effect} for 3 turns."), cast(*targets)) == changes


def test_an_explorer_gives_a_direction_from_out_of_range():
    text = spell("Each enemy in range moves 1 hex toward your explorer.", 1)
    units = {"pal": {"at": [-3, 0]}, "foe": {"at": [-1, 0]}}
    assert played(text, cast(), units=units) == {"foe": {"at": [-2, 0]}}


def test_the_effects_that_a_line_ends_are_counted():
    text = spell("Target unit loses all of its buffs and takes 2 DMG for each one removed.")
    sap = [{"cast": "Sap", "by": "pal", "targets": ["pal"]}, "end_turn", "end_turn"]
    assert "effects just ended" in said(text)
    assert played(text, cast("pal")) == {}
    assert played(text, [*sap, *cast("pal")]) == {"pal": {"life": 3, "move": 1}}


@pytest.mark.parametrize(
    "effect",
    [
        "Deal 1 DMG to target enemy for each counter removed.",
        "Each enemy loses all of its buffs and takes 1 DMG for each one removed.",
    ],
)
def test_a_count_of_nothing_sure_is_unread(effect):
    assert reading(spell(effect)).program is None


def test_a_change_for_each_counter_is_warned_to_be_counted_once():
    text = spell("Put an ice counter on target enemy. It gets -1 Move per ice counter on it.")
    follows, fixed = rewritten(text)
    assert "has the ability" in said(follows)
    assert said(fixed) == said(text) and not reading(fixed).problems
    assert played(follows, cast("foe"))["foe"]["move"] == 1
