"""What the Rage table does: it forwards moves, and plays back what they lead to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import pygame
from msgspec import structs
from pygame import Rect

from assets.art import figures, prizes
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.players import Level, Player
from game.rage.ladder.match import LadderMatch
from game.rage.ladder.rungs import RIVALS, rival_of
from game.rage.ladder.talk import SpeechLine, TableTalk
from game.rage.match import RageMatch, robot
from game.rage.moments import Moment
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame, RageView
from game.rage.rules.options import Rules
from game.rage.rules.round import RageEvent, RoundPhase, Trick
from game.refusal import IllegalMove
from game.sentence import Sentence, say
from game.task import Task
from scenes.engine.app import App
from scenes.engine.form import Form, option
from scenes.engine.keys import HURRYING, InputContext, Intent, Press
from scenes.engine.layout import cut_top, inset
from scenes.engine.page import Page
from scenes.engine.piece import Art, art
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import face_of, name_of, short
from scenes.rage.drawing import (
    at_the_last_trick,
    put_card_list,
    put_felt,
    put_moment,
    put_surroundings,
    put_trick,
    put_upcoming,
)
from scenes.rage.ending import RungEnding, Standings
from scenes.rage.hand import PersonsTurn, PromptLine
from scenes.rage.layout import RageLayout
from scenes.rage.looks import BACK, ROOM, Cast
from scenes.rage.playback import RageBeat, RagePlayback, Reactions
from scenes.rage.score_pad import Sheet
from scenes.rage.seating import Seating, seating_for
from scenes.staging import Banner, put_banner, put_bubble
from scenes.table import Pause

# Handing a seat to a computer player when someone leaves the table, and back again.


class StandIns(Scene):
    def __init__(self, app: App, players: list[Player], changed: Callable[[], None]) -> None:
        super().__init__(app)
        self._players = players
        self._changed = changed
        self._form = Form(self)

    def compose(self, page: Page) -> None:
        t = self.t
        board = page.board(t("pause.stand_ins"), 2.5 * (1 + len(self._players)))
        note, body = cut_top(board, page.px(ems=1.6), page.gap)
        page.text(t("rage.stand_ins"), note, 1, Ink.DIM, weight=Weight.REGULAR)
        lines = [
            replace(
                option(
                    seat,
                    name_of(player, self.t),
                    [None, *Level],
                    player.level,
                    lambda level: t(f"level.{level or 'person'}"),
                    partial(self._seat, seat),
                ),
                picture=face_of(player, seat),
                typed=True,
            )
            for seat, player in enumerate(self._players)
        ]
        self._form.put(page, lines, inset(body, page.px(120), 0))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.change")), (Intent.BACK, self.t("do.back"))]

    def _seat(self, seat: int, level: Level | None) -> None:
        self._players[seat] = structs.replace(self._players[seat], level=level)
        self._changed()


# The flow of a game at the table: its named states, and what leads from one to the next.

BEFORE_AN_AUTOMATIC_MOVE = 0.55  # seconds


class RageState(Enum):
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
        self.playback = RagePlayback(self, self, match.view(None))
        self.show(events)

    # What another way to play may change.

    def seat_people(self) -> Seating:
        return seating_for(self, self.match, self._owners)

    def deal(self) -> list[RageEvent]:
        return self.match.deal(self.app.random)

    def match_in_play(self) -> RageMatch | None:
        """None for a game that is not saved."""
        return self.match

    def think(self, view: RageView) -> Task[Move]:
        return self.match.computer_move(view, self.app.random.getrandbits(32))

    def on_shown(self, event: RageEvent, view: RageView) -> None:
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

    def show(self, events: Sequence[RageEvent]) -> None:
        self.state = RageState.PLAYBACK
        self._decided: Move | None = None
        self.stop_work()
        after = self.match.view(None)
        self.seating.moved(after)
        self.play(self._catch_up(events, after))

    def _catch_up(self, events: Sequence[RageEvent], after: RageView) -> Script:
        yield from self.playback.script(events, after)
        if after.phase is RoundPhase.SCORED:
            self.state = RageState.ROUND_OVER
            return
        view = self.match.view(after.to_move)
        if self._plays_itself(view) or after.to_move not in self.match.people:
            yield BEFORE_AN_AUTOMATIC_MOVE
        else:
            self.seating.begin(PersonsTurn(self, view, self.move))
        self.resume()

    def resume(self) -> None:
        self.state = RageState.PERSON if self.seating.turn else RageState.AUTOMATIC

    def _plays_itself(self, view: RageView) -> bool:
        """A round's last card may, unless it has a suit to name."""
        last = view.phase is RoundPhase.PLAYING and len(view.hand) == len(view.legal_moves) == 1
        if last and view.to_move in self.match.people:
            return self.plays_last_card and self.seating.plays_last_card
        return last

    def tick(self, seconds: float) -> None:
        if self.reactions.tick(seconds):
            self.app.refresh()
        if self._unsaved:
            self.save()
        if self.state is RageState.ROUND_OVER:
            self.state = RageState.SCORE_PAD
            self.end_round()
        elif self.state is RageState.AUTOMATIC and self._decided:
            self.move(self._decided)
        elif self.state in (RageState.PLAYBACK, RageState.AUTOMATIC):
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
        if self.state is RageState.SCORE_PAD and not self.match.finished:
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


# The Rage table: what it shows in each state, and what the keys do.

LOOKING = RageState.LAST_TRICK, RageState.CARD_LIST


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

    def task(self, turn: PersonsTurn) -> Sentence:
        return say("rage.to", name=self.name(turn.seat), line=turn.task)

    def put_extras(self, page: Page, layout: RageLayout) -> None:
        """Anything more, over the table."""

    # The screen.

    def view(self) -> RageView:
        """The table as it is shown: behind the game, and with all that the whole screen may see."""
        public, seat = self.playback.view, self.seating.viewer
        if self.state is RageState.LAST_TRICK:
            public = at_the_last_trick(public)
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
        put_surroundings(page, cast, layout, view, self.playback)
        words, ink = self._prompt(view)
        inside = page.plate(layout.prompt, Ink.BAR, Ink.EDGE if ink is Ink.TEXT else ink)
        if not self.playback.headline:
            page.text(t.show(words), inside, 1.05 * layout.growth, ink)
        self.seating.put_hands(page, cast, layout, view)
        if self.state is RageState.CARD_LIST:
            put_card_list(page, t, layout.felt, view)
        elif self.state is RageState.LAST_TRICK:
            put_trick(page, cast, layout, view.trick, "last trick")
        elif not self.seating.put_over_felt(page, cast, layout):
            put_felt(page, cast, layout, view, self.playback)
        if self.state in LOOKING:
            page.controls.clear()  # a click only leads back
        elif speech := self.reactions.speech:
            speaker = layout.pocket(speech.seat)
            put_bubble(page, layout.bubble(speech.seat), t.show(speech.words), speaker)
        put_moment(page, cast, layout, self.playback)
        self.put_extras(page, layout)

    def _cast(self, page: Page) -> Cast:
        names = [name_of(player, self.t) for player in self.match.players]
        faces = [self.face(seat) for seat in range(len(names))]
        return Cast(self.t, names, faces, page.card_back or BACK)

    def _prompt(self, view: RageView) -> PromptLine:
        turn, name = self.seating.turn, self.name(view.to_move)
        if self.state is RageState.LAST_TRICK:
            return PromptLine(say("rage.last_trick_was", why=self.taking(view.trick)), Ink.SKY)
        if self.state is RageState.CARD_LIST:
            return PromptLine(say("rage.cards_out"), Ink.SKY)
        if not turn:
            return PromptLine(self.playback.news or say("rage.waiting", name=name))
        if line := self.seating.line_for_all(name):
            return PromptLine(line)
        return turn.remark or PromptLine(self.task(turn))

    def upcoming(self, page: Page) -> None:
        put_upcoming(page, self._cast(page), self.seating.layout(page))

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

    def input_context(self, side: int | None) -> InputContext:
        if self.state in LOOKING:
            return InputContext(self.state)
        turn = self.seating.turn
        mine = (
            InputContext((turn, self.seating.is_up(turn.seat), turn.naming)) if turn else HURRYING
        )
        return self.seating.input_context(side) or mine

    def on(self, press: Press) -> None:
        intent = press.intent
        if intent is Intent.PAUSE:
            self.pause()
        elif self.state in LOOKING:
            self.resume()
        elif not self.seating.takes(press):
            hurried = self.state is not RageState.PERSON
            self.skip()
            if self.state is not RageState.ROUND_OVER and not (hurried and intent is Intent.CHOOSE):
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
            self.match.note_hint()
            self.save()

    def _sort(self) -> None:
        choices = self.app.store.settings.rage
        choices.sorting = choices.sorting.following
        self.app.store.save_settings()
        self.sound(Effect.SHUFFLE)
        if turn := self.seating.open_turn:
            turn.remark = PromptLine(say(f"sorting.{choices.sorting}"), Ink.GOLD)

    def _look_back(self) -> None:
        self.state = RageState.LAST_TRICK

    def _list_cards(self) -> None:
        self.state = RageState.CARD_LIST

    def _open_pad(self) -> None:
        self.stack.push(Sheet(self.app, self.match))

    def _take_back(self) -> None:
        self.match.take_back()
        self.save()
        self.sound(Effect.BACK)
        self.show([])


# Rage's table, with robots who have faces and voices of their own.

VOICES = {"glad": Effect.ROBOT_GLAD, "sad": Effect.ROBOT_SAD}
NOTES = 8
SECONDS_TO_READ = 3.2


def rung_scene_for(app: App, match: LadderMatch) -> Scene:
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

    def put_extras(self, page: Page, layout: RageLayout) -> None:
        if self.playback.beat is RageBeat.DEALING and self.playback.view.round_number == 0:
            rung, t = self.match.rung, self.t
            words = t("ladder.banner", number=rung.number, rule=t(f"rung.{rung.option}.name"))
            put_banner(page, layout.felt.center, Banner(words, icon="ladder"))

    def on_shown(self, event: RageEvent, view: RageView) -> None:
        self._speak(self._talk.on_event(event, view), view)

    def react(self, moments: Sequence[Moment]) -> None:
        self.reactions.feel(moments)
        self._speak(self._talk.on_moments(moments, self.playback.view), self.playback.view)

    def _speak(self, remark: SpeechLine | None, view: RageView) -> None:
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


# The title screen's demo: computer players at a round of Rage, until someone presses a key.

HAND_SIZE = 6


class Demo(RageTable):
    tune = Tune.MENU

    def __init__(self, app: App) -> None:
        players: list[Player] = []
        for level in Level.NORMAL, Level.EASY, Level.NORMAL, Level.EASY:
            players.append(robot(level, players))
        super().__init__(app, RageMatch(players, RageGame(len(players), Rules((HAND_SIZE,)))))

    def seat_people(self) -> Seating:
        return Seating(self, self.match, [0])

    def match_in_play(self) -> None:
        return None

    def end_round(self) -> None:
        self.close()

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self.t("menu.demo"))]

    def on(self, press: Press) -> None:
        self.close()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.close()
        return event.type == pygame.MOUSEBUTTONDOWN
