"""The coach's hints, written out beside their tables so that a reader can judge them."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from assets.words import Words
from benchmarks.strength.games import MATCHUPS, computer, estimate
from game.players import Level, Player
from game.rage.coaching.coach import Advice, advise, try_out
from game.rage.computer.levels import choose, easy_move
from game.rage.computer.outcomes import gap
from game.rage.computer.position import Position
from game.rage.rules.game import RageGame, RageView
from game.task import finish
from scenes.rage.looks import in_words

ASKED = 0.1  # the share of a beginner's choices for which a hint is asked
FRESH_SEED = 1000


def list_hints(hints: int, seed: int) -> None:
    words = Words("en")
    for number, view in enumerate(islice(_beginners_choices(seed), hints), 1):
        advice = finish(advise(view, 0))
        players = [Player(f"P{seat}") for seat in range(view.seats)]
        print(f"{number}. {_table(view, advice)}")
        print(f"   {advice.move}: {in_words(advice.reasons, players, words)}", flush=True)


def compare_with_the_expert(choices: int, seed: int) -> None:
    """Where the two differ, both moves are played out on deals that neither has seen."""
    gains: dict[str, list[float]] = {"bids": [], "cards": []}
    differing: Counter[str] = Counter()
    for view in islice(_beginners_choices(seed), choices):
        position, gain = Position(view), 0.0
        kind = "bids" if position.bidding else "cards"
        moves = finish(advise(view, 0)).move, finish(choose(view, Level.EXPERT, 0))
        if moves[0] != moves[1]:
            found = finish(try_out(position, moves, FRESH_SEED))
            gain = gap(found[moves[0]].points, found[moves[1]].points).mean
            differing[kind] += 1
        gains[kind].append(gain)
    for kind, each in gains.items():
        print(
            f"{len(each)} {kind}: the coach differs from the expert in {differing[kind]},"
            f" and gains {estimate(each):.2f} points a choice"
        )


def _beginners_choices(seed: int) -> Iterator[RageView]:
    """The easy player sits in seat 0 among normal players, in one set-up after another."""
    random, easy, normal = Random(seed), computer(Level.EASY), computer(Level.NORMAL)
    for _ in count():
        seats, rules, open_hands = random.choice(list(MATCHUPS.values()))
        game = RageGame(seats, rules)
        while not game.finished:
            game.deal_next(random)
            while game.under_way:
                seat = game.round.to_move
                view = game.view(seat, rules.side_of(0) if open_hands and seat == 0 else ())
                if seat == 0 and len(view.legal_moves) > 1 and random.random() < ASKED:
                    yield view
                game.apply((normal if seat else easy)(view, random.getrandbits(32)))


def _table(view: RageView, advice: Advice) -> str:
    position = Position(view)
    parts = [f"hand {' '.join(map(str, view.hand))}", f"trump {view.trump}"]
    parts += [f"P{seat} is a partner" for seat in position.side[1:]]
    if position.bidding:
        parts.append(f"bids {view.bids}, P{(view.dealer + 1) % view.seats} leads")
        parts.append("odds " + " ".join(f"{chance:.0%}" for chance in advice.chances[:6]))
        parts.append("marked " + " ".join(map(str, advice.counted)))
    else:
        parts.append("trick " + " ".join(f"P{seat}:{play}" for seat, play in view.trick.played))
        parts.append(f"needs {[position.need_of(seat) for seat in range(view.seats)]}")
        lacks = [(seat, position.lacks[seat]) for seat in position.later_seats]
        parts += [f"P{seat} lacks {''.join(sorted(suits))}" for seat, suits in lacks if suits]
    return "; ".join([*parts, f"beginner {easy_move(position)}"])
