from scenes.rage.review import Review
from tests.screens.samples import open_table, rage_match

# The first player bids two tricks on cards that cannot take one.
DECK, MOVES = "-5 G5 +5 G6 R0", "bid2 bid0 -5 G5 G6 +5"


def overbid(s, names, games=1):
    """Store so many finished games, and give the last."""
    for _ in range(games):
        match = rage_match(names[:2], DECK, MOVES, hand_sizes=(2,))
        match.players[:] = [s.store.players.named(name) for name in names[:2]]
        s.store.save(match)
    return match


def open_review(s, match):
    open_table(s, match).app.stack.push(Review(s.app, match, 0))
    return s.wait(0.1)


def walk(s, names):
    open_review(s, overbid(s, names)).press("enter")
    yield "review-bid"
    s.press("right", "right", "right")
    yield "review-trick"
    s.press("h").wait(0.1)
    yield "habit-too-few"
    open_review(s, overbid(s, names, 3)).press("h").wait(0.1)
    yield "habit"
    s.choose("next").wait(0.1)
    yield "habit-none"
