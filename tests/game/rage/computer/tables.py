"""Games to test the computer players in."""

from random import Random

from game.rage.rules.cards import parse_card, parse_move
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import Bidding, ChangeTrump, NoTrump, Rules, teams_seated_apart


def table(hands, turned_up, moves="", rounds_after=3, **options):
    """A first round with these hands, in which seat 0 bids and leads first."""
    hands = [hand.split() for hand in hands]
    deck = [card for cards in zip(*hands, strict=True) for card in cards] + turned_up.split()
    game = RageGame(len(hands), Rules(hand_sizes=(len(hands[0]),) * (1 + rounds_after), **options))
    game.deal([parse_card(card) for card in deck])
    for move in moves.split():
        game.apply(parse_move(move))
    return game


def random_position(seed, bidding=None):
    """A game under random options, stopped somewhere in a round of random but modest moves."""
    random = Random(seed)
    seats = random.randint(2, 8)
    teams = random.choice([count for count in range(1, seats + 1) if seats % count == 0])
    rules = Rules(
        hand_sizes=(1, random.randint(1, 10), 1)[: random.randint(2, 3)],
        deck_size=random.choice((96, 110, 112, 112)),
        bidding=bidding or random.choice(list(Bidding)),
        sweep=random.random() < 0.5,
        teams=teams_seated_apart(seats, teams) if random.random() < 0.5 else (),
        first_dealer=random.randrange(seats),
        change_trump=random.choice(list(ChangeTrump)),
        no_trump=random.choice(list(NoTrump)),
        head_start=tuple(seed * seat % 40 for seat in range(seats)) if seed % 3 else (),
    )
    game = RageGame(seats, rules)
    for moves in (2 * seats, random.randrange(seats * (rules.hand_sizes[1] + 1))):
        game.deal(shuffled_deck(rules, random))
        for number in range(moves):
            legal = game.round.legal_moves()
            game.apply(random.choice(legal[:4] if number < seats else legal))
    return game


def view_to_move(game):
    return game.view(game.round.to_move)


def with_other_secrets(game, seat, seed):
    """A copy of the game in which all that this seat cannot see is changed."""
    random = Random(seed)
    twin = game.rewound(game.round.number, len(game.round.moves))
    round_, stock = twin.round, twin.round.stock
    others = [other for other in range(game.seats) if other != seat]
    shown = len(stock.turned_up)
    hidden = [*stock.cards[shown:], *(card for other in others for card in round_.hands[other])]
    random.shuffle(hidden)
    for other in others:
        round_.hands[other] = [hidden.pop() for _ in round_.hands[other]]
        if other in round_.bids and game.view(seat).bids[other] is None:
            round_.bids[other] = (round_.bids[other] + 1) % (round_.hand_size + 1)
    stock.cards = (*stock.cards[:shown], *hidden)
    return twin
