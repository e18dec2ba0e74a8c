from game.krig.parrot import the_parrot
from game.players import Level, Player
from game.task import finish
from saves.games.tally import high_scores
from scenes.engine.keys import Intent
from scenes.routes import Route
from tests.driver import click, tap
from tests.screens.duel_play import duel_match, play, play_out, to_a_choice
from tests.screens.krig_play import set_up
from tests.screens.samples import open_table, profile_of

DEAL = "0,63 0,9 0,2 0,5 0,31", "0,8 0,7 0,1 0,50 0,4", [5, 1, 2, 3, 4]


def table(sit, *deal, **options):
    s = open_table(sit(), duel_match(*deal or DEAL, **options))
    to_a_choice(s)
    return s


def moves(s):
    return " ".join(map(str, s.top.duel.moves))


def test_each_side_plays_by_its_own_keys_and_only_in_its_turn(sit):
    s = table(sit).press("right", "up", "down")
    assert moves(s) == ""
    s.press("d", "w")
    assert moves(s) == "0,9"
    s.press("w", "s", "down")
    assert moves(s) == "0,9 0,7"


def test_one_person_may_use_any_keys_and_the_computer_answers(sit):
    s = table(sit, players=("Åse", the_parrot(Level.NORMAL))).press("left", "w")
    s.until(lambda: len(s.top.duel.moves) == 3)
    assert moves(s).startswith("0,5 0,7 ")


def test_a_click_plays_a_card_and_a_double_click_only_one(sit):
    s = table(sit)
    place = next(c.rect for c in s.app.display.controls() if c.key == (0, 2)).center
    s.click(place).send(*click(place))
    assert moves(s) == "0,2"


def test_tapping_enter_only_hurries(sit):
    s = table(sit, players=("Åse", the_parrot(Level.EASY))).press("enter")
    for _ in range(30):
        s.send(*tap("enter")).wait(0.1)
    assert len(s.top.duel.moves) == 3 and s.top.choosing


def test_between_two_people_enter_plays_nobodys_card(sit):
    s = table(sit).press("enter", "enter")
    assert moves(s) == "" and not s.offers(Intent.CHOOSE)
    assert moves(s.press("w", "enter", "enter")) == "0,63"


def test_a_card_can_be_chosen_while_a_battle_is_shown(sit):
    s = table(sit).press("d", "w", "up", "3", "right")
    assert s.top.playing
    assert moves(s.press("space", "up")) == "0,9 0,8 0,50"


def test_a_battle_leaves_its_number_line_and_an_explanation_one_key_away(sit):
    s = table(sit)
    to_a_choice(play(play(s, "0,63"), "0,8"))
    assert "0.8 > 0.63" in s.words() and {"0.63", "0.8"} <= {text for text, _ in s.texts()}
    assert s.press("h").scene == "Explaining"


def test_a_remark_goes_with_the_next_card(sit):
    s = table(sit)
    assert "Which card is greater?" in play(play(s, "0,9"), "0,8").words()
    to_a_choice(s)
    assert "heavy chest" in s.words() and "heavy chest" not in play(s, "0,1").words()


def test_team_members_take_two_battles_each(sit):
    team = Player("Us", members=(Player("Ada"), Player("Cai")))
    s, named = table(sit, players=(team, "Bo")), []
    while to_a_choice(s):
        if s.top.duel.to_move == 0:
            named.append(s.top.prompt().split(",")[0])
        play(s, s.top.duel.view().hand[0])
    assert named == ["Ada", "Ada", "Cai", "Cai", "Ada"]


def test_a_game_goes_on_after_a_restart_in_mid_war_with_a_card_led(sit):
    s = table(sit)
    for card in "0,5", "0,50", "0,7":
        play(s, card)
    s.close()
    s = sit()
    s.app.stack.switch(Route.TABLE, s.store.resume(s.store.unfinished()[0].id))
    assert "Åse, your card, for 6\xa0coins" in s.wait(0.1).words()
    to_a_choice(play(s, "0,9"))
    assert s.top.playback.coins.shown == [6, 0]


def test_an_unplayed_game_is_not_kept_although_the_computer_has_led(sit):
    s = table(sit, players=("Åse", the_parrot(Level.EXPERT)), first_lead=1)
    assert len(s.top.duel.moves) == 1 and not s.store.unfinished()


def test_the_ending_leads_with_the_wrong_comparison_and_the_mistake_is_kept(sit):
    s = table(sit, first_lead=1)
    play_out(play(play(s, "0,8"), "0,63"))
    assert "Worth another look" in s.words() and ">" in s.words()
    assert not {"tick", "cross"} & {
        arg for p in s.loop.presenter.page().pieces for arg in p.art.args
    }
    assert [noted.answer.right for noted in profile_of(s, "Åse").answers] == [False]
    assert s.choose(("mix_up", 0)).scene == "Explaining"
    s.app.stack.pop()
    assert s.choose("again").top.duel.deal.first_lead == 0


def test_finish_now_counts_the_coins(sit):
    s = table(sit)
    play(play(s, "0,9"), "0,8").press("esc").choose("finish").press("right", "enter").wait(2)
    [game] = finish(s.store.results())
    assert (game.result.scores, game.result.winners) == ((5, 0), (0,))
    assert "Åse wins!" in s.words() and not s.store.unfinished()


def test_playing_again_is_an_even_game_and_a_head_start_can_be_chosen_by_hand(sit):
    s = table(sit)
    match = play_out(s).top.epilogue.match
    loser = 1 - match.winners()[0]
    assert f"{match.players[loser].name}: 5 cards to 4" in s.words()
    assert s.choose("again").top.duel.deal.hands[loser] == 5
    set_up(s, "duel", players="people").choose("even").choose("head_start")
    assert s.choose("start").top.duel.deal.hands == (5, 4)


def test_the_lesson_gives_clues_and_ends_in_a_first_game(sit):
    s = sit()
    s.app.stack.open(Route.DUEL_LESSON)
    assert "Not 0.125. Look at the tenths" in play(s, "0,125").words()
    for card in "0,8", "0,125", "0,5", "0,49":
        play(s, card)
    coins = s.top.duel.coins
    to_a_choice(s)
    assert f"{coins[0]} coins to {coins[1]}" in s.words()
    assert "duel" in s.store.players.profile(*s.store.players.seated([""])).lessons
    assert s.press("enter").scene == "DuelTable" and not finish(s.store.results())


def test_each_side_plays_by_its_own_gamepad(sit, plug_in):
    s = table(sit)
    bottom, top = plug_in(s), plug_in(s)
    top.press("dpad_right", "a")
    assert moves(s) == ""
    bottom.press("dpad_right", "a")
    top.press("a")
    assert moves(s) == "0,9 0,7"
    bottom.press("a")
    assert s.top.choosing
    for button, scene in ("x", "Explaining"), ("back", "CardSheet"), ("start", "Pause"):
        assert bottom.press(button).scene == scene
        assert bottom.press("b").scene == "DuelTable"


def test_a_head_start_is_marked_and_stays_off_the_high_scores(sit):
    s = sit()
    for hands in (4, 4), (6, 4):
        deal = "1 " * 12 + "parrot", "0 " * 12 + "parrot", [hands[0] - 1] * 13
        deal += ("1 0 0 1 " * 6 + "parrot parrot",)
        s.store.save(duel_match(*deal, hands=hands))
    results = finish(s.store.results())
    assert {game.result.marks for game in results} == {(), ("head_start",)}
    assert high_scores(results)["short_duel"][0].score == 3 * 12


def test_the_parrot_says_what_a_green_card_is_only_where_one_is_dealt(sit):
    assert "Green cards are rounded" not in table(sit).words()
    green = "0,63 0,9 0,2 0,5 ~0,3:3", *DEAL[1:]
    assert "Green cards are rounded" in table(sit, *green).words()
