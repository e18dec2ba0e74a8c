"""The port: the crew picks an offer and a card, and only then sees what became of the card."""

from enum import Enum, auto
from functools import partial

from pygame import Rect

from assets.art import cards
from assets.art import duel as pictures
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.raid.match import RaidMatch
from game.krig.raid.offers import Offer
from game.krig.raid.rules import Purchase
from game.krig.raid.treasures import CREW
from scenes.app import App
from scenes.common.faces import krig_face, name_of, short
from scenes.common.pause import Pause
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import Screen
from scenes.engine.layout import around, columns, cut_right, cut_top, rows
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Backdrop, Motion, Role, art
from scenes.krig.duel.card_sheet import card_places
from scenes.krig.explaining.scene import Explaining
from scenes.krig.explaining.topics import topic_of_battle
from scenes.krig.raid.change import put_change
from scenes.krig.raid.stall import offer_in_words, put_stall
from scenes.krig.raid.status import put_status
from scenes.scene import KeyHint, Scene
from scenes.stack import Route

QUAY = Backdrop(pictures.quay)
WIDEST_STALL = 290  # units
LIFT = 0.1  # of a card's height
SOUNDS = {1: Effect.RIGHT, 0: Effect.BUY, -1: Effect.WRONG}


class State(Enum):
    OFFERS = auto()
    CARDS = auto()
    CHANGE = auto()


PICKING = (Intent.RIGHT, "do.move"), (Intent.CHOOSE, "do.choose")
KEY_HINTS = {
    State.OFFERS: PICKING,
    State.CARDS: (*PICKING, (Intent.BACK, "do.back")),
    State.CHANGE: ((Intent.CHOOSE, "do.choose"), (Intent.HINT, "duel.explain")),
}


class Port(Scene):
    backdrop = QUAY
    tune = Tune.KRIG
    topic = "duel"
    by_direction = True

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app)
        self.match, self.raid, self.leg = match, match.raid, match.raid.leg
        self.state = State.OFFERS
        self._stall = self._place = 0  # the offer and the card that were picked last
        # The rules cannot tell equal cards apart, but on the screen the picked one must change.
        self._cards = list(self.raid.cards)
        self._show_offers()

    def match_in_play(self) -> RaidMatch:
        return self.match

    def screen(self, side: int | None) -> Screen:
        return Screen((self.state, len(self.leg.purchases)))

    @property
    def _offer(self) -> Offer:
        return self.leg.shuffle.offers[self._stall]

    @property
    def _may_take_back(self) -> bool:
        return self.state is State.CHANGE and self.raid.may_take_back

    def _open_stalls(self) -> list[int]:
        usable = {purchase.offer for purchase in self.raid.purchases_on_offer()}
        return [stall for stall, offer in enumerate(self.leg.shuffle.offers) if offer in usable]

    # The steps of a purchase.

    def _show_offers(self) -> None:
        self.state, stalls = State.OFFERS, self._open_stalls()
        nearest = min(stalls, key=lambda stall: abs(stall - self._stall), default=None)
        self.focus = "button" if nearest is None else ("stall", nearest)

    def _pick_offer(self, stall: int) -> None:
        self.state, self._stall = State.CARDS, stall
        first = next(n for n, card in enumerate(self._cards) if self._offer.made_of(card))
        self.focus = "card", first

    def _buy(self, place: int) -> None:
        purchase = self.raid.buy(self._offer, self._cards[place])
        self._place, self._cards[place] = place, purchase.after
        self.app.store.save(self.match)
        self.state = State.CHANGE
        self.focus = "take_back" if self.raid.may_take_back else "button"
        self.sound(SOUNDS[purchase.change])

    def _take_back(self) -> None:
        self._cards[self._place] = self.raid.take_back().before
        self.app.store.save(self.match)
        self._show_offers()

    def _sail_on(self) -> None:
        self.raid.leave_port()
        self.app.store.save(self.match)
        self.stack.replace(self.stack.make(Route.TABLE, self.match))

    # The screen.

    def compose(self, page: Page) -> None:
        stalls, strip, deck = _rows(page, put_status(page, self.t, self.match))
        if self.state is State.CHANGE:
            put_change(page, self.t, stalls, self.leg.purchases[-1])
        else:
            self._put_stalls(page, stalls)
        button, words = cut_right(strip, page.px(130, ems=5), page.gap)
        if self._may_take_back:
            place, words = cut_right(words, button.width, page.gap)
            page.button("take_back", self.t("port.take_back"), place, self._take_back, "coin")
        page.text(self._prompt(), page.plate(words, Ink.BAR), TextSize.LEAD)
        label, do, icon = {
            State.OFFERS: ("port.sail_on", self._sail_on, "ship"),
            State.CARDS: ("do.back", self._show_offers, "door"),
            State.CHANGE: ("do.go_on", self._show_offers, "play"),
        }[self.state]
        self._put_cards(page, deck)
        page.button("button", self.t(label), button, do, icon)

    def upcoming(self, page: Page) -> None:
        stalls, _, _ = _rows(page, put_status(page, self.t, self.match))
        samples = {
            (p.before.colour, p.after.colour, p.change): p for p in self.raid.purchases_on_offer()
        }
        for purchase in samples.values():
            put_change(page, self.t, stalls, purchase)

    def _put_stalls(self, page: Page, rect: Rect) -> None:
        offers, stalls = self.leg.shuffle.offers, self._open_stalls()
        width = min(rect.width, page.px(len(offers) * WIDEST_STALL))
        places = columns(around(rect.center, width, rect.height), len(offers), page.gap)
        for stall, (offer, place) in enumerate(zip(offers, places, strict=True)):
            lit = self.state is State.CARDS and stall == self._stall
            if stall in stalls:
                key = ("stall", stall) if self.state is State.OFFERS else None
                lit |= page.control(key, place, partial(self._pick_offer, stall))
            price = self.raid.price if offer in self.leg.unsold else None
            put_stall(page, self.t, place.move(0, -page.gap * lit), stall, offer, price, lit)

    def _put_cards(self, page: Page, rect: Rect) -> None:
        room = cut_top(rect, rect.height * LIFT / 2)[1]
        places = card_places(room, len(self._cards), page.gap / 3)
        for number, (card, place) in enumerate(zip(self._cards, places, strict=True)):
            face, choosing = krig_face(card, self.t), self.state is State.CARDS
            if choosing and not self._offer.made_of(card):
                face = art(cards.krig_back)
            elif choosing and page.control(("card", number), place, partial(self._buy, number)):
                place = place.move(0, -place.height * LIFT)
                page.glow(place, "glow")
            elif self.state is State.CHANGE and number == self._place:
                place = place.move(0, -place.height * LIFT)
            page.put(face, place, key=("card", number), motion=Motion.FLIP, role=Role.DECOR)

    def _prompt(self) -> str:
        t, raid = self.t, self.raid
        bought = sum(len(leg.purchases) for leg in raid.legs)
        name = short(name_of(self.match.players[CREW].answering(bought), t))
        if self.state is State.CARDS:
            return t("port.which_card", offer=offer_in_words(self._offer, t))
        if self.state is State.CHANGE:
            purchase = self.leg.purchases[-1]
            return t("port.became", before=t.card(purchase.before), after=t.card(purchase.after))
        if self._open_stalls():
            return t("port.which_offer", name=name)
        return t("port.too_poor" if raid.purse < raid.price else "port.nothing_left")

    def key_hints(self) -> list[KeyHint]:
        keys = *KEY_HINTS[self.state], (Intent.PAUSE, "do.pause")
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent is Intent.PAUSE:
            self.stack.push(Pause(self.app))
        elif press.intent is Intent.BACK:
            self._show_offers()
        elif press.intent is Intent.TAKE_BACK and self._may_take_back:
            self._take_back()
        elif press.intent is Intent.HINT and self.state is State.CHANGE:
            self._explain(self.leg.purchases[-1])
        else:
            self.work_controls(press)

    def _explain(self, purchase: Purchase) -> None:
        topic = topic_of_battle((purchase.before, purchase.after), self._prompt())
        self.stack.push(Explaining(self.app, [topic]))


def _rows(page: Page, room: Rect) -> tuple[Rect, Rect, Rect]:
    stalls, strip, deck = rows(room, (4.4, 0.8, 5) if page.upright else (4.4, 1.05, 2.5), page.gap)
    return cut_top(stalls, stalls.height * 0.12)[1], strip, deck
