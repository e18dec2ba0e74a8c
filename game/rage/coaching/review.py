"""The review: which decisions of a round cost the most, judged by what their player could see."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from game.rage.coaching.coach import try_out
from game.rage.coaching.weaknesses import Weakness, weakness_of
from game.rage.computer.levels import distinct, expert_move, sensible_scores
from game.rage.computer.outcomes import Outcomes, gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Move, Play
from game.rage.rules.game import Game
from game.rage.rules.scoring import EXACT, MISSED
from game.rage.rules.view import View
from game.sentence import Sentence, say
from game.task import Task

MOST_MISTAKES = 3
LEAST_COST = 1.0  # points
BEYOND_NOISE = 3  # standard errors
LOOKS = (6_000, 25_000)  # the work of a first look, and of a second if that is in doubt
SUSPECT = 130  # in the network's score: a move that is nearer the best is not looked into
TELLING = 0.15  # a change in the chance of taking a trick that is worth a mention


@dataclass(frozen=True, slots=True)
class Mistake:
    round_number: int  # from 0
    move_number: int  # from 0, as in `Round.moves`
    seat: int
    made: Move
    better: Move
    cost: float  # in expected points, for the seat or its team
    effect: Sentence  # what the better move would have done
    chances: tuple[float, float]  # of making the bid: after the move made, and after the better
    weakness: Weakness | None


def costly_decisions(
    game: Game, round_number: int, seats: Collection[int], seed: int, open_hands: bool = False
) -> Task[list[Mistake]]:
    """The few costliest decisions of these seats, the worst first."""
    found = []
    for view, made in decisions(game, round_number, seats, open_hands):
        yield
        if mistake := (yield from judged(view, made, seed)):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def decisions(
    game: Game, round_number: int, seats: Collection[int], open_hands: bool
) -> Iterator[tuple[View, Move]]:
    """Each move that these seats chose, and what they saw. `open_hands` shows their partners'."""
    replay = game.rewound(round_number, 0)
    for made in tuple(game.rounds[round_number].moves):
        seat = replay.round.to_move
        if seat in seats and len(replay.round.legal_moves()) > 1:
            yield replay.view(seat, game.rules.side_of(seat) if open_hands else ()), made
        replay.apply(made)


def judged(
    view: View, made: Move, seed: int, looks: Sequence[int] = LOOKS, sure: float = BEYOND_NOISE
) -> Task[Mistake | None]:
    """A mistake, if one of the looks puts the cost so many standard errors above nothing."""
    position = Position(view)
    scores = yield from sensible_scores(position)
    if made in scores and scores[made] > max(scores.values()) - SUSPECT:
        return None
    better = yield from expert_move(position, seed)
    if better == made or len(distinct(position, [better, made])) == 1:
        return None
    for number, work in enumerate(looks, 1):
        # Fresh deals: those that chose the better move would flatter it.
        found = yield from try_out(position, [made, better], seed + number, work)
        cost = gap(found[better].points, found[made].points, EXACT - MISSED)
        if cost.mean + cost.error < LEAST_COST:
            break
        if cost.mean >= max(LEAST_COST, sure * cost.error):
            played = sum(len(trick.played) for trick in (*view.tricks, view.trick))
            return Mistake(
                view.round_number,
                sum(view.has_bid) + played,
                position.seat,
                made,
                better,
                cost.mean,
                _effect(position, made, better, found),
                (mean(found[made].exact), mean(found[better].exact)),
                weakness_of(position, made, better),
            )
    return None


def _effect(position: Position, made: Move, better: Move, found: dict[Move, Outcomes]) -> Sentence:
    if isinstance(made, Play) and isinstance(better, Play):
        return _card_effect(
            position, made, better, mean(found[better].takes) - mean(found[made].takes)
        )
    return say("review.effect.bid")


def _card_effect(position: Position, made: Play, better: Play, more_takes: float) -> Sentence:
    bonus = position.view.trick.bonus
    if position.goes_ahead(made) and position.sure_to_lose(better):
        return say(f"review.effect.{'dodges' if bonus < 0 else 'loses'}")
    if not position.to_come and position.goes_ahead(better) and not position.goes_ahead(made):
        return say("review.effect.takes")
    if better.card.power.bonus and position.taker is not None:
        return say("review.effect.gives", name=position.taker)
    if abs(more_takes) >= TELLING:
        return say(f"review.effect.{'likelier' if more_takes > 0 else 'less_likely'}")
    if better.card == made.card:
        return say("review.effect.names")
    sheds = position.need in (0, 1) and better.card.suit and better.card.rank > made.card.rank
    if sheds:
        return say("review.effect.sheds")
    return say("review.effect.keeps", card=made.card.in_words)
