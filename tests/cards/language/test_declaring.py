"""Modes, costs, several triggers and the like: wordings that agree, and those left unread."""

import pytest

from tests.cards.language.lines import ability, reading, said, spell

INSTANT = "; Instant; Range 3"
HIT, HEAL = "deal 2 DMG to target enemy", "target ally regains 2 Life"


def ranged(effect):
    return ability(effect, "; Range 2")


def instant(effect):
    return ability(effect, INSTANT)


SAME = {
    "modes": [
        spell(f"Choose one: {HIT}; or {HEAL}."),
        spell(f"Choose one — {HIT}, or {HEAL}."),
        spell(f"Choose one of the following: • {HIT}. • {HEAL}."),
        spell(f"Choose one: (1) {HIT}. (2) {HEAL}."),
        spell(f"Either {HIT} or {HEAL}."),
    ],
    "costs": [
        ranged(f"Pay 2 Life: {HIT}."),
        ranged(f"Pay 2 Life to {HIT}."),
        ranged(f"This unit loses 2 Life: {HIT}."),
        ranged(f"{HIT}. This ability costs 2 Life."),
    ],
    "triggers": [
        ability("When this unit hits or dies, each ally regains 1 Life."),
        ability("When this unit hits and when it dies, each ally regains 1 Life."),
        ability(
            "When this unit hits, each ally regains 1 Life. When it dies, each ally regains 1 Life."
        ),
    ],
    "two attacks": [
        ability("This unit may attack twice each turn."),
        ability("This unit can make two attacks per turn."),
        ability("This unit may make a second attack each turn."),
    ],
    "rerolls": [
        ability("This unit may reroll missed attacks."),
        ability("This unit may reroll attacks that miss."),
        ability("Whenever this unit misses, it may reroll the attack."),
    ],
    "control": [
        spell("Gain control of target enemy for 2 turns."),
        spell("For 2 turns, target enemy fights for you."),
        spell("Target enemy switches sides for 2 turns."),
    ],
    "countering": [instant("Counter target spell."), instant("Target spell is cancelled.")],
}


@pytest.mark.parametrize("family", SAME)
def test_wordings_mean_the_same(family):
    meanings = {said(text) for text in SAME[family]}
    assert len(meanings) == 1 and "" not in meanings


@pytest.mark.parametrize(
    "text, why",
    [
        (spell(f"Choose one: {HEAL}; or {HIT}. This unit loses 1 Life."), "last mode"),
        (spell(f"Choose one: {HIT}; {HEAL}; or it can't move for 2 turns."), "which unit"),
        (ability("At the end of your turn, pay 1 Life to move this unit 1 hex."), "can't be paid"),
        (ranged(f"Sacrifice target ally: {HIT}."), "no target"),
        (ability("Pay 1 Life."), "what it buys"),
        (ability("Whenever an ally or a Goblin dies, this unit regains 1 Life."), "both triggers"),
        (spell("Counter target spell."), "Instant"),
        (instant("Counter target spell. The caster loses 1 Life."), "which caster"),
        (spell("Target ally may attack again this turn."), "too late"),
        (ability("This unit may make an additional attack."), "Say when"),
        (spell("Target enemy attacks another target enemy."), "own enemies"),
        (spell("Target ally may reroll missed attacks."), "how long"),
        (spell(f"{HIT}. If it was dealt DMG this turn, it loses 1 Life."), "only just"),
        (ability("If this unit didn't attack, it gets +1 DEF."), "since when"),
    ],
)
def test_a_doubtful_line_is_unread(text, why):
    line = reading(text)
    assert line.program is None
    assert why in line.problems[0].message
