"""The Rage table: whose turn it is, what they may see, and what their keys do."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from assets.sound import Effect, Tune
from assets.theme import Ink
from game.rage.computer import choose
from game.rage.match import RageMatch
from game.rage.rules.cards import Bid, Card, Move, Play
from game.rage.rules.events import Event
from game.rage.rules.game import Game
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.refusal import IllegalMove
from scenes.app import App
from scenes.common.faces import face_of, name_of, short
from scenes.common.pause import Pause
from scenes.engine.input.keys import Intent, Press
from scenes.engine.page import Page
from scenes.engine.script import Script
from scenes.rage.looks import ROOM
from scenes.rage.sheet import Sheet
from scenes.rage.stand_ins import StandIns
from scenes.rage.standings import Standings
from scenes.rage.table import hand
from scenes.rage.table.flourish import put_flourish
from scenes.rage.table.layout import Layout
from scenes.rage.table.playback import Playback
from scenes.rage.table.public import put_bid_chips, put_table, put_trick, put_upcoming
from scenes.rage.table.secrecy import Secrecy
from scenes.rage.table.turn import Turn
from scenes.scene import KeyHint, Scene

COMPUTER_WAITS = 0.55


def scene_for(app: App, match: RageMatch) -> Scene:
    return Standings(app, match, RageTable) if match.game.finished else RageTable(app, match)


class RageTable(Scene):
    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"
    plays_last_card = True

    def __init__(self, app: App, match: RageMatch) -> None:
        super().__init__(app)
        self.match = match
        self.secrecy = Secrecy(match)
        self._unsaved = True  # until the first tick: a screenshot never gets that far
        self._from_hand: Rect | None = None
        events = [] if self.game.under_way else self.deal()
        self.playback = Playback(self, match.players, self.game.view(None))
        self._show(events)

    @property
    def game(self) -> Game:
        return self.match.game

    # The lesson and the demo change these.

    def deal(self) -> list[Event]:
        return self.game.deal_next(self.app.random)

    def match_in_play(self) -> RageMatch | None:
        return self.match

    def think(self, view: View) -> None:
        if level := self.match.players[view.to_move].level:
            search = choose(view, level, self.app.random.getrandbits(32))
            self.work(search, partial(setattr, self, "decided"))

    def end_round(self) -> None:
        if self.game.finished:
            self.stack.replace(Standings(self.app, self.match, RageTable))
        self.stack.push(Sheet(self.app, self.match, fresh=True))

    def prompt(self, view: View) -> str:
        name = short(name_of(self.match.players[view.to_move], self.t))
        if not view.legal_moves:
            return self.t("rage.look_away" if self.secrecy.curtain else "rage.waiting", name=name)
        if self.turn.naming:
            return self.t("rage.name_a_suit")
        if view.phase is Phase.BIDDING:
            return self.t("rage.bid_now", name=name)
        suit = view.trick.suit
        follows = any(
            isinstance(m, Play) and not m.named and m.suit is suit for m in view.legal_moves
        )
        key = "lead" if suit is None else "follow" if follows else "play_any"
        return self.t(f"rage.{key}", name=name, suit=suit)

    # The course of the game.

    def move(self, move: Move) -> None:
        try:
            events = self.game.apply(move)
        except IllegalMove as refusal:
            self.turn.refuse(self.t.reason(refusal))
            return
        self._save()
        self._show(events)

    def _save(self) -> None:
        self._unsaved = False
        if match := self.match_in_play():
            self.app.store.save(match)

    def _show(self, events: Sequence[Event]) -> None:
        self.decided: Move | None = None
        self.turn = Turn(self, self.move)
        self._looking_back = False
        self.secrecy.hide()
        self.stop_work()
        self.play(self._catch_up(events))

    def _catch_up(self, events: Sequence[Event]) -> Script:
        yield from self.playback.script(events, self.game.view(None))
        if self.game.under_way and (self._forced() or self._computers_turn):
            yield COMPUTER_WAITS
        self.secrecy.hide()
        self._focus_on_a_legal_move()

    @property
    def _computers_turn(self) -> bool:
        return self.game.round.to_move not in self.match.people

    def _forced(self) -> Move | None:
        """A round's last card plays itself, unless it is a Joker that needs naming."""
        round_ = self.game.round
        last = round_.phase is Phase.PLAYING and len(round_.tricks) == round_.hand_size - 1
        moves = round_.legal_moves() if last and self.plays_last_card else ()
        return moves[0] if len(moves) == 1 else None

    def tick(self, seconds: float) -> None:
        self.secrecy.tick(seconds)
        if self._unsaved:
            self._save()
        if not self.game.under_way:
            if not self.playing:
                self._from_hand = None
                self.end_round()
        elif self._computers_turn and not (self.decided or self.working):
            self.think(self.game.view(self.game.round.to_move))
        elif not (self.playing or self._looking_back) and (move := self.decided or self._forced()):
            self._from_hand = None
            self.move(move)

    def shown(self) -> None:
        self.secrecy.hide()
        if not (self.game.under_way or self.game.finished or self.playing):
            self._unsaved = True
            self._show(self.deal())

    def unattended(self) -> None:
        self.secrecy.hide()

    @property
    def shows_secrets(self) -> bool:
        return self.secrecy.revealed

    # The screen.

    def view(self) -> View:
        """The table as it is shown, with the hand of the one person who may see theirs."""
        public, seat = self.playback.view, self.secrecy.viewer(self.playing)
        if seat is None:
            return public
        own = self.game.view(seat)
        legal = () if self.playing or self._computers_turn else own.legal_moves
        bids = tuple(own.bids[seat] if n == seat else bid for n, bid in enumerate(public.bids))
        return replace(public, seat=seat, hand=own.hand, bids=bids, legal_moves=legal)

    def compose(self, page: Page) -> None:
        t, players, playback, view = self.t, self.match.players, self.playback, self.view()
        layout = Layout(page, view.seats, next(iter(self.match.people), 0))
        put_table(page, t, layout, players, view, playback.turn)
        remark = self.turn.remark if view.legal_moves else None
        words, ink = remark or (playback.news or self.prompt(view), Ink.TEXT)
        if self._looking_back:
            words, ink = t("rage.last_trick_was", why=playback.why(view.tricks[-1])), Ink.SKY
        inside = page.plate(layout.prompt, Ink.BAR, Ink.EDGE if ink is Ink.TEXT else ink)
        page.text(words, inside, 1.05, ink)
        if self._looking_back:
            put_trick(page, t, layout, view.tricks[-1], "last")
        elif view.phase is not Phase.BIDDING:
            number = view.round_number, len(view.tricks)
            put_trick(page, t, layout, view.trick, number, self._from_hand, playback.collecting)
        elif not (view.legal_moves or playback.dealing):
            put_bid_chips(page, layout, view)
        if view.phase is Phase.BIDDING and view.legal_moves:
            chances = self.turn.advice.chances if self.turn.advice else ()
            hand.put_bids(page, t, layout, view, chances, self.move)
        if self.turn.naming and view.legal_moves:
            hand.put_joker_suits(page, t, layout, self.move, view.trump)
        elif view.seat is not None:
            hand.put_hand(page, t, layout, view, self._choose_card, playback.dealing)
        elif self.secrecy.curtain and not self.playing:
            name, face = (
                name_of(players[view.to_move], self.t),
                face_of(players[view.to_move], view.to_move),
            )
            lift = partial(self.on, Press(Intent.GO))
            hand.put_curtain(page, t, layout, name, face, self.app.cap(Intent.GO), lift)
        if playback.dealing:
            hand.put_deal(page, layout, view)
        if playback.action:
            put_flourish(page, layout, playback.action)

    def upcoming(self, page: Page) -> None:
        put_upcoming(page, Layout(page, self.game.seats, 0))

    def key_hints(self) -> list[KeyHint]:
        if self.turn.naming and not self.secrecy.curtain:
            return [(Intent.CHOOSE, self.t("do.choose")), (Intent.BACK, self.t("do.cancel"))]
        offered = {
            Intent.CHOOSE: True,
            Intent.HINT: self.match.hints_allowed,
            Intent.LAST_TRICK: bool(self.playback.view.tricks),
            Intent.TAKE_BACK: self.match.can_take_back and self.match_in_play() is not None,
            Intent.SCORES: True,
            Intent.RULES: True,
            Intent.PAUSE: True,
        }
        return [(key, self.t(f"do.{key.name.lower()}")) for key, on in offered.items() if on]

    # The keys.

    def on(self, press: Press) -> None:
        intent, was_playing, was_looking = press.intent, self.playing, self._looking_back
        if intent is Intent.PAUSE:
            self.pause()
            return
        if was_playing:
            aimed_at = self.focus
            self.skip()
            if intent is Intent.CHOOSE and self.focus != aimed_at:
                return  # it would make a move that the player has not seen
        self._looking_back = False
        if intent is Intent.SCORES:
            self.stack.push(Sheet(self.app, self.match))
        elif intent is Intent.LAST_TRICK:
            self._looking_back = bool(self.playback.view.tricks) and not was_looking
        elif intent is Intent.TAKE_BACK:
            self._take_back()
        elif not self.game.under_way or was_looking:
            return
        elif self.secrecy.curtain:
            if intent in (Intent.GO, Intent.CHOOSE) and self.secrecy.reveal():
                self.sound(Effect.CURTAIN)
                self._focus_on_a_legal_move()
        elif intent is Intent.HINT and self.view().legal_moves:
            self._hint()
        else:
            self.turn.on(press, self.view())

    def pause(self) -> None:
        seats = (
            "stand_ins",
            "people",
            lambda: self.stack.push(StandIns(self.app, self.match.players, self._reseat)),
        )
        self.stack.push(Pause(self.app, [seats] if self.match_in_play() else []))

    def _reseat(self) -> None:
        self._save()
        if self.game.under_way:
            self._show([])

    def _choose_card(self, card: Card, place: Rect) -> None:
        self.skip()
        if (view := self.view()).legal_moves:
            self._from_hand = place
            self.turn.choose(card, view)

    def _focus_on_a_legal_move(self) -> None:
        legal = self.game.view(self.secrecy.viewer(busy=False)).legal_moves
        keys = [move if isinstance(move, Bid) else (move.card, 0) for move in legal]
        self.turn.naming = False
        if keys and (self.focus not in keys or len(self.match.people) > 1):
            self.focus = keys[0]

    def _hint(self) -> None:
        if not self.match.hints_allowed:
            self.turn.refuse(self.t("rage.hints_are_off"))
        elif self.turn.ask_the_coach(self.game.view(self.game.round.to_move)):
            self.match.hints += 1
            self._save()

    def _take_back(self) -> None:
        if self.match.can_take_back and self.match_in_play():
            self.match.take_back()
            self._save()
            self.sound(Effect.BACK)
            self._show([])
