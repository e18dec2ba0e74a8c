import re
from collections import Counter
from random import Random

import pytest

from assets.words import Words, texts_of
from game.players import Player
from game.rage.coaching import coach
from game.rage.coaching.card_reasons import card_reasons, forced, goal
from game.rage.coaching.coach import advise, for_the_bid
from game.rage.computer.outcomes import Outcomes
from game.rage.computer.position import Position
from game.rage.rules.cards import Bid, parse_card, parse_move
from game.rage.rules.options import Bidding
from game.task import finish
from scenes.rage.looks import in_words
from tests.game.rage.coaching.claims import Claims
from tests.game.rage.computer.tables import random_position, table, view_to_move


@pytest.fixture(scope="module")
def games():
    return [random_position(seed) for seed in range(1500)]


def keys_under(*tables):
    keys = (key for key in texts_of("en") if key.startswith(tables))
    return {key.removesuffix(".one").removesuffix(".other") for key in keys}


def made_up_outcomes(position, random):
    """What the play-outs find steers the choice of sentence, so any result must give a true one."""
    found = {}
    for play in position.plays:
        takes = random.randint(0, 10) * position.goes_ahead(play)
        winners = Counter({card: random.randint(0, 10) for card in position.view.hand})
        twin = next((found[other] for other in found if position.alike(play, other)), None)
        found[play] = twin or Outcomes(
            exact=[1] * 10, takes=[deal < takes for deal in range(10)], winners=winners
        )
    return found


def test_every_sentence_for_any_card_is_true_and_holds_up_only_cards_that_may_be_played(games):
    said, random = set(), Random(0)
    for number, game in enumerate(games):
        seat = game.round.to_move
        position = Position(game.view(seat, game.rules.side_of(seat) if number % 4 == 0 else ()))
        found = made_up_outcomes(position, random)
        for play in position.plays:
            reasons = card_reasons(position, play, found) if len(found) > 1 else [forced(position)]
            for sentence in goal(position), *reasons:
                assert Claims(game, play, found).hold(sentence), (sentence, play, number)
                said.add(sentence.key)
    assert said == keys_under("coach.goal", "coach.fact", "coach.versus")


def test_every_sentence_about_a_bidders_hand_is_true(games):
    said, random = set(), Random(0)
    for game in *games, table(["NT -5", "Y1 Y2"], "R0"):
        if (position := Position(view_to_move(game))).bidding:
            hand = position.view.hand
            outcomes = Outcomes(exact=[1], winners=Counter(random.sample(hand, 1)))
            for counted in [], *([card] for card in hand if card.suit or card.power.wild):
                sentence = for_the_bid(position, counted, outcomes)
                assert Claims(game).hold(sentence), sentence
                said.add(sentence.key)
    assert said == keys_under("coach.bid")


def advice_for(hands, moves, **options):
    return finish(advise(view_to_move(table(hands, "R0", moves, **options)), 0))


def hint(hands, moves, **options):
    advice, players = advice_for(hands, moves, **options), [Player(name) for name in "ABCD"]
    return f"{advice.move}: {in_words(advice.reasons, players, Words('en'))}"


def test_it_says_why_its_card_is_better_than_a_beginners():
    assert hint(["G13 Y1 Y2", "G12 G2 B1"], "bid1 bid0 G13") == (
        "G12: You need no more tricks. Green 12 loses to green 13."
        " Get rid of it now: green 2 is easier to lose with later."
    )
    assert hint(["G3 Y1", "G14 G5"], "bid0 bid2 G3") == (
        "G5: You need every trick that is left. Green 5 takes this trick."
        " Keep green 14 to win a later trick."
    )


def test_it_says_less_when_a_beginner_would_play_the_same():
    said = hint(["G9 Y1", "G12 G2"], "bid1 bid0 G9")
    assert said == "G2: You need no more tricks. Green 2 loses to green 9."


def test_it_says_when_the_choice_does_not_matter():
    assert "equally good" in hint(["G9 Y1 Y2", "G2 G3 G4"], "bid1 bid0 G9")


def test_it_does_not_talk_of_keeping_a_card_that_may_not_be_played():
    said = hint(["G15 Y1 Y2", "G2 G9 R8"], "bid1 bid2 G15")
    assert said.startswith("G2") and "Keep green 9" in said and "red 8" not in said


def test_a_high_card_is_not_called_a_winner_in_a_suit_that_a_rival_has_trumped():
    hands, moves = ["B1 R15 B14 G3", "R1 R2 Y5 Y6"], "bid2 bid2 B1 R1 R2 R15"
    position = Position(view_to_move(table(hands, "R0", moves)))
    sure = Outcomes(exact=[1], takes=[1])
    found = dict.fromkeys(position.plays, sure)
    blue = card_reasons(position, parse_move("B14"), found)
    assert not {"coach.fact.few_higher", "coach.fact.probably_wins"} & {s.key for s in blue}
    found[parse_move("B14")] = Outcomes(exact=[1], takes=[0])
    assert card_reasons(position, parse_move("G3"), found)[-1].key == "coach.versus.may_trump"


def test_a_bid_of_nothing_on_a_high_card_names_the_card_to_duck_with():
    hand = [parse_card(card) for card in ("Y5", "Y10", "Y15")]
    view = view_to_move(table([" ".join(map(str, hand)), "G1 G2 G3"], "R0"))
    said = in_words([for_the_bid(Position(view), [], Outcomes())], [], Words("en"))
    assert said == "Yellow 15 is high, but you can play yellow 5 when yellow is led."


@pytest.mark.parametrize(("language", "word"), [("en", "out"), ("nb", "ute")])
def test_the_coach_leaves_the_word_out_to_the_list_of_played_cards(language, word):
    texts = [text for key, text in texts_of(language).items() if key.startswith("coach.")]
    assert len(texts) > 60
    assert not [text for text in texts if re.search(rf"\b{word}\b", text)]


def test_a_bid_marks_the_cards_that_it_counts_on():
    advice = advice_for(["R15 JK G1 Y0", "B1 B2 B3 B4", "O1 O2 O3 O4", "P1 P2 P3 P4"], "")
    assert advice.move == Bid(2)
    assert Counter(map(str, advice.counted)) == Counter(["R15", "JK"])


def test_a_barred_bid_is_the_only_one_that_can_have_better_odds_than_the_advice():
    assert hint(["Y1", "R15"], "bid0", bidding=Bidding.UNEVEN).endswith("You may not bid 1.")


def test_no_bid_that_may_be_made_has_better_odds_than_the_advised_one(monkeypatch, games):
    monkeypatch.setattr(coach, "MOST_DEALS", 24)
    views = [view for view in map(view_to_move, games[:100]) if Position(view).bidding]
    assert len(views) > 12
    for view in views[:12]:
        advice = finish(advise(view, 0))
        best = max(advice.chances[bid.tricks] for bid in view.legal_moves)
        assert advice.move in view.legal_moves
        assert advice.chances[advice.move.tricks] == best


def test_every_advised_card_is_legal_and_has_a_reason(monkeypatch, games):
    monkeypatch.setattr(coach, "MOST_DEALS", 24)
    for view in map(view_to_move, games[:12]):
        advice = finish(advise(view, 0))
        assert advice.move in view.legal_moves
        assert not advice.reasons[-1].key.startswith("coach.goal")


def test_the_chances_of_a_one_card_hand_match_a_count_of_the_cards():
    # A led red 15 is beaten only by a Joker, of which 2 are among the 110 unseen cards.
    # The other player has bid nothing yet, and uses the Joker to win.
    chances = advice_for(["R15", "Y1"], "").chances
    assert chances[1] == pytest.approx(1 - 2 / 110, abs=0.015)
    assert sum(chances) == pytest.approx(1, abs=0.015)
