"""The coach's hints, written out beside their tables so that a reader can judge them."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from assets.words import Words
from benchmarks.strength.games import MATCHUPS, computer
from game.players import Level, Player
from game.rage.coaching.coach import Advice, advise
from game.rage.computer.levels import easy_move
from game.rage.computer.position import Position
from game.rage.rules.game import RageGame, RageView
from game.task import finish
from scenes.rage.looks import in_words

ASKED = 0.1  # the share of a beginner's choices for which a hint is asked


def list_hints(hints: int, seed: int) -> None:
    words = Words("en")
    for number, view in enumerate(islice(_beginners_choices(seed), hints), 1):
        advice = finish(advise(view, 0))
        players = [Player(f"P{seat}") for seat in range(view.seats)]
        print(f"{number}. {_table(view, advice)}")
        print(f"   {advice.move}: {in_words(advice.reasons, players, words)}", flush=True)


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
