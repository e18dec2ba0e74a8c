"""Where a Raid begins: who sails, and in which ship."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets.art import duel as pictures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.raid.dealing import new_raid
from game.krig.raid.match import THE_PIRATES, RaidMatch, board_of, open_seas, open_ships
from game.krig.raid.rules import FIRST_SHIP, SHIPS, Ship
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import CREW
from game.players import crew_of
from saves.games.summary import Summary
from saves.games.tally import HighScore, high_scores
from scenes.engine.app import App
from scenes.engine.layout import columns, cut_bottom, cut_top, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page, TextSize
from scenes.engine.piece import Role, art
from scenes.engine.scene import Scene
from scenes.raid.chart import SEA_CHART
from scenes.raid.hold import crew_name, item_of
from scenes.routes import Route
from scenes.saved_games import resume
from scenes.seats import Seats


class RaidStart(Scene):
    backdrop = SEA_CHART
    tune = Tune.KRIG
    topic = "duel"

    def __init__(self, app: App, sea: int = max(SEAS), crew: Sequence[str] = ("",)) -> None:
        super().__init__(app)
        self._seats, self._wanted = Seats(app, crew), sea
        self._chosen = FIRST_SHIP
        self._boards: dict[str, list[HighScore]] = {}
        self._unfinished = [game for game in app.store.unfinished() if game.kind == RaidMatch.kind]
        self.focus = "resume" if self._saved else "start"
        self.work(app.store.results(), lambda results: self._boards.update(high_scores(results)))

    @property
    def _sea(self) -> int:
        """The wanted sea, or the crew's furthest if it has not opened that one."""
        return min(self._wanted, open_seas(self._seats.progress)[-1])

    @property
    def _ships(self) -> list[Ship]:
        return open_ships(self._seats.progress)

    @property
    def _ship(self) -> Ship:
        return self._chosen if self._chosen in self._ships else FIRST_SHIP

    @property
    def _saved(self) -> Summary | None:
        """The latest unfinished Raid that the first sailor is in."""
        sailor = self._seats.people[0].id
        return next((game for game in self._unfinished if game.seat_of(sailor) == CREW), None)

    def compose(self, page: Page) -> None:
        t = self.t
        board = page.board(t("raid.on_sea", sea=t(f"sea.{self._sea}.name")))
        strip, body = cut_bottom(board, page.px(ems=BUTTON_HEIGHT), page.gap)
        about, body = cut_top(body, page.px(ems=2.6), page.gap / 2)
        crew, body = cut_top(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        record, ships = cut_bottom(body, page.px(ems=1.2), page.gap / 2)
        page.as_label(page.text(t("raid.about"), about, weight=Weight.REGULAR))
        self._seats.put(page, crew)
        page.control("ship", ships, self._start, self._turn_ship)
        for ship, place in zip(SHIPS.values(), columns(ships, len(SHIPS), page.gap), strict=True):
            self._put_ship(page, place, ship)
        cards, record = columns(record, 2, page.gap)
        page.text(t(f"sea.{self._sea}.about"), cards, TextSize.SMALL, Ink.DIM, LEFT)
        if best := self._boards.get(board_of(self._sea)):
            words = t("raid.record", score=best[0].score, name=crew_name(best[0].player, t))
            page.name(words, record, TextSize.SMALL, Ink.GOLD, RIGHT)
        buttons = [("start", t("raid.set_sail"), self._start, "ship")]
        if saved := self._saved:
            buttons.append(
                ("resume", t("raid.resume"), partial(resume, self.app, saved.id), "play")
            )
        lesson = partial(self.stack.open, Route.DUEL_LESSON, self._seats.people[0])
        page.buttons(strip, ("lesson", t("duel_lesson.title"), lesson, "bulb"), *buttons)

    def _put_ship(self, page: Page, place: Rect, ship: Ship) -> None:
        t, chosen = self.t, ship is self._ship
        page.control(None, place, partial(self._choose_ship, ship))
        inside, ink = page.button_face(place, chosen and page.focus == "ship", lit=chosen)
        top, name, about = rows(inset(inside, 0, page.gap / 3), (2.2, 0.75, 1.7))
        picture, words = top, t("raid.plain_ship")
        if ship.treasure:
            picture, cargo = columns(top, (2, 1))
            treasure, _, words = item_of(ship.treasure, t)
            page.put(treasure, within(cargo))
        page.put(art(pictures.ship, ship.id), within(picture))
        page.text(t(f"ship.{ship.id}.name"), name, TextSize.LARGE, ink, weight=Weight.BLACK)
        if ship not in self._ships:
            words = t(f"ship.{ship.id}.won_by", mark=t.comma)
        page.text(words, about, TextSize.SMALL, ink, top=True)
        if chosen or ship not in self._ships:
            badge = within(picture).scale_by(0.45).move_to(bottomleft=picture.bottomleft)
            page.icon("tick" if chosen else "lock", badge, role=Role.DECOR)

    def _turn_ship(self, step: int) -> None:
        ships = self._ships
        self._chosen = ships[(ships.index(self._ship) + step) % len(ships)]

    def _choose_ship(self, ship: Ship) -> None:
        if ship in self._ships:
            self._chosen = ship
        else:
            self.sound(Effect.REFUSE)

    def _start(self) -> None:
        crew = crew_of(self._seats.people)
        match = RaidMatch([crew, THE_PIRATES], new_raid(self._sea, self.app.random, self._ship))
        self.stack.switch(Route.TABLE, match)
