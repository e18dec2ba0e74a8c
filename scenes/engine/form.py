"""Lists of options, names and actions, which scroll to keep the focus in sight."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets import skins
from assets.theme import Ink
from scenes.engine.layout import columns, cut_left, cut_right, cut_top, within
from scenes.engine.page import LEFT, Control, Page
from scenes.engine.piece import Art, ButtonWidget, Role, ScrollBarWidget, art
from scenes.engine.scene import Focused

SCROLL_BAR_WIDTH = 22  # units


def put_scroll_bar(
    page: Page, rect: Rect, lines: int, room: int, first: int, scroll_to: Callable[[int], object]
) -> Rect:
    """Draw a scroll bar, and return the space left of it.

    `room` lines are in sight, from `first` on.
    """
    bar, rest = cut_right(rect, page.px(SCROLL_BAR_WIDTH), page.gap / 2)
    share = max(0.08, room / lines)
    widget = ScrollBarWidget(page.theme.name, share, lines - room, first, scroll_to)
    page.put(art(skins.fill, page.theme[Ink.PANEL]), bar, widget=widget)
    above, below = cut_top(bar, bar.height * (1 - share) * first / (lines - room))
    thumb, below = cut_top(below, bar.height * share)
    page.control(None, above, partial(scroll_to, first - room))
    page.control(None, below, partial(scroll_to, first + room))
    page.controls.append(Control(None, thumb, lambda: None, widget=True))  # it is dragged
    return rest


T = TypeVar("T")

ROW_GAP, ARROW_WIDTH = 5, 22  # units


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
    contents: Callable[[Page, Rect, Ink], None] | None = None  # fills it, in place of its texts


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
        page.as_label(page.text(labels[number], inside, 1.05, ink))


class Form:
    """A list of rows, which remembers how far it is scrolled."""

    def __init__(self, scene: Focused) -> None:
        self._scene = scene
        self._first = 0

    def put(
        self,
        page: Page,
        rows: Sequence[Row],
        rect: Rect,
        height: float = 2.2,
        lowest: float = 1.55,
    ) -> Rect:
        """Draw the rows, and return the space left.

        They are `height` ems high, and can shrink to `lowest`.
        """
        gap, step = round(page.px(ROW_GAP)), page.px(ems=height) + page.px(ROW_GAP)
        room = max(1, int((rect.height + gap) / (page.px(ems=lowest) + gap)))
        step = min(step, (rect.height + gap) / max(1, min(room, len(rows))))
        focus = next((n for n, row in enumerate(rows) if row.key == page.focus), self._first)
        self._first = max(0, min(self._first, focus, len(rows) - room), focus - room + 1)
        if len(rows) > room:
            scroll_to = partial(self._scroll_to, rows, room)
            rect = put_scroll_bar(page, rect, len(rows), room, self._first, scroll_to)
        for number, row in enumerate(rows, -self._first):
            if 0 <= number < room:
                _put_row(page, row, Rect(rect.x, rect.y + number * step, rect.width, step - gap))
            else:
                page.control(row.key, None, row.choose, row.adjust)
        return cut_top(rect, min(rect.height, len(rows) * step))[1]

    def _scroll_to(self, rows: Sequence[Row], room: int, first: int) -> None:
        """Scroll the list, and move the focus so that it stays in sight."""
        self._first = first = max(0, min(first, len(rows) - room))
        keys = [row.key for row in rows]
        focus = keys.index(self._scene.focus) if self._scene.focus in keys else first
        self._scene.focus_on(keys[max(first, min(focus, first + room - 1))])


def _put_row(page: Page, row: Row, rect: Rect) -> None:
    focused = page.control(row.key, rect, row.choose, row.adjust)
    inside, ink = page.button_face(rect, focused)
    if row.contents:
        row.contents(page, inside, ink)
        return
    if row.picture:
        badge, inside = cut_left(inside, inside.height, page.gap / 2)
        page.put(row.picture, within(badge))
    label, value = columns(inside, (1 - row.share, row.share), page.gap / 2)
    write = page.name if row.typed else page.text
    page.as_label(write(row.label, label if row.value else inside, 1, ink, LEFT))
    accent = ink if focused else Ink.GOLD
    if row.adjust:
        less, value = cut_left(value, page.px(ARROW_WIDTH))
        more, value = cut_right(value, page.px(ARROW_WIDTH))
        for end, step, degrees in (less, -1, 180), (more, 1, 0):
            # The arrow's button is as tall as the row and wider than its picture, so that a child
            # can hit it.
            place = Rect(end.x, rect.y, end.width, rect.height).inflate(2 * page.gap, 0).clip(rect)
            page.controls.append(Control(None, place, partial(row.adjust, step), widget=True))
            picture = art(skins.arrow_button, degrees, page.theme[accent], page.unit)
            page.put(picture, place, role=Role.DECOR, widget=ButtonWidget(layer=2))
    page.as_label(write(row.value, value, 1, accent))
