import pygame
import pytest

from assets.words import texts_of
from scenes.common.save_notices import SaveNotices
from tests.driver import key_event
from tests.screens.samples import krig_match, profile_of

ODD_NAMES = ["<b>Bo</b> & co", "<img>", "pygame-gui.OK", "🦜 a\u200db\u200b\ufe0f\xad", "{x} %s"]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_is_stored_intact_and_remembered(sit, name):
    s = sit().press("right", "enter").choose(("seat", 0)).type(name + "x").press("back", "enter")
    s.choose(("seat", 0)).picture()
    s.press("enter").choose("start").wait(3).picture()
    assert s.top.match.players[0].name == name
    assert name in s.words()
    s.close()
    assert sit().press("right", "enter").choose("start").top.match.players[0].name == name


def test_typing_replaces_the_old_name_and_escape_keeps_it(sit):
    s = sit().press("right", "enter").choose(("seat", 0)).type("Ada").press("enter")
    s.press("enter").type("Bo").press("esc")
    assert s.store.players.seated([s.store.settings.rage.seats[0].player])[0].name == "Ada"
    s.press("enter").type("Bo").send(key_event("m")).press("enter")
    assert (
        s.store.players.seated([s.store.settings.rage.seats[0].player])[0].name,
        s.store.settings.muted,
    ) == ("Bo", False)


def test_a_change_of_language_applies_at_once_with_its_decimal_mark(sit):
    s = sit(krig_match(("0,29", "1"))).press("esc").choose("settings").press("right")
    assert texts_of("fi")["menu.settings"] in s.words()
    assert s.app.words.comma == ","
    s.go_to("decimal_mark").press("left")
    assert s.app.words.comma == "."


def test_the_systems_language_is_the_default(sit, monkeypatch):
    locales = [{"language": "de", "country": None}, {"language": "no", "country": "NO"}]
    for name in "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert sit(language=None).app.words.language == "nb"


def test_a_key_is_rebound_and_a_clash_is_refused(sit):
    s = sit().choose("settings").choose("keys").choose("bottom_up").press("h")
    assert "H is taken: Hint" in s.words()
    assert "is taken" in s.press("enter", "5").words()
    s.press("enter", "q").close()
    match = krig_match(("1 2", "2 1"))
    s = sit(match).press("space", "w")
    assert match.replies == [] and "Q" in s.words().split(" | ")
    s.press("q")
    assert [reply.answer.right for reply in match.replies] == [True]


def test_the_lesson_is_offered_the_first_time_only(sit):
    s = sit().press("enter")
    assert "New to Krig?" in s.words()
    assert "New to Krig?" not in s.press("back", "enter").words()


def test_the_rules_open_from_a_table_at_its_game(sit):
    s = sit().press("right", "enter", "enter", "f1")
    assert "Bid your tricks" in s.words()
    assert s.press("f1").scene == "RageTable"


def test_the_demo_starts_when_left_alone_and_leaves_nothing_behind(sit):
    s = sit().wait(45)
    assert s.scene == "Demo" and s.top.game.round.moves
    assert s.press("x").scene == "Menu"
    assert not s.store.has_unfinished()


def test_several_unfinished_games_are_kept_until_deleted(sit):
    s = sit()
    for game in "krig", "rage", "krig":
        s.choose(game).press("enter", "space").wait(6).press("enter", "esc").choose(
            "save_and_leave"
        )
    assert [saved.kind for saved in s.store.unfinished()] == ["krig", "rage", "krig"]
    s.choose("continue").press("down", "tab", "enter")
    assert len(s.store.unfinished()) == 3
    s.press("tab", "right", "enter")
    assert [saved.kind for saved in s.store.unfinished()] == ["krig", "krig"]


def test_a_profile_is_exported_renamed_and_deleted(sit):
    s = sit(krig_match(("1 2", "2 1"))).press("space", "w", "up", "esc").choose("save_and_leave")
    s.choose("players").press("enter", "left").choose("export").wait(0.5).press("enter")
    [export] = s.store.folder.glob("exports/*.csv")
    assert "1 < 2" in export.read_text(encoding="utf-8-sig")
    assert "already a player" in s.choose("rename").type("Åse").press("enter").words()
    s.press("enter", "enter").type("Cai").press("enter")
    assert len(profile_of(s, "Cai").answers) == 1
    s.choose("delete").press("right", "enter")
    assert [player.name for player in s.store.players.all()] == ["Åse"]


def test_a_damaged_file_is_reported_in_one_sentence(sit, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/settings.toml").write_text("= nonsense")
    s = sit()
    SaveNotices(s.app).check()
    assert "The file settings.toml was damaged" in s.words()


def test_play_goes_on_under_a_warning_until_saving_works_again(sit, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    s = sit().press("enter", "enter", "space", "s")
    news = SaveNotices(s.app)
    s.store.flush()
    news.check()
    while len(s.app.stack) > 2:  # the notices of unreadable files
        s.app.stack.pop()
    assert "Not saved" in s.words()
    (tmp_path / "saves").unlink()
    news.check()
    s.store.flush()
    assert "Not saved" not in s.words()
    assert len(sit().store.unfinished()) == 1


def test_left_and_right_keep_to_their_row_of_the_menu(sit):
    s = sit()
    assert [s.press(key).top.focus for key in ("left", "left", "down", "left", "right")] == [
        "rage",
        "krig",
        "voyage",
        "scores",
        "voyage",
    ]
