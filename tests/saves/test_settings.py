from pathlib import Path

import pytest
from msgspec.structs import replace

from game.krig.rules.cards import Colour
from game.players import Level
from game.rage.rules.options import SHORT_GAME
from game.sentence import say
from saves.settings import RageSeat, Settings, parse_settings

FROZEN = Path(__file__).parent / "format-2" / "settings.toml"


def test_settings_come_back(window):
    store = window()
    store.settings.keys = {"pause": 19, "Top.up": 20}
    store.settings.rage.seats = [RageSeat("Åse 🦜"), RageSeat("", Level.EXPERT)]
    store.save_settings()
    assert window().settings == store.settings != Settings()


def test_two_windows_that_save_at_once_keep_both_changes(frozen, window):
    one, other = window(), window()
    for number in range(1, 11):
        one.settings.krig.minutes = other.settings.krig.battles = number
        one.settings.keys.clear()
        other.settings.keys["hint"] = 10 + number
        one.save_settings()
        other.save_settings()
        both = window().settings
        assert (both.krig.minutes, both.krig.battles) == (number, number)
        assert both.keys == {"hint": 10 + number}


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("music = 11", "music"),
        ('music = "loud"', "music"),
        ("musik = 3", "musik"),
        ('language = "nb."', "language"),
        ("krig = 3", "krig"),
        ("krig.colours = []", "krig.colours"),
        ("keys.pause = 0", "keys.pause"),
        ('rage.seats = [{ levle = "easy" }, {}]', "rage.seats"),
    ],
)
def test_one_bad_setting_resets_only_itself(line, key):
    read = parse_settings(f"format = 1\neffects = 1\n{line}")
    assert read == (replace(Settings(), effects=1), [key])


def test_a_bad_setting_is_told_and_its_file_kept(frozen, window):
    (frozen / "settings.toml").write_text(text := "format = 1\nmusic = 99\neffects = 1")
    store = window()
    store.save_settings()
    assert store.take_notices() == [say("notice.setting_reset", setting="music")]
    later = window()
    assert (later.settings.effects, later.take_notices()) == (1, [])
    assert [path.read_text() for path in frozen.glob("damaged/*")] == [text]


def test_words_read_in_any_case_and_names_keep_theirs():
    settings, reset = parse_settings(
        'Language = "FI"\n[Krig]\nplayers = "Teams"\ncolours = ["RED"]\nbottom = "ÅSE"\n'
        '[rage]\nseats = [{ Name = "Bo" }, { level = "Easy" }]'
    )
    krig = settings.krig
    assert (settings.language, krig.players, krig.colours) == ("fi", "teams", [Colour.RED])
    assert (krig.bottom, reset) == ("ÅSE", [])
    assert settings.rage.seats == [RageSeat("Bo"), RageSeat("", Level.EASY)]


def test_format_1s_short_game_and_open_hands_are_kept():
    settings, reset = parse_settings("format = 1\n[rage]\nshort = true\nopen_hands = true")
    assert (settings.rage.most_cards, settings.rage.sharing, reset) == (max(SHORT_GAME), "open", [])


@pytest.mark.parametrize("language", ["nb_NO", "nb-NO", "nb_NO.UTF-8"])
def test_a_language_with_its_region_is_understood_and_kept(language, frozen, window):
    path = frozen / "settings.toml"
    path.write_text(path.read_text("utf-8").replace('"nb"', f'"{language}"'), "utf-8")
    store = window()
    store.settings.music = 9
    store.save_settings()
    assert (window().settings.language, store.take_notices()) == (language, [])


@pytest.mark.parametrize("table", ["[keys]", "[rage]", "[krig]"])
def test_tables_deleted_by_hand_from_the_end_stay_deleted(table, frozen, window):
    path = frozen / "settings.toml"
    path.write_text(path.read_text("utf-8").partition(table)[0], "utf-8")
    edited = parse_settings(path.read_text("utf-8")).settings
    store = window()
    store.save_settings()
    assert (window().settings, store.take_notices()) == (edited, [])
    assert edited != parse_settings(FROZEN.read_text("utf-8")).settings


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        ('way = "think"', ("cards", "think", "points", True)),
        ('way = "Quick_draw"\nhead_start = 3', ("cards", "quick_draw", "points", False)),
        ('way = "classic"', ("cards", "classic", "cards", True)),
        ('way = "duel"\nhands = [6, 4]', ("duel", "think", "cards", False)),
        ('way = "raid"\nhands = [6, 4]\neven = true', ("voyage", "think", "cards", True)),
        ('mode = "quick_draw"', ("", "quick_draw", "cards", True)),
    ],
)
def test_krigs_earlier_choices_are_kept(stored, kept):
    settings, reset = parse_settings(f"format = 1\n[krig]\n{stored}")
    krig = settings.krig
    assert ((krig.way, krig.answering, krig.won_by, krig.even), reset) == (kept, [])
