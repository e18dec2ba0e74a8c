"""Where things lie on the Krig table. Each list holds the bottom side's place, then the top's."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.krig.modes.view import TableView
from game.krig.rules.events import Battle
from game.krig.rules.game import SIDES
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
    within,
)
from scenes.engine.page import Frame

SIDE_COLUMN = 190, 3.2
PAD_COLUMN = 160, 4
PLATE = 52, 1.7
CREW = 34, 0.9
GOAL = 54, 2.9
PAD = 190, 1
# How far the next card lies to the right of a card that is face up, and of one that is face down.
UP_STEP, DOWN_STEP = 0.88, 0.17


def battles_laid(side: int, table: Sequence[Battle]) -> list[int | None]:
    """For each of a side's cards, the battle that it was turned up in. None if it was not."""
    battles: list[int | None] = []
    for number, battle in enumerate(table):
        battles += [None] * battle.face_down[side] + [number]
    return battles


class Layout:
    def __init__(self, frame: Frame, view: TableView, giving_bounds: int | None = None) -> None:
        """`giving_bounds` is the side that needs room for a number line, if one does."""
        self._frame = frame
        body = inset(frame.body, frame.gap)
        if frame.upright:
            homes, piles, arena, middle = self._cut_upright(body)
        else:
            homes, piles, arena, middle = self._cut_wide(body, view)
        self.plates, self.crews = zip(*map(self._cut_home, SIDES, homes), strict=True)
        halves = [[within(half, CARD_SHAPE) for half in columns(r, 2, frame.gap)] for r in piles]
        self.collection_piles, self.main_piles = zip(*halves, strict=True)

        self.fields, self.prompt = self._cut_fields(middle)
        width = min(self.fields[0].height * CARD_SHAPE, self.fields[0].width * 0.48)
        self.card_size = round(width), int(width / CARD_SHAPE)
        self.bounds, self.advice = Rect(), Rect()
        if giving_bounds is not None:
            self._make_room_for_bounds(arena, giving_bounds)

    def _cut_wide(self, body: Rect, view: TableView) -> tuple[list[Rect], list[Rect], Rect, Rect]:
        """The sides' things on the left, and their pads on the right."""
        frame, gap = self._frame, self._frame.gap
        left, arena = cut_left(body, frame.px(*SIDE_COLUMN), 2 * gap)
        right, middle = cut_right(arena, frame.px(*PAD_COLUMN), gap)
        teams = any(side.by_member for side in view.sides)
        home, goal = frame.px(*PLATE) + teams * frame.px(*CREW), frame.px(*GOAL)
        piles = (left.height - 2 * home - goal - 2 * gap) / 2
        top, top_piles, self.goal, bottom_piles, bottom = rows(
            left, (home, piles, goal, piles, home), gap / 2
        )
        upper, right = cut_top(right, frame.px(*PAD), gap)
        lower, self.host = cut_bottom(right, frame.px(*PAD), gap)
        self.pads = [lower, upper]
        return [bottom, top], [bottom_piles, top_piles], arena, middle

    def _cut_upright(self, body: Rect) -> tuple[list[Rect], list[Rect], Rect, Rect]:
        """Each side's things in a band along its own edge."""
        frame, gap = self._frame, self._frame.gap
        top, rest = cut_top(body, frame.px(*PAD), gap)
        bottom, rest = cut_bottom(rest, frame.px(*PAD), gap)
        bands = [columns(band, (1.25, 1, 1.1), gap) for band in (bottom, top)]
        self.pads = [pad for _, _, pad in bands]
        left, arena = cut_left(rest, frame.px(*SIDE_COLUMN), gap)
        self.goal = around(left.center, left.width, frame.px(*GOAL))
        self.host, middle = cut_right(arena, frame.px(*PAD_COLUMN), gap)
        return [home for home, _, _ in bands], [piles for _, piles, _ in bands], arena, middle

    def _cut_home(self, side: int, home: Rect) -> tuple[Rect, Rect]:
        """The plate at the side's own edge, and a team's members beside it."""
        cut = cut_top if side else cut_bottom
        plate, rest = cut(home, self._frame.px(*PLATE))
        return plate, cut(rest, min(rest.height, self._frame.px(*CREW)))[0]

    def _cut_fields(self, middle: Rect) -> tuple[list[Rect], Rect]:
        prompt = self._frame.px(30, ems=2)
        field = (middle.height - prompt - 2 * self._frame.gap) / 2
        top, strip, bottom = rows(middle, (field, prompt, field), self._frame.gap)
        return [bottom, top], strip

    def _make_room_for_bounds(self, arena: Rect, side: int) -> None:
        """Both cards move aside, so that neither is hidden."""
        lanes, self.prompt = self._cut_fields(arena)
        cuts = [cut_left(lane, self.card_size[0] * 1.15, self._frame.gap) for lane in lanes]
        self.fields = [field for field, _ in cuts]
        height = min(lanes[0].height, self._frame.px(300, ems=1))
        rooms = [around(room.center, room.width, height) for _, room in cuts]
        self.bounds = rooms[side]
        self.host, self.advice = cut_right(rooms[1 - side], min(height, rooms[0].width * (1 / 3)))

    def slot(self, side: int) -> Rect:
        """Where a single card lies."""
        return around(self.fields[side].center, *self.card_size)

    def laid(self, side: int, table: Sequence[Battle]) -> list[tuple[Rect, int | None]]:
        """A side's cards, each partly over the last: its place, and its battle if it is face up.

        Where the earlier battles' numbers would be half hidden, those cards lie face down too.
        """
        field, card = self.fields[side], self.slot(side)
        battles = battles_laid(side, table)
        steps = [card.width * (DOWN_STEP if n is None else UP_STEP) for n in battles[:-1]]
        if sum(steps) > field.width - card.width:
            battles[:-1], steps = [None] * len(steps), [card.width * DOWN_STEP] * len(steps)
        squeeze = min(1, (field.width - card.width) / (sum(steps) or 1))
        x = field.centerx - (card.width + squeeze * sum(steps)) / 2
        places = []
        for shown, step in zip(battles, [*steps, 0], strict=False):
            places.append((Rect(x, card.y, *card.size), shown))
            x += squeeze * step
        return places

    def spread(self, side: int, count: int) -> list[Rect]:
        """So many cards side by side, in the number of rows that shows them largest."""
        field = self.fields[side]

        def width(lines: int) -> float:
            across = field.width / math.ceil(count / lines)
            return min(across, field.height / lines * CARD_SHAPE, self.card_size[0])

        lines = max(range(1, math.isqrt(count) + 2), key=width)
        across, size = math.ceil(count / lines), (int(width(lines)), int(width(lines) / CARD_SHAPE))
        grid = around(field.center, across * size[0], lines * size[1])
        cells = (divmod(number, across) for number in range(count))
        return [Rect(grid.x + x * size[0], grid.y + y * size[1], *size) for y, x in cells]
