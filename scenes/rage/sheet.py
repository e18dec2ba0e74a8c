"""The score sheet: one round's bids, tricks and points, and the scores over all the rounds."""

from functools import partial

from pygame import Rect

from assets.art.figures import SEAT_COLOURS
from assets.sound import Effect
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.scoring import totals
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.engine.chart import put_chart
from scenes.engine.focus import STEPS
from scenes.engine.grid import Line, put_grid
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import columns, cut_bottom, cut_right, inset
from scenes.engine.page import Page
from scenes.engine.script import Script
from scenes.rage.looks import team_letter
from scenes.rage.review import Review
from scenes.scene import KeyHint, Scene

COUNTING_STEPS = 8


class Sheet(Scene):
    def __init__(self, app: App, match: RageMatch, fresh: bool = False) -> None:
        """A `fresh` sheet follows its round at once, and counts the points up."""
        super().__init__(app)
        self._match = match
        self._sheet = match.game.sheet
        self._round = len(self._sheet) - 1
        self._fresh = fresh
        self._counted = 1.0
        self.focus = "go_on"
        if fresh:
            self.play(self._count_up())

    def _count_up(self) -> Script:
        self._counted = 0
        yield 0.45
        for step in range(COUNTING_STEPS):
            self._counted = (step + 1) / COUNTING_STEPS
            self.sound(Effect.COUNT, step)
            yield 0.07

    def compose(self, page: Page) -> None:
        t, game = self.t, self._match.game
        rounds = len(game.rules.hand_sizes)
        title = t("sheet.title", round=self._round + 1, rounds=rounds)
        inside = page.board(title if self._sheet else t("do.scores"))
        strip, inside = cut_bottom(inside, 2.2 * page.em, page.gap)
        onward = "sheet.standings" if game.finished else "sheet.next_round"
        buttons = [("go_on", t(onward if self._fresh else "do.back"), self.close, "play")]
        if not self._sheet:
            page.text(t("sheet.empty"), inside, 1.2, Ink.DIM)
            page.buttons(strip, *buttons)
            return
        review = partial(self.stack.push, Review(self.app, self._match, self._round))
        page.buttons(strip, ("review", t("review.open"), review, "eye"), *buttons)
        if game.rules.teams:
            line, inside = cut_bottom(inside, 1.4 * page.em)
            page.text(self._team_scores(), line, 1, Ink.GOLD)
        table, chart = columns(inside, (1.9, 1), 2 * page.gap)
        headings = [t(f"sheet.{name}") for name in ("bid", "tricks", "bonus", "points", "total")]
        put_grid(page, table, headings, self._lines())
        self._put_chart(page, chart)

    def _lines(self) -> list[Line]:
        t, players = self.t, self._match.players
        before = totals(self._sheet[: self._round], len(players))
        lines = []
        for seat, score in enumerate(self._sheet[self._round]):
            cells = (
                str(score.bid),
                f"{score.tricks}{' ✓' * score.exact}",
                t.signed(score.bonus) if score.bonus else "–",
                t.signed(score.points),
                t.show(before[seat] + round(score.points * self._counted)),
            )
            player = players[seat]
            lines.append(Line(face_of(player, seat), name_of(player, self.t), cells, score.exact))
        return lines

    def _team_scores(self) -> str:
        game = self._match.game
        scores = totals(self._sheet[: self._round + 1], game.seats)
        return "   ·   ".join(
            self.t("sheet.team", team=team_letter(number), points=sum(scores[s] for s in team))
            for number, team in enumerate(game.rules.teams)
        )

    def _put_chart(self, page: Page, rect: Rect) -> None:
        players, rounds = self._match.players, len(self._sheet)
        history = [totals(self._sheet[:done], len(players)) for done in range(rounds + 1)]
        low, high = min(map(min, history)), max(map(max, history))
        step = 10 * ((high - low) // 50 + 1)
        low, high = low // step * step, (high // step + 1) * step
        lines = [
            (
                colour,
                tuple((n / rounds, (s[seat] - low) / (high - low)) for n, s in enumerate(history)),
            )
            for seat, colour in enumerate(SEAT_COLOURS[: len(players)])
        ]
        marks = [((n - low) / (high - low), self.t.show(n)) for n in range(low, high + 1, step)]
        side = round(34 * page.unit)
        _, plot = cut_right(inset(rect, 0, side / 3), side)
        place = put_chart(page, plot, lines, marks)
        # A face at the end of each line says whose it is, without the help of colour.
        ends = sorted((place(*points[-1])[1], seat) for seat, (_, points) in enumerate(lines))
        top = rect.top
        for number, (y, seat) in enumerate(ends):
            top = min(max(top, y - side // 2), rect.bottom - (len(ends) - number) * side)
            page.put(face_of(players[seat], seat), Rect(plot.right, top, side, side))
            top += side

    def key_hints(self) -> list[KeyHint]:
        rounds = (Intent.UP, self.t("sheet.earlier")), (Intent.DOWN, self.t("sheet.later"))
        return [*(rounds if len(self._sheet) > 1 else ()), *super().key_hints()]

    def on(self, press: Press) -> None:
        self.skip()
        if press.intent in (Intent.UP, Intent.DOWN) and self._sheet:
            self._round = (self._round + STEPS[press.intent]) % len(self._sheet)
            self.sound(Effect.MOVE)
        elif press.intent is Intent.SCORES:
            self.close()
        else:
            super().on(press)
