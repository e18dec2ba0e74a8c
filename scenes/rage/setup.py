"""Setting up a game of Rage."""

from dataclasses import replace
from functools import partial

from assets.sound import Tune
from game.rage.match import Level, Player, RageMatch
from game.rage.rules.cards import Action
from game.rage.rules.game import Game
from game.rage.rules.options import (
    FEWEST_SEATS,
    FULL_GAME,
    MOST_SEATS,
    SHORT_GAME,
    Bidding,
    Rules,
    teams_seated_apart,
)
from saves.settings import RageSeat
from scenes.app import App
from scenes.common.faces import rage_face
from scenes.common.setup import Setup
from scenes.engine.form import Row, option
from scenes.engine.sprites.piece import Art
from scenes.rage.looks import ROOM, face_of, robot_name, team_letter
from scenes.rage.table.scene import RageTable
from scenes.stack import Route


class RageSetup(Setup):
    backdrop = ROOM
    tune = Tune.RAGE

    def __init__(self, app: App) -> None:
        super().__init__(app, "rage", Route.RAGE_LESSON)
        self._choices = app.store.settings.rage

    def _players(self) -> list[Player]:
        players: list[Player] = []
        for number, seat in enumerate(self._choices.seats, 1):
            name = seat.name or self.t("player", number=number)
            name = robot_name(seat.level, players, self.t) if seat.level else name
            players.append(Player(name, seat.level))
        return players

    def _team_counts(self) -> list[int]:
        seats = len(self._choices.seats)
        return [0, *(count for count in range(2, seats // 2 + 1) if seats % count == 0)]

    @property
    def _teams(self) -> int:
        return self._choices.teams if self._choices.teams in self._team_counts() else 0

    def lists(self) -> tuple[list[Row], list[Row]]:
        t, choices = self.t, self._choices
        counts = range(FEWEST_SEATS, MOST_SEATS + 1)
        seats = [option("seats", t("setup.seats"), counts, len(choices.seats), str, self._seat)]
        seats += (self._seat_row(number, player) for number, player in enumerate(self._players()))
        teams = option(
            "teams",
            t("setup.teams"),
            self._team_counts(),
            self._teams,
            lambda count: t("setup.so_many_teams", count=count) if count else t("off"),
            partial(self.remember, choices, "teams"),
        )
        return seats, [
            self.choice(choices, "short", (False, True), self._length),
            teams,
            self.choice(choices, "bidding", list(Bidding), lambda way: t(f"bidding.{way}")),
            self.choice(choices, "sweep", (False, True), t.on_off),
            self.choice(choices, "deck_size", (112, 110), lambda size: t("cards", count=size)),
            self.choice(choices, "open_hands", (False, True), t.on_off),
            self.choice(choices, "hints", (True, False), t.on_off),
        ]

    def _length(self, short: bool) -> str:
        return self.t("setup.rounds", count=len(SHORT_GAME if short else FULL_GAME))

    def _seat_row(self, number: int, player: Player) -> Row:
        seat = self._choices.seats[number]
        team = f"{team_letter(number % self._teams)} · " if self._teams else ""
        row = option(
            ("seat", number),
            team + player.name,
            [None, *Level],
            seat.level,
            lambda level: self.t(f"level.{level or 'person'}"),
            partial(self.remember, seat, "level"),
        )
        rename = partial(self.ask_name, seat.name, partial(self.remember, seat, "name"))
        choose = row.choose if seat.level else rename
        return replace(row, choose=choose, picture=face_of(seat.level, number), typed=True)

    def _seat(self, count: int) -> None:
        seats = self._choices.seats[:count]
        seats += (RageSeat(level=Level.NORMAL) for _ in range(count - len(seats)))
        self.remember(self._choices, "seats", seats)

    def faces(self) -> list[Art]:
        return [face_of(seat.level, number) for number, seat in enumerate(self._choices.seats)]

    def cards(self) -> list[Art]:
        return [rage_face(card, self.t) for card in Action]

    def help(self) -> str:
        if isinstance(self.focus, tuple):
            return self.t(f"help.{self._choices.seats[self.focus[1]].level or 'person'}")
        if self.focus == "bidding":
            return self.t(f"help.bidding_{self._choices.bidding}")
        return self.t(f"help.{'rage' if self.focus == 'start' else self.focus}")

    def start(self) -> None:
        choices, players = self._choices, self._players()
        rules = Rules(
            SHORT_GAME if choices.short else FULL_GAME,
            choices.deck_size,
            choices.bidding,
            choices.sweep,
            teams_seated_apart(len(players), self._teams),
        )
        match = RageMatch(players, Game(len(players), rules), choices.open_hands, choices.hints)
        self.stack.home(RageTable(self.app, match))
