import shutil
from random import Random

import pytest

from benchmarks.random_play import make_move, new_krig, new_rage
from game.players import FACES, Level, Player
from game.profile import AskBounds
from game.refusal import Refusal
from game.task import finish
from saves.records import match_text, parse_match
from saves.text import MOST_KEYS
from tests.saves.playing import answer, answers, files, games_played, names, play, profile, resumed


def rename(store, old, new):
    return store.players.rename(store.players.find(old), new)


def test_two_windows_share_one_newcomer_and_lose_nothing(window, folder):
    one, other = window(), window()
    first, second = profile(one, "Åse"), profile(other, "Åse")
    first.aligned_columns, first.face, first.lessons = True, "owl", {"krig"}
    second.ask_bounds, second.lessons = AskBounds.NEVER, {"rage"}
    first.looks["back"], second.looks["table"] = "night", "frost"
    first.reach({"island.tenths": 3, "island.zeros": 1})
    second.reach({"island.tenths": 1, "island.zeros": 2})
    answer(one, "Åse", 2)
    answer(other, "Åse", 3)
    both = profile(window(), "Åse")
    assert (both.aligned_columns, both.ask_bounds, both.face) == (True, AskBounds.NEVER, "owl")
    assert (both.islands, len(both.answers)) == ({"tenths": 3, "zeros": 2}, 5)
    assert (both.lessons, both.looks) == ({"krig", "rage"}, {"back": "night", "table": "frost"})
    assert len(list(folder.glob("profiles/*"))) == 1


def test_a_profile_opens_after_any_number_of_days_deals(window):
    days = {f"day.rage.{day}": 1 for day in range(MOST_KEYS)}
    pupil = profile(store := window(), "Åse")
    pupil.reach(days)
    store.players.save(pupil)
    assert profile(window(), "Åse").progress == days


def test_any_text_is_a_name(window):
    store, odd = window(), ["../x", "CON", "a/b\\c:*", "Åse", "🦜\u200b", "\0\n", "x" * 200]
    given = {name: answer(store, name, battles) for battles, name in enumerate(odd, 1)}
    later = window()
    assert {name: answers(later, name) for name in names(later)} == given


@pytest.mark.parametrize("spelling", ["åse marie", "A\u030ase Marie", " ÅSE  MARIE\u200b"])
def test_a_name_however_typed_is_one_person(spelling, window):
    given = answer(window(), "Åse Marie") + answer(window(), spelling, 2)
    assert (names(later := window()), answers(later, "Åse Marie")) == (["Åse Marie"], given)
    assert later.players.find("Ase Marie") is None


@pytest.mark.parametrize("refusing", [False, True])
def test_all_follows_a_new_name_and_the_old_one_starts_afresh(refusing, window, disk):
    store, teams = window(), new_krig(Random(0))
    teams.players[0] = Player("Reds", members=(Player("Åse"), Player("Cai")))
    play(store, teams)
    play(store, new_rage(), 3)
    disk.left = 0 if refusing else None
    rename(store, "Åse", "Aino")
    given = answer(store, "Åse", 2)
    for _ in ("pending", "written"):
        assert games_played(store) == {"Aino": 1, "Bo": 1, "Cai": 1, "Åse": 0}
        assert (len(answers(store, "Aino")), answers(store, "Åse")) == (3, given)
        assert [saved.players[0].name for saved in store.unfinished()] == ["Åse", "Aino"]
        assert store.record(finish(store.results())[0]).players[0].members[0].name == "Aino"
        disk.left = None
        store = window()


def test_a_new_name_reaches_a_seat_that_the_computer_has_taken_over(window):
    match = play(store := window(), new_rage(), 3)
    match.players[1] = Player("Bo", Level.EASY, match.players[1].id)
    store.save(match)
    rename(store, "Bo", "Boris")
    seat = resumed(window()).players[1]
    assert (seat.name, seat.level) == ("Boris", Level.EASY)


def test_answers_follow_a_rename_in_another_window(window):
    answer(window(), "Åse")
    one, other = window(), window()
    assert len(answers(other, "Åse")) == 1
    rename(one, "Åse", "Aino")
    one.flush()
    answer(other, "Åse")
    assert (names(window()), len(answers(window(), "Aino"))) == (["Aino"], 2)


@pytest.mark.parametrize(
    ("new", "code"), [("ÅSE", "name_taken"), (" \u200b", "bad_name"), ("x" * 201, "bad_name")]
)
def test_a_taken_or_empty_name_is_refused(new, code, window):
    play(store := window(), new_rage(), 2)
    with pytest.raises(Refusal) as refusal:
        rename(store, "Bo", new)
    assert (refusal.value.code, names(store)) == (code, ["Bo", "Åse"])
    assert rename(store, "Bo", "BO").name == "BO"


@pytest.mark.parametrize("refusing", [False, True])
def test_a_wiped_profile_leaves_neither_name_nor_answers(refusing, window, folder, disk):
    answer(window(), "Åse")
    store = window()
    disk.left = 0 if refusing else None
    answer(store, "Åse")
    store.players.delete(pupil := store.players.find("Åse"))
    store.players.wipe(pupil)
    assert names(store) == []
    disk.left = None
    assert names(window()) == []
    left = files(folder / "profiles")
    assert {path.stem for path in left} == {"profile"}
    assert "Åse".encode() not in b"".join(left.values())


@pytest.mark.parametrize("restarted", [False, True])
def test_a_deleted_player_comes_back_whole(restarted, window):
    play(store := window(), new_krig(Random(0)))
    before = profile(store, "Åse").progress.copy(), answers(store, "Åse"), games_played(store)
    store.players.delete(pupil := store.players.find("Åse"))
    store = window() if restarted else store
    assert (names(store), store.players.deleted()) == (["Bo"], [(pupil, 30)])
    store.players.restore(pupil)
    for now in store, window():
        assert (profile(now, "Åse").progress, answers(now, "Åse"), games_played(now)) == before
        assert now.players.deleted() == []


def test_one_who_takes_a_deleted_players_name_is_told_apart_by_the_face(window):
    first = answer(store := window(), "Ada")
    store.players.delete(deleted := store.players.find("Ada"))
    second = answer(store := window(), "Ada", 2)
    store.players.restore(deleted)
    people = window().players
    given = {p.face: [n.answer for n in finish(people.load(p)).answers] for p in people.all()}
    assert given.pop(deleted.face) == first and list(given.values()) == [second]


@pytest.mark.parametrize(("days", "kept"), [(-400, True), (30, True), (31, False)])
def test_a_deleted_player_is_wiped_after_30_days(days, kept, window, folder, days_pass):
    answer(store := window(), "Åse")
    store.players.delete(store.players.find("Åse"))
    days_pass(days)
    assert bool(window().players.deleted()) is kept
    window()
    assert bool(list(folder.glob("profiles/*/answers/*"))) is kept


def test_another_windows_game_does_not_undo_a_deletion(window):
    given = answer(window(), "Åse")
    one, other = window(), window()
    assert names(other) == ["Åse"]
    one.players.delete(pupil := one.players.find("Åse"))
    one.flush()
    given += answer(other, "Åse", 2)
    later = window()
    assert names(later) == []
    later.players.restore(pupil)
    assert answers(later, "Åse") == given


@pytest.mark.parametrize("second", ["Bo", "Ada"])
def test_the_folders_of_two_computers_can_be_copied_together(second, window, folder):
    """Both computers have the same path, and on both the first player is given a name."""
    given = {}
    for battles, name in enumerate(("Ada", second), 1):
        store = window()
        player = store.players.rename(store.players.latest(), name)
        given[player.id] = name, answer(store, name, battles)
        store.close()
        folder.rename(folder.with_name(str(battles)))
    for computer in "12":
        shutil.copytree(folder.with_name(computer), folder, dirs_exist_ok=True)
    people = window().players
    found = {
        p.id: (p.name, [n.answer for n in finish(people.load(p)).answers]) for p in people.all()
    }
    assert (found, len(found)) == (given, 2)


@pytest.mark.parametrize("written", [False, True])
def test_two_windows_that_show_the_default_player_make_one_player(written, window):
    one, other = window(), window()
    for store, player in [(store, store.players.latest()) for store in (one, other)]:
        match = new_rage()
        match.players[0] = player
        while not match.finished:
            make_move(match, Random(0))
        store.save(match)
        if written:
            store.flush()
        assert store.players.seated([player.id])[0].id == match.players[0].id
    assert games_played(window()) == {"Bo": 2, "Player 1": 2}


@pytest.mark.parametrize("heir", ["renamed", "new"])
def test_nobody_inherits_a_deleted_players_games(heir, window):
    play(store := window(), new_rage())
    play(store, new_krig(Random(0)), 1)
    store.players.delete(store.players.find("Bo"))
    store = window()
    store.players.keep(newcomer := store.players.named("Ada" if heir == "renamed" else "Bo"))
    store.players.rename(newcomer, "Bo")
    play(store, resumed(store))
    assert (games_played(later := window()), answers(later, "Bo")) == ({"Bo": 0, "Åse": 2}, [])


def test_seats_get_different_people_with_different_faces(window, folder):
    people = window().players
    ada, gone = people.named("Ada"), people.named("Gone")
    people.delete(gone)
    seated = people.seated(["", ada.id, ada.id, gone.id, "Bo", ""])
    assert [player.name for player in seated] == [
        *("Player 1", "Ada", "Player 3", "Player 4", "Bo", "Player 6")
    ]
    assert [player.face for player in seated if player.face in FACES] == [p.face for p in seated]
    assert (len({player.face for player in seated}), people.all()) == (6, [])


def test_a_deleted_default_player_is_followed_by_a_fresh_one(window):
    answer(store := window(), "Player 1")
    [first] = store.players.seated([""])
    store.players.delete(first)
    [second] = (later := window()).players.seated([first.id])
    assert (second.number, answers(later, "Player 1")) == (1, [])
    assert second.id != first.id


def test_who_played_last_is_the_first_person_of_the_latest_game(window):
    answer(window(), "Cai")
    play(window(), new_rage(), 2)
    assert window().players.latest().name == "Åse"


def test_a_record_that_names_one_person_twice_opens_and_counts_once(window):
    match = new_rage()
    match.players[:] = Player("Ada"), Player("ada")
    play(store := window(), store.adopt(match))
    assert games_played(window()) == {"Ada": 1}


def test_people_in_a_record_from_another_folder_are_found_by_name(window):
    store, match = window(), new_rage()
    ada = store.players.rename(store.players.seated([""])[0], "Ada")
    answer(store, "åse")
    match.players[:] = Player("Åse", id=ada.id), Player("Bo", id="../elsewhere")
    play(store, store.adopt(parse_match(match_text(match))))
    assert games_played(window()) == {"Ada": 0, "Bo": 1, "åse": 1}
