"""Where a Raid begins: who sails, and on which sea."""

from functools import partial

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.raid.dealing import new_raid
from game.krig.raid.match import THE_PIRATES, RaidMatch, board_of, open_seas
from game.krig.raid.seas import SEAS, Sea
from game.krig.raid.treasures import CREW
from game.players import LONGEST_NAME, Player
from saves.games.summary import Summary
from saves.games.tally import HighScore, high_scores
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option
from scenes.engine.layout import columns, cut_bottom, cut_top, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page, TextSize
from scenes.engine.piece import Role, art
from scenes.engine.scene import Scene
from scenes.faces import face_of, name_of
from scenes.raid.chart import SEA_CHART, crew_name
from scenes.routes import Route
from scenes.saved_games import resume
from scenes.seats import pick_player

CREW_SIZES = 1, 2
SEA_ISLANDS = {1: "palm", 2: "volcano", 3: "lighthouse"}


class RaidStart(Scene):
    backdrop = SEA_CHART
    tune = Tune.KRIG
    topic = "duel"

    def __init__(self, app: App, sailor: str = "") -> None:
        """`sailor` is a player's id. Without one, whoever played last is the captain."""
        super().__init__(app)
        people = app.store.players
        self._form = Form(self)
        self._boards: dict[str, list[HighScore]] = {}
        self._unfinished = [game for game in app.store.unfinished() if game.kind == RaidMatch.kind]
        self._seat(people.seated([sailor]) if sailor else [people.latest()])
        self.focus = "resume" if self._saved else "start"
        self.work(app.store.results(), lambda results: self._boards.update(high_scores(results)))

    def _seat(self, people: list[Player]) -> None:
        self._people = people
        self._seas = open_seas(*(self.app.store.players.profile(p).progress for p in people))
        self._sea = self._seas[-1]

    @property
    def _saved(self) -> Summary | None:
        """The latest unfinished Raid that the first sailor is in."""
        sailor = self._people[0].id
        return next((game for game in self._unfinished if game.seat_of(sailor) == CREW), None)

    def compose(self, page: Page) -> None:
        t = self.t
        strip, body = cut_bottom(page.board(t("raid.title")), page.px(ems=BUTTON_HEIGHT), page.gap)
        top, seas = cut_top(body, page.px(110, ems=2), page.gap)
        crew, about = columns(top, 2, 2 * page.gap)
        self._form.put(page, self._crew_rows(), crew)
        page.as_label(page.text(t("raid.about"), about, align=LEFT, weight=Weight.REGULAR))
        page.control("sea", seas, self._start, self._turn_sea)
        for sea, place in zip(SEAS.values(), columns(seas, len(SEAS), page.gap), strict=True):
            self._put_sea(page, place, sea)
        buttons = [("start", t("raid.set_sail"), self._start, "ship")]
        if saved := self._saved:
            buttons.append(
                ("resume", t("raid.resume"), partial(resume, self.app, saved.id), "play")
            )
        lesson = partial(self.stack.open, Route.DUEL_LESSON, self._people[0])
        page.buttons(strip, ("lesson", t("duel_lesson.title"), lesson, "bulb"), *buttons)

    def _crew_rows(self) -> list[Row]:
        t, size = self.t, len(self._people)
        lines = [
            option("size", t("raid.crew"), CREW_SIZES, size, self._size_in_words, self._resize)
        ]
        for seat, person in enumerate(self._people):
            label, change = t(f"raid.sailor{seat + 1}"), partial(self._pick, seat)
            face = face_of(person, seat)
            lines.append(Row(("sailor", seat), label, name_of(person, t), change, None, face, True))
        return lines

    def _size_in_words(self, size: int) -> str:
        return self.t(f"raid.crew_of{size}")

    def _put_sea(self, page: Page, place: Rect, sea: Sea) -> None:
        t, chosen = self.t, sea.number == self._sea
        page.control(None, place, partial(self._choose_sea, sea.number))
        inside, ink = page.button_face(place, chosen and page.focus == "sea", lit=chosen)
        picture, name, about, record = rows(inside, (3, 1, 1.2, 0.9))
        island = within(picture)
        page.put(art(figures.island, figures.ISLANDS.index(SEA_ISLANDS[sea.number])), island)
        is_open = sea.number in self._seas
        if chosen or not is_open:
            badge = island.scale_by(0.5)
            badge.bottomleft = island.bottomleft
            page.icon("ship" if chosen else "lock", badge, role=Role.DECOR)
        page.text(t(f"sea.{sea.number}.name"), name, TextSize.LARGE, ink, weight=Weight.BLACK)
        locked = "" if is_open else t("raid.locked", sea=t(f"sea.{sea.number - 1}.name"))
        page.text(locked or t(f"sea.{sea.number}.about"), about, TextSize.SMALL, ink)
        if best := self._boards.get(board_of(sea.number)):
            words = t("raid.record", score=best[0].score, name=crew_name(best[0].player, t))
            page.name(words, record, TextSize.SMALL, Ink.GOLD if ink is Ink.TEXT else ink)

    def _resize(self, size: int) -> None:
        people, first = self.app.store.players, self._people[0]
        other = next((person.id for person in people.all() if person.id != first.id), "")
        self._seat([first, *people.seated([first.id, other])[1:size]])

    def _pick(self, seat: int) -> None:
        def picked(person: Player) -> None:
            self._seat([*self._people[:seat], person, *self._people[seat + 1 :]])

        others = self._people[:seat] + self._people[seat + 1 :]
        pick_player(self.app, self._people[seat], others, picked)

    def _turn_sea(self, step: int) -> None:
        self._sea = self._seas[(self._seas.index(self._sea) + step) % len(self._seas)]

    def _choose_sea(self, sea: int) -> None:
        if sea in self._seas:
            self._sea = sea
        else:
            self.sound(Effect.REFUSE)

    def _start(self) -> None:
        crew, *mates = self._people
        if mates:
            name = " & ".join(name_of(person, self.t) for person in self._people)
            crew = Player(name[:LONGEST_NAME], members=tuple(self._people))
        match = RaidMatch([crew, THE_PIRATES], new_raid(self._sea, self.app.random))
        self.stack.switch(Route.TABLE, match)
