"""Names and matches for the walks and the scenes' tests."""

from random import Random

from game.krig.match import KrigMatch
from game.krig.modes import Think
from game.krig.rules.game import Game as KrigGame
from game.krig.rules.spelling import parse_card
from game.players import Player
from game.rage.match import RageMatch
from game.rage.rules.cards import parse_card as rage_card
from game.rage.rules.cards import parse_move
from game.rage.rules.game import RageGame
from game.rage.rules.options import Rules
from game.task import finish
from scenes.routes import Route

LONG_NAMES = [
    "Åse-Marie Wilhelmina Østergård-Væringsæter",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "<b>Bo</b> & {name} %s, the longest of all",
    "Väinämöinen Yrjönpoika Äkäslompolosta",
    "Łucja 🦜\u200d\u200b Żółć-Źrebięcińska the Second",
    "Александра Константиновна Рождественская",
    "Máret Čuovžža Sárá-Inggá Ŋŋŧđ Gáivuonas",
    "pygame-gui.OK and a good deal more than that",
]
TRIPLE_WAR = (
    "0,8 1 2 3 3/4 1 2 3 parrot 1 2 3 ~0,73:4 0,2+0,09 4,63 5",
    "0,80 1 2 3 0,75 1 2 3 parrot 1 2 3 0,7341 3/8 4,8 6",
)


def krig_match(piles, names=("Åse", "Bo"), mode=None, ending=None, **terms):
    cards = [[parse_card(card) for card in pile.split()] for pile in piles]
    players = [name if isinstance(name, Player) else Player(name) for name in names[:2]]
    return KrigMatch(players, KrigGame(cards, ending), mode or Think(), **terms)


def rage_match(names, deck="", moves="", levels=(), **rules):
    game = RageGame(len(names), Rules(**rules))
    game.deal([rage_card(card) for card in deck.split()])
    for move in moves.split():
        game.apply(parse_move(move))
    levels = [*levels, *[None] * len(names)]
    return RageMatch([Player(*seat) for seat in zip(names, levels, strict=False)], game)


def played_on(match, moves, seed=0):
    random, game = Random(seed), match.game
    while moves and not game.finished:
        if not game.under_way:
            game.deal_next(random)
        game.apply(random.choice(game.round.legal_moves()))
        moves -= 1
    return match


def profile_of(s, name):
    return finish(s.store.players.load(s.store.players.named(name)))


def open_table(s, match):
    match.players[:] = map(s.store.players.identified, match.players)
    s.app.stack.home()
    s.app.stack.open(Route.TABLE, match)
    return s.wait(0.6)
