"""Two people, or two teams, who each own a bottom corner and their own keys.

Nothing outside a corner may depend on the hand in it: no prompt, no hint and no sound.
"""

from collections.abc import Sequence
from functools import partial
from itertools import product

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.players import Player
from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.keys import GUARDED, SIDES, SIDEWAYS, InputContext, Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, Frame, Page
from scenes.engine.piece import Role, art
from scenes.engine.scene import KeyHint, PlaySound, Scene
from scenes.faces import face_of
from scenes.lesson import remember_lesson
from scenes.rage.hand import PersonsTurn, PromptLine, put_bid_stepper
from scenes.rage.layout import RageLayout, TwoCorners
from scenes.rage.looks import Cast, put_team_mark, side_name, team_of
from scenes.rage.seating import Seating, ViewOf, first_person

KEYS = (
    ((Intent.UP,), "look"),
    ((Intent.LEFT, Intent.RIGHT), "choose"),
    ((Intent.PLAY,), "play"),
    ((Intent.DOWN,), "hide"),
)


class Corners(Seating):
    """The left corner has side 0 of the keyboard, or the first gamepad, and the right side 1.

    A corner shows one hand at a time. Playing has a key of its own, so that no press that was
    meant to look, to hide or to reach the other row of cards can cost a card.
    """

    secret = True
    silent = frozenset({Effect.MOVE, Effect.CHOOSE, Effect.REFUSE, Effect.HINT})
    plays_last_card = False  # A last card that did not play itself would give away a Joker.

    def __init__(
        self,
        app: App,
        sound: PlaySound,
        view_of: ViewOf,
        corners: Sequence[Sequence[int]],
        people: Sequence[int],
    ) -> None:
        """`corners` has the seats of the left corner, and then those of the right."""
        super().__init__(app, sound, view_of, [seat for seats in corners for seat in seats])
        self.corners, self._people = corners, people
        self._shown: dict[int, int] = {}  # by side, the seat whose hand is up

    def side_of(self, seat: int) -> int:
        return int(seat in self.corners[1])

    def is_up(self, seat: int) -> bool:
        return seat in self._shown.values()

    @property
    def viewer(self) -> None:
        return None

    def begin(self, turn: PersonsTurn) -> None:
        super().begin(turn)
        if (side := self.side_of(turn.seat)) in self._shown:
            self._shown[side] = turn.seat

    def moved(self, view: RageView) -> None:
        if self.turn:
            self._shown.pop(self.side_of(self.turn.seat), None)
        self._shown = {side: seat for side, seat in self._shown.items() if view.held[seat]}
        super().moved(view)

    def hide(self) -> None:
        for side in SIDES:
            self._turn_down(side)

    def _turn_up(self, side: int) -> None:
        """The first press shows the hand that moves next, and each further one a partner's."""
        view, shown = self._view_of(None), self._shown.get(side)
        hands = [seat for seat in self.corners[side] if seat in self._people and view.held[seat]]
        seat = first_person(view, hands, view.to_move if shown is None else shown + 1)
        if seat is not None and seat != shown:
            self._shown[side] = seat
            self._sound(Effect.FLIP)

    def _turn_down(self, side: int) -> None:
        self._shown.pop(side, None)
        if self.turn and self.side_of(self.turn.seat) == side:
            self.turn.start_over()

    def _open_turn_of(self, side: int) -> PersonsTurn | None:
        return self._turn_of(self._shown[side]) if side in self._shown else None

    def takes(self, press: Press) -> bool:
        intent, side = press.intent, press.side
        if side is None and intent is Intent.PLAY:  # a click on the footer
            side = self.side_to_move
        if side is None:
            if intent is Intent.BACK:
                self.hide()
            # Enter belongs to neither corner, so it only hurries.
            return intent is Intent.BACK or (intent is Intent.CHOOSE and self.turn is not None)
        turn = self._open_turn_of(side)
        if intent in (Intent.DOWN, Intent.BACK):
            self._turn_down(side)
        elif intent is Intent.UP:
            self._turn_up(side)
        elif turn and intent in (Intent.PLAY, Intent.CHOOSE):
            turn.on(Press(Intent.CHOOSE))
        elif turn and intent in SIDEWAYS:
            turn.remark = None  # Dropping the remark gives the cards their room back.
            turn.on(press)
        elif intent in (Intent.CHOOSE, Intent.HINT):
            # A press does nothing in the other corner's turn.
            return self.turn is not None and turn is None
        else:
            return intent in (*SIDEWAYS, Intent.PLAY)
        return True

    def input_context(self, side: int | None) -> InputContext | None:
        if side is None:
            return None
        turn = self._open_turn_of(side)
        return InputContext(("corner", self._shown.get(side), turn, turn and turn.naming), SIDEWAYS)

    @property
    def side_to_move(self) -> int | None:
        return self.side_of(self.turn.seat) if self.turn else None

    def key_hints(self) -> list[KeyHint]:
        t = self._app.words
        return [(Intent.PLAY, t("corner.play")) if self.turn else (Intent.GO, t("do.hurry_on"))]

    def layout(self, frame: Frame) -> RageLayout:
        """Each corner lies under one owner's plate. The other plates go over the top, in order."""
        seats = self._view_of(None).seats
        below = max(product(*self.corners), key=lambda pair: (pair[1] - pair[0]) % seats)
        return TwoCorners(frame, seats, below)

    def line_for_all(self, name: str) -> Sentence:
        assert self.turn
        key = self._app.cap(Intent.PLAY if self.open_turn else Intent.UP, self.side_to_move)
        doing = "bid" if self.turn.view.phase is RoundPhase.BIDDING else "play"
        return say(f"corner.{doing}_{'up' if self.open_turn else 'down'}", name=name, key=key)

    def put_over_felt(self, page: Page, cast: Cast, layout: RageLayout) -> bool:
        return False

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        for side, tray in enumerate(layout.trays.values()):
            page.plate(tray, Ink.BAR, Ink.GOLD if side == self.side_to_move else Ink.EDGE)
            room = inset(tray, page.px(6))
            if (seat := self._shown.get(side)) is not None:
                room = self._put_heading(page, cast, room, seat)
                self._put_cards(page, cast, room, seat, shown, rack=False)
                continue
            if self.turn:  # at other times a click only hurries
                page.control(None, tray, partial(self._turn_up, side))
            self._put_closed(page, cast, room, side)

    def _put_closed(self, page: Page, cast: Cast, room: Rect, side: int) -> None:
        view, seats = self._view_of(None), self.corners[side]
        legend, room = cut_bottom(room, room.height * 0.3, page.px(3))
        if len(seats) > 1 and (team := team_of(view.rules, seats[0])) is not None:
            strip, room = cut_top(room, room.height * 0.3, page.px(3))
            row = around(strip.center, (1 + len(seats)) * strip.height, strip.height).clip(strip)
            mark, *portraits = columns(row, 1 + len(seats), page.px(3))
            put_team_mark(page, team, within(mark), ("corner", team))
            for seat, portrait in zip(seats, portraits, strict=True):
                page.put(cast.faces[seat], within(portrait))
        _put_backs(page, cast, room, max(view.held[seat] for seat in seats))
        if any(seat in self._people for seat in seats):
            put_keys(page, self._app, legend, side)

    def _put_heading(self, page: Page, cast: Cast, room: Rect, seat: int) -> Rect:
        """Put what the table would say to a lone player, and return the room left for the cards."""
        t, turn, height = cast.t, self._turn_of(seat), room.height
        bidding = turn and turn.view.phase is RoundPhase.BIDDING
        if turn and turn.remark and (bidding or turn.remark.coached):
            line, room = cut_top(room, height * 0.44)
            page.text(t.show(turn.remark.words), line, 0.8, turn.remark.ink)
        elif not bidding:
            # A refusal takes the task's line, so that the cards stay under the mouse.
            line, room = cut_top(room, height * 0.2, page.px(3))
            words, ink = (turn.remark or PromptLine(turn.task)) if turn else self._waiting(seat)
            page.text(t.show(words), self._put_owner(page, cast, line, seat), 0.95, ink)
        if turn and bidding:
            stepper, room = cut_top(room, height * 0.2, page.px(3))
            put_bid_stepper(page, t, self._put_owner(page, cast, stepper, seat), turn)
        return room

    def _put_owner(self, page: Page, cast: Cast, line: Rect, seat: int) -> Rect:
        """In a team's corner a face says whose hand is up. A click on it shows a partner's."""
        side = self.side_of(seat)
        if len(self.corners[side]) == 1:
            return line
        portrait, line = cut_left(line, min(line.height, page.px(44)), page.px(3))
        page.put(cast.faces[seat], within(portrait))
        if self.turn:
            page.control(None, portrait, partial(self._turn_up, side))
        return line

    def _waiting(self, seat: int) -> PromptLine:
        if self.side_to_move == self.side_of(seat):
            key = self._app.cap(Intent.UP, self.side_to_move)
            return PromptLine(say("corner.partners", key=key), Ink.GOLD)
        bid = self._view_of(seat).bids[seat]
        return PromptLine(say("corner.wait") if bid is None else say("corner.your_bid", tricks=bid))


def put_keys(page: Page, app: App, rect: Rect, side: int) -> None:
    for cell, (intents, does) in zip(columns(rect, len(KEYS)), KEYS, strict=True):
        above, below = rows(cell, (5, 4))
        width = min(cell.width, len(intents) * (above.height + page.px(3)))
        caps = columns(around(above.center, width, above.height), len(intents), page.unit)
        for intent, cap in zip(intents, caps, strict=True):
            page.cap(app.cap(intent, side), cap)
        page.text(app.words(f"corner.{does}"), below, 0.8, Ink.DIM)


def _put_backs(page: Page, cast: Cast, room: Rect, count: int) -> None:
    width = min(room.height * CARD_SHAPE, room.width / 3)
    step = min(width * 0.45, (room.width - width) / max(1, count - 1))
    for number in range(count):
        x = room.centerx + (number - (count - 1) / 2) * step
        card = around((x, room.centery), width, width / CARD_SHAPE).clamp(room)
        page.put(cast.back, card, group="backs", fanned=True)


class CornerGuide(Scene):
    """The picture of how to cover a corner, which everyone sees once before their first hand."""

    lesson = "corners"  # its name among a profile's lessons

    @classmethod
    def is_due(cls, app: App, people: Sequence[Player]) -> bool:
        return any(cls.lesson not in app.store.players.profile(one).lessons for one in people)

    def __init__(self, app: App, players: Sequence[Player], corners: Corners) -> None:
        super().__init__(app)
        self._players, self._corners = players, corners.corners

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    def compose(self, page: Page) -> None:
        t = self.t
        board = page.board(t("corner.guide"))
        strip, body = cut_bottom(board, page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        note, body = cut_top(body, page.px(26, ems=1.2), page.gap / 2)
        teams = len(self._corners[0]) + len(self._corners[1]) > 2
        words = t("corner.cover_teams" if teams else "corner.cover")
        page.as_label(page.text(words, note, weight=Weight.REGULAR))
        left, picture, right = columns(body, (3, 5, 3), page.gap)
        picture = within(picture, 4 / 3)
        page.put(art(figures.covered_corners), picture, role=Role.GROUND)
        onlookers = columns(cut_bottom(picture, picture.height / 4)[0], (1, 3, 1))[::2]
        for side, column in zip(SIDES, (left, right), strict=True):
            seat = self._corners[side][0]
            page.put(face_of(self._players[seat], seat), within(onlookers[side]))
            self._put_side(page, around(column.center, column.width, page.px(290)).clip(body), side)
        page.buttons(strip, ("ready", t("corner.ready"), self.close, "play"))

    def _put_side(self, page: Page, rect: Rect, side: int) -> None:
        t, seats = self.t, self._corners[side]
        faces, names, keys = rows(page.plate(rect, Ink.BAR), (4, 2, 2.4), page.gap)
        for seat, portrait in zip(seats, columns(faces, len(seats)), strict=True):
            page.put(face_of(self._players[seat], seat), within(inset(portrait, page.px(6))))
        listed = side_name(self._players, seats, t)
        page.name(listed, names, 1.1, Ink.GOLD)
        put_keys(page, self.app, keys, side)

    def close(self) -> None:
        for seat in (seat for seats in self._corners for seat in seats):
            remember_lesson(self.app, self._players[seat], self.lesson)
        super().close()
