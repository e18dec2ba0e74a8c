"""The Krig table. It forwards the keys and the passing seconds, and shows what they lead to."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from assets.sound import Effect, Tune
from game.krig.match import (
    Calling,
    GivingBounds,
    KrigEvent,
    KrigMatch,
    KrigMove,
    Step,
    TimeUp,
    Turned,
    Verdict,
)
from game.krig.rules.cards import Number, Outcome
from game.krig.rules.game import SIDES
from game.krig.score import Reply
from game.krig.view import view_of
from game.profile import Profile
from game.task import Task, finish
from scenes.ending import Ending
from scenes.engine.app import App
from scenes.engine.keys import (
    HURRYING,
    NO_STEERING,
    WAITING,
    InputContext,
    Intent,
    Press,
    Typing,
)
from scenes.engine.page import Page
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import name_of, short
from scenes.krig.bounds import BoundsControl
from scenes.krig.drawing import (
    CALLS,
    KrigLayout,
    bounds_advice,
    is_blinking,
    put_battle,
    put_bounds_with_advice,
    put_crew,
    put_crown,
    put_goal,
    put_host,
    put_moment,
    put_pad,
    put_piles,
    put_plate,
    put_prompt,
    put_upcoming,
)
from scenes.krig.ending import SidesEpilogue
from scenes.krig.explaining import Explaining, pages_for_replies, topic_of_battle
from scenes.krig.island import CatchEpilogue
from scenes.krig.looks import SHIP, load_profiles
from scenes.krig.playback import KrigBeat, KrigPlayback
from scenes.table import Table, at_once

# The second half of a double click must not sweep these away.
OPENING = InputContext("opening", guarded=False)
VERDICT = InputContext("verdict", guarded=False)
ALOUD = InputContext("aloud", guarded=False)

CARD_CALLS = Outcome.BOTTOM, Outcome.TOP  # what a click on each side's card says


class KrigTable(Table[KrigMatch]):
    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"
    epilogue = SidesEpilogue

    @classmethod
    def open(cls, app: App, match: KrigMatch) -> Scene:
        if match.finished and match.landing():
            return Ending(app, CatchEpilogue(app, match))
        return super().open(app, match)

    def __init__(self, app: App, match: KrigMatch) -> None:
        super().__init__(app, match)
        self.playback = KrigPlayback(self.sound, partial(view_of, match))
        self.bounds: BoundsControl | None = None
        self.clock, self.blinking = match.clock, False
        self._seconds = 0.0
        self._waited = 0.0  # seconds for which the players have seen the table as it is
        self._thinks: float | None = None  # the computer's seconds for this battle
        self._racing = False  # the cards turn by themselves
        self._opening = not self.playback.view.up  # until the first cards are turned
        self._on_keys: set[int] = set()  # A click never calls for a side that has called by key.
        if self.kept:
            self.work(load_profiles(app.store, match.players), self._take_profiles)

    # The lesson changes these.

    @property
    def guided(self) -> bool:
        return False

    def prompt(self) -> str:
        t, view, key = self.t, self.playback.view, self.app.cap(Intent.GO)
        if view.bounds:
            return t("krig.give_bounds", name=short(name_of(view.bounds.player, t)))
        if view.up:
            return t(view.question, key=key)
        if self._racing:
            return t("krig.get_ready")
        if view.battle == 0:
            opening = "krig.opening_race" if self.match.mode.turn_seconds else "krig.opening"
            return t("voyage.opening" if view.landing else opening, key=key)
        return t("krig.turn_war" if view.at_war else "krig.turn", key=key)

    def advice(self) -> str:
        assert self.bounds
        return bounds_advice(self.bounds.entry.card, self.t)

    # The passing seconds, and the moves that need no key.

    def _take_profiles(self, profiles: Iterable[Profile]) -> None:
        self.match.profiles = {profile.id: profile for profile in profiles}

    def hidden(self) -> None:
        self._racing = False
        self.save()  # The game's clock is part of its record.

    def unattended(self) -> None:
        self._racing = False

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self._waited += 0 if self.playing else seconds
        self.match.run_clock(seconds)
        now = self.match.clock, is_blinking(self._seconds)
        if now != (self.clock, self.blinking):
            self.clock, self.blinking = now
            self.app.refresh()
        super().tick(seconds)

    def automatic_move(self) -> Task[KrigMove] | None:
        match, mode, step = self.match, self.match.mode, self.match.step
        if self.playing:
            return None
        if match.time_is_up:
            return at_once(TimeUp())
        turns = step is Step.TURN and self._racing and self._waited > (mode.turn_seconds or 0)
        if turns or (step is Step.JUDGE and mode.earns):
            return at_once(step)
        if match.computer_to_move and self._waited > self._computer_seconds():
            return super().automatic_move()
        return None

    def _computer_seconds(self) -> float:
        if self._thinks is None:
            level = next(question.level for question in self.match.waiting() if question.level)
            self._thinks = self.match.mode.computer_seconds(
                self.match.cards, level, self.app.random
            )
        return self._thinks

    # From the game to the screen.

    def play_back(self, events: Sequence[KrigEvent]) -> Script:
        self.bounds = self._bounds_asked()
        for event in events:
            if not (isinstance(event, Reply) and event.call):
                self._waited = 0.0
            match event:
                case Turned(laid):
                    self._opening, self._thinks = False, None
                    self._racing = self.match.mode.turn_seconds is not None
                    yield from self.playback.turn(laid)
                case Verdict():
                    yield from self.playback.judge(event, self._explain)
                case TimeUp():
                    yield from self.playback.call_time()
                case Reply(side=side):
                    self.playback.catch_up()
                    # The last answer is followed at once by the verdict, which has its own sound.
                    if any(not question.level for question in self.match.waiting()):
                        aloud = self.playback.view.sides[side].says
                        self.sound(Effect.PIRATE if aloud else Effect.ANSWER)

    def _bounds_asked(self) -> BoundsControl | None:
        for question in self.match.waiting():
            if question.green:
                return BoundsControl(question.green, partial(self._give_bounds, question.side))
        return None

    def _explain(self, mistakes: Sequence[Reply]) -> None:
        if mistakes:
            topics = pages_for_replies(mistakes, self.match.players, self.match.profiles, self.t)
            self.stack.push(Explaining(self.app, topics))

    def compose(self, page: Page) -> None:
        t, playback, view = self.t, self.playback, self.playback.view
        asked = view.bounds if playback.moment is KrigBeat.LIVE else None
        layout = KrigLayout(page, view, asked.side if asked else None)
        for side in SIDES:
            put_plate(page, t, layout.plates[side], view, side)
            if view.earns and view.sides[side].by_member:
                put_crew(page, layout.crews[side], view.sides[side], view.earns)
        put_goal(page, t, layout.goal, view, self.clock)
        put_piles(page, layout, playback)
        put_crown(page, layout.plates, view)
        put_battle(page, t, layout, playback)
        put_prompt(page, t, layout, playback, self.prompt())
        put_host(page, t, layout.host, playback, self.blinking)
        if self.bounds and asked:
            put_bounds_with_advice(page, t, layout, self.bounds, self.guided, self.advice())
        elif view.earns:
            for side in SIDES:
                put_pad(page, self.app, layout.pads[side], playback, side, partial(self.call, side))
        self._put_clicks(page, layout)
        put_moment(page, t, layout, playback)

    def _put_clicks(self, page: Page, layout: KrigLayout) -> None:
        """A click on a card chooses it. While nothing is asked, a click on the table goes on."""
        view = self.playback.view
        if self.playback.verdict or not (view.bounds or any(side.asked for side in view.sides)):
            field = layout.fields[0].unionall([layout.fields[1], *layout.main_piles])
            page.control(None, field, self.go_on)
            return
        for side, said in enumerate(CARD_CALLS):
            page.control(None, layout.laid(side, view.table)[-1][0], partial(self.click_card, said))

    def upcoming(self, page: Page) -> None:
        put_upcoming(page, self.t, self.playback, self.match.colours)

    def key_hints(self) -> list[KeyHint]:
        view = self.playback.view
        keys = [(Intent.GO, "do.go_on" if view.up else "krig.turn_cards")]
        if view.up and not (view.earns or self.playback.verdict):
            keys = [(Intent.GO, "krig.check")]
        if any(view.sides[side].asked for side in view.people):
            keys = []  # the pads show the keys that answer
        if view.bounds:
            keys = [(Intent.RIGHT, "krig.step"), (Intent.UP, "krig.leap"), (Intent.CHOOSE, "do.ok")]
        keys += [(Intent.HINT, "krig.why")] * bool(view.last and not view.bounds)
        keys += (Intent.RULES, "do.rules"), (Intent.PAUSE, "do.pause")
        return [(intent, self.t(key)) for intent, key in keys]

    def side_of_hint(self, intent: Intent) -> int | None:
        asked = self.playback.view.bounds
        return asked.side if asked and intent in CALLS else None

    # From the keys to the game.

    def input_context(self, side: int | None) -> InputContext:
        view = self.playback.view
        asked = [n for n in view.people if view.up and not view.sides[n].called and view.earns]
        if self._opening:
            return OPENING
        if self.playback.moment is KrigBeat.VERDICT:
            return VERDICT
        if view.up and not (view.earns or self.playback.verdict):
            return ALOUD
        if self.playback.verdict or not asked:
            return HURRYING
        if view.bounds:
            name = "bounds", view.battle, view.bounds.side
            mine = self._side_of(side) in (None, view.bounds.side)
            return InputContext(name, typing=Typing.NUMBER) if mine else WAITING
        return InputContext(("call", view.battle, *(asked if side is None else ())), NO_STEERING)

    def on_event(self, event: pygame.Event) -> bool:
        return bool(self.bounds and self.playback.view.bounds and self.bounds.on_mouse(event))

    def on_table(self, press: Press) -> None:
        side, view = self._side_of(press.side), self.playback.view
        if self.bounds and view.bounds:
            if side in (None, view.bounds.side):
                self.skip()
                self.sound(Effect.TYPE if self.bounds.on(press) else Effect.REFUSE)
        elif press.intent in CALLS:
            if side is not None:
                self._on_keys.add(side)
                self.call(side, CALLS[press.intent])
        elif press.intent is Intent.HINT:
            self._explain_last_battle()
        elif press.intent in (Intent.GO, Intent.CHOOSE):
            self.go_on()
        else:
            self.skip()

    def _side_of(self, keys: int | None) -> int | None:
        """One person may use anyone's keys."""
        people = self.playback.view.people
        return people[0] if len(people) == 1 else keys

    def go_on(self) -> None:
        """A press that skips an animation does nothing else."""
        if self.playing:
            self.skip()
        elif self.match.step in (Step.TURN, Step.JUDGE) and not self.match.time_is_up:
            self.move(self.match.step)

    def call(self, side: int, said: Outcome) -> None:
        """A call counts while the cards turn, but a late one must not sweep the verdict away."""
        match = self.match
        if self.playback.moment not in (KrigBeat.LIVE, KrigBeat.LAYING):
            return
        self.skip()
        if match.step is not Step.CALLS or side in match.called:
            return
        # The computer keeps nobody waiting, whether it is to call before the person or after.
        if Calling(side, said) not in match.legal_moves():
            self._hurry_the_computer()
        if Calling(side, said) in match.legal_moves() and not match.players[side].computer:
            self.move(Calling(side, said))
            self._hurry_the_computer()
        if not match.waiting():
            self.move(Step.JUDGE)

    def _hurry_the_computer(self) -> None:
        if search := super().automatic_move():
            self.move(finish(search))

    def click_card(self, said: Outcome) -> None:
        """Call this card for the first side that has yet to answer, or hand in set bounds."""
        if self.bounds and not self.bounds.give():
            self.sound(Effect.REFUSE)
            return
        view = self.playback.view
        keyed = self._on_keys if len(view.people) > len(self._on_keys) else set()
        sides = [side for side in view.people if side not in keyed and not view.sides[side].called]
        if sides:
            self.call(sides[0], said)

    def _give_bounds(self, side: int, lowest: Number, highest: Number) -> None:
        self.move(GivingBounds(side, lowest, highest))

    def _explain_last_battle(self) -> None:
        self.skip()
        if self.stack.top is self and (cards := self.playback.view.last):
            topic = topic_of_battle(cards, self.t("krig.last_battle"))
            self.stack.push(Explaining(self.app, [topic]))
