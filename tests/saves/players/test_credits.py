"""What stored games count for: on the boards, towards badges, and after a kill or an upgrade."""

import json
import shutil
from datetime import date, timedelta
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.random_play import make_move
from game.arcade.day import DEALS, DayDuel, DayRage
from game.arcade.prizes import BADGES, BADGES_BY_ID
from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import first_duel, new_duel
from game.krig.match import KrigMatch
from game.krig.modes import QuickDraw
from game.krig.rules.cards import Colour, Number
from game.krig.rules.game import AgreedLength
from game.match import Mark, Result
from game.players import Level, Player
from game.progress import STAR_FEATS, Counts, counts_for, stars_of
from game.rage.ladder.rungs import RUNGS
from game.rage.match import RageMatch, robot
from game.rage.rules.game import RageGame
from game.rage.rules.options import Rules
from game.task import finish
from main import main
from saves.games.results import Results
from saves.games.tally import careers, day_scores, high_scores
from saves.records import match_text, parse_match, read_match
from tests.saves.playing import play, resumed
from tests.screens.arcade_play import played, rung_ending_in
from tests.screens.duel_play import fight, raid_from, sail

FAULTS = Path(__file__).parents[2] / "faults"
DAY = date(2027, 1, 31)


def counts(store, name="Ada"):
    progress = store.players.profile(store.players.named(name)).progress
    return {badge.id: count for badge in BADGES if (count := badge.reached(progress))}


def on_boards(store):
    boards = high_scores(finish(store.results()))
    return [line.player.name for board in boards.values() for line in board]


def on_the_days_board(store, deal=DayDuel):
    lines = day_scores(finish(store.results()), deal.kind, DAY)
    return [(line.player.name, line.score) for line in lines]


def hand_over(match, seat, level):
    match.players[seat] = replace(match.players[seat], level=level)


def stand_in_game(store, moves_by_the_computer):
    match = store.adopt(read_match(FAULTS / "stand-in.toml"))
    hand_over(match, 0, Level.NORMAL)
    played(match, moves=moves_by_the_computer)
    hand_over(match, 0, None)
    return match


def test_a_seat_that_the_computer_has_played_earns_nothing_even_after_a_restart(window):
    store = window()
    store.save(stand_in_game(store, 54))
    store = window()
    store.save(match := played(resumed(store)))
    assert (match.winners(), match.result().marks) == ([0], (Mark.STAND_IN,))
    assert (counts(store), on_boards(store)) == ({"regular": 1}, [])
    (career,) = finish(careers(finish(store.results()), store.players.all()))
    assert (career.games, career.solo_wins) == (1, 0)


def test_a_seat_that_is_taken_back_before_the_computer_moves_is_not_marked(window):
    store = window()
    store.save(played(stand_in_game(store, 0)))
    assert on_boards(store) == ["Ada"]
    assert "exact" in counts(store)


def test_a_stand_in_costs_the_other_people_nothing(window):
    store = window()
    match = store.adopt(read_match(FAULTS / "stand-in.toml"))
    match.players[1] = replace(store.players.named("Bo"), level=Level.EASY)
    store.save(played(match))
    assert (match.stand_ins, on_boards(store)) == ({1}, ["Ada"])


def test_a_person_who_takes_over_a_robot_gets_no_high_score():
    match = read_match(FAULTS / "stand-in.toml")
    match.players[1] = replace(robot(Level.EASY), level=None)
    assert played(match).result().stand_ins == (1,)


def test_a_duel_finished_early_has_a_winner_but_earns_no_badge_for_winning(window):
    store = window()
    match = store.adopt(read_match(FAULTS / "giant-slayer.toml"))
    match.stopped = True
    store.save(match)
    assert (match.winners(), counts(store), on_boards(store)) == ([0], {"regular": 1}, [])


@pytest.mark.parametrize("says_so", [True, False])
@pytest.mark.parametrize("kind", ["quick_draw", "duel"])
def test_only_cards_that_the_game_dealt_go_on_a_board(window, kind, says_so):
    store, random = window(), Random(0)
    own = DeckChoice(cards=tuple(Number(number, 0) for number in range(1, 27)))
    for name, deck in ("Ada", own), ("Bo", DeckChoice(short=True)):
        players = [store.players.named(name), Player(level=Level.EASY)]
        if kind == "duel":
            match = new_duel(players, deck, random)
        else:
            match = KrigMatch.deal(players, QuickDraw(), [], random, deck, AgreedLength(battles=12))
        match.own_deck &= says_so
        play(store, match)
    assert on_boards(store) == ["Bo"]


@pytest.mark.parametrize("short", [True, False])
@pytest.mark.parametrize("colours", [*combinations(Colour, 1), tuple(Colour)])
def test_no_deck_that_the_game_deals_is_taken_for_own_cards(colours, short):
    players, deck = [Player("Ada"), Player("Bo")], DeckChoice(colours, short)
    for random in map(Random, range(3)):
        assert new_duel(players, deck, random).dealt_by_the_game
        assert not KrigMatch.deal(players, QuickDraw(), [], random, deck).result().marks


def test_a_hint_is_help_only_where_there_is_a_choice():
    forced = read_match(FAULTS / "forced-hint.toml")
    free = played(read_match(FAULTS / "stand-in.toml"), moves=1)
    for match in forced, free:
        match.note_hint()
    assert (forced.hints, free.hints) == (0, 1)


def family_game(keys="", rules=""):
    """Four people play the short game, and A is to bid."""
    names = 'format = 1\ngame = "rage"\nplayers = ["A", "B", "C", "D"]'
    match = parse_match(f"{names}\n{keys}\n[rules]\nhand_sizes = [5, 4, 3, 2, 1]\n{rules}")
    return played(match, moves=1)


def off_the_board(match):
    result = played(parse_match(match_text(match))).result()
    return [seat for seat in range(4) if Counts.BOARD not in counts_for(result, seat)]


@pytest.mark.parametrize(("teams", "seats"), [("[]", [0]), ("[[0, 2], [1, 3]]", [0, 2])])
def test_a_hint_costs_only_the_side_that_had_it(teams, seats):
    match = family_game(rules=f"teams = {teams}")
    match.note_hint()
    assert off_the_board(match) == seats


def test_a_move_taken_back_costs_only_the_one_who_made_it():
    match = played(family_game(), moves=2)
    match.take_back()
    assert off_the_board(match) == [1]


def test_help_counts_for_everyone_where_a_record_does_not_say_who_had_it():
    match = family_game("hints_used = 1")
    match.note_hint()
    assert off_the_board(match) == [0, 1, 2, 3]
    stored = Result("points", (1, 0), (0,), marks=(Mark.HELPED,))
    assert Counts.BOARD not in counts_for(stored, 0) | counts_for(stored, 1)


@pytest.mark.parametrize("deal", DEALS)
def test_a_printed_days_deal_counts_only_the_first_time_it_is_played(window, deal):
    store, printed = window(), match_text(deal.dealt(DAY, Player("Ada")))
    first, second = (played(store.adopt(parse_match(printed)), seed) for seed in (1, 2))
    store.save(first)
    store.save(second)
    assert (first.result().marks, second.result().marks) == ((), (Mark.SAME_CARDS,))
    assert on_the_days_board(store, deal) == [("Ada", first.result().scores[0])]
    assert (on_boards(store), counts(store)["daily"]) == (["Ada"], 1)


@pytest.mark.parametrize("kind", ["quick_draw", "duel", "rage", "day_rage"])
def test_a_record_that_brings_its_own_shuffles_stays_off_the_boards(window, kind):
    store, random, people = window(), Random(0), [Player("Ada"), Player("Bo")]
    match = {
        "quick_draw": KrigMatch.deal(
            people, QuickDraw(), [], random, ending=AgreedLength(battles=12)
        ),
        "duel": new_duel(people, DeckChoice(), random),
        "rage": family_game(),
        "day_rage": DayRage.dealt(DAY, people[0]),
    }[kind]
    match.tags |= {"day": "2027-02-01"} if match.tags else {}  # another day has other cards
    play_out = partial(play, store) if kind == "quick_draw" else played
    store.save(play_out(store.adopt(parse_match(match_text(match)))))
    assert on_boards(store) == []
    store.save(play_out(match))
    assert on_boards(store)


def test_a_days_duel_with_other_cards_is_not_on_the_days_board(window):
    store = window()
    match = first_duel(store.players.named("Ada"), Random(0))
    match.tags["day"] = DAY.isoformat()
    store.save(played(store.adopt(parse_match(match_text(match)))))
    assert on_the_days_board(store) == []


def test_a_first_try_counts_though_a_later_one_ends_before_it(window):
    """This is also what the results look like after the clock has been set back."""
    store = window()
    ada, bo = map(store.players.named, ("Ada", "Bo"))
    first = play(store, DayDuel.dealt(DAY, ada), moves=4)
    play(store, DayDuel.dealt(DAY, Player("Ada & Bo", members=(ada, bo))))
    play(store, first)
    assert on_the_days_board(store) == [("Ada", first.duel.coins[0])]


def test_a_second_window_gives_no_new_first_try(window):
    one = window()
    one.players.note_playing([ada := one.players.named("Ada")])
    other = window()
    other.players.profile(ada)
    play(one, DayDuel.dealt(DAY, ada), moves=4)
    assert play(other, DayDuel.dealt(DAY, ada)).result().marks == (Mark.SAME_CARDS,)


def test_a_duel_won_in_a_raid_earns_its_badge_at_once(window):
    store = window()
    text = (FAULTS / "port-take-back.toml").read_text(encoding="utf-8")
    match = store.adopt(parse_match(text.replace('0,44 0,05"\noffers', '0,44"\noffers')))
    store.save(match)
    assert counts(store) == {}
    make_move(match, Random(0))
    store.save(match)
    assert counts(store)["first_duel"] == 1
    assert "regular" not in counts(store)


def test_the_games_of_two_windows_all_count(window):
    one, other = window(), window()
    ada = one.players.named("Ada")
    for seed, store in enumerate([one, other, other, one]):
        store.save(played(first_duel(ada, Random(seed))))
        store.flush()
    assert counts(window())["regular"] == 4


@pytest.mark.parametrize("changes", range(0, 24, 2))
def test_a_kill_during_the_last_move_neither_loses_nor_doubles_a_count(window, disk, changes):
    store = window()
    match = play(store, first_duel(store.players.named("Ada"), Random(0)), moves=25)
    disk.left = changes
    play(store, match)
    store.close()
    disk.left = None
    store = window()
    for game in store.unfinished():
        play(store, store.resume(game.id))
    assert (len(finish(store.results())), counts(store)["regular"]) == (1, 1)


def test_a_profile_stops_growing_once_a_badge_is_won(window):
    store = window()
    ada, regular = store.players.named("Ada"), BADGES_BY_ID["regular"]
    for _ in range(regular.goal + 3):
        match = store.adopt(read_match(FAULTS / "giant-slayer.toml"))
        match.stopped = True
        store.save(match)
    progress = store.players.profile(ada).progress
    assert regular.won(progress)
    assert sum(name.startswith("badge.regular.") for name in progress) == regular.goal


@pytest.mark.parametrize("sample", ["format-1", "format-1-family", "format-2"])
def test_games_stored_by_a_release_are_credited_once(window, folder, monkeypatch, sample):
    shutil.copytree(Path(__file__).parents[1] / sample, folder)
    store = window()
    finish(store.credit_earlier_games())
    store = window()
    games = finish(careers(finish(store.results()), store.players.all()))
    assert any(career.games for career in games)
    for career in games:
        progress = store.players.profile(career.player).progress
        assert BADGES_BY_ID["regular"].reached(progress) == career.games
    store = window()
    monkeypatch.setattr(Results, "all", None)
    finish(store.credit_earlier_games())


def test_the_players_command_prints_the_badges_of_games_stored_by_format_2(frozen, capsys):
    assert main(["players", "--saves", str(frozen)]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert {line["name"]: line["badges"] for line in lines} == {
        "Bo": [],
        "Åse": ["first_duel", "first_rage"],
    }


def test_a_badge_that_is_won_stays_won_without_its_games(window, frozen):
    store = window()
    profile = store.players.profile(store.players.named("Bo"))
    profile.reach({"badge.giant_killer": 1, "badge.exact": 99})
    finish(store.credit_earlier_games())
    assert counts(store, "Bo").items() >= {"giant_killer": 1, "exact": 99}.items()


def stars_after(window, match):
    """The match is stored twice, and the stars are counted after a restart."""
    store = window()
    store.save(match)
    store.save(match)
    store = window()
    return stars_of(store.players.profile(store.players.named("Ada")).progress)


@pytest.mark.parametrize(
    "deal",
    [
        lambda ada, n: new_duel([ada, Player(level=Level.EASY)], DeckChoice(), Random(n)),
        lambda ada, _: RageMatch(
            [ada, robot(Level.EASY)], RageGame(2, Rules(hand_sizes=(2, 1, 2)))
        ),
        *(lambda ada, n, kind=kind: kind.dealt(DAY + timedelta(n), ada) for kind in DEALS),
    ],
)
def test_a_won_game_of_any_kind_earns_its_stars_once(window, deal):
    games = (played(deal(Player("Ada"), seed), seed) for seed in range(100))
    match = next(match for match in games if match.winners() == [0])
    played_well = match.result().stat(0, match.star_feat) >= STAR_FEATS[match.star_feat]
    assert stars_after(window, match) == 1 + played_well


@pytest.mark.parametrize(
    ("deck", "stars"), [("0,1 " * 13, 0), ("1 " * 13, 1), ("0,6 0,7 0,8 0,9 " * 3 + "1", 2)]
)
def test_a_raid_earns_a_star_for_finishing_and_one_for_thrift(window, deck, stars):
    match = raid_from("zeros ghost", deck)
    match.players[0] = Player("Ada")
    while not match.finished:
        raid = fight(sail(match.raid, "0,5 " * 13))
        if not match.finished:
            raid.leave_port()
    assert stars_after(window, match) == stars


def test_a_rung_earns_only_its_own_stars(window):
    assert stars_after(window, rung_ending_in(3, RUNGS[0], [Player("Ada")])) == 3


def test_the_one_star_of_a_win_with_help_is_still_there_after_a_restart(window):
    match = rung_ending_in(3, RUNGS[0], [Player("Ada")])
    match.hints = 1
    assert stars_after(window, match) == 1


def test_a_counter_that_is_given_as_a_truth_does_not_damage_the_profile(window):
    store = window()
    profile = store.players.profile(store.players.named("Ada"))
    profile.reach({"stars.game": True})
    store.players.save(profile)
    store = window()
    assert stars_of(store.players.profile(store.players.named("Ada")).progress) == 1
