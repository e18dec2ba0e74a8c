from datetime import date
from random import Random

import pytest

from benchmarks.islands import wins
from benchmarks.pupil_duels import STYLES
from game.krig.adventure import Grasp, IslandPart, grasp_of, next_destination, next_part
from game.krig.dealing.topics import deal_island
from game.krig.duel.computer import simple_move
from game.krig.island_duel import new_island_duel
from game.krig.islands import CHILD, ISLANDS, PIRATE
from game.krig.learning.answers import Call
from game.krig.learning.wrong_rules import WrongRule, predict_call
from game.krig.rules.cards import compare
from game.players import Player
from game.profile import Noted, Profile
from game.refusal import Refusal
from game.task import finish
from saves.records import match_text, parse_match

EVERY_ISLAND = pytest.mark.parametrize("island", ISLANDS, ids=lambda island: island.id)


def fought(island, seed, rule=None):
    match = new_island_duel(island, Player("Åse"), Random(seed))
    while not match.finished:
        view = match.duel.view()
        theirs = match.computer_to_move
        match.play(finish(match.computer_move(0)) if theirs else simple_move(view, rule))
    return match


@EVERY_ISLAND
def test_right_comparisons_win_an_islands_duel_and_its_wrong_rule_mostly_does_not(island):
    assert all(fought(island, seed).winners() == [CHILD] for seed in range(8))
    random = Random(0)
    deals = [new_island_duel(island, Player("Åse"), random) for _ in range(3)]
    won = [wins(deal, island.rule, style, random) for deal in deals for style in STYLES]
    assert sum(won) <= len(won) / 2


@EVERY_ISLAND
def test_every_try_has_as_many_winners(island):
    for seed in range(8):
        ours, theirs = new_island_duel(island, Player("Åse"), Random(seed)).duel.deal.piles
        beaten = sorted(sum(card.beats(other) for other in theirs[:4]) for card in ours)
        winners = 3 if island.id == "fog" else 4
        assert beaten == [0] * (9 - winners) + [4] * winners


def test_a_stored_duel_stays_on_its_island_and_only_a_win_gives_its_stars():
    island = ISLANDS[0]
    won, lost = (parse_match(match_text(fought(island, 0, rule))) for rule in (None, island.rule))
    assert (won.island, won.progress(CHILD), won.result().marks) == (
        island,
        {"island.tenths": 3},
        (),
    )
    assert (lost.winners(), lost.progress(CHILD)) == ([PIRATE], {})
    with pytest.raises(Refusal, match=r"tags\.island"):
        parse_match(match_text(won).replace('island = "tenths"', 'island = "moon"'))


@pytest.mark.parametrize(
    ("progress", "place"),
    [
        ({}, ISLANDS[0]),
        ({"island.tenths": 2}, ISLANDS[0]),
        ({"island.tenths": 3, "sea.1": 1}, ISLANDS[1]),
        ({"island.coins": 3}, 1),
        ({"island.coins": 3, "raid.seas": 1}, ISLANDS[5]),
        ({"island.sums": 3}, ISLANDS[7]),
        ({"island.green": 3}, ISLANDS[0]),
    ],
)
def test_the_next_place_follows_the_furthest_island_and_is_never_locked(progress, place):
    assert next_destination(Profile(progress=progress)) == place


def pupil(call):
    deals = (deal_island(island, Profile(), Random(0)) for island in ISLANDS[:4] * 2)
    pairs = [pair for deal in deals for pair in zip(*deal, strict=True)]
    return Profile(answers=[Noted(date(2025, 1, 1), call(pair)) for pair in pairs])


def test_the_map_shows_what_the_model_has_seen_and_no_more():
    knower = pupil(lambda pair: Call(pair, compare(*pair)))
    believer = pupil(lambda pair: predict_call(WrongRule.SHORTER_IS_LARGER, pair))
    assert set(grasp_of(Profile()).values()) == {Grasp.UNTESTED}
    known = [island for island, grasp in grasp_of(knower).items() if grasp is Grasp.KNOWN]
    assert set(ISLANDS[:4]) <= set(known) <= set(ISLANDS[:5])
    assert grasp_of(believer)[ISLANDS[3]] is Grasp.SHAKY
    assert Grasp.KNOWN not in grasp_of(believer).values()


def test_an_island_goes_from_its_lesson_to_its_duel_unless_the_child_knows_it():
    island, taught = ISLANDS[0], Profile(lessons={"island.tenths"})
    starred = Profile(progress={"island.tenths": 1})
    parts = [next_part(island, each, Grasp.UNTESTED) for each in (Profile(), taught, starred)]
    assert parts == list(IslandPart)
    assert next_part(island, Profile(), Grasp.KNOWN) is IslandPart.DUEL
    assert next_part(island, starred, Grasp.SHAKY) is IslandPart.LESSON
