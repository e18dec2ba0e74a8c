from assets.words import Words
from game.players import Player
from game.rage.rules.cards import parse_card
from game.sentence import say
from scenes.rage.looks import in_words
from tests.screens.samples import open_table, rage_match
from tests.screens.walk_coach import open_review, overbid

NAMES = "Ada", "Bo"


def test_a_card_that_begins_a_sentence_gets_a_capital_and_a_name_stays_as_it_is():
    sentences = (
        say("coach.fact.takes", card=parse_card("G2").in_words),
        say("coach.fact.gives_minus_five", name=1),
    )
    said = in_words(sentences, [Player("Ada"), Player("bo {0}")], Words("en"))
    assert said == "Green 2 takes this trick. bo {0} is ahead, and the −5 goes with the trick."


def test_the_coachs_line_follows_a_change_of_language(sit):
    s = sit()
    match = rage_match(NAMES, "G9 G12 Y1 G2 R0", "bid1 bid0 G9", hand_sizes=(2, 1))
    open_table(s, match).press("enter", "h").wait(0.1)
    assert "You need no more tricks. Green 2 loses to green 9." in s.words()
    s.app.language = "nb"
    s.app.apply_settings()
    assert "Du trenger ikke flere stikk. Grønn 2 taper mot grønn 9." in s.wait(0.1).words()


def test_the_review_says_what_was_better_and_shows_both_chances(sit):
    s = sit()
    words = open_review(s, overbid(s, NAMES)).press("enter").words()
    assert "Ada: bid 2. Better was bid 0. A bid of 2 nearly always falls short." in words
    assert "Chance of making the bid | bid 2 | " in words


def test_a_habit_is_named_after_some_games_and_its_worst_case_can_be_seen(sit):
    s = sit()
    open_review(s, overbid(s, NAMES)).press("h").wait(0.1)
    assert "Finish 2 more games" in s.words()
    open_review(s, overbid(s, NAMES, 3)).press("h").wait(0.1)
    assert "Bidding too high | 4 times in the last 4 games." in s.words()
    s.choose("example").wait(0.1)
    assert "Better was bid 0" in s.words()
    s.press("backspace").choose("next").wait(0.1)
    assert "Bo | No one habit stands out" in s.words()
