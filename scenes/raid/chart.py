"""The Raid's chart, on which the crew picks its next pirate, and the bar above it."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.art import duel as pictures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from assets.words import Words
from game.krig.raid import chart
from game.krig.raid.chart import Stop
from game.krig.raid.match import RaidMatch, Sail, as_player
from game.krig.raid.rules import LIVES, Phase
from game.krig.raid.seas import ROW_WIDTHS
from game.krig.raid.treasures import CREW, Treasure
from game.players import Player
from scenes.duel.drawing import CardSheet, put_price_tag
from scenes.engine.app import App
from scenes.engine.keys import GUARDED, InputContext, Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page, TextSize
from scenes.engine.piece import Backdrop, Motion, Role, art
from scenes.engine.scene import KeyHint, Script
from scenes.faces import face_of, name_of, short
from scenes.table import Table

# The bar that shows the crew, with its lives, treasures, coins and score.

BREAKING = 0.6  # seconds, for a heart


def crew_name(crew: Player, t: Words) -> str:
    return t.listed(short(name_of(person, t)) for person in crew.people)


def put_status(page: Page, t: Words, match: RaidMatch) -> Rect:
    """Gives the room below it."""
    raid, crew = match.raid, match.players[CREW]
    bar, room = cut_top(inset(page.body, page.gap), page.px(62), page.gap)
    names, lives, treasures, purse, score = columns(
        page.plate(bar), (3.2, 1.5, 2, 1.3, 2.2), page.gap
    )
    for seat, person in enumerate(crew.people):
        face, names = cut_left(names, names.height, page.gap / 2)
        page.put(face_of(person, seat), face)
    page.name(crew_name(crew, t), names, TextSize.LEAD, align=LEFT)
    put_lives(page, inset(lives, 0, page.gap / 3), raid.lives)
    put_treasures(page, treasures, raid.treasures)
    put_price_tag(page, inset(purse, 0, page.gap / 4), t.show(raid.purse))
    page.text(
        t("measure.points", count=raid.score), score, TextSize.LEAD, Ink.SKY, RIGHT, Weight.BLACK
    )
    return room


def put_lives(page: Page, rect: Rect, lives: int) -> None:
    for life, place in enumerate(columns(within(rect, LIVES), LIVES)):
        heart = "heart" if life < lives else "heart_empty"
        page.icon(heart, place, key=("life", life), motion=Motion.SHAKE, seconds=BREAKING)


def put_treasures(page: Page, rect: Rect, treasures: Sequence[Treasure]) -> None:
    if count := len(treasures):
        for treasure, place in zip(treasures, columns(within(rect, count), count), strict=True):
            page.put(art(pictures.treasure, treasure), within(place))


# The Raid's chart, on which the crew picks its next pirate.

SEA_CHART = Backdrop(backdrops.sea_chart)
HOME_ISLAND, LAST_ISLAND = figures.ISLANDS.index("hut"), figures.ISLANDS.index("fort")
SAILING, GROWING = 0.7, 0.15  # seconds
# As shares of a stop's side.
FOCUS_GROWS = 1.2


class RaidChart(Table[RaidMatch]):
    backdrop = SEA_CHART
    tune = Tune.KRIG
    topic = "duel"

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.raid = match.raid
        # These stay as they are while the ship sails, although the Raid has then gone on.
        self._row, self._lanes = self.raid.next_row, self.raid.open_lanes()
        self._legs = list(self.raid.legs)
        self._ship = (self._legs[-1].row, self._legs[-1].lane) if self._legs else None
        self.focus = self._lanes[0]

    @property
    def over(self) -> bool:
        return self.raid.phase is not Phase.CHART

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    def compose(self, page: Page) -> None:
        room = put_status(page, self.t, self.match)
        info, sea = cut_bottom(room, page.px(84, ems=3), page.gap)
        home, places = self._places(sea)
        self._put_routes(page, home, places)
        page.put(art(figures.island, HOME_ISLAND), home, role=Role.DECOR)
        for row, stops in enumerate(self.raid.chart):
            for lane, stop in enumerate(stops):
                self._put_stop(page, places[row][lane], row, lane, stop)
        berth = places[self._ship[0]][self._ship[1]] if self._ship else home
        ship = berth.scale_by(0.6).move(berth.width * Vector2((-0.33, 0.2)))
        page.icon("ship", ship, key="ship", role=Role.DECOR, seconds=SAILING)
        lane = self.focus if isinstance(self.focus, int) else self._lanes[0]
        self._put_info(page, info, self.raid.chart[self._row][lane])

    def _places(self, sea: Rect) -> tuple[Rect, list[list[Rect]]]:
        """The home port's, and each stop's. The rows run from left to right."""
        stops = self.raid.chart
        home, *cells = columns(sea, len(stops) + 1)
        apart = min(sea.height / max(ROW_WIDTHS), 1.8 * home.width)
        side, across = min(apart, home.width) / FOCUS_GROWS, Vector2(0, apart)
        places = [
            [
                around(tuple(cell.center + across * chart.offset(stops, row, lane)), side, side)
                for lane in range(len(stops[row]))
            ]
            for row, cell in enumerate(cells)
        ]
        return around(home.center, side, side), places

    def _put_routes(self, page: Page, home: Rect, places: list[list[Rect]]) -> None:
        sailed = {(leg.row, leg.lane) for leg in self._legs} | {(self._row, self.focus)}
        for lane, place in enumerate(places[0]):
            _put_route(page, home, place, (0, lane) in sailed)
        for row, starts in enumerate(places[:-1]):
            for lane, start in enumerate(starts):
                for to in chart.onward(self.raid.chart, row, lane):
                    taken = {(row, lane), (row + 1, to)} <= sailed
                    _put_route(page, start, places[row + 1][to], taken)

    def _put_stop(self, page: Page, place: Rect, row: int, lane: int, stop: Stop) -> None:
        is_open = row == self._row and lane in self._lanes
        focused = is_open and lane == self.focus
        if is_open and not self.over:
            page.control(lane, place, partial(self._sail, lane))
        last = row == len(self.raid.chart) - 1
        place = place.scale_by(FOCUS_GROWS if focused or last else 1)
        island = art(figures.island, LAST_ISLAND if last else stop.pirate.portrait)
        page.put(island, place, key=("island", row, lane), role=Role.DECOR, seconds=GROWING)
        badge = place.scale_by(0.46)
        badge.bottomright = place.bottomright
        leg = next((leg for leg in self._legs if (leg.row, leg.lane) == (row, lane)), None)
        if leg and not is_open:
            page.icon(
                "tick" if leg.won else "cross" if leg.lost else "swords", badge, role=Role.DECOR
            )
        if row < self._row:
            return
        face = place.scale_by(0.62)
        face.midtop = place.midtop
        if is_open:
            ring = art(
                skins.dot, page.theme[Ink.GOLD if focused else Ink.TEXT], page.theme[Ink.DARK]
            )
            page.put(
                ring, face.scale_by(1.25), key=("ring", lane), role=Role.DECOR, seconds=GROWING
            )
        pirate = art(figures.pirate, stop.pirate.portrait, "smug")
        page.put(pirate, face, key=("pirate", row, lane), role=Role.DECOR, seconds=GROWING)
        if stop.treasure:
            page.put(art(pictures.treasure, stop.treasure), badge, role=Role.DECOR)

    def _put_info(self, page: Page, rect: Rect, stop: Stop) -> None:
        t, pirate = self.t, stop.pirate
        about, prize = columns(page.panel(rect), (2.4, 1), page.gap)
        portrait, about = cut_left(about, about.height, page.gap)
        picture = art(figures.pirate_portrait, pirate.portrait, "smug")
        page.put(picture, portrait, key="portrait", motion=Motion.HOP)
        name, motto, bait = rows(about, (1.2, 1, 1))
        page.text(name_of(as_player(pirate), t), name, TextSize.LARGE, Ink.GOLD, LEFT, Weight.BLACK)
        page.text(t("raid.quoted", words=t(f"island.{pirate.id}.motto")), motto, align=LEFT)
        page.text(t.show(pirate.weakness()), bait, TextSize.SMALL, Ink.SKY, LEFT)
        if stop.treasure:
            picture_place, words = columns(prize, (1, 3), page.gap / 2)
            page.put(art(pictures.treasure, stop.treasure), within(picture_place))
            title, below = rows(words, (1, 2.4))
            page.text(t(f"treasure.{stop.treasure}.name"), title, TextSize.BODY, Ink.GOLD, LEFT)
            rule = t(f"treasure.{stop.treasure}.about", mark=t.comma)
            page.text(t("raid.guarded", rule=rule), below, TextSize.TINY, align=LEFT, top=True)
        else:
            advice = "raid.must_win" if self._row == len(self.raid.chart) - 1 else "raid.pick_a_way"
            page.text(t(advice), prize, TextSize.SMALL, Ink.DIM)

    def _sail(self, lane: int) -> None:
        self.focus = lane
        self.move(Sail(lane))

    def play_back(self, events: Sequence[object]) -> Script:
        self._ship = self._row, self.raid.leg.lane
        self.sound(Effect.PIRATE)
        yield SAILING

    def key_hints(self) -> list[KeyHint]:
        keys = [(Intent.DOWN, "do.move"), (Intent.CHOOSE, "raid.sail")]
        keys += [(Intent.SCORES, "raid.your_cards"), (Intent.RULES, "do.rules")]
        return [(intent, self.t(key)) for intent, key in [*keys, (Intent.PAUSE, "do.pause")]]

    def on_table(self, press: Press) -> None:
        if self.playing or self.over:
            self.skip()
        elif press.intent is Intent.BACK:
            self.pause()
        elif press.intent is Intent.SCORES:
            title, note = self.t("raid.your_cards"), self.t("raid.cards_note")
            self.stack.push(CardSheet(self.app, title, note, self.raid.cards))
        else:
            self.work_controls(press)


def _put_route(page: Page, start: Rect, end: Rect, taken: bool) -> None:
    ink, side = (Ink.ALARM, 12) if taken else (Ink.PLATE, 7)
    dot = art(skins.dot, page.theme[ink], page.theme[Ink.TEXT])
    for share in (0.3, 0.4, 0.5, 0.6, 0.7):
        point = tuple(Vector2(start.center).lerp(end.center, share))
        page.put(dot, around(point, page.px(side), page.px(side)), role=Role.DECOR)
