"""The Krig table: it forwards the keys to the referee, and keeps the clock."""

from functools import partial

from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.match import KrigMatch, Mode
from game.krig.modes.parrot import reaction_seconds
from game.krig.modes.referee import Referee, Step, Verdict
from game.krig.rules.cards import Number, Outcome
from game.krig.rules.game import SIDES, Phase
from game.profile import Profile
from scenes.app import App
from scenes.common.faces import name_of, short
from scenes.common.pause import Pause
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import columns, inset
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, Role
from scenes.krig.dealing import load_profiles
from scenes.krig.ending import Ending
from scenes.krig.explaining.scene import Explaining
from scenes.krig.explaining.topics import Mistake, topic_of_battle, topics_of
from scenes.krig.looks import SHIP, verdict_in_words
from scenes.krig.table import answer_panel, piles
from scenes.krig.table.dials import Dials
from scenes.krig.table.layout import Layout
from scenes.krig.table.pad import CALLS
from scenes.krig.table.playback import Playback
from scenes.scene import KeyHint, Scene

LOOK_FIRST = 1.3  # seconds for the players' own guess, before Classic's referee speaks
COMPUTER_WAITS = 0.6


def scene_for(app: App, match: KrigMatch) -> Scene:
    return Ending(app, match, KrigTable) if match.game.finished else KrigTable(app, match)


class KrigTable(Scene):
    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, match: KrigMatch) -> None:
        super().__init__(app)
        self.match = match
        self._profiles: dict[str, Profile] = {}
        self.referee = Referee(match, self._profiles)
        self.playback = Playback(self, self.referee)
        self._dials: Dials | None = None
        self._age = self._waited = self._reaction = 0.0
        self._racing = False  # in Quick draw the cards turn by themselves, once the race is on
        if self.match_in_play():
            self.work(load_profiles(app.store, match.players), self._profiles.update)

    # The lesson changes these.

    def match_in_play(self) -> KrigMatch | None:
        return self.match

    def prompt(self) -> str:
        t, step = self.t, self.referee.step
        if step is Step.BOUNDS:
            return t("krig.give_bounds", name=short(name_of(self.referee.waiting()[0].player, t)))
        if step is not Step.TURN:
            return t("voyage.question" if self.match.island else "krig.which_is_greater")
        if self._racing:
            return t("krig.get_ready")
        war = self.match.game.phase is Phase.WAR
        return t("krig.turn_war" if war else "krig.turn", key=self.app.cap(Intent.GO))

    def finish(self) -> None:
        self.stack.replace(Ending(self.app, self.match, KrigTable))

    # The course of the game.

    def _save(self) -> None:
        if match := self.match_in_play():
            self.app.store.save(match)

    def hidden(self) -> None:
        self._racing = False
        self._save()

    def unattended(self) -> None:
        self._racing = False

    def tick(self, seconds: float) -> None:
        before = piles.clock_seconds(self.match), self._blinking
        if not self._age:
            self._save()
        self._age += seconds
        game = self.match.game
        if (game.history or game.table) and not game.finished:
            self.match.seconds += seconds
        if before != (piles.clock_seconds(self.match), self._blinking):
            self.app.refresh()
        if not self.playing:
            self._waited += seconds
            self._go_on()

    def _go_on(self) -> None:
        """Whatever is due that needs no key."""
        game, step = self.match.game, self.referee.step
        if step is Step.OVER:
            self.finish()
        elif self._time_is_up:
            game.call_time()
            self.sound(Effect.TIME_UP)
            self._save()
        elif step is Step.TURN:
            if self._racing and self._waited > COMPUTER_WAITS:
                self._turn()
        elif step is Step.JUDGE:
            if self.match.mode is not Mode.CLASSIC or self._waited > LOOK_FIRST:
                self._judge()
        elif self._waited > self._reaction:
            for question in self.referee.waiting():
                if question.computer:
                    self.referee.computer_call(question.side, self.app.random)
                    self._answered(Effect.PIRATE if self.match.island else Effect.ANSWER)
                    break

    @property
    def _time_is_up(self) -> bool:
        """A battle or war under way is finished first."""
        game = self.match.game
        timed = game.ending.minutes and game.phase is Phase.READY
        return bool(timed) and piles.clock_seconds(self.match) == 0

    @property
    def _blinking(self) -> bool:
        return self._age % 4.3 > 4.15

    def _hurry(self) -> None:
        if self.referee.step is Step.JUDGE:
            self._judge()
        elif self.referee.step is Step.TURN and not self._time_is_up:
            self._turn()

    def _turn(self) -> None:
        events = self.referee.turn(self.app.random)
        self._waited = 0.0
        self._racing = self.match.mode is Mode.QUICK_DRAW
        quick = reaction_seconds(self.referee.cards, self.app.random)
        self._reaction = quick if self._racing else COMPUTER_WAITS
        self.play(self.playback.turn(events))
        self._answered(None)

    def _judge(self) -> None:
        verdict = self.referee.judge()
        self._waited = 0.0
        self._save()
        self.play(self.playback.judge(verdict, self._teach))

    def _teach(self, verdict: Verdict) -> None:
        if verdict.mistakes and self.match.mode is not Mode.QUICK_DRAW:
            mistakes = (
                Mistake(
                    short(name_of(self.match.players[r.side].answering(r.battle), self.t)), r.answer
                )
                for r in verdict.mistakes
            )
            self.stack.push(Explaining(self.app, topics_of(mistakes, self.t)))

    def _call(self, side: int, said: Outcome) -> None:
        """A call that comes before the pirate's hurries him, so that it is not lost."""
        due = self.referee.waiting()
        if self.match.island and [question.computer for question in due] == [True]:
            self.referee.computer_call(due[0].side, self.app.random)
        if any(q.side == side and not (q.green or q.computer) for q in self.referee.waiting()):
            self.referee.call(side, said)
            self._reaction = self._reaction if self._racing else 0.0
            self._answered(Effect.ANSWER)
            if self.referee.step is Step.JUDGE:
                self._judge()

    def _give_bounds(self, side: int, lowest: Number, highest: Number) -> None:
        self.referee.give_bounds(side, lowest, highest)
        self._waited = 0.0
        self._answered(Effect.ANSWER)

    def _answered(self, effect: Effect | None) -> None:
        if effect:
            self.sound(effect)
        asked = next((question for question in self.referee.waiting() if question.green), None)
        green = asked.green if asked else None
        self._dials = (
            Dials(green, partial(self._give_bounds, asked.side)) if asked and green else None
        )
        self._save()
        self.app.refresh()

    # The screen.

    def compose(self, page: Page) -> None:
        t, match, playback, layout = self.t, self.match, self.playback, Layout(page)
        view, verdict = playback.view, playback.verdict
        for side in SIDES:
            piles.put_plate(page, t, layout.plates[side], match, side, view, playback.scores[side])
        piles.put_clock(page, t, layout.clock, match, view.battles + 1)
        piles.put_piles(page, layout, view, playback.reshuffling)
        answer_panel.put_pads(page, self.app, layout, self.referee, playback, self._call)
        answer_panel.put_host(page, self.app, layout.host, self.referee, playback, self._blinking)
        inside = page.plate(layout.prompt, Ink.BAR, Ink.GOLD if verdict else Ink.EDGE)
        if verdict:
            page.text(verdict_in_words(verdict.cards, t), inside, 1.8, Ink.GOLD, motion=Motion.POP)
        else:
            page.text(self.prompt(), inside, 1.25)
        winner = verdict.outcome.winner if verdict else None
        piles.put_battle(page, t, layout, view, playback.pot, winner, playback.collecting)
        if not self.referee.waiting():
            field = layout.fields[0].union(layout.fields[1]).union(layout.main_piles[0])
            page.control(None, field, partial(self.on, Press(Intent.GO)))
        if self._dials and not self.playing:
            self._dials.put(page, t, layout.fields[1 - self.referee.waiting()[0].side])
        if playback.war_cry:
            self._put_war_cry(page, layout)

    def upcoming(self, page: Page) -> None:
        layout = Layout(page)
        piles.put_upcoming(page, self.t, layout, self.match)
        answer_panel.put_upcoming(page, layout.host, self.match)
        self._put_war_cry(page, layout)

    def _put_war_cry(self, page: Page, layout: Layout) -> None:
        banner = layout.prompt.inflate(0, 70 * page.unit)
        page.plate(banner, Ink.ALARM, Ink.GOLD, role=Role.COVER, motion=Motion.SHAKE, seconds=0.4)
        left, words, right = columns(inset(banner, page.gap), (1, 3, 1))
        page.text(self.t("krig.war"), words, 4, weight=Weight.BLACK, motion=Motion.POP, seconds=0.4)
        for place in left, right:
            page.icon("swords", place, motion=Motion.SHAKE, seconds=0.4)

    def key_hints(self) -> list[KeyHint]:
        keys = [(Intent.GO, "krig.turn_cards")]
        if self._dials:
            keys = [(Intent.UP, "krig.dial"), (Intent.RIGHT, "do.move"), (Intent.CHOOSE, "do.ok")]
        keys += [(Intent.HINT, "krig.why")] * bool(self.match.game.history)
        keys += (Intent.RULES, "do.rules"), (Intent.PAUSE, "do.pause")
        return [(intent, self.t(key)) for intent, key in keys]

    # The keys.

    def on(self, press: Press) -> None:
        if press.intent is Intent.PAUSE:
            self.stack.push(Pause(self.app))
            return
        if self._racing and self.playback.verdict and press.intent in CALLS:
            return  # the slower hand in a race must not sweep the verdict away
        self.skip()
        if self.stack.top is not self:
            return
        game = self.match.game
        if press.intent is Intent.HINT and game.history:
            cards = game.history[-1].cards
            topic = topic_of_battle(cards, self.t("krig.last_battle"))
            self.stack.push(Explaining(self.app, [topic]))
        elif self._dials:
            self.sound(Effect.TYPE)
            self._dials.on(press)
        elif press.intent in (Intent.GO, Intent.CHOOSE):
            self._hurry()
        elif press.intent in CALLS:
            people = [side for side in SIDES if not self.match.players[side].computer]
            side = people[0] if len(people) == 1 else press.side  # one person may use any keys
            if side is not None:
                self._call(side, CALLS[press.intent])
