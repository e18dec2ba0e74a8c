from game.krig.raid.chart import Stop
from game.krig.raid.offers import parse_offer
from game.krig.raid.pirates import GHOST, PIRATES
from game.krig.raid.rules import Phase, Raid, Shuffle
from game.krig.raid.treasures import Treasure
from scenes.faces import krig_face
from scenes.routes import Route
from tests.driver import tap
from tests.screens.duel_play import cards, fight, play, play_out, raid_match
from tests.screens.samples import open_table


def at_hanks(deck="0,8 0,19 0,5", theirs="0,63 0,01 0,02"):
    match = raid_match()
    chart = (Stop(PIRATES["zeros"], Treasure.CANNON),), (Stop(GHOST),)
    match.raid = Raid(1, cards(deck), chart)
    offers = parse_offer("swap"), parse_offer("last:0")
    match.raid.sail(0, Shuffle((cards(deck), cards(theirs)), (5, 5, 5), 0, offers))
    return match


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
    assert (match.raid.phase, match.raid.leg.lane) == (Phase.DUEL, 1)
    assert len({person.id for person in match.players[0].people}) == 2


def test_a_finished_raid_goes_on_the_board_and_opens_the_next_sea(sit):
    match = at_hanks()
    fight(match.raid).leave_port()
    match.raid.sail(0, Shuffle((tuple(match.raid.cards), cards("0 0 0")), (1, 1, 1), 0, ()))
    s = play_out(open_table(sit(), match)).press("enter").wait(2)
    assert "Number 1 on the high-score table" in s.words()
    assert s.press("enter").top.raid.sea == 2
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
    s.close()
    s = sit()
    s.app.stack.switch(Route.TABLE, s.store.resume(s.store.unfinished()[0].id))
    words = s.wait(0.1).press("enter", "enter").words()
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
    assert pad.press("back").scene == "CardSheet"
    assert pad.press("b", "a").wait(2).scene == "RaidTable"
