"""The high-score table, as on an arcade machine: one board at a time."""

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.task import Task
from saves.games.tally import HIGH_SCORES, HighScore, high_scores
from scenes.app import App
from scenes.arcade import parts
from scenes.common.faces import name_of
from scenes.engine.form import Form, option
from scenes.engine.input.keys import Intent
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import columns, cut_top, inset, rows
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Motion, PieceOptions
from scenes.scene import KeyHint, Scene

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

    def screen(self, side: int | None) -> Screen:
        return MENU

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
