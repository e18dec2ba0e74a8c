"""What the ending shows of a game of Rage, and of a rung of the Ladder."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.art import icons, prizes
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rungs import MOST_STARS, RUNGS, rival_of
from game.rage.match import RageMatch
from game.rage.rules.game import standings
from scenes import rewards as parts
from scenes.ending import Podium, PodiumStep
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.layout import columns, cut_bottom, cut_left, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Art, Motion, art
from scenes.faces import face_of, name_of, short
from scenes.rage.looks import ROOM, Cast, cast_of, side_name
from scenes.rage.score_pad import Sheet
from scenes.routes import Route
from scenes.staging import put_bubble

# The end of a game of Rage: who won and why, and the ways to play again.

MOST_NAMED = 4  # winners, in the headline


class Standings(Podium):
    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"

    def __init__(self, app: App, match: RageMatch) -> None:
        people, self._winners = set(match.people), match.winners()
        super().__init__(app, cheers=not people or not people.isdisjoint(self._winners))
        view = match.view(None)
        self._match, self._sheet, self._marks = match, view.sheet, match.result().marks
        self._standings = standings(view.sheet, view.rules.sides(view.seats))

    def compose(self, page: Page) -> None:
        t, cast, winners = self.t, cast_of(self._match, self.t), self._winners
        words = t("end.wins", names=self._name(winners), count=len(winners))
        words = t("end.shared") if len(winners) > MOST_NAMED else words
        board, trophy = page.panel(inset(page.body, page.gap)), art(icons.icon, "trophy")
        inside = self.put_headline(page, board, words, cast.faces[winners[0]], trophy)
        strip, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        note, inside = cut_bottom(inside, page.px(10, ems=1.2), page.gap / 2)
        split = rows if inside.height > inside.width / 2 else columns
        podium, table = split(inside, 2, 2 * page.gap)
        self._put_places(page, cast, podium, table)
        page.text(self._note(), note, 0.95, Ink.SKY, weight=Weight.REGULAR)
        self._put_buttons(page, strip)

    def _name(self, seats: tuple[int, ...] | list[int]) -> str:
        return side_name(self._match.players, seats, self.t)

    def _put_places(self, page: Page, cast: Cast, podium: Rect, table: Rect) -> None:
        """The podium has a team's total, and the table what each member gave to it."""
        t, steps, lines = self.t, [], []
        for side in self._standings:
            faces = [cast.faces[seat] for seat in side.seats]
            steps.append(PodiumStep(faces, self._name(side.seats), side.place, side.points))
            for seat in side.seats:
                [own] = standings(self._sheet, [(seat,)])
                cells = t.show(self.rolled(own.points)), str(own.exact_bids)
                name = f"{side.place}.  {cast.names[seat]}"
                lines.append(GridLine(cast.faces[seat], name, cells, side.place == 1))
        self.put_steps(page, podium, steps)
        put_grid(page, table, (t("sheet.points"), t("end.exact_bids")), lines, 3.4)

    def _put_buttons(self, page: Page, strip: Rect) -> None:
        t = self.t
        buttons: tuple[tuple[str, str, Callable[[], object], str], ...] = (
            ("again", t("end.rematch"), self._rematch, "play"),
            ("same_cards", t("end.same_cards"), partial(self._same_cards, 0), "cards"),
            ("other_seat", t("end.other_seat"), partial(self._same_cards, 1), "people"),
            ("sheet", t("end.sheet"), self._open_pad, "book"),
            ("leave", t("end.leave"), self.close, "door"),
        )
        places = columns(strip, len(buttons), page.gap / 2)
        for place, (key, label, choose, icon) in zip(places, buttons, strict=True):
            page.button(key, label, place, choose, icon, 0.95)

    def _note(self) -> str:
        """What the button in focus does, or else how a tie was broken and any marks."""
        t, (first, *others) = self.t, self._standings
        if self.focus in ("same_cards", "other_seat"):
            return t(f"help.{self.focus}")
        notes = [t(f"end.marked_{mark}") for mark in self._marks if f"end.marked_{mark}" in t]
        if others and others[0].points == first.points:
            key = "end.level_on_both" if others[0].place == 1 else "end.tie_break"
            bids = {"most": first.exact_bids, "fewer": others[0].exact_bids}
            notes.insert(0, t(key, points=first.points, **bids))
        return " ".join(notes)

    def _rematch(self) -> None:
        self.stack.switch(Route.TABLE, self._match.rematch())

    def _same_cards(self, seats_on: int) -> None:
        self.stack.switch(Route.TABLE, self._match.with_the_same_cards(seats_on))

    def _open_pad(self) -> None:
        self.stack.push(Sheet(self.app, self._match))


# The end of a rung: the stars, what the next one takes, and the host's last word.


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

    def _steps(self) -> list[PodiumStep]:
        players, winners = self._match.players, self._match.winners()

        def face(seat: int) -> Art:
            if rival := rival_of(players[seat]):
                return art(prizes.rival, rival.id, "glad" if seat in winners else "sad")
            return face_of(players[seat], seat)

        return [
            PodiumStep(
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
