"""The games that the speed benchmark plays."""

from random import Random

from game.krig.dealing.deck import deal
from game.krig.deck_choice import DeckChoice
from game.krig.duel.match import DuelMatch
from game.krig.duel.new_match import new_duel
from game.krig.match import KrigMatch
from game.krig.modes.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.krig.rules.game import Ending
from game.krig.rules.game import Game as KrigGame
from game.players import Level, Player
from game.rage.match import RageMatch
from game.rage.rules.game import RageGame, shuffled_deck
from game.rage.rules.options import Rules

PEOPLE = Player("Åse"), Player("Bo")


def rage(levels: list[Level], hand_sizes: tuple[int, ...]) -> RageMatch:
    players = [Player("Åse"), *(Player(f"Robot {n}", level) for n, level in enumerate(levels))]
    return RageMatch(players, RageGame(len(players), Rules(hand_sizes)))


def eight_seats(moves: int, hand_size: int = 10) -> RageMatch:
    match, random = rage([Level.NORMAL] * 7, (hand_size,)), Random(0)
    match.game.deal(shuffled_deck(match.game.rules, random))
    for _ in range(moves):
        match.game.apply(random.choice(match.game.round.legal_moves()))
    return match


def krig(random: Random, battles: int) -> KrigMatch:
    return KrigMatch(list(PEOPLE), KrigGame(deal(list(Colour), random), Ending(battles=battles)))


def duel(random: Random, short: bool = False) -> DuelMatch:
    return new_duel([PEOPLE[0], the_parrot(Level.EXPERT)], DeckChoice(short=short), random)


def triple_wars(random: Random) -> KrigMatch:
    """Three ties, then a battle that takes the pot, and the same again."""
    cards = [
        card for pile in deal([Colour.BLUE, Colour.RED, Colour.YELLOW], random) for card in pile
    ]
    other = [cards[n - 1] if n % 13 == 12 else card for n, card in enumerate(cards)]
    return KrigMatch(list(PEOPLE), KrigGame([cards, other]))
