"""A finished round again, move by move, with every hand open and the costliest decisions marked."""

from functools import partial

from pygame import Rect

from assets.art import icons
from assets.sound import Effect
from assets.theme import Ink
from game.rage.coaching.review import Mistake, costly_decisions
from game.rage.match import RageMatch
from game.rage.rules.cards import Play
from game.rage.rules.view import View
from scenes.app import App
from scenes.common.faces import face_of, name_of, rage_face, short
from scenes.engine.focus import STEPS
from scenes.engine.input.keys import Intent, Press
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
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Role, art
from scenes.rage.looks import move_name
from scenes.rage.table.private.turn import numbered
from scenes.scene import KeyHint, Scene


class Review(Scene):
    def __init__(self, app: App, match: RageMatch, round_number: int) -> None:
        super().__init__(app)
        self._match = match
        self._round = round_number
        self._step = 0  # the move on show, which has just been made
        self._found: dict[int, list[Mistake]] = {}

    def shown(self) -> None:
        if self._round not in self._found:
            seats = self._match.people or range(self._match.game.seats)
            search = costly_decisions(self._match.game, self._round, seats, seed=0)
            self.work(search, partial(self._found.__setitem__, self._round))

    @property
    def _mistakes(self) -> dict[int, Mistake]:
        return {mistake.move_number: mistake for mistake in self._found.get(self._round, ())}

    def compose(self, page: Page) -> None:
        t, game = self.t, self._match.game
        before, after = (game.rewound(self._round, self._step + n) for n in (0, 1))
        inside = page.panel(inset(page.body, page.gap))
        top, inside = cut_top(inside, 20 * page.unit + 0.8 * page.em, page.gap / 2)
        words, inside = cut_bottom(inside, 22 * page.unit + page.em, page.gap / 2)
        line, inside = cut_bottom(inside, 26 * page.unit, page.gap / 2)
        view = after.view(None)
        # The last card of a trick has already swept it away, so show the trick that it ended.
        ended = len(view.tricks) > len(before.round.tricks)
        trick = view.tricks[-1] if ended else view.trick

        title, trump = columns(top, (3, 1))
        page.text(t("review.title", round=self._round + 1), title, 1.4, Ink.GOLD, LEFT)
        badge, trump = cut_left(trump, trump.height, page.gap / 2)
        if trick.trump:
            page.put(art(icons.suit_badge, trick.trump), badge)
        shown = t("rage.trump_is", suit=trick.trump) if trick.trump else t("card.no_trump")
        page.text(shown, trump, 1, align=LEFT)

        mistake, mover = self._mistakes.get(self._step), before.round.to_move
        height = min(inside.height, game.seats * 135 * page.unit)
        strips = rows(around(inside.center, inside.width, height), game.seats, 2 * page.unit)
        played = dict(trick.played)
        for seat, strip in enumerate(strips):
            page.plate(strip, Ink.PLATE, Ink.GOLD if seat == mover else Ink.EDGE)
            who, hand, table = columns(inset(strip, 6 * page.unit, page.unit), (3.4, 5.6, 1.3))
            self._put_player(page, who, seat, view)
            better = mistake.better if mistake and seat == mover else None
            self._put_hand(page, hand, after.view(seat), better)
            if play := played.get(seat):
                card, crown = columns(table, (2, 1))
                key = self._round, seat, play.card, after.round.hands[seat].count(play.card)
                page.put(rage_face(play.card, t, play.named), within(card, CARD_SHAPE), key=key)
                if seat == trick.winning.seat:
                    page.icon("crown", crown)
        self._put_timeline(page, line)
        page.text(self._words(mover, mistake), words, 1, Ink.GOLD if mistake else Ink.TEXT)

    def _put_player(self, page: Page, rect: Rect, seat: int, view: View) -> None:
        player, bid = self._match.players[seat], self._match.game.rounds[self._round].bids[seat]
        portrait, rect = cut_left(rect, min(rect.height, 64 * page.unit), page.gap / 2)
        page.put(face_of(player, seat), within(portrait))
        name, count = columns(rect, (1.2, 1))
        page.name(name_of(player, self.t), name, align=LEFT)
        if view.has_bid[seat]:
            taken = self.t("review.taken", tricks=len(view.taken_by(seat)), bid=bid)
            page.text(taken, count, 0.8, Ink.DIM)

    def _put_hand(self, page: Page, rect: Rect, view: View, better: object) -> None:
        width = rect.height * CARD_SHAPE
        step = min(width * 1.08, (rect.width - width) / max(1, view.hand_size - 1))
        for number, (card, copy) in enumerate(numbered(view.hand)):
            place = Rect(rect.x + number * step, rect.y, width, rect.height)
            advised = isinstance(better, Play) and better.card == card and not copy
            if advised:
                page.glow(place, "better")
            key = self._round, view.seat, card, copy
            page.put(rage_face(card, self.t), place, key=key, group=("hand", view.seat))
            if advised:
                bulb = Rect(place.x, place.centery, width / 1.6, width / 1.6)
                page.icon("bulb", bulb, group=("hand", view.seat))

    def _put_timeline(self, page: Page, rect: Rect) -> None:
        places = columns(rect, len(self._match.game.rounds[self._round].moves))
        for step, place in enumerate(places):
            tick = inset(place, page.unit, 0 if step == self._step else rect.height / 3)
            page.fill(tick, Ink.GOLD if step <= self._step else Ink.EDGE)
            page.control(None, place, partial(setattr, self, "_step", step))
        for step in self._mistakes:
            page.icon("warning", around(places[step].center, *[rect.height] * 2), role=Role.DECOR)

    def _words(self, mover: int, mistake: Mistake | None) -> str:
        t, move = self.t, self._match.game.rounds[self._round].moves[self._step]
        made = t(
            "review.made",
            name=short(name_of(self._match.players[mover], self.t)),
            move=move_name(move, t),
        )
        if mistake:
            better = move_name(mistake.better, t)
            return f"{made} {t('review.better', move=better, points=mistake.cost)}"
        if self._round not in self._found:
            return f"{made} {t('review.thinking')}"
        count = len(self._mistakes)
        return f"{made} {t('review.found', count=count) if count else t('review.none')}"

    def key_hints(self) -> list[KeyHint]:
        keys = [(Intent.LEFT, "review.back"), (Intent.RIGHT, "review.forward")]
        keys += [(Intent.CHOOSE, "review.next_mark")] * bool(self._mistakes)
        keys += [(Intent.DOWN, "sheet.later")] * (len(self._match.game.sheet) > 1)
        return [(intent, self.t(key)) for intent, key in (*keys, (Intent.BACK, "do.back"))]

    def on(self, press: Press) -> None:
        game, marks = self._match.game, sorted(self._mistakes)
        if press.intent in (Intent.UP, Intent.DOWN):
            self._round, self._step = (self._round + STEPS[press.intent]) % len(game.sheet), 0
            self.shown()
        elif press.intent is Intent.CHOOSE and marks:
            self._step = next((step for step in marks if step > self._step), marks[0])
        elif press.intent in (Intent.LEFT, Intent.RIGHT, Intent.GO, Intent.CHOOSE):
            last = len(game.rounds[self._round].moves) - 1
            self._step = max(0, min(last, self._step + STEPS.get(press.intent, 1)))
            self.sound(Effect.PLACE)
        else:
            super().on(press)
