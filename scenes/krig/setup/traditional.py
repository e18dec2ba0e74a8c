"""Set-up's offers of the traditional game."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from assets.art import figures
from game.krig.match import KrigMatch
from game.krig.modes.mode import Mode
from game.krig.modes.score import Measure
from game.krig.modes.voyage import Voyage
from game.krig.rules.game import Ending
from game.players import Player
from scenes.app import App
from scenes.common.faces import name_of, short
from scenes.engine.form import Row, option
from scenes.engine.sprites.piece import Art, art
from scenes.krig.looks import ICONS
from scenes.krig.setup.offer import MatchRequest, Offer
from scenes.stack import Route

LENGTHS = [
    *(Ending(minutes=minutes) for minutes in (3, 5, 10, 15, 20, 30)),
    *(Ending(battles=battles) for battles in (13, 27, 50, 100)),
    Ending(),
]
SECONDS_A_BATTLE = 6  # a guess, with time to think
BATTLES_FOR_ALL_THE_CARDS = {"full": 280, "short": 80}  # medians, from benchmarks/decks.py
HEAD_STARTS = 0, 3, 5, 10, 20, -20, -10, -5, -3  # in right answers: the bottom side's, the top's
WORTH_OF_AN_ANSWER = {Measure.CARDS: 0, Measure.STARS: 1, Measure.POINTS: 200}
PIRATES_SHOWN = 1, 7, 9


class TraditionalOffer(Offer):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self.id, self.icon = mode.id, ICONS[mode.won_by]
        self._mode = mode

    def rows(self, teams: tuple[Player, Player]) -> list[Row]:
        t = self.t
        rows = [option("length", t("setup.length"), LENGTHS, self._ending, self._length, self._end)]
        if self._mode.won_by is not Measure.CARDS:
            shown = partial(self._head_start_in_words, teams)
            keep = partial(self.remember, self.choices, "head_start")
            lead = self.choices.head_start
            row = option("lead", t("setup.lead"), HEAD_STARTS, lead, shown, keep)
            rows.append(replace(row, typed=True))
        return rows

    def help(self, key: Hashable) -> str:
        t, ending = self.t, self._ending
        if key != "length":
            return t(f"help.lead_{self._mode.won_by}")
        battles = ending.battles or BATTLES_FOR_ALL_THE_CARDS.get(self.choices.deck)
        if ending.minutes or not battles:
            return t("help.minutes" if ending.minutes else "help.all")
        minutes = t("minutes", count=max(1, (battles * SECONDS_A_BATTLE + 30) // 60))
        return t("help.battles" if ending.battles else "help.all_likely", minutes=minutes)

    def new_match(self, request: MatchRequest) -> KrigMatch:
        terms = request.deck, self._ending, self._head_start(self.choices.head_start)
        return KrigMatch.deal(request.teams, self._mode, request.profiles, request.random, *terms)

    def _head_start(self, answers: int) -> tuple[int, int]:
        lead = answers * WORTH_OF_AN_ANSWER[self._mode.won_by]
        return max(0, lead), max(0, -lead)

    def _head_start_in_words(self, teams: tuple[Player, Player], answers: int) -> str:
        if not answers:
            return self.t("setup.no_lead")
        name = short(name_of(teams[answers < 0], self.t))
        return f"{self.t.signed(max(self._head_start(answers)))}  {name}"

    @property
    def _ending(self) -> Ending:
        choices = self.choices
        endings = {
            "minutes": Ending(minutes=choices.minutes),
            "battles": Ending(battles=choices.battles),
        }
        return endings.get(choices.ending, Ending())

    def _end(self, ending: Ending) -> None:
        choices = self.choices
        choices.minutes = ending.minutes or choices.minutes
        choices.battles = ending.battles or choices.battles
        kind = "minutes" if ending.minutes else "battles" if ending.battles else "all"
        self.remember(choices, "ending", kind)

    def _length(self, ending: Ending) -> str:
        if ending.minutes:
            return self.t("minutes", count=ending.minutes)
        return self.t("battles", count=ending.battles) if ending.battles else self.t("setup.all")


class VoyageOffer(Offer):
    id = Voyage.id
    icon = "ship"
    route = Route.VOYAGE

    def pictures(self) -> list[Art]:
        return [art(figures.pirate_portrait, number, "smug") for number in PIRATES_SHOWN]
