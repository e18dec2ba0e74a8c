import pygame

from game.krig.rules.cards import Colour
from game.krig.rules.game import Ending
from game.players import Level
from scenes.routes import Route
from tests.screens.krig_play import set_up


def test_a_traditional_game_lasts_ten_minutes_against_a_parrot_of_the_chosen_strength(sit):
    match = set_up(sit(), "think").choose("level").choose("start").top.match
    assert (match.game.ending, match.players[1].level) == (Ending(minutes=10), Level.EXPERT)


def test_either_side_can_have_a_head_start_in_what_wins(sit):
    s = set_up(sit(), "think").go_to("lead").press("left")
    assert s.choose("start").top.match.head_start == (0, 3)
    assert set_up(s, "quick_draw").press("enter").top.match.head_start == (0, 600)
    assert set_up(s, "classic").press("enter").top.match.head_start == (0, 0)


def test_the_last_colour_cannot_be_left_out(sit):
    s = set_up(sit(), "think").choose("red").choose("blue").choose("start")
    assert s.top.match.colours == {Colour.BLUE}


def test_a_dropped_deck_is_shown_and_dealt_whole_and_a_bad_line_is_named(sit, tmp_path):
    deck = tmp_path / "våre kort.txt"
    deck.write_text("# ours\n0.5\n0,2 9\n")
    s = set_up(sit(), "think").send(pygame.Event(pygame.DROPFILE, file=str(deck)))
    assert (s.scene, "0,2 9" in s.words()) == ("Dialog", True)
    deck.write_text("0.5\n3/4\n≈ 0,73 : 4\n", encoding="utf-16")
    s.press("enter").send(pygame.Event(pygame.DROPFILE, file=str(deck)))
    shown = [p for p in s.loop.presenter.page().pieces if p.art.paint.__name__ == "krig_face"]
    assert "våre kort | 3 cards" in s.words()
    dealt = [card for side in s.press("enter").top.match.game.sides for card in side.dealt]
    assert sorted(map(str, dealt)) == sorted(str(p.art.args[0]) for p in shown)
    assert sorted(map(str, dealt)) == ["0,5", "3/4", "~0,73:4"]


def test_a_deck_in_the_decks_folder_can_be_chosen_and_listed(sit, tmp_path):
    (tmp_path / "saves/decks").mkdir(parents=True)
    (tmp_path / "saves/decks/mine.txt").write_text("".join(f"0,{n}\n" for n in range(10, 70)))
    s = set_up(sit(), "think").go_to("deck").press("left").choose("deck_cards")
    assert "0.10" in s.words() and "0.69" in s.words()
    s.press("enter").choose("start")
    assert [len(side.dealt) for side in s.top.match.game.sides] == [30, 30]


def test_pasted_cards_are_dealt_as_shown_and_are_there_next_time(sit, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Card\tCount\r\n0,80\t2\r\n3/4\t1\r\n")
    s = set_up(sit(), "think").choose("paste")
    assert "Pasted cards 1 | 3 cards" in s.words()
    s.store.flush()
    sides = set_up(sit(), "think").choose("start").top.match.game.sides
    assert sorted(str(card) for side in sides for card in side.dealt) == ["0,80", "0,80", "3/4"]


def test_ctrl_v_pastes_too_and_what_is_no_deck_is_named_and_not_kept(sit, monkeypatch):
    s = set_up(sit(), "think")
    keys = {"key": pygame.K_v, "scancode": pygame.KSCAN_V, "mod": pygame.KMOD_LCTRL, "unicode": ""}
    for copied, said in ("", "Nothing is copied"), ("0,5\nparot", "Line 2"):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda copied=copied: copied)
        assert said in s.send(pygame.Event(pygame.KEYDOWN, keys)).words()
        s.wait(1).press("enter")
    assert (s.scene, s.store.decks.files()) == ("KrigSetup", [])


def test_a_deck_files_own_name_is_shown(sit, tmp_path):
    deck = tmp_path / "a.txt"
    deck.write_text("Uke 12\n0,5; 0,25; 1 1/2\n")
    s = set_up(sit(), "think").send(pygame.Event(pygame.DROPFILE, file=str(deck)))
    assert "Uke 12 | 3 cards" in s.words()


def test_the_duel_is_the_default_also_after_format_1_and_think_is_one_step_away(sit, tmp_path):
    (tmp_path / "saves").mkdir()
    settings = 'format = 1\n[krig]\nmode = "quick_draw"\nminutes = 5\n'
    (tmp_path / "saves/settings.toml").write_text(settings)
    s = sit()
    s.app.stack.switch(Route.KRIG_SETUP)
    assert (s.wait(0.1).scene, s.top.offer.id) == ("KrigSetup", "duel")
    match = s.go_to("mode").press("right").choose("start").top.match
    assert (match.mode.id, match.game.ending) == ("think", Ending(minutes=5))


def test_enter_on_a_way_to_play_keeps_it_and_leads_on_to_start(sit):
    s = set_up(sit(), "think").go_to("mode").press("right", "enter", "enter")
    assert s.top.match.mode.id == "classic"


def test_after_the_lesson_enter_starts_the_game(sit):
    s = set_up(sit(), "think").choose("lesson").press("enter")
    s.top.go_on_from_table()
    assert "New to Krig?" not in s.press("enter").words()
    assert s.press("enter").scene == "KrigTable"


def test_a_deck_that_cannot_be_used_shows_why_without_being_asked(sit, tmp_path):
    (tmp_path / "saves/decks").mkdir(parents=True)
    (tmp_path / "saves/decks/mine.txt").write_text("0,5\n-0,25\n")
    s = set_up(sit(), "think").go_to("deck").press("left")
    assert (s.scene, "Line 2" in s.words()) == ("KrigSetup", True)
