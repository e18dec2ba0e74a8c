"""Lists of options, names and actions, which scroll to keep the focus in sight."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets import skins
from assets.theme import Ink
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Role, art
from scenes.scene import Scene

T = TypeVar("T")


@dataclass(slots=True)
class Row:
    key: Hashable
    label: str
    value: str
    choose: Callable[[], object]
    adjust: Callable[[int], object] | None = None
    picture: Art | None = None
    typed: bool = False  # it holds users' text, which may be shortened
    share: float = 0.5  # of the width, for the value


def option(
    key: Hashable,
    label: str,
    values: Sequence[T],
    value: T,
    shown: Callable[[T], str],
    change: Callable[[T], object],
) -> Row:
    """A row that steps through its values with left and right, or with a click."""

    def adjust(step: int) -> None:
        place = values.index(value) + step if value in values else 0
        change(values[place % len(values)])

    return Row(key, label, shown(value), partial(adjust, 1), adjust)


def put_tabs(
    page: Page, rect: Rect, labels: Sequence[str], shown: int, show: Callable[[int], object]
) -> None:
    """One control, "tabs": left and right turn the pages, and so does a click on a tab."""

    def turn(step: int) -> None:
        show((shown + step) % len(labels))

    focused = page.control("tabs", rect, partial(turn, 1), turn)
    for number, place in enumerate(columns(rect, len(labels), page.gap)):
        page.control(None, place, partial(show, number))
        inside, ink = page.button_face(place, focused and number == shown, lit=number == shown)
        page.text(labels[number], inside, 1.05, ink if number == shown else Ink.DIM)


class Form:
    """Remembers how far its list is scrolled."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._first = 0

    def put(self, page: Page, rows: Sequence[Row], rect: Rect, height: float = 2.2) -> Rect:
        """Rows are `height` ems high, and squeeze before they scroll. Gives the space left."""
        gap, step = round(5 * page.unit), height * page.em + 5 * page.unit
        room = max(1, int((rect.height + gap) / (1.55 * page.em + gap)))
        step = min(step, (rect.height + gap) / max(1, min(room, len(rows))))
        focus = next((n for n, row in enumerate(rows) if row.key == page.focus), self._first)
        self._first = max(0, min(self._first, focus, len(rows) - room), focus - room + 1)
        if len(rows) > room:
            bar, rect = cut_right(rect, 26 * page.unit, gap)
            self._scroll_bar(page, bar, rows, room)
        for number, row in enumerate(rows, -self._first):
            if 0 <= number < room:
                _put_row(page, row, Rect(rect.x, rect.y + number * step, rect.width, step - gap))
            else:
                page.control(row.key, None, row.choose, row.adjust)
        return cut_top(rect, min(rect.height, len(rows) * step))[1]

    def _scroll_bar(self, page: Page, bar: Rect, rows: Sequence[Row], room: int) -> None:
        up, rest = cut_top(bar, bar.width)
        down, track = cut_bottom(rest, bar.width)
        track = inset(track, bar.width / 3, 0)
        share = track.height / len(rows)
        thumb = Rect(track.x, track.y + self._first * share, track.width, max(2, room * share))
        page.fill(track, Ink.PLATE)
        page.fill(thumb, Ink.GOLD)
        above, below = max(0, self._first - room), min(len(rows), self._first + 2 * room) - 1
        for end, degrees, row in (up, -90, rows[above]), (down, 90, rows[below]):
            page.put(art(skins.arrow, degrees, page.theme[Ink.GOLD]), end)
            half = cut_top(bar, bar.height // 2)[degrees > 0]
            page.control(None, half, partial(self._scene.focus_on, row.key))


def _put_row(page: Page, row: Row, rect: Rect) -> None:
    inside, ink = page.button_face(rect, page.control(row.key, rect, row.choose, row.adjust))
    if row.picture:
        badge, inside = cut_left(inside, inside.height, page.gap / 2)
        page.put(row.picture, within(badge))
    label, value = columns(inside, (1 - row.share, row.share), page.gap / 2)
    write = page.name if row.typed else page.text
    write(row.label, label if row.value else inside, 1, ink, LEFT)
    accent = Ink.GOLD if ink is Ink.TEXT else ink
    if row.adjust:
        less, value = cut_left(value, 22 * page.unit)
        more, value = cut_right(value, 22 * page.unit)
        for end, step in (less, -1), (more, 1):
            turned = art(skins.arrow, 180 * (step < 0), page.theme[accent])
            page.put(turned, within(end), role=Role.DECOR)
            page.control(None, end.inflate(2 * page.gap, 0), partial(row.adjust, step))
    write(row.value, value, 1, accent)
