"""Where things lie on the Rage table, for one hand, two, or more."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from pygame import Rect

from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from scenes.engine.page import Frame

# The places round the table, and which of them the seats take.


class TablePlace(Enum):
    """A place at the table, given as its card's column and row from the middle of the felt."""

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


_P = TablePlace
_SIX = _P.LEFT_LOW, _P.LEFT_HIGH, _P.TOP_LEFT, _P.TOP_RIGHT, _P.RIGHT_HIGH, _P.RIGHT_LOW

# Clockwise, for so many seats, when one hand lies at the foot of the table.
ROUND_ONE_HAND: dict[int, Sequence[TablePlace]] = {
    1: (_P.TOP,),
    2: (_P.LEFT, _P.RIGHT),
    3: (_P.LEFT, _P.TOP, _P.RIGHT),
    4: (_P.LEFT, _P.TOP_LEFT, _P.TOP_RIGHT, _P.RIGHT),
    5: (_P.LEFT, _P.TOP_LEFT, _P.TOP, _P.TOP_RIGHT, _P.RIGHT),
    6: _SIX,
    7: (*_SIX[:3], _P.TOP, *_SIX[3:]),
}

# Clockwise, when several hands lie at the foot and their owners take up the lower half.
ACROSS_FROM_HANDS: dict[int, Sequence[TablePlace]] = {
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
    """Order the hands so that most other seats come between them over the top, where room is."""
    the_short_way = len(holders) == 2 and 2 * (holders[1] - holders[0]) < seats
    return sorted(holders, reverse=the_short_way)


def round_two_hands(left: int, right: int, seats: int) -> dict[int, TablePlace]:
    """Places for the other seats, clockwise.

    Only one fits between the two hands, so the rest go above.
    """
    others = seats_after(left, seats)
    turn = others.index(right)
    above, below = others[:turn], others[turn + 1 :]
    if len(below) > 1:
        above, below = above + below, []
    places = dict(zip(above, ACROSS_FROM_HANDS[len(above)], strict=True))
    return places | dict.fromkeys(below, TablePlace.BOTTOM)


# Where things lie on the Rage table. Lengths are in units unless they say otherwise.

GAP = 8
ROW_SPACING = 0.12  # of a played card's width, and of its height
CARD_MARGIN = 0.25  # of its width, for the marks that stick out


class RageLayout:
    """`holders` are the seats whose hands lie at the foot, each in a tray by its plate."""

    upright_share = 0.3  # of an upright window's height, for the hands

    def __init__(self, frame: Frame, seats: int, holders: Sequence[int]) -> None:
        self._frame, self._gap = frame, round(frame.px(GAP))
        self.upright = frame.upright
        self.growth = growth = 1.3 if self.upright else 1
        self._plate_height = growth * (frame.px(56, ems=1.3))
        self._prompt_height = growth * (frame.px(24, ems=1.3))
        self.plates: dict[int, Rect] = {}
        self.trays: dict[int, Rect] = {}
        self._spots: dict[int, tuple[float, float]] = {}

        top, room = cut_top(inset(frame.body, self._gap), self._plate_height, self._gap)
        cells = columns(top, 5, self._gap)
        self._plate_width = min(cells[0].width, frame.px(270))
        self.counts = cut_left(top, self._plate_width)[0]
        self.trump = cut_right(top, self._plate_width)[0]
        self._areas = dict(
            zip(
                (TablePlace.TOP_LEFT, TablePlace.TOP, TablePlace.TOP_RIGHT), cells[1:], strict=False
            )
        )
        self.prompt = self.felt = room
        self._places = self._lay_out(room, seats, holders)
        for seat, place in self._places.items():
            self.plates[seat] = self._plate_in(self._areas[place])
            self._spots.setdefault(seat, place.value)
        self.played = self._played_cards()

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, TablePlace]:
        """Set the holders' trays, plates and spots, the prompt and the felt. Place the others."""
        raise NotImplementedError

    def _plate_in(self, area: Rect) -> Rect:
        size = min(area.width, self._plate_width), min(area.height, self._plate_height)
        return around(area.center, *size)

    def _cut_sides(self, room: Rect) -> tuple[Rect, Rect, Rect]:
        left, room = cut_left(room, self._plate_width, self._gap)
        right, middle = cut_right(room, self._plate_width, self._gap)
        return left, middle, right

    def _seat_along(self, left: Rect, right: Rect) -> None:
        areas = self._areas
        areas[TablePlace.LEFT], areas[TablePlace.RIGHT] = left, right
        areas[TablePlace.LEFT_HIGH], areas[TablePlace.LEFT_LOW] = rows(left, 2, self._gap)
        areas[TablePlace.RIGHT_HIGH], areas[TablePlace.RIGHT_LOW] = rows(right, 2, self._gap)

    def _hand_height(self) -> float:
        frame = self._frame
        return frame.body.height * self.upright_share if self.upright else frame.px(196)

    def _played_cards(self) -> dict[int, Rect]:
        """Where the played cards lie, as large as the felt allows. Unused columns are closed up."""
        wanted = [across for across, _ in self._spots.values()]
        used = sorted({0, *wanted})
        whole = all(across == int(across) for across in used)
        column = {
            across: used.index(across) - used.index(0) if whole else across for across in used
        }
        span = max(column.values()) - min(column.values())
        felt, stacked = self.felt, any(b - a < 1 for a, b in pairwise(sorted(wanted)))
        height = min(
            felt.height / 2 / (1 + ROW_SPACING) if stacked else felt.height * 0.58,
            felt.width / (span * (1 + CARD_MARGIN) + 1 + CARD_MARGIN) / CARD_SHAPE,
            self._frame.px(270),
        )
        width = height * CARD_SHAPE
        step = min(width * 1.45, felt.width / (span + 1))
        drop = min(felt.height - height * (1 + ROW_SPACING), height * (1 + 2 * ROW_SPACING)) / 2
        return {
            seat: around((felt.centerx + column[x] * step, felt.centery + y * drop), width, height)
            for seat, (x, y) in self._spots.items()
        }

    def pocket(self, seat: int) -> Rect:
        """A card-sized speck at a seat's face, where its cards come from and its tricks go."""
        plate = self.plates[seat]
        height = plate.height / 2
        return around((plate.x + height, plate.centery), height * CARD_SHAPE, height)

    def bubble(self, seat: int) -> Rect:
        """Room for what a seat says: the place by its plate that hides least, and cards last."""
        plate, face = self.plates[seat], self.pocket(seat)
        room = Rect(0, 0, self._frame.px(300), self._frame.px(84))
        rooms = [
            room.move_to(x=x, y=y)
            for y in (plate.bottom - self._gap, plate.top - room.height + self._gap)
            for x in (plate.x, face.right + self._gap - room.width)
        ]
        rooms += room.move_to(midright=plate.midleft), room.move_to(midleft=plate.midright)
        cards = face, *self.played.values(), *self.trays.values()
        words = *self.plates.values(), self.counts, self.trump, self.prompt

        def hidden(room: Rect) -> tuple[int, int]:
            return _covered(room, cards), _covered(room, words)

        return min((room.clamp(self._frame.body) for room in rooms), key=hidden)


def _covered(cover: Rect, things: Sequence[Rect]) -> int:
    return sum(part.width * part.height for part in map(cover.clip, things))


# The table laid out for one hand, two, or more. Lengths are in units.

RECAP_HEIGHT = 50


class OneHand(RageLayout):
    """One hand across the foot, with its owner's plate beside it or, if upright, above it."""

    upright_share = 0.38

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, TablePlace]:
        (holder,), gap = holders, self._gap
        foot, room = cut_bottom(room, self._hand_height(), gap)
        if self.upright:
            line, room = cut_bottom(room, self._plate_height, gap)
            plate, self.prompt = cut_left(line, self._plate_width, gap)
            left, self.felt, right = self._cut_sides(room)
        else:
            width = min(foot.width, self._frame.px(1100) + self._plate_width)
            plate, foot = cut_left(around(foot.center, width, foot.height), self._plate_width, gap)
            left, middle, right = self._cut_sides(room)
            self.prompt, self.felt = cut_bottom(middle, self._prompt_height, gap)
        self._seat_along(left, right)
        self.trays[holder], self.plates[holder] = foot, self._plate_in(plate)
        self._spots[holder] = TablePlace.BOTTOM.value
        if seats == 2:  # side by side, the two cards can be larger
            self._spots |= {holder: (-1 / 2, 1), 1 - holder: (1 / 2, -1)}
        return dict(zip(seats_after(holder, seats), ROUND_ONE_HAND[seats - 1], strict=True))


class RoundTable(RageLayout):
    """One tray for hands that take turns in it. Every seat keeps its place round the felt."""

    upright_share = 0.38

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, TablePlace]:
        (holder,), gap = holders, self._gap
        foot, room = cut_bottom(room, self._hand_height() + self._frame.px(RECAP_HEIGHT), gap)
        self.trays[holder] = foot
        places = ROUND_ONE_HAND.get(seats) or (TablePlace.BOTTOM, *ROUND_ONE_HAND[seats - 1])
        full = TablePlace.BOTTOM in places
        height = self._plate_height if full else self._prompt_height
        if self.upright:
            self.prompt, room = cut_bottom(room, height, gap)
            left, self.felt, right = self._cut_sides(room)
        else:
            left, middle, right = self._cut_sides(room)
            self.prompt, self.felt = cut_bottom(middle, height, gap)
        if full:
            self._areas[TablePlace.BOTTOM], self.prompt = cut_left(
                self.prompt, self._plate_width, gap
            )
        self._seat_along(left, right)
        return dict(enumerate(places))


class TwoHands(RageLayout):
    """A hand in each bottom corner, under its owner's plate."""

    def _tray_size(self, room: Rect) -> tuple[float, float]:
        return (room.width - self._plate_width) / 2 - self._gap, self._hand_height() * 1.15

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, TablePlace]:
        gap, (width, height) = self._gap, self._tray_size(room)
        foot, room = cut_bottom(room, height, gap)
        first, second = holders
        self.trays[first], foot = cut_left(foot, width, gap)
        self.trays[second], between = cut_right(foot, width, gap)
        places = round_two_hands(first, second, seats)

        left, self.felt, right = self._cut_sides(room)
        plate_height = min(self._plate_height, rows(left, 3, gap)[0].height)
        self.plates[first], left = cut_bottom(left, plate_height, gap)
        self.plates[second], right = cut_bottom(right, plate_height, gap)
        self._seat_along(left, right)
        self._spots |= {first: (-1, 1), second: (1, 1)}
        if between.width < self._frame.px(400):
            self.prompt, self.felt = cut_bottom(self.felt, self._prompt_height, gap)
        elif TablePlace.BOTTOM in places.values():
            self.prompt, between = cut_bottom(
                between, between.height - self._plate_height - gap, gap
            )
        else:
            self.prompt = around(between.center, between.width, 2 * self._prompt_height)
        self._areas[TablePlace.BOTTOM] = between
        return places


class TwoCorners(TwoHands):
    """Each hand is small enough for a palm or a book to hide it."""

    def _tray_size(self, room: Rect) -> tuple[float, float]:
        sides = zip(self._frame.window.size, (360, 208), (1 / 3, 0.31), strict=True)
        width, height = (
            min(max(side * (1 / 4), least), side * most - self._gap) for side, least, most in sides
        )
        return width, height


class RowOfHands(RageLayout):
    """Three or four hands side by side, each under its owner's plate."""

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, TablePlace]:
        gap, count = self._gap, len(holders)
        foot, room = cut_bottom(room, self._hand_height() + self._plate_height * 0.75, gap)
        for number, (seat, cell) in enumerate(zip(holders, columns(foot, count, gap), strict=True)):
            plate, self.trays[seat] = cut_top(cell, self._plate_height, gap / 2)
            self.plates[seat] = self._plate_in(plate)
            self._spots[seat] = number - (count - 1) / 2, 1
        left, middle, right = self._cut_sides(room)
        self._seat_along(left, right)
        self.prompt, self.felt = cut_bottom(middle, self._prompt_height, gap)
        others = [seat for seat in range(seats) if seat not in holders]
        return dict(zip(others, ACROSS_FROM_HANDS[len(others)], strict=True))
