"""The coach: a sound move, and why it is better than the one that a beginner would pick."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.rage.coaching.card_reasons import RELIABLE, RISKY_RANK, card_reasons, forced, goal
from game.rage.computer.book import HIGH_CARD
from game.rage.computer.levels import GOOD_CARD, distinct, easy_move, expert_move, sensible_scores
from game.rage.computer.network import trained_engine
from game.rage.computer.outcomes import HUNDREDTHS, Outcomes, gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move, Play, RageCard, in_order
from game.rage.rules.game import RageView
from game.sentence import Sentence, say
from game.task import Task

WORK = 24_000  # cards played out, for one look at some moves
FEWEST_DEALS, MOST_DEALS = 24, 600
# At least so many hands are guessed for a seat, so that advice does not hang on a bold guess.
FEWEST_HANDS = 400
LIKELY_BIDS = 3  # so many bids get a second and closer look
MOST_CARDS = 5  # so many cards are played out
SLIGHT = HUNDREDTHS // 2  # the reward that the coach may give up for a move that it can explain
TELLING = 0.05  # the least difference between two chances of making a bid that is worth a mention
CLEAR = 2  # standard errors, beyond which a gap is not put down to chance
OFTEN = 3  # times in 10. A miss that is rarer than this is no argument against a bid.


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reasons: tuple[Sentence, ...]
    chances: tuple[float, ...] = ()  # of making each bid from 0 up; empty during play
    counted: tuple[RageCard, ...] = ()  # the cards that a bid counts on


def advise(view: RageView, seed: int) -> Task[Advice]:
    position = Position(view)
    return (yield from (_advise_bid if position.bidding else _advise_card)(position, seed))


def try_out(
    position: Position, moves: Sequence[Move], seed: int, work: int = WORK
) -> Task[dict[Move, Outcomes]]:
    """Play the moves out on as many deals as the work allows."""
    engine = trained_engine()
    deals = work // (len(moves) * sum(position.view.held))
    deals = max(FEWEST_DEALS, min(deals, MOST_DEALS))
    return (yield from engine.play_out(position, moves, deals, seed, FEWEST_HANDS))


def _advise_card(position: Position, seed: int) -> Task[Advice]:
    """The expert's card, unless another is about as good and has a reason that it lacks."""
    if len(position.plays) == 1:
        return Advice(position.plays[0], (forced(position),))
    experts, beginners = (yield from expert_move(position, seed)), easy_move(position)
    if len(distinct(position, position.plays)) == 1:
        return Advice(experts, (say("coach.equal.alike"),))
    sensible = [experts, *(yield from sensible_scores(position))]
    tried = distinct(position, dict.fromkeys([experts, beginners, *sensible, *position.plays]))
    found = yield from try_out(position, tried[:MOST_CARDS], seed + 1)
    rewards = {move: found[move].reward for move in sensible if move in found}
    lags = {move: gap(max(rewards.values(), key=mean), rewards[move]) for move in rewards}
    sound = [move for move, lag in lags.items() if lag.mean <= SLIGHT + lag.error]
    for move in sound:
        if isinstance(move, Play) and (reasons := card_reasons(position, move, found)):
            return Advice(move, (goal(position), *reasons))
    move = max(sound, key=lambda move: mean(found[move].points))
    return Advice(move, (_by_the_odds(move, beginners, found),))


def _by_the_odds(move: Move, beginners: Move, found: Mapping[Move, Outcomes]) -> Sentence:
    """What the play-outs say, when nothing on the table speaks for a card."""
    others = [other for other in found if other != move]
    other = beginners if beginners in others else min(others, key=lambda o: mean(found[o].points))
    chance = gap(found[move].exact, found[other].exact)
    if chance.mean >= max(TELLING, CLEAR * chance.error):
        return say("coach.odds.likelier", other=other.in_words)
    points = gap(found[move].points, found[other].points)
    if points.mean >= max(1, CLEAR * points.error):
        return say("coach.odds.scores_more", other=other.in_words)
    return say("coach.equal.card", other=other.in_words)


def _advise_bid(position: Position, seed: int) -> Task[Advice]:
    """The legal bid with the best chance, so that the advice always agrees with the odds shown."""
    bids = [Bid(tricks) for tricks in range(position.left + 1)]
    found = yield from try_out(position, bids, seed)
    legal = [bid for bid in bids if bid in position.view.legal_moves]
    closer: dict[Move, Outcomes] = {}
    while True:  # A closer look can put another bid on top, which then needs a closer look too.
        legal.sort(key=lambda bid: -mean(found[bid].exact))
        if legal[0] in closer:
            break
        unsure = [bid for bid in legal[:LIKELY_BIDS] if bid not in closer]
        closer |= yield from try_out(position, unsure, seed + 1)
        found |= closer
    chances = tuple(mean(found[bid].exact) for bid in bids)
    bid, beginners = legal[0], easy_move(position)
    counted = _best_cards(position, found[bid])[: bid.tricks]
    reasons = [for_the_bid(position, counted, found[bid])]
    if max(chances) > chances[bid.tricks]:
        reasons.append(say("coach.odds.barred", other_bid=chances.index(max(chances))))
    elif isinstance(beginners, Bid) and chances[beginners.tricks] + TELLING <= max(chances):
        against = against_the_bid(position, beginners, bid, found)
        card, count = against.details.get("card"), against.details.get("count")
        repeats = card is not None and card == reasons[0].details.get("card")
        rare = card is None and isinstance(count, int) and count < OFTEN
        reasons += [] if repeats or rare else [against]
    return Advice(bid, tuple(reasons), chances, tuple(counted))


def _wins(position: Position, card: RageCard, outcomes: Outcomes) -> float:
    """How often one copy of a card took a trick."""
    return outcomes.share_won_by(card) / position.view.hand.count(card)


def _best_cards(position: Position, outcomes: Outcomes) -> list[RageCard]:
    """The cards that can take a trick: the Jokers, and then those that took most."""
    able = [card for card in reversed(in_order(position.view.hand)) if card.suit or card.power.wild]
    return sorted(able, key=lambda card: (not card.power.wild, -_wins(position, card, outcomes)))


def _is_reliable(position: Position, card: RageCard, outcomes: Outcomes) -> bool:
    """Whether a card both looks strong and mostly wins."""
    wild, trump, rank = position.strength(card)
    return wild or ((trump or rank >= GOOD_CARD) and _wins(position, card, outcomes) >= RELIABLE)


def for_the_bid(position: Position, counted: Sequence[RageCard], outcomes: Outcomes) -> Sentence:
    """What in the hand speaks for a bid that counts on these cards."""
    view = position.view
    if counted:
        sure = all(_is_reliable(position, card, outcomes) for card in counted)
        key = "coach.bid.counts_on" if sure else "coach.bid.hopes_for"
        return say(key, count=len(counted), card=counted[0].in_words)
    top = max(view.hand, key=position.strength)
    if top.power.wild:
        return say("coach.bid.joker_can_lose")
    if not top.suit:
        return say("coach.bid.no_numbers")
    if top.suit is view.trump:
        return say("coach.bid.trump_can_lose", card=top.in_words)
    if top.rank < HIGH_CARD:
        return say("coach.bid.low_cards")
    low = min(position.holding(top.suit), key=lambda card: card.rank)
    if low.rank < RISKY_RANK:
        return say("coach.bid.guarded", card=top.in_words, low=low.in_words, suit=top.suit)
    leads = not any(view.has_bid)
    return say(
        "coach.bid.high_can_lose" if leads else "coach.bid.needs_its_suit", card=top.in_words
    )


def against_the_bid(
    position: Position, bid: Bid, better: Bid, found: Mapping[Move, Outcomes]
) -> Sentence:
    """What goes wrong with a bid, as against a better one. The review says this too."""
    outcomes, cards = found[bid], _best_cards(position, found[better])
    if bid.tricks < better.tricks:
        for card in cards[bid.tricks : better.tricks]:
            if card.suit and _is_reliable(position, card, outcomes):
                return say("coach.against.hard_to_lose", card=card.in_words, other_bid=bid.tricks)
        over = mean([tricks > bid.tricks for tricks in outcomes.tricks])
        return _how_often(bid, over, "coach.against.over", "coach.against.always_over")
    if uncounted := cards[better.tricks :]:
        tempting = max(uncounted, key=position.strength)
        if (tenths := round(10 * _wins(position, tempting, outcomes))) < 10 * RELIABLE:
            key = "coach.against.unsure" if tenths else "coach.against.hopeless"
            return say(key, card=tempting.in_words, count=tenths)
    short = mean([tricks < bid.tricks for tricks in outcomes.tricks])
    return _how_often(bid, short, "coach.against.short", "coach.against.always_short")


def _how_often(bid: Bid, share: float, sometimes: str, always: str) -> Sentence:
    """How often the bid is missed, in times out of 10, or else that it nearly always is."""
    count = max(1, round(10 * share))
    return say(always if count == 10 else sometimes, other_bid=bid.tricks, count=count)
