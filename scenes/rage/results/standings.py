"""The end of a game of Rage: who won and why, and the ways to play again."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.match import HELPED, SAME_CARDS
from game.rage.match import RageMatch
from game.rage.rules.scoring import standings
from scenes.app import App
from scenes.common.podium import Podium, Step
from scenes.engine.grid import Line, put_grid
from scenes.engine.layout import columns, cut_bottom, inset, rows
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.sprites.piece import art
from scenes.rage.cast import Cast, cast_of
from scenes.rage.looks import ROOM, side_name
from scenes.rage.results.sheet import Sheet
from scenes.stack import Route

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
            steps.append(Step(faces, self._name(side.seats), side.place, side.points))
            for seat in side.seats:
                [own] = standings(self._sheet, [(seat,)])
                cells = t.show(self.rolled(own.points)), str(own.exact_bids)
                name = f"{side.place}.  {cast.names[seat]}"
                lines.append(Line(cast.faces[seat], name, cells, side.place == 1))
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
        notes = [t(f"end.marked_{mark}") for mark in (HELPED, SAME_CARDS) if mark in self._marks]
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
