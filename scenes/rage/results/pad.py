"""The score pad, as on paper: a line for each round, and four columns for each player."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.rage.rules.scoring import Score, totals
from game.rage.rules.view import View
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, Page
from scenes.engine.scroll_bar import put_scroll_bar
from scenes.engine.sprites.piece import Role
from scenes.rage.cast import Cast
from scenes.rage.looks import marked_teams, put_team_mark, team_of

# In units.
MARGIN, SPACE = 6, 2
NAMES_HEIGHT, HEADINGS_HEIGHT = 40, 22
# In ems.
HEADING, NAME = 0.7, 1.0
FIGURE = 1.1

COLUMNS = {"bid": 1.15, "tricks": 1.1, "bonus": 1.1, "total": 1.35}  # and their shares
SHARES = tuple(COLUMNS.values())


class Pad:
    """`chosen` is the round that is marked. The latest total is `counted` of the way there."""

    def __init__(self, page: Page, cast: Cast, view: View, chosen: int, counted: float) -> None:
        self._page, self._cast, self._view = page, cast, view
        self._chosen, self._counted = chosen, counted
        self._figure = FIGURE

    def put(self, rect: Rect, choose: Callable[[int], object]) -> None:
        page, sizes = self._page, self._view.rules.hand_sizes
        worded = self._players(rect)[1][0].width >= page.px(180)
        self._figure = FIGURE if worded else 0.85
        foot_height = page.px(32) if marked_teams(self._view.rules) or not worded else 0
        frame = page.px(NAMES_HEIGHT + HEADINGS_HEIGHT + 2 * MARGIN) + foot_height
        room = min(len(sizes), int((rect.height - frame) / (page.px(30))))
        first = max(0, min(self._chosen - room // 2, len(sizes) - room))
        if room < len(sizes):
            rect = put_scroll_bar(
                page, rect, len(sizes), room, first, lambda n: choose(n + room // 2)
            )
        step = min(page.px(56), (rect.height - frame) / room)
        paper = around(rect.center, rect.width, frame + room * step)
        page.plate(paper, Ink.TEXT, Ink.GOLD)
        names, body = cut_top(inset(paper, page.px(MARGIN)), page.px(NAMES_HEIGHT))
        headings, body = cut_top(body, page.px(HEADINGS_HEIGHT))
        foot, body = cut_bottom(body, foot_height)
        self._put_head(names, headings, "long" if worded else "short")
        for number in range(first, first + room):
            line = Rect(body.x, body.y + (number - first) * step, body.width, step)
            self._put_line(line, number)
            page.control(None, line, partial(choose, number))
        for column in self._players(body.union(names))[1]:
            page.fill(Rect(column.x, column.y, max(1, page.px(SPACE)), column.height), Ink.ALARM)
        if not worded:
            legend, foot = cut_left(foot, foot.width * 0.25)
            page.text(self._cast.t("sheet.legend"), legend, HEADING, Ink.DARK, LEFT)
        self._put_teams(foot)

    def _players(self, rect: Rect) -> tuple[Rect, list[Rect]]:
        margin, rest = cut_left(rect, self._page.px(52))
        return margin, columns(rest, self._view.seats)

    def _cells(self, column: Rect) -> list[Rect]:
        return columns(inset(column, self._page.px(SPACE)), SHARES)

    def _put_head(self, names: Rect, headings: Rect, length: str) -> None:
        page, cast = self._page, self._cast
        for seat, column in enumerate(self._players(names)[1]):
            column = inset(column, page.px(2 * SPACE), 0)
            portrait, name = cut_left(
                column, min(column.height, column.width * 0.25), page.px(SPACE)
            )
            page.put(cast.faces[seat], within(portrait))
            if (team := team_of(self._view.rules, seat)) is not None:
                mark, name = cut_left(name, page.px(22), page.px(SPACE))
                put_team_mark(page, team, within(mark), ("pad", seat))
            page.name(cast.names[seat], name, NAME, Ink.DARK, LEFT)
        margin, players = self._players(headings)
        page.text(cast.t("sheet.cards"), margin, HEADING, Ink.DARK)
        for column in players:
            cells = columns(inset(column, page.px(SPACE), 0), SHARES)
            for cell, heading in zip(cells, COLUMNS, strict=True):
                page.name(cast.t(f"sheet.{length}.{heading}"), cell, HEADING, Ink.DARK)

    def _put_line(self, line: Rect, number: int) -> None:
        page, view = self._page, self._view
        scored = number < len(view.sheet)
        if scored and number == self._chosen:
            page.fill(line, Ink.GOLD)
        page.fill(Rect(line.x, line.y, line.width, max(1, page.unit)), Ink.SKY)
        margin, players = self._players(line)
        page.text(
            str(view.rules.hand_sizes[number]),
            margin,
            self._figure,
            Ink.DARK,
            weight=Weight.REGULAR,
        )
        if scored:
            running = self._totals(number)
            for column, score, total in zip(players, view.sheet[number], running, strict=True):
                self._put_score(self._cells(column), score, total)

    def _totals(self, number: int) -> list[int]:
        sheet = self._view.sheet
        counted = self._counted if number == len(sheet) - 1 else 1
        before = totals(sheet[:number], self._view.seats)
        return [
            old + round(new.points * counted)
            for old, new in zip(before, sheet[number], strict=True)
        ]

    def _put_score(self, cells: list[Rect], score: Score, total: int) -> None:
        """A bid that was made is ringed, as it would be with a pencil."""
        page, t, (bid, tricks, bonus, running) = self._page, self._cast.t, cells
        if score.exact:
            page.plate(bid.union(tricks), Ink.GOOD, role=Role.GROUND)
        page.text(str(score.bid), bid, self._figure, Ink.DARK, weight=Weight.REGULAR)
        page.text(str(score.tricks), tricks, self._figure, Ink.DARK, weight=Weight.REGULAR)
        if score.bonus:
            page.text(t.signed(score.bonus), bonus, self._figure, Ink.DARK, weight=Weight.REGULAR)
        page.text(t.show(total), running, self._figure, Ink.DARK, weight=Weight.BLACK)

    def _put_teams(self, rect: Rect) -> None:
        page, view, t = self._page, self._view, self._cast.t
        points = self._totals(len(view.sheet) - 1) if view.sheet else [0] * view.seats
        teams = marked_teams(view.rules)
        for team, cell in enumerate(columns(inset(rect, 0, page.px(SPACE)), len(teams))):
            words = t("sheet.team", points=sum(points[seat] for seat in teams[team]))
            width = min(cell.width, page.width_of(words, NAME) + 2 * cell.height)
            mark, rest = cut_left(around(cell.center, width, cell.height), cell.height)
            put_team_mark(page, team, inset(mark, page.px(SPACE)), ("pad's team", team))
            page.text(words, rest, NAME, Ink.DARK)
