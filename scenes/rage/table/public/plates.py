"""A seat's plate: who sits there, how their bid is going, and their points. Lengths are units."""

from collections.abc import Hashable

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.rage.moments import Progress, needed, progress
from game.rage.rules.view import View
from scenes.engine.layout import cut_bottom, cut_left, cut_right, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Motion, Role
from scenes.rage.cast import Cast
from scenes.rage.looks import put_team_mark, team_of

PORTRAIT, PADDING, SPACE = 68, 5, 4
DEALER_TAG, TEAM_MARK, TURN_MARK = 21, 26, 18
POINTS_WIDTH, TRICKS_WIDTH, BONUS_WIDTH = 62, 44, 32
SMALL, PLAIN, LARGE = 0.7, 1.0, 1.1  # ems

# The ground and the words of the pill that says how a bid is going.
PILLS = {
    None: (Ink.BAR, Ink.TEXT),
    Progress.NEEDS: (Ink.BAR, Ink.GOLD),
    Progress.MADE: (Ink.GOOD, Ink.DARK),
    Progress.BUST: (Ink.ALARM, Ink.TEXT),
}


class Plate:
    """Every piece has a key, so that the plate glides as one when the table turns."""

    def __init__(self, page: Page, cast: Cast, view: View, seat: int) -> None:
        self._page, self._cast, self._view, self._seat = page, cast, view, seat

    def put(self, rect: Rect, points: int, lit: bool) -> None:
        page, unit = self._page, self._page.unit
        ground, edge = (Ink.PLATE, Ink.GOLD) if lit else (Ink.PANEL, Ink.EDGE)
        page.plate(rect, ground, edge, key=self._key("plate"))
        portrait, inside = cut_left(inset(rect, PADDING * unit), PORTRAIT * unit, SPACE * unit / 2)
        self._put_portrait(portrait)
        heading, line = rows(cut_right(inside, SPACE * unit)[1], 2)
        self._put_heading(heading, points, lit)
        self._put_bid(inset(line, 0, unit))

    def _key(self, part: str) -> Hashable:
        return "seat", self._seat, part

    def _put_portrait(self, rect: Rect) -> None:
        page, view, unit = self._page, self._view, self._page.unit
        page.put(
            self._cast.faces[self._seat], within(rect), key=self._key("face"), motion=Motion.HOP
        )
        if self._seat == view.dealer:
            tag = cut_bottom(rect, DEALER_TAG * unit)[0]
            page.plate(tag, Ink.TEXT, role=Role.COVER, key="dealer")
            page.text(self._cast.t("rage.dealer"), tag, SMALL, Ink.DARK, key="dealer's word")
        if (team := team_of(view.rules, self._seat)) is not None:
            mark = Rect(rect.topleft, (TEAM_MARK * unit, TEAM_MARK * unit))
            put_team_mark(page, team, mark, self._key("team"))

    def _put_heading(self, rect: Rect, points: int, lit: bool) -> None:
        page, unit, t = self._page, self._page.unit, self._cast.t
        words = t("plate.points", points=points)
        width = min(POINTS_WIDTH * unit, page.width_of(words, PLAIN, Weight.BLACK) + unit)
        total, rect = cut_right(rect, width, SPACE * unit)
        page.text(words, total, PLAIN, Ink.TEXT, RIGHT, Weight.BLACK, key=self._key("sum"))
        if lit:
            marker, rect = cut_left(rect, TURN_MARK * unit, unit)
            page.icon("play", marker, key="turn", role=Role.DECOR)
        name, ink = self._cast.names[self._seat], Ink.GOLD if lit else Ink.TEXT
        page.name(name, rect, PLAIN, ink, LEFT, key=self._key("name"))

    def _put_bid(self, rect: Rect) -> None:
        page, view, seat, t = self._page, self._view, self._seat, self._cast.t
        taken, bid, unit = view.taken_by(seat), view.bids[seat], page.unit
        if view.tricks or all(view.has_bid):
            count, rect = cut_right(rect, TRICKS_WIDTH * unit, SPACE * unit / 2)
            tricks = f"{len(taken)}/{'?' if bid is None else bid}"
            page.text(tricks, count, PLAIN, key=self._key("tricks"), motion=Motion.HOP)
        if bonus := sum(trick.bonus for trick in taken):
            corner, rect = cut_right(rect, BONUS_WIDTH * unit, SPACE * unit / 2)
            ink = Ink.GOOD if bonus > 0 else Ink.BAD
            page.text(t.signed(bonus), corner, PLAIN, ink, key=self._key("±"), motion=Motion.POP)
        if not view.has_bid[seat]:
            page.text(t("plate.no_bid"), rect, SMALL, Ink.DIM, LEFT, key=self._key("no bid"))
            return
        how = progress(view, seat)
        words = t("plate.secret") if bid is None else t("plate.bids", count=bid)
        words = t(f"plate.{how}", count=needed(view, seat)) if how else words
        ground, ink = PILLS[how]
        page.plate(rect, ground, key=self._key("pill"))
        inside = inset(rect, SPACE * unit, 0)
        key = self._key("progress")
        page.text(words, inside, LARGE, ink, weight=Weight.BLACK, key=key, motion=Motion.POP)
