"""Rage's table, with robots who have faces and voices of their own."""

from collections.abc import Sequence

from assets.art import prizes
from assets.sound import Effect
from game.rage.ladder.match import LadderMatch
from game.rage.ladder.rivals import RIVALS, rival_of
from game.rage.ladder.talk import Remark, TableTalk
from game.rage.moments import Moment
from game.rage.rules.events import Event
from game.rage.rules.view import View
from game.sentence import say
from scenes.app import App
from scenes.arcade.ladder.ending import RungEnding
from scenes.common.pause import Pause
from scenes.common.staging import Banner, put_banner
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, art
from scenes.rage.table.layout import Layout
from scenes.rage.table.playback import Beat
from scenes.rage.table.scene import RageTable
from scenes.scene import Scene

VOICES = {"glad": Effect.ROBOT_GLAD, "sad": Effect.ROBOT_SAD}
NOTES = 8
SECONDS_TO_READ = 3.2


def scene_for(app: App, match: LadderMatch) -> Scene:
    return RungEnding(app, match) if match.finished else LadderTable(app, match)


class LadderTable(RageTable):
    match: LadderMatch

    def __init__(self, app: App, match: LadderMatch) -> None:
        self._talk = TableTalk(match.players)
        self._speakers_mood = "calm"
        super().__init__(app, match)

    def face(self, seat: int) -> Art:
        rival, speech = rival_of(self.match.players[seat]), self.reactions.speech
        if rival is None:
            return super().face(seat)
        speaking = speech and speech.seat == seat
        return art(
            prizes.rival, rival.id, self._speakers_mood if speaking else self.reactions.mood(seat)
        )

    def put_extras(self, page: Page, layout: Layout) -> None:
        if self.playback.beat is Beat.DEALING and self.playback.view.round_number == 0:
            rung, t = self.match.rung, self.t
            words = t("ladder.banner", number=rung.number, rule=t(f"rung.{rung.option}.name"))
            put_banner(page, layout.felt.center, Banner(words, icon="ladder"))

    def on_shown(self, event: Event, view: View) -> None:
        self._speak(self._talk.on_event(event, view), view)

    def react(self, moments: Sequence[Moment]) -> None:
        self.reactions.feel(moments)
        self._speak(self._talk.on_moments(moments, self.playback.view), self.playback.view)

    def _speak(self, remark: Remark | None, view: View) -> None:
        if remark and (rival := rival_of(self.match.players[remark.seat])):
            line = say(remark.key, name=self.name(remark.about), bid=view.bids[remark.about])
            self.reactions.say(remark.seat, line, SECONDS_TO_READ)
            self._speakers_mood = remark.mood
            self.sound(VOICES.get(remark.mood, Effect.ROBOT_TALK), RIVALS.index(rival) % NOTES)

    def pause(self) -> None:
        """No seat can change hands here."""
        self.stack.push(Pause(self.app))

    def ending(self) -> Scene:
        return RungEnding(self.app, self.match)
