"""A slip deletes nothing, what is deleted can come back, and quitting loses nothing unasked."""

import pygame
import pytest

from benchmarks.random_play import new_rage
from scenes.dialog import confirm
from scenes.routes import Route
from tests.saves.playing import answer, answers, names, play


def at_adas_card(s):
    given = answer(s.store, "Ada", 2)
    s.app.stack.switch(Route.PLAYERS)
    s.wait(0.1).choose(s.store.players.find("Ada").id)
    return given


def place_of(s, key):
    return next(control.rect for control in s.app.display.controls() if control.key == key)


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720)])
def test_two_clicks_anywhere_on_delete_this_player_delete_nobody(size, sit):
    at_adas_card(s := sit(size=size))
    card, row = s.top, place_of(s, "delete")
    for x in range(row.left + 1, row.right, row.width // 6):
        for y in row.top + 1, row.centery, row.bottom - 1:
            assert s.click((x, y)).scene == "Dialog"
            s.wait(0.6).click((x, y))
            assert names(s.store) == ["Ada"]
            if s.top is not card:
                s.press("esc")


@pytest.mark.parametrize("text_scale", [100, 150])
def test_the_harmful_answer_is_never_near_the_pointer_or_in_focus(text_scale, sit):
    s = sit(text_scale=text_scale)
    confirm(s.app, "Really?", "Harm", print)
    height = place_of(s.wait(0.1), "Harm").centery
    for x in range(0, 1024, 32):
        s.app.stack.pop()
        s.send(pygame.Event(pygame.MOUSEMOTION, pos=(x, height)))
        confirm(s.app, "Really?", "Harm", print)
        assert not place_of(s.wait(0.1), "Harm").inflate(36, 36).collidepoint(x, height)
        assert s.top.focus == "Keep"


def test_a_deleted_player_is_brought_back_or_wiped(sit):
    given = at_adas_card(s := sit())
    s.choose("delete").choose("Delete").close()
    s = sit()
    s.choose("player").choose("all").choose("deleted")
    assert "Ada | 30 days left" in s.words()
    s.press("enter", "enter")
    assert (names(s.store), answers(s.store, "Ada")) == (["Ada"], given)
    s.press("back").choose(s.store.players.find("Ada").id).choose("delete").choose("Delete")
    s.choose("deleted").press("enter").choose("Delete for good").close()
    assert not list(s.store.folder.glob("profiles/*/answers"))
    assert sit().store.players.deleted() == []


def test_a_deleted_game_is_brought_back_and_continued(sit):
    match = play((s := sit()).store, new_rage(), 2)
    s.app.stack.switch(Route.SAVED_GAMES)
    s.wait(0.1).press("tab").choose("Delete")
    assert s.press("tab").scene == "SavedGames"
    s.choose("deleted").press("enter", "enter", "back", "enter")
    assert s.top.match_in_play().position() == match.position()


QUITS = {
    "menu": lambda s: s.choose("quit"),
    "window": lambda s: s.send(pygame.Event(pygame.QUIT), pygame.Event(pygame.QUIT)),
}


@pytest.fixture
def unsaved(sit, tmp_path):
    """A finished game that the disk refuses."""
    (tmp_path / "saves").write_text("a file where the folder should be")
    play((s := sit()).store, new_rage())
    return s


@pytest.mark.parametrize("way", QUITS)
def test_quitting_while_not_saved_asks_first(way, unsaved, tmp_path):
    assert "lost if you quit now" in QUITS[way](unsaved).words()
    assert unsaved.press("enter").scene == "Menu"
    (tmp_path / "saves").unlink()
    assert not QUITS[way](unsaved).app.stack
    assert len(list(tmp_path.glob("saves/results/*.toml"))) == 1


def test_one_may_quit_anyway(unsaved):
    assert not QUITS["window"](unsaved).choose("Quit anyway").app.stack
