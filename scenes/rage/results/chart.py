"""Everyone's points over the rounds. A dotted thread ties each line to its player's label."""

from collections.abc import Sequence

from pygame import Rect, Surface

from assets import skins
from assets.art.figures import SEAT_COLOURS
from game.rage.rules.scoring import totals
from game.rage.rules.view import View
from scenes.engine.chart import put_chart
from scenes.engine.layout import cut_left, cut_right, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Role, art
from scenes.rage.cast import Cast

LINE, SPACE = 3, 4  # units
THREAD_WEIGHT = 0.67  # of the chart's width, and of a line's
MARK_STEP, MOST_MARKS = 10, 5


def spread(wanted: Sequence[int], step: int, first: int, last: int) -> list[int]:
    """Heights in the same rising order, a step apart or more, and as near those wanted as fits."""
    heights: list[int] = []
    for number, height in enumerate(wanted):
        lowest = heights[-1] + step if heights else first
        heights.append(min(max(height, lowest), last - (len(wanted) - 1 - number) * step))
    return heights


def put_points_chart(page: Page, cast: Cast, rect: Rect, view: View) -> None:
    rounds = len(view.sheet)
    history = [totals(view.sheet[:done], view.seats) for done in range(rounds + 1)]
    low, high = min(map(min, history)), max(map(max, history))
    step = MARK_STEP * ((high - low) // (MARK_STEP * MOST_MARKS) + 1)
    low, high = low // step * step, (high // step + 1) * step
    lines = [
        (colour, tuple((n / rounds, (s[seat] - low) / (high - low)) for n, s in enumerate(history)))
        for seat, colour in enumerate(SEAT_COLOURS[: view.seats])
    ]
    marks = [((n - low) / (high - low), cast.t.show(n)) for n in range(low, high + 1, step)]
    height = round(min(page.px(34), rect.height / view.seats))
    width = min(page.px(170), rect.width * 0.3)
    labels, plot = cut_right(inset(rect, 0, height / 2), width, page.px(30))
    place = put_chart(page, plot, lines, marks)

    ends = {seat: place(*points[-1]) for seat, (_, points) in enumerate(lines)}
    order = sorted(ends, key=lambda seat: ends[seat][1])
    wanted = [ends[seat][1] - height // 2 for seat in order]
    for seat, top in zip(
        order, spread(wanted, height, rect.top, rect.bottom - height), strict=True
    ):
        label = Rect(labels.x, top, labels.width, height)
        _put_thread(page, SEAT_COLOURS[seat], ends[seat], label.midleft)
        swatch, label = cut_left(label, page.px(2 * LINE), page.px(SPACE))
        page.put(art(skins.fill, SEAT_COLOURS[seat]), inset(swatch, 0, page.px(LINE)))
        portrait, name = cut_left(label, height, page.px(SPACE))
        page.put(cast.faces[seat], within(portrait))
        page.name(cast.names[seat], name, 0.85, align=LEFT)


def _put_thread(page: Page, colour: str, start: tuple[int, int], end: tuple[int, int]) -> None:
    line = round(page.px(LINE))
    box = Rect(start, (0, 0)).union(Rect(end, (0, 0))).inflate(0, 2 * line)
    page.put(art(_thread, colour, line, start[1] - box.y, end[1] - box.y), box, role=Role.DECOR)


def _thread(colour: str, line: int, left: int, right: int, size: tuple[int, int]) -> Surface:
    stroke = (
        f'stroke="{colour}" stroke-width="{line * THREAD_WEIGHT}" stroke-dasharray="{line} {line}"'
    )
    return skins.shape(f'<path d="M0 {left}L{size[0]} {right}" {stroke}/>', size)
