"""The port: the crew picks an offer and a card, and only then sees what became of the card."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pygame import Rect

from assets import skins
from assets.art import cards
from assets.art import duel as pictures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.lengths import comparison_of
from game.krig.raid.match import Buy, PortMove, RaidMatch
from game.krig.raid.offers import Offer
from game.krig.raid.rules import Phase, Purchase
from game.krig.raid.treasures import CREW
from scenes.duel.drawing import card_places, put_price_tag
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Backdrop, Motion, Role, art
from scenes.engine.scene import KeyHint, Script
from scenes.faces import krig_face, name_of, short
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.planks import put_bench
from scenes.raid.chart import put_status
from scenes.table import Table

TURNS, CHANGES = 0.5, 1.4  # seconds, for the new card and for its plank


def put_change(page: Page, t: Words, rect: Rect, purchase: Purchase) -> None:
    """The two cards are drawn equally large, so that only their planks say which is greater."""
    both = purchase.before, purchase.after
    left, right = columns(inset(page.plate(rect, Ink.BAR, Ink.GOLD), 0, page.px(6)), (1, 2.6))
    verdict, left = cut_top(left, page.px(44, ems=0.5))
    old, arrow, new = (
        within(place, CARD_SHAPE) for place in columns(inset(left, page.gap), (1, 0.35, 1))
    )
    before = krig_face(purchase.before, t)
    page.put(before, old)
    page.put(art(skins.arrow, 0, page.theme[Ink.GOLD]), within(arrow))
    page.put(krig_face(purchase.after, t), new, back=before, motion=Motion.FLIP, seconds=TURNS)
    words, ink = t.show(purchase.verdict()), {1: Ink.GOOD, 0: Ink.SKY, -1: Ink.BAD}[purchase.change]
    if any(card.is_parrot for card in both):
        page.text(words, right, 1.5, ink, weight=Weight.BLACK, motion=Motion.POP)
        return
    page.text(words, verdict, 1.3, ink, weight=Weight.BLACK, motion=Motion.POP)
    changed = comparison_of(both)[-1]
    unchanged = changed._replace(planks=changed.planks[:1] * 2, lit=None, posts=())
    labels, _ = put_bench(page, t, right, unchanged, changed, CHANGES)
    for card, place in zip(both, labels, strict=True):
        page.name(t.show(card), place, 1.25 / page.text_scale)


# One offer in a port, under its awning.

AWNINGS = "#c8283c", "#2478d4", "#27964a", "#8a3fd0", "#e07a1e"
TAG = (104, 40)  # units


def offer_in_words(offer: Offer, t: Words) -> str:
    what = t.card(offer.gives) if offer.gives else offer.what
    return t(f"offer.{offer.kind}.name", what=what)


def put_stall(
    page: Page, t: Words, place: Rect, number: int, offer: Offer, price: int | None, lit: bool
) -> None:
    """An offer with no price is sold."""
    roof = cut_top(place, page.px(46))[0]
    counter = inset(cut_top(place, roof.height / 2)[1], page.gap / 2, 0)
    inside = page.plate(counter, Ink.PLATE if lit else Ink.BAR, Ink.TEXT if lit else Ink.EDGE)
    page.put(art(pictures.awning, AWNINGS[number % len(AWNINGS)]), roof, role=Role.DECOR)
    inside = cut_top(inside, roof.bottom - inside.top)[1]
    foot, inside = cut_bottom(inside, page.px(TAG[1]) + page.gap / 2)
    sign, words = rows(inside, (1.5, 1))
    if offer.gives:
        page.put(krig_face(offer.gives, t), within(sign, CARD_SHAPE))
    else:
        shapes = t(f"offer.{offer.kind}.sign", what=offer.what, mark=t.comma).replace(" ", "\xa0")
        paper = Ink.DIM if price is None else Ink.TEXT
        board = page.plate(inset(sign, 0, sign.height * 0.14), paper, Ink.GOLD)
        page.text(shapes, board, 1.5 / page.text_scale, Ink.DARK, weight=Weight.BLACK)
    page.text(
        offer_in_words(offer, t), words, TextSize.BODY, Ink.DIM if price is None else Ink.TEXT
    )
    if price is None:
        page.text(t("port.sold"), foot, TextSize.LARGE, Ink.BAD, weight=Weight.BLACK)
    else:
        tag = around(foot.center, min(foot.width, page.px(TAG[0])), page.px(TAG[1]))
        put_price_tag(page, tag, t.show(price))


# The port: the crew picks an offer and a card, and only then sees what became of the card.

QUAY = Backdrop(pictures.quay)
WIDEST_STALL = 290  # units
LIFT = 0.1  # of a card's height
SOUNDS = {1: Effect.RIGHT, 0: Effect.BUY, -1: Effect.WRONG}


class PortStep(Enum):
    OFFERS = auto()
    CARDS = auto()
    CHANGE = auto()


PICKING = (Intent.RIGHT, "do.move"), (Intent.CHOOSE, "do.choose")
KEY_HINTS = {
    PortStep.OFFERS: PICKING,
    PortStep.CARDS: (*PICKING, (Intent.BACK, "do.back")),
    PortStep.CHANGE: ((Intent.CHOOSE, "do.choose"), (Intent.HINT, "duel.explain")),
}


class Port(Table[RaidMatch]):
    backdrop = QUAY
    tune = Tune.KRIG
    topic = "duel"
    by_direction = True

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.raid, self.leg = match.raid, match.raid.leg
        self.state = PortStep.OFFERS
        self._stall = self._place = 0  # the offer and the card that were picked last
        # The rules cannot tell equal cards apart, but on the screen the picked one must change.
        self._cards = list(self.raid.cards)
        self._show_offers()
        if self.raid.may_take_back:  # the game was left just after a poor purchase
            self._place = self._cards.index(self.leg.purchases[-1].after)
            self.state, self.focus = PortStep.CHANGE, "take_back"

    @property
    def over(self) -> bool:
        return self.raid.phase is not Phase.PORT

    def input_context(self, side: int | None) -> InputContext:
        return InputContext((self.state, len(self.leg.purchases)))

    @property
    def _offer(self) -> Offer:
        return self.leg.shuffle.offers[self._stall]

    @property
    def _may_take_back(self) -> bool:
        return self.state is PortStep.CHANGE and self.raid.may_take_back

    def _open_stalls(self) -> list[int]:
        usable = {purchase.offer for purchase in self.raid.purchases_on_offer()}
        return [stall for stall, offer in enumerate(self.leg.shuffle.offers) if offer in usable]

    # The steps of a purchase.

    def _show_offers(self) -> None:
        self.state, stalls = PortStep.OFFERS, self._open_stalls()
        nearest = min(stalls, key=lambda stall: abs(stall - self._stall), default=None)
        self.focus = "button" if nearest is None else ("stall", nearest)

    def _pick_offer(self, stall: int) -> None:
        self.state, self._stall = PortStep.CARDS, stall
        first = next(n for n, card in enumerate(self._cards) if self._offer.made_of(card))
        self.focus = "card", first

    def _buy(self, place: int) -> None:
        self._place = place
        self.move(Buy(self._offer, self._cards[place]))

    def _take_back(self) -> None:
        self.move(PortMove.TAKE_BACK)

    def _sail_on(self) -> None:
        self.move(PortMove.LEAVE)
        self.go_on_from_table()

    def play_back(self, events: Sequence[Purchase]) -> Script:
        for purchase in events:
            if self.state is PortStep.CHANGE:  # it was taken back
                self._cards[self._place] = purchase.before
                self._show_offers()
            else:
                self._cards[self._place] = purchase.after
                self.state = PortStep.CHANGE
                self.focus = "take_back" if self.raid.may_take_back else "button"
                self.sound(SOUNDS[purchase.change])
        yield from ()

    # The screen.

    def compose(self, page: Page) -> None:
        stalls, strip, deck = _rows(page, put_status(page, self.t, self.match))
        if self.state is PortStep.CHANGE:
            put_change(page, self.t, stalls, self.leg.purchases[-1])
        else:
            self._put_stalls(page, stalls)
        button, words = cut_right(strip, page.px(130, ems=5), page.gap)
        if self._may_take_back:
            place, words = cut_right(words, button.width, page.gap)
            page.button("take_back", self.t("port.take_back"), place, self._take_back, "coin")
        page.text(self._prompt(), page.plate(words, Ink.BAR), TextSize.LEAD)
        label, do, icon = {
            PortStep.OFFERS: ("port.sail_on", self._sail_on, "ship"),
            PortStep.CARDS: ("do.back", self._show_offers, "door"),
            PortStep.CHANGE: ("do.go_on", self._show_offers, "play"),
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
            lit = self.state is PortStep.CARDS and stall == self._stall
            if stall in stalls:
                key = ("stall", stall) if self.state is PortStep.OFFERS else None
                lit |= page.control(key, place, partial(self._pick_offer, stall))
            price = self.raid.price if offer in self.leg.unsold else None
            put_stall(page, self.t, place.move(0, -page.gap * lit), stall, offer, price, lit)

    def _put_cards(self, page: Page, rect: Rect) -> None:
        room = cut_top(rect, rect.height * LIFT / 2)[1]
        places = card_places(room, len(self._cards), page.gap / 3)
        for number, (card, place) in enumerate(zip(self._cards, places, strict=True)):
            face, choosing = krig_face(card, self.t), self.state is PortStep.CARDS
            if choosing and not self._offer.made_of(card):
                face = art(cards.krig_back)
            elif choosing and page.control(("card", number), place, partial(self._buy, number)):
                place = place.move(0, -place.height * LIFT)
                page.glow(place, "glow")
            elif self.state is PortStep.CHANGE and number == self._place:
                place = place.move(0, -place.height * LIFT)
            page.put(face, place, key=("card", number), motion=Motion.FLIP, role=Role.DECOR)

    def _prompt(self) -> str:
        t, raid = self.t, self.raid
        bought = sum(len(leg.purchases) for leg in raid.legs)
        name = short(name_of(self.match.players[CREW].answering(bought), t))
        if self.state is PortStep.CARDS:
            return t("port.which_card", offer=offer_in_words(self._offer, t))
        if self.state is PortStep.CHANGE:
            purchase = self.leg.purchases[-1]
            return t("port.became", before=t.card(purchase.before), after=t.card(purchase.after))
        if self._open_stalls():
            return t("port.which_offer", name=name)
        return t("port.too_poor" if raid.purse < raid.price else "port.nothing_left")

    def key_hints(self) -> list[KeyHint]:
        keys = *KEY_HINTS[self.state], (Intent.PAUSE, "do.pause")
        return [(intent, self.t(key)) for intent, key in keys]

    def on_table(self, press: Press) -> None:
        if press.intent is Intent.BACK:
            self._show_offers()
        elif press.intent is Intent.TAKE_BACK and self._may_take_back:
            self._take_back()
        elif press.intent is Intent.HINT and self.state is PortStep.CHANGE:
            self._explain(self.leg.purchases[-1])
        else:
            self.work_controls(press)

    def _explain(self, purchase: Purchase) -> None:
        topic = topic_of_battle((purchase.before, purchase.after), self._prompt())
        self.stack.push(Explaining(self.app, [topic]))


def _rows(page: Page, room: Rect) -> tuple[Rect, Rect, Rect]:
    stalls, strip, deck = rows(room, (4.4, 0.8, 5) if page.upright else (4.4, 1.05, 2.5), page.gap)
    return cut_top(stalls, stalls.height * 0.12)[1], strip, deck
