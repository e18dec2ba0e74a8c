"""The tables that the network practises at: every size and option, the usual ones most."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np

from game.rage.computer.network.simulator import BatchSimulator, card_codes
from game.rage.rules.cards import full_deck
from game.rage.rules.options import (
    MOST_CARDS,
    Bidding,
    ChangeTrump,
    NoTrump,
    Rules,
    teams_seated_apart,
)

T = TypeVar("T")

# How often each is drawn.
SEATS = {2: 3, 3: 3, 4: 10, 5: 1, 6: 1.5, 7: 0.5, 8: 1}
BIDDING = {Bidding.OPEN: 14, Bidding.UNEVEN: 3, Bidding.HIDDEN: 1.5, Bidding.SECRET: 1.5}
HAND_SIZES = {size: min(size, 3) for size in range(1, MOST_CARDS + 1)}
HOUSE_RULE = 0.18
TEAMS, OPEN_HANDS = 0.22, 0.35


def random_tables(size: int, random: np.random.Generator) -> BatchSimulator:
    def drawn(weights: Mapping[T, float]) -> T:
        shares = np.array(list(weights.values()))
        return list(weights)[random.choice(len(shares), p=shares / shares.sum())]

    seats = drawn(SEATS)
    team_counts = {count: 1 / count for count in range(2, seats) if seats % count == 0}
    in_teams = bool(team_counts) and random.random() < TEAMS
    rules = Rules(
        deck_size=110 if random.random() < HOUSE_RULE else 112,
        bidding=drawn(BIDDING),
        sweep=random.random() < HOUSE_RULE,
        teams=teams_seated_apart(seats, drawn(team_counts)) if in_teams else (),
        change_trump=ChangeTrump.CHOSEN if random.random() < HOUSE_RULE else ChangeTrump.RANDOM,
        no_trump=NoTrump.LASTING if random.random() < HOUSE_RULE else NoTrump.TRICK,
    )
    open_hands = in_teams and random.random() < OPEN_HANDS
    return dealt(rules, seats, drawn(HAND_SIZES), open_hands, size, random)


def dealt(
    rules: Rules, seats: int, cards: int, open_hands: bool, size: int, random: np.random.Generator
) -> BatchSimulator:
    decks = np.tile(card_codes(full_deck(rules.deck_size)), (size, 1))
    return BatchSimulator.dealt(rules, seats, cards, open_hands, random.permuted(decks, axis=1))
