"""The table laid out for one hand, two, or more. Lengths are in units."""

from collections.abc import Sequence

from pygame import Rect

from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from scenes.rage.table.layout import Layout
from scenes.rage.table.places import (
    ACROSS_FROM_HANDS,
    ROUND_ONE_HAND,
    Place,
    round_two_hands,
    seats_after,
)

RECAP_HEIGHT = 50


class OneHand(Layout):
    """One hand across the foot, with its owner's plate beside it or, if upright, above it."""

    upright_share = 0.38
    extra_height = 0

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, Place]:
        (holder,), gap = holders, self._gap
        foot, room = cut_bottom(room, self._hand_height() + self._frame.px(self.extra_height), gap)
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
        self._spots[holder] = Place.BOTTOM.value
        if seats == 2:  # side by side, the two cards can be larger
            self._spots |= {holder: (-1 / 2, 1), 1 - holder: (1 / 2, -1)}
        return dict(zip(seats_after(holder, seats), ROUND_ONE_HAND[seats - 1], strict=True))


class OneHandWithRecap(OneHand):
    extra_height = RECAP_HEIGHT


class TwoHands(Layout):
    """A hand in each bottom corner, under its owner's plate."""

    def _tray_size(self, room: Rect) -> tuple[float, float]:
        return (room.width - self._plate_width) / 2 - self._gap, self._hand_height() * 1.15

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, Place]:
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
        elif Place.BOTTOM in places.values():
            self.prompt, between = cut_bottom(
                between, between.height - self._plate_height - gap, gap
            )
        else:
            self.prompt = around(between.center, between.width, 2 * self._prompt_height)
        self._areas[Place.BOTTOM] = between
        return places


class TwoCorners(TwoHands):
    """Each hand is small enough for a palm or a book to hide it."""

    def _tray_size(self, room: Rect) -> tuple[float, float]:
        sides = zip(self._frame.window.size, (360, 208), (1 / 3, 0.31), strict=True)
        width, height = (
            min(max(side * (1 / 4), least), side * most - self._gap) for side, least, most in sides
        )
        return width, height


class RowOfHands(Layout):
    """Three or four hands side by side, each under its owner's plate."""

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, Place]:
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
