from random import Random

import pytest

from benchmarks.random_play import make_move
from game.krig.learning.answers import Bounds, Call
from game.krig.modes import Think, Voyage
from game.krig.rules.cards import Number, Outcome
from game.krig.rules.game import AgreedLength, Phase
from game.krig.score import Reply
from game.players import Level, Player
from game.rage.match import Hands
from game.refusal import Refusal
from saves.records import draft, match_text, parse_match, read_match

KRIG = """format = 1
game = "krig"
players = ["Åse", "Bo"]
piles = ["0,29 ~0,73:4 parrot", "0,281 3/4 0,2+0,09"]
"""
RAGE = """format = 1
game = "rage"
players = ["Åse", "Bo", "Cai"]
"""
ROUND = """[rules]
hand_sizes = [2, 1]
[[rounds]]
deck = "R15 R3 JK B2 +5 G7 B9"
moves = "bid1 bid0 bid1 R15 R3 JK:B"
"""
WHOLE_ROUND = ROUND.replace("JK:B", "JK:B G7 B2 +5")
SHORT = KRIG.partition("piles")[0] + 'piles = ["0,80", "0,1 0,9"]\nbattles = 2\n'


def position(match):
    return {"finished": match.finished, **match.position()}


def test_a_record_with_only_the_contracts_keys_is_a_game_among_people():
    krig, rage = parse_match(KRIG), parse_match(RAGE + ROUND)
    assert (krig.players, krig.mode) == ([Player("Åse"), Player("Bo")], Think())
    assert (krig.game.ending, krig.game.history) == (AgreedLength(), [])
    assert rage.people == [0, 1, 2]
    assert position(rage)["legal"] == ["G7"]


def test_replay_never_deals():
    for text in (RAGE, RAGE + WHOLE_ROUND):
        said = position(parse_match(text))
        assert not said["finished"]
        assert not {"to_move", "trump", "legal"} & said.keys()


def test_trump_is_null_during_a_no_trump_trick_and_a_joker_is_six_moves():
    text = RAGE + ROUND.replace("R15 R3 JK:B", "NT").replace("R15 R3 JK", "NT JK R3")
    said = position(parse_match(text))
    assert said["trump"] is None
    assert sorted(said["legal"]) == ["+5", *(f"JK:{suit}" for suit in "BGOPRY")]


@pytest.mark.parametrize("text", [KRIG + "battles = 3\n", RAGE + ROUND])
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace(" ", " \t ").encode(),
        lambda text: text.upper().replace("ÅSE", "Åse").encode(),
        lambda text: text.lower().replace("åse", "Åse").encode(),
        lambda text: f'made_by = "x"\nseed = 4\nround = 1\n{text}[x.y]\nz = [1]'.encode(),
    ],
)
def test_a_file_edited_by_hand_reads_as_a_clean_one(text, edit, tmp_path):
    (path := tmp_path / "game.toml").write_bytes(edit(text))
    match = read_match(path)
    assert position(match) == position(parse_match(text))
    assert '"Åse"' in match_text(match)


def test_a_list_may_stand_for_a_string_of_cards():
    rage = RAGE + ROUND.replace('"bid1 bid0 bid1 R15 R3 JK:B"', '["bid1", " bid0 "]')
    assert parse_match(rage).game.round.bids == {0: 1, 1: 0}
    krig = KRIG.replace('"0,281 3/4 0,2+0,09"', '["0.281", "3/4", "0,2 + 0,09"]')
    assert match_text(parse_match(krig)) == match_text(parse_match(KRIG))


def test_a_reshuffle_may_use_a_point_and_need_not_be_used():
    match = parse_match(SHORT + 'reshuffles = [["0.1 0.80", "5"], ["7"]]')
    assert position(match)["cards"] == [1, 2]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "empty"),
        ("format = ", "not valid TOML"),
        (KRIG.replace("format = 1", ""), "missing key `format`"),
        (KRIG.replace("format = 1", "format = 99"), "format: the file is newer"),
        (KRIG.replace("format = 1", "format = true"), "format: expected a whole number"),
        (KRIG.replace("krig", "war"), 'game: expected krig or rage, not "war"'),
        (KRIG.replace(', "Bo"', ""), "players: expected `array` of length 2"),
        (KRIG.replace("Bo", "o" * 201), "players[1]: expected `str` of length <= 200"),
        (KRIG.replace("3/4", "1/0"), 'piles[1], card 2: "1/0" is not a card: it divides by zero'),
        (KRIG.replace("3/4", "~0,7:999999999"), "at most 20 digits"),
        (KRIG.replace("3/4", "1e999999999"), "is not a card"),
        (KRIG.replace("3/4", "1 " * 2000), "piles[1]: a deck may have at most 2000 cards"),
        (KRIG.replace('"0,281 3/4 0,2+0,09"', "[0.80]"), "piles[1]: expected cards"),
        (KRIG.replace('"0,281 3/4 0,2+0,09"', '""'), "each with at least one card"),
        (KRIG + "battles = 10000000000", "battle 4: reshuffle 1 of side 0 is missing"),
        (KRIG + "battles = " + "9" * 5000, "too many digits"),
        (RAGE + "[rules]\ndeck_size = 0x" + "f" * 5000, "too many digits"),
        (KRIG + "battles = -1", "battles: expected `int` >= 0"),
        (KRIG + "batles = 1", "did you mean battles?"),
        (KRIG + "battles = 1\nBattles = 2", "given twice"),
        (SHORT.replace("0,1 0,9", "0,1"), "battles: 2 is more than the game lasts, 1"),
        (SHORT, "battle 2: reshuffle 1 of side 0 is missing"),
        (SHORT + 'reshuffles = [["0,1 0,8"], []]', "must hold exactly the cards"),
        (SHORT + 'reshuffles = ["0,1 0,80", ""]', "reshuffles: expected a list for each side"),
        (KRIG + 'mode = "fast"', "mode: expected think"),
        (KRIG + 'mode = "voyage"\nisland = "moon"', "island: expected tenths"),
        (KRIG + 'replies = ["1 0 1 2 top"]', "replies[0]: the game has not come to battle 1"),
        (KRIG + 'replies = ["0 0 1 2 3"]', "is not an answer"),
        (KRIG + "[ending]\nminuts = 5", "unknown field `minuts`"),
        (KRIG + "[rules]\nsweep = true", "Krig has none"),
        (KRIG + "x = " + "[" * 100_000, "nested more than 16"),
        (KRIG + "x." * 100_000 + "x = 1", "nested more than 16"),
        (KRIG + "#\n" * 900_000, "more than 100000 lines"),
        (KRIG + "x = [" + "1," * 900_000 + "]", "more than 100000 items"),
        (KRIG + "[[x]]\n" * 90_000, "more than 10000 keys"),
        ("format = 99\nwritten in a new way", "newer than this program"),
        (KRIG + "#" * 2_000_000, "larger than 2 MB"),
        (KRIG + "#" * 2_000_000 + "\n[krigrage.stored]", "larger than 2 MB"),
        (KRIG + "#\n" * 200_000 + "[krigrage.stored]", "more than 100000 lines"),
        (RAGE.replace(', "Bo", "Cai"', ""), "players: Rage is for 2 to 8, not 1"),
        (RAGE + 'played_by = ["easy"]', "played_by: expected one entry for each"),
        (RAGE + "[rules]\nsweeps = true", '"sweeps" is not an option'),
        (RAGE + "[rule]\nsweep = true", "did you mean rules?"),
        (RAGE + "sweep = true", "sweep: a rule option belongs under [rules]"),
        (RAGE + "hand_size = [1]", "hand_size: a rule option belongs under [rules]"),
        (RAGE + "[options]\nsweep = true", "sweep: a rule option belongs under [rules]"),
        (RAGE + ROUND + "sweep = true", "round 1: sweep: a rule option belongs under"),
        (RAGE + '[rules]\nsweep = "yes"', "rules.sweep: expected `bool`"),
        (RAGE + '[rules]\nbidding = "odd"', "rules.bidding: expected open or uneven"),
        (RAGE + "[rules]\nhand_sizes = [11]", "rules.hand_sizes: each size"),
        (RAGE + ROUND.replace("moves", "move"), 'round 1: unknown key "move"'),
        (RAGE + '[[rounds]]\nmoves = ""', "round 1: missing key `deck`"),
        (RAGE + ROUND.replace("G7", "G16"), 'round 1: deck: "G16" is not a card'),
        (RAGE + ROUND.replace("G7", "R3"), "round 1: R3 is listed more often"),
        (RAGE + ROUND.replace("JK:B", "JK"), "round 1, move 6 (JK): a Joker"),
        (RAGE + WHOLE_ROUND.replace('+5"', '+5 bid0"'), "move 10 (bid0): the round is over"),
        (RAGE + ROUND + '[[rounds]]\ndeck = ""', "round 2: round 1 is not finished"),
        (
            RAGE + WHOLE_ROUND.replace("2, 1", "2") + '[[rounds]]\ndeck = ""',
            "round 2: the game is over",
        ),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_record_is_refused_with_its_cause_and_place(text, said, tmp_path):
    (path := tmp_path / "game.toml").write_bytes(text.encode())
    with pytest.raises(Refusal) as refusal:
        read_match(path)
    assert said in str(refusal.value)
    assert len(str(refusal.value)) < 400


def test_brackets_and_dots_in_text_are_not_nesting():
    name = "[." * 40
    assert parse_match(KRIG.replace("Bo", name) + f"# {name}").players[1].name == name


def test_a_gigabyte_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.toml").open("wb") as file:
        file.truncate(2**30)
    with pytest.raises(Refusal, match="larger than 2 MB"):
        read_match(path)


def test_all_of_a_krig_match_comes_back_but_the_turned_cards():
    match = parse_match(KRIG + "battles = 1\n[ending]\nminutes = 5\nbattles = 9")
    members = Player("A"), Player("=1+1")
    match.players[:] = Player('"🦜\u200b\n', members=members), Player("", Level.NORMAL)
    match.mode, match.seconds = Voyage("tenths"), 1 / 3
    cards = match.game.turn()[-1].cards
    bounds = Bounds(cards[0], Number(7250, 4), Number(735, 3))
    match.replies += [Reply(1, 0, bounds), Reply(1, 1, Call(cards, Outcome.WAR))]
    again = parse_match(match_text(match))
    for field in ("players", "mode", "seconds", "replies"):
        assert getattr(again, field) == getattr(match, field)
    assert (again.game.ending, again.game.phase) == (AgreedLength(5, 9), Phase.READY)
    assert again.game.turn(Random(0))[-1].cards == cards


def test_all_of_a_rage_match_comes_back():
    match = parse_match(RAGE + ROUND)
    match.players[1] = Player("Bo", Level.EXPERT)
    match.hands, match.no_hints, match.hints, match.take_backs = Hands.OPEN, {1}, 2, 3
    match.helped = {0}
    again = parse_match(match_text(match))
    again.game = match.game
    assert vars(again) == vars(match)


@pytest.mark.parametrize("text", [KRIG, RAGE + ROUND])
def test_a_draft_is_the_match_as_it_stood(text):
    match = parse_match(text)
    before, drafted = draft(match)(), draft(match)
    for _ in range(6):
        make_move(match, Random(0))
    assert drafted() == before != draft(match)()


def test_who_played_comes_back_unless_the_documented_keys_were_edited():
    match = parse_match(RAGE + ROUND)
    robot = Player(level=Level.EASY, character="robot.easy.1", face="robot")
    match.players[:] = Player("Åse", id="a", face="owl"), Player("Bo", id="b"), robot
    text = match_text(match)
    assert parse_match(text).players == match.players
    edited = parse_match(
        text.replace('"Åse"', '"Eli"', 1).replace('"person",\n    "easy"', '"expert",\n    "easy"')
    )
    assert edited.players == [Player("Eli"), Player("Bo", Level.EXPERT, "b"), robot]


@pytest.mark.parametrize("text", [KRIG, RAGE + ROUND])
def test_records_are_written_as_format_1_and_read_as_either(text):
    match = parse_match(text.replace("format = 1", "format = 2"))
    assert match_text(match).startswith("format = 1")


def test_an_option_set_to_false_is_saved():
    text = RAGE + "hints_allowed = false\n[rules]\nsweep = false"
    table = draft(parse_match(text))()
    assert (table["hints_allowed"], table["rules"]["sweep"]) == (False, False)
