"""What each computed key can be, taken from the game's own enums, registries and constants.

A row has spellings with spaces between them, and the values that fill their holes.
Places that build the same spelling share its rows, so one that brings new values must add them.
"""

from functools import cache
from itertools import product
from typing import get_args, get_type_hints

from assets.lessons import lesson_file
from game.arcade.day import DayDuel, DayRage
from game.arcade.prizes import BADGES, LOOKS, LookKind
from game.krig.adventure import Grasp, IslandPart
from game.krig.check_up import QuestionGroup, Trend
from game.krig.duel import match as duel
from game.krig.explaining import columns
from game.krig.explaining.explanation import NAMED_PIECES
from game.krig.islands import ISLANDS
from game.krig.learning import report
from game.krig.learning.model import AnswerHabit
from game.krig.learning.skills import Skill
from game.krig.learning.wrong_rules import WrongRule
from game.krig.modes import MODES, Catch
from game.krig.raid import match as raid
from game.krig.raid import offers
from game.krig.raid.pirates import CAPTAINS, PIRATES
from game.krig.raid.rules import SHIPS, Landmark, Supply
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import TREASURES
from game.krig.rules.cards import Colour, Outcome
from game.krig.score import Measure
from game.krig.tasks import TaskKind
from game.match import Mark
from game.players import Level
from game.profile import AskBounds, HelpStep
from game.progress import STAR_FEATS
from game.rage import match as rage
from game.rage.coaching.review import Weakness
from game.rage.ladder import rungs, talk
from game.rage.ladder.rungs import RIVALS
from game.rage.moments import BidProgress, Drama
from game.rage.rules.cards import Action, Sorting, Suit
from game.rage.rules.options import EDITIONS, HOUSE_RULES, Course, NoTrump
from game.rage.rules.round import Why
from saves.players import export
from saves.records import read_match
from saves.settings import KrigChoices, Settings, Sharing
from scenes import collection
from scenes.day import NAMED_DAYS
from scenes.engine.gamepads import CAPS
from scenes.engine.keys import _NAMED, REBINDABLE, SIDES
from scenes.krig.bounds import End
from scenes.krig.setup import SEATS, SHARED_HELP, WayToPlay
from scenes.rage import setup as rage_setup
from scenes.rage.corners import KEYS as CORNER_KEYS
from scenes.rage.drawing import BANNERS
from scenes.rage.playback import LINES
from scenes.rage.score_pad import COLUMNS
from scenes.rage.table import RageTable
from scenes.raid.table import WAYS_TO_BE_BAITED
from scenes.rules import CHAPTERS
from scenes.scoreboard import BOARDS, OFFERS, SHARES, TABS
from scenes.settings import TABS as KEY_TABS
from scenes.table import Table
from tests.assets.keys.source import dict_keys, entries, intents, passed, returned


def names(members):
    return [member.name.lower() for member in members]


def ids(things):
    return [thing.id for thing in things]


def up_to(last):
    return range(1, last + 1)


def choices(settings, field):
    return get_args(get_type_hints(settings)[field])


def krig_lesson_steps():
    battles = read_match(lesson_file("krig")).game.history
    for number, battle in enumerate(battles, 1):
        bounds = ["bounds", *names(End)] if battle.cards[0].green else []
        yield from product(["turn", "call", *bounds], [number])


def rage_lesson_steps():
    taught = (round_ for round_ in read_match(lesson_file("rage")).game.rounds if round_.moves)
    sizes = [round_.hand_size for round_ in taught]
    return [(number, step) for number, size in enumerate(sizes, 1) for step in range(size + 1)]


OFFERED = [mode for mode in MODES.values() if mode.in_setup]
WAYS = ids(WayToPlay.__subclasses__())
DUEL_STEPS = up_to(len(read_match(lesson_file("duel")).duel.battles))
WON_BY = {measure.word for measure in Measure}
HOUSE_CHOICES = [(rule, str(it).lower()) for rule, all_ in HOUSE_RULES.items() for it in all_]
PAGES = [(chapter.name, page) for chapter in CHAPTERS for page in chapter.pictures]
ALL_EDITIONS = [*EDITIONS, rage_setup.OWN_MIX]
BOASTS = [f"boast{variant}" for variant in up_to(talk.VARIANTS)]
RIVAL_TEXTS = {"name", "habit", "tip", "hello", "won", "lost"} | passed("text", "game/rage/ladder")
LESSONS = "krig", "duel", "rage"
RAGE_ROWS = passed("option", "scenes/rage/setup") | passed("choice", "scenes/rage/setup", 1)

KRIG = [
    ("call.{}", Outcome),
    ("colour.{}", Colour),
    ("duel_lesson.step{}", DUEL_STEPS),
    ("duel_lesson.clue{}", DUEL_STEPS[:-1]),  # the last card leaves no wrong choice
    ("end.{} end.level_{} end.won_by_{} krig.wins_{}", WON_BY),
    ("help.won_by_{} setup.won_by_{}", WON_BY),
    ("help.{}", [*SHARED_HELP, "head_start", "lead"]),
    ("help.{} mode.{} setup.answering_{}", ids(OFFERED)),
    ("help.{} mode.{}", WAYS),
    ("island.{}.name island.{}.topic island.{}.wins island.{}.war", ids(ISLANDS)),
    ("island.{}.pirate island.{}.motto", PIRATES),
    ("krig.{}", names(End)),
    (
        "{}_lesson.{}",
        [*product(LESSONS, ["title", "done"]), *product(["krig", "rage"], ["welcome"])],
    ),
    ("{}_lesson.{}", product(["rage"], passed("note", "scenes/rage/lesson"))),
    ("{}_lesson.title", LESSONS),
    ("{}_lesson.play", ["duel", "rage"]),
    ("krig_lesson.{}{}", krig_lesson_steps()),
    ("offer.{}.name", offers.KINDS),
    ("offer.{}.sign", set(offers.KINDS) - {offers.Trade.kind}),  # which shows its card
    ("raid.says.baited{}", up_to(WAYS_TO_BE_BAITED)),
    ("sea.{}.name sea.{}.about", SEAS),
    ("setup.deck_{}", set(choices(KrigChoices, "deck")) - {"file"}),  # which shows its name
    ("setup.players_{}", choices(KrigChoices, "players")),
    ("setup.{} setup.{}_crew", SEATS),
    ("treasure.{}.name treasure.{}.about", TREASURES),
    ("tool.{}", [tool.kind for tool in offers.TOOLS]),
    ("supply.{}.name supply.{}.about", Supply),
    ("landmark.{}.name landmark.{}.about", Landmark),
    ("captain.{}.rule captain.{}.measure", ids(CAPTAINS)),
    ("ship.{}.name", SHIPS),
    ("ship.{}.won_by", ids(ship for ship in SHIPS.values() if ship.won_by)),
    ("adventure.{}", IslandPart),
    ("adventure.grasp_{}", Grasp),
]
LEARNING = [
    ("advice.{}.title advice.{}.about", report.AdviceReason),
    ("check_up.group.{}", QuestionGroup),
    ("check_up.trend.{}", Trend),
    ("column.{} place.{}", columns._PLACE_NAMES.values()),
    ("csv.{}", [*export.COLUMNS, *Skill]),
    ("explain.bounds.{}", returned("game/krig/explaining _fault_in")),
    ("explain.row.{}", set(columns.RowKind) - {columns.RowKind.VALUE}),  # which shows its card
    ("habit.{}.name habit.{}.about habit.{}.tip", AnswerHabit),
    ("pieces.{}", NAMED_PIECES),
    ("report.{}", [*AskBounds, *HelpStep, *dict_keys("scenes/krig/report")]),
    ("report.{}", ["risen", "mastered", "no_rise"]),
    ("report.{}", passed("_row", "scenes/krig/report")),
    ("rule.{}.name rule.{}.thinks rule.{}.reminder rule.{}.tip", WrongRule),
    ("skill.{}.name skill.{}.about skill.{}.tip", Skill),
    ("task.ask.{}", TaskKind),
    ("task.end.{}", ("lowest", "highest")),
]
RAGE = [
    ("action.{}.name action.{}.caption action.{}.news", names(Action)),
    ("{}_with_suit", [card.in_words.key for card in (Action.JOKER, Action.CHANGE_TRUMP)]),
    ("corner.{}", [does for _, does in CORNER_KEYS]),
    ("course.{}", Course),
    ("do.{}", intents("scenes/rage/table _commands")),
    ("drama.{}", BANNERS),
    ("edition.{} help.edition_{}", ALL_EDITIONS),
    (
        "help.{}",
        [
            *Level,
            *RAGE_ROWS - {"sharing", "edition"},
            "partner",
            Mark.SAME_CARDS,
            "other_seat",
            "ladder",
        ],
    ),
    ("level.{}", Level),
    ("plate.{}", BidProgress),
    ("rage.no_trump_{}", NoTrump),
    ("rage_lesson.round{}_{}", rage_lesson_steps()),
    ("robot.{}.{}", product(Level, up_to(rage.ROBOT_NAMES))),
    ("robot_talk.met.{}", up_to(talk.VARIANTS)),
    ("robot_talk.{}.{}", product(Drama, up_to(LINES))),
    ("rules.rage.{}.text", {page for game, page in PAGES if game == "rage"} - HOUSE_RULES.keys()),
    ("rules.rage.{}.title", HOUSE_RULES),
    ("rules.rage.{}.{}.name rules.rage.{}.{}.text", HOUSE_CHOICES),
    ("sharing.{} help.sharing_{}", [*Sharing, *rage.Hands]),
    ("sheet.{}.{}", product(passed("_put_head", "scenes/rage/score_pad", 2), COLUMNS)),
    ("sorting.{}", Sorting),
    ("suit.{}", names(Suit)),
    ("weakness.{}.name weakness.{}.tip", Weakness),
    ("why.{}", Why),
]
ARCADE = [
    ("badge.{}.name badge.{}.task", ids(BADGES)),
    ("board.{}", [*ids(OFFERED), *BOARDS, *map(raid.board_of, SEAS)]),
    ("board.{}", [*duel.BOARDS.values(), *rage.BOARDS.values()]),
    ("collection.{}", collection.TABS),
    ("collection.opens_{} collection.wear_{} collection.worn_{} herald.{}", LookKind),
    ("day.name.{} day.title_of.{}", [DayDuel.topic, DayRage.topic]),
    ("day.{}", NAMED_DAYS),
    ("ladder.stars_{}", up_to(rungs.MOST_STARS)),
    ("ladder.stars_{}_together", range(1, rungs.MOST_STARS)),
    ("look.{}", ids(LOOKS)),
    ("rival.{}.{}", product(ids(RIVALS), [*RIVAL_TEXTS - {"boast{}"}, *BOASTS])),
    ("rung.{}.name rung.{}.rule", [rung.option for rung in rungs.RUNGS]),
    ("talk.praise{} talk.robbed{} talk.short{} talk.stole{} talk.stung{}", up_to(talk.VARIANTS)),
]
SHELL = [
    ("do.{}", intents("scenes/menu key_hints")),
    ("game.{}", [chapter.name for chapter in CHAPTERS]),
    ("key.{}", _NAMED.values()),
    ("keys.{}", [*REBINDABLE, *returned("scenes/engine/keys clash")]),
    ("keys.tab_{} keys.note_{}", KEY_TABS),
    (
        "end.marked_{}",
        [Mark.HELPED, Mark.SAME_CARDS, Mark.STAND_IN, Mark.HEAD_START, Mark.CUT_SHORT],
    ),
    ("mark.{}", Mark),
    ("voyage.title_{}", [id for id, mode in MODES.items() if issubclass(mode, Catch)]),
    ("stars.{}", STAR_FEATS),
    ("measure.{}", [*Measure, *passed("Result", "game")]),
    ("menu.{}", entries("scenes/menu", 3)),
    ("menu.{}_motto scores.play_{}", OFFERS),
    ("next.{}.title next.{}.note", passed("NextStep", "scenes/menu")),
    ("notice.{}", passed("tell", "saves")),
    ("pad.side_{}", SIDES),
    ("pad.{}", names(CAPS)),
    ("pause.{}", entries("scenes/table", 3)),
    ("pause.{}", entries("scenes/rage/table", 3)),
    ("pause.{} pause.{}_question", {Table.stop_text, RageTable.stop_text}),
    ("players.{}", entries("scenes/players", 3)),
    ("rules.{}.{}.title", PAGES),
    ("rules.{}.{}.text", [(game, page) for game, page in PAGES if game != "rage"]),
    ("scores.{}", [*TABS, *SHARES]),
    ("scores.game.{}", [*(f"krig.{measure}" for measure in Measure), "duel.coins", "rage.points"]),
    ("settings.mark_{}", choices(Settings, "decimal_mark")),
    ("settings.{}", passed("_row", "scenes/settings")),
    ("setup.{}", passed("choice", "scenes", 1)),
]


@cache
def keys_by_spelling():
    found = {}
    for spellings, values in (*KRIG, *LEARNING, *RAGE, *ARCADE, *SHELL):
        fillings = [value if isinstance(value, tuple) else (value,) for value in values]
        for spelling in spellings.split():
            found.setdefault(spelling, set()).update(spelling.format(*it) for it in fillings)
    return found
