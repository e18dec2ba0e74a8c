"""What each of the coach's sentences claims, worked out from the rules core and the true cards."""

from collections import Counter
from copy import deepcopy

from game.rage.rules.cards import Action, Play, Suit, SuitCard, full_deck
from game.rage.rules.round import Trick

CARDS = {repr(card.in_words): card for card in full_deck()}


class Claims:
    """A method for each key, which takes the sentence's details and says whether it is true."""

    def __init__(self, game, play=None):
        self.round, self.play = game.round, play
        self.seat, self.trick, self.trump = (
            game.round.to_move,
            game.round.trick,
            game.round.trick.trump,
        )
        self.hand, self.legal = game.round.hands[self.seat], game.round.legal_moves()
        self.side = game.rules.side_of(self.seat)
        self.last = len(self.trick.played) == game.seats - 1
        played = [p.card for trick in (*game.round.tricks, self.trick) for _, p in trick.played]
        seen = Counter([*self.hand, *played, *game.round.stock.turned_up])
        self.out = list(Counter(full_deck(game.rules.deck_size)) - seen)

    def hold(self, sentence):
        details = {name: CARDS.get(repr(value), value) for name, value in sentence.details.items()}
        return getattr(self, sentence.key.rpartition(".")[2])(**details)

    def wanted(self, seat):
        return self.round.bids[seat] - sum(t.winning.seat == seat for t in self.round.tricks)

    def after(self, play):
        """The trick as the rules core has it after this play."""
        twin = deepcopy(self.round)
        twin.apply(play)
        return twin.tricks[-1] if self.last else twin.trick

    def ahead(self, play):
        return (
            bool(play.suit)
            and self.trick.after(self.seat, play, self.trump).winning.seat == self.seat
        )

    def played(self, card):
        return card == self.play.card

    def above(self, card):
        return sum(other.suit is card.suit and other.rank > card.rank for other in self.out)

    def count(self, suit):
        return sum(card.suit is suit for card in self.hand) if suit else 0

    def leading(self, seat):
        return bool(self.trick.suit) and self.trick.winning.seat == seat

    def power(self, card):
        return (
            card is Action.JOKER,
            bool(card.suit) and card.suit is self.trump,
            card.rank if card.suit else -1,
        )

    # What the bid needs.

    def made(self):
        return self.wanted(self.seat) == 0

    def need(self, count):
        return 0 < count == self.wanted(self.seat) <= len(self.hand)

    def all(self):
        return self.wanted(self.seat) == len(self.hand)

    def lost(self):
        return not 0 <= self.wanted(self.seat) <= len(self.hand)

    # Facts.

    def only_card(self):
        return self.legal == [self.play]

    def must_follow(self, suit):
        return suit is self.trick.suit is self.play.card.suit and self.count(suit) == 1

    def upsets(self, name, other):
        return self.leading(other) and self.after(self.play).winning.seat == name != other

    def makes_trumps(self, suit, count):
        return self.after(self.play).trump is suit and self.count(suit) == count > 0

    def no_trumps_then(self, suit):
        return self.after(self.play).trump is suit and not self.count(suit)

    def ends_trumps(self, count):
        return self.count(self.trump) == count and self.after(self.play).trump is not self.trump

    def may_get_trumps(self):
        return not self.count(self.trump) and self.after(self.play).trump is not self.trump

    def gives_plus_five(self, name):
        return self.played(Action.PLUS_FIVE) and self.leading(name) and name in self.side

    def gives_minus_five(self, name):
        return self.played(Action.MINUS_FIVE) and self.leading(name)

    def no_suit(self):
        return self.play.suit is None and self.trick.suit is None

    def takes(self, card):
        return self.played(card) and self.last and self.after(self.play).winning.seat == self.seat

    takes_point = takes

    def takes_plus_five(self, card):
        return self.takes(card) and self.trick.bonus > 0

    def lowest_winner(self, card):
        return self.takes(card) and card.rank == min(
            p.card.rank for p in self.legal if self.ahead(p)
        )

    def cannot_duck(self):
        return all(map(self.ahead, self.legal))

    def cannot_lose(self):
        return self.last and self.cannot_duck()

    def gets_rid(self, card):
        winners = [play.card for play in self.legal if self.ahead(play)]
        return self.played(card) and self.power(card) == max(map(self.power, winners))

    def joker(self, suit=None):
        return self.play == Play(Action.JOKER, suit) if suit else Action.JOKER in self.hand

    def losing_joker(self, suit):
        return self.joker(suit) and self.sure_to_lose(Action.JOKER)

    def top_of_suit(self, card):
        others = [
            c for seat, hand in enumerate(self.round.hands) if seat != self.seat for c in hand
        ]
        return (
            card in self.hand
            and not any(c.suit is card.suit and c.rank > card.rank for c in others)
            and not self.above(card)
        )

    def top_trump(self, card):
        return card.suit is self.trump and self.top_of_suit(card)

    def trumps_it(self, suit, card):
        return suit is self.trick.suit and not self.count(suit) and self.leads_trump(card)

    def higher_out(self, suit, rank, count):
        card = SuitCard(suit, rank)
        return card in self.hand and self.above(card) == count > 0

    few_higher = higher_out

    def beats(self, card, best):
        return self.played(card) and self.ahead(self.play) and self.trick.winning.play.card == best

    def leads_trump(self, card):
        return self.played(card) and self.trump and card.suit is self.trump

    def strongest(self, card):
        return card in self.hand and self.power(card) == max(map(self.power, self.hand))

    def keeps(self, card):
        return self.strongest(card) and not self.played(card)

    def beaten(self, card, best):
        return (
            self.played(card) and not self.ahead(self.play) and self.trick.winning.play.card == best
        )

    def sure_to_lose(self, card, play=None):
        """Under every trump that could still come. More cards can only make it worse."""
        play = play or self.play
        trick, trumps = self.trick.after(self.seat, play, self.trump), {self.trump}
        may_change = self.trump or self.round.rules.no_trump == "lasting"
        if may_change and not self.last and {Action.CHANGE_TRUMP, Action.NO_TRUMP} & {*self.out}:
            trumps = {*Suit, None}
        return card == play.card and all(
            Trick(t, trick.played).winning.seat != self.seat for t in trumps
        )

    def suitless(self):
        return self.play.suit is None and self.sure_to_lose(self.play.card)

    def off_suit(self, card, suit):
        return self.played(card) and suit is self.trick.suit and card.suit not in (suit, self.trump)

    def highest_loser(self, card):
        losers = [p.card for p in self.legal if p.card.suit and self.sure_to_lose(p.card, p)]
        return self.sure_to_lose(card) and card.rank == max(loser.rank for loser in losers)

    def cannot_win(self, best):
        return self.trick.winning.play.card == best and not any(map(self.ahead, self.legal))

    def minus_five_here(self):
        return self.trick.bonus < 0

    def partner_needs(self, name):
        return self.leading(name) and name in self.side and self.wanted(name) > 0

    def breaks_bid(self, name):
        return self.leading(name) and self.wanted(name) == 0

    def can_wait(self, card):
        kept = Counter(self.hand) - Counter([self.play.card])
        return card in kept and (card is Action.JOKER or self.top_trump(card))

    def may_trump(self, name, suit):
        to_play = name != self.seat and name not in dict(self.trick.played)
        void = all(card.suit is not suit for card in self.round.hands[name])
        return (
            to_play
            and void
            and suit is (self.trick.suit or self.play.suit) is not self.trump is not None
        )

    def last_of_suit(self, suit):
        return (
            self.play.card.suit is suit is not self.trump
            and self.count(suit) == 1
            and self.count(self.trump)
        )

    # Bids.

    def counts_on(self, count):
        return 0 < count <= len(self.hand)

    def is_trump(self, card):
        return card in self.hand and card.suit is self.trump

    def no_numbers(self):
        return not any(isinstance(card, SuitCard) for card in self.hand)

    def no_trumps(self, card):
        ranks = [other.rank for other in self.hand if other.suit]
        return not self.count(self.trump) and card in self.hand and card.rank == max(ranks)

    def weak_trump(self, card, count):
        ranks = [other.rank for other in self.hand if other.suit is self.trump]
        return self.is_trump(card) and card.rank == max(ranks) and self.above(card) == count
