"""Where things lie on the Rage table. Lengths are in units unless they say otherwise."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect

from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from scenes.engine.page import Frame
from scenes.rage.table.places import Place

GAP = 8
ROW_SPACING = 0.12  # of a played card's width, and of its height
CARD_MARGIN = 0.25  # of its width, for the marks that stick out


class Layout:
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
            zip((Place.TOP_LEFT, Place.TOP, Place.TOP_RIGHT), cells[1:], strict=False)
        )
        self.prompt = self.felt = room
        self._places = self._lay_out(room, seats, holders)
        for seat, place in self._places.items():
            self.plates[seat] = self._plate_in(self._areas[place])
            self._spots.setdefault(seat, place.value)
        self.played = self._played_cards()

    def _lay_out(self, room: Rect, seats: int, holders: Sequence[int]) -> dict[int, Place]:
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
        areas[Place.LEFT], areas[Place.RIGHT] = left, right
        areas[Place.LEFT_HIGH], areas[Place.LEFT_LOW] = rows(left, 2, self._gap)
        areas[Place.RIGHT_HIGH], areas[Place.RIGHT_LOW] = rows(right, 2, self._gap)

    def _hand_height(self) -> float:
        frame = self._frame
        return frame.body.height * self.upright_share if self.upright else frame.px(196)

    def _played_cards(self) -> dict[int, Rect]:
        """As large as the felt allows. Columns that nobody uses are closed up."""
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
