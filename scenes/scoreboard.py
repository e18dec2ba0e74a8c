"""The scoreboard: who beats whom, the latest results, each player's own play, and high scores."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.even import rivalries
from game.players import Player, crew_of
from game.refusal import Refusal
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import HIGH_SCORES, Career, HighScore, careers, high_scores
from scenes import rewards
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.form import Form, Row, option, put_tabs
from scenes.engine.keys import SIDEWAYS, Intent, Press
from scenes.engine.layout import columns, cut_bottom, cut_top, inset, rows
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.piece import Motion, PieceOptions
from scenes.engine.scene import STEPS, KeyHint, Scene
from scenes.faces import face_of, name_of
from scenes.routes import Route
from scenes.saved_games import ROW_HEIGHT, game_row

# Who beats whom: a row for each pair and game.


class PairRecord(NamedTuple):
    sides: tuple[Player, Player]  # the one with more wins first
    game: str  # its text is `scores.game.NAME`
    wins: tuple[int, int]
    draws: int


def pair_records(results: Sequence[Summary], people: Sequence[Player]) -> list[PairRecord]:
    """The pair that has met most comes first, with all its games. Deleted players are left out."""
    by_id, records, met = {person.id: person for person in people}, [], Counter[object]()
    for (*ids, game), rivalry in rivalries(results).items():
        if all(id in by_id for side in ids for id in side):
            one, other = (crew_of([by_id[id] for id in side]) for side in ids)
            won, lost = rivalry.wins
            met[frozenset((one, other))] += won + lost + rivalry.draws
            if won < lost:
                one, other, won, lost = other, one, lost, won
            records.append(PairRecord((one, other), game, (won, lost), rivalry.draws))
    order = {pair: place for place, (pair, _) in enumerate(met.most_common())}
    return sorted(records, key=lambda record: (order[frozenset(record.sides)], -sum(record.wins)))


def _put_pair(record: PairRecord, t: Words, page: Page, rect: Rect, ink: Ink) -> None:
    game, one, wins, other = columns(inset(rect, 0, page.px(3)), (3, 3.4, 1.8, 3.4), page.gap)
    key = f"scores.game.{record.game}"
    notes = [t(key) if key in t else ""] + [t("scores.draws", count=record.draws)] * (
        record.draws > 0
    )
    page.text(" · ".join(notes), game, 0.9, ink, LEFT)
    for side, place in zip(record.sides, (one, other), strict=True):
        page.name(name_of(side, t), rewards.put_faces(page, place, side), 1.1, ink, LEFT)
    accent = Ink.GOLD if ink is Ink.TEXT else ink
    page.text(" – ".join(map(str, record.wins)), wins, 1.4, accent, weight=Weight.BLACK)


# Each person's wins against the computer, and how often their answers and bids came out right.

A_PAGE = 7
_BIDS = "exact", "over", "under"
# A column for each stat, as a share of the sum of these.
SHARES = {"right": ("answers",), "exact": _BIDS, "over": _BIDS, "under": _BIDS}


def put_careers(page: Page, t: Words, rect: Rect, careers: Sequence[Career]) -> None:
    lines = []
    for career in careers:
        solo = f"{career.solo_wins} / {career.solo_games}" if career.solo_games else "–"
        cells = str(career.games), solo, *(_share(career, stat, t) for stat in SHARES)
        lines.append(GridLine(face_of(career.player), name_of(career.player, t), cells))
    headings = [t(f"scores.{heading}") for heading in ("games", "solo", *SHARES)]
    put_grid(page, rect, headings, lines, 2.4)


def _share(career: Career, stat: str, t: Words) -> str:
    whole = sum(career.stats[name] for name in SHARES[stat])
    return t.percent(career.stats[stat], whole) if whole else "–"


# The screen.

TABS = PAIRS, RESULTS, PLAYERS = "pairs", "results", "players"
OFFERS = {"krig": Route.KRIG_SETUP, "rage": Route.RAGE_SETUP}  # while there is nothing to show
LATEST_RESULTS = 200
NOTE_SIZE = 1.2


class Scores(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab, self._page, self._old_games = RESULTS, 0, 0
        self._form = Form(self)
        self._results: list[Summary] | None = None
        self._careers: list[Career] = []
        self._pairs: list[PairRecord] = []
        self.work(self._load(), partial(setattr, self, "_results"))

    def _load(self) -> Task[list[Summary]]:
        results = yield from self.app.store.results()
        people = self.app.store.players.all()
        self._careers = [each for each in (yield from careers(results, people)) if each.games]
        self._pairs = pair_records(results, people)
        if self._pairs:
            self._tab = PAIRS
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
        tabs, button = columns(top, (3, 1), 2 * page.gap)
        put_tabs(page, tabs, labels, TABS.index(self._tab), self._show_tab)
        page.button("high_scores", t("high_scores.title"), button, self._high_scores, "trophy")
        if self._results is None:
            left = self._old_games
            waiting = t("scores.old_games" if left else "loading", count=left)
            page.as_label(page.text(waiting, body, NOTE_SIZE, Ink.DIM))
        elif self._tab == RESULTS:
            lines = [game_row(game, t, partial(self._open, game)) for game in self._results]
            self._form.put(page, lines, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        elif self._tab == PAIRS and self._pairs:
            lines = [
                Row(pair, "", "", lambda: None, contents=partial(_put_pair, pair, t))
                for pair in self._pairs
            ]
            self._form.put(page, lines, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        elif self._tab == PLAYERS and self._careers:
            first = self._page % ceil(len(self._careers) / A_PAGE) * A_PAGE
            put_careers(page, t, body, self._careers[first : first + A_PAGE])
        else:
            page.as_label(
                page.text(
                    t("scores.no_pairs" if self._tab == PAIRS else "scores.no_players"),
                    body,
                    NOTE_SIZE,
                    Ink.DIM,
                )
            )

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
        """The high scores' button stands in the row like one more tab."""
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
    """The first letters of a name's words, or the first letters of its only word."""
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word]
    letters = "".join(word[0] for word in words) if len(words) > 1 else "".join(words)
    return letters.upper()[:INITIALS] or "?"


class HighScores(Scene):
    backdrop = rewards.HALL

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
        t, ink, name = self.t, rewards.rank_ink(entry.rank), name_of(entry.player, self.t)
        how = PieceOptions(motion=Motion.POP, delay=place * ROW_DELAY)
        page.text(str(entry.rank), rank, 1.3, ink, weight=Weight.BLACK)
        page.name(initials(name), letters, 1.3, ink, LEFT, **how)
        page.name(name, rewards.put_faces(page, who, entry.player), 1, align=LEFT)
        page.text(t.show(entry.score), score, 1.3, ink, RIGHT, Weight.BLACK, **how)
        page.text(t.day(entry.summary.time.astimezone()), day, 0.85, Ink.DIM, RIGHT)
