import pygame

from assets.art.figures import SEAT_COLOURS
from assets.words import texts_of
from game.players import Level, Player
from game.rage.match import robot
from scenes.dialog import SaveNotices
from scenes.faces import face_of, line_colours
from tests.screens.samples import krig_match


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


def test_the_lesson_is_offered_until_it_is_taken(sit):
    s = sit().choose("krig")
    assert "New to Krig?" in s.words()
    s.choose("lesson").press("enter").top.go_on_from_table()
    assert "New to Krig?" not in s.press("back").words() and s.scene == "KrigSetup"


def test_the_rules_open_from_a_table_at_its_game(sit):
    s = sit().press("right", "enter", "enter", "f1")
    assert "Bid your tricks" in s.words()
    assert s.press("f1").scene == "RageTable"


def test_the_demo_starts_when_left_alone_and_leaves_nothing_behind(sit):
    s = sit().wait(45)
    assert s.scene == "Demo" and s.top.match.game.round.moves
    assert s.press("x").scene == "Menu"
    assert not s.store.unfinished()


def test_a_damaged_file_is_reported_in_one_sentence(sit, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/settings.toml").write_text("= nonsense")
    s = sit()
    SaveNotices(s.app).check()
    assert "The file settings.toml was damaged" in s.words()


def test_play_goes_on_under_a_warning_until_saving_works_again(sit, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    s = sit()
    s.press("enter", "enter", "space", "s")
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
    s = sit().go_to("krig")
    reached = [s.press(key).top.focus for key in ("left", "left", "down", "left", "right")]
    assert reached == ["rage", "krig", "day", "quit", "day"]


def test_down_from_the_large_button_is_krig_and_the_adventure_opens_from_its_tab(sit):
    assert sit().press("down", "enter", "down", "left", "enter").scene == "AdventureMap"


def test_the_menu_has_nine_things_to_press_at_most(sit):
    s = sit(krig_match(("1 2", "2 1"))).press("space", "s", "up")
    s.app.stack.home()
    keys = [control.key for control in s.wait(0.1).app.display.controls() if control.key]
    assert "continue" in keys and len(keys) == 9


def test_each_games_lesson_is_under_its_rules_but_not_in_the_middle_of_a_game(sit):
    lessons = [sit().press("f1", *["down"] * tab, "h").app.stack for tab in range(3)]
    assert [list(stack)[-2].lesson for stack in lessons] == ["krig", "duel", "rage"]
    assert sit().press("f1").click_on("Learn to play").scene != "RuleBook"
    assert sit(krig_match(("1", "2"))).press("f1", "h").scene == "RuleBook"


def test_a_robot_has_one_colour_in_every_seat_and_on_its_line():
    robots = [robot(Level.EASY), robot(Level.NORMAL)]
    robots.append(robot(Level.NORMAL, robots))
    assert all(len({face_of(each, seat) for seat in range(8)}) == 1 for each in robots)
    faces = [face_of(each) for each in (Player("Åse"), *robots, robots[0])]
    lines = line_colours(faces)
    assert lines[1:4] == [SEAT_COLOURS[face.args[1]] for face in faces[1:4]]
    assert len(set(lines)) == len(faces)
