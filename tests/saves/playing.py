"""Playing through a store, and looking at what it holds."""

from random import Random

from benchmarks.random_play import make_move
from game.krig.dealing.deck import deal
from game.krig.match import KrigMatch
from game.krig.rules.cards import Colour
from game.krig.rules.game import Game
from game.players import Level, Player
from game.task import finish
from saves.games.tally import careers
from saves.records import match_text


def play(store, match, moves=1000, seed=0):
    random = Random(seed)
    for _ in range(moves):
        if not match.finished:
            make_move(match, random)
            store.save(match)
    store.flush()
    return match


def answer(store, name, battles=1, match=None):
    """Play against the computer, and give back the answers that were the person's."""
    if match is None:
        piles = [list(pile) * 3 for pile in deal(list(Colour), Random(battles))]
        match = KrigMatch([Player(name), Player("Parrot", Level.NORMAL)], Game(piles))
    before = len(match.replies)
    for seed in range(3 * battles):
        make_move(match, Random(seed))
        store.save(match)
    return [reply.answer for reply in match.replies[before:] if reply.side == 0]


def profile(store, name):
    return finish(store.players.load(store.players.named(name)))


def answers(store, name):
    return [noted.answer for noted in profile(store, name).answers]


def names(store):
    return [player.name for player in store.players.all()]


def games_played(store):
    results = finish(store.results())
    return {c.player.name: c.games for c in finish(careers(results, store.players.all()))}


def saved_texts(store):
    return sorted(match_text(store.resume(saved.id)) for saved in store.unfinished())


def resumed(store):
    [saved] = store.unfinished()
    return store.resume(saved.id)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
