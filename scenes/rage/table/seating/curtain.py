"""People who take turns at the screen. The table turns, so that a hand lies by its owner."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from assets.art import backdrops
from assets.sound import Effect
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.cards import Suit
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.sentence import Sentence, say
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import around, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Frame, Page
from scenes.engine.sprites.piece import Motion, Role, art
from scenes.rage.cast import Cast
from scenes.rage.table.layout import Layout
from scenes.rage.table.private.recap import put_recap
from scenes.rage.table.private.turn import Turn
from scenes.rage.table.seating.base import Seating
from scenes.rage.table.seating.layouts import RECAP_HEIGHT, OneHandWithRecap
from scenes.scene import KeyHint, Scene

NAME, CAP_EMS = 1.8, 1.5  # ems


def _first_person(view: View, people: Sequence[int], start: int) -> int | None:
    order = ((start + step) % view.seats for step in range(view.seats))
    return next((seat for seat in order if seat in people), None)


def may_move_next(view: View, people: Sequence[int]) -> set[int | None]:
    """Those of them who may be the next to move, whatever the computer players do till then."""
    trick = view.trick
    to_come = [(view.to_move + step) % view.seats for step in range(view.seats - len(trick.played))]
    if not trick.played or any(seat in people for seat in to_come):
        return {_first_person(view, people, view.to_move)}
    takers = {replace(trick, trump=trump).winning.seat for trump in (None, *Suit)}
    return {_first_person(view, people, taker) for taker in (*takers, *to_come)}


class Curtain(Seating):
    secret = True

    def __init__(self, scene: Scene, match: RageMatch, people: Sequence[int]) -> None:
        view = match.view(None)
        first = _first_person(view, people, view.to_move)
        super().__init__(scene, match, [people[0] if first is None else first])
        self._lifted = False

    def is_up(self, seat: int) -> bool:
        """A round's last card is about to be seen by all, so it needs no curtain."""
        turn = self._turn_of(seat)
        last_card = turn and turn.view.phase is Phase.PLAYING and len(turn.view.hand) == 1
        return seat in self.holders and (self._lifted or bool(last_card))

    @property
    def viewer(self) -> int | None:
        return self.holders[0] if self._lifted else None

    def begin(self, turn: Turn) -> None:
        super().begin(turn)
        if turn.seat not in self.holders:
            self.holders, self._lifted = [turn.seat], False

    def moved(self, view: View) -> None:
        """It stays up for one who may have more to choose before any other person does.

        Once it has fallen the others are looking, so only its owner could lift it again.
        """
        super().moved(view)
        (holder,) = self.holders
        again = holder in may_move_next(view, self._match.people) and view.held[holder] > 1
        if self._lifted and not again:
            self._lifted = False
            self._scene.sound(Effect.CURTAIN)  # for those who are looking away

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
        self._scene.sound(Effect.CURTAIN)
        return True

    def key_hints(self) -> list[KeyHint]:
        t, hints = self._scene.t, super().key_hints()
        if not self._match.people:
            return [(Intent.GO, t("do.hurry_on"))]
        if not self._lifted:
            return hints if self.open_turn else [(Intent.CHOOSE, t("do.look"))]
        return hints if Intent.BACK in dict(hints) else [*hints, (Intent.BACK, t("do.hide"))]

    def layout(self, frame: Frame) -> Layout:
        return OneHandWithRecap(frame, len(self._match.players), self.holders)

    def line_for_all(self, name: str) -> Sentence | None:
        return None if self.open_turn else say("rage.look_away", name=name)

    def put_hands(self, page: Page, cast: Cast, layout: Layout, shown: View) -> None:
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
        page.control(None, tray, partial(self._scene.on, Press(Intent.CHOOSE)))
        sign = around(tray.center, page.px(560), page.px(140))
        inside = inset(page.plate(sign, edge=Ink.GOLD), page.gap / 2)
        portrait, words = cut_left(inside, inside.height, page.gap)
        page.put(cast.faces[seat], within(portrait), key=("curtain", seat), motion=Motion.POP)
        above, below = rows(words, (NAME, CAP_EMS), page.gap / 2)
        page.name(cast.names[seat], above, NAME, Ink.GOLD, LEFT)
        cap = self._scene.app.cap(Intent.CHOOSE)
        key, does = cut_left(below, page.width_of(cap) + page.em, page.gap / 2)
        page.cap(cap, around(key.center, key.width, min(key.height, page.px(ems=CAP_EMS))))
        page.text(cast.t("rage.reveal"), does, align=LEFT)


class InTurn(Seating):
    """Open hands among rivals: each shows for its owner's turn, with nothing to lift."""

    def __init__(self, scene: Scene, match: RageMatch, people: Sequence[int]) -> None:
        super().__init__(scene, match, people[:1])

    def is_up(self, seat: int) -> bool:
        return self._turn_of(seat) is not None

    @property
    def viewer(self) -> int | None:
        return self.turn.seat if self.turn else None

    def begin(self, turn: Turn) -> None:
        super().begin(turn)
        self.holders = [turn.seat]

    def put_hands(self, page: Page, cast: Cast, layout: Layout, shown: View) -> None:
        if self.turn:
            super().put_hands(page, cast, layout, shown)
