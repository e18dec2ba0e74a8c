"""The scores so far: the pad, as on paper, and a chart."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from assets import skins
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.game import RageView, totals
from game.rage.rules.round import RoundScore
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.charts import put_chart
from scenes.engine.form import put_scroll_bar
from scenes.engine.keys import GUARDED, InputContext, Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.piece import Role, art
from scenes.engine.scene import STEPS, KeyHint, Scene, Script
from scenes.faces import line_colours
from scenes.rage.looks import TEAM_INKS, Cast, cast_of, marked_teams, put_team_mark, team_of
from scenes.rage.review import Review

# Everyone's points over the rounds. A dotted thread ties each line to its player's label.

LINE = 3  # units
THREAD_WEIGHT = 0.67  # of a line's thickness
MARK_STEP, MOST_MARKS = 10, 5


def spread(wanted: Sequence[int], step: int, first: int, last: int) -> list[int]:
    """Heights in the same rising order, a step apart or more, and as near those wanted as fits."""
    heights: list[int] = []
    for number, height in enumerate(wanted):
        lowest = heights[-1] + step if heights else first
        heights.append(min(max(height, lowest), last - (len(wanted) - 1 - number) * step))
    return heights


def put_points_chart(page: Page, cast: Cast, rect: Rect, view: RageView) -> None:
    """A line for each side that can win: the teams, or else the players."""
    rounds, teams = len(view.sheet), marked_teams(view.rules)
    sides = view.rules.sides(view.seats)
    colours = [page.theme[ink] for ink in TEAM_INKS] if teams else line_colours(cast.faces)
    by_seat = [totals(view.sheet[:done], view.rules, view.seats) for done in range(rounds + 1)]
    history = [[sum(points[seat] for seat in side) for points in by_seat] for side in sides]
    low, high = min(map(min, history)), max(map(max, history))
    step = MARK_STEP * ((high - low) // (MARK_STEP * MOST_MARKS) + 1)
    low, high = low // step * step, (high // step + 1) * step
    lines = [
        (colour, tuple((n / rounds, (total - low) / (high - low)) for n, total in enumerate(line)))
        for colour, line in zip(colours, history, strict=False)
    ]
    marks = [((n - low) / (high - low), cast.t.show(n)) for n in range(low, high + 1, step)]
    height = round(min(page.px(34), rect.height / len(sides)))
    width = min(page.px(170), rect.width * 0.3)
    labels, plot = cut_right(inset(rect, 0, height / 2), width, page.px(30))
    place = put_chart(page, plot, lines, marks)

    ends = [place(*points[-1]) for _, points in lines]
    order = sorted(range(len(sides)), key=lambda side: ends[side][1])
    wanted = [ends[side][1] - height // 2 for side in order]
    tops = spread(wanted, height, rect.top, rect.bottom - height)
    for side, top in zip(order, tops, strict=True):
        label = Rect(labels.x, top, labels.width, height)
        _put_thread(page, colours[side], ends[side], label.midleft)
        if teams:
            _put_team_label(page, cast, label, side, teams[side])
        else:
            _put_player_label(page, cast, label, sides[side][0])


def _put_team_label(page: Page, cast: Cast, label: Rect, team: int, seats: Sequence[int]) -> None:
    label.width = min(label.width, label.height * (1 + len(seats)))
    mark, *portraits = columns(label, 1 + len(seats), page.px(2))
    put_team_mark(page, team, within(mark), ("chart", team))
    for seat, portrait in zip(seats, portraits, strict=True):
        page.put(cast.faces[seat], within(portrait))


def _put_player_label(page: Page, cast: Cast, label: Rect, seat: int) -> None:
    swatch, label = cut_left(label, page.px(2 * LINE), page.px(4))
    page.put(art(skins.fill, line_colours(cast.faces)[seat]), inset(swatch, 0, page.px(LINE)))
    portrait, name = cut_left(label, label.height, page.px(4))
    page.put(cast.faces[seat], within(portrait))
    page.name(cast.names[seat], name, 0.85, align=LEFT)


def _put_thread(page: Page, colour: str, start: tuple[int, int], end: tuple[int, int]) -> None:
    line = round(page.px(LINE))
    box = Rect(start, (0, 0)).union(Rect(end, (0, 0))).inflate(0, 2 * line)
    page.put(art(_thread, colour, line, start[1] - box.y, end[1] - box.y), box, role=Role.DECOR)


def _thread(colour: str, line: int, left: int, right: int, size: tuple[int, int]) -> Surface:
    stroke = (
        f'stroke="{colour}" stroke-width="{line * THREAD_WEIGHT}" stroke-dasharray="{line} {line}"'
    )
    return skins.shape(f'<path d="M0 {left}L{size[0]} {right}" {stroke}/>', size)


# The score pad, as on paper: a line for each round, and four columns for each player.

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

    def __init__(self, page: Page, cast: Cast, view: RageView, chosen: int, counted: float) -> None:
        self._page, self._cast, self._view = page, cast, view
        self._chosen, self._counted = chosen, counted
        self._figure = FIGURE
        # Partners stand side by side, so that a team's total is under its own columns.
        self._seats = [seat for side in marked_teams(view.rules) for seat in side]
        self._seats = self._seats or list(range(view.seats))

    def put(self, rect: Rect, choose: Callable[[int], object]) -> None:
        page, sizes = self._page, self._view.rules.hand_sizes
        worded = self._players(rect)[1][0].width >= page.px(180)
        self._figure = FIGURE if worded else 0.85
        start_height = page.px(26) * any(self._view.rules.head_start)
        teams_height = page.px(32) * bool(marked_teams(self._view.rules))
        legend_height = page.px(24) * (not worded)
        frame = page.px(NAMES_HEIGHT + HEADINGS_HEIGHT + 2 * MARGIN)
        frame += start_height + teams_height + legend_height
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
        start, body = cut_top(body, start_height)
        legend, body = cut_bottom(body, legend_height)
        foot, body = cut_bottom(body, teams_height)
        self._put_head(names, headings, "long" if worded else "short")
        for number in range(first, first + room):
            line = Rect(body.x, body.y + (number - first) * step, body.width, step)
            self._put_line(line, number)
            page.control(None, line, partial(choose, number))
        for column in self._players(body.union(names))[1]:
            page.fill(Rect(column.x, column.y, max(1, page.px(SPACE)), column.height), Ink.ALARM)
        if not worded:
            page.text(self._cast.t("sheet.legend"), legend, HEADING, Ink.DARK, LEFT)
        if start_height:
            self._put_head_starts(start)
        self._put_teams(self._players(foot)[1])

    def _players(self, rect: Rect) -> tuple[Rect, list[Rect]]:
        margin, rest = cut_left(rect, self._page.px(52))
        return margin, columns(rest, self._view.seats)

    def _cells(self, column: Rect) -> list[Rect]:
        return columns(inset(column, self._page.px(SPACE)), SHARES)

    def _put_head(self, names: Rect, headings: Rect, length: str) -> None:
        page, cast = self._page, self._cast
        for seat, column in zip(self._seats, self._players(names)[1], strict=True):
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

    def _put_head_starts(self, line: Rect) -> None:
        page, t = self._page, self._cast.t
        page.fill(Rect(line.x, line.y, line.width, max(1, page.unit)), Ink.SKY)
        for seat, column in zip(self._seats, self._players(line)[1], strict=True):
            if points := self._view.rules.head_start_of(seat):
                first, *_, last, total = self._cells(column)
                page.name(t("sheet.head_start"), first.union(last), HEADING, Ink.DARK)
                page.text(t.show(points), total, 0.85, Ink.DARK, weight=Weight.BLACK)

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
            for seat, column in zip(self._seats, players, strict=True):
                self._put_score(self._cells(column), view.sheet[number][seat], running[seat])

    def _totals(self, number: int) -> list[int]:
        sheet = self._view.sheet
        counted = self._counted if number == len(sheet) - 1 else 1
        before = totals(sheet[:number], self._view.rules, self._view.seats)
        return [
            old + round(new.points * counted)
            for old, new in zip(before, sheet[number], strict=True)
        ]

    def _put_score(self, cells: list[Rect], score: RoundScore, total: int) -> None:
        """A bid that was made is ringed, as it would be with a pencil."""
        page, t, (bid, tricks, bonus, running) = self._page, self._cast.t, cells
        if score.exact:
            page.plate(bid.union(tricks), Ink.GOOD, role=Role.GROUND)
        page.text(str(score.bid), bid, self._figure, Ink.DARK, weight=Weight.REGULAR)
        page.text(str(score.tricks), tricks, self._figure, Ink.DARK, weight=Weight.REGULAR)
        if score.bonus:
            page.text(t.signed(score.bonus), bonus, self._figure, Ink.DARK, weight=Weight.REGULAR)
        page.text(t.show(total), running, self._figure, Ink.DARK, weight=Weight.BLACK)

    def _put_teams(self, players: Sequence[Rect]) -> None:
        page, view, t = self._page, self._view, self._cast.t
        points = self._totals(len(view.sheet) - 1) if view.sheet else view.totals
        for team, seats in enumerate(marked_teams(view.rules)):
            first, last = (players[self._seats.index(seat)] for seat in (seats[0], seats[-1]))
            cell = first.union(last)
            page.fill(Rect(cell.topleft, (max(1, page.px(SPACE)), cell.height)), Ink.ALARM)
            page.fill(Rect(cell.topleft, (cell.width, max(1, page.px(SPACE)))), Ink.ALARM)
            cell = inset(cell, page.px(2 * SPACE), page.px(SPACE))
            words = t("sheet.team", points=sum(points[seat] for seat in seats))
            width = min(cell.width, page.width_of(words, NAME) + 2 * cell.height)
            mark, rest = cut_left(around(cell.center, width, cell.height), cell.height)
            put_team_mark(page, team, inset(mark, page.px(SPACE)), ("pad's team", team))
            page.text(words, rest, NAME, Ink.DARK)


# The scores so far: the pad and its chart, side by side where there is room.

BEFORE_COUNTING, COUNTING_STEP, COUNTING_STEPS = 0.3, 0.06, 8
CHART_SHARE = 0.5  # the most


class Sheet(Scene):
    def __init__(self, app: App, match: RageMatch, fresh: bool = False) -> None:
        """A `fresh` sheet follows its round at once, and counts the points up."""
        super().__init__(app)
        self._match, self._view = match, match.view(None)
        self._round = max(0, len(self._view.sheet) - 1)
        self._fresh = fresh
        self._counted = 1.0
        self._charting = False  # where only one of the two fits
        self.focus = "go_on"
        if fresh:
            self.play(self._count_up())

    def _count_up(self) -> Script:
        self._counted = 0
        yield BEFORE_COUNTING
        for step in range(COUNTING_STEPS):
            self._counted = (step + 1) / COUNTING_STEPS
            self.sound(Effect.COUNT, step)
            yield COUNTING_STEP

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    def compose(self, page: Page) -> None:
        t, view, cast = self.t, self._view, cast_of(self._match, self.t)
        title = t("sheet.title", round=self._round + 1, rounds=len(view.rules.hand_sizes))
        inside = page.panel(inset(page.body, page.gap), title if view.sheet else t("sheet.empty"))
        strip, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        both = self._put_scores(page, cast, inside, view)
        onward = "sheet.standings" if self._match.finished else "sheet.next_round"
        buttons = [("go_on", t(onward if self._fresh else "do.back"), self.close, "play")]
        if view.sheet:
            review = partial(self._review, self._round)
            buttons.insert(0, ("review", t("review.open"), review, "eye"))
        if view.sheet and not both:
            other = "sheet.pad" if self._charting else "sheet.chart"
            buttons.insert(0, ("chart", t(other), self._turn_over, "pad"))
        page.buttons(strip, *buttons)

    def _put_scores(self, page: Page, cast: Cast, room: Rect, view: RageView) -> bool:
        """Put the pad or the chart, and return whether both fit."""
        pad, chart = _shared(page, room, view.seats) if view.sheet else (room, None)
        if chart or (self._charting and view.sheet):
            put_points_chart(page, cast, chart or room, view)
        if chart or not self._charting:
            Pad(page, cast, view, self._round, self._counted).put(pad, self._choose)
        return chart is not None

    def _review(self, number: int) -> None:
        self.stack.push(Review(self.app, self._match, number))

    def _turn_over(self) -> None:
        self._charting = not self._charting

    def _choose(self, number: int) -> None:
        self._round = max(0, min(number, len(self._view.sheet) - 1))

    def key_hints(self) -> list[KeyHint]:
        rounds = (Intent.UP, self.t("sheet.earlier")), (Intent.DOWN, self.t("sheet.later"))
        return [*(rounds if len(self._view.sheet) > 1 else ()), *super().key_hints()]

    def on(self, press: Press) -> None:
        self.skip()
        if press.intent in (Intent.UP, Intent.DOWN) and self._view.sheet:
            self._choose((self._round + STEPS[press.intent]) % len(self._view.sheet))
            self.sound(Effect.MOVE)
        elif press.intent is Intent.SCORES:
            self.close()
        elif press.intent is Intent.TAKE_BACK:
            refuse_take_back(self.app, self._match)
        elif press.intent is not Intent.GO:  # Space is for hurrying, so it never skips the scores
            super().on(press)


def refuse_take_back(app: App, match: RageMatch, kept: bool = True) -> None:
    """Say why no move is taken back. A lesson's game is not `kept`."""
    if not (match.allows_take_backs and kept):
        why = "take_back.not_here"
    elif not match.under_way:
        why = "take_back.scored"
    else:
        why = "take_back.at_the_table" if match.can_take_back else "take_back.no_move"
    app.stack.push(Dialog(app, app.words("do.take_back"), app.words(why)))


def _shared(page: Page, room: Rect, seats: int) -> tuple[Rect, Rect | None]:
    """The pad's room, and the chart's if there is any."""
    spare_width = room.width - page.px(seats * 200) - page.gap
    spare_height = room.height - page.px(520) - page.gap
    if spare_height >= page.px(340):
        chart, pad = cut_bottom(room, min(spare_height, room.height * CHART_SHARE), page.gap)
    elif spare_width >= page.px(360):
        chart, pad = cut_right(room, min(spare_width, room.width * CHART_SHARE), page.gap)
    else:
        return room, None
    return pad, chart
