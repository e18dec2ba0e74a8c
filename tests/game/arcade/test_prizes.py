from collections import Counter

import pytest

from assets.words import Words, languages
from game.arcade.prizes import (
    BADGES,
    BADGES_BY_ID,
    LOOKS,
    PRIZES,
    BadgeFamily,
    LookKind,
    counts_in,
    credit_badges,
    open_looks,
    told_counter,
    untold,
    worn,
)
from game.krig.duel.match import feats as duel_feats
from game.krig.islands import ISLANDS
from game.match import Mark, Result
from game.players import FACES, Level, Player
from game.profile import Profile
from game.progress import stars_of
from game.rage.ladder.rungs import MOST_STARS, RUNGS
from game.rage.match import feats as rage_feats
from saves.records import parse_match

ADA, BO, EXPERT = Player("Ada"), Player("Bo"), Player(level=Level.EXPERT)


def duel(piles, moves):
    chests = [1] * len(piles[0].split())
    keys = f"piles = {piles}\nchests = {chests}\nmoves = '{moves}'"
    return parse_match(f"format = 1\ngame = 'krig'\nmode = 'duel'\nplayers = ['A', 'B']\n{keys}")


def rage(seats, *rounds):
    sizes = [len(moves.split()) // seats - 1 for _, moves in rounds]
    text = f"format = 1\ngame = 'rage'\nplayers = {list('ABC'[:seats])}\nrules.hand_sizes = {sizes}"
    text += "".join(f"\n[[rounds]]\ndeck = '{deck}'\nmoves = '{moves}'" for deck, moves in rounds)
    return parse_match(text).game


@pytest.mark.parametrize(("answer", "thrifty"), [("0,7", 1), ("0,8", 0), ("0,599", 0)])
def test_a_thrifty_win_is_with_the_smallest_card_that_could(answer, thrifty):
    match = duel(["0,6 0,1 0,2", "0,599 0,7 0,8"], f"0,6 {answer}")
    assert duel_feats(match.duel, 1)["thrifty_wins"] == thrifty


def test_the_only_winner_in_a_hand_is_no_thrift():
    assert not duel_feats(duel(["0,6 0,1", "0,5 0,8"], "0,6 0,8").duel, 1)


def test_a_narrow_win_and_a_war_won_are_counted_for_the_winner():
    match = duel(["0,5 0,3 0,9", "0,50 0,29 0,889"], "0,5 0,50 0,29 0,3 0,9 0,889")
    assert duel_feats(match.duel, 0) == Counter(wars_won=1, narrow_wins=1, thrifty_wins=1)
    assert not duel_feats(match.duel, 1)


def test_a_sweep_with_a_joker_and_a_zero_made():
    game = rage(2, ("R15 R1 R14 R2 JK R3 B0", "bid3 bid0 R15 R1 R14 R2 JK:R R3"))
    assert rage_feats(game, 0) == {
        "exact_run": 1,
        "biggest_made": 3,
        "sweeps": 1,
        "joker_tricks": 1,
    }
    assert rage_feats(game, 1) == {"exact_run": 1, "zeros_made": 1}


def test_a_comeback_is_from_last_at_half_way_to_first():
    first = "R9 R1 R2 B0", "bid0 bid0 bid0 R9 R1 R2"
    second = "R1 R2 R9 B0", "bid1 bid1 bid1 R1 R2 R9"
    game = rage(3, first, second)
    assert [rage_feats(game, seat).get("comeback") for seat in range(3)] == [1, None, None]


def test_some_badges_add_up_and_some_need_one_game():
    profile = Profile()
    for game in "abcc":
        credit_badges(profile, game, {"exact": 4, "exact_run": 4})
    reached = [BADGES_BY_ID[id].reached(profile.progress) for id in ("exact", "five_running")]
    assert reached == [12, 4]


def earned(kind, players, **result):
    counts = counts_in(kind, {}, players, Result("coins", (1, 0), **result), 0)
    return {name for name, count in counts.items() if count} - {"games"}


def test_wins_count_by_the_kind_of_game_and_a_draw_or_known_cards_do_not():
    assert earned("duel", (ADA, EXPERT), winners=(0,)) == {"duels_won", "duel_experts_beaten"}
    assert earned("ladder", (ADA, EXPERT), winners=(0,)) == {"rage_games_won"}
    assert earned("krig", (Player(members=(ADA, BO)), EXPERT), winners=(0,)) == {"team_wins"}
    assert earned("rage", (ADA, EXPERT), winners=(0, 1), teams=((0, 1),)) == {"rage_games_won"}
    assert not earned("duel", (ADA, EXPERT), winners=(0, 1), drawn=True)
    assert not earned("duel", (ADA, EXPERT), winners=(0,), marks=(Mark.SAME_CARDS,))


def test_the_voyage_and_the_ladder_hold_stars_enough_for_every_look():
    progress = {f"island.{island.id}": 3 for island in ISLANDS}
    progress |= {rung.counter: MOST_STARS for rung in RUNGS}
    credit_badges(Profile(progress=progress), "game", {})
    won = {badge.id for badge in BADGES if badge.won(progress)}
    assert won == {"explorer", "climber", "summit"}
    assert stars_of(progress) >= max(look.stars for look in PRIZES)


def test_a_look_is_worn_only_once_it_is_open():
    profile = Profile(looks={"back": "rainbow", "table": "no such"})
    assert open_looks(LookKind.FACE, {}) == list(FACES)
    assert worn(profile, LookKind.BACK) == worn(profile, LookKind.TABLE) == ""
    profile.reach({"rung.1": 2})
    assert worn(profile, LookKind.BACK) == "rainbow"


def test_a_prize_is_untold_until_it_has_been_told():
    progress = {"badge.first_duel": 1}
    badge, look = untold(progress)
    assert (badge.id, look.id) == ("first_duel", "face.bear")
    assert untold(progress | {told_counter(badge): 1}) == [look]


@pytest.mark.parametrize("language", languages())
def test_every_badge_and_look_has_its_words(language):
    t = Words(language)
    assert Counter(badge.family for badge in BADGES) == dict.fromkeys(BadgeFamily, 8)
    assert len({t(f"badge.{badge.id}.name") for badge in BADGES}) == len(BADGES)
    assert all(t(f"badge.{badge.id}.task", goal=badge.goal) for badge in BADGES)
    assert all(f"look.{look.id}" in t for look in LOOKS)
