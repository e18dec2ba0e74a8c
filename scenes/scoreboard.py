"""The scoreboard: the latest results, each player's wins, and the high scores."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.refusal import Refusal
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import HIGH_SCORES, Career, HighScore, careers, high_scores, ranks
from scenes import rewards as parts
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.form import Form, option, put_tabs
from scenes.engine.keys import SIDEWAYS, Intent, Press
from scenes.engine.layout import columns, cut_bottom, cut_top, inset, rows
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.piece import Motion, PieceOptions
from scenes.engine.scene import STEPS, KeyHint, Scene
from scenes.faces import face_of, name_of
from scenes.routes import Route
from scenes.saved_games import ROW_HEIGHT, game_row

# Each person's wins, and how often their answers and bids came out right.

A_PAGE = 7
_BIDS = "exact", "over", "under"
# A column for each stat, as a share of the sum of these.
SHARES = {"right": ("answers",), "exact": _BIDS, "over": _BIDS, "under": _BIDS}


def ranked(careers: Sequence[Career]) -> list[tuple[int, Career]]:
    """Those who have finished a game, by wins."""
    played = sorted((c for c in careers if c.games), key=lambda c: (-c.wins, c.games))
    return list(zip(ranks([career.wins for career in played]), played, strict=True))


def put_careers(page: Page, t: Words, rect: Rect, careers: Sequence[tuple[int, Career]]) -> None:
    lines = [
        GridLine(
            face_of(career.player),
            f"{rank}.  {name_of(career.player, t)}",
            (str(career.wins), str(career.games), *(_share(career, stat, t) for stat in SHARES)),
            lit=rank == 1 and career.wins > 0,
        )
        for rank, career in careers
    ]
    headings = [t(f"scores.{heading}") for heading in ("wins", "games", *SHARES)]
    put_grid(page, rect, headings, lines, 2.4)


def _share(career: Career, stat: str, t: Words) -> str:
    whole = sum(career.stats[name] for name in SHARES[stat])
    return t.percent(career.stats[stat], whole) if whole else "–"


# The scoreboard: the latest results, and each player's wins.

TABS = RESULTS, PLAYERS = "results", "players"
OFFERS = {"krig": Route.KRIG_SETUP, "rage": Route.RAGE_SETUP}  # while there is nothing to show
LATEST_RESULTS = 200
NOTE_SIZE = 1.2


class Scores(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab, self._page, self._old_games = RESULTS, 0, 0
        self._form = Form(self)
        self._results: list[Summary] | None = None
        self._careers: list[tuple[int, Career]] = []
        self.work(self._load(), partial(setattr, self, "_results"))

    def _load(self) -> Task[list[Summary]]:
        results = yield from self.app.store.results()
        self._careers = ranked((yield from careers(results, self.app.store.players.all())))
        return results[:LATEST_RESULTS]

    def tick(self, seconds: float) -> None:
        if (left := self.app.store.old_results_left) != self._old_games:
            self._old_games = left
            self.app.refresh()

    def compose(self, page: Page) -> None:
        t = self.t
        if self._results == []:
            self._put_offer(page, page.board(t("scores.title"), 17))
            return
        top, body = cut_top(page.board(), page.px(ems=2.1), page.gap)
        labels = [t(f"scores.{tab}") for tab in TABS]
        tabs, button = columns(top, (2, 1), 2 * page.gap)
        put_tabs(page, tabs, labels, TABS.index(self._tab), self._show_tab)
        page.button("high_scores", t("high_scores.title"), button, self._high_scores, "trophy")
        if self._results is None:
            left = self._old_games
            waiting = t("scores.old_games" if left else "loading", count=left)
            page.as_label(page.text(waiting, body, NOTE_SIZE, Ink.DIM))
        elif self._tab == RESULTS:
            lines = [game_row(game, t, partial(self._open, game)) for game in self._results]
            self._form.put(page, lines, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        elif self._careers:
            first = self._page % ceil(len(self._careers) / A_PAGE) * A_PAGE
            put_careers(page, t, body, self._careers[first : first + A_PAGE])
        else:
            page.as_label(page.text(t("scores.no_players"), body, NOTE_SIZE, Ink.DIM))

    def _put_offer(self, page: Page, rect: Rect) -> None:
        strip, rect = cut_bottom(rect, page.px(ems=BUTTON_HEIGHT), page.gap)
        trophy, words = rows(rect, (3, 2))
        page.icon("trophy", inset(trophy, page.gap), motion=Motion.POP)
        page.as_label(page.text(self.t("scores.empty"), words, NOTE_SIZE, weight=Weight.REGULAR))
        offers = (
            (game, self.t(f"scores.play_{game}"), partial(self.stack.switch, route), "play")
            for game, route in OFFERS.items()
        )
        page.buttons(strip, *offers)

    def key_hints(self) -> list[KeyHint]:
        if not self._results:
            return super().key_hints()
        keys = [
            (Intent.RIGHT, self.t("do.next_page")),
            (Intent.SCORES, self.t("high_scores.title")),
        ]
        if self._has_pages:
            keys.append((Intent.DOWN, self.t("players.more")))
        return [*keys, *super().key_hints()]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._high_scores()
        elif self._results and press.intent in SIDEWAYS:
            self._step_along_the_top(STEPS[press.intent])
        elif press.intent in (Intent.UP, Intent.DOWN) and self._has_pages:
            self._page += STEPS[press.intent]
        else:
            super().on(press)

    def _step_along_the_top(self, step: int) -> None:
        """The high scores' button stands in the row like a third tab."""
        self.sound(Effect.MOVE)
        place = len(TABS) if self.focus == "high_scores" else TABS.index(self._tab)
        place = (place + step) % (len(TABS) + 1)
        if place == len(TABS):
            self.focus = "high_scores"
        else:
            self.focus, self._tab = "tabs", TABS[place]

    @property
    def _has_pages(self) -> bool:
        return self._tab == PLAYERS and len(self._careers) > A_PAGE

    def _high_scores(self) -> None:
        self.stack.open(Route.HIGH_SCORES)

    def _show_tab(self, number: int) -> None:
        self._tab = TABS[number]

    def _open(self, result: Summary) -> None:
        try:
            self.stack.open(Route.TABLE, self.app.store.record(result))
        except Refusal as refusal:
            self.stack.push(Dialog(self.app, self.t("news.title"), self.t.reason(refusal)))


# The high-score table, as on an arcade machine: one board at a time.

BOARDS = "raid1", "duel", "short_duel", "quick_draw", "rage", "short_rage"  # shown even if empty
INITIALS = 3
ROW_DELAY = 0.04  # seconds


def initials(name: str) -> str:
    """The first letters of its words, or of its only word."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word]
    letters = "".join(word[0] for word in words) if len(words) > 1 else "".join(words)
    return letters.upper()[:INITIALS] or "?"


class HighScores(Scene):
    backdrop = parts.HALL

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)
        self._boards: dict[str, list[HighScore]] = {board: [] for board in BOARDS}
        self._board = BOARDS[0]
        self._newest = ""  # the latest game on any board
        self.work(self._read(), lambda _: None)

    def _read(self) -> Task[None]:
        found = high_scores((yield from self.app.store.results()))
        self._boards |= {b: scores for b, scores in found.items() if f"board.{b}" in self.t}
        games = ((e.summary.time, e.summary.id, b) for b, es in self._boards.items() for e in es)
        _, self._newest, self._board = max(games, default=(None, "", self._board))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("high_scores.next")), (Intent.BACK, self.t("do.back"))]

    def compose(self, page: Page) -> None:
        t, scores = self.t, self._boards[self._board]
        head, body = cut_top(
            page.board(t("high_scores.title")), page.px(ems=BUTTON_HEIGHT), page.gap
        )
        boards = list(self._boards)
        label = t("high_scores.board" if scores or self.working else "high_scores.empty")
        row = option("board", label, boards, self._board, lambda b: t(f"board.{b}"), self._turn_to)
        self._form.put(page, [row], head, BUTTON_HEIGHT)
        for place, line in enumerate(rows(body, HIGH_SCORES, page.gap / 6)):
            self._put_line(page, line, place, scores[place] if place < len(scores) else None)

    def _turn_to(self, board: str) -> None:
        self._board = board

    def _put_line(self, page: Page, line: Rect, place: int, entry: HighScore | None) -> None:
        newest = entry is not None and entry.summary.id == self._newest
        page.plate(line, Ink.PLATE if entry else Ink.BAR, Ink.GOLD if newest else Ink.EDGE)
        inside = inset(line, page.gap, page.gap / 6)
        rank, letters, who, score, day = columns(inside, (0.8, 1.6, 6, 2, 2.6), page.gap)
        if entry is None:
            page.text(str(place + 1), rank, 1.2, Ink.DIM, weight=Weight.BLACK)
            page.text("· " * INITIALS, letters, 1.2, Ink.DIM, LEFT)
            return
        t, ink, name = self.t, parts.rank_ink(entry.rank), name_of(entry.player, self.t)
        how = PieceOptions(motion=Motion.POP, delay=place * ROW_DELAY)
        page.text(str(entry.rank), rank, 1.3, ink, weight=Weight.BLACK)
        page.name(initials(name), letters, 1.3, ink, LEFT, **how)
        page.name(name, parts.put_faces(page, who, entry.player), 1, align=LEFT)
        page.text(t.show(entry.score), score, 1.3, ink, RIGHT, Weight.BLACK, **how)
        page.text(t.day(entry.summary.time.astimezone()), day, 0.85, Ink.DIM, RIGHT)
