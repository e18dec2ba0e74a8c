"""The check-up: the page that sets a player's sittings side by side, and a sitting itself."""

from datetime import date

from pygame import Rect

from assets import skins
from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.check_up import EXAMPLE_PAIRS, QuestionGroup, Sitting, new_sitting, trend
from game.krig.lessons import islands_met
from game.krig.tasks import Compare
from game.players import Player
from scenes.engine.app import App
from scenes.engine.layout import around, columns, cut_bottom, cut_left, inset, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import art
from scenes.engine.scene import Scene
from scenes.faces import name_of, short
from scenes.krig.tasks import TaskScreen

LATEST_SHOWN = 3  # sittings, beside the first


class CheckUp(Scene):
    backdrop, tune, topic = TaskScreen.backdrop, TaskScreen.tune, TaskScreen.topic

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self._player = player

    def shown(self) -> None:
        sittings = self.app.store.sittings.of(self._player)
        self._finished = [sitting for sitting in sittings if sitting.finished]
        self._begun = next((sitting for sitting in sittings if not sitting.finished), None)

    def _sit(self) -> None:
        islands = islands_met(self.app.store.players.profile(self._player))
        sitting = self._begun or new_sitting(date.today(), islands, self.app.random)
        self.focus = "back"
        self.stack.push(CheckUpSitting(self.app, self._player, sitting))

    def compose(self, page: Page) -> None:
        t = self.t
        inside = page.board(t("check_up.of", name=short(name_of(self._player, t))))
        buttons, inside = cut_bottom(inside, page.px(34, ems=0.8), page.gap / 2)
        limit, inside = cut_bottom(inside, page.px(14, ems=0.7), page.gap / 2)
        if self._finished:
            verdict, inside = cut_bottom(inside, page.px(30, ems=1.2), page.gap / 2)
            self._put_sittings(page, inside)
            page.text(self._verdict(), verdict, 1.05, Ink.GOLD)
        else:
            parrot, about = cut_left(inside, inside.width / 3, page.gap)
            page.put(art(figures.parrot, "think"), within(parrot))
            page.text(t("check_up.about"), about, 1.3, align=LEFT)
        page.text(t("check_up.limit"), limit, 0.8, Ink.DIM, weight=Weight.REGULAR)
        start = t("do.go_on" if self._begun else "check_up.start")
        back = "back", t("do.back"), self.close, "door"
        page.buttons(buttons, ("start", start, self._sit, "play"), back)

    def _verdict(self) -> str:
        first, latest = self._finished[0], self._finished[-1]
        if first is latest:
            return self.t("check_up.only_one")
        scores = {"before": sum(first.marks()), "after": sum(latest.marks())}
        return self.t(f"check_up.trend.{trend(first, latest)}", **scores)

    def _put_sittings(self, page: Page, rect: Rect) -> None:
        """A filled dot is a right answer, and a ring is a wrong one."""
        t, size = self.t, 0.95 / page.text_scale
        sittings = [self._finished[0], *self._finished[1:][-LATEST_SHOWN:]]
        names, table = cut_left(rect, rect.width * 0.44, page.gap)
        _, *names_of_groups, total = rows(names, len(QuestionGroup) + 2)
        for group, place in zip(QuestionGroup, names_of_groups, strict=True):
            name, example = columns(place, (1.5, 1))
            page.text(t(f"check_up.group.{group}"), name, size, align=LEFT)
            if group in EXAMPLE_PAIRS:
                greater, smaller = EXAMPLE_PAIRS[group]
                sign = ">" if greater.beats(smaller) else "="
                page.text(
                    f"{t.show(greater)} {sign} {t.show(smaller)}", example, size, Ink.DIM, LEFT
                )
        page.text(t("check_up.right"), total, size, Ink.GOLD, LEFT)
        for sitting, column in zip(
            sittings, columns(table, LATEST_SHOWN + 1, page.gap), strict=False
        ):
            day, *cells, score = rows(page.plate(column, Ink.BAR), len(QuestionGroup) + 2)
            page.text(t.day(sitting.day), day, size, Ink.DIM)
            for group, cell in zip(QuestionGroup, cells, strict=True):
                marks, side = sorted(sitting.marks(group), reverse=True), page.px(24)
                dots = columns(around(cell.center, side * len(marks), side), len(marks))
                for right, place in zip(marks, dots, strict=True):
                    inks = (Ink.GOLD, Ink.GOLD) if right else (Ink.BAR, Ink.EDGE)
                    dot = art(skins.dot, *(page.theme[ink] for ink in inks))
                    page.put(dot, inset(place, page.px(3)))
            marks = sitting.marks()
            page.text(
                t("check_up.score", right=sum(marks), asked=len(marks)), score, size, Ink.GOLD
            )


class CheckUpSitting(TaskScreen):
    """No answer is judged on the screen. Each is stored at once, so a sitting can be left."""

    def __init__(self, app: App, player: Player, sitting: Sitting) -> None:
        super().__init__(app, player)
        self._sitting = sitting
        self.ask(sitting.next_question.asked)

    def title(self) -> str:
        return self.t("check_up.title")

    def progress(self) -> tuple[int, int]:
        return self._sitting.answered, len(self._sitting.questions)

    def judge(self) -> None:
        players, player, task = self.app.store.players, self.profile.player, self.task
        self._sitting.answer(task.answer, date.today())
        self.app.store.sittings.save(player, self._sitting)
        if isinstance(task, Compare) and task.call:
            players.note(player, task.call)
        self.sound(Effect.ANSWER)
        if self._sitting.finished:
            self.close()
        else:
            self.ask(self._sitting.next_question.asked)
