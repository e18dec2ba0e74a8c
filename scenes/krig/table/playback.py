"""Plays Krig's events back: the turn, the verdict, the drums of war and the taking of the pot."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from assets.sound import Effect
from game.krig.modes.referee import Referee, Verdict
from game.krig.rules.cards import Parrot
from game.krig.rules.events import Battle, Event, Reshuffled
from game.krig.rules.game import Phase
from scenes.engine.script import Script, SoundOnlyWait
from scenes.scene import Scene

VERDICT_RESTS = 0.75
COLLECTING = 0.34
LAYING = 0.14  # seconds from one card of a war to the next


class Playback:
    """What the table shows, which runs a little behind the game."""

    def __init__(self, scene: Scene, referee: Referee) -> None:
        self._scene = scene
        self._referee = referee
        self.pot = 0
        self.catch_up()

    def catch_up(self) -> None:
        self.view = self._referee.match.game.view()
        self.scores = [copy(score) for score in self._referee.scores]
        self.verdict: Verdict | None = None
        self.reshuffling: tuple[int, ...] = ()
        self.collecting = self.war_cry = False

    def turn(self, events: Sequence[Event]) -> Script:
        self.reshuffling = tuple(event.side for event in events if isinstance(event, Reshuffled))
        if self.reshuffling:
            self._scene.sound(Effect.SHUFFLE)
            yield 0.5
        self.catch_up()
        battle = next(event for event in events if isinstance(event, Battle))
        for card in range(max(battle.face_down)):
            self._scene.sound(Effect.DEAL)
            yield SoundOnlyWait(LAYING) if card else LAYING
        self._scene.sound(Effect.FLIP)
        if any(isinstance(card, Parrot) for card in battle.cards):
            self._scene.sound(Effect.SQUAWK)

    def judge(self, verdict: Verdict, teach: Callable[[Verdict], object]) -> Script:
        """`teach` gets its turn while the cards are still on the table."""
        scene = self._scene
        self.verdict = verdict
        self.scores = [copy(score) for score in self._referee.scores]
        if verdict.mistakes:
            scene.sound(Effect.WRONG)
        elif any(award.stars > 1 or award.multiplier > 2 for award in verdict.awards):
            scene.sound(Effect.STREAK)
        elif verdict.awards:
            scene.sound(Effect.RIGHT, max(self.scores[a.side].streak for a in verdict.awards) % 8)
        yield VERDICT_RESTS
        teach(verdict)
        yield 0.05
        if verdict.outcome.winner is None:
            self.war_cry = True
            self.view = replace(self.view, phase=Phase.WAR)
            scene.sound(Effect.WAR)
            yield 1.0
        else:
            self.collecting = True
            scene.sound(Effect.COLLECT)
            yield COLLECTING
            self.pot += 1
        self.catch_up()
