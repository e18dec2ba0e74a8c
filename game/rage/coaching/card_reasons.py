"""Why to play a card: what the bid still needs, and then facts that anyone at the table can check.

A detail called `name` or `other` is a seat, which the screen turns into its player's name.
"""

from collections.abc import Iterator

from game.rage.computer.book import HIGH_CARD
from game.rage.computer.position import TRUMP_CHANGERS, Position, by_rank
from game.rage.rules.cards import Action, Play, RageCard, Suit
from game.rage.rules.options import NoTrump
from game.sentence import Sentence, say

FEW = 4  # so many higher cards are "only" so many


def goal(position: Position) -> Sentence:
    if position.need == 0:
        return say("coach.goal.made")
    if not position.wants_tricks(position.seat):
        return say("coach.goal.lost")
    if position.need == position.left > 1:
        return say("coach.goal.all")
    return say("coach.goal.need", count=position.need)


def facts(position: Position, play: Play) -> Iterator[Sentence]:
    """Those that speak for this card, the most telling first."""
    if len(position.view.legal_moves) == 1:
        yield _forced(position, play)
        return
    if play.card in TRUMP_CHANGERS:
        yield from _new_trump(position, play)
    yield from _fives(position, play)
    if position.goes_ahead(play):
        yield from (_for_now if position.to_come else _takes)(position, play)
    elif position.taker is None and position.to_come:
        yield say("coach.fact.no_suit")
        yield from _for_later(position, play)
    elif position.need == 0:
        yield _loses(position, play)
    else:
        yield from _lets_it_go(position, play)
        yield from _for_later(position, play)


def higher_cards(position: Position, card: RageCard, few: bool = False) -> Sentence:
    key = "coach.fact.few_higher" if few else "coach.fact.higher_out"
    return say(key, suit=card.suit, rank=card.rank, count=position.higher_out(card))


def _forced(position: Position, play: Play) -> Sentence:
    if position.left > 1 and play.suit and play.suit is position.view.trick.suit:
        return say("coach.fact.must_follow", suit=play.suit)
    return say("coach.fact.only_card")


def _new_trump(position: Position, play: Play) -> Iterator[Sentence]:
    view, trumps = position.view, len(position.holding(position.view.trump))
    if position.taker is not None and (taker := position.taker_after(play)) != position.taker:
        yield say("coach.fact.upsets", name=taker, other=position.taker)
    if position.left == 1:
        return
    wants = position.wants_tricks(position.seat)
    if play.named and (held := len(position.holding(play.named))) and wants:
        yield say("coach.fact.makes_trumps", suit=play.named, count=held)
    if play.named and not position.holding(play.named) and not wants:
        yield say("coach.fact.no_trumps_then", suit=play.named)
    for_good = play.card is Action.CHANGE_TRUMP or view.rules.no_trump == NoTrump.LASTING
    if trumps and for_good and position.need == 0:
        yield say("coach.fact.ends_trumps", count=trumps)
    drawn = not play.named and (play.card is Action.CHANGE_TRUMP or not for_good)
    if wants and drawn and view.trump and not trumps and any(card.suit for card in view.hand):
        yield say("coach.fact.may_get_trumps")


def _fives(position: Position, play: Play) -> Iterator[Sentence]:
    bonus, taker = play.card.power.bonus, position.taker
    if bonus > 0 and position.partner_is_taking:
        yield say("coach.fact.gives_plus_five", name=taker)
    if bonus < 0 and taker is not None and not position.partner_is_taking:
        yield say("coach.fact.gives_minus_five", name=taker)


def _takes(position: Position, play: Play) -> Iterator[Sentence]:
    """As the last card of a trick."""
    card, winners = play.card.in_words, [p for p in position.plays if position.goes_ahead(p)]
    if position.view.trick.bonus > 0:
        yield say("coach.fact.takes_plus_five", card=card)
    elif not position.wants_tricks(position.seat):
        forced = len(winners) == len(position.plays)
        yield say("coach.fact.cannot_lose") if forced else say("coach.fact.takes_point", card=card)
    elif len({p.card for p in winners}) > 1 and play == min(winners, key=by_rank):
        yield say("coach.fact.lowest_winner", card=card)
    else:
        yield say("coach.fact.takes", card=card)
    if position.need in (0, 1) and len({p.card for p in winners}) > 1:
        yield from _gets_rid_of(position, play, winners)


def _for_now(position: Position, play: Play) -> Iterator[Sentence]:
    """For a card that is ahead, with others still to play."""
    view, card, suit = position.view, play.card.in_words, play.suit
    higher = 0 if play.card.power.wild else position.higher_out(play.card)
    if position.need == 0:
        yield from _may_trump(position, play)
        if higher:
            yield higher_cards(position, play.card)
        if all(map(position.goes_ahead, position.plays)) and view.trick.suit:
            yield say("coach.fact.cannot_duck")
        yield from _gets_rid_of(position, play, position.plays)
        return
    if play.card.power.wild:
        yield say("coach.fact.joker", suit=suit)
    elif not higher:
        yield say(f"coach.fact.top_{'trump' if suit is view.trump else 'of_suit'}", card=card)
    elif view.trick.suit not in (None, suit):
        yield say("coach.fact.trumps_it", suit=view.trick.suit, card=card)
    elif higher <= FEW:
        yield higher_cards(position, play.card, few=True)
    else:
        if view.trick.suit:
            yield say("coach.fact.beats", card=card, best=view.trick.winning.play.card.in_words)
        elif suit is view.trump:
            yield say("coach.fact.leads_trump", card=card)
        yield from _for_later(position, play)
        if _strongest(position, list(view.hand)) == play.card:
            yield say("coach.fact.strongest", card=card)
        elif not view.trick.suit:
            yield higher_cards(position, play.card)


def _loses(position: Position, play: Play) -> Sentence:
    """For a card that is behind, when no trick is wanted."""
    card, trick = play.card.in_words, position.view.trick
    if play.suit is None:
        return say("coach.fact.suitless")
    if not position.sure_to_lose(play):
        if play.card.suit not in (None, trick.suit, trick.trump):
            return say("coach.fact.off_suit", card=card, suit=trick.suit)
        return say("coach.fact.beaten", card=card, best=trick.winning.play.card.in_words)
    if play.card.power.wild:
        return say("coach.fact.losing_joker", suit=play.named)
    losers = [p.card.rank for p in position.plays if p.card.suit and position.sure_to_lose(p)]
    if play.card.suit and len(losers) > 1 and play.card.rank == max(losers):
        return say("coach.fact.highest_loser", card=card)
    return say("coach.fact.sure_to_lose", card=card)


def _lets_it_go(position: Position, play: Play) -> Iterator[Sentence]:
    """For a card that is behind, although tricks are of use."""
    trick, taker = position.view.trick, position.taker
    winners = [other for other in position.plays if position.goes_ahead(other)]
    if not winners and taker is not None:
        yield say("coach.fact.cannot_win", best=trick.winning.play.card.in_words)
        return
    if trick.bonus < 0:
        yield say("coach.fact.minus_five_here")
    if taker is not None and position.taker_after(play) == taker:
        if position.partner_is_taking and position.wants_tricks(taker):
            yield say("coach.fact.partner_needs", name=taker)
        if not position.partner_is_taking and position.need_of(taker) == 0:
            yield say("coach.fact.breaks_bid", name=taker)
    if 0 < position.need <= len(position.top_trumps(play.card)):
        keep = _strongest(position, position.top_trumps(play.card))
        yield say("coach.fact.can_wait", card=keep.in_words)
        return
    if winners:
        yield from _may_trump(position, winners[0])
    yield _loses(position, play)


def _may_trump(position: Position, play: Play) -> Iterator[Sentence]:
    trump, suit = position.view.trump, position.view.trick.suit or play.suit
    if trump and play.suit is not trump and any(card.suit is trump for card in position.out):
        for seat in position.later_seats:
            hand = position.view.hands[seat]
            lacks = position.lacks[seat] if hand is None else set(Suit) - {c.suit for c in hand}
            if suit in lacks and trump not in lacks:
                yield say("coach.fact.may_trump", name=seat, suit=suit)
                return


def _for_later(position: Position, play: Play) -> Iterator[Sentence]:
    """What the hand gains for the tricks to come."""
    view, suit = position.view, play.card.suit
    if position.need == 0 or position.left == 1:
        return
    if suit is not view.trump and position.holding(view.trump) and len(position.holding(suit)) == 1:
        yield say("coach.fact.last_of_suit", suit=suit)
    best = _strongest(position, list(view.hand))
    strong = best.power.wild or (best.suit and (best.suit is view.trump or best.rank >= HIGH_CARD))
    if strong and _strongest(position, [play.card, best]) != play.card:
        yield say("coach.fact.keeps", card=best.in_words)


def _gets_rid_of(position: Position, play: Play, among: list[Play]) -> Iterator[Sentence]:
    cards = [other.card for other in among]
    if position.left > 1 and _strongest(position, cards) == play.card:
        yield say("coach.fact.gets_rid", card=play.card.in_words)


def _strongest(position: Position, cards: list[RageCard]) -> RageCard:
    """A Joker, else the highest trump, else the highest number."""

    def strength(card: RageCard) -> tuple[bool, bool, int]:
        trump = card.suit is not None and card.suit is position.view.trump
        return card.power.wild, trump, card.rank if card.suit else -1

    return max(cards, key=strength)
