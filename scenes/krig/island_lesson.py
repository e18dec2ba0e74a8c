"""An island's lesson: its tasks one after another, and then its idea in one sentence."""

from assets.art import figures
from assets.fonts import Weight
from assets.lessons import lesson_plan
from assets.sound import Effect
from assets.theme import Ink
from game.krig.adventure import IslandPart
from game.krig.islands import ISLANDS_BY_ID, Island
from game.krig.lessons import answer_step, island_lesson, next_step, take_step
from game.krig.tasks import Compare
from game.players import Player
from scenes.engine.app import App
from scenes.engine.layout import columns, cut_bottom, rows, within
from scenes.engine.page import Page
from scenes.engine.piece import Motion, art
from scenes.engine.scene import Scene
from scenes.krig.island import part_button
from scenes.krig.tasks import TaskScreen
from scenes.lesson import remember_lesson
from scenes.staging import put_burst


class IslandLesson(TaskScreen):
    island: Island

    def __init__(self, app: App, island_id: str, player: Player) -> None:
        super().__init__(app, player)
        self.island = ISLANDS_BY_ID[island_id]
        self._plan = lesson_plan(island_id)
        self.ask(self._plan.steps[self._step])

    @property
    def _step(self) -> int:
        return next_step(self.profile, self.island.id, self._plan)

    def title(self) -> str:
        return self.t("island_lesson.title", topic=self.t(f"island.{self.island.id}.topic"))

    def progress(self) -> tuple[int, int]:
        return self._step, len(self._plan.steps)

    def judge(self) -> None:
        """A comparison is evidence of the child's own rule only if nothing on the screen helped."""
        task, players = self.task, self.app.store.players
        unhelped = not (task.spec.guided or task.spec.answer)
        call = task.call if isinstance(task, Compare) and unhelped else None
        if call and answer_step(self.profile, self.island.id):
            players.save(self.profile)
            players.note(self.profile.player, call)
        super().judge()

    def finished(self, solved: bool) -> None:
        take_step(self.profile, self.island.id)
        if self._step:
            self.app.store.players.save(self.profile)
            self.ask(self._plan.steps[self._step])
        else:
            remember_lesson(self.app, self.profile.player, island_lesson(self.island.id))
            self.stack.replace(IslandLessonEnd(self.app, self.island, self.profile.player))


class IslandLessonEnd(Scene):
    backdrop, tune, topic = TaskScreen.backdrop, TaskScreen.tune, TaskScreen.topic

    def __init__(self, app: App, island: Island, player: Player) -> None:
        super().__init__(app)
        self._island, self._player = island, player
        self.focus = IslandPart.CATCH

    def shown(self) -> None:
        self.sound(Effect.WIN)
        self.app.celebrate()

    def compose(self, page: Page) -> None:
        t, island = self.t, self._island
        inside = page.board(t("island_lesson.done"), ems=20)
        buttons, inside = cut_bottom(inside, page.px(ems=2.3), page.gap)
        pictures, idea = rows(inside, (2.2, 1), page.gap)
        parrot, land, pirate = (within(place) for place in columns(pictures, 3, page.gap))
        put_burst(page, land, spread=1.05)
        page.put(art(figures.parrot, "cheer"), parrot.scale_by(0.75), motion=Motion.HOP)
        page.put(art(figures.island, island.number), land, motion=Motion.POP)
        caught = art(figures.pirate_portrait, island.number, "caught")
        page.put(caught, pirate.scale_by(0.75), motion=Motion.SHAKE)
        page.text(t(f"rule.{island.rule}.reminder"), idea, 1.4, Ink.TEXT, weight=Weight.BLACK)
        catch = part_button(self.app, island, IslandPart.CATCH, self._player)
        page.buttons(buttons, catch, ("leave", t("end.leave"), self.close, "door"))
