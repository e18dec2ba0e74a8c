"""Each side's plate: who they are, and how they stand."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.modes.landing import CHILD
from game.krig.modes.score import Measure
from game.krig.modes.view import SideView, TableView
from scenes.common.faces import face_of, name_of
from scenes.engine.layout import around, columns, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.sprites.piece import Art, Motion, Role
from scenes.krig.looks import ICONS
from scenes.krig.table.goal import put_marks

PORTRAIT = 70
SMALL_GAP = 3
NAME_SHARE = 0.42  # of the plate's height
FACT_SIZES = TextSize.FIGURE, TextSize.LEAD
FACT_ICONS = 36, 24
CROWN_FLIGHT = 0.5  # seconds
MOST_MEMBERS = 6  # shown at once


def put_plate(page: Page, t: Words, rect: Rect, view: TableView, side: int) -> None:
    shown, gap = view.sides[side], page.px(SMALL_GAP)
    _put_player(page, rect, face_of(shown.player, side), name_of(shown.player, t))
    if view.landing and side == CHILD:
        hearts = inset(_facts_strip(page, rect), 0, gap)
        put_marks(page, hearts, "heart", view.landing.mistakes_left, view.landing.mistakes_allowed)
    elif view.landing:
        page.name(
            t(f"island.{view.landing.island.id}.name"),
            _facts_strip(page, rect),
            TextSize.SMALL,
            Ink.DIM,
            LEFT,
        )
    for rank, (measure, place) in enumerate(_facts(page, rect, view)):
        value = shown.cards if measure is Measure.CARDS else shown.earned
        _put_fact(page, place, side, rank, ICONS[measure], value)


def _put_player(page: Page, rect: Rect, face: Art, name: str) -> None:
    portrait, inside = cut_left(page.plate(rect), page.px(PORTRAIT), page.px(SMALL_GAP))
    page.put(face, within(portrait))
    heading, _ = cut_top(inside, inside.height * NAME_SHARE)
    page.name(name, heading, TextSize.LEAD, align=LEFT)


def _put_fact(page: Page, place: Rect, side: int, rank: int, icon: str, value: int) -> None:
    badge, figure = cut_left(place, page.px(FACT_ICONS[rank]), page.px(SMALL_GAP))
    page.icon(icon, badge)
    size, ink, key = FACT_SIZES[rank], Ink.DIM if rank else Ink.GOLD, ("fact", side, rank)
    page.text(str(value), figure, size, ink, LEFT, Weight.BLACK, key=key, motion=Motion.HOP)


def put_crown(page: Page, plates: tuple[Rect, ...], view: TableView) -> None:
    """On whoever leads. It flies across when the lead changes."""
    bottom, top = view.totals
    if bottom != top and not view.landing:
        size, plate = page.px(34), plates[top > bottom]
        place = around(plate.topleft, size, size).move(page.gap, page.gap / 2).clamp(page.body)
        page.icon(
            "crown", place, key="crown", role=Role.DECOR, motion=Motion.POP, seconds=CROWN_FLIGHT
        )


def earnings_icon(page: Page, rect: Rect, view: TableView) -> Rect | None:
    """Where a plate shows its stars or points, if it does."""
    for rank, (measure, place) in enumerate(_facts(page, rect, view)):
        if measure is view.earns:
            return within(cut_left(place, page.px(FACT_ICONS[rank]))[0])
    return None


def put_crew(page: Page, rect: Rect, side: SideView, earns: Measure) -> None:
    """Each member of a team with their own stars or points, and whose turn it is."""
    first = side.member - side.member % MOST_MEMBERS
    members = range(len(side.by_member))[first : first + MOST_MEMBERS]
    places = columns(inset(rect, 0, page.px(SMALL_GAP) / 2), len(members), page.px(SMALL_GAP))
    for member, place in zip(members, places, strict=True):
        page.plate(place, Ink.BAR, Ink.GOLD if member == side.member else Ink.EDGE)
        inside = inset(place, page.px(SMALL_GAP))
        wide = inside.width > 1.5 * inside.height
        face, score = columns(inside, 2) if wide else rows(inside, (1.1, 1))
        if inside.width > 2.5 * inside.height:
            face, icon, score = columns(inside, (1, 0.6, 1.5))
            page.icon(ICONS[earns], icon)
        page.put(face_of(side.player.members[member], member), within(face))
        page.name(str(side.by_member[member]), score, TextSize.LEAD, Ink.GOLD, motion=Motion.HOP)


def _facts(page: Page, rect: Rect, view: TableView) -> list[tuple[Measure, Rect]]:
    """The measure that wins comes first. On an island none of them counts."""
    if view.landing:
        return []
    measures = dict.fromkeys([view.won_by, Measure.CARDS, view.earns or Measure.CARDS])
    places = columns(_facts_strip(page, rect), (1.8, 1), page.px(SMALL_GAP))
    return list(zip(measures, places, strict=False))


def _facts_strip(page: Page, rect: Rect) -> Rect:
    inside = inset(rect, page.gap / 2, page.px(SMALL_GAP))
    _, inside = cut_left(inside, page.px(PORTRAIT), page.gap / 2)
    return cut_top(inside, inside.height * NAME_SHARE + page.px(SMALL_GAP))[1]
