import pytest

from cards.errors import BadInput
from cards.scenarios.runner import check

ODD = {
    "name": "Oddity",
    "life": 3,
    "move": 1,
    "text": "Abilities:\n-Whim: Time runs backwards.\n-Fancy: The sky turns green.",
}


def ruled(ignore, steps=({"move": "odd", "to": [1, 0]},)):
    units = [{"id": "odd", "card": "Oddity", "player": 1, "at": [0, 0]}]
    return check({"cards": [ODD], "units": units, "steps": list(steps), "ignore": ignore})


def test_the_verdict_stands_once_every_unread_passive_is_ignored():
    assert ruled(["Whim"])["verdict"] == "unknown"
    result = ruled(["whim", "Fancy"])
    assert result["verdict"] == "legal"
    said = [event["text"] for event in result["events"] if "ignored" in event["text"]]
    assert [text.split()[0] for text in said] == ["Whim", "Fancy"]


def test_an_illegal_step_is_illegal_without_the_ignored_lines():
    result = ruled(["Whim", "Fancy"], [{"move": "odd", "to": [3, 0]}])
    assert (result["verdict"], result["step"]) == ("illegal", 1)


def test_a_name_that_no_line_has_is_a_fault():
    with pytest.raises(BadInput, match=r"ignore: .*Whin.*Whim"):
        ruled(["Whin"])
