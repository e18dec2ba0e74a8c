import pygame
import pytest

from assets.words import Words
from scenes.engine import keys as keyboard
from scenes.engine.keys import REBINDABLE, Intent, Keyboard, Press, Typing
from tests.driver import key_event


def press(name, typing=Typing.NOTHING, **details):
    return Keyboard({}, Words("en")).press(key_event(name, **details), typing)


@pytest.mark.parametrize(
    ("name", "typed", "otherwise"),
    [("m", ",", Intent.MUTE), ("w", ",", Intent.UP), ("e", ".", Intent.PLAY)],
    ids=["AZERTY", "Dvorak's comma", "Dvorak's point"],
)
def test_while_a_number_is_typed_its_mark_wins_over_a_binding(name, typed, otherwise):
    assert press(name, Typing.NUMBER, unicode=typed) == Press(Intent.TYPE, text=",")
    assert press(name, unicode=typed).intent is otherwise


def test_azertys_digits_need_no_shift():
    assert press("7", Typing.NUMBER, unicode="è") == Press(Intent.TYPE, text="7")


@pytest.mark.parametrize("name", ["m", "w", "h", "space"])
def test_while_a_name_is_typed_no_letter_is_a_command(name):
    assert press(name, Typing.TEXT) == Press(Intent.OTHER)


def test_the_numpad_has_arrows_with_numlock_off_unless_a_number_is_typed(monkeypatch):
    monkeypatch.setattr(keyboard, "ON_A_MAC", False)
    for digit, arrow in zip("8246", ("up", "down", "left", "right"), strict=True):
        name, typed = f"kp_{digit}", Press(Intent.TYPE, text=digit)
        assert press(name) == press(arrow)
        assert press(name, mod=pygame.KMOD_NUM) == press(name, Typing.NUMBER) == typed


def test_a_mac_has_no_numlock_and_always_digits(monkeypatch):
    monkeypatch.setattr(keyboard, "ON_A_MAC", True)
    assert press("kp_8") == Press(Intent.TYPE, text="8")


@pytest.mark.parametrize("mod", [pygame.KMOD_LALT, pygame.KMOD_RCTRL, pygame.KMOD_LGUI])
@pytest.mark.parametrize("name", ["w", "m", "tab", "space", "esc"])
def test_a_chord_is_the_systems(name, mod):
    assert press(name, mod=mod) is None


def test_shift_and_the_locks_make_no_chord():
    assert press("w", mod=pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM) == press("w")


def test_no_two_usual_keys_clash_on_any_system():
    others = [key for name, (_, key) in REBINDABLE.items() if name != "full_screen"]
    usual = [*others, pygame.KSCAN_F, pygame.KSCAN_F11]
    assert len(set(usual)) == len(usual)


def test_a_key_that_a_player_chose_is_not_lost_to_a_newer_binding():
    bound = Keyboard({"bottom_down": pygame.KSCAN_C, "hint": pygame.KSCAN_Z}, Words("en")).bound
    assert (bound["bottom_down"], bound["hint"]) == (pygame.KSCAN_C, pygame.KSCAN_Z)
    assert len(set(bound.values())) == len(REBINDABLE)


def test_a_clash_in_a_file_edited_by_hand_locks_nobody_out():
    clashing = {"hint": pygame.KSCAN_RETURN, "mute": pygame.KSCAN_Q, "go": pygame.KSCAN_Q}
    keys = Keyboard(clashing, Words("en"))
    assert keys.press(key_event("enter"), Typing.NOTHING) == Press(Intent.CHOOSE)
    assert len(set(keys.bound.values())) == len(REBINDABLE)
