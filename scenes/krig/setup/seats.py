"""Set-up's rows for who plays: one person and the parrot, two people, or two teams."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.krig.modes.parrot import the_parrot
from game.players import Level, Player
from saves.krig.choices import KrigSide
from scenes.common.faces import face_of, name_of
from scenes.common.picking import pick_player
from scenes.common.setup import Setup
from scenes.engine.form import Row, option

SEATS = "bottom", "top"  # the choices' fields, by side
TEAM_SIZES = range(2, 7)


class Seats:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._store = setup.app.store
        self._choices = self._store.settings.krig

    def teams(self) -> tuple[Player, Player]:
        choices, people = self._choices, self._people()
        if choices.players == "teams":
            first = len(choices.bottom_team.members)
            return self._crew(0, people[:first]), self._crew(1, people[first:])
        return people[0], people[1] if choices.players == "people" else the_parrot(choices.level)

    def lone_player(self) -> Player:
        return self._store.players.seated([self._choices.bottom])[0]

    def lone_row(self) -> Row:
        keep = partial(self._setup.remember, self._choices, "bottom")
        return self._seat_row(self._setup.t("setup.player"), self.lone_player(), [], keep)

    def rows(self) -> list[Row]:
        setup, choices, t = self._setup, self._choices, self._setup.t
        ways = "parrot", "people", "teams"
        rows = [setup.choice(choices, "players", ways, lambda way: t(f"setup.players_{way}"))]
        for side, team in enumerate(self.teams()):
            if team.members:
                rows += self._team_rows(side, team)
            elif team.computer:
                row = setup.choice(choices, "level", list(Level), lambda it: t(f"level.{it}"))
                rows.append(replace(row, picture=face_of(team)))
            else:
                keep = partial(setup.remember, choices, SEATS[side])
                rows.append(self._seat_row(t(f"setup.{SEATS[side]}"), team, self._people(), keep))
        return rows

    def _people(self) -> list[Player]:
        """Everyone who will play, the bottom side's first."""
        choices = self._choices
        ids = {
            "parrot": [choices.bottom],
            "people": [choices.bottom, choices.top],
            "teams": [*choices.bottom_team.members, *choices.top_team.members],
        }
        return self._store.players.seated(ids[choices.players])

    def _chosen(self, side: int) -> KrigSide:
        return self._choices.top_team if side else self._choices.bottom_team

    def _crew(self, side: int, members: list[Player]) -> Player:
        name = self._chosen(side).name
        character = "" if name else f"setup.{SEATS[side]}_crew"
        return Player(name, character=character, members=tuple(members))

    def _seat_row(
        self, label: str, player: Player, seated: list[Player], keep: Callable[[str], object]
    ) -> Row:
        others = [person for person in seated if person != player]
        pick = partial(pick_player, self._setup.app, player, others, lambda new: keep(new.id))
        name = name_of(player, self._setup.t)
        return Row(("name", label), label, name, pick, picture=face_of(player), typed=True)

    def _team_rows(self, side: int, team: Player) -> list[Row]:
        setup, chosen, t = self._setup, self._chosen(side), self._setup.t

        def resize(size: int) -> None:
            setup.remember(chosen, "members", (chosen.members + [""] * size)[:size])

        def seat(number: int, member: str) -> None:
            chosen.members[number] = member
            self._store.save_settings()

        rename = partial(setup.ask_name, chosen.name, partial(setup.remember, chosen, "name"))
        rows = [
            Row(("team", side), t(f"setup.{SEATS[side]}"), name_of(team, t), rename, typed=True),
            option(("size", side), t("setup.members"), TEAM_SIZES, len(team.members), str, resize),
        ]
        for number, member in enumerate(team.members):
            row = self._seat_row(f"{number + 1}.", member, self._people(), partial(seat, number))
            rows.append(replace(row, key=("name", side, number)))
        return rows
