"""What every way of seating people decides, and the plainest of them: all hands in sight."""

from collections.abc import Sequence
from typing import ClassVar

from pygame import Rect

from assets.sound import Effect
from game.rage.match import RageMatch
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.sentence import Sentence
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import Screen
from scenes.engine.layout import around, cut_top, inset
from scenes.engine.page import Frame, Page
from scenes.rage.cast import Cast
from scenes.rage.table.layout import Layout
from scenes.rage.table.private.choosers import put_bid_board, put_suits
from scenes.rage.table.private.hand import put_hand
from scenes.rage.table.private.turn import Turn, as_held
from scenes.rage.table.seating.layouts import OneHand, RowOfHands, TwoHands
from scenes.scene import KeyHint, Scene


class Seating:
    """One person among computer players, or a team of people who play together."""

    secret: ClassVar[bool] = False  # whether somebody at the screen must not see a hand
    silent: ClassVar[frozenset[Effect]] = frozenset()  # sounds that would give a hand away
    plays_last_card: ClassVar[bool] = True  # for its owner, if it has no suit to name

    def __init__(self, scene: Scene, match: RageMatch, holders: Sequence[int]) -> None:
        """`holders` are the seats whose hands it shows."""
        self.holders = holders
        self.turn: Turn | None = None
        self._scene, self._match = scene, match

    # Who sees what.

    def is_up(self, seat: int) -> bool:
        return True

    @property
    def viewer(self) -> int | None:
        """The seat whose view the whole screen shows, if it is not an onlooker's."""
        return self.holders[0]

    @property
    def open_turn(self) -> Turn | None:
        """The turn, if its hand is up."""
        return self.turn if self.turn and self.is_up(self.turn.seat) else None

    def begin(self, turn: Turn) -> None:
        self.turn = turn

    def moved(self, view: View) -> None:
        """The turn is over, and this is what an onlooker now knows."""
        self.turn = None

    def hide(self) -> None:
        """Somebody else may be looking."""

    # The keys.

    def takes(self, press: Press) -> bool:
        """True for a press that it has dealt with itself."""
        return False

    def screen(self, side: int | None) -> Screen | None:
        """For a side whose keys do not follow the table's state."""
        return None

    def key_hints(self) -> list[KeyHint]:
        t = self._scene.t
        cancel = [(Intent.BACK, t("do.cancel"))] if self.turn and self.turn.naming else []
        return [(Intent.CHOOSE, t("do.choose")), *cancel]

    # The picture.

    def layout(self, frame: Frame) -> Layout:
        kind = {1: OneHand, 2: TwoHands}.get(len(self.holders), RowOfHands)
        return kind(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        """What the prompt says in a person's turn, if it must not say their task."""
        return None

    def put_over_felt(self, page: Page, cast: Cast, layout: Layout) -> bool:
        """True if it has put something in the place of the trick."""
        turn = self.open_turn
        if turn and turn.view.phase is Phase.BIDDING:
            put_bid_board(page, cast.t, layout.felt, turn)
            return True
        return False

    def put_hands(self, page: Page, cast: Cast, layout: Layout, shown: View) -> None:
        for seat, tray in layout.trays.items():
            self._put_cards(page, cast, tray, seat, shown)

    def _turn_of(self, seat: int) -> Turn | None:
        return self.turn if self.turn and self.turn.seat == seat else None

    def _put_cards(
        self, page: Page, cast: Cast, room: Rect, seat: int, shown: View, rack: bool = True
    ) -> None:
        turn = self._turn_of(seat)
        if turn and turn.naming:
            strip, room = cut_top(room, min(page.px(60), room.height * (1 / 3)))
            strip = inset(_about_the_middle(strip, page.window), 0, page.px(3))
            put_suits(page, cast.t, strip, turn.plays_of(turn.naming.card), turn)
            rack = False
        hand = as_held(self._scene, self._match.view(seat).hand, shown.trump)
        put_hand(page, cast.t, room, seat, hand, turn, rack)


def _about_the_middle(strip: Rect, window: Rect) -> Rect:
    """A strip that lies across the table's middle is trimmed to be centred on it, like the hand."""
    if not strip.left < window.centerx < strip.right:
        return strip
    half = min(window.centerx - strip.left, strip.right - window.centerx)
    return around((window.centerx, strip.centery), 2 * half, strip.height)
