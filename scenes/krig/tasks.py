"""The screen that shows, asks and judges a task with planks, for lessons, check-ups and Raids."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import partial
from itertools import pairwise

from msgspec.structs import replace
from pygame import Rect

from assets import skins
from assets.art import figures
from assets.art.cards import card_slot
from assets.art.duel import CHEST_SHAPE, chest, treasure
from assets.art.icons import icon
from assets.art.planks import BenchLayout, key_picture, plank_piece, timber_of, worth_of
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from assets.words import Words
from game.krig.duel.rules import CHEST_SIZES
from game.krig.explaining.explanation import explain_battle
from game.krig.explaining.lengths import Bench, plank_of
from game.krig.islands import Island
from game.krig.lessons import task_lesson
from game.krig.rules.cards import Card, Outcome
from game.krig.tasks import (
    EXAMPLES,
    Aim,
    Between,
    Build,
    Compare,
    Cut,
    MeasuringTask,
    Order,
    PlankTask,
    TaskKey,
    TaskSpec,
)
from game.players import Player
from scenes.engine.app import App
from scenes.engine.keys import ARROWS, NO_STEERING, InputContext, Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import face_of, krig_face
from scenes.krig.looks import SHIP
from scenes.krig.planks import PlankShow, put_label, put_length
from scenes.lesson import remember_lesson
from scenes.staging import put_bubble, put_burst

# In seconds.
EXAMPLE_BEGINS, HAND_MOVES, HAND_REPEATS, EXAMPLE_ENDS = 1.2, 0.7, 0.2, 0.6
BALL_FLIES = 0.4
AFTER_AN_EXAMPLE = 0.7  # of the usual time, for the planks that show its outcome

KEYS = {Intent[key.name]: key for key in TaskKey}


class TaskPhase(Enum):
    WATCHED = auto()  # the parrot does the task
    ASKED = auto()
    JUDGED = auto()


class TaskScreen(Scene):
    """A subclass calls `ask`, and is told through `finished` when the task is over.

    A wrong try is followed by the same task with the planks in sight, and a wrong try at that by
    the parrot doing it.
    """

    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.profile = app.store.players.profile(player)
        self.island: Island | None = None  # whose pirate made the mistakes that are to be mended
        self._places: dict[TaskKey, Rect] = {}  # each key's button, for the hand to point at
        self._pointed: TaskKey | None = None

    # What a subclass fills in.

    def finished(self, solved: bool) -> None:
        """`solved` is whether the first try was right."""
        raise NotImplementedError

    def progress(self) -> tuple[int, int]:
        """How many tasks are done, and how many there are."""
        return 0, 0

    def judge(self) -> None:
        """The player has handed in an answer."""
        self.phase = TaskPhase.JUDGED
        self._missed |= not self.task.solved
        self.play(self._show_outcome())

    # From one try to the next.

    def ask(self, spec: TaskSpec) -> None:
        """A kind of task that is new to the player is shown first."""
        self._missed = False
        if spec.task in EXAMPLES and task_lesson(spec.task) not in self.profile.lessons:
            self._show_example(spec)
        else:
            self._begin(spec)

    def _begin(self, spec: TaskSpec, phase: TaskPhase = TaskPhase.ASKED) -> None:
        self.task, self.phase, self._pointed = spec.begin(), phase, None
        self._revealed = False
        self._planks: PlankShow | None = None
        if bench := self.task.bench():
            self._planks = PlankShow(self.sound, bench.emptied())
            self._planks.change_to(bench)
        self.play(iter(()))

    def _show_example(self, spec: TaskSpec) -> None:
        def then() -> None:
            remember_lesson(self.app, self.profile.player, task_lesson(spec.task))
            self._begin(spec)

        self._demonstrate(EXAMPLES[spec.task], then)

    def _demonstrate(self, spec: TaskSpec, then: Callable[[], None]) -> None:
        def script() -> Script:
            yield EXAMPLE_BEGINS
            while not self.task.handed_in:
                before, self._pointed = self._pointed, self.task.next_key()
                yield HAND_REPEATS if before is self._pointed else HAND_MOVES
                self.task.press(self._pointed)
                yield from self._follow_task()
            yield from self._show_outcome(AFTER_AN_EXAMPLE)
            yield EXAMPLE_ENDS
            then()

        self._begin(spec, TaskPhase.WATCHED)
        self.play(script())

    def _go_on(self) -> None:
        spec = self.task.spec
        if self.task.solved:
            self.finished(not self._missed)
        elif spec.guided:
            self._demonstrate(spec, partial(self.finished, False))
        else:
            self._begin(replace(spec, guided=True))

    def _follow_task(self) -> Script:
        """Ten pieces are seen for a moment as they are joined into one, or cut from one."""
        task, planks = self.task, self._planks
        bench = task.bench()
        if task.handed_in:
            return
        if not (planks and bench):
            self.sound(Effect.PLACE)
            return
        if isinstance(task, Build) and task.exchange:
            first, _, *others = planks.bench.planks
            yield planks.change_to(planks.bench._replace(planks=(first, task.exchange, *others)))
        if seconds := planks.change_to(bench):
            yield seconds
        else:
            self.sound(Effect.MOVE)

    def _show_outcome(self, pace: float = 1) -> Script:
        benches = self.task.outcome()
        if isinstance(self.task, Aim):
            self.sound(Effect.CANNON)
            yield BALL_FLIES
        self._planks = self._planks or PlankShow(self.sound, benches[0])
        if self.task.solved and not isinstance(self.task, Cut):
            self.sound(Effect.RIGHT)
        yield from self._planks.play(benches, pace)
        self._revealed = True

    # The keys and the mouse.

    def input_context(self, side: int | None) -> InputContext:
        task, steering = self.task, NO_STEERING
        if self.phase is TaskPhase.ASKED and isinstance(task, MeasuringTask | Order):
            steering = ARROWS - {Intent.UP}
        # A run of presses that hurries the planks must not also take them away.
        corrected = self._revealed and not task.solved
        return InputContext((task, self.phase, corrected), steering)

    def key_hints(self) -> list[KeyHint]:
        t, leave = self.t, (Intent.PAUSE, self.t("task.leave"))
        if self.phase is not TaskPhase.ASKED:
            return [(Intent.GO, t("do.go_on")), leave]
        hints = [(Intent.RIGHT, t("do.move"))] * isinstance(self.task, Build | Order)
        if self.task.spec.task in EXAMPLES:
            hints.append((Intent.HINT, t("task.show_me")))
        return [*hints, leave]

    def on(self, press: Press) -> None:
        intent, task = press.intent, self.task
        confirms = intent in (Intent.CHOOSE, Intent.GO)
        if intent in (Intent.BACK, Intent.PAUSE):
            self.sound(Effect.BACK)
            self.close()
        elif self.phase is TaskPhase.WATCHED:
            if confirms:
                self.skip()
        elif self.phase is TaskPhase.JUDGED:
            # The planks are seen to their end after a wrong try, even by a child in a hurry.
            if self.playing and (isinstance(task, Cut) or not task.solved):
                self.skip()
            elif confirms or intent in KEYS:
                self._go_on()
        elif intent is Intent.HINT and task.spec.task in EXAMPLES:
            self._show_example(task.spec)
        elif intent is Intent.GO:
            self._act(task.hand_in)
        elif intent in KEYS or (confirms and not isinstance(task, Compare)):
            self._act(partial(task.press, KEYS.get(intent, TaskKey.UP)))

    def _act(self, move: Callable[[], bool]) -> None:
        if self.phase is not TaskPhase.ASKED:
            self.on(Press(Intent.GO))
        elif not move():
            self.sound(Effect.REFUSE)
        elif self.task.handed_in:
            self.judge()
        else:
            self.play(self._follow_task())

    def _press_at(self, task: Build | Order, slot: int, key: TaskKey) -> bool:
        task.slot = slot
        return task.press(key)

    # The page.

    def compose(self, page: Page) -> None:
        room, task = inset(page.body, page.gap), self.task
        inside = page.panel(around(room.center, room.width, min(room.height, page.px(760))))
        header, inside = cut_top(inside, page.px(52, ems=1.3), page.gap / 2)
        holds_cards = isinstance(task, Order) and not task.handed_in
        desk, stage = cut_bottom(inside, page.px(226 if holds_cards else 136), page.gap)
        self._places = {}
        self._put_header(page, header)
        if self._planks:
            self._put_bench(page, stage, self._planks)
        elif isinstance(task, Order):
            self._put_row(page, stage, task)
        elif isinstance(task, Compare):
            self._put_pair(page, stage, task)
        if task.handed_in:
            self._put_verdict(page, desk)
        elif isinstance(task, Build):
            self._put_bins(page, desk, task)
        elif isinstance(task, Aim):
            self._put_cannon(page, desk, task)
        elif isinstance(task, Order):
            self._put_cards_left(page, desk, task)
        elif isinstance(task, Compare):
            self._put_calls(page, desk, task)
        else:
            saw = around(desk.center, page.px(340), page.px(100))
            self._put_button(page, saw, TaskKey.UP, _icon("saw"), self.t("task.saw"), lit=True)
        if self._pointed and not task.handed_in:
            self._put_hand(page, self._pointed)

    @property
    def _pirate(self) -> int | None:
        """The number of the pirate whose mistake this task is."""
        return self.island.number if self.island and self.task.spec.answer else None

    def _maker(self) -> Art:
        """The face of whoever made the answer that is in sight."""
        if self.phase is TaskPhase.WATCHED:
            return art(figures.parrot, "idle")
        untouched = self.phase is TaskPhase.ASKED and self.task.answer == self.task.spec.answer
        if untouched and self._pirate is not None:
            return art(figures.pirate_portrait, self._pirate, "smug")
        return face_of(self.profile.player)

    def _put_header(self, page: Page, rect: Rect) -> None:
        task = self.task
        won = task.handed_in and task.solved
        host, rect = cut_left(rect, rect.height, page.gap)
        if won:
            put_burst(page, host, spread=1.25)
        if self._pirate is None:
            figure = art(figures.parrot, "cheer" if won else "think" if task.handed_in else "idle")
        else:
            figure = art(figures.pirate_portrait, self._pirate, "caught" if won else "smug")
        page.put(figure, host, key="host", motion=Motion.HOP)
        pips, rect = cut_right(rect, page.px(230), page.gap)
        above, words = rows(rect, (1, 1.6))
        said, asked = self._header_words()
        page.text(said, above, 0.9, Ink.DIM, LEFT)
        page.text(asked, words, 1.45, Ink.GOOD if won else Ink.GOLD, LEFT, Weight.BLACK)
        self._put_progress(page, around(pips.center, pips.width, page.px(26)))

    def _header_words(self) -> tuple[str, str]:
        t, task, spec = self.t, self.task, self.task.spec
        said = self.title()
        if self.phase is TaskPhase.WATCHED:
            said = t("task.watch")
        elif self.island and self._pirate is not None:
            about = f"island.{self.island.id}"
            said = t("voyage.says", pirate=t(f"{about}.pirate"), motto=t(f"{about}.motto"))
        if self.phase is TaskPhase.JUDGED and not isinstance(task, Cut):
            return said, t("task.right" if task.solved else "task.look")
        card = task.cards[0]
        value = t(f"task.end.{spec.end}", card=card) if spec.end else t.show(card)
        asked = t(f"task.ask.{spec.task}", value=value, second=task.cards[-1])
        return said, asked if self._pirate is None else t("task.mend", asked=asked)

    def title(self) -> str:
        return ""

    def _put_progress(self, page: Page, rect: Rect) -> None:
        """The tasks are the pieces of one plank, which is laid as they are done."""
        done, count = self.progress()
        for number, place in enumerate(columns(rect, count) if count else ()):
            if number < done:
                page.put(art(plank_piece, timber_of(Fraction(1))), place, motion=Motion.POP)
            else:
                page.fill(inset(place, 1), Ink.EDGE if number == done else Ink.PLATE)

    def _put_bench(self, page: Page, rect: Rect, planks: PlankShow) -> None:
        t, task = self.t, self.task
        if isinstance(task, Compare):
            labels = planks.put_with_cards(page, t, rect, task.cards)
            if task.said:
                top, bottom = labels
                places = {Outcome.TOP: top, Outcome.BOTTOM: bottom}
                between = bottom.move(0, -page.px(20))
                self._put_badge(page, places.get(task.said, between), self._maker())
            return
        labels, layout = planks.put(page, t, rect)
        cards: Sequence[Card | None] = task.row if isinstance(task, Order) else task.cards
        if isinstance(task, MeasuringTask):
            named = task.handed_in or (isinstance(task, Between) and task.value)
            cards = task.cards[0], task.number if named else None, *task.cards[1:]
        elif isinstance(task, Cut) and not task.handed_in:
            cards = task.cards[:1] * 2
        for card, place in zip(cards, labels, strict=True):
            if card:
                put_label(page, t, place, card)
            else:
                page.put(self._maker(), within(inset(place, page.gap)), motion=Motion.POP)
        if isinstance(task, MeasuringTask) and cards[1]:
            self._put_badge(page, labels[1], self._maker())
        if task.spec.end:
            self._put_badge(page, labels[0], _icon(task.spec.end))
        if isinstance(task, Aim):
            self._put_shot(page, task, layout, planks.bench)

    def _put_shot(self, page: Page, task: Aim, layout: BenchLayout, bench: Bench) -> None:
        """A lens marks the part that can be enlarged. A hit brings up a chest."""
        area = layout.ruler.unionall(layout.lanes)
        if not task.handed_in:
            xs = [layout.x_of(mark, task.view) for mark in task.marks]
            for mark, x in zip(task.marks, xs, strict=True):
                place = around((x, area.centery), xs[1] - xs[0] + 1, area.height).clip(page.body)
                page.control(None, place, partial(self._act, partial(task.point_at, mark)))
            if not task.closest and task.value < task.view.high:
                x = layout.x_of(task.value + task.step / 2, task.view)
                lens = around((x, layout.ruler.y - page.px(20)), page.px(30), page.px(30))
                page.icon("zoom_in", lens, key="lens", role=Role.DECOR)
        elif self._revealed:
            if task.solved:
                lane, side = layout.lanes[1], layout.lanes[1].height * 0.6
                x = layout.x_of(task.value, bench.view) + round(side)
                place = around((x, lane.centery + page.px(10)), side, side).clamp(page.body)
                put_burst(page, place, spread=1.7)
                prize = art(chest, CHEST_SIZES[-1], True)
                page.put(prize, within(place, CHEST_SHAPE), role=Role.DECOR, motion=Motion.POP)
        else:
            ball = around((layout.x_of(task.value, task.view), area.centery), *[page.px(26)] * 2)
            muzzle = around((area.centerx, area.bottom + page.px(90)), *[page.px(70)] * 2)
            iron = art(skins.dot, page.theme[Ink.DARK], page.theme[Ink.TEXT])
            page.put(iron, ball, role=Role.DECOR, origin=muzzle, seconds=BALL_FLIES)

    def _put_badge(self, page: Page, label: Rect, picture: Art) -> None:
        """A small picture on the corner of a card says whose it is, or which end is asked for."""
        corner = Rect(label.x - page.px(12), label.y - page.px(8), page.px(42), page.px(42))
        page.put(picture, corner, role=Role.DECOR, motion=Motion.POP)

    def _put_pair(self, page: Page, rect: Rect, task: Compare) -> None:
        """Two cards with no planks. The host wonders which is to be crowned, or a pirate claims."""
        t, inside = self.t, inset(page.plate(rect, Ink.BAR), page.px(6))
        left, middle, right = columns(inside, (2, 1, 2))
        places = [within(place, CARD_SHAPE) for place in rows(middle, 2, page.gap / 2)]
        for card, place, key in zip(task.cards, places, (TaskKey.UP, TaskKey.DOWN), strict=True):
            page.control(None, place, partial(self._act, partial(task.press, key)))
            page.put(krig_face(card, t), place, key=(task, key), motion=Motion.POP)
        crown, query = columns(around(right.center, page.px(260), page.px(150)), (1.5, 1))
        page.icon("crown", crown)
        page.text("?", query, 5 / page.text_scale, Ink.GOLD, weight=Weight.BLACK)
        if task.said and self._pirate is not None:
            bubble, host = cut_top(left, page.px(110))
            host = within(inset(host, page.gap))
            page.put(self._maker(), host, motion=Motion.HOP)
            winner = task.said.winner
            claim = t("krig.war") if winner is None else f"{t.show(task.pair[winner])}!"
            put_bubble(page, bubble, claim, host, 2 / page.text_scale)
        else:
            page.put(art(figures.parrot, "think"), within(inset(left, page.px(40))))

    def _put_calls(self, page: Page, rect: Rect, task: Compare) -> None:
        both = around(rect.center, page.px(320), rect.height)
        keys = TaskKey.UP, TaskKey.DOWN
        for card, place, key in zip(task.cards, rows(both, 2, page.gap / 2), keys, strict=True):
            self._put_button(page, place, key, _icon("crown"), self.t.show(card))
        war = Rect(both.right + page.gap, 0, page.px(330), both.height / 2)
        war.centery = both.centery
        equal = "task.war" if any(card.green for card in task.cards) else "task.equal"
        self._put_button(page, war, TaskKey.RIGHT, _icon("war"), self.t(equal))

    def _put_bins(self, page: Page, rect: Rect, task: Build) -> None:
        count = len(task.sizes) + 1
        rect = around(rect.center, min(rect.width, count * page.px(270)), rect.height)
        *bins, last = columns(rect, count, page.gap)
        for slot, (size, place) in enumerate(zip(task.sizes, bins, strict=True)):
            chosen = slot == task.slot
            inside = page.plate(place, Ink.BAR, Ink.GOLD if chosen else Ink.EDGE)
            buttons, inside = cut_right(inset(inside, 0, page.px(5)), page.px(88), page.gap / 2)
            sample, name = rows(inside, 2)
            sample = around(sample.center, sample.width * 0.36**slot + 2, page.px(44))
            page.put(art(plank_piece, timber_of(size)), sample)
            page.name(str(size), name, 1.2 / page.text_scale)
            pair = zip((TaskKey.UP, TaskKey.DOWN), "+−", rows(buttons, 2, page.px(4)), strict=True)
            for key, sign, button in pair:
                move = partial(self._press_at, task, slot, key)
                self._put_button(page, button, key, None, sign, move, chosen, capped=chosen)
        self._put_done(page, last, task, chosen=task.slot == len(task.sizes))

    def _put_done(self, page: Page, rect: Rect, task: PlankTask, chosen: bool) -> None:
        rect = around(rect.center, min(rect.width, page.px(260)), page.px(80))
        words = self.t("task.done")
        self._put_button(page, rect, TaskKey.UP, _icon("play"), words, task.hand_in, chosen, chosen)

    def _put_cannon(self, page: Page, rect: Rect, task: Aim) -> None:
        rect = around(rect.center, page.px(960), page.px(96))
        left, right, zoom, fire = columns(rect, (1, 1, 2, 2), page.gap)
        for place, key, degrees in (left, TaskKey.LEFT, 180), (right, TaskKey.RIGHT, 0):
            self._put_button(page, place, key, art(skins.arrow, degrees, page.theme[Ink.GOLD]))
        way = "zoom_out" if task.closest else "zoom_in"
        self._put_button(page, zoom, TaskKey.DOWN, _icon(way), self.t(f"task.{way}"))
        self._put_button(page, fire, TaskKey.UP, art(treasure, "cannon"), self.t("task.fire"))

    def _put_row(self, page: Page, rect: Rect, task: Order) -> None:
        """The places for the cards, each empty one with a longer plank than the last."""
        count = len(task.cards)
        cells = columns(inset(page.plate(rect, Ink.BAR), page.gap), count)
        for number, cell in enumerate(cells):
            sample, cell = cut_bottom(cell, page.px(30) * task.spec.guided)
            place = _card_in(page, cell)
            if number < len(task.row):
                page.control(None, place, partial(self._act, partial(task.press, TaskKey.DOWN)))
                self._put_card(page, place, sample, task.row[number])
                continue
            page.put(art(card_slot), place, role=Role.GROUND)
            sign = around(place.center, place.width * 0.8 * (number + 1) / count, page.px(30))
            page.put(art(plank_piece, timber_of(Fraction(1))), sign)

    def _put_cards_left(self, page: Page, rect: Rect, task: Order) -> None:
        undo, rect = cut_left(rect, page.px(240), page.gap)
        if task.row:
            undo = around(undo.center, undo.width, page.px(80))
            self._put_button(page, undo, TaskKey.DOWN, None, self.t("do.take_back"))
        rect.width -= page.px(120)
        if not task.left:
            self._put_done(page, rect, task, chosen=True)
        for card, cell in zip(task.cards, columns(rect, len(task.cards), page.gap), strict=True):
            if card not in task.left:
                continue
            slot = task.left.index(card)
            strip, place = cut_bottom(cell, page.px(26) * task.spec.guided)
            place = _card_in(page, place)
            if slot == task.slot:
                page.glow(place, "glow")
                self._places[TaskKey.UP] = place
                cap = around((place.centerx, place.top - page.px(14)), page.px(36), page.px(32))
                page.cap(self._cap(TaskKey.UP), cap, 0.9 / page.text_scale, Role.COVER)
            page.control(
                None, place, partial(self._act, partial(self._press_at, task, slot, TaskKey.UP))
            )
            self._put_card(page, place, strip, card)

    def _put_card(self, page: Page, place: Rect, below: Rect, card: Card) -> None:
        page.put(krig_face(card, self.t), place, key=(self.task, card), role=Role.DECOR)
        if self.task.spec.guided:
            strip = around(below.center, page.px(760) / len(self.task.cards), page.px(24))
            put_length(page, strip, card, self.task.cards)

    def _put_button(
        self,
        page: Page,
        rect: Rect,
        key: TaskKey,
        picture: Art | None,
        words: str = "",
        move: Callable[[], bool] | None = None,
        lit: bool = False,
        capped: bool = True,
    ) -> None:
        """A button with the cap of the key that does the same."""
        page.control(None, rect, partial(self._act, move or partial(self.task.press, key)))
        inside, ink = page.button_face(rect, lit)
        if capped:
            self._places[key] = rect
            cap, inside = cut_left(inside, page.px(38), page.gap / 3)
            cap = around(cap.center, cap.width, page.px(36))
            page.cap(self._cap(key), cap, 1.15 / page.text_scale)
        if picture:
            badge, inside = cut_left(inside, min(inside.width, inside.height), page.gap / 3)
            page.put(picture, within(inset(badge, page.px(3))))
        if words:
            page.text(words, inside, 1.3, ink, weight=Weight.BLACK)

    def _cap(self, key: TaskKey) -> str:
        return self.app.cap(Intent[key.name], 1)

    def _put_hand(self, page: Page, key: TaskKey) -> None:
        """The parrot's hand points at a button, and holds the key that it presses."""
        button, side = self._places.get(key) or self._places[TaskKey.UP], page.px(64)
        hand = Rect(button.right - side * 0.75, button.centery, side, side).clamp(page.body)
        seconds = HAND_MOVES / 2
        page.icon("hand", hand, key="hand", role=Role.DECOR, seconds=seconds)
        held = art(key_picture, self._cap(key))
        cap = around(hand.center, side * 0.5, side * 0.5).move(side / 10, side / 5)
        page.put(held, cap, key="held key", role=Role.DECOR, seconds=seconds, motion=Motion.POP)

    def _put_verdict(self, page: Page, rect: Rect) -> None:
        button, rect = cut_right(rect, page.px(300), page.gap)
        if self._revealed or self.task.solved:
            size = 1.25 if isinstance(self.task, Compare) else 1.9 / page.text_scale
            page.text(self._truth(), rect, size, motion=Motion.POP)
        if self.phase is TaskPhase.JUDGED:
            words = self.t("do.go_on" if self.task.solved else "task.again")
            button = around(button.center, button.width, page.px(80))
            self._put_button(page, button, TaskKey.UP, _icon("play"), words, lit=True)

    def _truth(self) -> str:
        """What the planks have shown, in numbers. It is true whatever was answered."""
        t, task = self.t, self.task
        if isinstance(task, Compare):
            return t.show(explain_battle(task.pair).sentence)
        if isinstance(task, Between):
            middle = task.number if task.solved else task.target
            return _in_order([task.cards[0], middle, task.cards[1]], t)
        if isinstance(task, MeasuringTask):
            card = task.cards[0]
            if task.spec.end:
                return f"{t(f'explain.row.{task.spec.end}', card=card)}: {t.show(task.target)}"
            pieces = " + ".join(map(worth_of, plank_of(task.target).runs))
            return " = ".join(dict.fromkeys([t.show(card), t.show(task.target), pieces]))
        return _in_order(sorted(task.cards, key=lambda card: card.order), t)


class SingleTask(TaskScreen):
    """One task by itself. When it is over, the screen closes and tells `then` if it was solved.

    A player who leaves before their first try has not answered, and `then` is not called.
    """

    def __init__(self, app: App, player: Player, spec: TaskSpec, then: Callable[[bool], object]):
        super().__init__(app, player)
        self._then = then
        self.ask(spec)

    def finished(self, solved: bool) -> None:
        super().close()
        self._then(solved)

    def close(self) -> None:
        if self._missed or self.phase is TaskPhase.JUDGED:
            self.finished(not self._missed)
        else:
            super().close()


def _card_in(page: Page, cell: Rect) -> Rect:
    """A card to be ordered has one size everywhere, or a placed one would seem the greater."""
    return around(cell.center, page.px(196) * CARD_SHAPE, page.px(196))


def _icon(name: str) -> Art:
    return art(icon, name)


def _in_order(cards: Sequence[Card], t: Words) -> str:
    """Cards from the smallest up, with the sign that is true between each two."""
    words = t.show(cards[0])
    for smaller, card in pairwise(cards):
        sign = "<" if card.beats(smaller) else "·" if card.green or smaller.green else "="
        words += f"  {sign}  {t.show(card)}"
    return words
