"""Where things lie on the Rage table."""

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

# The eight places, clockwise from the bottom: two on the left, three across, two on the right.
PLACES_IN_USE = {
    2: (0, 4),
    3: (0, 2, 6),
    4: (0, 2, 4, 6),
    5: (0, 1, 3, 5, 7),
    6: (0, 1, 3, 4, 5, 7),
    7: (0, 1, 2, 3, 5, 6, 7),
    8: (0, 1, 2, 3, 4, 5, 6, 7),
}


class Layout:
    def __init__(self, frame: Frame, seats: int, nearest: int) -> None:
        """Seat `nearest` sits at the bottom."""
        gap, unit, em = frame.gap, frame.unit, frame.em
        room = inset(frame.body, gap, gap * 0.7)
        plate_height = 52 * unit + 1.9 * em
        top, room = cut_top(room, plate_height, gap * 0.7)
        self.round, *across, self.bids = columns(top, (0.82, 1.12, 1.12, 1.12, 0.82), gap)
        side = min(across[0].width, 270 * unit)
        across = [around(place.center, side, place.height) for place in across]
        bottom, room = cut_bottom(room, 0.265 * frame.body.height, gap / 2)
        own, bottom = cut_left(bottom, side, gap)
        self.trump, self.hand = cut_right(bottom, side, gap)
        self.prompt, room = cut_bottom(room, 14 * unit + 1.6 * em, gap / 2)
        self.prompt = inset(self.prompt, side * (1.6 - frame.text_scale) * 0.9, 0)
        left, room = cut_left(room, side, gap)
        right, self.centre = cut_right(room, side, gap)

        def beside(column: Rect) -> list[Rect]:
            halves = [column] * 2 if seats < 7 else rows(column, 2)
            return [around(half.center, side, plate_height) for half in halves]

        plates = [around(own.center, side, plate_height), *beside(left)[::-1], *across]
        plates += beside(right)

        height = min(self.centre.height / 2 - 4 * unit, self.centre.width / 5.6 / CARD_SHAPE)
        step = min(self.centre.width / 5, height * 1.15)
        wide, deep = (2, 1) if seats > 6 else (2 if seats > 4 else 1.25, 0)
        spots = [(0, 1), (-wide, deep), (-wide, -deep), (-1, -1), (0, -1), (1, -1)]
        spots += [(wide, -deep), (wide, deep)]
        x, y = self.centre.center
        cards = [
            around(
                (x + right * step, y + down * self.centre.height / 4), height * CARD_SHAPE, height
            )
            for right, down in spots
        ]
        places = [PLACES_IN_USE[seats][(seat - nearest) % seats] for seat in range(seats)]
        self.plates = [plates[place] for place in places]
        self.played = [cards[place] for place in places]
        self.lift = round(11 * unit)

    def fan(self, count: int) -> list[Rect]:
        """The cards of a hand, before any is lifted."""
        height = self.hand.height - 2 * self.lift
        width = height * CARD_SHAPE
        step = min(width * 1.04, (self.hand.width - width) / max(1, count - 1))
        left = self.hand.centerx - (width + step * (count - 1)) / 2
        top = self.hand.bottom - height
        return [Rect(left + place * step, top, width, height) for place in range(count)]

    def pocket(self, seat: int) -> Rect:
        """A card-sized speck at a seat's face, where its cards come from and its tricks go."""
        plate = self.plates[seat]
        height = plate.height / 2
        return around((plate.x + height * 0.8, plate.centery), height * CARD_SHAPE, height)
