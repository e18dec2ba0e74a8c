from random import Random

from benchmarks.kills import make_move, new_krig, new_rage
from game.krig.match import Team
from game.rage.match import Level, Player
from game.task import finish
from saves.settings import RageSeat, Settings
from saves.tally import tally


def play(store, match, moves=1000):
    for _ in range(moves):
        if not match.game.finished:
            make_move(match, Random(0))
            store.save(match)


def games_played(store):
    return {career.name: career.games for career in finish(tally(finish(store.results()))).careers}


def test_results_follow_a_player_and_a_freed_name_starts_afresh(window):
    store, teams = window(), new_krig(Random(0))
    teams.teams = Team("Reds", ("Åse", "Cai")), Team("Bo")
    play(store, teams)
    play(store, new_rage())
    store.rename_profile("Åse", "Aino")
    store.rename_profile("Aino", "Ada")
    play(store, new_rage())
    assert games_played(store) == games_played(window()) == {"Ada": 2, "Åse": 1, "Bo": 3, "Cai": 1}
    assert store.record(finish(store.results())[-1]).teams[0].members == ("Ada", "Cai")


def test_an_unfinished_game_goes_on_under_the_new_name(window):
    store = window()
    play(store, new_krig(Random(0)), 3)
    store.rename_profile("Åse", "Aino")
    later = window()
    [saved] = later.unfinished()
    play(later, later.resume(saved.id))
    assert (saved.names, window().profile_names()) == (("Aino", "Bo"), ["Aino", "Bo"])
    assert games_played(window()) == {"Aino": 1, "Bo": 1}


def test_a_computer_player_of_the_same_name_keeps_it(window):
    store, match = window(), new_rage()
    match.players[1] = Player("Åse", Level.EASY)
    play(store, match)
    store.rename_profile("Åse", "Aino")
    [result] = finish(store.results())
    assert [seat.name for seat in result.players] == ["Aino", "Åse"]
    assert store.record(result).players == [Player("Aino"), Player("Åse", Level.EASY)]


def test_two_windows_keep_each_others_renames(window):
    one, other = window(), window()
    play(one, new_rage())
    one.rename_profile("Åse", "Aino")
    other.rename_profile("Bo", "Boris")
    assert games_played(window()) == {"Aino": 1, "Boris": 1}


def test_set_up_remembers_the_new_name_in_both_games():
    settings = Settings()
    krig, rage = settings.krig, settings.rage
    krig.bottom, krig.top, krig.top_team.members = "Bo", "Åse", ["Åse", "Cai"]
    rage.seats = [RageSeat("Åse"), RageSeat("Åse", Level.EASY)]
    settings.rename("Åse", "Aino")
    assert (krig.bottom, krig.top, krig.top_team.members) == ("Bo", "Aino", ["Aino", "Cai"])
    assert [seat.name for seat in rage.seats] == ["Aino", "Åse"]
