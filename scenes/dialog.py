"""Short messages and questions, and those about saving."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from assets.art import figures
from assets.fonts import Weight, line_height, wrapped
from game.players import Level
from scenes.engine.app import App
from scenes.engine.form import SCROLL_BAR_WIDTH, put_scroll_bar
from scenes.engine.keys import GUARDED, MENU, InputContext, Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, PANEL_MARGINS, Page
from scenes.engine.piece import Motion, art
from scenes.engine.scene import STEPS, KeyHint, Scene, topic_of

LONG_WORD = re.compile(r"\S{45}(?=\S)")  # a path has no spaces to wrap at
SCROLL_STEP = 3  # lines
HOST_WIDTH = 160  # units
TEXT_SIZE, FEWEST_LINES = 1.15, 5
PARROT, ROBOT = art(figures.parrot, "idle"), art(figures.robot, Level.NORMAL, 0)


class Dialog(Scene):
    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Sequence[tuple[str, Callable[[], object] | None]] = (),
        unasked: bool = False,
        harmful: bool = False,
    ) -> None:
        """An answer closes the dialog, and then does its work, if it has any.

        A question is guarded against slips, and so is a message that comes `unasked`.
        """
        super().__init__(app)
        self._guarded = unasked or len(answers) > 1
        self._title = title
        self._text = LONG_WORD.sub("\\g<0>\n", text)
        self._answers = answers or [(self.t("do.ok"), None)]
        self._harmful = harmful  # whether the second of its two answers destroys something
        self._pointer = app.pointer  # where a second click would land
        # These count lines: the first in sight, and how many are out of sight.
        self._first = self._hidden = 0

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED if self._guarded else MENU

    def compose(self, page: Page) -> None:
        size, width = round(page.px(ems=TEXT_SIZE)), page.px(620, ems=12)
        beside = page.px(HOST_WIDTH + 2 * PANEL_MARGINS[0] + SCROLL_BAR_WIDTH) + 3 * page.gap
        lines = wrapped(self._text, int(width - beside), size, Weight.REGULAR)
        needed = max(FEWEST_LINES, len(lines)) * line_height(size)
        height = min(page.body.height - 2 * page.gap, needed + page.px(100, ems=3.6))
        inside = page.panel(around(page.body.center, width, height), self._title)
        strip, words = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        host, words = cut_left(words, page.px(HOST_WIDTH), 2 * page.gap)
        page.put(
            ROBOT if topic_of(self.stack) == "rage" else PARROT, within(host), motion=Motion.HOP
        )
        room = words.height // line_height(size)
        self._hidden = max(0, len(lines) - room)
        self._scroll_to(self._first)
        if self._hidden:
            words = put_scroll_bar(page, words, len(lines), room, self._first, self._scroll_to)
        text = "\n".join(lines[self._first : self._first + room])
        page.as_label(page.text(text, words, TEXT_SIZE, align=LEFT, weight=Weight.REGULAR))
        buttons = [(label, label, partial(self._answer, do), "") for label, do in self._answers]
        if self._harmful:
            left, _, right = columns(strip, (3, 1, 3))
            at_risk = right.inflate(4 * page.gap, 4 * page.gap).collidepoint(self._pointer)
            for place, button in zip(
                (right, left) if at_risk else (left, right), buttons, strict=True
            ):
                page.buttons(place, button)
        else:
            page.buttons(strip, *buttons)

    def key_hints(self) -> list[KeyHint]:
        more = [(Intent.DOWN, self.t("do.read_on"))] if self._hidden else []
        return more + super().key_hints()

    def on(self, press: Press) -> None:
        if self._hidden and press.intent in (Intent.UP, Intent.DOWN):
            self._scroll_to(self._first + STEPS[press.intent] * SCROLL_STEP)
        else:
            super().on(press)

    def _scroll_to(self, line: int) -> None:
        self._first = max(0, min(line, self._hidden))

    def _answer(self, do: Callable[[], object] | None) -> None:
        self.close()
        if do:
            do()


def confirm(app: App, question: str, yes: str, do: Callable[[], object], no: str = "") -> None:
    """Ask before doing harm. Neither the focus nor the pointer starts on the harmful answer."""
    answers = (no or app.words("do.keep"), None), (yes, do)
    app.stack.push(Dialog(app, app.words("sure"), question, answers, harmful=True))


class QuitQuestion(Dialog):
    def __init__(self, app: App) -> None:
        t = app.words
        answers = (t("quitting.stay"), None), (t("quitting.anyway"), app.stack.quit)
        question = t("quitting.question", path=app.store.folder)
        super().__init__(app, t("not_saved"), question, answers, harmful=True)


def ask_to_quit(app: App) -> None:
    """Quit at once, unless the disk still refuses something that would then be lost."""
    if app.store.unsaved:
        app.store.flush()
    if not app.store.unsaved:
        app.stack.quit()
    elif not isinstance(app.stack.top, QuitQuestion):
        app.stack.push(QuitQuestion(app))


MOST_AT_ONCE = 3


class SaveNotices:
    """Shows the store's notices, and has it try again what it could not save."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._unsaved = False

    def check(self) -> None:
        app, store = self._app, self._app.store
        store.retry()
        if self._unsaved != store.unsaved:
            self._unsaved = store.unsaved
            app.refresh()
        if notices := store.take_notices():
            lines = [app.words.show(notice) for notice in notices[:MOST_AT_ONCE]]
            if more := len(notices) - len(lines):
                lines.append(app.words("news.more", count=more))
            app.stack.push(Dialog(app, app.words("news.title"), "\n".join(lines), unasked=True))
