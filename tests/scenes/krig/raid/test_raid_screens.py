from game.krig.raid.rules import SHIPS, RaidPhase
from scenes.faces import krig_face
from scenes.routes import Route
from tests.driver import tap
from tests.screens.duel_play import (
    cards,
    fight,
    offers,
    play,
    play_out,
    raid_from,
    sail,
    to_a_choice,
)
from tests.screens.samples import open_table


def at_hanks(deck="0,8 0,19 0,5", theirs="0,63 0,01 0,02", tools="", **dealt):
    match = raid_from("zeros:cannon ghost", deck, tools=tools)
    sail(match.raid, theirs, **dealt)
    return match


def resumed(sit, s):
    s.close()
    s = sit()
    s.app.stack.switch(Route.TABLE, s.store.resume(s.store.unfinished()[0].id))
    return s.wait(0.1)


def test_a_pirate_boasts_of_the_wrong_rule_and_is_baited(sit):
    s = play(open_table(sit(), at_hanks()), "0,8")
    s.until(lambda: "0.63 wins!" in s.words()).until(lambda: "Baited!" in s.words())
    assert "The Old Cannon" in play_out(s).words()
    assert s.press("enter").scene == "Port"


def test_the_port_shows_what_became_of_a_card_only_afterwards(sit):
    match = at_hanks()
    fight(match.raid)
    s = open_table(sit(), match).press("enter")
    assert s.top.focus == ("card", 1) and "0.91" not in s.words()
    s.send(*tap("enter"))
    assert not match.raid.leg.purchases  # a double press
    assert "It grew by 0.72!" in s.press("enter").words()
    s.press("enter", "enter")
    assert (s.scene, tuple(match.raid.cards)) == ("RaidChart", cards("0,8 0,91 0,5"))


def test_a_crew_of_two_sets_sail_and_continues_after_a_restart(sit):
    s = sit()
    s.app.stack.open(Route.RAID)
    s.wait(0.1).choose("partner").press("enter").choose("start").press("down", "enter")
    s.close()
    s = sit()
    s.app.stack.open(Route.RAID)
    match = s.wait(0.1).press("enter").top.match
    assert (match.raid.phase, match.raid.leg.lane) == (RaidPhase.DUEL, 1)
    assert len({person.id for person in match.players[0].people}) == 2


def test_the_chart_tells_of_stops_further_on_but_sails_only_to_the_next(sit):
    match = raid_from("zeros wreck tenths:cannon minnow")
    s = open_table(sit(), match)
    assert "The Old Cannon" not in s.words()
    assert "The Old Cannon" in s.press("right", "right").words()
    assert "Captain Minnow" in s.press("right", "right", "down").words()
    assert s.press("enter").top.focus == (0, 0) and not match.raid.legs
    assert s.press("enter").wait(2).scene == "RaidTable"


def test_a_finished_raid_goes_on_the_board_and_opens_the_next_sea(sit):
    match = at_hanks()
    fight(match.raid).leave_port()
    sail(match.raid, "0 0 0")
    s = play_out(open_table(sit(), match)).press("enter").wait(2)
    assert "Number 1 on the high-score table" in s.words()
    assert "Yours to sail: Trawler" in s.words()
    raid = s.press("enter").go_to("ship").press("right", "enter").top.raid
    assert (raid.sea, raid.ship) == (2, SHIPS["trawler"])
    s.app.stack.switch(Route.RAID)
    assert s.wait(0.1).press("enter").top.raid.sea == 2
    for wanted, sailed in (1, 1), (3, 2):
        s.app.stack.switch(Route.RAID, wanted)
        assert s.wait(0.1).press("enter").top.raid.sea == sailed


def test_of_two_equal_cards_the_picked_one_changes(sit):
    match = at_hanks(deck="0,19 0,8 0,19")
    fight(match.raid)
    s = open_table(sit(), match).press("enter").choose(("card", 2)).wait(1)
    shown = {piece.key: piece.art for piece in s.loop.presenter.page().pieces}
    faces = [krig_face(card, s.top.t) for card in cards("0,19 0,8 0,91")]
    assert [shown["card", place] for place in range(3)] == faces


def test_a_take_back_is_offered_once_also_after_a_restart(sit):
    match = at_hanks(deck="0,8 0,91 0,5")
    fight(match.raid)
    s = open_table(sit(), match).press("enter", "enter")
    assert "It shrank by 0.72." in s.words()
    s.press("enter")
    assert (tuple(match.raid.cards), match.raid.purse) == (cards("0,8 0,91 0,5"), 15)
    words = resumed(sit, s).press("enter", "enter").words()
    assert "It shrank by 0.72." in words and "Take back" not in words


def test_a_take_back_is_still_offered_after_leaving(sit):
    match = at_hanks(deck="0,8 0,91 0,5")
    fight(match.raid)
    open_table(sit(), match).press("enter", "enter").close()
    s = sit()
    s.app.stack.switch(Route.TABLE, match := s.store.resume(s.store.unfinished()[0].id))
    assert "It shrank by 0.72." in s.wait(1).words()
    s.click_on("Take back (once)")
    assert (tuple(match.raid.cards), match.raid.purse) == (cards("0,8 0,91 0,5"), 15)


def test_a_gamepad_alone_fights_trades_and_sails_on(sit, plug_in):
    match = at_hanks()
    s = open_table(sit(), match)
    pad = plug_in(s)
    for _ in range(20):
        if pad.press("a").wait(1).scene == "Port":
            break
    pad.press("a", "b", "dpad_right", "a", "dpad_left", "a")
    assert [str(purchase.after) for purchase in match.raid.leg.purchases] == ["0,50"]
    assert pad.press("dpad_right", "a", "a").scene == "RaidChart"
    assert pad.press("back").scene == "Hold"
    assert pad.press("b", "a").wait(2).scene == "RaidTable"


def test_a_chain_is_invited_and_staged(sit):
    match = at_hanks("0,6 1 1 1 1", "0 " * 5, port="last:9 swap round", discount=6)
    fight(match.raid)
    s = open_table(sit(), match).press("enter", "enter")
    assert "change 0.69 again for only 6 coins" in s.words()
    assert "A chain of 2!" in s.press("enter", "enter", "enter").words()
    assert "A chain of 3!" in s.press("enter", "enter", "enter").words()
    assert (str(match.raid.cards[0]), match.raid.purse) == ("1,0", 1)


def test_a_tool_changes_the_led_card_and_is_spent_also_after_a_restart(sit):
    match = raid_from("wreck zeros ghost", "0,2 0,19 0,5")
    sail(match.raid, finds=offers("strike")).take(*offers("strike"))
    sail(match.raid, "0,81 0,9 0,95", first_lead=1)
    s = open_table(sit(), match).until(lambda: match.duel.moves)
    assert to_a_choice(s) and s.press("down").scene == "ToolChest"
    assert "0.81 → 0.1" in s.press("enter", "enter").words()
    s = resumed(sit, s)
    assert to_a_choice(s) and s.press("down").scene == "RaidTable"
    assert play(s, "0,19").top.duel.coins == [5, 0]


def test_a_tool_works_by_mouse_and_by_gamepad(sit, plug_in):
    match = at_hanks(tools="swap strike")
    s = open_table(sit(), match)
    to_a_choice(s)
    s.click_on("0.■▲\xa0→\xa00.▲■")
    s.click(next(c.rect.center for c in s.app.display.controls() if c.key == ("crew", 1)))
    s.wait(2)
    plug_in(s).press("dpad_down", "a", "dpad_up", "a")
    assert str(match.duel.steps[0]) == "swap@crew:0,19"
    assert match.duel.steps[1].spot == "pirate" and not match.duel.ready


def test_the_captains_rule_is_always_in_sight_and_a_lost_run_says_what_beat_it(sit):
    match, rule = raid_from("halfmast", "0,8 0,19 0,9"), "The card nearest to 0.5 wins."
    match.raid.lives = 1
    s = open_table(sit(), match)
    assert rule in s.words()
    sail(match.raid, "0,48 0,5 0,6")
    open_table(s, match)
    while to_a_choice(s):
        assert rule in s.words() and rule in play(s, match.duel.hands[0][0]).wait(1).words()
    words = s.wait(2).press("enter").wait(2).words()
    assert "Captain Halfmast beat you, 15 coins to 0" in words and rule in words


def test_a_wrong_first_answer_at_a_stop_stands_after_a_restart(sit):
    match = raid_from("between:cat minnow")
    sail(match.raid, task="0,3 0,4")
    s = open_table(sit(), match).press("enter", "enter")  # past the parrot's example
    s = resumed(sit, s.press("up", "space"))
    assert s.top.leg.answer == "0,1" and "The treasure got away" in s.words()
    assert s.press("enter").wait(2).scene == "RaidChart" and s.top.raid.purse == 12


def test_a_solved_task_gives_the_treasure(sit):
    match = raid_from("aim:cat minnow")
    sail(match.raid, task="0,08")
    s = open_table(sit(), match).press("enter", "enter")
    while not s.top.task.handed_in:
        s.press(s.top.task.next_key().name.lower())
    s.wait(4).press("enter").press("enter").wait(2)
    assert (s.scene, match.position()["treasures"]) == ("RaidChart", ["cat"])


def test_a_double_press_on_a_stop_further_on_does_not_set_sail(sit):
    match = raid_from("zeros tenths minnow")
    s = open_table(sit(), match).press("right", "enter").send(*tap("enter"))
    assert match.raid.legs == []
    assert s.press("enter").top.raid.legs
