"""A line means one thing in every wording, or is unread with a rewrite for each reading."""

import random
import re

import pytest

from cards.language import tree as t
from cards.language.mechanics.modes import Mode
from cards.language.template import HEADINGS
from tests.cards.language.lines import ability, reading, said, spell
from tests.cards.language.test_basic_sentences import Writer
from tests.cards.language.test_corpus import ROWS
from tests.cards.language.test_outcomes import changes, ruling_on

LATCH = "Attach this unit to target enemy."
TWO = "Deal 1 DMG to target enemy and 1 DMG to another target enemy."

# Each pattern, and what can stand in its place. Lines with a quotation are left out.
SYNONYMS = [
    (r"\bthis unit's host\b", "the unit this is attached to"),
    (
        r"(?<!the unit )\bthis unit\b(?= (loses|regains|gains|gets|has|can't)\b|\.|'s hex)",
        "the caster",
    ),
    (r"\bthe caster\b(?= (loses|regains|gains|gets|can't)\b|\.)", "this unit"),
    (r"\bgains(?= [+-])", "gets"),
    (r"\bgets(?= [+-])", "gains"),
    (r"\bregains(?= \d)", "recovers"),
    (r"\bdmg\b", "damage"),
    (r"\bcan't(?= (move|attack|cast))", "cannot"),
    (r"\bcan't(?= (move|attack|cast))", "may not"),
    (r"(?<=to )each(?= (adjacent |local )?(enemy|ally|unit))", "every"),
    (r"\bwhen(?= this unit (attaches|leaves))", "whenever"),
    (r"\bleaves play\b", "dies"),
    (r"\buntil end of turn\b", "this turn"),
    (r"\bon a(?= \w+ hex)", "in a"),
    (r"\bin play\b", "on the board"),
    (r"\. (?=deal|move|detach|target|each|it )", ". Then "),
]


def reworded(text, dice):
    head, effect = text.split(": ", 1)
    for pattern, other in SYNONYMS:
        effect = re.sub(pattern, lambda m, o=other: dice.choice([m[0], o]), effect, flags=re.I)
    return f"{head}: {effect}"


def meaning(text):
    """An offer or a mode keeps its words as typed, and they are no part of its meaning."""

    def unworded(node):
        if isinstance(node, t.May):
            return t.May(*t.rewrite((node.then, node.otherwise), unworded))
        if isinstance(node, Mode):
            return Mode(t.rewrite(node.effects, unworded), node.slots, "")
        return None

    return t.rewrite(reading(text).program, unworded)


def generated(count):
    for seed in range(count):
        words, _ = Writer(seed, may_target=seed % 2).text()
        opening = ["", "At the end of your turn, ", "When this unit attaches, "][seed % 3]
        yield spell(words) if seed % 2 else ability(opening + words)


@pytest.mark.parametrize("source", ["corpus", "generated"])
def test_swapping_synonyms_changes_no_meaning(source):
    corpus = (f"{HEADINGS[section]}\n{line}" for section, line, _ in ROWS)
    dice, swapped = random.Random(15), 0
    for text in corpus if source == "corpus" else generated(500):
        if ": " not in text or re.search('["“]|casts', text):
            continue
        other = reworded(text, dice)
        swapped += other != text
        assert meaning(other) == meaning(text), (text, other)
    assert swapped > 100


@pytest.mark.parametrize("source", ["this unit", "the caster"])
@pytest.mark.parametrize("pronoun", ["that unit", "that enemy", "it"])
def test_a_condition_on_the_source_does_not_draw_the_damage(source, pronoun):
    text = spell(f"Deal 2 DMG to target enemy. If {source} is attached, deal 1 DMG to {pronoun}.")
    assert reading(text).program.effects[1].then == (t.Damage(t.Target(0), 1),)


@pytest.mark.parametrize(
    "text, meanings",
    [
        (
            ability(f"{LATCH} It can't move.", "; Range 1"),
            [
                "can't move for as long as this unit stays attached",
                "can't move for the rest of the game",
            ],
        ),
        (
            ability("At the end of your turn, deal 1 DMG to each attached enemy."),
            ["enemy attached to this unit takes", "attached enemy in play takes"],
        ),
        (spell(f"{TWO} It loses 1 Life."), ["Target 1 loses", "Target 2 loses"]),
        (spell(f"{TWO} Its Move becomes 0 for 2 turns."), ["Target 1 has", "Target 2 has"]),
        (spell(f"{TWO} If it's an Elf, regain 1 Life."), ["target 1 is an Elf", "target 2 is an"]),
        (
            spell(
                "Deal 1 DMG to target enemy. Target ally regains 1 Life. That unit loses 1 Life."
            ),
            ["Target 1 loses", "Target 2 loses"],
        ),
        (
            spell("Deal 1 DMG to target ally. Each enemy loses 1 Life. It regains 1 Life."),
            ["The target regains", "Each of those units regains"],
        ),
        (
            spell(
                "Deal 2 DMG to target enemy. This unit regains 1 Life. It gets +1 ATK this turn."
            ),
            ["This unit gets +1", "The target gets +1"],
        ),
        (
            ability("Whenever this unit hits an enemy, it gets -1 DEF for 2 turns."),
            ["This unit gets -1", "The attacked unit gets -1"],
        ),
        (
            ability("When this unit attaches, deal 2 DMG to it."),
            ["host takes 2", "This unit takes 2"],
        ),
        (
            ability("While this unit is attached to an enemy, it gets -1 Move."),
            [", this unit gets -1", "host gets -1"],
        ),
        (
            spell("Detach target attached unit. Its host loses 1 Life."),
            ["This unit's host loses", "The target's host (as this began) loses"],
        ),
        (
            spell("Deal 2 DMG to target enemy and 1 DMG to each adjacent enemy."),
            ["adjacent to this unit takes", "adjacent to the target takes"],
        ),
        (
            spell("Move target ally to an adjacent hex."),
            ["a hex adjacent to this unit", "a hex adjacent to the target"],
        ),
        (
            spell("Target ally gets +1 ATK for each adjacent enemy for 2 turns."),
            ["enemy adjacent to this unit", "enemy adjacent to the target"],
        ),
        (
            spell("Target enemy gets -1 ATK for 2 turns and can't move."),
            ["can't move for 2 turns", "can't move for the rest of the game"],
        ),
        (
            spell("Target ally gets +1 ATK, and the caster gets -1 ATK for 2 turns."),
            ["+1 ATK for 2 turns", "+1 ATK for the rest of the game"],
        ),
        (
            spell("Push each enemy adjacent to target ally 1 hex away."),
            ["away from this unit", "away from the target"],
        ),
        (
            spell("Deal X DMG to target enemy, where X is the number of other Kaalik in play."),
            ["other Kaalik units", "other than the target"],
        ),
        (
            spell("Target hex becomes dirt. Move this unit to target hex. That hex becomes sand."),
            ["Target 1 becomes sand", "Target 2 becomes sand"],
        ),
    ],
    ids=lambda value: value.split(": ")[-1][-50:] if isinstance(value, str) else "",
)
def test_each_reading_is_one_click_away(text, meanings):
    (problem,) = reading(text).problems
    assert (reading(text).program, problem.level) == (None, "unread")
    rewritten = [said(fix.apply(text)) for fix in problem.rewrites]
    assert len(rewritten) == len(meanings), rewritten
    for words, meant in zip(rewritten, meanings, strict=True):
        assert meant in words


def test_every_rewrite_leads_to_a_line_that_runs():
    offered = 0
    for text in generated(400):
        for _ in range(6):
            rewrites = [fix for each in reading(text).problems for fix in each.rewrites]
            if not rewrites:
                break
            offered += 1
            text = rewrites[-1].apply(text)
        assert not rewrites, text
    assert offered > 20


def played(text, steps, **case):
    ruling = ruling_on(text, case, steps).as_dict()
    assert ruling["verdict"] == "legal", ruling["events"][-1:]
    return changes(ruling_on("", case, []).as_dict(), ruling)


TRAP = ability("When an enemy enters this unit's hex, deal 2 DMG to it.")


def test_a_rider_that_dies_while_attached_reaches_its_former_host():
    text = ability("When this unit dies while attached, its host takes 3 DMG.")
    zap = [{"cast": "Zap", "by": "pal", "targets": ["me"]}, "end_turn"]
    assert played(text, zap, units={"me": {"life": 1}}) == {"me": "gone"}
    after = played(text, zap, units={"me": {"life": 1, "attached_to": "foe"}})
    assert after == {"me": "gone", "foe": {"life": 6}}


def test_a_passive_bonus_can_ask_for_a_stat_of_the_unit_attacked():
    text = ability("This unit has +2 DMG against units with Armor.")
    for foe, life in (("foe", 7), ("far", 6)):
        assert played(text, [{"attack": foe, "by": "me", "roll": 20}, "end_turn"]) == {
            foe: {"life": life}
        }


def test_a_trigger_on_the_host_s_turn_follows_the_host_s_side():
    text = ability("At the end of its host's turn, its host loses 1 Life.")
    on_foe = {"me": {"attached_to": "foe"}}
    assert played(text, ["end_turn"], units=on_foe) == {}
    assert played(text, ["end_turn"] * 2, units=on_foe) == {"foe": {"life": 8}}


def test_a_unit_that_loses_its_abilities_loses_its_passive_bonus():
    text = ability("This unit gets +2 ATK.") + "\nSpells:\n1 Use -Hush; Range 0: "
    text += "This unit loses all abilities for 2 turns."
    hush = [{"cast": "Hush", "by": "me", "targets": []}, "end_turn"]
    assert played(text, hush) == {}
    assert played(text, [*hush, "end_turn", "end_turn"]) == {"me": {"atk": 2}}


@pytest.mark.parametrize("event", ["attacks", "hits"])
def test_extra_damage_on_an_attack_is_for_that_attack(event):
    text = ability(f"Whenever this unit {event} a Horror, it deals 2 extra DMG.")
    for roll, after in ((20, {"far": {"life": 6}}), (1, {})):
        assert played(text, [{"attack": "far", "by": "me", "roll": roll}, "end_turn"]) == after


def test_the_next_two_turns_leave_out_this_one():
    text = spell("Target enemy takes 1 DMG at the end of each of your next 2 turns.")
    lives = [played(text, [CAST, *["end_turn"] * n]).get("foe") for n in (1, 3, 5, 7)]
    assert lives == [None, {"life": 8}, {"life": 7}, {"life": 7}]


def test_each_unit_of_a_group_has_its_own_amount():
    text = spell("Each enemy loses half its Life, rounded down.")
    after = played(text, [CAST | {"targets": []}, "end_turn"], units={"far": {"life": 3}})
    assert after == {"foe": {"life": 5}, "far": {"life": 2}}


def test_an_enemy_that_walks_in_enters_the_hex():
    steps = [{"move": "foe", "to": [0, 0]}, "end_turn"]
    assert played(TRAP, steps, active=2)["foe"]["life"] == 7


@pytest.mark.parametrize("rider, host, active", [("foe", "me", 1), ("me", "foe", 2)])
def test_a_rider_and_its_host_do_not_enter_each_other_s_hex(rider, host, active):
    steps = [{"move": host, "to": [0, 1]}, "end_turn"]
    after = played(TRAP, steps, units={rider: {"attached_to": host}}, active=active)
    assert after["foe"] == {"at": [0, 1]}


FEAST = spell("Deal 2 DMG to target enemy. If that kills it, this unit regains 3 Life.")
CAST = {"cast": "Test", "by": "me", "targets": ["foe"]}


def test_that_kills_it_pays_for_its_own_kill():
    after = played(FEAST, [CAST, "end_turn"], units={"foe": {"life": 2}})
    assert after == {"foe": "gone", "me": {"life": 8}}


@pytest.mark.parametrize("order", [1, -1])
def test_that_kills_it_pays_only_if_this_spell_came_first(order):
    zap = {"cast": "Zap", "by": "pal", "targets": ["foe"]}
    case = {"units": {"foe": {"life": 2}}}
    events = ruling_on(FEAST, case, [*[CAST, zap][::order], "end_turn"]).as_dict()["events"]
    by_feast = any("Test deals 2 DMG" in event["text"] for event in events)
    after = played(FEAST, [*[CAST, zap][::order], "end_turn"], **case)
    assert after == {"foe": "gone"} | ({"me": {"life": 8}} if by_feast else {})


@pytest.mark.parametrize("life, healed", [(2, {"me": {"life": 8}}), (3, {})])
def test_that_kills_it_can_ask_about_the_trigger_s_damage(life, healed):
    text = ability(
        "Whenever this unit deals DMG to an enemy, if that kills that enemy, regain 3 Life."
    )
    steps = [{"attack": "foe", "by": "me", "roll": 20}, "end_turn"]
    after = played(text, steps, units={"foe": {"life": life}})
    assert {key: after[key] for key in after if key != "foe"} == healed


@pytest.mark.parametrize(
    "effect",
    [
        "this unit's host loses 1 Life and this unit regains 1 Life",
        "this unit regains 1 Life and its host loses 1 Life",
    ],
)
def test_a_drain_needs_a_host(effect):
    text = ability(f"At the end of your turn, {effect}.")
    assert played(text, ["end_turn"]) == {}
    after = played(text, ["end_turn"], units={"me": {"attached_to": "foe"}})
    assert after == {"me": {"life": 6}, "foe": {"life": 8}}


@pytest.mark.parametrize(
    "effect",
    [
        "Deal X DMG to target enemy, where X is the number of Kaalik units you control.",
        "Deal X DMG to target enemy, where X is the number of Horrors your opponent controls.",
        "If there is a Kaalik unit you control, deal 1 DMG to target enemy.",
        "If your opponent controls a Horror, deal 1 DMG to target enemy.",
    ],
)
def test_a_count_of_what_a_player_controls_covers_the_board(effect):
    after = played(spell(effect, 1), [CAST, "end_turn"], units={"pal": {"at": [-3, 0]}})
    assert after == {"foe": {"life": 8}}


@pytest.mark.parametrize("verb, life", [("deals +2 DMG to", 6), ("gets +2 DMG against", 8)])
def test_dealing_more_counts_spells_and_the_stat_does_not(verb, life):
    text = ability(f"This unit {verb} Horrors.") + "\n" + spell("Deal 2 DMG to each enemy.")
    after = played(text.replace("-Test:", "-Bane:"), [CAST | {"targets": []}, "end_turn"])
    assert after == {"foe": {"life": 7}, "far": {"life": life}}
