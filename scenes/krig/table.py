"""The Krig table. It forwards the keys and the passing seconds, and shows what they lead to."""

from collections.abc import Iterable, Sequence
from functools import partial

import pygame

from assets.sound import Effect, Tune
from game.krig.match import KrigMatch
from game.krig.modes.pace import Happening, Pace, TimeUp, Turned
from game.krig.modes.referee import Referee, Verdict
from game.krig.modes.replies import Reply
from game.krig.modes.view import view_of
from game.krig.rules.cards import Number, Outcome
from game.profile import Profile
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
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import name_of, short
from scenes.krig.bounds import BoundsControl
from scenes.krig.drawing import CALLS, bounds_advice, is_blinking, put_table, put_upcoming
from scenes.krig.ending import IslandEnding, SidesEnding
from scenes.krig.explaining import Explaining, pages_for_replies, topic_of_battle
from scenes.krig.looks import SHIP, load_profiles
from scenes.krig.playback import KrigBeat, KrigPlayback
from scenes.routes import Route
from scenes.table import Pause, finish_entry

# The second half of a double click must not sweep these away.
OPENING = InputContext("opening", guarded=False)
VERDICT = InputContext("verdict", guarded=False)


def scene_for(app: App, match: KrigMatch) -> Scene:
    if not match.finished:
        return KrigTable(app, match)
    landing = match.landing()
    return IslandEnding(app, match, landing) if landing else SidesEnding(app, match)


class KrigTable(Scene):
    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, match: KrigMatch) -> None:
        super().__init__(app)
        self.match = match
        self._profiles: dict[str, Profile] = {}
        self.referee = Referee(match, self._profiles)
        self._pace = Pace(self.referee, app.random)
        self.playback = KrigPlayback(self, lambda: view_of(self.referee))
        self.bounds: BoundsControl | None = None
        self.clock, self.blinking = match.clock, False
        self._seconds = 0.0
        self._opening = not self.playback.view.up  # until the first cards are turned
        self._on_keys: set[int] = set()  # the sides that have called by key: no click is theirs
        if self.match_in_play():
            self.work(load_profiles(app.store, match.players), self._take_profiles)

    # The lesson changes these.

    def match_in_play(self) -> KrigMatch | None:
        return self.match

    @property
    def guided(self) -> bool:
        return False

    def prompt(self) -> str:
        t, view, key = self.t, self.playback.view, self.app.cap(Intent.GO)
        if view.bounds:
            return t("krig.give_bounds", name=short(name_of(view.bounds.player, t)))
        if view.up:
            return t(view.question)
        if self._pace.racing:
            return t("krig.get_ready")
        if view.battle == 0:
            return t("voyage.opening" if view.landing else f"krig.opening_{view.won_by}", key=key)
        return t("krig.turn_war" if view.at_war else "krig.turn", key=key)

    def advice(self) -> str:
        assert self.bounds
        return bounds_advice(self.bounds.entry.card, self.t)

    def finish(self) -> None:
        self.stack.replace(self.stack.make(Route.TABLE, self.match))

    # From the game to the screen.

    def _take_profiles(self, profiles: Iterable[Profile]) -> None:
        self._profiles.update((profile.id, profile) for profile in profiles)

    def _save(self) -> None:
        if match := self.match_in_play():
            self.app.store.save(match)

    def hidden(self) -> None:
        self._pace.hold()
        self._save()

    def unattended(self) -> None:
        self._pace.hold()

    def tick(self, seconds: float) -> None:
        self._seconds += seconds
        self._pace.run_clock(seconds)
        now = self.match.clock, is_blinking(self._seconds)
        if now != (self.clock, self.blinking):
            self.clock, self.blinking = now
            self.app.refresh()
        if self.playing:
            return
        if self.match.finished:
            self.finish()
        elif happenings := self._pace.wait(seconds):
            self._show(happenings)

    def _show(self, happenings: Sequence[Happening]) -> None:
        judged = any(isinstance(happening, Verdict) for happening in happenings)
        for happening in happenings:
            match happening:
                case Turned(events):
                    self._opening = False
                    self.play(self.playback.turn(events))
                case Verdict():
                    self.play(self.playback.judge(happening, self._explain))
                case TimeUp():
                    self.play(self.playback.call_time())
                case Reply(side=side) if not judged:
                    self.playback.catch_up()
                    aloud = self.playback.view.sides[side].says
                    self.sound(Effect.PIRATE if aloud else Effect.ANSWER)
        if happenings:
            self.bounds = self._bounds_asked()
            self._save()
            self.app.refresh()

    def _bounds_asked(self) -> BoundsControl | None:
        for question in self.referee.waiting():
            if question.green:
                return BoundsControl(question.green, partial(self._give_bounds, question.side))
        return None

    def _explain(self, mistakes: Sequence[Reply]) -> None:
        if mistakes:
            topics = pages_for_replies(mistakes, self.match.players, self._profiles, self.t)
            self.stack.push(Explaining(self.app, topics))

    def compose(self, page: Page) -> None:
        put_table(page, self)

    def upcoming(self, page: Page) -> None:
        put_upcoming(page, self, self.match.colours)

    def key_hints(self) -> list[KeyHint]:
        view = self.playback.view
        keys = [(Intent.GO, "do.go_on" if view.up else "krig.turn_cards")]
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
        if self.playback.moment is KrigBeat.VERDICT and view.earns:
            return VERDICT
        if self.playback.verdict or not asked:
            return HURRYING
        if view.bounds:
            name = "bounds", view.battle, view.bounds.side
            mine = self._side_of(side) in (None, view.bounds.side)
            return InputContext(name, typing=Typing.NUMBER) if mine else WAITING
        return InputContext(("call", view.battle, *(asked if side is None else ())), NO_STEERING)

    def on_event(self, event: pygame.Event) -> bool:
        return bool(self.bounds and self.playback.view.bounds and self.bounds.on_mouse(event))

    def on(self, press: Press) -> None:
        side, view = self._side_of(press.side), self.playback.view
        if press.intent is Intent.PAUSE:
            finish = [finish_entry(self.app, self._finish_now)] if self.match_in_play() else []
            self.stack.push(Pause(self.app, finish))
        elif self.bounds and view.bounds:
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
        else:
            self._show(self._pace.go_on())

    def call(self, side: int, said: Outcome) -> None:
        """It counts while the cards turn. A late one must not sweep the verdict away."""
        if self.playback.moment in (KrigBeat.LIVE, KrigBeat.LAYING):
            self.skip()
            self._show(self._pace.call(side, said))

    def click_card(self, said: Outcome) -> None:
        """For the first side that has yet to answer. It gives bounds that are set, too."""
        if self.bounds and not self.bounds.give():
            self.sound(Effect.REFUSE)
            return
        view = self.playback.view
        keyed = self._on_keys if len(view.people) > len(self._on_keys) else set()
        sides = [side for side in view.people if side not in keyed and not view.sides[side].called]
        if sides:
            self.call(sides[0], said)

    def _give_bounds(self, side: int, lowest: Number, highest: Number) -> None:
        self._show(self._pace.give_bounds(side, lowest, highest))

    def _explain_last_battle(self) -> None:
        self.skip()
        if self.stack.top is self and (cards := self.playback.view.last):
            topic = topic_of_battle(cards, self.t("krig.last_battle"))
            self.stack.push(Explaining(self.app, [topic]))

    def _finish_now(self) -> None:
        """From pause. With no battle judged there is nothing to count."""
        self.stack.pop()
        if self.referee.battle:
            self._pace.finish_now()
            self.finish()
        else:
            self.close()
