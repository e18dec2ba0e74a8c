"""Lengths on the cards, and the planks that show why a card lost."""

from datetime import date
from random import Random

from benchmarks.pupil_duels import Duellist, saver
from benchmarks.pupil_paths import full_deal
from benchmarks.pupil_paths import play as play_as
from game.arcade.day import DayDuel
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.learning.guidance import LOOKS
from game.krig.parrot import the_parrot
from game.players import Level
from game.profile import HelpStep
from scenes.routes import Route
from tests.driver import tap
from tests.screens.duel_play import duel_match, play, raid_match, to_a_choice
from tests.screens.samples import open_table, profile_of
from tests.screens.walk_report import lost_by_a_rule

DEAL = "0,63 0,9 0,2 0,5 0,31 0,6", "0,8 0,7 0,1 0,55 0,4 0,15", [5, 1, 2, 3, 4, 2]
PARROT = the_parrot(Level.NORMAL)


def table(s, *deal, steps=(), **options):
    for name, step in dict(steps).items():
        profile_of(s, name).lengths = step
    to_a_choice(open_table(s, duel_match(*deal or DEAL, **options)))
    return s


def strips(s):
    keys = (piece.key for piece in s.loop.presenter.page().pieces)
    return sum(isinstance(key, tuple) and key[0] == "length" for key in keys)


def play_any(s):
    return play(s, s.top.duel.view().hand[0])


def test_lengths_show_only_in_the_helped_persons_later_turns_and_those_are_no_evidence(sit):
    s = table(sit(), steps={"Åse": HelpStep.SHOWN, "Bo": HelpStep.NONE})
    match, seen = s.top.match, []
    while to_a_choice(s):
        seen.append(strips(s))
        play_any(s)
    assert seen == [0, 0, 0, 0, 8, 0, 0, 4, 4, 0, 0, 2]
    assert match.duel.aided == {4, 7, 8, 11}
    moves = [len(profile_of(s, name).latest_duels()[0].moves) for name in ("Åse", "Bo")]
    assert moves == [2, 5]


def test_a_look_lasts_one_move_and_there_are_only_a_few(sit):
    s, seen = table(sit(), players=("Åse", PARROT)), []
    while to_a_choice(s):
        assert not strips(s)
        seen.append(bool(strips(s.press("l", "l"))))
        play_any(s)
    assert seen == [True] * LOOKS + [False] * (6 - LOOKS)


def test_a_look_is_kept_over_a_restart(sit):
    s = play_any(table(sit()))
    s.press("l").close()
    s = sit()
    s.app.stack.switch(Route.TABLE, s.store.resume(s.store.unfinished()[0].id))
    assert to_a_choice(s) and strips(s.wait(0.1)) == 5


def test_a_click_or_the_movers_own_pad_asks_for_the_lengths(sit, plug_in):
    s = table(sit()).click_on("L")
    assert strips(s) == 8
    bottom, top = plug_in(play_any(s)), plug_in(s)
    assert not strips(bottom.press("y")) and strips(top.press("y")) == 5


def test_a_raid_has_the_lengths_and_the_days_deal_has_none(sit):
    s = sit()
    raid = raid_match(s.store.players.named("Åse"))
    open_table(s, raid).press("enter").until(lambda: hasattr(s.top, "playback"))
    assert to_a_choice(s) and strips(s.press("l"))
    open_table(s, DayDuel.dealt(date(2030, 1, 1), s.store.players.named("Åse")))
    assert to_a_choice(s) and not strips(s.press("l")) and not s.top.duel.aided


def test_a_newcomer_is_shown_why_and_cannot_hurry_past_it(sit):
    s = table(
        sit(), "0,63 0,9 0,2", "0,8 0,95 0,99", [2, 5, 1], players=("Åse", PARROT), first_lead=1
    )
    play(s, "0,63")
    for _ in range(8):
        s.send(*tap("space")).wait(0.1)
    assert s.top.playback.planks.judged
    assert "0.8 is more than 0.63" in s.words()
    assert not s.press("space").top.playback.planks


def test_a_card_that_loses_by_the_suspected_rule_brings_the_planks_and_no_other_does(sit):
    s = sit()
    lost_by_a_rule(s)  # Ada thinks that shorter is larger
    for card, shown in ("0,6", True), ("0,631", False):
        table(s, "0,6 0,631 0,9", "0,75 0,8 0,85", [5, 1, 1], players=("Ada", PARROT), first_lead=1)
        play(s, card).press("space")
        assert bool(s.top.playback.planks) == shown


def test_one_who_knows_decimals_throws_cards_in_peace(sit):
    s = sit()
    for seed in range(3):
        match = DuelMatch([s.store.players.named("Åse"), PARROT], Duel(full_deal(seed)))
        s.store.save(play_as(match, Duellist(saver), Random(seed)))
    table(s, "0,63 0,9 0,7", "0,8 0,85 0,95", [1, 5, 2], players=("Åse", PARROT), first_lead=1)
    assert not play(s, "0,63").press("space").top.playback.planks
