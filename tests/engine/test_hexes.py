import math

import pytest

from cards.engine.hexes import CENTRE, MAX_RADIUS, Board, Hex
from cards.engine.mechanics.pushing import push_ends


@pytest.mark.parametrize("radius", [0, 4, MAX_RADIUS])
def test_every_hex_has_a_label_that_leads_back_to_it(radius):
    board = Board(radius)
    assert len(set(board)) == 3 * radius * (radius + 1) + 1
    assert all(board.labelled(board.label(place)) == place for place in board)


def test_labels_on_the_standard_board():
    board = Board()
    assert (board.label(CENTRE), board.label(Hex(9, 0))) == ("E5", "[9, 0]")
    assert (board.labelled("a5"), board.labelled("A1")) == (Hex(0, -4), None)


def test_neighbours_are_drawn_edge_to_edge():
    for near in CENTRE.neighbours():
        pairs = [(a, b) for a in CENTRE.corners(10) for b in near.corners(10)]
        assert sum(math.dist(a, b) < 1e-6 for a, b in pairs) == 2


@pytest.mark.parametrize(
    ("start", "hexes", "toward", "up_to", "ends"),
    [
        ((1, 0), 2, False, False, {(3, 0)}),
        ((3, 0), 9, False, False, {(4, 0)}),
        ((3, 0), 9, True, False, {(0, 0)}),
        ((1, 0), 2, False, True, {(1, 0), (2, 0), (3, 0)}),
        ((1, 1), 1, False, False, {(2, 1), (1, 2)}),
        ((1, 1), 2, False, False, {(2, 2)}),
        ((2, 1), 1, True, False, {(1, 1)}),
        ((0, 0), 1, False, False, set(CENTRE.neighbours())),
        ((0, 0), 1, True, False, {(0, 0)}),
    ],
)
def test_where_a_push_from_the_centre_ends(start, hexes, toward, up_to, ends):
    assert set(push_ends(Board(), CENTRE, Hex(*start), hexes, toward, up_to)) == ends
