"""The code and the English texts agree. `test_words.py` holds the other languages to English."""

import re
from collections import defaultdict
from functools import cache
from string import Formatter

import pytest

from assets.words import texts_of
from game.krig.rules import spelling
from game.players import UNNAMED
from saves.decks import lines
from tests.assets.keys.computed import keys_by_spelling
from tests.assets.keys.source import HOLE, Module, modules

# These look like keys, but are counters, faces, places in a record, or the first part of a key.
NOT_KEYS = """
    badge.{} day.{}.{} raid.seas rung.{} told.{} {}.usual   pirate.{} pirate.9 pirate.10 {}.claim
    rules.{} rules.first_dealer rules.hand_sizes rules.head_start rules.teams tags.{}
    island.{} rules.{}.{}
    ship.{}
    lesson_answers.{} lesson_steps.{} task.{}
""".split()  # noqa: SIM905
MACHINERY = "assets/words.py"  # it builds the keys of plural forms
ADDS_DETAILS = "scenes/announcer.py"  # to its own sentences, as it shows them
OF_REFUSALS = "refusal.{}", "illegal.{}"

# The refusals that no screen shows. Any other needs a text.
COMMAND_LINE_ONLY = "no_output bad_day cannot_write no_display wrong_pygame"
IN_A_RECORD = """
    bad_key bad_option bad_answer bad_offer cut_off file_empty newer_format not_toml too_deep
    too_many_values too_many_battles two_piles reshuffle_differs reshuffle_missing card_repeated
    rage_card rage_move duel_chests duel_first_lead duel_piles duel_{} bad_task
"""  # a stored game with such a fault gives a notice
NEVER_OFFERED = """
    krig_{} krig_answers_due krig_bounds_due krig_call_due krig_not_asked
    duel_not_in_hand duel_over raid_in_{} raid_cards raid_no_way raid_not_held raid_not_offered
    raid_too_dear raid_unfit raid_kept raid_not_now raid_no_tool
    not_to_move no_take_back deal_first game_over round_unfinished
    round_over bid_first bid_range bidding_over name_a_suit not_in_hand
"""  # moves that a table has no control for
UNSHOWN = set(f"{COMMAND_LINE_ONLY} {IN_A_RECORD} {NEVER_OFFERED}".split())


@cache
def english():
    """The details that each text needs."""
    needs = defaultdict(set)
    for full_key, text in texts_of("en").items():
        key, plural = re.subn(r"\.(one|other)$", "", full_key)
        needs[key] |= {name for _, name, _, _ in Formatter().parse(text) if name}
        needs[key] |= {"count"} if plural else set()
    return dict(needs)


def uses_in(source):
    found = (use for module in source for use in module.keys())  # noqa: SIM118
    return [
        use._replace(details=None) if use.file == ADDS_DETAILS else use
        for use in found
        if use.spelling not in (*NOT_KEYS, *OF_REFUSALS)
        and not (use.file == MACHINERY and use.spelling.startswith(HOLE))
    ]


def keys_of(use):
    return keys_by_spelling().get(use.spelling, ()) if HOLE in use.spelling else [use.spelling]


def faults_of(use, keys):
    for key in sorted(keys):
        if key not in english():
            yield f"{use}: {key} has no text"
        elif use.details is not None and (lacking := english()[key] - use.details):
            yield f"{use}: {key} is not given {', '.join(sorted(lacking))}"


def key_faults(uses):
    for use in uses:
        if not keys_of(use):
            yield f"{use}: add a row with its values to computed.py, or add it to NOT_KEYS"
        yield from faults_of(use, keys_of(use))


def key_of_refusal(code):
    return f"illegal.{code}" if f"illegal.{code}" in english() else f"refusal.{code}"


def refusal_faults(refusals):
    for refusal in refusals:
        if refusal.spelling not in UNSHOWN:
            yield from faults_of(refusal, [key_of_refusal(refusal.spelling)])


def report(faults):
    if found := sorted(set(faults)):
        pytest.fail("\n".join(found), pytrace=False)


@pytest.fixture(scope="module")
def uses():
    return uses_in(modules())


@pytest.fixture(scope="module")
def refusals():
    return [refusal for module in modules() for refusal in module.refusals()]


def test_every_key_has_a_text_and_is_given_its_details(uses):
    report(key_faults(uses))


def test_every_refusal_that_a_screen_can_show_has_a_text(refusals):
    report(refusal_faults(refusals))
    assert {f"refusal.{code}" for code in spelling.PROBLEMS | lines.PROBLEMS} <= english().keys()


def test_every_text_is_used(uses, refusals):
    codes = {refusal.spelling for refusal in refusals} - UNSHOWN
    used = {UNNAMED, "language.plural", *(key for use in uses for key in keys_of(use))}
    used |= {key_of_refusal(code) for code in (*codes, *spelling.PROBLEMS, *lines.PROBLEMS)}
    report(f"{key} is never used" for key in english().keys() - used)


def test_the_lists_here_hold_nothing_that_the_code_has_lost(uses, refusals):
    listed, found = {*keys_by_spelling(), *UNSHOWN}, {use.spelling for use in (*uses, *refusals)}
    report(f"{gone} is not in the code any more" for gone in listed - found)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('self.t("nonsense")', "nonsense has no text"),
        ('TABLE = {1: "kirg.war"}', "kirg.war has no text"),
        ('t("cards")', "cards is not given count"),
        ('say("krig.turn" if it else "krig.war")', "krig.turn is not given key"),
        ('word = "top" if it else "up"; t(f"call.{word}")', "call.up has no text"),
        ('[t(f"call.{word}") for word in ("war", "peace")]', "call.peace has no text"),
        ('key = f"weather.{it}"', "add a row with its values to computed.py"),
        ('raise Refusal("too_wet", "it rains")', "refusal.too_wet has no text"),
        ('raise IllegalMove("follow_suit", "")', "illegal.follow_suit is not given suit"),
    ],
)
def test_each_kind_of_fault_is_found(code, fault):
    module = Module("new.py", f"def new(self, it): {code}")
    found = [*key_faults(uses_in([module])), *refusal_faults(module.refusals())]
    assert found
    assert all(fault in message and "new.py:1" in message for message in found)
