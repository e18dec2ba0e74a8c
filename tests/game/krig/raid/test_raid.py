from dataclasses import replace
from random import Random

import pytest

from assets.words import Words
from game.arcade.prizes import counts_in
from game.krig.raid.chart import Stop, onward
from game.krig.raid.dealing import new_raid, shuffle_for
from game.krig.raid.match import baits, open_seas
from game.krig.raid.offers import parse_offer
from game.krig.raid.pirates import BLIND_SPOTS, GHOST, PIRATES
from game.krig.raid.rules import Phase, Purchase, Raid, Shuffle
from game.krig.raid.treasures import Treasure
from game.krig.rules.cards import Colour
from game.refusal import IllegalMove
from tests.screens.duel_play import cards, duel, fight, raid_match

HANK = PIRATES["zeros"]  # who reads the decimals as a whole number


def small_raid(*rows, deck="0,8 0,19"):
    return Raid(1, cards(deck), tuple((stop,) for stop in rows))


def sail(raid, theirs, chests=(5, 5), offers="swap add:0,1"):
    piles = tuple(raid.cards), cards(theirs)
    raid.sail(0, Shuffle(piles, chests, 0, tuple(map(parse_offer, offers.split()))))
    return raid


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
    assert Words("en").show(Purchase(parsed, before, made).verdict()) == verdict


@pytest.mark.parametrize(
    ("offer", "card"), [("swap", "0,5"), ("round", "3/4"), ("last:9", "0,1234"), ("strike", "1")]
)
def test_an_offer_is_not_for_every_card(offer, card):
    assert parse_offer(offer).made_of(*cards(card)) is None


def test_the_whole_number_pirate_wastes_063_on_08():
    game = duel("0,8 0,1", "0,63 0,9", [5, 1], "0,8")
    assert (str(HANK.move(game.view())), str(GHOST.move(game.view()))) == ("0,9", "0,9")
    game = duel("0,8 0,1", "0,63 0,05", [5, 1], "0,8")
    assert (str(HANK.move(game.view())), str(GHOST.move(game.view()))) == ("0,63", "0,05")
    assert (
        baits(fight(sail(small_raid(Stop(HANK)), "0,63 0,05"), lambda view: view.hand[0]).leg) == 1
    )


@pytest.mark.parametrize("pirate", [p for p in PIRATES.values() if p.rule], ids=lambda p: p.id)
def test_a_pirate_really_has_the_weakness_on_the_chart(pirate):
    assert pirate.is_fooled(*cards(BLIND_SPOTS[pirate.rule]))


def test_coins_buy_each_offer_once():
    raid = fight(sail(small_raid(Stop(HANK), Stop(GHOST), deck="0,8 0,19 1"), "0 0 0", (5, 5, 5)))
    assert (raid.phase, raid.purse) == (Phase.PORT, 15)
    with pytest.raises(IllegalMove, match="cannot be done to 0,8"):
        raid.buy(parse_offer("swap"), *cards("0,8"))
    raid.buy(parse_offer("swap"), *cards("0,19"))
    assert (tuple(raid.cards), raid.purse, raid.score) == (cards("0,8 0,91 1"), 3, 15)
    assert not raid.may_take_back
    for offer, refusal in ("swap", "not on offer"), ("add:0,1", "the crew has 3"):
        with pytest.raises(IllegalMove, match=refusal):
            raid.buy(parse_offer(offer), *cards("0,91"))


def test_one_purchase_that_made_no_card_greater_can_be_taken_back():
    deck = "0,91 0,19 0,91 1 1"
    raid = small_raid(Stop(HANK), Stop(GHOST), deck=deck)
    fight(sail(raid, "0 0 0 0 0", (5,) * 5))
    raid.buy(parse_offer("swap"), *cards("0,91"))
    raid.take_back()
    assert (tuple(raid.cards), raid.purse, len(raid.leg.unsold)) == (cards(deck), 25, 2)
    assert Words("en").show(raid.advice()).startswith("1 offer made no card greater")
    raid.buy(parse_offer("swap"), *cards("0,91"))
    with pytest.raises(IllegalMove, match="taken back"):
        raid.take_back()


def test_a_lost_duel_costs_a_life_and_the_last_is_fought_again():
    raid = small_raid(Stop(HANK, Treasure.HOOK), Stop(GHOST))
    for lives in 2, 1:
        fight(sail(raid, "1 2")).leave_port()
        assert (raid.lives, raid.next_row, raid.treasures) == (lives, 1, [])
    fight(sail(raid, "0,8 0,19", (1, 1)), lambda view: view.led or view.hand[0])
    assert (raid.lives, raid.phase) == (1, Phase.PORT)  # a draw
    raid.leave_port()
    assert fight(sail(raid, "1 2")).finished and not raid.won


def test_a_finished_raid_scores_its_lives_and_opens_the_next_sea():
    match = raid_match()
    match.raid = fight(sail(small_raid(Stop(GHOST)), "0 0"))
    assert (match.winners(), match.result().scores[0]) == ([0], 10 + 100 + 3 * 25)
    assert ([*open_seas({})], [*open_seas({}, match.progress(0))]) == ([1], [1, 2])


def with_treasure(treasure, theirs, deck="0,8 0,19"):
    raid = small_raid(Stop(HANK, treasure), Stop(GHOST), deck=deck)
    chests = (5,) * len(raid.cards)
    fight(sail(raid, "0 " * len(chests), chests)).leave_port()
    return sail(raid, theirs, chests)


@pytest.mark.parametrize(
    ("treasure", "answer", "coins"),
    [
        (Treasure.CANNON, "0,80", 5),
        (Treasure.PEARL, "0,80", 0),
        (Treasure.SPYGLASS, "0,751", 10),
        (Treasure.SPYGLASS, "0,75", 5),
    ],
)
def test_a_treasure_bends_a_battle(treasure, answer, coins):
    raid = with_treasure(treasure, f"{answer} 0")
    for card in cards(f"0,8 {answer}"):
        raid.play(card)
    assert raid.leg.duel.coins == [coins, 0]


def test_the_hook_holds_a_fifth_card_and_the_pearl_haggles():
    raid = with_treasure(Treasure.HOOK, "1 2 3 4 5 6", deck="1 2 3 4 5 6")
    assert list(map(len, raid.leg.duel.hands)) == [5, 4]
    assert with_treasure(Treasure.PEARL, "1 2").price < raid.price


def test_the_crew_sails_only_with_its_own_cards_and_along_the_chart():
    raid = fight(new_raid(1, Random(0)))
    raid.leave_port()
    shuffle = shuffle_for(raid, 0, Random(0))
    with pytest.raises(IllegalMove, match="leads to stop 0 or 1, not 2"):
        raid.sail(2, shuffle)
    with pytest.raises(IllegalMove, match="exactly the crew's cards"):
        raid.sail(0, replace(shuffle, piles=shuffle.piles[::-1]))


@pytest.mark.parametrize(("sea", "colours"), [(1, 2), (2, 3), (3, 4)])
def test_a_new_raid(sea, colours):
    for seed in range(10):
        raid = new_raid(sea, Random(seed))
        assert len(raid.cards) == 13 and {card.colour for card in raid.cards} == set(
            list(Colour)[:colours]
        )
        assert len(raid.chart) == 7 and raid.chart[-1] == (Stop(GHOST),)
        for row, stops in enumerate(raid.chart[:-1]):
            reached = {to for lane in range(len(stops)) for to in onward(raid.chart, row, lane)}
            assert len(reached) == len(raid.chart[row + 1])


def test_further_out_the_decks_are_better():
    raid, worths = new_raid(1, Random(3)), []
    raid.lives = 99
    for _ in raid.chart:
        worths.append(sum(card.order for card in fight(raid).leg.shuffle.piles[1]))
    assert worths[0] < worths[3] < worths[6]


def test_the_duels_won_on_a_lost_raid_count_towards_the_badge():
    match = raid_match()
    while not match.finished:
        fight(match.raid, lambda view: view.hand[0])
    won = sum(leg.won for leg in match.raid.legs)
    counts = counts_in("raid", {}, tuple(match.players), match.result(), 0)
    assert not match.raid.won and counts["duels_won"] == won > 0
