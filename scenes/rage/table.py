"""What the Rage table does: it forwards moves, and plays back what they lead to."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

import pygame
from msgspec import structs
from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.players import Level, Player
from game.rage.ladder.match import LadderMatch
from game.rage.match import Hands, NextRound, RageMatch, corner_way, robot
from game.rage.rules.cards import Move
from game.rage.rules.game import RageGame, RageView
from game.rage.rules.options import Rules
from game.rage.rules.round import RageEvent, RoundPhase
from game.refusal import IllegalMove
from game.sentence import Sentence, say
from game.task import Task
from scenes.dialog import Dialog
from scenes.ending import Epilogue
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option
from scenes.engine.keys import HURRYING, InputContext, Intent, Press
from scenes.engine.layout import cut_top, inset
from scenes.engine.page import Page
from scenes.engine.scene import KeyHint, PlaySound, Scene, Script
from scenes.faces import face_of, name_of
from scenes.rage.corners import CornerGuide, Corners
from scenes.rage.drawing import (
    at_the_last_trick,
    put_card_list,
    put_felt,
    put_moment,
    put_surroundings,
    put_trick,
    put_upcoming,
)
from scenes.rage.ending import RageEpilogue, RungEpilogue
from scenes.rage.hand import PersonsTurn, PromptLine
from scenes.rage.layout import from_the_left
from scenes.rage.looks import BACK, ROOM, Cast, sharing_help, side_name
from scenes.rage.playback import RageBeat, RagePlayback, Reactions, RivalReactions
from scenes.rage.score_pad import Sheet, refuse_take_back
from scenes.rage.seating import Curtain, InTurn, Seating
from scenes.staging import Banner, put_banner, put_bubble
from scenes.table import PauseEntry, Table, at_once

# Who sits at the table, and how they share the screen. Both can change in mid-game.


def seating_for(app: App, sound: PlaySound, match: RageMatch, owners: Sequence[int]) -> Seating:
    """`owners` include those who have handed their seats to the computer, but may be looking."""
    people, seats, rules = match.people, len(match.players), match.game.rules
    if people and (match.together or len(owners) == 1):
        return Seating(app, sound, match.view, from_the_left(people, seats))
    if people and match.hands is Hands.OPEN:
        return InTurn(app, sound, match.view, people)
    if not people or match.hands is not corner_way(owners, rules):
        return Curtain(app, sound, match.view, people)
    if match.hands is Hands.CORNERS:
        corners = [[seat] for seat in from_the_left(owners, seats)]
    else:
        teams = dict.fromkeys(map(rules.side_of, owners))
        corners = [[seat for seat in owners if seat in team] for team in teams]
    return Corners(app, sound, match.view, corners, people)


class WhoPlays(Scene):
    """Hands a seat to a computer player and back again, or changes the way of sharing."""

    def __init__(
        self,
        app: App,
        match: RageMatch,
        owners: Callable[[], list[int]],
        changed: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._match, self._owners, self._changed = match, owners, changed
        self._form = Form(self)

    def compose(self, page: Page) -> None:
        t, players = self.t, self._match.players
        lines = [self._seat_row(seat, player) for seat, player in enumerate(players)]
        lines += [self._sharing_row()] if len(self._owners()) > 1 else []
        board = page.board(t("pause.stand_ins"), 2.5 * (1.4 + len(lines)))
        note, body = cut_top(board, page.px(26, ems=1.1), page.gap)
        rivals = [seat for seat, player in enumerate(players) if player.computer]
        words = (
            sharing_help(t, self._name(self._way), players, rivals)
            if page.focus == "sharing"
            else t("rage.stand_ins")
        )
        page.text(words, note, 1, Ink.DIM, weight=Weight.REGULAR)
        self._form.put(page, lines, inset(body, page.px(120), 0))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.RIGHT, self.t("do.change")), (Intent.BACK, self.t("do.back"))]

    def _seat_row(self, seat: int, player: Player) -> Row:
        t, change = self.t, partial(self._seat, seat)
        row = option(
            seat,
            name_of(player, t),
            [None, *Level],
            player.level,
            lambda level: t(f"level.{level or 'person'}"),
            change,
        )
        return replace(row, picture=face_of(player, seat), typed=True)

    def _seat(self, seat: int, level: Level | None) -> None:
        players = self._match.players
        players[seat] = structs.replace(players[seat], level=level)
        self._changed()

    @property
    def _ways(self) -> list[Hands]:
        corners = corner_way(self._owners(), self._match.game.rules)
        return [way for way in (corners, Hands.CURTAIN, Hands.OPEN) if way]

    @property
    def _way(self) -> Hands:
        return self._match.hands if self._match.hands in self._ways else Hands.CURTAIN

    def _name(self, way: Hands) -> str:
        return "together" if way is Hands.OPEN and self._match.one_team else way

    def _sharing_row(self) -> Row:
        t = self.t
        return option(
            "sharing",
            t("setup.sharing"),
            self._ways,
            self._way,
            lambda way: t(f"sharing.{self._name(way)}"),
            self._share,
        )

    def _share(self, way: Hands) -> None:
        self._match.hands = way
        self._changed()


BEFORE_AN_AUTOMATIC_MOVE = 0.55  # seconds


class RageTable(Table[RageMatch]):
    """The table draws only from views and events, and never from the game itself."""

    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"
    epilogue: ClassVar[type[Epilogue[Any]]] = RageEpilogue
    new_reactions = Reactions
    stop_text = "last_round"
    plays_last_card = True

    def __init__(self, app: App, match: RageMatch) -> None:
        super().__init__(app, match)
        self.looking: Intent | None = None  # at the last trick or the list of cards, by its key
        self._seated = match.owners  # the seats that people have had while the table was shown
        self._guided = False  # a guest's profile is not kept, so it cannot remember the guide
        # The score pad lies over the table, and the next deal waits for it to close.
        self._pad_is_up = False
        events = [] if match.under_way else match.play(NextRound(), app.random)
        self.seating = self.seat_people()
        self.reactions = self.new_reactions(app, self.sound, match.players)
        self.playback = RagePlayback(
            app, self.sound, match.players, self.reactions, match.view(None)
        )
        self.changed(events)

    # The lesson and the demo change these.

    def seat_people(self) -> Seating:
        return seating_for(self.app, self.sound, self.match, self._owners)

    def task(self, turn: PersonsTurn) -> Sentence:
        return say("rage.to", name=self.name(turn.seat), line=turn.task)

    def try_move(self, move: Move, lay_at: Rect | None = None) -> None:
        """Make a person's move, or say why it is illegal. `lay_at` is its place in the hand."""
        turn = self.seating.turn
        assert turn
        self.playback.flight = None if self.seating.secret else lay_at
        try:
            self.move(move)
        except IllegalMove as refusal:
            turn.refuse(say(f"illegal.{refusal.code}", **refusal.details))

    # The course of the game.

    def play_back(self, events: Sequence[RageEvent]) -> Script:
        self.stop_work()  # a hint that is still being worked out is of no use any more
        if not self.seating.turn:
            self.playback.flight = None
        after = self.match.view(None)
        self.seating.moved(after)
        yield from self.playback.script(events, after)
        if self.match.computer_to_move or self._last_card():
            yield BEFORE_AN_AUTOMATIC_MOVE
        elif not self.over:
            view = self.match.view(self.match.to_move)
            self.seating.begin(PersonsTurn(self, view, self.try_move))

    def automatic_move(self) -> Task[Move] | None:
        if self.seating.turn:
            return None
        card = self._last_card()
        return at_once(card) if card else super().automatic_move()

    def _last_card(self) -> Move | None:
        """A round's last card plays itself, unless it has a suit to name."""
        view = self.match.view(self.match.to_move)
        last = view.phase is RoundPhase.PLAYING and len(view.hand) == len(view.legal_moves) == 1
        for_people = self.plays_last_card and self.seating.plays_last_card
        return view.legal_moves[0] if last and (for_people or self.match.computer_to_move) else None

    @property
    def held(self) -> bool:
        return self.looking is not None

    @property
    def over(self) -> bool:
        return not self.match.under_way

    def go_on_from_table(self) -> None:
        if self.match.finished:
            super().go_on_from_table()
        self.show_the_round()

    def show_the_round(self) -> None:
        self._pad_is_up = True
        self.stack.push(Sheet(self.app, self.match, fresh=True))

    def shown(self) -> None:
        self._seated = self._owners
        self.seating.hide()
        if self._pad_is_up and not self.match.finished:
            self._pad_is_up = False
            self.reactions.tick(math.inf)
            self.move(NextRound())
        elif isinstance(self.seating, Corners) and not self._guided:
            self._guided, players = True, self.match.players
            if CornerGuide.is_due(self.app, [players[seat] for seat in self.match.people]):
                self.stack.push(CornerGuide(self.app, players, self.seating))

    def tick(self, seconds: float) -> None:
        if self.reactions.tick(seconds):
            self.app.refresh()
        super().tick(seconds)

    @property
    def _owners(self) -> list[int]:
        """A seat that was a person's only on the way to another level, in pause, has no owner."""
        return sorted({*self._seated, *self.match.people})

    def reseat(self) -> None:
        """A seat has passed between a person and the computer, or the sharing has changed."""
        self.seating = self.seat_people()
        self.changed()

    def sound(self, effect: Effect, step: int = 0) -> None:
        if effect not in self.seating.silent:
            super().sound(effect, step)

    def name(self, seat: int) -> str:
        return side_name(self.match.players, [seat], self.t)

    # The screen.

    def view(self) -> RageView:
        """The table as it is shown: behind the game, and with all that the whole screen may see."""
        public, seat = self.playback.view, self.seating.viewer
        if self.looking is Intent.LAST_TRICK:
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
        if self.looking is Intent.CARD_LIST:
            put_card_list(page, t, layout.felt, view)
        elif self.looking is Intent.LAST_TRICK:
            put_trick(page, cast, layout, view.trick, "last trick")
        elif not self.seating.put_over_felt(page, cast, layout):
            put_felt(page, cast, layout, view, self.playback)
        if self.looking:
            page.controls.clear()  # a click only leads back
        elif speech := self.reactions.speech:
            speaker = layout.pocket(speech.seat)
            put_bubble(page, layout.bubble(speech.seat), t.show(speech.words), speaker)
        put_moment(page, cast, layout, self.playback)

    def _cast(self, page: Page) -> Cast:
        names = [name_of(player, self.t) for player in self.match.players]
        faces = [self.reactions.face(seat) for seat in range(len(names))]
        return Cast(self.t, names, faces, page.card_back or BACK)

    def _prompt(self, view: RageView) -> PromptLine:
        turn, name = self.seating.turn, self.name(view.to_move)
        if self.looking is Intent.LAST_TRICK:
            return PromptLine(
                say("rage.last_trick_was", why=self.playback.taking(view.trick)), Ink.SKY
            )
        if self.looking is Intent.CARD_LIST:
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
            (Intent.HINT, self._hint, self.offers_hints),
            (Intent.SORT, self._sort, bool(match.people)),
            (Intent.LAST_TRICK, self._look_back, bool(self.playback.view.tricks)),
            (Intent.CARD_LIST, self._list_cards, match.card_list),
            (Intent.TAKE_BACK, self._ask_to_take_back, match.can_take_back and self.kept),
            (Intent.SCORES, self._open_pad, True),
            (Intent.PAUSE, self.pause, True),
        )
        return {intent: command for intent, command, on in offered if on}

    @property
    def offers_hints(self) -> bool:
        """Whether the person to move may have hints, or between turns whether anyone may."""
        askers = [self.seating.turn.seat] if self.seating.turn else self.match.people
        return not self.match.no_hints.issuperset(askers)

    def side_of_hint(self, intent: Intent) -> int | None:
        return self.seating.side_to_move if intent is Intent.PLAY else None

    def key_hints(self) -> list[KeyHint]:
        if self.looking:
            return [(Intent.BACK, self.t("do.back"))]
        names = {intent: self.t(f"do.{intent.name.lower()}") for intent in self._commands()}
        return [*self.seating.key_hints(), *names.items(), (Intent.RULES, self.t("do.rules"))]

    def input_context(self, side: int | None) -> InputContext:
        if self.looking:
            return InputContext(self.looking)
        seating, turn = self.seating, self.seating.turn
        hands_up = tuple(filter(seating.is_up, seating.holders))
        mine = InputContext((turn, hands_up, turn.naming)) if turn else HURRYING
        return seating.input_context(side) or mine

    def on_table(self, press: Press) -> None:
        if self.looking:
            self.looking = None
        elif not self.seating.takes(press):
            hurried = self.seating.turn is None
            self.skip()
            if press.intent is Intent.TAKE_BACK and press.intent not in self._commands():
                refuse_take_back(self.app, self.match, self.kept)
            elif not self.over and not (hurried and press.intent is Intent.CHOOSE):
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

    def pause_entries(self) -> list[PauseEntry]:
        def open_seats() -> None:
            self.stack.push(WhoPlays(self.app, self.match, lambda: self._owners, self.reseat))

        seats = [("stand_ins", "people", open_seats)] if self.match.may_change_seats else []
        return [*seats, *super().pause_entries()]

    def _hint(self) -> None:
        if (turn := self.seating.open_turn) and turn.ask_the_coach(self.match.players):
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
        self.looking = Intent.LAST_TRICK

    def _list_cards(self) -> None:
        self.looking = Intent.CARD_LIST

    def _open_pad(self) -> None:
        self.stack.push(Sheet(self.app, self.match))

    def _ask_to_take_back(self) -> None:
        self._take_back(*self.match.take_back_request())

    def _take_back(self, seat: int, to_ask: Sequence[int]) -> None:
        """Ask each of the others in turn. One refusal leaves the move where it is."""
        if to_ask:
            t, (asked, *rest) = self.t, to_ask
            title = t("take_back.title", name=self.name(asked))
            question = t("take_back.question", name=self.name(seat))
            agree = partial(self._take_back, seat, rest)
            answers = (t("take_back.no"), None), (t("take_back.yes"), agree)
            self.stack.push(Dialog(self.app, title, question, answers))
            return
        self.match.take_back()
        self.sound(Effect.BACK)
        self.changed()


class LadderTable(RageTable):
    match: LadderMatch
    epilogue = RungEpilogue
    new_reactions = RivalReactions

    def compose(self, page: Page) -> None:
        super().compose(page)
        if self.playback.beat is RageBeat.DEALING and self.playback.view.round_number == 0:
            rung, t = self.match.rung, self.t
            words = t("ladder.banner", number=rung.number, rule=t(f"rung.{rung.option}.name"))
            put_banner(page, self.seating.layout(page).felt.center, Banner(words, icon="ladder"))


# The title screen's demo: computer players at a round of Rage, until someone presses a key.

HAND_SIZE = 6


class Demo(RageTable):
    tune = Tune.MENU
    kept = False

    def __init__(self, app: App) -> None:
        players: list[Player] = []
        for level in Level.NORMAL, Level.EASY, Level.NORMAL, Level.EASY:
            players.append(robot(level, players))
        super().__init__(app, RageMatch(players, RageGame(len(players), Rules((HAND_SIZE,)))))

    def seat_people(self) -> Seating:
        return Seating(self.app, self.sound, self.match.view, [0])

    def go_on_from_table(self) -> None:
        self.close()

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self.t("menu.demo"))]

    def on(self, press: Press) -> None:
        self.close()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.close()
        return event.type == pygame.MOUSEBUTTONDOWN
