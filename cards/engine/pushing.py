"""Where a push or a pull can end: along the straight line through two hexes."""

from cards.engine.hexes import DIRECTIONS, Board, Hex


def push_ends(
    board: Board, anchor: Hex, start: Hex, hexes: int, toward: bool, up_to: bool
) -> list[Hex]:
    """More than one end is a choice for the player."""
    if anchor != start:
        length = min(hexes, anchor.distance(start)) if toward else hexes
        lanes = [_lane(board, anchor, start, length, -1 if toward else 1)]
    elif toward:
        lanes = [[[start]]]
    else:
        behind = (start.step(direction, -1) for direction in DIRECTIONS.values())
        lanes = [_lane(board, each, start, hexes, 1) for each in behind]
    stops = (stop for lane in lanes for stop in (lane if up_to else lane[-1:]))
    return list(dict.fromkeys(place for stop in stops for place in stop))


def _lane(board: Board, anchor: Hex, start: Hex, length: int, sign: int) -> list[list[Hex]]:
    """The hexes after each step, as far as the board goes: two where the line runs between two."""
    span = anchor.distance(start)
    lane = [[start]]
    for step in range(1, length + 1):
        nearest = _nearest(anchor, start, span + sign * step, span)
        reachable = [
            place
            for place in nearest
            if place in board and any(place.distance(last) == 1 for last in lane[-1])
        ]
        if not reachable:
            break
        lane.append(reachable)
    return lane


def _nearest(anchor: Hex, start: Hex, distance: int, span: int) -> list[Hex]:
    # The point on the line, scaled by `span` so that a tie is exact.
    q = anchor.q * span + (start.q - anchor.q) * distance
    r = anchor.r * span + (start.r - anchor.r) * distance

    def miss(place: Hex) -> int:
        across, down = place.q * span - q, place.r * span - r
        return across * across + across * down + down * down

    around = [Hex(q // span + right, r // span + down) for down in (0, 1) for right in (0, 1)]
    least = min(map(miss, around))
    return [place for place in around if miss(place) == least]
