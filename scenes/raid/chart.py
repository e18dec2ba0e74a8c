"""The Raid's chart, on which the crew picks its next stop and can look at those beyond."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.art import duel as pictures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.raid.dealing import CAPTAINS_HOARD, MOST_LANES
from game.krig.raid.match import RaidMatch
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.rules import FIRST_SHIP, Landmark, RaidPhase, Sail, Stop, offset, onward
from scenes.engine.app import App
from scenes.engine.keys import SIDEWAYS, InputContext, Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, rows
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.engine.scene import STEPS, KeyHint, Script
from scenes.raid.hold import RaidScreen, item_of, put_item

SEA_CHART = Backdrop(backdrops.sea_chart)
SAILING, GROWING = 0.7, 0.15  # seconds
FOCUS_GROWS = 1.2


class Scenery(NamedTuple):
    island: int
    sign: Art


_island = figures.ISLANDS.index
LANDMARKS = {
    Landmark.AIM: Scenery(_island("treasure"), art(icon, "target")),
    Landmark.ORDER: Scenery(_island("treasure"), art(icon, "cards")),
    Landmark.BETWEEN: Scenery(_island("treasure"), art(icon, "planks")),
    Landmark.WRECK: Scenery(_island("wreck"), art(pictures.treasure, "strike")),
    Landmark.HARBOUR: Scenery(_island("lighthouse"), art(icon, "heart")),
}
PIRATES_ISLANDS = tuple(map(_island, ("palm", "volcano", "skull", "ice", "waterfall")))
HOME_ISLAND, LAST_ISLAND = _island("hut"), _island("fort")


class RaidChart(RaidScreen):
    backdrop = SEA_CHART
    phases = (RaidPhase.CHART,)

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        # These stay as they are while the ship sails, although the Raid has then gone on.
        self._row, self._lanes = self.raid.next_row, self.raid.open_lanes()
        self._legs = list(self.raid.legs)
        self._ship = (self._legs[-1].row, self._legs[-1].lane) if self._legs else None
        self.focus = self._row, self._lanes[0]

    @property
    def _in_view(self) -> tuple[int, int]:
        """The row and the lane of the stop that has the focus."""
        return self.focus if isinstance(self.focus, tuple) else (self._row, self._lanes[0])

    def _lanes_in(self, row: int) -> list[int]:
        """The lanes of a row that can have the focus."""
        return self._lanes if row == self._row else list(range(len(self.raid.chart[row])))

    def input_context(self, side: int | None) -> InputContext:
        # A press on a far stop brings the focus back, and its double must not then set sail.
        return InputContext(("chart", self._in_view[0] == self._row))

    def compose(self, page: Page) -> None:
        room = self.put_status(page)
        info, sea = cut_bottom(room, page.px(84, ems=3), page.gap / 3)
        home, places = self._places(sea)
        self._put_routes(page, home, places)
        page.put(art(figures.island, HOME_ISLAND), home, role=Role.DECOR)
        for row, stops in enumerate(self.raid.chart):
            for lane, stop in enumerate(stops):
                self._put_stop(page, places[row][lane], row, lane, stop)
        berth = places[self._ship[0]][self._ship[1]] if self._ship else home
        ship = berth.scale_by(0.6).move(berth.width * Vector2((-0.33, 0.2)))
        picture = art(pictures.ship, (self.raid.ship or FIRST_SHIP).id)
        page.put(picture, ship, key="ship", role=Role.DECOR, seconds=SAILING)
        self._put_info(page, info, *self._in_view)

    def _places(self, sea: Rect) -> tuple[Rect, list[list[Rect]]]:
        """Where the home port and each stop lie. The rows run from left to right."""
        stops = self.raid.chart
        home, *cells = columns(sea, len(stops) + 1)
        apart = min(sea.height / MOST_LANES, 1.8 * home.width)
        side, across = min(apart, home.width) / FOCUS_GROWS, Vector2(0, apart)
        places = [
            [
                around(tuple(cell.center + across * offset(stops, row, lane)), side, side)
                for lane in range(len(stops[row]))
            ]
            for row, cell in enumerate(cells)
        ]
        return around(home.center, side, side), places

    def _put_routes(self, page: Page, home: Rect, places: list[list[Rect]]) -> None:
        sailed = {(leg.row, leg.lane) for leg in self._legs} | {self._in_view}
        for lane, place in enumerate(places[0]):
            _put_route(page, home, place, (0, lane) in sailed)
        for row, starts in enumerate(places[:-1]):
            for lane, start in enumerate(starts):
                for to in onward(self.raid.chart, row, lane):
                    taken = {(row, lane), (row + 1, to)} <= sailed
                    _put_route(page, start, places[row + 1][to], taken)

    def _put_stop(self, page: Page, place: Rect, row: int, lane: int, stop: Stop) -> None:
        is_open = row == self._row and lane in self._lanes
        focused = (row, lane) == self._in_view
        if (is_open or row > self._row) and not self.over:
            page.control((row, lane), place, partial(self._sail, row, lane))
        last = row == len(self.raid.chart) - 1
        place = place.scale_by(FOCUS_GROWS if focused or last else 1)
        host = stop.host
        if isinstance(host, Pirate):
            number = LAST_ISLAND if last else PIRATES_ISLANDS[host.portrait % len(PIRATES_ISLANDS)]
            figure, share = art(figures.pirate, host.portrait, "smug"), 0.62
        else:
            number, figure, share = *LANDMARKS[host], 0.5
        island = art(figures.island, number)
        page.put(island, place, key=("island", row, lane), role=Role.DECOR, seconds=GROWING)
        badge = place.scale_by(0.46)
        badge.bottomright = place.bottomright
        leg = next((leg for leg in self._legs if (leg.row, leg.lane) == (row, lane)), None)
        if leg and not is_open:
            mark = "cross" if leg.lost else "tick" if leg.won or leg.prize else "swords"
            page.icon(mark, badge, role=Role.DECOR)
        if row < self._row:
            return
        face = place.scale_by(share)
        face.midtop = place.midtop
        if is_open or focused:
            ink = Ink.SKY if not is_open else Ink.GOLD if focused else Ink.TEXT
            ring, key = art(skins.dot, page.theme[ink], page.theme[Ink.DARK]), ("ring", row, lane)
            page.put(ring, face.scale_by(1.25), key=key, role=Role.DECOR, seconds=GROWING)
        page.put(figure, face, key=("host", row, lane), role=Role.DECOR, seconds=GROWING)
        if stop.treasure:
            page.put(item_of(stop.treasure, self.t).picture, badge, role=Role.DECOR)

    def _put_info(self, page: Page, rect: Rect, row: int, lane: int) -> None:
        stop = self.raid.chart[row][lane]
        t, host = self.t, stop.host
        about, prize = columns(page.panel(rect), (1.75, 1), page.gap)
        portrait, about = cut_left(about, about.height, page.gap)
        name, below = rows(about, (1.2, 2))
        if isinstance(host, Pirate):
            picture, title, words = item_of(host, t)
            motto, below = rows(below, 2)
            page.text(t("raid.quoted", words=t(f"island.{host.id}.motto")), motto, align=LEFT)
        else:
            picture = LANDMARKS[host].sign
            title, words = t(f"landmark.{host}.name"), t(f"landmark.{host}.about")
        page.put(picture, portrait, key="portrait", motion=Motion.HOP)
        page.text(title, name, TextSize.LARGE, Ink.GOLD, LEFT, Weight.BLACK)
        page.text(words, below, TextSize.BODY, Ink.SKY, LEFT)
        if stop.treasure:
            put_item(page, prize, item_of(stop.treasure, t))
        elif isinstance(host, Captain):
            words = t("raid.captains_edge", cards=host.hand, coins=CAPTAINS_HOARD)
            page.text(words, prize, TextSize.SMALL, Ink.DIM)
        elif stop.pirate:
            advice = "raid.must_win" if row == len(self.raid.chart) - 1 else "raid.unguarded"
            page.text(t(advice), prize, TextSize.SMALL, Ink.DIM)

    def _sail(self, row: int, lane: int) -> None:
        """Sail to the stop in focus.

        If it lies further on, only move the focus back to the next row.
        """
        if row == self._row:
            self.focus = row, lane
            self.move(Sail(lane))
        else:
            self.focus = self._row, self._lanes[0]

    def _look(self, way: Intent) -> None:
        (row, lane), chart = self._in_view, self.raid.chart
        if way in SIDEWAYS:
            side = offset(chart, row, lane)
            row = min(max(row + STEPS[way], self._row), len(chart) - 1)
            lane = min(self._lanes_in(row), key=lambda other: abs(offset(chart, row, other) - side))
        else:
            lanes = self._lanes_in(row)
            lane = lanes[(lanes.index(lane) + STEPS[way]) % len(lanes)]
        self.sound(Effect.MOVE)
        self.focus = row, lane

    def play_back(self, events: Sequence[object]) -> Script:
        self._ship = self._row, self.raid.leg.lane
        self.sound(Effect.PIRATE if self.raid.leg.fight else Effect.CHOOSE)
        yield SAILING

    def key_hints(self) -> list[KeyHint]:
        enter = Intent.CHOOSE, "raid.sail" if self._in_view[0] == self._row else "do.back"
        moving = (Intent.DOWN, "do.move"), (Intent.RIGHT, "raid.look_ahead")
        return self.hints(*moving, enter, (Intent.RULES, "do.rules"))

    def on_table(self, press: Press) -> None:
        if self.playing or self.over:
            self.skip()
        elif press.intent is Intent.BACK:
            self.pause()
        elif press.intent in STEPS:
            self._look(press.intent)
        else:
            self.work_controls(press)


def _put_route(page: Page, start: Rect, end: Rect, taken: bool) -> None:
    ink, side = (Ink.ALARM, 12) if taken else (Ink.PLATE, 7)
    dot = art(skins.dot, page.theme[ink], page.theme[Ink.TEXT])
    for share in (0.3, 0.4, 0.5, 0.6, 0.7):
        point = tuple(Vector2(start.center).lerp(end.center, share))
        page.put(dot, around(point, page.px(side), page.px(side)), role=Role.DECOR)
