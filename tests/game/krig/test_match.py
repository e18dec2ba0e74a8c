from collections import Counter
from random import Random

import pytest

from game.krig.deck_choice import DeckChoice
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.match import KrigMatch, Step
from game.krig.modes import MODES, QuickDraw, Think
from game.krig.rules.cards import Colour, compare
from game.krig.rules.game import AgreedLength
from game.players import Player
from game.refusal import Refusal
from saves.records import match_text, parse_match

PEOPLE = Player("Åse"), Player("Bo")
BLUE_AND_RED = DeckChoice((Colour.BLUE, Colour.RED))
# The top side takes both battles, and only the bottom side calls them rightly.
RECORD = """format = 1
game = "krig"
players = ["Åse", "Bo"]
piles = ["0,63 0,25", "0,8 0,3"]
battles = 2
replies = ["0 0 0,63 0,8 top", "0 1 0,63 0,8 bottom", "1 0 0,25 0,3 top", "1 1 0,25 0,3 war"]
"""


def cards_of(match):
    return Counter(card for side in match.game.sides for card in side.dealt)


@pytest.mark.parametrize(
    ("keys", "measure", "scores", "winners"),
    [
        ("", "cards", (0, 4), [1]),
        ('won_by = "cards"', "cards", (0, 4), [1]),
        ('mode = "quick_draw"', "cards", (0, 4), [1]),
        ('mode = "classic"\nisland = "tenths"', "cards", (0, 4), [1]),
        ('island = "no such island"', "cards", (0, 4), [1]),
        ('won_by = "Stars"', "stars", (2, 0), [0]),
        ('won_by = "stars"\nhead_start = [0, 1]', "stars", (2, 1), [0]),
        ('won_by = "stars"\nhead_start = [0, 2]', "stars", (2, 2), [1]),
        ('won_by = "stars"\nhead_start = [0, 3]', "stars", (2, 3), [1]),
        ('won_by = "points"\nmode = "quick_draw"', "points", (300, 0), [0]),
    ],
)
def test_a_record_says_what_wins_and_replay_and_scores_agree(keys, measure, scores, winners):
    read = parse_match(RECORD + keys)
    for match in read, parse_match(match_text(read)):
        result = match.result()
        assert (result.measure, result.scores) == (measure, scores)
        assert match.winners() == list(result.winners) == winners


def test_replay_goes_by_cards_on_a_voyage_too():
    match = parse_match(RECORD.replace("0,63 0,25", "9 9") + 'mode = "voyage"\nisland = "tenths"')
    assert (match.winners(), match.result().winners) == ([0], (1,))


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ('won_by = "points"', "won_by"),
        ('won_by = "stars"\nmode = "quick_draw"', "won_by"),
        ('won_by = "stars"\nmode = "classic"', "won_by"),
        ('won_by = "stars"\nmode = "voyage"\nisland = "fog"', "won_by"),
        ('won_by = "luck"', "won_by"),
        ('wonby = "stars"', "won_by"),
        ("head_start = [0, 3]", "head_start"),
        ('won_by = "stars"\nhead_start = [-1, 0]', "head_start"),
        ('won_by = "stars"\nhead_start = [3]', "head_start"),
        ('mode = "voyage"', "island"),
    ],
)
def test_any_other_pairing_is_refused_by_its_key(keys, named):
    with pytest.raises(Refusal, match=named):
        parse_match(RECORD + keys)


def test_a_head_start_counts_on_no_board_and_a_stored_race_is_ranked_by_its_points():
    ahead = parse_match(RECORD + 'won_by = "stars"\nhead_start = [9, 0]').result()
    stored = parse_match(RECORD + 'mode = "quick_draw"').result()
    assert [(r.board, r.stat(0, r.board_stat)) for r in (ahead, stored)] == [
        ("think", 2),
        ("quick_draw", 300),
    ]


def test_new_games_are_won_by_what_they_ask_for():
    ways = [mode() for mode in MODES.values() if mode.in_setup]
    won_by = {way.id: KrigMatch.deal(PEOPLE, way, [], Random(0)).won_by for way in ways}
    assert won_by == {"think": "stars", "classic": "cards", "quick_draw": "points"}


@pytest.mark.parametrize("mode", [Think(), QuickDraw()], ids=lambda mode: mode.id)
def test_one_who_knows_decimals_beats_a_whole_number_thinker_whatever_the_cards(mode):
    lost_on_cards = 0
    for seed in range(10):
        random = Random(seed)
        match = KrigMatch.deal(PEOPLE, mode, [], random, BLUE_AND_RED, AgreedLength(battles=27))
        while not match.finished:
            match.play(Step.TURN, random)
            calls = (
                compare(*match.cards),
                predict_call(WrongRule.WHOLE_NUMBER, match.cards).said,
            )
            while match.step is Step.CALLS:
                side = random.choice(match.waiting()).side
                match.call(side, calls[side])
            match.judge()
        assert match.winners() == [0]
        lost_on_cards += match.game.winners() == [1]
    assert lost_on_cards


def test_a_rematch_takes_its_own_games_deck_and_terms():
    short = DeckChoice((Colour.RED, Colour.GREEN), short=True)
    fresh = KrigMatch.deal(PEOPLE, Think(), [], Random(0), short, AgreedLength(minutes=5), (0, 3))
    # A deck file with the very cards of a deck that the game could have made.
    file = DeckChoice(cards=tuple(cards_of(fresh).elements()))
    own = KrigMatch.deal(PEOPLE, Think(), [], Random(0), file)
    again, own_again = (parse_match(match_text(m)).rematch([], Random(1)) for m in (fresh, own))
    assert cards_of(own_again) == cards_of(own)
    assert cards_of(again) != cards_of(fresh)
    assert (cards_of(again).total(), again.colours) == (26, set(short.colours))
    assert (again.game.ending, again.head_start) == (AgreedLength(minutes=5), (0, 3))


def test_a_rematch_of_a_written_record_shuffles_its_cards_and_keeps_what_wins():
    match = parse_match(RECORD)
    again = match.rematch([], Random(0))
    assert (cards_of(again), again.won_by) == (cards_of(match), "cards")


@pytest.mark.parametrize(("key", "winners"), [("", [0]), ("penalty = 1000", [1])])
def test_a_stored_race_keeps_its_scoring_and_its_rematch_has_todays(key, winners):
    race = RECORD.partition("replies")[0] + 'mode = "quick_draw"\nwon_by = "points"\n'
    race += 'head_start = [300, 0]\nreplies = ["0 0 0,63 0,8 bottom", "1 0 0,25 0,3 top"]\n'
    match = parse_match(match_text(parse_match(race + key)))
    assert (match.winners(), match.rematch([], Random(0)).mode) == (winners, QuickDraw())
