"""What the command line says about a child, and deals for one."""

import json
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
import tomli_w

from benchmarks.decks import turned_up
from benchmarks.pupil_duels import Duellist, saver
from benchmarks.pupil_minds import Guesser, Pupil, SmallerCardPicker
from benchmarks.pupil_paths import full_deal, play
from game.krig.dealing.deck import deal
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import Duel
from game.krig.learning.answers import Call
from game.krig.learning.model import rules_of
from game.krig.learning.wrong_rules import WrongRule, catches, predict_call
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour, compare
from game.players import Level, Player
from game.refusal import Refusal
from main import main
from saves.records import match_text, parse_match
from saves.store import Store

PAIRS = [
    pair
    for seed in range(3)
    for pair in turned_up(deal([Colour.BLUE, Colour.RED], Random(seed)))
    if pair[0].beats(pair[1]) or pair[1].beats(pair[0])
]


@pytest.mark.parametrize(
    ("pupils", "named"),
    [
        ((Pupil(("money",), follows=0.7), Guesser()), [["money"], []]),
        ((SmallerCardPicker(), Pupil(("whole_number",))), [[], ["whole_number"]]),
    ],
)
def test_replay_names_each_sides_wrong_rules(pupils, named, tmp_path, capsys):
    random = Random(0)
    replies = [
        f"{battle} {side} {bottom} {top} {pupil.call(str(bottom), str(top), random)}"
        for battle, (bottom, top) in enumerate(PAIRS)
        for side, pupil in enumerate(pupils)
    ]
    piles = [" ".join(map(str, pile)) for pile in zip(*PAIRS, strict=True)]
    record = {"format": 1, "game": "krig", "players": ["Åse", "Bo"], "piles": piles}
    path = tmp_path / "game.toml"
    path.write_text(tomli_w.dumps(record | {"battles": len(PAIRS), "replies": replies}), "utf-8")
    assert main(["replay", str(path)]) == 0
    assert json.loads(capsys.readouterr().out)["wrong_rules"] == named


def test_a_deal_for_a_player_asks_a_third_more_about_their_rule(tmp_path, capsys):
    with closing(Store(tmp_path)) as store:
        player = store.players.named("Åse")
        store.players.keep(player)
        for pair in PAIRS:
            store.players.note(player, predict_call(WrongRule.MONEY, pair))

    def asked(seed, *flags):
        assert main(["deal", "krig", "--saves", str(tmp_path), "--seed", str(seed), *flags]) == 0
        match = parse_match(capsys.readouterr().out)
        assert match.players[0].name == ("Åse" if flags else "Player 1")
        pairs = turned_up([side.dealt for side in match.game.sides])
        return sum(catches(WrongRule.MONEY, pair) for pair in pairs)

    usual, hers = (sum(asked(n, *flags) for n in range(4)) for flags in ([], ["--player", "åse"]))
    assert 3 * hers >= 4 * usual > 0
    assert main(["deal", "krig", "--saves", str(tmp_path), "--player", "Bo"]) == 1
    assert 'no player called "Bo"' in capsys.readouterr().err


def report(capsys, *arguments, status=0):
    assert main(["report", *map(str, arguments)]) == status
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def duel_of(rule, seed, name="Åse"):
    match = DuelMatch([Player(name), the_parrot(Level.NORMAL)], Duel(full_deal(seed)))
    return play(match, Duellist(saver, rule), Random(seed))


def test_report_goes_by_the_records_in_their_order(tmp_path, capsys):
    paths = [tmp_path / f"{number}.toml" for number in range(4)]
    for number, (path, rule) in enumerate(zip(paths, ["reciprocal"] * 2 + [""] * 2, strict=True)):
        path.write_text(match_text(duel_of(rule, number, ("Åse", "åse")[number % 2])), "utf-8")
    found = {"name": "Åse", "wrong_rules": ["reciprocal"], "mastered": []}
    assert report(capsys, *paths[:2]) == [found]
    assert report(capsys, *paths) == [found | {"wrong_rules": []}]
    error, person = report(capsys, *paths[:2], tmp_path / "gone.toml", status=1)
    assert "gone.toml" in error["error"] and person == found
    assert main(["replay", str(paths[0])]) == 0
    assert json.loads(capsys.readouterr().out)["wrong_rules"] == [["reciprocal"], []]


def test_a_record_keeps_which_moves_were_aided():
    match = duel_of("reciprocal", 0)
    match.duel.aided = set(range(54))
    assert parse_match(match_text(match)).position()["wrong_rules"] == [[], []]
    match.duel.aided = {55}
    with pytest.raises(Refusal, match=r"aided\[0\]"):
        parse_match(match_text(match))


@pytest.mark.parametrize("finished", [True, False])
def test_stored_duels_count_in_another_window(finished, tmp_path, capsys):
    with closing(Store(tmp_path)) as store:
        whole = duel_of("shorter_is_larger", 0)
        match = DuelMatch(whole.players, Duel(whole.duel.deal))
        for card in whole.duel.moves[: None if finished else -2]:
            match.play(card)
        store.save(match)
        assert rules_of(store.players.profile(match.players[0])) == ["shorter_is_larger"]
    (line,) = report(capsys, "--saves", tmp_path)
    assert line["wrong_rules"] == ["shorter_is_larger"]
    with closing(Store(tmp_path)) as store:
        for pair in PAIRS:
            store.players.note(store.players.named("Åse"), Call(pair, compare(*pair)))
    (line,) = report(capsys, "--saves", tmp_path)
    assert line["wrong_rules"] == [] and "lengths" in line["mastered"]


def test_a_whole_number_thinker_who_never_changes_masters_nothing_that_they_get_wrong(capsys):
    (kari,) = report(capsys, Path(__file__).parent / "game/krig/learning/whole-number.toml")
    assert kari["wrong_rules"] == ["whole_number"] and set(kari["mastered"]) <= {"place_value"}


def test_every_bad_line_of_a_deck_is_named_in_the_chosen_language(tmp_path, capsys):
    (deck := tmp_path / "deck.txt").write_text("0,2 9\n0,8\n1,5 m\n")
    assert main(["deal", "krig", "--deck", str(deck), "--lang", "fi"]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert first.startswith(f'{deck}: Rivi 1: "0,2 9"') and 'Kirjoita "0,29"' in first
    assert second == f'{deck}: Rivi 3: "1,5 m": kortissa ei ole yksikköä. Kirjoita "1,5".'
