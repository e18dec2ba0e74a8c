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
from scenes.krig.measures import is_upright

# As shares of the height or the width.
WIDE_ROWS = 1, 1.55, 1.08  # the top seat, the middle, the bottom seat
WIDE_SEAT = 1, 0.55, 3.5, 0.55, 1  # the face, keepsakes, the hand, its pile, the hoard
WIDE_MIDDLE = 1, 2.05, 1  # the notes, the cloth, the last battle
UPRIGHT_ROWS = 1, 1.15, 1.75, 1.05  # the top seat, the notes, the cloth, the bottom seat
UPRIGHT_SEAT = 1, 0.4, 4.6, 0.5, 0.95
CLOTH_SHAPE = 2.05  # its width to its height
CLOTH_COLUMNS = 1, 1.42, 1  # a card, the chests, a card
QUEUE_COLUMNS = 0.9, 1.1, 1  # a label, the next chest, and the one after it
QUEUE_HEIGHT = 0.34  # of the chests' column
LIFT = 0.09  # of a card's height
TALK_HEIGHT = 0.44  # of the notes
CLOTH_MARGINS = 24, 20  # units


class Layout:
    def __init__(self, frame: Frame) -> None:
        gap = self._gap = frame.gap
        room = inset(frame.body, gap)
        wide = not is_upright(frame)
        if wide:
            top, middle, bottom = rows(room, WIDE_ROWS, gap / 2)
            notes, self.cloth, last_battle = columns(middle, WIDE_MIDDLE, gap)
        else:
            top, middle, cloth, bottom = rows(room, UPRIGHT_ROWS, gap / 2)
            notes, last_battle = columns(middle, 2, gap)
            self.cloth = within(cloth, CLOTH_SHAPE)
        self.last_battle = inset(last_battle, 0, gap)
        self.talk, self.notice = cut_top(cut_bottom(notes, gap)[1], notes.h * TALK_HEIGHT, gap / 2)
        seats = [
            columns(row, WIDE_SEAT if wide else UPRIGHT_SEAT, gap / 2) for row in (bottom, top)
        ]
        self.faces, self.keepsakes, self.hands, self.piles, self.hoards = zip(*seats, strict=True)
        inside = frame.within_margins(self.cloth, CLOTH_MARGINS)
        left, chests, right = columns(inside, CLOTH_COLUMNS, gap / 2)
        self.fields = within(left, CARD_SHAPE), within(right, CARD_SHAPE)
        queue, self.stage = cut_top(chests, chests.height * QUEUE_HEIGHT)
        self.queue_label, *self.queue = columns(queue, QUEUE_COLUMNS)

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
