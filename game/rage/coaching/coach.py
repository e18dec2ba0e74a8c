"""The coach: the expert's move, with reasons that are true of the position."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from game.players import Level
from game.rage.coaching import bid_reasons, card_reasons
from game.rage.computer.levels import choose, distinct
from game.rage.computer.network import trained_engine
from game.rage.computer.outcomes import HUNDREDTHS, Outcomes, gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move, Play, RageCard
from game.rage.rules.game import RageView
from game.sentence import Sentence, say
from game.task import Task

WORK = 24_000  # cards played out, for one look at some moves
FEWEST_DEALS, MOST_DEALS = 24, 600
FEWEST_HANDS = 400  # imagined for a seat: what is told to a person must not hang on a bold guess
LIKELY_BIDS = 3  # that get a second and closer look
RIVAL_CARDS = 3  # that the advised card is compared with
EQUAL = HUNDREDTHS // 2  # two moves are as good if they surely differ by less
MOST_FACTS = 2


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reasons: tuple[Sentence, ...]
    chances: tuple[float, ...] = ()  # of making each bid from 0 up; empty during play
    counted: tuple[RageCard, ...] = ()  # the cards that a bid counts on


def advise(view: RageView, seed: int) -> Task[Advice]:
    move = yield from choose(view, Level.EXPERT, seed)
    yield
    position = Position(view)
    if isinstance(move, Bid):
        return (yield from _advise_bid(position, move, seed + 1))
    equal = yield from _equal_cards(position, move, seed + 1)
    facts = islice(card_reasons.facts(position, move), MOST_FACTS - len(equal))
    goal = [card_reasons.goal(position)] if len(view.legal_moves) > 1 else []
    return Advice(move, (*goal, *facts, *equal))


def try_out(
    position: Position, moves: list[Move], seed: int, work: int = WORK
) -> Task[dict[Move, Outcomes]]:
    """Play the moves out on as many deals as the work allows."""
    engine = trained_engine()
    deals = work // (len(moves) * sum(position.view.held))
    deals = max(FEWEST_DEALS, min(deals, MOST_DEALS))
    return (yield from engine.play_out(position, moves, deals, seed, FEWEST_HANDS))


def _advise_bid(position: Position, bid: Bid, seed: int) -> Task[Advice]:
    bids = [Bid(tricks) for tricks in range(position.left + 1)]
    found = yield from try_out(position, list(bids), seed)
    likely = sorted(bids, key=lambda other: (other != bid, -mean(found[other].exact)))
    closer: dict[Move, Outcomes] = {}
    likeliest, looked_at = bid, likely[:LIKELY_BIDS]
    while likeliest not in closer:  # a closer look can put another bid on top
        looked_at += [likeliest] * (likeliest not in looked_at)
        closer = yield from try_out(position, list(looked_at), seed + 1)
        found |= closer
        likeliest = max(likely, key=lambda other: mean(found[other].exact))
    chances = tuple(mean(found[other].exact) for other in bids)
    odds = _odds(position, bid, likeliest, closer)
    if odds is None:  # this longer look has proved the expert wrong
        bid, odds = likeliest, say("coach.odds.likeliest")
    counted = bid_reasons.counted_cards(position, bid, found[bid])
    return Advice(bid, (*bid_reasons.hand_facts(position, counted), odds), chances, tuple(counted))


def _odds(
    position: Position, bid: Bid, likeliest: Bid, found: Mapping[Move, Outcomes]
) -> Sentence | None:
    if bid == likeliest:
        return say("coach.odds.likeliest")
    return bid_reasons.against_the_odds(position, bid, likeliest, found)


def _equal_cards(position: Position, play: Play, seed: int) -> Task[list[Sentence]]:
    """A sentence if another card is as good, or none."""
    others = [other for other in position.plays if other != play]
    if not others:
        return []
    equal = [other for other in others if position.alike(play, other)]
    if len(equal) < len(others):
        engine = trained_engine()
        yield
        rivals = distinct(position, [play, *engine.scores(position, others)])[: 1 + RIVAL_CARDS]
        found = yield from try_out(position, rivals, seed)
        for rival in rivals[1:]:
            lead = gap(found[play].reward, found[rival].reward)
            if isinstance(rival, Play) and abs(lead.mean) + lead.error < EQUAL:
                equal += [other for other in others if position.alike(rival, other)] or [rival]
    if len(equal) == len(others) > 1:
        return [say("coach.equal.all")]
    return [
        say("coach.equal.card", card=other.in_words) for other in equal if other.card != play.card
    ][:1]
