"""The places round the table, and which of them the seats take."""

from collections.abc import Sequence
from enum import Enum


class Place(Enum):
    """Each is where its seat's card lies: in columns and rows from the middle of the felt."""

    LEFT_LOW = -2, 1
    LEFT = -2, 0
    LEFT_HIGH = -2, -1
    TOP_LEFT = -1, -1
    TOP = 0, -1
    TOP_RIGHT = 1, -1
    RIGHT_HIGH = 2, -1
    RIGHT = 2, 0
    RIGHT_LOW = 2, 1
    BOTTOM = 0, 1


_P = Place
_SIX = _P.LEFT_LOW, _P.LEFT_HIGH, _P.TOP_LEFT, _P.TOP_RIGHT, _P.RIGHT_HIGH, _P.RIGHT_LOW

# Clockwise, for so many seats, when one hand lies at the foot of the table.
ROUND_ONE_HAND: dict[int, Sequence[Place]] = {
    1: (_P.TOP,),
    2: (_P.LEFT, _P.RIGHT),
    3: (_P.LEFT, _P.TOP, _P.RIGHT),
    4: (_P.LEFT, _P.TOP_LEFT, _P.TOP_RIGHT, _P.RIGHT),
    5: (_P.LEFT, _P.TOP_LEFT, _P.TOP, _P.TOP_RIGHT, _P.RIGHT),
    6: _SIX,
    7: (*_SIX[:3], _P.TOP, *_SIX[3:]),
}

# Likewise when several hands do, and their owners take up the lower half.
ACROSS_FROM_HANDS: dict[int, Sequence[Place]] = {
    0: (),
    1: (_P.TOP,),
    2: (_P.TOP_LEFT, _P.TOP_RIGHT),
    3: (_P.TOP_LEFT, _P.TOP, _P.TOP_RIGHT),
    4: (_P.LEFT_HIGH, _P.TOP_LEFT, _P.TOP_RIGHT, _P.RIGHT_HIGH),
    5: (_P.LEFT_HIGH, _P.TOP_LEFT, _P.TOP, _P.TOP_RIGHT, _P.RIGHT_HIGH),
    6: _SIX,
}


def seats_after(seat: int, seats: int) -> list[int]:
    """The others, in the order of play."""
    return [(seat + step) % seats for step in range(1, seats)]


def from_the_left(holders: Sequence[int], seats: int) -> list[int]:
    """Play goes clockwise from a left hand to a right one over the top, which has most room."""
    the_short_way = len(holders) == 2 and 2 * (holders[1] - holders[0]) < seats
    return sorted(holders, reverse=the_short_way)


def round_two_hands(left: int, right: int, seats: int) -> dict[int, Place]:
    """Places for the others, clockwise. Only one fits between the hands: more go above too."""
    others = seats_after(left, seats)
    turn = others.index(right)
    above, below = others[:turn], others[turn + 1 :]
    if len(below) > 1:
        above, below = above + below, []
    places = dict(zip(above, ACROSS_FROM_HANDS[len(above)], strict=True))
    return places | dict.fromkeys(below, Place.BOTTOM)
