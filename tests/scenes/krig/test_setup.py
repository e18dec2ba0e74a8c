import pygame

from game.krig.match import Step
from game.krig.rules.cards import Colour, Outcome, compare
from game.krig.rules.game import AgreedLength
from game.players import Level
from game.progress import stars_of
from scenes.routes import Route
from tests.screens.duel_play import duel_match
from tests.screens.krig_play import play_out, set_up


def test_a_traditional_game_lasts_ten_minutes_against_a_parrot_of_the_chosen_strength(sit):
    match = set_up(sit(), "think").choose("level").choose("start").top.match
    assert (match.game.ending, match.players[1].level) == (AgreedLength(minutes=10), Level.EXPERT)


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


def test_the_first_thing_under_krig_is_the_card_game_as_in_the_box(sit):
    s = sit()
    s.app.stack.switch(Route.KRIG_SETUP)
    match = s.wait(0.1).choose("players").choose("start").top.match
    assert (match.mode.id, match.won_by, match.tags) == ("think", "cards", {})
    assert [player.computer for player in match.players] == [False, False]
    assert s.press("space").top.match.step is Step.CALLS


def test_enter_on_a_way_to_play_keeps_it_and_leads_on_to_start(sit):
    s = set_up(sit(), "think").go_to("mode").press("right", "enter", "enter")
    assert s.scene == "DuelTable"


def test_two_options_give_every_way_to_answer_and_win(sit):
    s, seen = sit(), []
    for key in "won_by", "answering", "won_by", "won_by", "answering", "answering":
        match = set_up(s, "cards").choose(key).choose("start").top.match
        seen.append((match.mode.id, match.won_by))
    assert seen == [
        *(("think", "stars"), ("quick_draw", "points"), ("quick_draw", "cards")),
        *(("quick_draw", "points"), ("classic", "cards"), ("think", "stars")),
    ]


def test_a_duels_loser_gets_the_even_game_openly_until_it_is_turned_off(sit):
    s = sit()
    people = s.store.players.seated(["", ""])
    s.store.save(duel_match("2", "1", [1], "2 1", players=people))
    assert "Even game | Player 2: 5 cards to 4" in set_up(s, "duel", players="people").words()
    match = s.choose("start").top.match
    assert (match.duel.deal.hands, match.tags) == ((4, 5), {"even": "0 1"})
    match = set_up(s, "duel").choose("even").choose("start").top.match
    assert (match.duel.deal.hands, match.tags) == ((4, 4), {})


def test_play_again_moves_the_even_game_a_step_and_can_turn_it_off(sit):
    def the_top_side_errs(cards, side):
        return Outcome.WAR if side else compare(*cards)

    s = set_up(sit(), "quick_draw", players="people", ending="battles", battles=4).press("enter")
    for points in 400, 800:
        assert f"Player 2: +{points}" in play_out(s, the_top_side_errs).words()
        assert s.press("enter").top.match.head_start == (0, points)
    assert play_out(s).choose("even").choose("again").top.match.head_start == (0, 0)
    assert not s.store.settings.krig.even


def test_a_game_won_by_cards_has_no_even_game_and_its_stars_come_from_answers(sit):
    s = set_up(sit(), "cards", players="people", ending="battles", battles=13)
    assert "Even game" not in s.words()
    match = s.press("enter").top.match
    play_out(s, lambda cards, side: Outcome.WAR if side else compare(*cards))
    assert "Even game" not in s.words() and "A star for 10 right answers in a row" in s.words()
    s.store.save(match)
    stars = [stars_of(s.store.players.profile(player).progress) for player in match.players]
    assert stars == [s.store.stars_from(match, player) for player in match.players] == [1, 0]
    assert s.press("enter").top.match.won_by == "cards"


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


def test_one_click_on_the_adventure_opens_its_map(sit):
    assert set_up(sit(), "think").click_on("Adventure").scene == "AdventureMap"
