"""What the command line says about a child, and deals for one."""

import json
from contextlib import closing
from random import Random

import pytest
import tomli_w

from benchmarks.decks import turned_up
from benchmarks.pupil_minds import Guesser, Pupil, SmallerCardPicker
from game.krig.dealing.deck import deal
from game.krig.learning.wrong_rules import WrongRule, catches, predict_call
from game.krig.rules.cards import Colour
from main import main
from saves.records import parse_match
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


def test_every_bad_line_of_a_deck_is_named_in_the_chosen_language(tmp_path, capsys):
    (deck := tmp_path / "deck.txt").write_text("0,2 9\n0,8\n1,5 m\n")
    assert main(["deal", "krig", "--deck", str(deck), "--lang", "fi"]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert first.startswith(f'{deck}: Rivi 1: "0,2 9"') and 'Kirjoita "0,29"' in first
    assert second == f'{deck}: Rivi 3: "1,5 m": kortissa ei ole yksikköä. Kirjoita "1,5".'
