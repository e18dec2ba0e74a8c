"""A stop that is no fight: its task, if it has one, and the choice of a prize."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.raid.match import RaidMatch
from game.krig.raid.offers import Offer
from game.krig.raid.rules import HandIn, Landmark, Prize, RaidPhase, Supply, Take
from game.krig.raid.treasures import CREW
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page, TextSize
from scenes.engine.piece import Motion, Role, art
from scenes.engine.scene import KeyHint, Script
from scenes.krig.tasks import SingleTask
from scenes.raid.chart import LANDMARKS, SEA_CHART
from scenes.raid.hold import RaidScreen, item_of, offer_sign
from scenes.staging import put_burst

ADMIRING = 1.1  # seconds


class RaidStop(RaidScreen):
    backdrop = SEA_CHART
    phases = RaidPhase.TASK, RaidPhase.PRIZE

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.leg = self.raid.leg
        assert isinstance(self.leg.stop.host, Landmark)
        self._landmark = self.leg.stop.host
        # The prizes stay as they were while the chosen one is shown off.
        self._prizes = self.raid.prizes()
        self.focus = "task" if self._asking else 0

    @property
    def _asking(self) -> bool:
        return self.raid.phase is RaidPhase.TASK

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(self.raid.phase)

    def play_back(self, events: Sequence[object]) -> Script:
        if self.leg.prize:
            self.sound(Effect.COINS if self.leg.prize is Supply.COINS else Effect.TREASURE)
            yield ADMIRING
        else:
            self._prizes, self.focus = self.raid.prizes(), 0

    def on_table(self, press: Press) -> None:
        if self.over:
            self.skip()
        elif press.intent is Intent.BACK:
            self.pause()
        else:
            self.work_controls(press)

    def key_hints(self) -> list[KeyHint]:
        return self.hints((Intent.RIGHT, "do.move"), (Intent.CHOOSE, "do.choose"))

    def compose(self, page: Page) -> None:
        t, room = self.t, self.put_status(page)
        inside = page.panel(around(room.center, page.px(1100), min(room.height, page.px(560))))
        header, inside = cut_top(inside, page.px(110), page.gap)
        picture, header = cut_left(header, header.height, page.gap)
        page.put(art(figures.island, LANDMARKS[self._landmark].island), picture)
        name, words = rows(header, (1, 1.2))
        title = t(f"landmark.{self._landmark}.name")
        page.text(title, name, TextSize.FIGURE, Ink.GOLD, LEFT, Weight.BLACK)
        page.text(self._prompt(), words, TextSize.LEAD, align=LEFT, top=True)
        prizes = self._prizes
        if self._asking:
            strip, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
            page.buttons(strip, ("task", t("raid.try"), self._open_task, "play"))
            prizes = [self.leg.stop.treasure or Supply.COINS]
        width = min(inside.width, page.px(400 * len(prizes)))
        places = columns(around(inside.center, width, inside.height), len(prizes), page.gap)
        for number, (prize, place) in enumerate(zip(prizes, places, strict=True)):
            self._put_prize(page, place, number, prize)

    def _prompt(self) -> str:
        if self._asking:
            return self.t(f"landmark.{self._landmark}.about")
        if self.leg.task:
            return self.t("raid.solved" if self.leg.solved else "raid.missed")
        return self.t("raid.take_one" if len(self._prizes) > 1 else "raid.take_it")

    def _put_prize(self, page: Page, place: Rect, number: int, prize: Prize) -> None:
        item, taken = item_of(prize, self.t), prize == self.leg.prize
        if self._asking:
            inside, ink = page.plate(place, Ink.BAR), Ink.TEXT
        else:
            take = partial(self.move, Take(prize))
            focused = taken if self.over else page.control(number, place, take)
            inside, ink = page.button_face(place, focused)
        picture, name, about = rows(inset(inside, 0, page.gap / 2), (2.6, 0.9, 1.7))
        if isinstance(prize, Offer):
            sign, picture = cut_bottom(picture, page.px(40))
            page.text(offer_sign(prize, self.t), sign, 1.3 / page.text_scale, ink)
        if taken:
            put_burst(page, within(picture), Ink.TEXT, spread=1.3)
        motion = Motion.HOP if taken else Motion.POP
        page.put(item.picture, within(picture), key=(prize, taken), motion=motion, role=Role.DECOR)
        page.text(item.name, name, TextSize.LARGE, ink, weight=Weight.BLACK)
        page.text(item.about, about, TextSize.BODY, ink, top=True)

    def _open_task(self) -> None:
        self.stack.push(StopTask(self))


class StopTask(SingleTask):
    """A stop's task. The first answer is a move, and is saved before its outcome is shown."""

    def __init__(self, stop: RaidStop) -> None:
        assert stop.leg.task
        tasks = sum(bool(leg.task) for leg in stop.raid.legs)
        player = stop.match.players[CREW].answering(tasks - 1)
        super().__init__(stop.app, player, stop.leg.task, lambda solved: None)
        self._stop = stop

    def judge(self) -> None:
        if self._stop.raid.phase is RaidPhase.TASK:
            self._stop.move(HandIn(self.task.answer))
        super().judge()
