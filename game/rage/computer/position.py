"""What follows from a seat's view: the facts that players, the book and the coach think in."""

from collections import Counter
from functools import cached_property

from game.rage.rules.cards import Action, Play, RageCard, Suit, full_deck
from game.rage.rules.game import RageView
from game.rage.rules.options import NoTrump
from game.rage.rules.round import RoundPhase
from game.refusal import IllegalMove

TRUMP_CHANGERS = (Action.CHANGE_TRUMP, Action.NO_TRUMP)
_SUIT_ORDER = {suit: place for place, suit in enumerate((*Suit, None))}


class Position:
    def __init__(self, view: RageView) -> None:
        if not view.legal_moves:
            raise IllegalMove("not_to_move", "only the seat whose turn it is can choose a move")
        self.view = view
        self.seat = view.to_move
        self.bidding = view.phase is RoundPhase.BIDDING
        self.side = view.rules.side_of(self.seat)
        self.left = len(view.hand)  # tricks, counting this one
        self.to_come = view.seats - 1 - len(view.trick.played)  # cards in this trick, after its own
        self.plays = [move for move in view.legal_moves if isinstance(move, Play)]
        self.takers = [trick.winning.seat for trick in view.tricks]
        self.need = self.need_of(self.seat) or 0

    def need_of(self, seat: int) -> int | None:
        """How many more tricks a bid takes. Below zero it is lost, and None is a hidden bid."""
        bid = self.view.bids[seat]
        return None if bid is None else bid - self.takers.count(seat)

    def wants_tricks(self, seat: int) -> bool:
        """Whether a seat is short of a bid that it can still make."""
        return 0 < (self.need_of(seat) or 0) <= self.left

    @property
    def later_seats(self) -> list[int]:
        return [(self.seat + step + 1) % self.view.seats for step in range(self.to_come)]

    @cached_property
    def taker(self) -> int | None:
        """Who is taking the trick as it stands. Nobody is, before a card with a suit."""
        trick = self.view.trick
        return trick.winning.seat if trick.suit else None

    @property
    def partner_is_taking(self) -> bool:
        return self.taker in self.side

    @cached_property
    def unseen(self) -> Counter[RageCard]:
        """The cards that another seat may hold: not in this hand, played or turned up."""
        view = self.view
        played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
        stock = view.rules.deck_size - view.seats * view.hand_size
        gone = Counter([*view.hand, *played, *view.turned_up[:stock]])
        return Counter(full_deck(view.rules.deck_size)) - gone

    @cached_property
    def lacks(self) -> list[set[Suit]]:
        """For each seat, the suits that it has failed to follow."""
        lacks: list[set[Suit]] = [set() for _ in range(self.view.seats)]
        for trick in (*self.view.tricks, self.view.trick):
            led = None
            for seat, play in trick.played:
                if led and play.card.suit is not led:
                    lacks[seat].add(led)
                led = led or play.suit
        return lacks

    def holding(self, suit: Suit | None) -> list[RageCard]:
        return [card for card in self.view.hand if suit and card.suit is suit]

    def higher_unseen(self, card: RageCard) -> int:
        """How many higher cards of its suit another seat may hold."""
        return sum(other.suit is card.suit and other.rank > card.rank for other in self.unseen)

    def is_trump(self, play: Play) -> bool:
        return play.suit is not None and play.suit is self.view.trump

    def strength(self, card: RageCard) -> tuple[bool, bool, int]:
        """A sort key: a Joker is strongest, then trumps, then numbers, and last other actions."""
        trump = card.suit is not None and card.suit is self.view.trump
        return card.power.wild, trump, card.rank if card.suit else -1

    def is_top_trump(self, card: RageCard) -> bool:
        """A Joker, or a trump that no other trump can beat."""
        trump = self.view.trump
        return card.power.wild or (
            bool(trump) and card.suit is trump and not self.higher_unseen(card)
        )

    def top_trumps(self, without: RageCard | None = None) -> list[RageCard]:
        """The hand's Jokers and unbeatable trumps. Each is all but sure of a trick."""
        cards = list(self.view.hand)
        if without:
            cards.remove(without)
        return [card for card in cards if self.is_top_trump(card)]

    def taker_after(self, play: Play) -> int:
        """Who would be taking the trick. A trump that is yet to be turned up counts as the old."""
        view = self.view
        trump = play.card.power.trump_after(view.trump, play.named, view.rules, lambda old: old)
        return view.trick.after(self.seat, play, trump).winning.seat

    def goes_ahead(self, play: Play) -> bool:
        return play.suit is not None and self.taker_after(play) == self.seat

    def sure_to_lose(self, play: Play) -> bool:
        """Whether the card loses whatever is played after it, even a change of trump."""
        trick = self.view.trick
        if self.goes_ahead(play) or not trick.played:
            return False
        if play.suit is None or not self.to_come:
            return True
        same_suit = [other.card.rank for _, other in trick.played if other.suit is play.suit]
        return max(same_suit, default=-1) > play.card.rank or not self._trump_may_change()

    def alike(self, one: Play, other: Play) -> bool:
        """Whether two cards are neighbours, with none between them that is still in play."""
        suit = one.card.suit
        if suit is None or other.card.suit is not suit:
            return False
        low, high = sorted((one.card.rank, other.card.rank))
        in_play = (*self.unseen, *(play.card for _, play in self.view.trick.played))
        return not any(card.suit is suit and low < card.rank < high for card in in_play)

    def _trump_may_change(self) -> bool:
        settled = self.view.trump is None and self.view.rules.no_trump == NoTrump.TRICK
        return not settled and any(self.unseen[card] for card in TRUMP_CHANGERS)


def by_rank(play: Play) -> tuple[int, int]:
    """A key that sorts cards from low to high, whatever their suits."""
    return play.card.rank, _SUIT_ORDER[play.suit]
