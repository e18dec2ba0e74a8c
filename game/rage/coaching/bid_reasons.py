"""Why to make a bid: the cards that it counts on, and how it stands to the odds."""

from collections.abc import Mapping, Sequence

from game.rage.coaching.card_reasons import FEW, higher_cards
from game.rage.computer.outcomes import Outcomes, gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move, RageCard, in_order
from game.sentence import Sentence, say

CLEAR = 2  # standard errors, beyond which a gap is not put down to chance


def counted_cards(position: Position, bid: Bid, outcomes: Outcomes) -> list[RageCard]:
    """A card for each trick of the bid: those that took most in the play-outs, the best first."""
    hand = position.view.hand
    able = [card for card in reversed(in_order(hand)) if card.suit or card.power.wild]
    return sorted(able, key=lambda card: -outcomes.winners[card] / hand.count(card))[: bid.tricks]


def hand_facts(position: Position, counted: Sequence[RageCard]) -> list[Sentence]:
    if counted:
        return [say("coach.bid.counts_on", count=len(counted)), _strength(position, counted[0])]
    view = position.view
    numbers = [card for card in view.hand if card.suit]
    if not numbers:
        return [say("coach.bid.no_numbers")]
    if trumps := position.holding(view.trump):
        best = max(trumps, key=lambda card: card.rank)
        higher = position.higher_out(best)
        return [say("coach.bid.weak_trump", card=best.in_words, count=higher)]
    highest = max(numbers, key=lambda card: card.rank)
    return [say("coach.bid.no_trumps", card=highest.in_words)]


def _strength(position: Position, card: RageCard) -> Sentence:
    if card.power.wild:
        return say("coach.bid.joker")
    is_trump, higher = card.suit is position.view.trump, position.higher_out(card)
    if not higher:
        return say(f"coach.fact.top_{'trump' if is_trump else 'of_suit'}", card=card.in_words)
    if is_trump:
        return say("coach.bid.is_trump", card=card.in_words)
    return higher_cards(position, card, few=higher <= FEW)


def against_the_odds(
    position: Position, bid: Bid, likeliest: Bid, found: Mapping[Move, Outcomes]
) -> Sentence | None:
    """Why not to make the likeliest bid, or None if the play-outs show no reason."""
    if likeliest not in position.view.legal_moves:
        return say("coach.odds.barred", other_bid=likeliest.tricks)
    own, other = found[bid], found[likeliest]
    bids = {"bid": bid.tricks, "other_bid": likeliest.tricks}
    odds, worth = gap(other.exact, own.exact), gap(own.reward, other.reward)
    if odds.mean < CLEAR * odds.error:
        return say("coach.odds.close", **bids)
    if mean(own.points) > mean(other.points):
        return say("coach.odds.scores_more", **bids)
    if worth.mean > 0:
        return say("coach.odds.gains_on_rivals", **bids)
    return None
