"""Each side's plate: who they are, and how they stand."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.modes.score import Measure
from game.krig.modes.view import SideView, TableView
from scenes.common.faces import face_of, name_of
from scenes.engine.layout import around, columns, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion, Role
from scenes.krig.looks import ICONS
from scenes.krig.measures import Length

PORTRAIT = Length(70)
SMALL_GAP = Length(3)
NAME_SHARE = 0.42  # of the plate's height
FACT_SHARES = 1.5, 1  # the measure that wins, and the other
FACT_SIZES = 1.55, 1.05
FACT_ICONS = Length(36), Length(24)
CROWN = Length(34)
MOST_MEMBERS = 6  # shown at once
MEMBER_SHARES = 1.1, 1  # a face, and the score under it


def put_plate(page: Page, t: Words, rect: Rect, view: TableView, side: int) -> None:
    shown, gap = view.sides[side], SMALL_GAP.on(page)
    portrait, inside = cut_left(page.plate(rect), PORTRAIT.on(page), gap)
    page.put(face_of(shown.player, side), within(portrait))
    heading, _ = cut_top(inside, inside.height * NAME_SHARE)
    page.name(name_of(shown.player, t), heading, 1.1, align=LEFT)
    for rank, (measure, place) in enumerate(
        zip(_facts(view), _fact_places(page, rect), strict=False)
    ):
        badge, figure = cut_left(place, FACT_ICONS[rank].on(page), gap)
        page.icon(ICONS[measure], badge)
        value = shown.cards if measure is Measure.CARDS else shown.earned
        ink, key = Ink.DIM if rank else Ink.GOLD, ("fact", side, rank)
        page.text(
            str(value),
            figure,
            FACT_SIZES[rank],
            ink,
            LEFT,
            Weight.BLACK,
            key=key,
            motion=Motion.HOP,
        )


def put_crown(page: Page, plates: tuple[Rect, ...], view: TableView) -> None:
    """On whoever leads. It flies across when the lead changes."""
    bottom, top = view.totals
    if bottom != top and not view.landing:
        size, plate = CROWN.on(page), plates[top > bottom]
        place = around(plate.topleft, size, size).move(size / 3, size / 4).clamp(page.body)
        page.icon("crown", place, key="crown", role=Role.DECOR, motion=Motion.POP, seconds=0.5)


def earnings_icon(page: Page, rect: Rect, view: TableView) -> Rect | None:
    """Where a plate shows its stars or points, if it does."""
    for rank, (measure, place) in enumerate(
        zip(_facts(view), _fact_places(page, rect), strict=False)
    ):
        if measure is view.earns:
            return within(cut_left(place, FACT_ICONS[rank].on(page))[0])
    return None


def put_crew(page: Page, rect: Rect, side: SideView) -> None:
    """Each member of a team with their own stars or points, and whose turn it is."""
    first = side.member - side.member % MOST_MEMBERS
    members = range(len(side.by_member))[first : first + MOST_MEMBERS]
    places = columns(inset(rect, 0, SMALL_GAP.on(page) / 2), len(members), SMALL_GAP.on(page))
    for member, place in zip(members, places, strict=True):
        page.plate(place, Ink.BAR, Ink.GOLD if member == side.member else Ink.EDGE)
        inside = inset(place, SMALL_GAP.on(page))
        wide = inside.width > 1.5 * inside.height
        face, score = columns(inside, 2) if wide else rows(inside, MEMBER_SHARES)
        page.put(face_of(side.player.members[member], member), within(face))
        page.name(str(side.by_member[member]), score, 1.1, Ink.GOLD, motion=Motion.HOP)


def _facts(view: TableView) -> list[Measure]:
    """The measure that wins comes first. An island has a goal of its own."""
    others = [] if view.landing or not view.earns else [view.earns]
    return list(dict.fromkeys([view.won_by, Measure.CARDS, *others]))


def _fact_places(page: Page, rect: Rect) -> list[Rect]:
    inside = inset(rect, page.gap / 2, SMALL_GAP.on(page))
    _, inside = cut_left(inside, PORTRAIT.on(page), page.gap / 2)
    return columns(cut_top(inside, inside.height * NAME_SHARE + SMALL_GAP.on(page))[1], FACT_SHARES)
