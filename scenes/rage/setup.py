"""Setting up a game of Rage."""

from dataclasses import replace
from functools import partial

from assets.sound import Tune
from game.players import Level, Player
from game.rage.match import RageMatch, robot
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
from saves.rage.choices import RageSeat
from scenes.app import App
from scenes.common.faces import face_of, name_of, rage_face
from scenes.common.picking import pick_player
from scenes.common.setup import Setup
from scenes.engine.form import Row, option
from scenes.engine.sprites.piece import Art
from scenes.rage.looks import ROOM, team_letter
from scenes.rage.table.scene import RageTable
from scenes.stack import Route


class RageSetup(Setup):
    backdrop = ROOM
    tune = Tune.RAGE

    def __init__(self, app: App) -> None:
        super().__init__(app, "rage", Route.RAGE_LESSON)
        self._choices = app.store.settings.rage

    def _players(self) -> list[Player]:
        seats = self._choices.seats
        ids = [seat.player for seat in seats if not seat.level]
        people = iter(self.app.store.players.seated(ids))
        players: list[Player] = []
        for seat in seats:
            players.append(robot(seat.level, players) if seat.level else next(people))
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
            team + name_of(player, self.t),
            [None, *Level],
            seat.level,
            lambda level: self.t(f"level.{level or 'person'}"),
            partial(self.remember, seat, "level"),
        )
        choose = row.choose if seat.level else partial(self._pick, number)
        return replace(row, choose=choose, picture=face_of(player, number), typed=True)

    def _pick(self, number: int) -> None:
        others, seat = self._players(), self._choices.seats[number]
        current = others.pop(number)
        pick_player(self.app, current, others, lambda new: self.remember(seat, "player", new.id))

    def _seat(self, count: int) -> None:
        seats = self._choices.seats[:count]
        seats += (RageSeat(level=Level.NORMAL) for _ in range(count - len(seats)))
        self.remember(self._choices, "seats", seats)

    def faces(self) -> list[Art]:
        return [face_of(player, number) for number, player in enumerate(self._players())]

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
