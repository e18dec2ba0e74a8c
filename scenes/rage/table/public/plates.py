"""A seat's plate: who sits there, how their bid is going, and their points. Lengths are units."""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.moments import Progress, needed, progress
from game.rage.rules.view import View
from scenes.engine.layout import cut_bottom, cut_left, cut_right, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Art, Motion, Role
from scenes.rage.cast import Cast
from scenes.rage.looks import put_team_mark, team_of

SPACE = 4
TEAM_MARK = 26
SMALL, PLAIN = 0.7, 1.0  # ems

# The ground and the words of the pill that says how a bid is going.
PILLS = {
    None: (Ink.BAR, Ink.TEXT),
    Progress.NEEDS: (Ink.BAR, Ink.GOLD),
    Progress.MADE: (Ink.GOOD, Ink.DARK),
    Progress.BUST: (Ink.ALARM, Ink.TEXT),
}


class Plate(NamedTuple):
    """All that it shows."""

    seat: int
    name: str
    face: Art
    team: int | None
    deals: bool
    lit: bool
    points: int
    tricks: str  # taken and bid, once the bidding is over
    bonus: int
    bid: str  # how it is going, in words, once it is made
    progress: Progress | None

    def key(self, part: str) -> Hashable:
        """Every piece has one, so that the plate glides as a whole when the table turns."""
        return "seat", self.seat, part


def plate_of(cast: Cast, view: View, seat: int, points: int, lit: bool) -> Plate:
    taken, bid, playing = view.taken_by(seat), view.bids[seat], view.tricks or all(view.has_bid)
    return Plate(
        seat,
        cast.names[seat],
        cast.faces[seat],
        team_of(view.rules, seat),
        deals=seat == view.dealer,
        lit=lit,
        points=points,
        tricks=f"{len(taken)}/{'?' if bid is None else bid}" if playing else "",
        bonus=sum(trick.bonus for trick in taken),
        bid=_bid_in_words(cast.t, view, seat) if view.has_bid[seat] else "",
        progress=progress(view, seat),
    )


def _bid_in_words(t: Words, view: View, seat: int) -> str:
    if how := progress(view, seat):
        return t(f"plate.{how}", count=needed(view, seat))
    bid = view.bids[seat]
    return t("plate.secret") if bid is None else t("plate.bids", count=bid)


def put_plate(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    unit = page.unit
    ground, edge = (Ink.PLATE, Ink.GOLD) if plate.lit else (Ink.PANEL, Ink.EDGE)
    page.plate(rect, ground, edge, key=plate.key("plate"))
    portrait, inside = cut_left(inset(rect, page.px(5)), page.px(68), page.px(SPACE) / 2)
    _put_portrait(page, t, portrait, plate)
    heading, line = rows(cut_right(inside, page.px(SPACE))[1], 2)
    _put_heading(page, t, heading, plate)
    _put_bid(page, t, inset(line, 0, unit), plate)


def _put_portrait(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    page.put(plate.face, within(rect), key=plate.key("face"), motion=Motion.HOP)
    if plate.deals:
        tag = cut_bottom(rect, page.px(21))[0]
        page.plate(tag, Ink.TEXT, role=Role.COVER, key="dealer")
        page.text(t("rage.dealer"), tag, SMALL, Ink.DARK, key="dealer's word")
    if plate.team is not None:
        mark = Rect(rect.topleft, (page.px(TEAM_MARK), page.px(TEAM_MARK)))
        put_team_mark(page, plate.team, mark, plate.key("team"))


def _put_heading(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    unit, words = page.unit, t("plate.points", points=plate.points)
    width = min(page.px(62), page.width_of(words, PLAIN, Weight.BLACK) + unit)
    total, rect = cut_right(rect, width, page.px(SPACE))
    page.text(words, total, PLAIN, Ink.TEXT, RIGHT, Weight.BLACK, key=plate.key("sum"))
    if plate.lit:
        marker, rect = cut_left(rect, page.px(18), unit)
        page.icon("play", marker, key="turn", role=Role.DECOR)
    ink = Ink.GOLD if plate.lit else Ink.TEXT
    page.name(plate.name, rect, PLAIN, ink, LEFT, key=plate.key("name"))


def _put_bid(page: Page, t: Words, rect: Rect, plate: Plate) -> None:
    if plate.tricks:
        count, rect = cut_right(rect, page.px(44), page.px(SPACE) / 2)
        page.text(plate.tricks, count, PLAIN, key=plate.key("tricks"), motion=Motion.HOP)
    if plate.bonus:
        corner, rect = cut_right(rect, page.px(32), page.px(SPACE) / 2)
        ink = Ink.GOOD if plate.bonus > 0 else Ink.BAD
        page.text(t.signed(plate.bonus), corner, PLAIN, ink, key=plate.key("±"), motion=Motion.POP)
    if not plate.bid:
        page.text(t("plate.no_bid"), rect, SMALL, Ink.DIM, LEFT, key=plate.key("no bid"))
        return
    ground, ink = PILLS[plate.progress]
    page.plate(rect, ground, key=plate.key("pill"))
    inside, key = inset(rect, page.px(SPACE), 0), plate.key("progress")
    page.text(plate.bid, inside, 1.1, ink, weight=Weight.BLACK, key=key, motion=Motion.POP)
