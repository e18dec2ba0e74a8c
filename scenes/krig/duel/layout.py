"""Where things lie on the Duel's table. Each pair holds the bottom side's place, then the top's."""

from pygame import Rect

from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import Frame

# As shares of the height or the width.
LIFT = 0.09  # of a card's height


class Layout:
    def __init__(self, frame: Frame) -> None:
        gap = self._gap = frame.gap
        room = inset(frame.body, gap)
        wide = not frame.upright
        if wide:
            top, middle, bottom = rows(room, (1, 1.55, 1.08), gap / 2)
            notes, self.cloth, last_battle = columns(middle, (1, 2.05, 1), gap)
        else:
            top, middle, cloth, bottom = rows(room, (1, 1.15, 1.75, 1.05), gap / 2)
            notes, last_battle = columns(middle, 2, gap)
            self.cloth = within(cloth, 2.05)
        self.last_battle = inset(last_battle, 0, gap)
        self.talk, self.notice = cut_top(cut_bottom(notes, gap)[1], notes.h * 0.44, gap / 2)
        seats = [
            columns(row, (1, 0.55, 3.5, 0.55, 1) if wide else (1, 0.4, 4.6, 0.5, 0.95), gap / 2)
            for row in (bottom, top)
        ]
        self.faces, self.keepsakes, self.hands, self.piles, self.hoards = zip(*seats, strict=True)
        inside = frame.within_margins(self.cloth, (24, 20))
        left, chests, right = columns(inside, (1, 1.42, 1), gap / 2)
        self.fields = within(left, CARD_SHAPE), within(right, CARD_SHAPE)
        queue, self.stage = cut_top(chests, chests.height * 0.34)
        self.queue_label, *self.queue = columns(queue, (0.9, 1.1, 1))

    def slots(self, side: int, count: int) -> list[Rect]:
        """The places of a hand's cards, with room to lift each towards the middle."""
        hand = self.hands[side]
        height = hand.height / (1 + LIFT)
        width = min(height * CARD_SHAPE, (hand.width - self._gap * (count - 1)) / count)
        row = around(hand.center, count * width + (count - 1) * self._gap, width / CARD_SHAPE)
        row.y -= round(self.towards_middle(side, row) / 2)
        return [around(place.center, width, row.height) for place in columns(row, count, self._gap)]

    def towards_middle(self, side: int, card: Rect) -> int:
        """How far down a chosen card moves."""
        return round(card.height * LIFT) * (1 if side else -1)
