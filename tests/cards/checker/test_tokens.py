import itertools
import math

from hypothesis import given
from hypothesis import strategies as st

from cards.diagrams.tokens import HEX_SIZE, lay_out, marks

RADIUS = 24


@given(st.lists(st.integers(0, 12), min_size=1, max_size=10))
def test_the_tokens_of_a_crowded_hex_neither_overlap_nor_leave_it(hosts):
    units = [
        {"id": str(n), "in_play": True, "at": [0, 0], "host": str(host) if host < n else None}
        for n, host in enumerate(hosts)
    ]
    tokens = lay_out(units)
    assert len(tokens) == len(units)
    for token in tokens:
        assert math.hypot(token["x"], token["y"]) + RADIUS * token["scale"] < HEX_SIZE + 1
    for one, other in itertools.combinations(tokens, 2):
        apart = math.dist((one["x"], one["y"]), (other["x"], other["y"]))
        assert apart >= RADIUS * (one["scale"] + other["scale"])


def test_no_two_tokens_carry_the_same_mark():
    names = {"a": "Cairn Bear", "b": "Cairn Bear", "c": "Tyralith, Magiloth Ancient", "d": "???"}
    assert marks(names) == {"a": "CB1", "b": "CB2", "c": "Ty", "d": "??"}


def test_a_number_counts_the_copies_of_one_card():
    names = {"a": "Cairn Bear", "b": "Cave Bat", "c": "Cairn Bear"}
    assert marks(names) == {"a": "CB1", "b": "Ca", "c": "CB2"}


def test_a_rider_on_a_rider_is_nearly_as_large_as_a_lone_rider():
    def sizes(*hosts):
        units = [
            {"id": n, "in_play": True, "at": [0, 0], "host": h}
            for n, h in zip("abcd", hosts, strict=False)
        ]
        return [token["scale"] for token in lay_out(units)]

    assert min(sizes(None, "a", "b", "a")) > 0.85 * min(sizes(None, "a"))
