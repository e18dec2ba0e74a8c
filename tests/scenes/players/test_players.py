from datetime import date

import pytest

from game.players import FACES
from scenes.faces import name_of
from scenes.routes import Route
from scenes.seats import pick_player
from tests.screens.krig_play import play_out, set_up
from tests.screens.samples import krig_match, profile_of

ODD_NAMES = ["<b>Bo</b> & co", "<img>", "pygame-gui.OK", "🦜 a\u200db\u200b\ufe0f\xad", "{x} %s"]


def pick(s, seats=("", "")):
    """Open the picker for the first seat. Gives the list that the choice will be put in."""
    chosen, (current, *taken) = [], s.store.players.seated(seats)
    pick_player(s.app, current, taken, chosen.append)
    s.wait(0.1)
    return chosen


def with_answers(sit):
    s = sit(krig_match(("1 2", "2 1"))).wait(1).press("space").wait(1).press("w", "up")
    s.app.stack.switch(Route.PLAYERS)
    return s.wait(0.1)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_is_shown_and_stored_intact(sit, name):
    chosen = pick(s := sit())
    s.type(name + "x").press("back", "enter").picture()
    s.press("enter").app.stack.open(Route.PLAYERS)
    s.wait(0.1).picture()
    s.close()
    assert sit().store.players.all() == chosen
    assert chosen[0].name == name


def test_naming_the_first_player_keeps_their_progress_and_asks_for_a_face(sit):
    s = sit()
    [unnamed] = s.store.players.seated([""])
    profile = s.store.players.profile(unnamed)
    profile.reach({"island.tenths": 2})
    s.store.players.save(profile)
    s.close()
    s = sit(language="fi")
    assert name_of(s.store.players.seated([""])[0], s.app.words) == "Pelaaja 1"
    chosen = pick(s)
    s.type("Ada").press("enter").choose("owl").close()
    [ada] = (people := sit().store.players).all()
    assert ([ada], ada.name, ada.face) == (chosen, "Ada", "owl")
    assert (people.seated([""]), people.profile(ada).islands) == ([ada], {"tenths": 2})


def test_leaving_the_faces_keeps_the_name_and_escape_from_the_name_changes_nothing(sit):
    chosen = pick(s := sit())
    s.type("Bo").press("esc")
    assert (chosen, s.store.players.all()) == ([], [])
    chosen = pick(s)
    s.type("Ada").press("enter", "esc")
    assert [(player.name, player.face) for player in chosen] == [("Ada", FACES[0])]


def test_one_person_cannot_take_two_seats(sit):
    s = sit()
    ada, bo = (profile_of(s, name).player for name in ("Ada", "Åse"))
    for player in ada, bo:
        s.store.players.keep(player)
    chosen = pick(s, (ada.id, bo.id))
    assert (s.choose(bo.id).scene, chosen) == ("PlayerPicker", [])
    s.choose("new").type("a\u030ase").press("enter")
    assert "Åse has a seat" in s.words()
    s.press("enter").choose("new").type("ADA").press("enter")
    assert (chosen, len(s.store.players.all())) == ([ada], 2)


def test_a_whole_class_can_be_reached_page_by_page(sit):
    s = sit()
    for number in range(30):
        s.store.players.keep(last := s.store.players.named(f"Pupil {number:02}"))
    chosen = pick(s)
    s.choose("more").press("enter").choose(last.id)
    assert chosen == [last]


def test_a_player_is_exported_renamed_and_deleted(sit):
    s = with_answers(sit)
    s.choose(profile_of(s, "Bo").id).choose("export").wait(0.1).press("enter")
    export = s.store.folder / "exports" / f"Bo-{date.today()}.csv"
    assert "1 < 2" in export.read_text(encoding="utf-8-sig")
    assert "already a player" in s.choose("rename").type("åse").press("enter").words()
    s.press("enter", "enter").type("Cai").press("enter")
    assert len(profile_of(s, "Cai").answers) == 1
    assert s.choose("delete").press("enter").scene == "PlayerCard"
    s.choose("delete").press("right", "enter")
    assert (s.scene, [player.name for player in s.store.players.all()]) == ("Players", ["Åse"])


def test_a_new_face_shows_in_games_that_were_saved_before(sit):
    s = with_answers(sit)
    s.choose(profile_of(s, "Bo").id).choose("face").choose("lion").close()
    store = sit().store
    [saved] = store.unfinished()
    assert saved.players[1].face == store.resume(saved.id).players[1].face == "lion"


def test_the_unnamed_sailors_islands_survive_a_change_of_language_and_a_name(sit):
    play_out(set_up(sit(), "voyage").press("enter").choose("catch")).close()
    s = sit(language="nb")
    s.app.stack.switch(Route.ADVENTURE)
    assert "Spiller 1" in s.wait(0.1).words()
    s.press("tab").type("Ada").press("enter", "enter", "enter")
    assert (s.scene, s.top.match.players[0].name) == ("IslandDuelTable", "Ada")
