"""The review: which decisions cost the most, and which kind of them a player makes a habit of.

A decision is judged only by what its player could see.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.rage.coaching.coach import against_the_bid, try_out
from game.rage.computer.levels import distinct, expert_move, sensible_scores
from game.rage.computer.outcomes import Outcomes, gap, mean
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move, Play
from game.rage.rules.game import RageGame, RageView
from game.rage.rules.round import EXACT, MISSED
from game.sentence import Sentence, say
from game.task import Task

# The kinds of mistake that a player can make a habit of.

MANY_TRUMPS = 2  # Jokers count too


class Weakness(StrEnum):
    BIDS_HIGH = "bids_high"
    BIDS_HIGH_ON_TRUMPS = "bids_high_on_trumps"
    BIDS_LOW = "bids_low"
    BIDS_LOW_ON_TRUMPS = "bids_low_on_trumps"
    TAKES_MINUS_FIVES = "takes_minus_fives"
    OVERTAKES_PARTNER = "overtakes_partner"
    MISPLACES_FIVES = "misplaces_fives"
    PLAYS_HIGH_WHEN_MADE = "plays_high_when_made"
    KEEPS_HIGH_WHEN_MADE = "keeps_high_when_made"
    LETS_TRICKS_GO = "lets_tricks_go"
    WINS_TOO_SOON = "wins_too_soon"
    WASTES_HIGH_CARDS = "wastes_high_cards"


def weakness_of(position: Position, made: Move, better: Move) -> Weakness | None:
    if isinstance(made, Bid) and isinstance(better, Bid):
        return _in_bidding(position, made.tricks > better.tricks)
    assert isinstance(made, Play) and isinstance(better, Play)
    return _in_play(position, made, better)


def _in_bidding(position: Position, too_high: bool) -> Weakness:
    view = position.view
    if sum(card.power.wild or card.suit is view.trump for card in view.hand) >= MANY_TRUMPS:
        return Weakness.BIDS_HIGH_ON_TRUMPS if too_high else Weakness.BIDS_LOW_ON_TRUMPS
    return Weakness.BIDS_HIGH if too_high else Weakness.BIDS_LOW


def _in_play(position: Position, made: Play, better: Play) -> Weakness | None:
    ahead, better_ahead = position.goes_ahead(made), position.goes_ahead(better)
    overtakes = ahead and not better_ahead and position.taker is not None
    numbers = made.card.suit and better.card.suit
    higher = numbers and made.card.rank > better.card.rank
    if overtakes and position.view.trick.bonus < 0:
        return Weakness.TAKES_MINUS_FIVES
    if overtakes and position.partner_is_taking:
        return Weakness.OVERTAKES_PARTNER
    if position.taker is not None and (made.card.power.bonus or better.card.power.bonus):
        return Weakness.MISPLACES_FIVES if ahead == better_ahead else None
    if position.need == 0:
        if ahead and (higher or not better_ahead):
            return Weakness.PLAYS_HIGH_WHEN_MADE
        return Weakness.KEEPS_HIGH_WHEN_MADE if numbers and not ahead and not higher else None
    if not position.wants_tricks(position.seat):
        return None
    if better_ahead and not ahead:
        return Weakness.LETS_TRICKS_GO
    if overtakes:
        return Weakness.WINS_TOO_SOON
    return Weakness.WASTES_HIGH_CARDS if higher and ahead == better_ahead else None


# The costly decisions of one round.

MOST_MISTAKES = 3
LEAST_COST = 1.0  # points
BEYOND_NOISE = 3  # standard errors
LOOKS = (6_000, 25_000)  # the work of a first look, and of a second if that is in doubt
# A move that is nearer the best than this, in the network's score, is not looked into.
SUSPECT = 130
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
    game: RageGame, round_number: int, seats: Collection[int], seed: int, open_hands: bool = False
) -> Task[list[Mistake]]:
    """The few costliest decisions of these seats, the worst first."""
    found = []
    for view, made in decisions(game, round_number, seats, open_hands):
        yield
        if mistake := (yield from judged(view, made, seed)):
            found.append(mistake)
    return sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]


def decisions(
    game: RageGame, round_number: int, seats: Collection[int], open_hands: bool
) -> Iterator[tuple[RageView, Move]]:
    """Each move that these seats chose, and what they saw. `open_hands` shows their partners'."""
    replay = game.rewound(round_number, 0)
    for made in tuple(game.rounds[round_number].moves):
        seat = replay.round.to_move
        if seat in seats and len(replay.round.legal_moves()) > 1:
            yield replay.view(seat, game.rules.side_of(seat) if open_hands else ()), made
        replay.apply(made)


def judged(
    view: RageView, made: Move, seed: int, looks: Sequence[int] = LOOKS, sure: float = BEYOND_NOISE
) -> Task[Mistake | None]:
    """Call a move a mistake if one of the looks puts its cost `sure` standard errors above 0."""
    position = Position(view)
    scores = yield from sensible_scores(position)
    if made in scores and scores[made] > max(scores.values()) - SUSPECT:
        return None
    better = yield from expert_move(position, seed)
    if better == made or len(distinct(position, [better, made])) == 1:
        return None
    for number, work in enumerate(looks, 1):
        # The deals are fresh, since those that chose the better move would flatter it.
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
    assert isinstance(made, Bid) and isinstance(better, Bid)
    return against_the_bid(position, made, better, found)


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


# The one kind of mistake that has cost a player most over several games, if any stands out.

FEWEST_GAMES, MOST_GAMES = 3, 4
MOST_ROUNDS = 10  # of each game, so that a very long one does not keep the player waiting
# A habit is named only on this much evidence.
FEWEST_TIMES, FEWEST_GAMES_WITH_IT = 4, 2
LEAST_HABIT_COST = 0.3  # points a round
LIKELY = 2  # standard errors. One case need not be beyond doubt, since it takes several.


@dataclass(frozen=True, slots=True)
class CostliestHabit:
    weakness: Weakness
    times: int
    cost: float  # in expected points a game
    worst_game: int  # its place among the games
    worst: Mistake


def rounds_of(game: RageGame) -> range:
    return range(len(game.sheet))[-MOST_ROUNDS:]


def mistakes_in(
    game: RageGame, round_number: int, seat: int, open_hands: bool
) -> Task[list[Mistake]]:
    """The seat's mistakes in one round, as far as a first look shows them."""
    found = []
    for view, made in decisions(game, round_number, [seat], open_hands):
        yield
        if mistake := (yield from judged(view, made, 0, LOOKS[:1], LIKELY)):
            found.append(mistake)
    return found


def costliest_habit(by_game: Sequence[Sequence[Mistake]], rounds: int) -> CostliestHabit | None:
    """Find the habit in each game's mistakes. `rounds` is how many rounds the games had in all."""
    if len(by_game) < FEWEST_GAMES:
        return None
    habits = []
    for weakness in Weakness:
        cases = [(n, m) for n, found in enumerate(by_game) for m in found if m.weakness is weakness]
        cost = sum(mistake.cost for _, mistake in cases)
        spread = len({game for game, _ in cases}) >= FEWEST_GAMES_WITH_IT
        if spread and len(cases) >= FEWEST_TIMES and cost >= LEAST_HABIT_COST * rounds:
            worst = max(cases, key=lambda case: case[1].cost)
            habits.append(CostliestHabit(weakness, len(cases), cost / len(by_game), *worst))
    return max(habits, key=lambda habit: habit.cost, default=None)
