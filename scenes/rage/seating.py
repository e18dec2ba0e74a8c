"""The ways in which people share the screen. Each is one class, and decides who sees which hand."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import Rect

from assets.art import backdrops, rage_tiles
from assets.sound import Effect
from assets.theme import Ink
from game.rage.match import Hands, RageMatch
from game.rage.rules.cards import Suit
from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase, Trick
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.keys import SIDEWAYS, InputContext, Intent, Press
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
from scenes.engine.page import LEFT, Frame, Page
from scenes.engine.piece import Motion, Role, art
from scenes.engine.scene import KeyHint, PlaySound
from scenes.rage.hand import (
    PersonsTurn,
    PromptLine,
    as_held,
    put_bid_board,
    put_bid_stepper,
    put_hand,
    put_suits,
)
from scenes.rage.layout import (
    RECAP_HEIGHT,
    OneHand,
    OneHandWithRecap,
    RageLayout,
    RowOfHands,
    TwoCorners,
    TwoHands,
    from_the_left,
)
from scenes.rage.looks import Cast

# What was played while a person looked away: the last trick, and this one so far.


def put_recap(page: Page, cast: Cast, rect: Rect, view: RageView) -> None:
    tricks = [("rage.last_trick", trick) for trick in view.tricks[-1:]]
    tricks += [("rage.this_trick", view.trick)] if view.trick.played else []
    if not tricks:
        return
    label, space = page.px(74), page.px(4)
    cards = sum(len(trick.played) for _, trick in tricks)
    entry = min(rect.height * 1.6, (rect.width - len(tricks) * (label + 2 * space)) / cards)
    widths = [label + space + entry * len(trick.played) for _, trick in tricks]
    strip = around(rect.center, sum(widths) + space * (len(tricks) - 1), rect.height)
    for place, (words, trick) in zip(columns(strip, widths, space), tricks, strict=True):
        page.plate(place, Ink.PLATE)
        heading, rest = cut_left(inset(place, space, space / 2), label - space)
        page.text(cast.t(words), heading, 0.75, Ink.TEXT)
        _put_cards(page, cast, rest, trick, taken=len(trick.played) == view.seats)


def _put_cards(page: Page, cast: Cast, rect: Rect, trick: Trick, taken: bool) -> None:
    for (seat, play), cell in zip(trick.played, columns(rect, len(trick.played)), strict=True):
        portrait, card = cut_left(cell, cell.width * 0.45)
        face = within(portrait)
        face.bottom = portrait.bottom
        page.put(cast.faces[seat], face)
        page.put(art(rage_tiles.tile, play.card, play.named), within(card, 0.8))
        if taken and seat == trick.winning.seat:
            crown = face.scale_by(0.7).move_to(centery=face.top - page.unit)
            page.icon("crown", crown, role=Role.DECOR)


# What every way of seating people decides, and the plainest of them: all hands in sight.


class Seating:
    """One person among computer players, or a team of people who play together."""

    secret: ClassVar[bool] = False  # whether somebody at the screen must not see a hand
    silent: ClassVar[frozenset[Effect]] = frozenset()  # sounds that would give a hand away
    plays_last_card: ClassVar[bool] = True  # for its owner, if it has no suit to name

    def __init__(
        self, app: App, sound: PlaySound, match: RageMatch, holders: Sequence[int]
    ) -> None:
        """`holders` are the seats whose hands it shows."""
        self.holders = holders
        self.turn: PersonsTurn | None = None
        self._app, self._sound, self._match = app, sound, match

    # Who sees what.

    def is_up(self, seat: int) -> bool:
        return True

    @property
    def viewer(self) -> int | None:
        """The seat whose view the whole screen shows, if it is not an onlooker's."""
        return self.holders[0]

    @property
    def open_turn(self) -> PersonsTurn | None:
        """The turn, if its hand is up."""
        return self.turn if self.turn and self.is_up(self.turn.seat) else None

    def begin(self, turn: PersonsTurn) -> None:
        self.turn = turn

    def moved(self, view: RageView) -> None:
        """The turn is over, and this is what an onlooker now knows."""
        self.turn = None

    def hide(self) -> None:
        """Somebody else may be looking."""

    # The keys.

    def takes(self, press: Press) -> bool:
        """True for a press that it has dealt with itself."""
        return False

    def input_context(self, side: int | None) -> InputContext | None:
        """For a side whose keys do not follow the table's state."""
        return None

    def key_hints(self) -> list[KeyHint]:
        t = self._app.words
        cancel = [(Intent.BACK, t("do.cancel"))] if self.turn and self.turn.naming else []
        return [(Intent.CHOOSE, t("do.choose")), *cancel]

    # The picture.

    def layout(self, frame: Frame) -> RageLayout:
        kind = {1: OneHand, 2: TwoHands}.get(len(self.holders), RowOfHands)
        return kind(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        """What the prompt says in a person's turn, if it must not say their task."""
        return None

    def put_over_felt(self, page: Page, cast: Cast, layout: RageLayout) -> bool:
        """True if it has put something in the place of the trick."""
        turn = self.open_turn
        if turn and turn.view.phase is RoundPhase.BIDDING:
            put_bid_board(page, cast.t, layout.felt, turn)
            return True
        return False

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        for seat, tray in layout.trays.items():
            self._put_cards(page, cast, tray, seat, shown)

    def _turn_of(self, seat: int) -> PersonsTurn | None:
        return self.turn if self.turn and self.turn.seat == seat else None

    def _put_cards(
        self, page: Page, cast: Cast, room: Rect, seat: int, shown: RageView, rack: bool = True
    ) -> None:
        turn = self._turn_of(seat)
        if turn and turn.naming:
            strip, room = cut_top(room, min(page.px(60), room.height * (1 / 3)))
            strip = inset(_about_the_middle(strip, page.window), 0, page.px(3))
            put_suits(page, cast.t, strip, turn.plays_of(turn.naming.card), turn)
            rack = False
        hand = as_held(self._app, self._match.view(seat).hand, shown.trump)
        put_hand(page, cast.t, room, seat, hand, turn, rack)


def _about_the_middle(strip: Rect, window: Rect) -> Rect:
    """A strip that lies across the table's middle is trimmed to be centred on it, like the hand."""
    if not strip.left < window.centerx < strip.right:
        return strip
    half = min(window.centerx - strip.left, strip.right - window.centerx)
    return around((window.centerx, strip.centery), 2 * half, strip.height)


# Two people who each own a bottom corner and their own keys.
# Nothing outside a corner may depend on the hand in it: no prompt, no hint and no sound.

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

    def __init__(
        self, app: App, sound: PlaySound, match: RageMatch, holders: Sequence[int]
    ) -> None:
        super().__init__(app, sound, match, holders)
        self._up: set[int] = set()

    def is_up(self, seat: int) -> bool:
        return seat in self._up

    @property
    def viewer(self) -> None:
        return None

    def moved(self, view: RageView) -> None:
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
            self._sound(Effect.FLIP)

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

    def input_context(self, side: int | None) -> InputContext | None:
        if side is None:
            return None
        seat = self.holders[side]
        turn = self._turn_of(seat) if self.is_up(seat) else None
        return InputContext(("corner", self.is_up(seat), turn, turn and turn.naming), SIDEWAYS)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self._app.words("do.hurry_on"))]

    def layout(self, frame: Frame) -> RageLayout:
        return TwoCorners(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence:
        assert self.turn
        key = self._app.cap(Intent.UP, self.holders.index(self.turn.seat))
        doing = "bid" if self.turn.view.phase is RoundPhase.BIDDING else "play"
        return say(f"corner.{doing}_{'up' if self.open_turn else 'down'}", name=name, key=key)

    def put_over_felt(self, page: Page, cast: Cast, layout: RageLayout) -> bool:
        return False

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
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
        bidding = turn and turn.view.phase is RoundPhase.BIDDING
        if turn and turn.remark and (bidding or turn.remark.coached):
            line, room = cut_top(room, height * 0.44)
            page.text(t.show(turn.remark.words), line, SMALL, turn.remark.ink)
        elif not bidding:
            # A refusal takes the task's line, so that the cards stay under the mouse.
            line, room = cut_top(room, height * 0.15, space)
            words, ink = (turn.remark or PromptLine(turn.task)) if turn else self._waiting(seat)
            page.text(t.show(words), line, 0.95, ink)
        if turn and bidding:
            stepper, room = cut_top(room, height * 0.2, space)
            put_bid_stepper(page, t, stepper, turn)
        return room

    def _waiting(self, seat: int) -> PromptLine:
        bid = self._match.view(seat).bids[seat]
        return PromptLine(say("corner.wait") if bid is None else say("corner.your_bid", tricks=bid))

    def _put_legend(self, page: Page, cast: Cast, rect: Rect, side: int) -> None:
        for cell, (intents, does) in zip(columns(rect, len(KEYS)), KEYS, strict=True):
            above, below = rows(cell, (CAP, CAP * SMALL))
            width = min(cell.width, len(intents) * (above.height + page.px(SPACE)))
            caps = columns(around(above.center, width, above.height), len(intents), page.unit)
            for intent, cap in zip(intents, caps, strict=True):
                page.cap(self._app.cap(intent, side), cap)
            page.text(cast.t(f"corner.{does}"), below, SMALL, Ink.DIM)


def _put_backs(page: Page, cast: Cast, room: Rect, count: int) -> None:
    width = min(room.height * CARD_SHAPE, room.width * (1 / 3))
    step = min(width * BACK_STEP, (room.width - width) / max(1, count - 1))
    for number in range(count):
        x = room.centerx + (number - (count - 1) / 2) * step
        card = around((x, room.centery), width, width / CARD_SHAPE).clamp(room)
        page.put(cast.back, card, group="backs", fanned=True)


# People who take turns at the screen. The table turns, so that a hand lies by its owner.

NAME, CAP_EMS = 1.8, 1.5  # ems


def _first_person(view: RageView, people: Sequence[int], start: int) -> int | None:
    order = ((start + step) % view.seats for step in range(view.seats))
    return next((seat for seat in order if seat in people), None)


def may_move_next(view: RageView, people: Sequence[int]) -> set[int | None]:
    """Those of them who may be the next to move, whatever the computer players do till then."""
    trick = view.trick
    to_come = [(view.to_move + step) % view.seats for step in range(view.seats - len(trick.played))]
    if not trick.played or any(seat in people for seat in to_come):
        return {_first_person(view, people, view.to_move)}
    takers = {replace(trick, trump=trump).winning.seat for trump in (None, *Suit)}
    return {_first_person(view, people, taker) for taker in (*takers, *to_come)}


class Curtain(Seating):
    secret = True

    def __init__(self, app: App, sound: PlaySound, match: RageMatch, people: Sequence[int]) -> None:
        view = match.view(None)
        first = _first_person(view, people, view.to_move)
        super().__init__(app, sound, match, [people[0] if first is None else first])
        self._lifted = False

    def is_up(self, seat: int) -> bool:
        """A round's last card is about to be seen by all, so it needs no curtain."""
        turn = self._turn_of(seat)
        last_card = turn and turn.view.phase is RoundPhase.PLAYING and len(turn.view.hand) == 1
        return seat in self.holders and (self._lifted or bool(last_card))

    @property
    def viewer(self) -> int | None:
        return self.holders[0] if self._lifted else None

    def begin(self, turn: PersonsTurn) -> None:
        super().begin(turn)
        if turn.seat not in self.holders:
            self.holders, self._lifted = [turn.seat], False

    def moved(self, view: RageView) -> None:
        """It stays up for one who may have more to choose before any other person does.

        Once it has fallen the others are looking, so only its owner could lift it again.
        """
        super().moved(view)
        (holder,) = self.holders
        again = holder in may_move_next(view, self._match.people) and view.held[holder] > 1
        if self._lifted and not again:
            self._lifted = False
            self._sound(Effect.CURTAIN)  # for those who are looking away

    def hide(self) -> None:
        self._lifted = False
        if self.turn:
            self.turn.start_over()

    def takes(self, press: Press) -> bool:
        naming = self.turn and self.turn.naming
        if press.intent is Intent.CHOOSE and self.turn and not self.open_turn:
            self._lifted = True
            self.turn.start_over()
        elif press.intent is Intent.BACK and self._lifted and not naming:
            self.hide()
        else:
            return False
        self._sound(Effect.CURTAIN)
        return True

    def key_hints(self) -> list[KeyHint]:
        t, hints = self._app.words, super().key_hints()
        if not self._match.people:
            return [(Intent.GO, t("do.hurry_on"))]
        if not self._lifted:
            return hints if self.open_turn else [(Intent.CHOOSE, t("do.look"))]
        return hints if Intent.BACK in dict(hints) else [*hints, (Intent.BACK, t("do.hide"))]

    def layout(self, frame: Frame) -> RageLayout:
        return OneHandWithRecap(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        return None if self.open_turn else say("rage.look_away", name=name)

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        ((seat, tray),) = layout.trays.items()
        if not self.is_up(seat):
            self._put_curtain(page, cast, tray, seat)
            return
        recap, room = cut_top(tray, page.px(RECAP_HEIGHT), page.unit)
        put_recap(page, cast, recap, shown)
        self._put_cards(page, cast, room, seat, shown)

    def _put_curtain(self, page: Page, cast: Cast, tray: Rect, seat: int) -> None:
        page.put(art(backdrops.curtain), tray, role=Role.GROUND)
        if not self.turn:
            return
        page.control(None, tray, partial(self.takes, Press(Intent.CHOOSE)))
        sign = around(tray.center, page.px(560), page.px(140))
        inside = inset(page.plate(sign, edge=Ink.GOLD), page.gap / 2)
        portrait, words = cut_left(inside, inside.height, page.gap)
        page.put(cast.faces[seat], within(portrait), key=("curtain", seat), motion=Motion.POP)
        above, below = rows(words, (NAME, CAP_EMS), page.gap / 2)
        page.name(cast.names[seat], above, NAME, Ink.GOLD, LEFT)
        cap = self._app.cap(Intent.CHOOSE)
        key, does = cut_left(below, page.width_of(cap) + page.em, page.gap / 2)
        page.cap(cap, around(key.center, key.width, min(key.height, page.px(ems=CAP_EMS))))
        page.text(cast.t("rage.reveal"), does, align=LEFT)


class InTurn(Seating):
    """Open hands among rivals: each shows for its owner's turn, with nothing to lift."""

    def __init__(self, app: App, sound: PlaySound, match: RageMatch, people: Sequence[int]) -> None:
        super().__init__(app, sound, match, people[:1])

    def is_up(self, seat: int) -> bool:
        return self._turn_of(seat) is not None

    @property
    def viewer(self) -> int | None:
        return self.turn.seat if self.turn else None

    def begin(self, turn: PersonsTurn) -> None:
        super().begin(turn)
        self.holders = [turn.seat]

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        if self.turn:
            super().put_hands(page, cast, layout, shown)


# The ways in which people share the screen. Each is one class, and decides who sees which hand.


def seating_for(
    app: App, sound: PlaySound, match: RageMatch, away: Collection[int] = ()
) -> Seating:
    """Those `away` have handed their seats to the computer, but may still be looking."""
    people, seats = match.people, len(match.players)
    owners = sorted({*people, *away})
    if not people:
        return Curtain(app, sound, match, owners or [0])
    if match.together or len(owners) == 1:
        return Seating(app, sound, match, from_the_left(people, seats))
    if match.hands is Hands.OPEN:
        return InTurn(app, sound, match, people)
    if match.hands is Hands.CORNERS and len(owners) == 2:
        return Corners(app, sound, match, from_the_left(owners, seats))
    return Curtain(app, sound, match, people)
