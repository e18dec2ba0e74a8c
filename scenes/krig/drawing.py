"""How the card game's table looks."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from pygame import Rect

from assets.art import cards, figures, icons
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.columns import RowKind, RowValue, lay_out
from game.krig.islands import CHILD
from game.krig.match import Verdict
from game.krig.rules.cards import PARROT, Colour, Number, Outcome, Rounded
from game.krig.rules.game import SIDES, WAR_CARDS, Battle
from game.krig.score import Measure
from game.krig.view import SideView, TableView
from scenes.engine.app import App
from scenes.engine.keys import Intent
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
from scenes.engine.page import LEFT, Frame, Page, TextSize
from scenes.engine.piece import Art, Motion, Role, art
from scenes.faces import face_of, krig_face, name_of
from scenes.krig.bounds import BoundsControl, put_bounds
from scenes.krig.explaining import put_digits
from scenes.krig.looks import BACK, verdict_in_words
from scenes.krig.playback import COLLECTING, LAYING, KrigBeat, KrigPlayback
from scenes.staging import (
    Banner,
    Tone,
    put_banner,
    put_bubble,
    put_burst,
    put_flight,
    put_upcoming_banners,
)

# Where things lie on the Krig table. Each list holds the bottom side's place, then the top's.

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


class KrigLayout:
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
        """Place a side's plate at its own edge, and a team's members beside it."""
        cut = cut_top if side else cut_bottom
        plate, rest = cut(home, self._frame.px(*PLATE))
        return plate, cut(rest, min(rest.height, self._frame.px(*CREW)))[0]

    def _cut_fields(self, middle: Rect) -> tuple[list[Rect], Rect]:
        prompt = self._frame.px(30, ems=2)
        field = (middle.height - prompt - 2 * self._frame.gap) / 2
        top, strip, bottom = rows(middle, (field, prompt, field), self._frame.gap)
        return [bottom, top], strip

    def _make_room_for_bounds(self, arena: Rect, side: int) -> None:
        """Move both cards aside, so that the number line hides neither."""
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


# The cards on the ship's deck: the piles, and those in battle.

SLOT, SHADE = art(cards.card_slot), art(cards.card_shade)
ONE_WAR = 1 + WAR_CARDS  # Each side has laid this many cards after one war.
MOST_LAYERS = 3
LAYER_STEP = 2, -3  # units
# In seconds.
RESHUFFLE_STEP = 0.05
NUDGE, SLIDE, FLIP = 0.1, 0.2, 0.28
FIRST_CARD_WAITS = 0.02
TOP_SIDE_LAGS = 0.09  # so that the two sides' cards are not all moved in one frame
A_FRAME = 1 / 60


def put_piles(page: Page, layout: KrigLayout, playback: KrigPlayback) -> None:
    for side, held in enumerate(playback.view.sides):
        main, collection = layout.main_piles[side], layout.collection_piles[side]
        _put_pile(page, main, held.main_pile)
        _put_pile(page, collection, held.collection_pile)
        for card in range(5 * (side in playback.reshuffling)):
            key, delay = ("reshuffle", side, card), card * RESHUFFLE_STEP
            page.put(_back(page), main, key=key, origin=collection, delay=delay, role=Role.DECOR)


def _put_pile(page: Page, place: Rect, count: int) -> None:
    group = tuple(place)
    badge = around(place.center, page.px(ems=2.2), page.px(ems=1.35))
    if badge.height > 0.5 * place.height:
        place = place.move(-badge.width / 2, 0)
        badge.left = place.right
    else:
        badge.bottom = place.bottom
    page.put(SLOT, place, role=Role.DECOR)
    for layer in range(min(MOST_LAYERS, math.ceil(count / 8))):
        step = [page.px(layer * units) for units in LAYER_STEP]
        page.put(_back(page), place.move(step), group=group)
    page.plate(badge, Ink.BAR, role=Role.COVER)
    page.text(str(count), badge, key=group, motion=Motion.HOP)


def put_battle(page: Page, t: Words, layout: KrigLayout, playback: KrigPlayback) -> None:
    view, verdict = playback.view, playback.verdict
    for side in SIDES:
        if not view.table or playback.moment is KrigBeat.COLLECTING:
            page.put(SLOT, layout.slot(side), role=Role.DECOR)
        if verdict and verdict.taken and playback.moment in (KrigBeat.SPOILS, KrigBeat.COLLECTING):
            _put_taken(page, t, layout, playback, side)
        elif view.table:
            _put_laid(page, t, layout, playback, side)


def _put_laid(page: Page, t: Words, layout: KrigLayout, playback: KrigPlayback, side: int) -> None:
    table, verdict = playback.view.table, playback.verdict
    laid = layout.laid(side, table)
    fresh = len(laid) - 1 - table[-1].face_down[side]
    wins = verdict and verdict.outcome.winner == side
    if table[-1].cards[side].is_parrot and playback.moment is not KrigBeat.LAYING:
        put_burst(page, laid[-1][0], spread=1.9)
    for number, (place, battle) in enumerate(laid):
        if wins and number == len(laid) - 1:
            page.glow(place, "winner")
        # The sides lay their cards by turns, but turn them up together.
        late = LAYING / 2 if battle is None else A_FRAME
        page.put(
            _back(page) if battle is None else krig_face(table[battle].cards[side], t),
            place,
            key=("laid", side, number, playback.pot),
            origin=layout.main_piles[side],
            back=_back(page),
            motion=Motion.NONE if battle is None else Motion.FLIP,
            delay=FIRST_CARD_WAITS + max(0, number - fresh) * LAYING + side * late,
            lag=FIRST_CARD_WAITS + side * TOP_SIDE_LAGS,
            seconds=NUDGE if number < fresh else SLIDE if battle is None else FLIP,
            group=("laid", side),
            fanned=True,
        )
        # This card tied, and only the last card counts now.
        if battle is not None and number < fresh:
            key = "shade", side, number, playback.pot
            page.put(SHADE, place, key=key, role=Role.DECOR, delay=SLIDE, seconds=NUDGE)
    if wins:
        # A tick by a player's face stands level with a card, so the greater one needs a mark.
        card = laid[-1][0]
        crown = around(card.topright, *[card.width * 0.45] * 2).move_to(top=card.top)
        page.icon("crown", crown, key="greater", role=Role.DECOR, motion=Motion.POP)


def _put_taken(page: Page, t: Words, layout: KrigLayout, playback: KrigPlayback, side: int) -> None:
    """A side's cards of a pot that is won: spread out to be seen, or on their way to the winner."""
    assert playback.verdict and playback.verdict.taken
    taken, collecting = playback.verdict.taken, playback.moment is KrigBeat.COLLECTING
    battles = battles_laid(side, playback.view.table)
    places = layout.spread(side, len(battles))
    for number, card in enumerate(taken.laid[side]):
        was_up = battles[number] is not None
        if collecting and len(battles) > ONE_WAR and not was_up:
            continue  # moving every card of a long war at once would drop frames
        face = krig_face(card, t) if was_up or number < playback.turned_over else _back(page)
        page.put(
            face,
            layout.collection_piles[taken.side] if collecting else places[number],
            key=("laid", side, number, playback.pot),
            motion=Motion.FLIP,
            lag=FIRST_CARD_WAITS + side * TOP_SIDE_LAGS,
            seconds=COLLECTING if collecting else SLIDE,
            role=Role.DECOR if collecting else Role.FIGURE,
        )


def _put_upcoming_cards(
    page: Page, t: Words, layout: KrigLayout, colours: Iterable[Colour]
) -> None:
    page.glow(layout.slot(0), None)
    page.put(SLOT, layout.slot(0))
    blanks = [art(cards.krig_blank, colour) for colour in colours]
    for place in layout.slot(0), layout.spread(0, ONE_WAR)[0]:
        for picture in _back(page), SHADE, *blanks, krig_face(PARROT, t):
            page.put(picture, place)


def _back(page: Page) -> Art:
    return page.card_back or BACK


# The sign that says what wins: the measure and the clock, or an island's goal.

ICON_MARGIN = 2
HURRY_SECONDS = 60  # the clock turns red


def put_goal(page: Page, t: Words, rect: Rect, view: TableView, clock: int) -> None:
    inside = page.plate(rect, Ink.BAR)
    if view.landing:
        goal, catches, battle = rows(inside, (1.15, 1.3, 0.85))
        page.text(t("voyage.goal", count=view.landing.to_catch), goal, TextSize.BODY, Ink.GOLD)
        put_marks(page, catches, "caught", view.landing.caught, view.landing.to_catch)
    else:
        goal, time, battle = rows(inside, (1.15, 1.3, 0.85))
        badge, words = cut_left(goal, goal.height)
        page.icon(view.won_by.word, inset(badge, page.px(ICON_MARGIN)))
        page.text(t(f"krig.wins_{view.won_by.word}"), words, TextSize.BODY, Ink.GOLD)
        _put_clock(page, time, clock, bool(view.ending.minutes) and clock < HURRY_SECONDS)
    number, limit = view.battle + 1, view.ending.battles
    key = "krig.battle_of" if limit and number <= limit else "krig.battle"
    page.text(t(key, number=number, limit=limit), battle, TextSize.TINY, Ink.DIM)


def _put_clock(page: Page, rect: Rect, clock: int, hurry: bool) -> None:
    rect = around(rect.center, min(rect.width, page.px(44, ems=3)), rect.height)
    badge, time = cut_left(rect, rect.height)
    page.icon("clock", inset(badge, 2 * page.px(ICON_MARGIN)))
    minutes, seconds = divmod(clock, 60)
    ink = Ink.BAD if hurry else Ink.TEXT
    page.text(f"{minutes}:{seconds:02}", time, TextSize.LARGE, ink, weight=Weight.BLACK)


def put_marks(page: Page, rect: Rect, icon: str, filled: int, count: int) -> None:
    """A row of so many icons, the first of them filled."""
    strip = around(rect.center, min(rect.width, count * rect.height), rect.height)
    for number, place in enumerate(columns(strip, count)):
        full = number < filled
        name, motion = (icon, Motion.POP) if full else (f"{icon}_empty", Motion.NONE)
        page.icon(name, place, key=(icon, number), motion=motion)


# The parrot or the pirate who hosts the table, and reacts to what happens on it.

BLINKS_EVERY, BLINK = 4.3, 0.15  # seconds
MOST_COLUMNS = 10


def is_blinking(seconds: float) -> bool:
    return seconds % BLINKS_EVERY > BLINKS_EVERY - BLINK


def put_host(page: Page, t: Words, rect: Rect, playback: KrigPlayback, blinking: bool) -> None:
    """Put the host, or the numbers in columns for a player who has that help."""
    if not (playback.view.aligned_columns and _put_columns(page, t, rect, playback.view)):
        motion = Motion.HOP if playback.verdict else Motion.NONE
        page.put(_figure(playback, blinking), within(rect), key="host", motion=motion)


def _put_upcoming_host(page: Page, rect: Rect, view: TableView) -> None:
    if view.landing:
        page.put(art(figures.pirate, view.landing.island.number, "caught"), within(rect))
    else:
        for pose in "cheer", "think", "squawk", "blink":
            page.put(art(figures.parrot, pose), within(rect))


def _figure(playback: KrigPlayback, blinking: bool) -> Art:
    view, verdict = playback.view, playback.verdict
    if view.landing:
        mood = "caught" if verdict and verdict.caught else "smug"
        return art(figures.pirate, view.landing.island.number, mood)
    if playback.moment is KrigBeat.WAR_CRY or any(card.is_parrot for card in view.up or ()):
        return art(figures.parrot, "squawk")
    if verdict:
        return art(figures.parrot, "think" if verdict.mistakes else "cheer")
    return art(figures.parrot, "blink" if blinking else "idle")


def _put_columns(page: Page, t: Words, rect: Rect, view: TableView) -> bool:
    """Put the numbers in columns. Return False unless two plain decimals are up, and fit."""
    cards = enumerate(view.up or ())
    numbers = [RowValue(side, RowKind.VALUE, card.plain) for side, card in cards if card.plain]
    if len(numbers) < 2:
        return False
    aligned = lay_out(numbers[::-1], ())
    if len(aligned.columns) > MOST_COLUMNS:
        return False
    height = min(rect.height, rect.width / 1.6)
    put_digits(page, t, page.plate(around(rect.center, rect.width, height)), aligned)
    return True


# Each side's plate: who they are, and how they stand.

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
        put_marks(page, hearts, "heart", view.landing.hearts_left, view.landing.hearts)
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
        _put_fact(page, place, side, rank, measure.word, value)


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
    """Put the crown on whoever leads. It flies across when the lead changes."""
    bottom, top = view.totals
    if bottom != top and not view.landing:
        size, plate = page.px(34), plates[top > bottom]
        place = around(plate.topleft, size, size).move(page.gap, page.gap / 2).clamp(page.body)
        page.icon(
            "crown", place, key="crown", role=Role.DECOR, motion=Motion.POP, seconds=CROWN_FLIGHT
        )


def earnings_icon(page: Page, rect: Rect, view: TableView) -> Rect | None:
    """Where a plate shows its points, if it does."""
    for rank, (measure, place) in enumerate(_facts(page, rect, view)):
        if measure is view.earns:
            return within(cut_left(place, page.px(FACT_ICONS[rank]))[0])
    return None


def put_crew(page: Page, rect: Rect, side: SideView, earns: Measure) -> None:
    """Each member of a team with their own points, and whose turn it is."""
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
            page.icon(earns.word, icon)
        page.put(face_of(side.player.members[member], member), within(face))
        page.name(str(side.by_member[member]), score, TextSize.LEAD, Ink.GOLD, motion=Motion.HOP)


def _facts(page: Page, rect: Rect, view: TableView) -> list[tuple[Measure, Rect]]:
    """Where a plate's figures stand, the one that wins the game first. An island has none."""
    if view.landing:
        return []
    measures = dict.fromkeys([view.won_by, Measure.CARDS, view.earns or Measure.CARDS])
    places = columns(_facts_strip(page, rect), (1.8, 1), page.px(SMALL_GAP))
    return list(zip(measures, places, strict=False))


def _facts_strip(page: Page, rect: Rect) -> Rect:
    inside = inset(rect, page.gap / 2, page.px(SMALL_GAP))
    _, inside = cut_left(inside, page.px(PORTRAIT), page.gap / 2)
    return cut_top(inside, inside.height * NAME_SHARE + page.px(SMALL_GAP))[1]


# The table's big moments, laid over everything else: wars, streaks, catches and the end.

MOST_IN_FLIGHT = 4


def put_moment(page: Page, t: Words, layout: KrigLayout, playback: KrigPlayback) -> None:
    view, verdict, middle = playback.view, playback.verdict, layout.prompt.center
    if playback.moment is KrigBeat.WAR_CRY:
        put_war_cry(page, t, layout)
    elif playback.moment is KrigBeat.TIME_UP:
        put_banner(page, middle, Banner(t("krig.time_up"), icon="clock"))
    elif playback.moment is KrigBeat.SPOILS and verdict and verdict.taken:
        count = sum(map(len, verdict.taken.laid))
        words = t(f"krig.spoils_{'top' if verdict.taken.side else 'bottom'}", count=count)
        put_banner(page, middle, Banner(words, Tone.GOOD, "war"), 0.85)
    elif playback.moment is KrigBeat.VERDICT and verdict:
        _put_awards(page, t, layout, view, verdict)
    elif view.last_battle_next and not verdict:
        put_banner(page, layout.fields[1].center, Banner(t("krig.final_battle"), icon="flame"))


def put_war_cry(page: Page, t: Words, layout: KrigLayout) -> None:
    put_banner(page, layout.prompt.center, Banner(t("krig.war"), Tone.BAD, "war"), 1.5)


def _put_awards(
    page: Page, t: Words, layout: KrigLayout, view: TableView, verdict: Verdict
) -> None:
    on_a_streak = {award.side for award in verdict.awards if award.streak and not view.landing}
    for reply in verdict.replies:
        if not reply.call and reply.answer.right and reply.side not in on_a_streak:
            _put_cheer(page, layout.fields[reply.side], Banner(t("krig.bounds_right"), Tone.GOOD))
    if view.landing:
        if verdict.caught:
            _put_cheer(page, layout.host, Banner(t("voyage.caught_out"), Tone.GOOD))
        return
    for number, award in enumerate(verdict.awards):
        icon = earnings_icon(page, layout.plates[award.side], view)
        if icon and view.earns:
            prize, count = art(icons.icon, view.earns.word), min(award.amount, MOST_IN_FLIGHT)
            put_flight(page, prize, layout.pads[award.side], icon, count, ("award", number))
        if award.streak:
            field = layout.fields[award.side]
            _put_cheer(page, field, Banner(t("krig.in_a_row", number=award.streak), icon="flame"))


def _put_cheer(page: Page, place: Rect, banner: Banner) -> None:
    """Put a cheer at the foot of a place, where it hides no number and no face."""
    put_banner(page, (place.centerx, place.bottom - page.px(36)), banner, 0.55)


# A side's answer pad: its three keys, then that it has answered, and at last how that went.

CALLS = {
    Intent.UP: Outcome.TOP,
    Intent.LEFT: Outcome.WAR,
    Intent.RIGHT: Outcome.WAR,
    Intent.DOWN: Outcome.BOTTOM,
}
KEY_GAP, CAP_GAP = 5, 2


def put_pad(
    page: Page,
    app: App,
    rect: Rect,
    playback: KrigPlayback,
    side: int,
    call: Callable[[Outcome], object],
) -> None:
    t, view, verdict = app.words, playback.view, playback.verdict
    shown = view.sides[side]
    inside = _put_frame(page, t, rect, shown)
    if verdict and _took_part(verdict, side):
        _put_result(page, t, inside, view, verdict, side)
    elif shown.says and shown.called:
        page.text(t.show(shown.says), inside, TextSize.LARGE, Ink.GOLD, motion=Motion.POP)
    elif shown.says:
        page.text(t.show(shown.says), inside, TextSize.BODY, Ink.DIM)
    elif shown.called:
        _put_waiting(page, inside, "lock", t("krig.answered"))
    elif shown.player.computer:
        _put_waiting(page, inside, "bulb", t("krig.thinking" if shown.asked else "krig.ready"))
    else:
        _put_keys(page, app, inside, side, call)


def _put_frame(page: Page, t: Words, rect: Rect, side: SideView) -> Rect:
    """Put a pad's frame, and return the space below the name."""
    lit = side.asked and not side.player.computer
    inside = page.plate(rect, edge=Ink.GOLD if lit else Ink.EDGE)
    heading, inside = cut_top(inside, page.px(16, ems=0.8))
    if side.streak_label:
        corner, heading = cut_right(heading, page.px(66))
        flame, count = cut_left(corner, page.px(26))
        page.icon("flame", flame, motion=Motion.POP)
        page.text(
            side.streak_label, count, TextSize.LEAD, Ink.GOLD, LEFT, Weight.BLACK, motion=Motion.HOP
        )
    page.name(name_of(side.answering, t), heading, TextSize.BODY, Ink.GOLD if lit else Ink.DIM)
    return inset(inside, 0, page.px(KEY_GAP))


def _put_keys(
    page: Page, app: App, rect: Rect, side: int, call: Callable[[Outcome], object]
) -> None:
    calls = dict.fromkeys(CALLS.values())
    for place, said in zip(rows(rect, len(calls), page.px(KEY_GAP)), calls, strict=True):
        page.control(None, place, partial(call, said))
        names = [app.cap(intent, side) for intent, made in CALLS.items() if made is said]
        _put_call(page, page.button_face(place, False)[0], names, app.words(f"call.{said}"))


def _put_call(page: Page, rect: Rect, keys: list[str], call: str) -> None:
    caps, words = cut_left(rect, page.px(74), page.gap / 2)
    if len(keys) == 1 and len(keys[0]) == 1:
        caps = around(caps.center, caps.width / 2, caps.height)
    for cap, name in zip(columns(caps, len(keys), page.px(CAP_GAP)), keys, strict=True):
        page.cap(name, inset(cap, 0, page.px(CAP_GAP)))
    page.text(call, words, TextSize.BODY, align=LEFT)


def _put_waiting(page: Page, rect: Rect, icon: str, words: str) -> None:
    above, below = rows(inset(rect, 0, page.gap), (3, 2))
    page.icon(icon, above, motion=Motion.POP)
    page.text(words, below, TextSize.LEAD)


def _took_part(verdict: Verdict, side: int) -> bool:
    """Whether a side had a part in the battle.

    The slower side in a race has one only if it got points.
    """
    return side in [r.side for r in verdict.replies] + [a.side for a in verdict.awards]


def _put_result(
    page: Page, t: Words, rect: Rect, view: TableView, verdict: Verdict, side: int
) -> None:
    mark, said, won = rows(rect, (4, 2.4, 2.6))
    calls = [(r.battle, r.call) for r in verdict.replies if r.side == side and r.call]
    for battle, call in calls[:1]:
        # The mark is pinned on whoever called. By itself it would seem to judge the card beside it.
        face = within(mark)
        page.put(face_of(view.sides[side].player.answering(battle), side), face, role=Role.DECOR)
        pin = face.scale_by(0.6).move_to(midleft=face.move(-face.width / 5, 0).midright)
        page.icon("tick" if call.right else "cross", pin, role=Role.DECOR, motion=Motion.POP)
        page.text(t(f"call.{call.said}"), said, TextSize.BODY, Ink.GOOD if call.right else Ink.BAD)
    if not calls:
        page.text(t("krig.handed_over"), mark.union(said), TextSize.LEAD)
    amount = sum(award.amount for award in verdict.awards if award.side == side)
    if amount and view.earns and not view.landing:
        words = t.signed(amount)
        width = won.height + page.width_of(words, TextSize.FIGURE, Weight.BLACK) + page.gap
        badge, won = cut_left(around(won.center, min(won.width, width), won.height), won.height)
        page.icon(view.earns.word, badge, motion=Motion.POP)
        page.text(words, won, TextSize.FIGURE, Ink.GOLD, weight=Weight.BLACK, motion=Motion.POP)


# What the table paints ahead, and its line of words.

ANY_GREEN = Rounded(Number(73, 2), 4)


def put_upcoming(page: Page, t: Words, playback: KrigPlayback, colours: Collection[Colour]) -> None:
    view = playback.view
    layout = KrigLayout(page, view)
    _put_upcoming_cards(page, t, layout, colours)
    _put_upcoming_host(page, layout.host, view)
    put_war_cry(page, t, layout)
    put_upcoming_banners(page)
    if Colour.GREEN in colours and view.earns:
        aside = KrigLayout(page, view, giving_bounds=0)
        put_host(page, t, aside.host, playback, blinking=False)
        put_host(page, t, aside.host, playback, blinking=True)
        control = BoundsControl(ANY_GREEN, lambda *_: None)
        put_bounds_with_advice(
            page, t, aside, control, guided=False, advice=bounds_advice(ANY_GREEN, t)
        )


def bounds_advice(card: Rounded, t: Words) -> str:
    return t("krig.bounds_advice", digits=card.digits, shown=card.shown)


def put_bounds_with_advice(
    page: Page, t: Words, layout: KrigLayout, control: BoundsControl, guided: bool, advice: str
) -> None:
    put_bounds(page, t, layout.bounds, control, guided)
    room = around(layout.advice.center, layout.advice.width, page.px(100, ems=3.4))
    put_bubble(page, room.clip(layout.advice), advice, layout.host, TextSize.LEAD)


def put_prompt(
    page: Page, t: Words, layout: KrigLayout, playback: KrigPlayback, prompt: str
) -> None:
    verdict = playback.verdict
    if playback.moment in (KrigBeat.WAR_CRY, KrigBeat.SPOILS, KrigBeat.TIME_UP):
        return  # A banner lies where the words would stand.
    inside = page.plate(layout.prompt, Ink.BAR, Ink.GOLD if verdict else Ink.EDGE)
    if verdict:
        words = verdict_in_words(verdict.cards, t)
        page.text(words, inside, TextSize.HUGE, Ink.GOLD, motion=Motion.POP)
    else:
        page.text(prompt, inside, TextSize.LARGE)
