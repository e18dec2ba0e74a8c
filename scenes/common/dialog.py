"""A short message or question, with its buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.art import figures
from assets.fonts import Weight
from assets.words import Words
from game.rage.match import Level
from game.refusal import Refusal
from scenes.app import App
from scenes.engine.layout import around, cut_bottom, cut_left, within
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Motion, art
from scenes.scene import Scene, topic_of

LONGEST_WORD = 45
PARROT, ROBOT = art(figures.parrot, "idle"), art(figures.robot, Level.NORMAL, 0)


class Dialog(Scene):
    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        answers: Sequence[tuple[str, Callable[[], object] | None]] = (),
    ) -> None:
        """An answer closes the dialog, and then does its work, if it has any."""
        super().__init__(app)
        self._title = title
        self._text = " ".join(map(_breakable, text.split(" ")))
        self._answers = answers or [(self.t("do.ok"), None)]

    def compose(self, page: Page) -> None:
        lines = max(4, 1 + len(self._text) // 45 + self._text.count("\n"))
        height = min(page.body.height - 2 * page.gap, 150 * page.unit + (2 + 1.4 * lines) * page.em)
        board = around(page.body.center, 620 * page.unit + 12 * page.em, height)
        strip, words = cut_bottom(page.panel(board, self._title), 2.3 * page.em, page.gap)
        host, words = cut_left(words, 160 * page.unit, 2 * page.gap)
        page.put(
            ROBOT if topic_of(self.stack) == "rage" else PARROT, within(host), motion=Motion.HOP
        )
        page.text(self._text, words, 1.15, align=LEFT, weight=Weight.REGULAR)
        answers = ((label, label, partial(self._answer, do), "") for label, do in self._answers)
        page.buttons(strip, *answers)

    def _answer(self, do: Callable[[], object] | None) -> None:
        self.close()
        if do:
            do()


def confirm(app: App, question: str, yes: str, do: Callable[[], object]) -> None:
    """Ask before something that cannot be undone. The focus starts on the safe answer."""
    answers = (app.words("do.keep"), None), (yes, do)
    app.stack.push(Dialog(app, app.words("sure"), question, answers))


def reason(refusal: Refusal, t: Words) -> str:
    """In the players' language, or else in the refusal's own English."""
    return t.reason(refusal)


def _breakable(word: str) -> str:
    """A path has no spaces to wrap at."""
    return "\n".join(word[n : n + LONGEST_WORD] for n in range(0, len(word), LONGEST_WORD))
