"""Plays Rage's events back at a pace that people can follow."""

from collections.abc import Sequence
from dataclasses import replace

from assets.sound import Effect
from game.players import Player
from game.rage.rules.cards import Action
from game.rage.rules.events import BidMade, CardPlayed, Dealt, Event, TrickTaken, TrumpTurned
from game.rage.rules.trick import Trick
from game.rage.rules.view import View
from scenes.common.faces import name_of, short
from scenes.engine.script import Script, SoundOnlyWait
from scenes.scene import Scene

ACTION_SOUNDS = {
    Action.PLUS_FIVE: Effect.PLUS_FIVE,
    Action.MINUS_FIVE: Effect.MINUS_FIVE,
    Action.CHANGE_TRUMP: Effect.PLACE,
    Action.NO_TRUMP: Effect.NO_TRUMP,
    Action.JOKER: Effect.JOKER,
}
TRICK_RESTS = 1.4


class Playback:
    """What the table shows, which runs a little behind the game."""

    def __init__(self, scene: Scene, players: Sequence[Player], view: View) -> None:
        self._scene = scene
        self._players = players
        self.show(view)

    def show(self, view: View) -> None:
        """Catch up with an onlooker's view."""
        self.view = view
        self.turn: int | None = view.to_move
        self.news = ""
        self.action: CardPlayed | None = None  # an action card that is having its moment
        self.dealing = self.collecting = False

    def script(self, events: Sequence[Event], after: View) -> Script:
        for event in events:
            match event:
                case Dealt():
                    yield from self._deal(after)
                case BidMade():
                    self._scene.sound(Effect.BID)
                case CardPlayed():
                    yield from self._play(event)
                case TrumpTurned():
                    yield from self._turn_trump(event)
                case TrickTaken():
                    yield from self._take(event.trick)
        self.show(after)

    def why(self, trick: Trick) -> str:
        t, (seat, play) = self._scene.t, trick.winning
        why = t(f"why.{trick.why}", suit=play.suit)
        return t("rage.takes", name=short(name_of(self._players[seat], t)), why=why)

    def _deal(self, after: View) -> Script:
        self.show(replace(after, trick=Trick(None)))
        self.dealing, self.turn = True, None
        self.news = self._scene.t("rage.dealing", count=after.hand_size)
        yield 0.02
        for _ in range(min(after.hand_size, 6)):
            self._scene.sound(Effect.DEAL)
            yield SoundOnlyWait(0.08)
        yield SoundOnlyWait(0.35)
        self.dealing = False

    def _play(self, event: CardPlayed) -> Script:
        card, trick = event.play.card, self.view.trick
        trump = None if card is Action.NO_TRUMP else trick.trump
        self.view = replace(self.view, trick=trick.after(event.seat, event.play, trump))
        self.turn = None
        self._scene.sound(ACTION_SOUNDS[card] if isinstance(card, Action) else Effect.PLACE)
        if isinstance(card, Action):
            self.action = event
            idle = card is Action.CHANGE_TRUMP and trump is None
            key = "idle_change" if idle else card.name.lower()
            self.news = self._scene.t(f"action.{key}", suit=event.play.named)
            yield 0.9
            self.action = None

    def _turn_trump(self, event: TrumpTurned) -> Script:
        if not event.trump:
            return
        view = self.view
        turned_up = view.turned_up + event.cards
        self.view = replace(view, turned_up=turned_up, trick=replace(view.trick, trump=event.trump))
        self.news = self._scene.t("rage.trump_is", suit=event.trump)
        self._scene.sound(Effect.TRUMP)
        yield 0.7

    def _take(self, trick: Trick) -> Script:
        self.news, self.turn = self.why(trick), trick.winning.seat
        yield TRICK_RESTS
        self.collecting = True
        self._scene.sound(Effect.COLLECT)
        yield 0.28
        self.collecting = False
        self.view = replace(self.view, tricks=(*self.view.tricks, trick), trick=Trick(trick.trump))
