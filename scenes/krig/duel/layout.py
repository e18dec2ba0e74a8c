"""Where things lie on the Duel's table. Each pair holds the bottom side's place, then the top's."""

from pygame import Rect

from assets.art.duel import CHEST_SHAPE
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

WIDE = 1.35  # a window's width to its height, from which the seats stand beside the hands
# As shares of the height or the width.
WIDE_ROWS = 1, 1.55, 1.08  # the top hand, the middle, the bottom hand
WIDE_SEAT = 1, 0.55, 3.5, 0.55, 1  # the face, keepsakes, the hand, its pile, the hoard
WIDE_MIDDLE = 1, 2.05, 1  # the notice, the cloth, the last battle
UPRIGHT_ROWS = 0.62, 1, 1.45, 0.85, 1, 0.62  # a seat, a hand, the cloth, the notes, and back
UPRIGHT_SEAT = 1, 2.2, 0.5, 1  # the face, keepsakes or talk, the pile, the hoard
CLOTH_SHAPE = 2.3  # at its widest
CLOTH_COLUMNS = 1, 1.42, 1  # a card, the chests, a card
QUEUE_COLUMNS = 0.9, 1.1, 1  # a label, the next chest, and the one after it
QUEUE_HEIGHT = 0.34  # of the chests' column
LIFT = 0.09  # of a card's height
TALK_HEIGHT = 0.44  # of the notice's column
# In units.
CLOTH_MARGIN = 24, 20


class Layout:
    def __init__(self, frame: Frame) -> None:
        self._gap = frame.gap
        room = inset(frame.body, frame.gap, frame.gap / 2)
        self.upright = frame.window.width < WIDE * frame.window.height
        if self.upright:
            self._lay_upright(room)
        else:
            self._lay_wide(room)
        inside = inset(self.cloth, *(margin * frame.unit for margin in CLOTH_MARGIN))
        left, chests, right = columns(inside, CLOTH_COLUMNS, frame.gap / 2)
        self.fields = [within(left, CARD_SHAPE), within(right, CARD_SHAPE)]
        queue, self.stage = cut_top(chests, chests.height * QUEUE_HEIGHT)
        self.queue_label, *self.queue = columns(queue, QUEUE_COLUMNS)
        self.chest = within(self.stage, CHEST_SHAPE)

    def _lay_wide(self, room: Rect) -> None:
        gap = self._gap
        top, middle, bottom = rows(room, WIDE_ROWS, gap / 2)
        seats = [columns(row, WIDE_SEAT, gap / 2) for row in (bottom, top)]
        self.faces, self.keepsakes, self.hands, self.piles, self.hoards = zip(*seats, strict=True)
        notes, self.cloth, self.last_battle = columns(middle, WIDE_MIDDLE, gap)
        self.talk, self.notice = cut_top(notes, notes.height * TALK_HEIGHT, gap / 2)
        self.last_battle = inset(self.last_battle, 0, gap)
        self.notice = cut_bottom(self.notice, gap)[1]

    def _lay_upright(self, room: Rect) -> None:
        gap = self._gap
        top, top_hand, cloth, notes, hand, bottom = rows(room, UPRIGHT_ROWS, gap)
        self.hands = hand, top_hand
        self.cloth = around(
            cloth.center, min(cloth.width, CLOTH_SHAPE * cloth.height), cloth.height
        )
        self.notice, self.last_battle = columns(notes, 2, gap)
        seats = [columns(row, UPRIGHT_SEAT, gap) for row in (bottom, top)]
        self.faces, self.keepsakes, self.piles, self.hoards = zip(*seats, strict=True)
        self.talk = self.keepsakes[1]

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
