"""The ways in which people share the screen. Each is one class, and decides who sees which hand.

Corners, the way with keys of its own, is in corners.py.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeAlias

from pygame import Rect

from assets.art import backdrops, rage_tiles
from assets.sound import Effect
from assets.theme import Ink
from game.rage.rules.cards import Suit
from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase, Trick
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press
from scenes.engine.layout import (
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
    as_held,
    put_bid_board,
    put_hand,
    put_suits,
)
from scenes.rage.layout import (
    RECAP_HEIGHT,
    OneHand,
    RageLayout,
    RoundTable,
    RowOfHands,
    TwoHands,
)
from scenes.rage.looks import Cast

ViewOf: TypeAlias = Callable[[int | None], RageView]
"""Gives what a seat may know, or with None what an onlooker may."""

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
    # This says whether a last card with no suit to name plays itself.
    plays_last_card: ClassVar[bool] = True

    def __init__(self, app: App, sound: PlaySound, view_of: ViewOf, holders: Sequence[int]) -> None:
        """`holders` are the seats whose hands it shows."""
        self.holders = holders
        self.turn: PersonsTurn | None = None
        self._app, self._sound, self._view_of = app, sound, view_of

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
        """End the turn. `view` is what an onlooker knows after the move."""
        self.turn = None

    def hide(self) -> None:
        """Hide every secret hand, since somebody else may be looking."""

    # The keys.

    def takes(self, press: Press) -> bool:
        """Whether the seating has dealt with the press, so that the table must not."""
        return False

    def input_context(self, side: int | None) -> InputContext | None:
        """What a side's keys now mean, if that is not what the table's keys do."""
        return None

    @property
    def side_to_move(self) -> int | None:
        """The side whose keys alone can make the move, if it is not anyone's."""
        return None

    def key_hints(self) -> list[KeyHint]:
        t = self._app.words
        cancel = [(Intent.BACK, t("do.cancel"))] if self.turn and self.turn.naming else []
        return [(Intent.CHOOSE, t("do.choose")), *cancel]

    # The picture.

    def layout(self, frame: Frame) -> RageLayout:
        kind = {1: OneHand, 2: TwoHands}.get(len(self.holders), RowOfHands)
        return kind(frame, self._view_of(None).seats, self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        """What the prompt says in a person's turn, if it must not say their task."""
        return None

    def put_over_felt(self, page: Page, cast: Cast, layout: RageLayout) -> bool:
        """Put anything that takes the trick's place, and return whether there was something."""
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
        hand = as_held(self._app, self._view_of(seat).hand, shown.trump)
        put_hand(page, cast.t, room, seat, hand, turn, rack)


def _about_the_middle(strip: Rect, window: Rect) -> Rect:
    """A strip that lies across the table's middle is trimmed to be centred on it, like the hand."""
    if not strip.left < window.centerx < strip.right:
        return strip
    half = min(window.centerx - strip.left, strip.right - window.centerx)
    return around((window.centerx, strip.centery), 2 * half, strip.height)


# People who take turns at the screen. Their plates keep their places, and the hand changes.


def first_person(view: RageView, people: Sequence[int], start: int) -> int | None:
    order = ((start + step) % view.seats for step in range(view.seats))
    return next((seat for seat in order if seat in people), None)


def may_move_next(view: RageView, people: Sequence[int]) -> set[int | None]:
    """Those of them who may be the next to move, whatever the computer players do till then."""
    trick = view.trick
    to_come = [(view.to_move + step) % view.seats for step in range(view.seats - len(trick.played))]
    if not trick.played or any(seat in people for seat in to_come):
        return {first_person(view, people, view.to_move)}
    takers = {replace(trick, trump=trump).winning.seat for trump in (None, *Suit)}
    return {first_person(view, people, taker) for taker in (*takers, *to_come)}


def _put_owner(page: Page, cast: Cast, room: Rect, seat: int) -> Rect:
    """Say whose hand it is, since no plate lies beside it, and return the room left."""
    label, room = cut_left(room, page.px(130), page.gap / 2)
    inside = page.plate(around(label.center, label.width, page.px(130)), edge=Ink.GOLD)
    name, portrait = cut_bottom(inside, page.px(34))
    page.put(cast.faces[seat], within(inset(portrait, page.px(4))))
    page.name(cast.names[seat], name, 1, Ink.GOLD)
    return room


class Curtain(Seating):
    secret = True

    def __init__(self, app: App, sound: PlaySound, view_of: ViewOf, people: Sequence[int]) -> None:
        view = view_of(None)
        first = first_person(view, people, view.to_move)
        super().__init__(app, sound, view_of, [first or 0])
        self._people, self._lifted = people, False

    def is_up(self, seat: int) -> bool:
        """Whether the hand is in sight.

        A round's last card is about to be seen by all, so it needs no curtain.
        """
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
        """The curtain stays up while its owner may be the next person to move.

        Once it has fallen the others are looking, so it must never rise again by itself.
        """
        super().moved(view)
        (holder,) = self.holders
        again = holder in may_move_next(view, self._people) and view.held[holder] > 1
        if self._lifted and not again:
            self._lifted = False
            # The sound tells those who are looking away that they may look again.
            self._sound(Effect.CURTAIN)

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
        if not self._people:
            return [(Intent.GO, t("do.hurry_on"))]
        if not self._lifted:
            return hints if self.open_turn else [(Intent.CHOOSE, t("do.look"))]
        return hints if Intent.BACK in dict(hints) else [*hints, (Intent.BACK, t("do.hide"))]

    def layout(self, frame: Frame) -> RageLayout:
        return RoundTable(frame, self._view_of(None).seats, self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        return None if self.open_turn else say("rage.look_away", name=name)

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        ((seat, tray),) = layout.trays.items()
        if not self.is_up(seat):
            self._put_curtain(page, cast, tray, seat)
            return
        recap, room = cut_top(tray, page.px(RECAP_HEIGHT), page.unit)
        put_recap(page, cast, recap, shown)
        self._put_cards(page, cast, _put_owner(page, cast, room, seat), seat, shown)

    def _put_curtain(self, page: Page, cast: Cast, tray: Rect, seat: int) -> None:
        page.put(art(backdrops.curtain), tray, role=Role.GROUND)
        if not self.turn:
            return
        page.control(None, tray, partial(self.takes, Press(Intent.CHOOSE)))
        sign = around(tray.center, page.px(560), page.px(140))
        inside = inset(page.plate(sign, edge=Ink.GOLD), page.gap / 2)
        portrait, words = cut_left(inside, inside.height, page.gap)
        page.put(cast.faces[seat], within(portrait), key=("curtain", seat), motion=Motion.POP)
        above, below = rows(words, (1.8, 1.5), page.gap / 2)
        page.name(cast.names[seat], above, 1.8, Ink.GOLD, LEFT)
        cap = self._app.cap(Intent.CHOOSE)
        key, does = cut_left(below, page.width_of(cap) + page.em, page.gap / 2)
        page.cap(cap, around(key.center, key.width, min(key.height, page.px(ems=1.5))))
        page.text(cast.t("rage.reveal"), does, align=LEFT)


class InTurn(Seating):
    """Open hands among rivals: each shows for its owner's turn, with nothing to lift."""

    def __init__(self, app: App, sound: PlaySound, view_of: ViewOf, people: Sequence[int]) -> None:
        super().__init__(app, sound, view_of, people[:1])

    def is_up(self, seat: int) -> bool:
        return self._turn_of(seat) is not None

    @property
    def viewer(self) -> int | None:
        return self.turn.seat if self.turn else None

    def begin(self, turn: PersonsTurn) -> None:
        super().begin(turn)
        self.holders = [turn.seat]

    def layout(self, frame: Frame) -> RageLayout:
        return RoundTable(frame, self._view_of(None).seats, self.holders)

    def put_hands(self, page: Page, cast: Cast, layout: RageLayout, shown: RageView) -> None:
        ((seat, tray),) = layout.trays.items()
        if self.turn:
            self._put_cards(page, cast, _put_owner(page, cast, tray, seat), seat, shown)
