"""A scroll bar beside a list or a long text."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets import skins
from assets.theme import Ink
from scenes.engine.layout import cut_right, cut_top
from scenes.engine.page import Control, Page
from scenes.engine.sprites.piece import art
from scenes.engine.widgets.kinds import ScrollBarLook

SCROLL_BAR_WIDTH = 22  # units


def put_scroll_bar(
    page: Page, rect: Rect, lines: int, room: int, first: int, scroll_to: Callable[[int], object]
) -> Rect:
    """`room` of the lines are in sight, from `first` on. Gives the space left of the bar."""
    bar, rest = cut_right(rect, page.px(SCROLL_BAR_WIDTH), page.gap / 2)
    share = max(0.08, room / lines)
    look = ScrollBarLook(page.theme.name, share, lines - room, first, scroll_to)
    page.put(art(skins.fill, page.theme[Ink.PANEL]), bar, widget=look)
    above, below = cut_top(bar, bar.height * (1 - share) * first / (lines - room))
    thumb, below = cut_top(below, bar.height * share)
    page.control(None, above, partial(scroll_to, first - room))
    page.control(None, below, partial(scroll_to, first + room))
    page.controls.append(Control(None, thumb, lambda: None, widget=True))  # it is dragged
    return rest
