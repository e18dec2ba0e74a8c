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
MARGIN, SPACE, ROUND_WIDTH, TEAM_MARK = 6, 2, 52, 22
NAMES_HEIGHT, HEADINGS_HEIGHT, FOOT_HEIGHT = 40, 22, 32
LOWEST_LINE, HIGHEST_LINE = 30, 56
NARROWEST_WORDED = 180  # a narrower player's headings are letters, which the foot explains
# In ems.
HEADING, NAME = 0.7, 1.0
FIGURE, NARROW_FIGURE = 1.1, 0.85

LEGEND_SHARE, FACE_SHARE = 0.25, 0.25  # of the foot, and of a player's columns
COLUMNS = {"bid": 1.15, "tricks": 1.1, "bonus": 1.1, "total": 1.35}  # and their shares
SHARES = tuple(COLUMNS.values())


class Pad:
    """`chosen` is the round that is marked. The latest total is `counted` of the way there."""

    def __init__(self, page: Page, cast: Cast, view: View, chosen: int, counted: float) -> None:
        self._page, self._cast, self._view = page, cast, view
        self._chosen, self._counted = chosen, counted
        self._figure = FIGURE

    def put(self, rect: Rect, choose: Callable[[int], object]) -> None:
        page, unit, sizes = self._page, self._page.unit, self._view.rules.hand_sizes
        worded = self._players(rect)[1][0].width >= NARROWEST_WORDED * unit
        self._figure = FIGURE if worded else NARROW_FIGURE
        foot_height = FOOT_HEIGHT * unit if marked_teams(self._view.rules) or not worded else 0
        frame = (NAMES_HEIGHT + HEADINGS_HEIGHT + 2 * MARGIN) * unit + foot_height
        room = min(len(sizes), int((rect.height - frame) / (LOWEST_LINE * unit)))
        first = max(0, min(self._chosen - room // 2, len(sizes) - room))
        if room < len(sizes):
            rect = put_scroll_bar(
                page, rect, len(sizes), room, first, lambda n: choose(n + room // 2)
            )
        step = min(HIGHEST_LINE * unit, (rect.height - frame) / room)
        paper = around(rect.center, rect.width, frame + room * step)
        page.plate(paper, Ink.TEXT, Ink.GOLD)
        names, body = cut_top(inset(paper, MARGIN * unit), NAMES_HEIGHT * unit)
        headings, body = cut_top(body, HEADINGS_HEIGHT * unit)
        foot, body = cut_bottom(body, foot_height)
        self._put_head(names, headings, "long" if worded else "short")
        for number in range(first, first + room):
            line = Rect(body.x, body.y + (number - first) * step, body.width, step)
            self._put_line(line, number)
            page.control(None, line, partial(choose, number))
        for column in self._players(body.union(names))[1]:
            page.fill(Rect(column.x, column.y, max(1, SPACE * unit), column.height), Ink.ALARM)
        if not worded:
            legend, foot = cut_left(foot, foot.width * LEGEND_SHARE)
            page.text(self._cast.t("sheet.legend"), legend, HEADING, Ink.DARK, LEFT)
        self._put_teams(foot)

    def _players(self, rect: Rect) -> tuple[Rect, list[Rect]]:
        margin, rest = cut_left(rect, ROUND_WIDTH * self._page.unit)
        return margin, columns(rest, self._view.seats)

    def _cells(self, column: Rect) -> list[Rect]:
        return columns(inset(column, SPACE * self._page.unit), SHARES)

    def _put_head(self, names: Rect, headings: Rect, length: str) -> None:
        page, cast, unit = self._page, self._cast, self._page.unit
        for seat, column in enumerate(self._players(names)[1]):
            column = inset(column, 2 * SPACE * unit, 0)
            portrait, name = cut_left(
                column, min(column.height, column.width * FACE_SHARE), SPACE * unit
            )
            page.put(cast.faces[seat], within(portrait))
            if (team := team_of(self._view.rules, seat)) is not None:
                mark, name = cut_left(name, TEAM_MARK * unit, SPACE * unit)
                put_team_mark(page, team, within(mark), ("pad", seat))
            page.name(cast.names[seat], name, NAME, Ink.DARK, LEFT)
        margin, players = self._players(headings)
        page.text(cast.t("sheet.cards"), margin, HEADING, Ink.DARK)
        for column in players:
            cells = columns(inset(column, SPACE * unit, 0), SHARES)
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
        for team, cell in enumerate(columns(inset(rect, 0, SPACE * page.unit), len(teams))):
            words = t("sheet.team", points=sum(points[seat] for seat in teams[team]))
            width = min(cell.width, page.width_of(words, NAME) + 2 * cell.height)
            mark, rest = cut_left(around(cell.center, width, cell.height), cell.height)
            put_team_mark(page, team, inset(mark, SPACE * page.unit), ("pad's team", team))
            page.text(words, rest, NAME, Ink.DARK)
