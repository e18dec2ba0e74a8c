"""A page is described whole after every move, and most parts of it are as they were."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec

from scenes.engine.page import Page
from scenes.engine.sprites.piece import Piece

P = ParamSpec("P")

REMEMBERED = 16  # calls of each function: twice the seats of a full table


class _Call(NamedTuple):
    given: object
    pieces: list[Piece]
    cut_off: list[str]


def reusable(put: Callable[Concatenate[Page, P], None]) -> Callable[Concatenate[Page, P], None]:
    """A call that equals a recent one gives the page that call's pieces again.

    It is for a function that adds no controls, and reads only the page's looks and its own
    arguments. Nothing may change those arguments afterwards.
    """
    recent: deque[_Call] = deque(maxlen=REMEMBERED)

    @wraps(put)
    def reusing(page: Page, /, *args: P.args, **kwargs: P.kwargs) -> None:
        given = args, kwargs, page.window, page.text_scale, page.theme, page.card_back
        for call in recent:
            if call.given == given:
                page.pieces += call.pieces
                page.cut_off += call.cut_off
                return
        pieces, cut_off = len(page.pieces), len(page.cut_off)
        put(page, *args, **kwargs)
        recent.appendleft(_Call(given, page.pieces[pieces:], page.cut_off[cut_off:]))

    return reusing
