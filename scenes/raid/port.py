"""The port: the crew picks an offer and a card, and only then sees what became of the card."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pygame import Rect

from assets.art import cards
from assets.art import duel as pictures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.krig.explaining.lengths import comparison_of
from game.krig.raid.match import RaidMatch
from game.krig.raid.offers import Change, Offer
from game.krig.raid.rules import Buy, PortMove, RaidPhase
from game.krig.raid.treasures import CREW
from game.krig.rules.cards import Card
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
from scenes.engine.page import RIGHT, Page, TextSize
from scenes.engine.piece import Backdrop, Motion, Role, art
from scenes.engine.scene import KeyHint, Script
from scenes.faces import krig_face, name_of, short
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.planks import put_bench
from scenes.raid.hold import RaidScreen, offer_in_words, offer_sign, put_kit
from scenes.staging import put_burst

TURNS, CHANGES = 0.5, 1.4  # seconds, for the new card and for its plank
GRAND_CHAIN = 3  # purchases


def put_chain(page: Page, t: Words, rect: Rect, chain: Sequence[Card], shines: bool) -> None:
    """Put a chain of cards, all equally large, so that only their planks say which is greater."""
    shares = [1, *[0.3, 1] * (len(chain) - 1)]
    places = [within(place, CARD_SHAPE) for place in columns(rect, shares)]
    if shines:
        put_burst(page, places[-1])
    for card, place, arrow in zip(chain, places[::2], places[1::2], strict=False):
        page.put(krig_face(card, t), place)
        page.icon("becomes", arrow)  # A bare arrowhead would be read as a greater-than sign.
    old, new = (krig_face(card, t) for card in chain[-2:])
    page.put(new, places[-1], back=old, motion=Motion.FLIP, seconds=TURNS)


def put_growth(page: Page, t: Words, rect: Rect, change: Change) -> None:
    both = change.before, change.after
    if not any(card.is_parrot for card in both):
        changed = comparison_of(both)[-1]
        unchanged = changed._replace(planks=changed.planks[:1] * 2, lit=None, posts=())
        labels, _ = put_bench(page, t, rect, unchanged, changed, CHANGES)
        for card, place in zip(both, labels, strict=True):
            page.name(t.show(card), place, 1.25 / page.text_scale)


# One offer in a port, under its awning.

AWNINGS = "#c8283c", "#2478d4", "#27964a", "#8a3fd0", "#e07a1e"
TAG = (104, 40)  # units


def put_stall(
    page: Page, t: Words, place: Rect, number: int, offer: Offer, price: int | None, lit: bool
) -> None:
    """Put one offer's stall. An offer with no price has been sold."""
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
        paper = Ink.DIM if price is None else Ink.TEXT
        board = page.plate(inset(sign, 0, sign.height * 0.14), paper, Ink.GOLD)
        page.text(offer_sign(offer, t), board, 1.5 / page.text_scale, Ink.DARK, weight=Weight.BLACK)
    page.text(
        offer_in_words(offer, t), words, TextSize.BODY, Ink.DIM if price is None else Ink.TEXT
    )
    if price is None:
        page.text(t("port.sold"), foot, TextSize.LARGE, Ink.BAD, weight=Weight.BLACK)
    else:
        tag = around(foot.center, min(foot.width, page.px(TAG[0])), page.px(TAG[1]))
        put_price_tag(page, tag, t.show(price))


# The screen.

QUAY = Backdrop(pictures.quay)
WIDEST_STALL = 290  # units
LIFT = 0.1  # of a card's height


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


class Port(RaidScreen):
    backdrop = QUAY
    phases = (RaidPhase.PORT,)
    by_direction = True

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.leg = self.raid.leg
        self.state = PortStep.OFFERS
        self._stall = 0  # the offer that was picked last
        # The rules cannot tell equal cards apart, but on the screen the picked one must change.
        self._cards = list(self.raid.cards)
        self._place = 0  # the card that was picked last
        self._find_latest()
        self._show_offers()
        if self.raid.may_take_back:  # the game may have been left just after a slip
            self._show_change()

    def input_context(self, side: int | None) -> InputContext:
        return InputContext((self.state, len(self.leg.purchases)))

    @property
    def _offer(self) -> Offer:
        return self.leg.shuffle.offers[self._stall]

    @property
    def _may_take_back(self) -> bool:
        return self.state is PortStep.CHANGE and self.raid.may_take_back

    def _find_latest(self) -> None:
        if self.leg.purchases:
            self._place = self._cards.index(self.leg.purchases[-1].after)

    @property
    def _chain_price(self) -> int | None:
        """What it costs to change the latest card again, if that is cheaper and can be done."""
        card = self._cards[self._place]
        can = any(purchase.before == card for purchase in self.raid.purchases_on_offer())
        price = self.raid.price_of(card)
        return price if can and price < self.raid.price else None

    @property
    def _chain_invited(self) -> bool:
        """Whether a further change would help the card. Finding which is left to the crew."""
        card, raid = self._cards[self._place], self.raid
        further = (purchase for purchase in raid.purchases_on_offer() if purchase.before == card)
        return bool(self._chain_price) and any(map(raid.helps, further))

    def _takes(self, card: Card) -> bool:
        return bool(self._offer.made_of(card)) and self.raid.price_of(card) <= self.raid.purse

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
        places = [self._place] * self._chain_invited + list(range(len(self._cards)))
        self.focus = "card", next(place for place in places if self._takes(self._cards[place]))

    def _show_change(self) -> None:
        doubtful = self.raid.may_take_back and not self.raid.helps(self.leg.purchases[-1])
        self.state, self.focus = PortStep.CHANGE, "take_back" if doubtful else "button"

    def _buy(self, place: int) -> None:
        self._place = place
        self.move(Buy(self._offer, self._cards[place]))

    def _take_back(self) -> None:
        self.move(PortMove.TAKE_BACK)

    def _sail_on(self) -> None:
        self.move(PortMove.LEAVE)
        self.go_on_from_table()

    def play_back(self, events: Sequence[Change]) -> Script:
        for purchase in events:
            if self.state is PortStep.CHANGE:  # it was taken back
                self._cards[self._place] = purchase.before
                self._find_latest()
                self._show_offers()
                continue
            self._cards[self._place] = purchase.after
            self._show_change()
            if links := self._good_links():
                self.sound(Effect.STREAK, 2 * links)
                if links >= GRAND_CHAIN:
                    self.app.celebrate()
            else:
                self.sound(Effect.RIGHT if self.raid.helps(purchase) else Effect.BUY)
        yield from ()

    def _good_links(self) -> int:
        """How many purchases the latest chain has, if it is a chain and has made a better card."""
        chain, last = self.leg.chains()[-1], self.leg.purchases[-1]
        whole = Change(last.offer, chain[0], last.after)
        good = len(chain) > 2 and self.raid.helps(last) and self.raid.helps(whole)
        return len(chain) - 1 if good else 0

    # The screen.

    def compose(self, page: Page) -> None:
        stalls, strip, deck = _rows(page, self.put_status(page))
        if self.state is PortStep.CHANGE:
            chain, links = self.leg.chains()[-1], self._good_links()
            self._put_change(page, stalls, self.leg.purchases[-1], chain, links)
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
        stalls, _, _ = _rows(page, self.put_status(page))
        samples = {
            (p.before.colour, p.after.colour, p.growth): p for p in self.raid.purchases_on_offer()
        }
        for change in samples.values():
            self._put_change(page, stalls, change, (change.before, change.after), 0)

    def _put_change(
        self, page: Page, rect: Rect, change: Change, chain: Sequence[Card], links: int
    ) -> None:
        t, pleased = self.t, self.raid.pleased_by(change)
        inside = inset(page.plate(rect, Ink.BAR, Ink.GOLD), 0, page.px(6))
        left, right = columns(inside, (len(chain), 4), page.gap)
        verdict, left = cut_top(left, page.px(44, ems=0.3))
        fans, left = cut_bottom(left, page.px(50) * bool(pleased))
        put_chain(page, t, inset(left, page.gap / 2), chain, shines=bool(links))
        words = t("port.chain", count=links) if links else t.show(change.verdict())
        ink = Ink.GOLD if links else Ink.GOOD if self.raid.helps(change) else Ink.SKY
        size = TextSize.HUGE if links else TextSize.LARGE
        page.text(words, verdict, size, ink, weight=Weight.BLACK, motion=Motion.POP)
        if pleased:
            label, icons = columns(fans, 2, page.gap)
            page.text(t("port.good_for"), label, TextSize.BODY, Ink.GOOD, RIGHT)
            icons.width = min(icons.width, icons.height * len(pleased))
            put_kit(page, t, icons, pleased, acting=pleased)
        put_growth(page, t, right, change)

    def _put_stalls(self, page: Page, rect: Rect) -> None:
        offers, stalls = self.leg.shuffle.offers, self._open_stalls()
        short_of_coins = self.raid.purse < self.raid.price
        cheapest = (short_of_coins and self._chain_price) or self.raid.price
        width = min(rect.width, page.px(len(offers) * WIDEST_STALL))
        places = columns(around(rect.center, width, rect.height), len(offers), page.gap)
        for stall, (offer, place) in enumerate(zip(offers, places, strict=True)):
            lit = self.state is PortStep.CARDS and stall == self._stall
            if stall in stalls:
                key = ("stall", stall) if self.state is PortStep.OFFERS else None
                lit |= page.control(key, place, partial(self._pick_offer, stall))
            price = cheapest if offer in self.leg.unsold else None
            put_stall(page, self.t, place.move(0, -page.gap * lit), stall, offer, price, lit)

    def _put_cards(self, page: Page, rect: Rect) -> None:
        room = cut_top(rect, rect.height * LIFT / 2)[1]
        places = card_places(room, len(self._cards), page.gap / 3)
        for number, (card, place) in enumerate(zip(self._cards, places, strict=True)):
            face, choosing = krig_face(card, self.t), self.state is PortStep.CARDS
            if choosing and not self._takes(card):
                face = art(cards.krig_back)
            elif choosing and page.control(("card", number), place, partial(self._buy, number)):
                place = place.move(0, -place.height * LIFT)
                page.glow(place, "glow")
            elif self.state is PortStep.CHANGE and number == self._place:
                place = place.move(0, -place.height * LIFT)
            page.put(face, place, key=("card", number), motion=Motion.FLIP, role=Role.DECOR)
            if number == self._place and (price := self._chain_price):
                tag = around(place.midbottom, page.px(72), page.px(34)).clamp(page.body)
                put_price_tag(page, tag, self.t.show(price), alarm=True)

    def _prompt(self) -> str:
        t, raid = self.t, self.raid
        bought = sum(len(leg.purchases) for leg in raid.legs)
        name = short(name_of(self.match.players[CREW].answering(bought), t))
        if self.state is PortStep.CARDS:
            return t("port.which_card", offer=offer_in_words(self._offer, t))
        if self._chain_invited:
            return t("port.again", card=self._cards[self._place], coins=self._chain_price)
        if self.state is PortStep.CHANGE:
            purchase = self.leg.purchases[-1]
            return t("port.became", before=t.card(purchase.before), after=t.card(purchase.after))
        if self._open_stalls():
            return t("port.which_offer", name=name)
        return t("port.too_poor" if raid.purse < raid.price else "port.nothing_left")

    def key_hints(self) -> list[KeyHint]:
        return self.hints(*KEY_HINTS[self.state])

    def on_table(self, press: Press) -> None:
        if press.intent is Intent.BACK:
            self._show_offers()
        elif press.intent is Intent.TAKE_BACK and self._may_take_back:
            self._take_back()
        elif press.intent is Intent.HINT and self.state is PortStep.CHANGE:
            self._explain(self.leg.purchases[-1])
        else:
            self.work_controls(press)

    def _explain(self, purchase: Change) -> None:
        topic = topic_of_battle((purchase.before, purchase.after), self._prompt())
        self.stack.push(Explaining(self.app, [topic]))


def _rows(page: Page, room: Rect) -> list[Rect]:
    """The rows for the stalls, the prompt and the cards."""
    room = cut_top(room, page.gap)[1]
    return rows(room, (4, 0.8, 5) if page.upright else (4.3, 1.05, 2.3), page.gap)
