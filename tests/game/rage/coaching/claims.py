"""What each of the coach's sentences claims, worked out from the rules core and the true cards."""

from collections import Counter
from copy import deepcopy

from game.rage.rules.cards import Action, Play, Suit, full_deck
from game.rage.rules.round import Trick

CARDS = {repr(card.in_words): card for card in full_deck()}


class Claims:
    """A method for each key, which takes the sentence's details and says whether it is true."""

    def __init__(self, game, play=None, found=None):
        self.round, self.play, self.found = game.round, play, found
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
        self.unseen = list(Counter(full_deck(game.rules.deck_size)) - seen)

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
        return sum(other.suit is card.suit and other.rank > card.rank for other in self.unseen)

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

    def legal_play(self, card):
        """A sentence may hold up only a card that could be played instead."""
        [play, *_] = (p for p in self.legal if p.card == card and p != self.play)
        return play

    def later_seats(self):
        return set(range(self.round.seats)) - {self.seat, *dict(self.trick.played)}

    def void(self, seat, suit):
        return all(card.suit is not suit for card in self.round.hands[seat])

    def chance(self, play):
        return sum(self.found[play].takes) / len(self.found[play].takes)

    # What the bid needs.

    def met(self):
        return self.wanted(self.seat) == 0

    def need(self, count):
        return 0 < count == self.wanted(self.seat) <= len(self.hand)

    def all(self):
        return self.wanted(self.seat) == len(self.hand)

    def lost(self):
        return not 0 <= self.wanted(self.seat) <= len(self.hand)

    # What the card does.

    def only_card(self):
        return self.legal == [self.play]

    def must_follow(self, suit):
        return suit is self.trick.suit is self.play.card.suit and self.count(suit) == 1

    def gives_plus_five(self, name):
        return self.played(Action.PLUS_FIVE) and self.leading(name) and name in self.side

    def gives_minus_five(self, name):
        return self.played(Action.MINUS_FIVE) and self.leading(name)

    def upsets(self, name):
        overtaken = self.after(self.play).winning.seat != name
        return self.leading(name) and overtaken and self.wanted(name) > 0

    def makes_trumps(self, suit, count):
        return self.after(self.play).trump is suit and self.count(suit) == count > 0

    def ends_trumps(self, count):
        return self.count(self.trump) == count and self.after(self.play).trump is not self.trump

    def may_get_trumps(self):
        return not self.count(self.trump) and self.after(self.play).trump is not self.trump

    def no_suit(self):
        return self.play.suit is None

    def wrong_suit_so_far(self, card):
        return self.played(card) and card.suit not in (self.trick.suit, self.trump)

    def wrong_suit(self, card):
        """It loses under every trump that could still come."""
        trick, trumps = self.trick.after(self.seat, self.play, self.trump), {self.trump}
        may_change = self.trump or self.round.rules.no_trump == "lasting"
        if may_change and not self.last and {Action.CHANGE_TRUMP, Action.NO_TRUMP} & {*self.unseen}:
            trumps = {*Suit, None}
        takers = {Trick(trump, trick.played).winning.seat for trump in trumps}
        return self.wrong_suit_so_far(card) and self.seat not in takers

    def under(self, card, best):
        behind = not self.ahead(self.play)
        return self.played(card) and behind and self.trick.winning.play.card == best

    def losing_joker(self, suit):
        return self.joker(suit) and not self.ahead(self.play)

    def cannot_duck(self):
        return all(map(self.ahead, self.legal))

    def cannot_lose(self):
        return self.last and self.cannot_duck()

    def probably_beaten(self, card):
        return self.may_win(card) and self.chance(self.play) < 0.5

    def takes(self, card):
        return self.played(card) and self.last and self.after(self.play).winning.seat == self.seat

    takes_point = takes

    def takes_plus_five(self, card):
        return self.takes(card) and self.trick.bonus > 0

    def joker(self, suit):
        return self.play == Play(Action.JOKER, suit)

    def top_of_suit(self, card):
        return self.probably_wins(card) and not self.above(card)

    def top_trump(self, card):
        return self.trump_wins(card) and self.top_of_suit(card)

    def trump_wins(self, card):
        return card.suit is self.trump and self.probably_wins(card)

    def few_higher(self, suit, card, count):
        return self.probably_wins(card) and card.suit is suit and self.above(card) == count > 0

    def others_lack(self, suit, card):
        return self.probably_wins(card) and all(self.void(s, suit) for s in self.later_seats())

    def probably_wins(self, card):
        return self.may_win(card) and self.chance(self.play) > 0.5

    def best_chance(self, card):
        best = max(self.chance(play) for play in self.legal)
        return self.may_win(card) and self.chance(self.play) == best

    def may_win(self, card):
        return self.played(card) and self.ahead(self.play) and not self.last

    def cannot_win(self):
        return self.trick.suit and not any(map(self.ahead, self.legal))

    def minus_five_here(self):
        return self.trick.bonus < 0 and self.can_wait()

    def partner_needs(self, name):
        return self.leading(name) and name in self.side and self.wanted(name) > 0

    def breaks_bid(self, name):
        return self.leading(name) and name not in self.side and self.wanted(name) == 0

    def can_wait(self):
        return not self.ahead(self.play)

    # How it compares with another card.

    def might_win(self, other):
        return any(self.ahead(play) for play in self.legal if play.card == other)

    def harder_to_beat(self, other):
        return self.might_win(other) and self.keeps(other)

    def easier_later(self, other):
        return self.power(self.legal_play(other).card) < self.power(self.play.card)

    def way_out(self, other):
        return self.legal_play(other).suit is None

    def unbeaten(self, name, suit, other):
        return self.might_win(other) and name in self.later_seats() and self.void(name, suit)

    def frees_a_discard(self, suit):
        return self.play.card.suit is suit and self.count(suit) == 1

    def frees_a_trump(self, suit):
        return self.frees_a_discard(suit) and suit is not self.trump and self.count(self.trump)

    def easier_to_beat(self, other):
        rivals = [play for play in self.legal if play.card == other and self.ahead(play)]
        return min(map(self.chance, rivals)) < self.chance(self.play)

    def may_trump(self, name, suit, other):
        return self.unbeaten(name, suit, other) and self.trump not in (None, suit)

    def keeps(self, other):
        return self.power(self.legal_play(other).card) > self.power(self.play.card)

    second_try = better_later = keeps

    def keeps_numbers(self):
        return self.play.suit is None and any(play.card.suit for play in self.legal)

    def would_be_beaten(self, other):
        rivals = [play for play in self.legal if play.card == other and self.ahead(play)]
        return min(map(self.chance, rivals)) < 0.5

    def spare(self, count, best, card):
        stronger = [other for other in self.hand if self.power(other) > self.power(card)]
        enough = len(stronger) >= count == self.wanted(self.seat)
        return self.played(card) and best in stronger and enough

    # Bids.

    def counts_on(self, count, card):
        return 0 < count <= len(self.hand) and card in self.hand

    hopes_for = counts_on

    def no_numbers(self):
        return not any(card.suit or card is Action.JOKER for card in self.hand)

    def low_cards(self):
        return all(self.power(card) < (False, False, 10) for card in self.hand)

    def joker_can_lose(self):
        return Action.JOKER in self.hand

    def trump_can_lose(self, card):
        return card in self.hand and card.suit is self.trump

    def high_can_lose(self, card):
        return card in self.hand and card.rank >= 10

    def needs_its_suit(self, card):
        return self.high_can_lose(card) and card.suit is not self.trump and self.round.bids

    def guarded(self, card, low, suit):
        return self.high_can_lose(card) and low in self.hand and low.suit is card.suit is suit
