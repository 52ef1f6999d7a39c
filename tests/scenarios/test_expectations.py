import pytest

from cards.scenarios.documents import load_documents
from cards.scenarios.runner import check
from tests.engine.games import LIBRARY, piece, scenario

ATTUNED = scenario(
    "{cast: Defensive Attunement, by: seer, target: b}, end_turn",
    seer=piece(1, card="Kaalik Seer"),
    b=piece(1),
)


def mismatches(expect):
    return check(ATTUNED | {"expect": load_documents(expect, "test")[0]}, LIBRARY)["mismatches"]


@pytest.mark.parametrize(
    "expect",
    [
        "{verdict: legal, step: null, winner: null, stack: []}",
        "{rules: [spell.duration], provisional: [turn.order]}",
        "units: {seer: {uses: {Mind Blast: 2}, at: E5, in_play: yes}}",
        "units: {b: {turns_left: {Defensive Attunement: 4}}}",
        "events: [{step: 1}, {rules: [spell.stack]}, {rules: [spell.duration]}]",
    ],
)
def test_any_part_of_the_result_can_be_expected(expect):
    assert mismatches(expect) == []


@pytest.mark.parametrize(
    ("expect", "start"),
    [
        ("verdict: illegal", 'verdict: expected "illegal", got "legal".'),
        ("rules: [attach.drag]", "rules: expected attach.drag among"),
        ("provisional: [spell.duration]", "provisional: expected spell.duration among"),
        ("provisional: []", "provisional: expected [], got"),
        ("units: {b: {armor: 0}}", "units.b.armor: expected 0, got 2."),
        ("units: {b: {in_play: 1}}", "units.b.in_play: expected 1, got true."),
        ("units: {b: {turns_left: {}}}", "units.b.turns_left: expected {}, got"),
        (
            "units: {seer: {uses: {Mind Blast: 1}}}",
            "units.seer.uses.Mind Blast: expected 1, got 2.",
        ),
        ("events: [{rules: [spell.duration]}, {step: 1}]", "events: expected"),
    ],
)
def test_a_difference_is_one_mismatch(expect, start):
    (mismatch,) = mismatches(expect)
    assert mismatch.startswith(start)
