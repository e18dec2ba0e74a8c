"""Where things lie on the Krig table. Each list holds the bottom side's place, then the top's."""

from collections.abc import Sequence

from pygame import Rect

from game.krig.rules.events import Battle
from scenes.engine.layout import (
    CARD_SHAPE,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import Frame

# How far the next card lies to the right of a card that is face up, and of one that is face down.
UP_STEP, DOWN_STEP = 0.88, 0.17


class Layout:
    def __init__(self, frame: Frame) -> None:
        gap, unit, em = frame.gap, frame.unit, frame.em
        left, room = cut_left(inset(frame.body, gap), 190 * unit + 3.2 * em, 2 * gap)
        right, middle = cut_right(room, 160 * unit + 4 * em, gap)

        plate, clock = 52 * unit + 1.9 * em, 36 * unit + 1.8 * em
        piles = (left.height - 2 * plate - clock - 4 * gap) / 2
        parts = rows(left, (plate, piles, clock, piles, plate), gap)
        self.plates = [parts[4], parts[0]]
        self.clock = inset(parts[2], 2 * gap, 0)
        halves = [[within(r, CARD_SHAPE) for r in columns(parts[n], 2, gap)] for n in (3, 1)]
        self.collection_piles = [collection for collection, _ in halves]
        self.main_piles = [main for _, main in halves]

        prompt = 26 * unit + 1.9 * em
        field = (middle.height - prompt - 2 * gap) / 2
        top, self.prompt, bottom = rows(middle, (field, prompt, field), gap)
        self.fields = [bottom, top]

        upper, rest = cut_top(right, right.height * 0.33, gap)
        self.host, lower = cut_top(rest, rest.height - upper.height - gap, gap)
        self.pads = [lower, upper]

    def laid(self, side: int, table: Sequence[Battle]) -> list[tuple[Rect, int | None]]:
        """A side's cards, each partly over the last: its place, and its battle if it is face up."""
        field = self.fields[side]
        card = within(field, CARD_SHAPE)
        battles: list[int | None] = []
        for number, battle in enumerate(table):
            battles += [None] * battle.face_down[side] + [number]
        steps = [card.width * (DOWN_STEP if n is None else UP_STEP) for n in battles[:-1]]
        squeeze = min(1, (field.width - card.width) / (sum(steps) or 1))
        x = field.centerx - (card.width + squeeze * sum(steps)) / 2
        places = []
        for shown, step in zip(battles, [*steps, 0], strict=False):
            places.append((Rect(x, card.y, *card.size), shown))
            x += squeeze * step
        return places
