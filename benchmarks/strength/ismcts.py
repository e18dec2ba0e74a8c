"""A round of Rage as an OpenSpiel game, so that its ISMCTS bot can sit at our table."""

from argparse import ArgumentParser
from collections.abc import Iterator
from copy import copy
from statistics import fmean
from time import process_time

import pyspiel
from numpy.random import RandomState
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from benchmarks.strength.former import former_normal
from benchmarks.strength.games import GameFigures, Matchup, Strategy, computer, estimate, play_game
from game.players import Level
from game.rage.computer.levels import FEWEST_HANDS
from game.rage.computer.network.inference import DealSampler
from game.rage.computer.network.simulator import CARDS, PLAYS, members
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, Move
from game.rage.rules.game import RageView
from game.rage.rules.options import FEWEST_SEATS, MOST_CARDS, MOST_SEATS
from game.rage.rules.round import Round, Stock
from game.task import finish

EXPLORATION = 10.0  # UCT's constant, in points
GUESSES = 32  # deals guessed at once
PILOT = 8  # simulations that are timed, to learn how many fit in a move

MOVES: list[Move] = [*map(Bid, range(MOST_CARDS + 1)), *PLAYS]
ACTIONS = {move: action for action, move in enumerate(MOVES)}

_TYPE = pyspiel.GameType(
    short_name="rage",
    long_name="A round of Rage with open bids",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MOST_SEATS,
    min_num_players=FEWEST_SEATS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, seats: int) -> None:
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=0,
            num_players=seats,
            min_utility=-20.0,
            max_utility=35.0,
            max_game_length=11 * seats,
        )
        super().__init__(_TYPE, info, {})


class SpielState(pyspiel.State):  # type: ignore[misc]
    """A `Round` of our rules core, from the move that is being thought about onwards."""

    def __init__(self, game: SpielGame, round_: Round) -> None:
        super().__init__(game)
        self.game = game
        self.round = round_

    def clone(self) -> "SpielState":
        return SpielState(self.game, _copied(self.round))

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.round.scores else self.round.to_move

    def is_terminal(self) -> bool:
        return bool(self.round.scores)

    def returns(self) -> list[float]:
        return [float(score.points) for score in self.round.scores] or [0.0] * self.round.seats

    def information_state_string(self) -> str:
        round_ = self.round
        parts = round_.hands[round_.to_move], round_.moves, round_.stock.turned_up
        return "/".join(" ".join(map(str, part)) for part in parts)

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(ACTIONS[move] for move in self.round.legal_moves())

    def _apply_action(self, action: int) -> None:
        self.round.apply(MOVES[action])


def ismcts(seconds: float) -> Strategy:
    """OpenSpiel's bot, with its random play-outs, thinking for about this long a move."""

    def move(view: RageView, seed: int) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        game, random = SpielGame(view.seats), RandomState(seed)
        guesses = _Guesses(view, seed)

        def search(simulations: int) -> Move:
            evaluator = RandomRolloutEvaluator(random_state=random)
            bot = ISMCTSBot(game, evaluator, EXPLORATION, simulations, random_state=random)
            bot.set_resampler(lambda _state, _player: SpielState(game, next(guesses.rounds)))
            return MOVES[int(bot.step(SpielState(game, next(guesses.rounds))))]

        start = process_time()
        search(PILOT)
        return search(max(PILOT, round(seconds * PILOT / (process_time() - start))))

    return move


class _Guesses:
    """Rounds that agree with a view. The hands come from the expert's own sampler."""

    def __init__(self, view: RageView, seed: int) -> None:
        self.view = view
        self.sampler = DealSampler(Position(view), seed, FEWEST_HANDS)
        self.known = known = Round(view.rules, view.seats, view.round_number, ())
        known.to_move, known.trick, known.tricks = view.to_move, view.trick, list(view.tricks)
        known.bids = {seat: bid for seat, bid in enumerate(view.bids) if bid is not None}
        self.rounds = self._rounds()

    def _rounds(self) -> Iterator[Round]:
        while True:
            tables = finish(self.sampler.deals(GUESSES))
            for hands, stock in zip(tables.hands, tables.stock.tolist(), strict=True):
                round_ = _copied(self.known)
                round_.hands = [[] for _ in hands]
                for seat, code in zip(*members(hands), strict=True):
                    round_.hands[seat].append(CARDS[code])
                round_.stock = Stock([CARDS[code] for code in stock])
                round_.stock.turned_up = list(self.view.turned_up)
                yield round_


def _copied(round_: Round) -> Round:
    """Far quicker than `deepcopy`, so that the bot's time goes to its search."""
    twin = copy(round_)
    twin.hands = [hand[:] for hand in round_.hands]
    twin.tricks, twin.moves, twin.bids = round_.tricks[:], round_.moves[:], dict(round_.bids)
    twin.stock = copy(round_.stock)
    twin.stock.turned_up = round_.stock.turned_up[:]
    return twin


def main() -> None:
    parser = ArgumentParser(description="The expert and OpenSpiel's ISMCTS, on the same deals.")
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()

    def games(player: Strategy) -> list[GameFigures]:
        numbers = range(args.games)
        return [play_game(player, former_normal, Matchup(), n, args.seed) for n in numbers]

    expert = games(computer(Level.EXPERT))
    rival = games(ismcts(fmean(game.seconds for game in expert)))
    leads = [ours.points - theirs.points for ours, theirs in zip(expert, rival, strict=True)]
    print(f"the expert leads by {estimate(leads):.2f} points a round")


if __name__ == "__main__":
    main()
