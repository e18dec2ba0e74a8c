"""Plays Rage's events back at a pace that people can follow, with the seats' reactions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, StrEnum, auto
from itertools import count
from typing import NamedTuple

from pygame import Rect

from assets.art import figures, prizes
from assets.sound import Effect
from game.players import Player
from game.rage.ladder.rungs import RIVALS, rival_of
from game.rage.ladder.talk import SpeechLine, TableTalk
from game.rage.moments import Drama, Moment, outcomes, theft, turns_of_luck
from game.rage.rules.cards import Action
from game.rage.rules.game import RageView
from game.rage.rules.options import NoTrump
from game.rage.rules.round import (
    BidMade,
    CardPlayed,
    Dealt,
    RageEvent,
    RoundScored,
    Trick,
    TrickTaken,
    TrumpTurned,
)
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.piece import Art, art
from scenes.engine.scene import PlaySound, Script
from scenes.faces import face_of
from scenes.rage.looks import entrance, side_name
from scenes.staging import RollingScores

# How the seats take what happens: a mood on each face, and a few words from one of them.

MOOD_SECONDS, SPEECH_SECONDS = 2.5, 2.2
LINES = 3  # for each drama


class Mood(StrEnum):
    CALM = auto()
    GLAD = auto()
    SAD = auto()


MOODS = {
    Drama.MET: Mood.GLAD,
    Drama.MADE: Mood.GLAD,
    Drama.STOLE: Mood.GLAD,
    Drama.BUST: Mood.SAD,
    Drama.ROBBED: Mood.SAD,
}


class Speech(NamedTuple):
    seat: int
    words: Sentence


class Reactions:
    """Moods and words fade by themselves, and hold nothing up."""

    def __init__(self, app: App, sound: PlaySound, players: Sequence[Player]) -> None:
        self._app, self._sound, self._players = app, sound, players
        self.speech: Speech | None = None
        self._moods: dict[int, Mood] = {}
        self._mood_left = self._speech_left = 0.0
        self._lines_said = count()

    def mood(self, seat: int) -> Mood:
        return self._moods.get(seat, Mood.CALM)

    def feel(self, moments: Sequence[Moment]) -> None:
        if moments:
            self._moods |= {moment.seat: MOODS[moment.drama] for moment in moments}
            self._mood_left = MOOD_SECONDS

    def face(self, seat: int) -> Art:
        face = face_of(self._players[seat], seat)
        if face.paint is figures.robot:
            return art(figures.robot_in_mood, *face.args, self.mood(seat))
        return face

    def on_event(self, event: RageEvent, view: RageView) -> None:
        """An event has had its time on the table, which now shows this onlooker's view."""

    def on_moments(self, moments: Sequence[Moment], view: RageView) -> None:
        """Show big moments on the faces, and let the first computer player concerned speak."""
        self.feel(moments)
        if robots := [moment for moment in moments if self._players[moment.seat].computer]:
            line = next(self._lines_said) % LINES + 1
            self.say(robots[0].seat, say(f"robot_talk.{robots[0].drama}.{line}"))

    def say(self, seat: int, words: Sentence, seconds: float = SPEECH_SECONDS) -> None:
        self.speech, self._speech_left = Speech(seat, words), seconds

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether something has faded."""
        before = self.speech, self._moods
        self._mood_left -= seconds
        self._speech_left -= seconds
        self.speech = self.speech if self._speech_left > 0 else None
        self._moods = self._moods if self._mood_left > 0 else {}
        return before != (self.speech, self._moods)


VOICES = {"glad": Effect.ROBOT_GLAD, "sad": Effect.ROBOT_SAD}
NOTES = 8  # in the scale from which each rival has its voice
SECONDS_TO_READ = 3.2


class RivalReactions(Reactions):
    """The Ladder's robots have faces, words and voices of their own."""

    def __init__(self, app: App, sound: PlaySound, players: Sequence[Player]) -> None:
        super().__init__(app, sound, players)
        self._talk = TableTalk(players)
        self._speakers_mood = "calm"

    def face(self, seat: int) -> Art:
        if (rival := rival_of(self._players[seat])) is None:
            return super().face(seat)
        speaking = self.speech and self.speech.seat == seat
        return art(prizes.rival, rival.id, self._speakers_mood if speaking else self.mood(seat))

    def on_event(self, event: RageEvent, view: RageView) -> None:
        self._speak(self._talk.on_event(event, view), view)

    def on_moments(self, moments: Sequence[Moment], view: RageView) -> None:
        self.feel(moments)
        self._speak(self._talk.on_moments(moments, view), view)

    def _speak(self, line: SpeechLine | None, view: RageView) -> None:
        if line and (rival := rival_of(self._players[line.seat])):
            name = side_name(self._players, [line.about], self._app.words)
            words = say(line.key, name=name, bid=view.bids[line.about])
            self.say(line.seat, words, SECONDS_TO_READ)
            self._speakers_mood = line.mood
            self._sound(VOICES.get(line.mood, Effect.ROBOT_TALK), RIVALS.index(rival) % NOTES)


# The playback. Times are in seconds.

FIRST_FRAME, DEAL_TICK, DEAL_TICKS, DEAL_SETTLES = 0.02, 0.08, 6, 0.35
LAST_BID_RESTS = 0.7
ACTION_RESTS, TRUMP_RESTS = 0.9, 0.7
CARD_LANDS, TRICK_RESTS, COLLECTING = 0.3, 1.4, 0.28
DRAMA_RESTS, POINTS_REST = 0.75, 0.9
HIGHEST_NOTE = 7

DRAMA_SOUNDS = {Drama.MET: Effect.MADE_BID, Drama.BUST: Effect.BUST, Drama.STOLE: Effect.STOLEN}


class RageBeat(Enum):
    """What the felt is showing."""

    PLAY = auto()
    DEALING = auto()
    COLLECTING = auto()
    LUCK = auto()  # a trick has met or bust a bid
    SCORING = auto()


class RagePlayback:
    """What the table shows, which runs a little behind the game. It holds nothing secret."""

    def __init__(
        self,
        app: App,
        sound: PlaySound,
        players: Sequence[Player],
        reactions: Reactions,
        view: RageView,
    ) -> None:
        self._app, self._sound, self._players, self.reactions = app, sound, players, reactions
        self.points = RollingScores(app, sound, view.totals)
        self.flight: Rect | None = None  # where in an open hand the latest card lay
        self.show(view)

    def show(self, view: RageView) -> None:
        """Catch up with an onlooker's view."""
        self.view = view
        self.beat = RageBeat.PLAY
        self.lit: int | None = view.to_move
        self.news: Sentence | None = None
        self.action: CardPlayed | None = None
        self.moment: Moment | None = None

    @property
    def headline(self) -> bool:
        """Whether a banner lies in the prompt's place."""
        stolen = self.moment is not None and self.moment.drama is Drama.STOLE
        return stolen or bool(self.action and entrance(self.action.play.card).banner)

    def taking(self, trick: Trick) -> Sentence:
        """Who takes a trick, and why."""
        seat, play = trick.winning
        people = [number for number, player in enumerate(self._players) if not player.computer]
        key = "rage.you_take" if people == [seat] else "rage.takes"
        name = side_name(self._players, [seat], self._app.words)
        return say(key, name=name, why=say(f"why.{trick.why}", suit=play.suit))

    def script(self, happened: Sequence[RageEvent], after: RageView) -> Script:
        for event in happened:
            match event:
                case Dealt():
                    yield from self._deal(after)
                case BidMade():
                    yield from self._bid(after)
                case CardPlayed():
                    yield from self._play(event)
                case TrumpTurned():
                    yield from self._turn_trump(event)
                case TrickTaken():
                    yield from self._take(event.trick)
                case RoundScored():
                    yield from self._score(after)
            self.reactions.on_event(event, self.view)
        self.show(after)
        self.points.shown = after.totals

    def _deal(self, after: RageView) -> Script:
        self.show(replace(after, trick=Trick(None), turned_up=()))
        self.beat, self.lit = RageBeat.DEALING, None
        self.news = say("rage.dealing", count=after.hand_size)
        yield FIRST_FRAME
        for _ in range(min(after.hand_size, DEAL_TICKS)):
            self._sound(Effect.DEAL)
            yield DEAL_TICK
        yield DEAL_SETTLES
        self.beat = RageBeat.PLAY

    def _bid(self, after: RageView) -> Script:
        """The last bid lies on the felt for a moment, like the others."""
        self._sound(Effect.BID)
        self.view = replace(after, phase=self.view.phase)
        if all(after.has_bid):
            self.lit, self.news = None, say("rage.all_have_bid")
            yield LAST_BID_RESTS

    def _play(self, event: CardPlayed) -> Script:
        play, trick = event.play, self.view.trick
        self.view = replace(self.view, trick=trick.after(event.seat, play, trick.trump))
        self.lit = None
        self._sound(entrance(play.card).sound)
        if isinstance(play.card, Action):
            lasting = self.view.rules.no_trump == NoTrump.LASTING
            idle = play.card.power.on_trump and not (trick.trump or lasting)
            self.action = event
            self.news = say("action.idle") if idle else play.card.news(play.named)
            yield ACTION_RESTS
            self.action = None

    def _turn_trump(self, event: TrumpTurned) -> Script:
        view = self.view
        trick = replace(view.trick, trump=event.trump)
        self.view = replace(view, turned_up=view.turned_up + event.cards, trick=trick)
        self.news = say(f"rage.no_trump_{view.rules.no_trump}")
        if event.trump:
            self.news = say("rage.trump_is", suit=event.trump)
            self._sound(Effect.TRUMP)
        yield TRUMP_RESTS

    def _take(self, trick: Trick) -> Script:
        before = self.view
        self.lit, self.news = trick.winning.seat, self.taking(trick)
        if stolen := theft(before):
            yield CARD_LANDS
            yield from self._stage(stolen)
        yield TRICK_RESTS
        self.beat = RageBeat.COLLECTING
        self._sound(Effect.COLLECT)
        yield COLLECTING
        self.beat = RageBeat.LUCK
        self.view = replace(before, tricks=(*before.tricks, trick), trick=Trick(trick.trump))
        if len(self.view.tricks) < before.hand_size:
            yield from self._stage(turns_of_luck(before, self.view))
        self.beat = RageBeat.PLAY

    def _stage(self, moments: Sequence[Moment]) -> Script:
        self.reactions.on_moments(moments, self.view)
        for moment in moments:
            if moment.drama in DRAMA_SOUNDS:
                self.moment = moment
                self._sound(DRAMA_SOUNDS[moment.drama])
                yield DRAMA_RESTS
        self.moment = None

    def _score(self, after: RageView) -> Script:
        self.show(after)
        self.beat, self.lit, self.news = RageBeat.SCORING, None, say("rage.round_over")
        self.reactions.on_moments(outcomes(after), self.view)
        made = [seat for seat, score in enumerate(after.sheet[-1]) if score.exact]
        self._sound(Effect.MADE_BID if made else Effect.BUST, _streak(after, made))
        yield POINTS_REST
        yield from self.points.roll_to(after.totals)
        yield POINTS_REST / 2


def _streak(view: RageView, seats: Iterable[int]) -> int:
    """How many rounds in a row any of these seats has been exact.

    A streak raises the sound's pitch.
    """
    seats, rounds = list(seats), 0
    for line in view.sheet[-2::-1][:HIGHEST_NOTE]:
        if not (seats := [seat for seat in seats if line[seat].exact]):
            break
        rounds += 1
    return rounds
