from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from assets.words import Words
from game.arcade.prizes import counts_in
from game.krig.duel.review import lost_cards
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.fight import Spot, ToolUse
from game.krig.raid.match import baits, open_seas, open_ships, undoing
from game.krig.raid.offers import TOOLS, Change, parse_offer
from game.krig.raid.pilot import Pilot
from game.krig.raid.pirates import BLIND_SPOTS, CAPTAINS, GHOST, PIRATES
from game.krig.raid.rules import SHIPS, Buy, HandIn, Landmark, RaidPhase, Sail, Supply, Take, onward
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import TREASURES
from game.krig.rules.cards import Colour
from game.refusal import IllegalMove
from tests.screens.duel_play import cards, duel, fight, offers, raid_from, raid_match, sail

HANK = PIRATES["zeros"]  # who reads the decimals as a whole number
IN_ENGLISH = Words("en").show


def small_raid(*spelt, **kit):
    return raid_from(*spelt, **kit).raid


def first_card(view):
    return view.hand[0]


def coins_after(ours, theirs, treasures="", pirate="zeros"):
    """Both sides' coins after one battle for 5."""
    raid = sail(small_raid(pirate, f"{ours} 0", treasures), f"{theirs} 0")
    for card in cards(f"{ours} {theirs}"):
        raid.play(card)
    return raid.leg.duel.coins


# Offers and the port.


@pytest.mark.parametrize(
    ("offer", "card", "after", "verdict"),
    [
        ("trade:0,7", "0,63", "0,7", "It grew by 0.07!"),
        ("trade:0,75", "0,8", "0,75", "It shrank by 0.05."),
        ("trade:3/4", "~0,3:3", "3/4", "The new card is greater!"),
        ("trade:0,32", "~0,3:3", "0,32", "Neither card is certainly the greater."),
        ("swap", "0,19", "0,91", "It grew by 0.72!"),
        ("swap", "0,725", "0,275", "It shrank by 0.45."),
        ("round", "0,45", "0,5", "It grew by 0.05!"),
        ("round", "0,449", "0,4", "It shrank by 0.049."),
        ("round", "0,96", "1,0", "It grew by 0.04!"),
        ("strike", "0,08", "0,8", "It grew by 0.72!"),
        ("strike", "0,81", "0,1", "It shrank by 0.71."),
        ("last:9", "0,5", "0,59", "It grew by 0.09!"),
        ("last:0", "0,5", "0,50", "The value is just the same."),
        ("first:0", "0,5", "0,05", "It shrank by 0.45."),
        ("add:0,1", "0,95", "1,05", "It grew by 0.1!"),
        ("add:0,009", "0,5", "0,509", "It grew by 0.009!"),
    ],
)
def test_what_an_offer_makes_of_a_card(offer, card, after, verdict):
    parsed, [before] = parse_offer(offer), cards(card)
    made = parsed.made_of(before)
    assert (str(parsed), str(made)) == (offer, after)
    assert Words("en").show(Change(parsed, before, made).verdict()) == verdict


@pytest.mark.parametrize(
    ("offer", "card"), [("swap", "0,5"), ("round", "3/4"), ("last:9", "0,1234"), ("strike", "1")]
)
def test_an_offer_is_not_for_every_card(offer, card):
    assert parse_offer(offer).made_of(*cards(card)) is None


def rich_raid(deck, port, treasures="", **dealt):
    """In port, with 5 coins for each card."""
    raid = small_raid("zeros minnow", deck, treasures)
    return fight(sail(raid, "0 " * len(raid.cards), port=port, **dealt))


def buy(raid, offer, card):
    return raid.buy(parse_offer(offer), *cards(card))


def test_coins_buy_each_offer_once():
    raid = rich_raid("0,8 0,19 1", "swap add:0,1")
    assert (raid.phase, raid.purse) == (RaidPhase.PORT, 15)
    with pytest.raises(IllegalMove, match="cannot be done to 0,8"):
        buy(raid, "swap", "0,8")
    buy(raid, "swap", "0,19")
    assert (tuple(raid.cards), raid.purse, raid.score) == (cards("0,8 0,91 1"), 3, 15)
    for offer, refusal in ("swap", "not on offer"), ("add:0,1", "the crew has 3"):
        with pytest.raises(IllegalMove, match=refusal):
            buy(raid, offer, "0,91")


def test_each_further_link_of_a_chain_costs_less():
    raid = rich_raid("0,6 0,19 1 1 1", "last:9 swap round", discount=6)
    buy(raid, "last:9", "0,6")
    buy(raid, "swap", "0,69")
    assert [str(each.before) for each in raid.purchases_on_offer()] == ["0,96"]
    buy(raid, "round", "0,96")
    assert (raid.purse, tuple(raid.longest_chain())) == (
        25 - 12 - 6 - 6,
        cards("0,6 0,69 0,96 1,0"),
    )
    raid.take_back()
    assert (raid.purse, len(raid.longest_chain())) == (7, 3)


def test_one_purchase_in_each_port_can_be_taken_back():
    deck = "0,91 0,19 0,91 1 1"
    raid = rich_raid(deck, "swap add:0,1")
    buy(raid, "swap", "0,91")
    raid.take_back()
    assert (tuple(raid.cards), raid.purse, len(raid.leg.unsold)) == (cards(deck), 25, 2)
    buy(raid, "swap", "0,91")
    with pytest.raises(IllegalMove, match="taken back"):
        raid.take_back()


def test_a_smaller_card_can_be_good_for_the_captain_and_for_a_treasure():
    raid = rich_raid("0,3 1 1 1 1", "first:0 last:0", "mouse cat")
    assert raid.pleased_by(buy(raid, "first:0", "0,3")) == [PIRATES["minnow"], TREASURES["mouse"]]
    assert not raid.helps(buy(raid, "last:0", "0,03"))
    assert not raid.helps(Change(parse_offer("first:7"), *cards("0,9 0,79")))


# Treasures.

# For each: a battle in which it acts, the coins then, and a near miss in which it does not.
BATTLES = {
    "mouse": ("0,099 0,701", [5, 0], "0,1 0,9", "0,05 0,70"),
    "net": ("0,61 0,7", [0, 0], "0,6 0,7"),
    "cannon": ("0,8 0,80", [5, 0], "0,8 0,801"),
    "barnacle": ("0,09 0,2", [3, 5], "0,10 0,2", "0,09 0,08"),
    "anchor": ("0,499 0,2", [7, 0], "1/2 0,2", "0,3 0,4"),
    "compass": ("0,45 0,9", [2, 5], "0,55 0,2", "0,449 0,2"),
    "boots": ("0,373 0,9", [2, 5], "0,03 0,9", "0,3 0,9"),
    "ring": ("0,50 0,5", [2, 0], "0,05 0,9", "10 0,9"),
    "cat": ("0,619 0,2", [7, 0], "0,8 0,2", "0,19 0,9"),
    "dagger": ("0,8 0,63", [6, 0], "0,81 0,63", "3/4 0,63"),
    "drum": ("0,8 0,29", [9, 0], "0,8 0,3"),
    "spyglass": ("0,8 0,751", [10, 0], "0,8 0,75"),
    "scales": ("0,8 0,701", [7, 0], "0,8 0,7"),
    "goblet": ("1,0 0,2", [15, 0], "0,999 0,2"),
    "key": ("3/4 0,7", [7, 0], "0,71 0,61", "~0,7:3 0,6"),
}


@pytest.mark.parametrize("name", [name for name, each in TREASURES.items() if each.on])
def test_a_treasure_acts_just_where_it_says(name):
    battle, coins, *near_misses = BATTLES[name]
    assert coins_after(*battle.split(), name) == coins != coins_after(*battle.split())
    for miss in near_misses:
        assert coins_after(*miss.split(), name) == coins_after(*miss.split())


@pytest.mark.parametrize(
    ("name", "battle"),
    [("cat", "~0,92:4 0,2"), ("boots", "~0,66:4 0,2"), ("key", "~0,73:4 0,7")],
)
def test_a_treasure_keeps_its_word_for_a_green_card(name, battle):
    assert coins_after(*battle.split(), name) == [7, 0]


def test_the_mouse_keeps_its_word_where_a_captains_rule_makes_war():
    assert coins_after("0,09", "0,79", pirate="penny") == [0, 0]
    assert coins_after("0,09", "0,79", "mouse", "penny") == [5, 0]


def test_the_hook_holds_a_fifth_card_and_the_pearl_haggles():
    raid = sail(small_raid("zeros", "1 2 3 4 5 6", "hook pearl"), "1 2 3 4 5 6")
    assert (list(map(len, raid.leg.duel.hands)), raid.price) == ([5, 4], 10)


@pytest.mark.parametrize(
    ("pair", "battle"),
    [
        ("cannon net", "0,61 0,7"),
        ("mouse drum", "0,05 0,9"),
        ("mouse anchor", "0,05 0,9"),
        ("key spyglass", "0,61 0,6"),
        ("goblet ring", "1,0 0,2"),
        ("goblet scales", "1,0 0,9"),
    ],
)
def test_two_treasures_are_worth_more_together_than_apart(pair, battle):
    def worth(treasures):
        ours, theirs = coins_after(*battle.split(), treasures)
        return ours - theirs

    plain = worth("")
    assert worth(pair) - plain > sum(worth(name) - plain for name in pair.split())


# Pirates and captains.


def test_the_whole_number_pirate_wastes_063_on_08():
    game = duel("0,8 0,1", "0,63 0,9", [5, 1], "0,8")
    assert (str(HANK.move(game.view())), str(GHOST.move(game.view()))) == ("0,9", "0,9")
    game = duel("0,8 0,1", "0,63 0,05", [5, 1], "0,8")
    assert (str(HANK.move(game.view())), str(GHOST.move(game.view()))) == ("0,63", "0,05")
    assert baits(fight(sail(small_raid("zeros"), "0,63 0,05"), first_card).leg.duel) == 1


@pytest.mark.parametrize("pirate", [p for p in PIRATES.values() if p.rule], ids=lambda p: p.id)
def test_a_pirate_really_has_the_weakness_on_the_chart(pirate):
    assert pirate.is_fooled(*cards(BLIND_SPOTS[pirate.rule]))


# For each: pairs in which the first card wins, and pairs at war.
RULINGS = {
    "minnow": ("0,08 0,7; 0,63 0,8; parrot 0", "0,5 1/2; ~0,3:3 0,28"),
    "halfmast": ("0,48 0,6; 1/2 0,501; ~0,5:3 0,56", "0,4 0,60; ~0,5:3 0,47"),
    "limbo": ("0,70 0,699; 0,01 0,701; 2/3 3/4", "0,8 0,9; ~0,7:3 0,2"),
    "penny": ("0,19 0,8; 0,02 0,919; 3/4 1/3", "0,8 0,2; 0,15 0,959; ~0,3:3 0,07"),
    "farout": ("0,1 0,85; 1,0 0,01", "0,2 0,8"),
    "rounder": ("0,75 0,749; 0,96 0,94", "0,75 0,84; ~0,8:3 0,8"),
}


@pytest.mark.parametrize("captain", CAPTAINS, ids=lambda captain: captain.id)
def test_a_captain_judges_and_plays_by_the_rule(captain):
    wins, wars = ([pair.split() for pair in pairs.split(";")] for pairs in RULINGS[captain.id])
    for better, worse in wins:
        assert coins_after(better, worse, pirate=captain.id) == [5, 0]
        assert coins_after(worse, better, pirate=captain.id) == [0, 5]
        view = duel(f"{worse} 0", f"{worse} {better}", [5, 1], worse).view()
        assert str(captain.move(view)) == better
    assert all(coins_after(*pair, pirate=captain.id) == [0, 0] for pair in wars)
    card, other = cards(captain.example)
    assert other.beats(card) and captain.result(card, other) >= 0
    assert any(captain.id in sea.captains for sea in SEAS.values())


def test_a_captain_starts_with_a_hoard_and_a_larger_hand():
    raid = small_raid("minnow", "1 2 3 4 5 6 7")
    raid.sail(0, shuffle_for(raid, 0, Random(0)))
    assert (raid.leg.duel.coins, list(map(len, raid.leg.duel.hands))) == ([0, 18], [4, 6])


@pytest.mark.parametrize(("pirate", "moves"), [("zeros", 3), ("minnow", 0)])
def test_a_captains_battles_say_nothing_of_how_the_child_compares(pirate, moves):
    match = raid_from(pirate, "0,63 0,19 0,25 0,11")
    fight(sail(match.raid, "0,8 0,7 0,6 0,5"), first_card)
    assert len(match.duels_of(0, 0)[0].moves) == moves
    assert bool([*lost_cards(match.duel)]) == bool(moves)


def test_a_card_lost_for_a_treasure_is_no_mistake():
    raid = sail(small_raid("zeros", "0,08 0,19 0,5", "barnacle"), "0,7 0,8 0,9")
    assert fight(raid, first_card).leg.duel.bent == {0}


# Tools.


def use(tool, spot, card):
    return ToolUse(parse_offer(tool), Spot(spot), *cards(card))


@pytest.mark.parametrize(
    ("tool", "ours", "theirs"),
    [
        ("swap", "0,91", "0,18"),
        ("strike", "0,9", "0,1"),
        ("first:5", "0,519", "0,581"),
    ],
)
def test_a_tool_works_once_in_each_duel_on_either_sides_card(tool, ours, theirs):
    assert parse_offer(tool) in TOOLS
    raid = small_raid("zeros zeros", "0,19 0,5", tools=tool)
    for spot, card, after in ("crew", "0,19", ours), ("pirate", "0,81", theirs):
        sail(raid, "0,81 0,01").use(use(tool, spot, card))
        assert str(raid.leg.duel.cards_at(Spot(spot))[0]) == after
        with pytest.raises(IllegalMove, match="no unused"):
            raid.use(use(tool, "pirate", "0,01"))
        assert tuple(fight(raid).cards) == cards("0,19 0,5")
        raid.phase = RaidPhase.CHART


def test_striking_out_of_the_led_card_wins_the_battle():
    raid = sail(small_raid("zeros", "0,19 0,5 0,6", tools="strike"), "0,81 0 0", first_lead=1)
    with pytest.raises(IllegalMove, match="crew's turn"):
        raid.use(use("strike", "pirate", "0,81"))
    raid.play(*cards("0,81"))
    for move, refusal in (("pirate", "0,81"), "there is no"), (("crew", "0,5"), "cannot be done"):
        with pytest.raises(IllegalMove, match=refusal):
            raid.use(use("strike", *move))
    raid.use(use("strike", "led", "0,81"))
    raid.play(*cards("0,19"))
    assert (raid.leg.duel.coins, raid.leg.duel.bent) == ([5, 0], {0})
    assert [str(view.led) for view, _ in raid.leg.duel.choices()] == ["None", "0,1"]


def test_battles_are_left_out_of_the_report_until_the_changed_card_is_played():
    raid = sail(small_raid("zeros", "0,5 0,19 0,6 0,7", tools="swap"), "0 0 0 0")
    raid.use(use("swap", "crew", "0,19"))
    assert fight(raid, first_card).leg.duel.bent == {0, 1}


# Stops that are no fight.


@pytest.mark.parametrize(
    ("stop", "task", "right", "wrong"),
    [
        ("aim", "0,08", "0,08", "0,8"),
        ("order", "0,8 0,08 0,63", "0,08 0,63 0,8", "0,08 0,8 0,63"),
        ("between", "0,3 0,4", "0,301", "0,4"),
    ],
)
def test_a_task_gives_its_treasure_only_for_a_right_answer(stop, task, right, wrong):
    for answer, prizes in (right, ["cat", "coins"]), (wrong, ["coins"]), ("", ["coins"]):
        match = raid_from(f"{stop}:cat minnow")
        sail(match.raid, task=task)
        match.play(HandIn(answer))
        assert match.position()["prizes"] == prizes
    with pytest.raises(IllegalMove, match="the prize here is coins"):
        match.play(Take(TREASURES["cat"]))
    match.play(Take(Supply.COINS))
    assert (match.raid.phase, match.raid.purse, match.raid.lives) == (RaidPhase.CHART, 12, 3)


def test_a_wreck_holds_tools_that_the_crew_lacks():
    match = raid_from("wreck minnow", tools="swap")
    match.play(Sail(0), Random(0))
    assert sorted(match.position()["prizes"]) == ["first:5", "strike"]
    match.play(Take(*offers("strike")))
    assert match.position()["tools"] == ["swap", "strike"]


def test_a_bare_wreck_leaves_coins():
    match = raid_from("wreck minnow", tools="swap strike first:5")
    match.play(Sail(0), Random(0))
    assert match.position()["prizes"] == ["coins"]


def test_a_harbour_mends_a_lost_heart_and_has_a_port():
    raid = sail(small_raid("harbour minnow"))
    assert raid.prizes() == [Supply.COINS]
    raid.lives = 1
    raid.take(Supply.HEART)
    assert (raid.lives, raid.phase) == (2, RaidPhase.PORT)


# The whole run.


def test_a_lost_duel_costs_a_life_and_the_last_is_fought_again():
    raid = small_raid("zeros:hook ghost")
    for lives in 2, 1:
        fight(sail(raid, "1 2")).leave_port()
        assert (raid.lives, raid.next_row, raid.treasures) == (lives, 1, [])
    fight(sail(raid, "0,8 0,19", (1, 1)), lambda view: view.led or view.hand[0])
    assert (raid.lives, raid.phase) == (1, RaidPhase.PORT)  # a draw
    raid.leave_port()
    assert fight(sail(raid, "1 2")).finished and not raid.won


@pytest.mark.parametrize(
    ("theirs", "tools", "purse", "said"),
    [
        ("0,1 0,2 0,5", "", 0, "1 of 3 could beat their middle card, 0.2."),
        ("0,9 0,9 0,9", "swap", 0, "a tool was never used"),
        ("0,9 0,9 0,9", "", 30, "30 coins unspent"),
        ("0,1 0,9 0,9", "", 0, "You lost 1 of 3 chests"),
    ],
)
def test_a_lost_duel_has_a_cause(theirs, tools, purse, said):
    raid = small_raid("minnow", "0,19 0,3 0,8", tools=tools)
    raid.purse = purse
    assert fight(sail(raid, theirs, hoard=20)).leg.lost and said in IN_ENGLISH(undoing(raid))


def test_a_finished_raid_scores_its_lives_and_opens_the_next_sea():
    match = raid_from("ghost")
    fight(sail(match.raid, "0 0"))
    assert (match.winners(), match.result().scores[0]) == ([0], 10 + 100 + 3 * 25)
    assert ([*open_seas({})], [*open_seas({}, match.progress(0))]) == ([1], [1, 2])


@pytest.mark.parametrize(
    ("deck", "first", "bought", "ship"),
    [
        ("0,01 0,02 0,1 1 1", "0", "", "trawler"),
        ("0,01 0,02 0,09 1 1", "2", "", "nutshell"),
        ("0,6 1 1 1 1", "2", "last:9 swap round", "galleon"),
    ],
)
def test_each_ship_is_won_in_its_own_way(deck, first, bought, ship):
    match = raid_from("zeros ghost", deck)
    raid = fight(sail(match.raid, f"{first} " * 5, port=bought))
    raid.purse = 36
    for offer in offers(bought):
        match.play(Buy(offer, raid.cards[0]))
    raid.leave_port()
    assert match.progress(0) == {}
    fight(sail(raid, "0 " * 5))
    assert [each.id for each in open_ships(match.progress(0))] == ["gull", ship]
    again = new_raid(1, Random(0), SHIPS[ship])
    assert (again.tools, again.treasures) == ([], [SHIPS[ship].treasure])


def test_the_crew_sails_only_with_its_own_cards_and_along_the_chart():
    raid = new_raid(1, Random(0))
    shuffle = shuffle_for(raid, 0, Random(0))
    with pytest.raises(IllegalMove, match="leads to stop 0 or 1, not 2"):
        raid.sail(2, shuffle)
    with pytest.raises(IllegalMove, match="exactly the crew's cards"):
        raid.sail(0, replace(shuffle, piles=shuffle.piles[::-1]))


@pytest.mark.parametrize(("sea", "colours"), [(1, 2), (2, 3), (3, 4)])
def test_new_raids_differ_and_hold_everything(sea, colours):
    stops = []
    for seed in range(30):
        raid = new_raid(sea, Random(seed))
        assert len(raid.cards) == 13
        assert {card.colour for card in raid.cards} == set(list(Colour)[:colours])
        for row in range(len(raid.chart) - 1):
            lanes = range(len(raid.chart[row]))
            reached = {to for lane in lanes for to in onward(raid.chart, row, lane)}
            assert len(reached) == len(raid.chart[row + 1])
        assert [stop.host for stop in raid.chart[1]] == [Landmark.WRECK]  # so all find a tool
        here = [stop for row in raid.chart for stop in row]
        assert not any(a.treasure and a.treasure is b.treasure for a, b in combinations(here, 2))
        stops += here
    assert len({stop.treasure for stop in stops} - {None}) == len(TREASURES) >= 16
    hosts = {stop.host for stop in stops}
    assert set(Landmark) <= hosts and len(hosts & set(CAPTAINS)) >= 3


def test_further_out_the_decks_are_better():
    raid = new_raid(1, Random(3))
    raid.lives = 99
    worths = [sum(card.order for card in fight(raid).leg.shuffle.piles[1]) for _ in range(4)]
    assert worths == sorted(worths)


def test_the_pilot_makes_only_legal_moves_and_builds_for_the_captain():
    match, random = raid_match(seed=1), Random(0)
    raid = match.raid
    while not match.finished:
        pirate = match.computer_to_move and match.duel.pirate
        move = pirate.move(match.duel.view()) if pirate else Pilot().move(raid)
        assert move in match.legal_moves()
        match.play(move, random)
    merits = [sum(map(raid.captain.merit, deck)) for deck in (raid.first_cards, raid.cards)]
    assert merits[0] < merits[1]


def test_the_duels_won_on_a_lost_raid_count_towards_the_badge():
    match = raid_from("zeros ghost")
    for theirs in "0 0", "1 1", "1 1", "1 1":
        match.raid.phase = RaidPhase.CHART
        fight(sail(match.raid, theirs))
    won = sum(leg.won for leg in match.raid.legs)
    counts = counts_in("raid", {}, tuple(match.players), match.result(), 0)
    assert match.winners() == [1] and counts["duels_won"] == won > 0
