"""The Rage table: what it shows in each state, and what the keys do."""

from collections.abc import Callable
from dataclasses import replace

from assets.art import figures
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.view import View
from game.sentence import Sentence, say
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.common.pause import Pause
from scenes.common.staging import put_bubble
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import HURRYING, Screen
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, art
from scenes.rage.cast import BACK, Cast
from scenes.rage.looks import ROOM
from scenes.rage.results.sheet import Sheet
from scenes.rage.results.standings import Standings
from scenes.rage.stand_ins import StandIns
from scenes.rage.table.flow import Flow, State
from scenes.rage.table.layout import Layout
from scenes.rage.table.private.turn import Remark, Turn
from scenes.rage.table.public import table
from scenes.rage.table.public.card_list import put_card_list
from scenes.rage.table.public.trick import put_trick
from scenes.scene import KeyHint, Scene

LOOKING = State.LAST_TRICK, State.CARD_LIST


def scene_for(app: App, match: RageMatch) -> Scene:
    return Standings(app, match) if match.finished else RageTable(app, match)


class RageTable(Flow):
    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"

    # What another way to play may change, beside what `Flow` offers.

    def face(self, seat: int) -> Art:
        player = self.match.players[seat]
        face = face_of(player, seat)
        if face.paint is figures.robot:
            return art(figures.robot_in_mood, *face.args, self.reactions.mood(seat))
        return face

    def task(self, turn: Turn) -> Sentence:
        return say("rage.to", name=self.name(turn.seat), line=turn.task)

    def put_extras(self, page: Page, layout: Layout) -> None:
        """Anything more, over the table."""

    # The screen.

    def view(self) -> View:
        """The table as it is shown: behind the game, and with all that the whole screen may see."""
        public, seat = self.playback.view, self.seating.viewer
        if self.state is State.LAST_TRICK:
            public = table.at_the_last_trick(public)
        if seat is None:
            return public
        own, turn = self.match.view(seat), self.seating.open_turn
        known = zip(own.hands, own.bids, public.bids, strict=True)
        bids = tuple(shown if hand is None else bid for hand, bid, shown in known)
        legal = turn.view.legal_moves if turn else ()
        return replace(public, seat=seat, hand=own.hand, bids=bids, legal_moves=legal)

    def compose(self, page: Page) -> None:
        t, view, layout = self.t, self.view(), self.seating.layout(page)
        cast = self._cast(page)
        table.put_surroundings(page, cast, layout, view, self.playback)
        words, ink = self._prompt(view)
        inside = page.plate(layout.prompt, Ink.BAR, Ink.EDGE if ink is Ink.TEXT else ink)
        if not self.playback.headline:
            page.text(t.show(words), inside, 1.05 * layout.growth, ink)
        self.seating.put_hands(page, cast, layout, view)
        if self.state is State.CARD_LIST:
            put_card_list(page, t, layout.felt, view)
        elif self.state is State.LAST_TRICK:
            put_trick(page, cast, layout, view.trick, "last trick")
        elif not self.seating.put_over_felt(page, cast, layout):
            table.put_felt(page, cast, layout, view, self.playback)
        if self.state in LOOKING:
            page.controls.clear()  # a click only leads back
        elif speech := self.reactions.speech:
            speaker = layout.pocket(speech.seat)
            put_bubble(page, layout.bubble(speech.seat), t.show(speech.words), speaker)
        table.put_moment(page, cast, layout, self.playback)
        self.put_extras(page, layout)

    def _cast(self, page: Page) -> Cast:
        names = [name_of(player, self.t) for player in self.match.players]
        faces = [self.face(seat) for seat in range(len(names))]
        return Cast(self.t, names, faces, page.card_back or BACK)

    def _prompt(self, view: View) -> Remark:
        turn, name = self.seating.turn, self.name(view.to_move)
        if self.state is State.LAST_TRICK:
            return Remark(say("rage.last_trick_was", why=self.taking(view.trick)), Ink.SKY)
        if self.state is State.CARD_LIST:
            return Remark(say("rage.cards_out"), Ink.SKY)
        if not turn:
            return Remark(self.playback.news or say("rage.waiting", name=name))
        if line := self.seating.line_for_all(name):
            return Remark(line)
        return turn.remark or Remark(self.task(turn))

    def upcoming(self, page: Page) -> None:
        table.put_upcoming(page, self._cast(page), self.seating.layout(page))

    def unattended(self) -> None:
        self.seating.hide()

    @property
    def shows_secrets(self) -> bool:
        return self.seating.secret and any(map(self.seating.is_up, self.seating.holders))

    # The keys.

    def _commands(self) -> dict[Intent, Callable[[], object]]:
        """The keys that work now, whoever's turn it is."""
        match = self.match
        offered = (
            (Intent.HINT, self._hint, match.hints_allowed and bool(match.people)),
            (Intent.SORT, self._sort, bool(match.people)),
            (Intent.LAST_TRICK, self._look_back, bool(self.playback.view.tricks)),
            (Intent.CARD_LIST, self._list_cards, match.card_list),
            (Intent.TAKE_BACK, self._take_back, match.can_take_back and self.match_in_play()),
            (Intent.SCORES, self._open_pad, True),
            (Intent.PAUSE, self.pause, True),
        )
        return {intent: command for intent, command, on in offered if on}

    def key_hints(self) -> list[KeyHint]:
        if self.state in LOOKING:
            return [(Intent.BACK, self.t("do.back"))]
        names = {intent: self.t(f"do.{intent.name.lower()}") for intent in self._commands()}
        return [*self.seating.key_hints(), *names.items(), (Intent.RULES, self.t("do.rules"))]

    def screen(self, side: int | None) -> Screen:
        if self.state in LOOKING:
            return Screen(self.state)
        turn = self.seating.turn
        mine = Screen((turn, self.seating.is_up(turn.seat), turn.naming)) if turn else HURRYING
        return self.seating.screen(side) or mine

    def on(self, press: Press) -> None:
        intent = press.intent
        if intent is Intent.PAUSE:
            self.pause()
        elif self.state in LOOKING:
            self.resume()
        elif not self.seating.takes(press):
            hurried = self.state is not State.PERSON
            self.skip()
            if self.state is not State.ROUND_OVER and not (hurried and intent is Intent.CHOOSE):
                self._obey(press)

    def _obey(self, press: Press) -> None:
        turn = self.seating.open_turn
        if command := self._commands().get(press.intent):
            command()
        elif turn and press.intent is Intent.HINT:
            turn.refuse(say("rage.hints_are_off"))
        elif turn and turn.naming and press.intent is Intent.BACK:
            turn.stop_naming()
        elif turn:
            turn.on(press)

    def pause(self) -> None:
        def open_seats() -> None:
            self.stack.push(StandIns(self.app, self.match.players, self.reseat))

        seats = "stand_ins", "people", open_seats
        self.stack.push(Pause(self.app, [seats] if self.match_in_play() else []))

    def _hint(self) -> None:
        if (turn := self.seating.open_turn) and turn.ask_the_coach():
            self.match.hints += 1
            self.save()

    def _sort(self) -> None:
        choices = self.app.store.settings.rage
        choices.sorting = choices.sorting.following
        self.app.store.save_settings()
        self.sound(Effect.SHUFFLE)
        if turn := self.seating.open_turn:
            turn.remark = Remark(say(f"sorting.{choices.sorting}"), Ink.GOLD)

    def _look_back(self) -> None:
        self.state = State.LAST_TRICK

    def _list_cards(self) -> None:
        self.state = State.CARD_LIST

    def _open_pad(self) -> None:
        self.stack.push(Sheet(self.app, self.match))

    def _take_back(self) -> None:
        self.match.take_back()
        self.save()
        self.sound(Effect.BACK)
        self.show([])
