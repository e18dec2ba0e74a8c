"""The flow of a game at the table: its named states, and what leads from one to the next."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pygame import Rect

from assets.sound import Effect
from game.rage.match import RageMatch
from game.rage.moments import Moment
from game.rage.rules.cards import Move
from game.rage.rules.events import Event
from game.rage.rules.round import Phase
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from game.refusal import IllegalMove
from game.sentence import Sentence, say
from game.task import Task
from scenes.app import App
from scenes.common.faces import name_of, short
from scenes.engine.script import Script
from scenes.rage.results.sheet import Sheet
from scenes.rage.results.standings import Standings
from scenes.rage.table.playback import Playback
from scenes.rage.table.private.turn import Turn
from scenes.rage.table.reactions import Reactions
from scenes.rage.table.seating import Seating, seating_for
from scenes.scene import Scene

BEFORE_AN_AUTOMATIC_MOVE = 0.55  # seconds


class State(Enum):
    PLAYBACK = auto()  # showing what the last move did
    AUTOMATIC = auto()  # a computer player is thinking, or a last card plays itself
    PERSON = auto()  # waiting for a person's move
    LAST_TRICK = auto()  # the game stands still for a look back
    CARD_LIST = auto()  # likewise
    ROUND_OVER = auto()  # the score pad is next
    SCORE_PAD = auto()  # it lies over the table, and the next deal waits for it to close


class Flow(Scene):
    """It forwards moves to the match, and learns all that it knows from views and events."""

    plays_last_card = True

    def __init__(self, app: App, match: RageMatch) -> None:
        super().__init__(app)
        self.match = match
        self.reactions = Reactions()
        self._unsaved = True  # until the first tick: a screenshot never gets that far
        self._owners = set(match.owners)
        events = [] if match.under_way else self.deal()
        self.seating = self.seat_people()
        self.playback = Playback(self, self, match.view(None))
        self.show(events)

    # What another way to play may change.

    def seat_people(self) -> Seating:
        return seating_for(self, self.match, self._owners)

    def deal(self) -> list[Event]:
        return self.match.deal(self.app.random)

    def match_in_play(self) -> RageMatch | None:
        """None for a game that is not saved."""
        return self.match

    def think(self, view: View) -> Task[Move]:
        return self.match.computer_move(view, self.app.random.getrandbits(32))

    def on_shown(self, event: Event, view: View) -> None:
        """An event has had its time on the table, which now shows this onlooker's view."""

    def react(self, moments: Sequence[Moment]) -> None:
        """Faces show it, and the first computer player that it concerns has a word to say."""
        self.reactions.feel(moments)
        robots = [moment for moment in moments if self.match.players[moment.seat].computer]
        if robots:
            self.reactions.say(robots[0].seat, self.reactions.line_for(robots[0].drama))

    def ending(self) -> Scene:
        return Standings(self.app, self.match)

    def end_round(self) -> None:
        if self.match.finished:
            self.stack.replace(self.ending())
        self.stack.push(Sheet(self.app, self.match, fresh=True))

    # From state to state.

    def move(self, move: Move, lay_at: Rect | None = None) -> None:
        """`lay_at` is the card's place in the hand."""
        try:
            events = self.match.play(move)
        except IllegalMove as refusal:
            if not self.seating.turn:
                raise  # a computer player's fault, and no slip
            self.seating.turn.refuse(say(f"illegal.{refusal.code}", **refusal.details))
            return
        self.playback.flight = None if self.seating.secret else lay_at
        self.save()
        self.show(events)

    def show(self, events: Sequence[Event]) -> None:
        self.state = State.PLAYBACK
        self._decided: Move | None = None
        self.stop_work()
        after = self.match.view(None)
        self.seating.moved(after)
        self.play(self._catch_up(events, after))

    def _catch_up(self, events: Sequence[Event], after: View) -> Script:
        yield from self.playback.script(events, after)
        if after.phase is Phase.SCORED:
            self.state = State.ROUND_OVER
            return
        view = self.match.view(after.to_move)
        if self._plays_itself(view) or after.to_move not in self.match.people:
            yield BEFORE_AN_AUTOMATIC_MOVE
        else:
            self.seating.begin(Turn(self, view, self.move))
        self.resume()

    def resume(self) -> None:
        self.state = State.PERSON if self.seating.turn else State.AUTOMATIC

    def _plays_itself(self, view: View) -> bool:
        """A round's last card may, unless it has a suit to name."""
        last = view.phase is Phase.PLAYING and len(view.hand) == len(view.legal_moves) == 1
        if last and view.to_move in self.match.people:
            return self.plays_last_card and self.seating.plays_last_card
        return last

    def tick(self, seconds: float) -> None:
        if self.reactions.tick(seconds):
            self.app.refresh()
        if self._unsaved:
            self.save()
        if self.state is State.ROUND_OVER:
            self.state = State.SCORE_PAD
            self.end_round()
        elif self.state is State.AUTOMATIC and self._decided:
            self.move(self._decided)
        elif self.state in (State.PLAYBACK, State.AUTOMATIC):
            self._decide()

    def _decide(self) -> None:
        """A computer player thinks while the move before is still being shown."""
        if self._decided or self.working or not self.match.under_way:
            return
        view = self.match.view(self.match.to_move)
        if self._plays_itself(view):
            self._decided = view.legal_moves[0]
        elif view.to_move not in self.match.people:
            self.work(self.think(view), partial(setattr, self, "_decided"))

    def shown(self) -> None:
        self.seating.hide()
        if self.state is State.SCORE_PAD and not self.match.finished:
            self._unsaved, self.reactions = True, Reactions()
            self.show(self.deal())

    def reseat(self) -> None:
        """A seat has passed between a person and the computer."""
        self._owners |= set(self.match.people)
        self.seating = self.seat_people()
        self.save()
        self.show([])

    def save(self) -> None:
        self._unsaved = False
        if match := self.match_in_play():
            self.app.store.save(match)

    # What it says.

    def sound(self, effect: Effect, step: int = 0) -> None:
        if effect not in self.seating.silent:
            super().sound(effect, step)

    def name(self, seat: int) -> str:
        return short(name_of(self.match.players[seat], self.t))

    def taking(self, trick: Trick) -> Sentence:
        seat, play = trick.winning
        key = "rage.you_take" if self.match.people == [seat] else "rage.takes"
        return say(key, name=self.name(seat), why=say(f"why.{trick.why}", suit=play.suit))
