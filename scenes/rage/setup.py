"""Setting up a game of Rage."""

from dataclasses import replace
from functools import partial

from assets.sound import Tune
from game.players import Level, Player
from game.profile import RAGE_LESSON
from game.rage.rules.cards import Action
from game.rage.rules.options import (
    EDITIONS,
    FEWEST_SEATS,
    HOUSE_RULES,
    MOST_CARDS,
    MOST_SEATS,
    Course,
)
from saves.rage.choices import RageSeat
from scenes.app import App
from scenes.common.faces import face_of, name_of, rage_face
from scenes.common.picking import pick_player
from scenes.common.setup import Setup
from scenes.engine.form import Row, option
from scenes.engine.sprites.piece import Art
from scenes.rage.lineup import Lineup
from scenes.rage.looks import ROOM, side_name, team_letter
from scenes.rage.rule_pages import choice_name, choice_text
from scenes.stack import Route

OWN_MIX = "own"  # of house rules, which is no edition's
LENGTH_SHARE = 0.68  # of its row


class RageSetup(Setup):
    backdrop = ROOM
    tune = Tune.RAGE

    def __init__(self, app: App) -> None:
        super().__init__(app, "rage", Route.RAGE_LESSON)
        self._choices = app.store.settings.rage

    @property
    def _lineup(self) -> Lineup:
        return Lineup(self._choices, self.app.store.players)

    def _learners(self) -> list[Player]:
        profile = self.app.store.players.profile
        return [one for one in self._lineup.people if RAGE_LESSON not in profile(one).lessons]

    def offers_lesson(self) -> bool:
        return bool(self._learners())

    def open_lesson(self) -> None:
        self.stack.open(Route.RAGE_LESSON, self._learners()[0])

    def lists(self) -> tuple[list[Row], list[Row]]:
        lineup = self._lineup
        return self._who_plays(lineup), self._how_they_play(lineup)

    def _who_plays(self, lineup: Lineup) -> list[Row]:
        t, choices = self.t, self._choices
        counts = range(FEWEST_SEATS, MOST_SEATS + 1)
        rows = [option("seats", t("setup.seats"), counts, len(choices.seats), str, self._set_seats)]
        rows += (self._seat_row(lineup, number) for number in range(len(choices.seats)))
        if ways := lineup.sharings:
            share, label = partial(self.remember, choices, "sharing"), t("setup.sharing")
            rows.append(option("sharing", label, ways, lineup.sharing, self._sharing_name, share))
        if not lineup.together:
            team_up, teams = partial(self.remember, choices, "teams"), lineup.team_counts
            rows.append(
                option("teams", t("setup.teams"), teams, lineup.teams, self._teams_name, team_up)
            )
        return rows

    def _how_they_play(self, lineup: Lineup) -> list[Row]:
        t, choices = self.t, self._choices
        rounds, minutes = t("setup.rounds", count=len(lineup.hand_sizes)), lineup.minutes
        length = t("setup.likely", rounds=rounds, minutes=minutes)
        most_cards = self.choice(choices, "most_cards", range(1, MOST_CARDS + 1), lambda _: length)
        return [
            replace(most_cards, share=LENGTH_SHARE),
            self.choice(choices, "course", list(Course), self._course_name),
            self._edition_row(),
            *map(self._house_rule_row, HOUSE_RULES),
            self.choice(choices, "hints", (True, False), t.on_off),
            self.choice(choices, "card_list", (True, False), t.on_off),
        ]

    def _edition_row(self) -> Row:
        label, shown = self.t("setup.edition"), self._edition_name
        return option("edition", label, list(EDITIONS), self._edition, shown, self._choose_edition)

    def _house_rule_row(self, name: str) -> Row:
        label, chosen = self.t(f"rules.rage.{name}.title"), getattr(self._choices, name)
        shown, change = (
            partial(choice_name, self.t, name),
            partial(self.remember, self._choices, name),
        )
        return option(name, label, HOUSE_RULES[name], chosen, shown, change)

    def _sharing_name(self, way: str) -> str:
        return self.t(f"sharing.{way}")

    def _teams_name(self, count: int) -> str:
        return self.t("setup.so_many_teams", count=count) if count else self.t("off")

    def _course_name(self, course: Course) -> str:
        return self.t(f"course.{course}", most=self._choices.most_cards)

    def _edition_name(self, edition: str) -> str:
        return self.t(f"edition.{edition}")

    @property
    def _edition(self) -> str:
        chosen = self._choices.house_rules().items()
        return next((name for name, rules in EDITIONS.items() if rules.items() <= chosen), OWN_MIX)

    def _choose_edition(self, edition: str) -> None:
        for name, choice in EDITIONS[edition].items():
            self.remember(self._choices, name, choice)

    def _seat_row(self, lineup: Lineup, number: int) -> Row:
        t, seat, player = self.t, self._choices.seats[number], lineup.listed[number]
        name, players = name_of(player, t), lineup.players
        if player not in players:
            name = t("setup.sits_out", name=name)
        elif lineup.teams:
            name = f"{team_letter(players.index(player) % lineup.teams)} · {name}"
        row = option(
            ("seat", number),
            name,
            [None, *Level],
            seat.level,
            lambda level: t(f"level.{level or 'person'}"),
            partial(self.remember, seat, "level"),
        )
        choose = row.choose if seat.level else partial(self._pick, number)
        return replace(row, choose=choose, picture=face_of(player, number), typed=True)

    def _pick(self, number: int) -> None:
        others, seat = self._lineup.listed, self._choices.seats[number]
        current = others.pop(number)
        pick_player(self.app, current, others, lambda new: self.remember(seat, "player", new.id))

    def _set_seats(self, count: int) -> None:
        seats = self._choices.seats[:count]
        seats += (RageSeat(level=Level.NORMAL) for _ in range(count - len(seats)))
        self.remember(self._choices, "seats", seats)

    def faces(self) -> list[Art]:
        return [face_of(player, seat) for seat, player in enumerate(self._lineup.players)]

    def cards(self) -> list[Art]:
        return [rage_face(card, self.t) for card in Action]

    def help(self) -> str:
        t, focus, lineup = self.t, self.focus, self._lineup
        if isinstance(focus, tuple):
            return t(f"help.{self._choices.seats[focus[1]].level or 'person'}")
        if isinstance(focus, str) and focus in HOUSE_RULES:
            return choice_text(t, focus, getattr(self._choices, focus))
        if focus == "sharing":
            rivals = side_name(lineup.players, range(1, len(lineup.players), 2), t)
            return t(f"help.sharing_{lineup.sharing}", rivals=rivals)
        if focus == "edition":
            return t(f"help.edition_{self._edition}")
        return t(f"help.{'rage' if focus == 'start' else focus}")

    def start(self) -> None:
        self.stack.switch(Route.TABLE, self._lineup.match(self.app.random))
