"""Two people who each own a bottom corner and their own keys.

Nothing outside a corner may depend on the hand in it: no prompt, no hint and no sound.
"""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from assets.sound import Effect
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.sentence import Sentence, say
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import SIDEWAYS, Screen
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_bottom, cut_top, inset, rows
from scenes.engine.page import Frame, Page
from scenes.rage.cast import Cast
from scenes.rage.table.layout import Layout
from scenes.rage.table.private.choosers import put_bid_stepper
from scenes.rage.table.private.turn import Remark
from scenes.rage.table.seating.base import Seating
from scenes.rage.table.seating.layouts import TwoCorners
from scenes.scene import KeyHint, Scene

# As shares of a corner's height:
SMALL = 0.8  # ems
CAP, SPACE = 30, 3  # units
BACK_STEP = 0.45  # of a card's width

KEYS = ((Intent.UP,), "look"), ((Intent.LEFT, Intent.RIGHT), "choose"), ((Intent.DOWN,), "hide")


class Corners(Seating):
    """The first holder has side 0 of the keyboard, or the first gamepad, and the second side 1."""

    secret = True
    silent = frozenset({Effect.MOVE, Effect.CHOOSE, Effect.REFUSE, Effect.HINT})
    plays_last_card = False  # or a wait would tell of a Joker

    def __init__(self, scene: Scene, match: RageMatch, holders: Sequence[int]) -> None:
        super().__init__(scene, match, holders)
        self._up: set[int] = set()

    def is_up(self, seat: int) -> bool:
        return seat in self._up

    @property
    def viewer(self) -> None:
        return None

    def moved(self, view: View) -> None:
        if self.turn:
            self._up.discard(self.turn.seat)
        self._up = {seat for seat in self._up if view.held[seat]}
        super().moved(view)

    def hide(self) -> None:
        for seat in self.holders:
            self._turn_down(seat)

    def _turn_up(self, seat: int) -> None:
        if seat in self._match.people and self._match.view(None).held[seat]:
            self._up.add(seat)
            self._scene.sound(Effect.FLIP)

    def _turn_down(self, seat: int) -> None:
        self._up.discard(seat)
        if turn := self._turn_of(seat):
            turn.start_over()

    def takes(self, press: Press) -> bool:
        intent = press.intent
        if press.side is None:
            if intent is Intent.BACK:
                self.hide()
            # Enter belongs to neither of them, so it only hurries.
            return intent is Intent.BACK or (intent is Intent.CHOOSE and self.turn is not None)
        seat = self.holders[press.side]
        turn = self._turn_of(seat) if self.is_up(seat) else None
        if intent in (Intent.DOWN, Intent.BACK):
            self._turn_down(seat)
        elif turn and intent in (Intent.UP, Intent.CHOOSE):
            turn.on(Press(Intent.CHOOSE))
        elif intent is Intent.UP:
            self._turn_up(seat)
        elif turn and intent in SIDEWAYS:
            turn.remark = None  # which gives the cards their room back
            turn.on(press)
        elif intent in (Intent.CHOOSE, Intent.HINT):
            return self.turn is not None and turn is None  # not for the other's turn
        else:
            return intent in SIDEWAYS
        return True

    def screen(self, side: int | None) -> Screen | None:
        if side is None:
            return None
        seat = self.holders[side]
        turn = self._turn_of(seat) if self.is_up(seat) else None
        return Screen(("corner", self.is_up(seat), turn, turn and turn.naming), SIDEWAYS)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self._scene.t("do.hurry_on"))]

    def layout(self, frame: Frame) -> Layout:
        return TwoCorners(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence:
        assert self.turn
        key = self._scene.app.cap(Intent.UP, self.holders.index(self.turn.seat))
        doing = "bid" if self.turn.view.phase is Phase.BIDDING else "play"
        return say(f"corner.{doing}_{'up' if self.open_turn else 'down'}", name=name, key=key)

    def put_over_felt(self, page: Page, cast: Cast, layout: Layout) -> bool:
        return False

    def put_hands(self, page: Page, cast: Cast, layout: Layout, shown: View) -> None:
        for side, seat in enumerate(self.holders):
            page.plate(layout.trays[seat], Ink.BAR, Ink.GOLD if self._turn_of(seat) else Ink.EDGE)
            room = inset(layout.trays[seat], page.px(6))
            if self.is_up(seat):
                room = self._put_heading(page, cast, room, seat)
                self._put_cards(page, cast, room, seat, shown, rack=False)
                continue
            if self.turn:  # at other times a click only hurries
                page.control(None, layout.trays[seat], partial(self._turn_up, seat))
            legend, room = cut_bottom(room, room.height * 0.3, page.px(SPACE))
            _put_backs(page, cast, room, self._match.view(None).held[seat])
            if seat in self._match.people:
                self._put_legend(page, cast, legend, side)

    def _put_heading(self, page: Page, cast: Cast, room: Rect, seat: int) -> Rect:
        """What the table would say to a lone player. Gives the room left for the cards."""
        t, turn, height, space = cast.t, self._turn_of(seat), room.height, page.px(SPACE)
        bidding = turn and turn.view.phase is Phase.BIDDING
        if turn and turn.remark and (bidding or turn.remark.coached):
            line, room = cut_top(room, height * 0.44)
            page.text(t.show(turn.remark.words), line, SMALL, turn.remark.ink)
        elif not bidding:
            # A refusal takes the task's line, so that the cards stay under the mouse.
            line, room = cut_top(room, height * 0.15, space)
            words, ink = (turn.remark or Remark(turn.task)) if turn else self._waiting(seat)
            page.text(t.show(words), line, 0.95, ink)
        if turn and bidding:
            stepper, room = cut_top(room, height * 0.2, space)
            put_bid_stepper(page, t, stepper, turn)
        return room

    def _waiting(self, seat: int) -> Remark:
        bid = self._match.view(seat).bids[seat]
        return Remark(say("corner.wait") if bid is None else say("corner.your_bid", tricks=bid))

    def _put_legend(self, page: Page, cast: Cast, rect: Rect, side: int) -> None:
        for cell, (intents, does) in zip(columns(rect, len(KEYS)), KEYS, strict=True):
            above, below = rows(cell, (CAP, CAP * SMALL))
            width = min(cell.width, len(intents) * (above.height + page.px(SPACE)))
            caps = columns(around(above.center, width, above.height), len(intents), page.unit)
            for intent, cap in zip(intents, caps, strict=True):
                page.cap(self._scene.app.cap(intent, side), cap)
            page.text(cast.t(f"corner.{does}"), below, SMALL, Ink.DIM)


def _put_backs(page: Page, cast: Cast, room: Rect, count: int) -> None:
    width = min(room.height * CARD_SHAPE, room.width * (1 / 3))
    step = min(width * BACK_STEP, (room.width - width) / max(1, count - 1))
    for number in range(count):
        x = room.centerx + (number - (count - 1) / 2) * step
        card = around((x, room.centery), width, width / CARD_SHAPE).clamp(room)
        page.put(cast.back, card, group="backs", fanned=True)
