"""The end of a rung: the stars, what the next one takes, and the host's last word."""

from pygame import Rect

from assets.art import icons, prizes
from assets.theme import Ink
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rivals import rival_of
from game.rage.ladder.rungs import MOST_STARS, RUNGS
from scenes.app import App
from scenes.arcade import parts
from scenes.common.faces import face_of, name_of, short
from scenes.common.podium import Podium, Step
from scenes.common.staging import put_bubble
from scenes.engine.layout import columns, cut_bottom, cut_left, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.sprites.piece import Art, Motion, art
from scenes.rage.results.sheet import Sheet
from scenes.stack import Route


class RungEnding(Podium):
    backdrop = parts.HALL
    topic = "rage"

    def __init__(self, app: App, match: LadderMatch) -> None:
        super().__init__(app, cheers=match.stars > 0, stars=match.stars)
        self._match = match
        self._people = [app.store.players.today(match.players[seat]) for seat in match.climbers]
        self._on_top = match.rung.number == len(RUNGS)
        self.focus = "ladder" if match.stars else "again"

    def compose(self, page: Page) -> None:
        t, match = self.t, self._match
        key = "lost" if not match.stars else "champion" if self._on_top else "won"
        headline = t(f"ladder.{key}", number=match.rung.number)
        prize = art(icons.icon, "crown" if key == "champion" else "ladder")
        body = self.put_headline(page, page.board(), headline, face_of(self._people[0]), prize)
        foot, body = cut_bottom(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        podium, verdict = columns(body, (1, 1), 2 * page.gap)
        self.put_steps(page, podium, self._steps())
        self._put_verdict(page, within(verdict, max(1, verdict.width / verdict.height)))
        onwards = "next" if match.stars and not self._on_top else "title"
        page.buttons(
            foot,
            ("ladder", t(f"ladder.{onwards}"), self._to_the_ladder, "ladder"),
            ("again", t("ladder.again"), self._play_again, "play"),
            ("pad", t("do.scores"), self._show_pad, "book"),
            ("menu", t("arcade.menu"), self.stack.home, "door"),
        )

    def _steps(self) -> list[Step]:
        players, winners = self._match.players, self._match.winners()

        def face(seat: int) -> Art:
            if rival := rival_of(players[seat]):
                return art(prizes.rival, rival.id, "glad" if seat in winners else "sad")
            return face_of(players[seat], seat)

        return [
            Step(
                [face(seat) for seat in side.seats],
                self.t.listed(short(name_of(players[seat], self.t)) for seat in side.seats),
                side.place,
                side.points,
            )
            for side in self._match.game.standings()
        ]

    def _put_verdict(self, page: Page, rect: Rect) -> None:
        t, host, stars = self.t, self._match.rung.host, self._match.stars
        talk, row, advice = rows(rect, (2.4, 2, 2.2), page.gap / 2)
        face, bubble = cut_left(talk, min(talk.height, talk.width * 0.3))
        mood = "calm" if not self.crowned else "sad" if stars else "smug"
        page.put(art(prizes.rival, host.id, mood), within(face), key="host", motion=Motion.HOP)
        parts.put_stars(page, row, self.stars_shown, MOST_STARS, Motion.POP)
        page.text(self._advice(), page.plate(advice, Ink.BAR), 1, Ink.GOOD)
        if self.crowned:
            put_bubble(page, bubble, t(host.text("lost" if stars else "won")), face, 1.1)

    def _advice(self) -> str:
        match = self._match
        if not match.stars:
            return self.t(match.rung.host.text("tip"))
        if match.helped:
            return self.t("ladder.helped")
        together = "_together" if len(self._people) > 1 and match.stars < MOST_STARS else ""
        return self.t(f"ladder.stars_{match.stars}{together}")

    def _to_the_ladder(self) -> None:
        partner = self._people[1] if len(self._people) > 1 else None
        self.stack.switch(Route.LADDER, partner, self._match.rung if self._match.stars else None)

    def _play_again(self) -> None:
        self.stack.switch(Route.TABLE, new_match(self._match.rung, self._people, self.app.random))

    def _show_pad(self) -> None:
        self.stack.push(Sheet(self.app, self._match))
