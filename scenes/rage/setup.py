"""Setting up a game of Rage."""

from dataclasses import replace
from functools import partial
from random import Random

from assets.sound import Tune
from game.players import Level, Player
from game.rage.match import MOST_TOGETHER, Hands, RageMatch, robot
from game.rage.rules.cards import Action
from game.rage.rules.game import RageGame
from game.rage.rules.options import (
    EDITIONS,
    FEWEST_SEATS,
    HOUSE_RULES,
    MOST_CARDS,
    MOST_SEATS,
    Course,
    Rules,
    likely_minutes,
    teams_seated_apart,
)
from saves.settings import RageChoices, RageSeat, Sharing
from scenes.engine.app import App
from scenes.engine.form import Row, option
from scenes.engine.piece import Art
from scenes.faces import face_of, name_of, rage_face
from scenes.rage.layout import from_the_left
from scenes.rage.looks import ROOM, side_name, team_letter
from scenes.routes import Route
from scenes.rules import choice_name, choice_text
from scenes.seats import Seats
from scenes.setup import Setup

HANDS = {
    Sharing.CORNERS: Hands.CORNERS,
    Sharing.TOGETHER: Hands.OPEN,
    Sharing.CURTAIN: Hands.CURTAIN,
    Sharing.OPEN: Hands.OPEN,
}


class Lineup:
    """The game that the choices give: who sits where, in which teams, and who sees the hands."""

    def __init__(self, choices: RageChoices, people: list[Player]) -> None:
        self._choices = choices
        self.people = people
        to_seat = iter(people)
        self.listed: list[Player] = []  # one for each of set-up's seats
        for seat in choices.seats:
            self.listed.append(robot(seat.level, self.listed) if seat.level else next(to_seat))

    @property
    def sharings(self) -> list[Sharing]:
        """The ways that suit this many people. One person has nothing to choose."""
        count = len(self.people)
        unsuited = {Sharing.CORNERS: count != 2, Sharing.TOGETHER: count > MOST_TOGETHER}
        return [way for way in Sharing if count > 1 and not unsuited.get(way)]

    @property
    def sharing(self) -> Sharing:
        return self._choices.sharing if self._choices.sharing in self.sharings else Sharing.CURTAIN

    @property
    def together(self) -> bool:
        return self.sharing is Sharing.TOGETHER

    @property
    def players(self) -> list[Player]:
        """By seat. People who play together face as many computer players, and sit apart."""
        if self.sharing is Sharing.CORNERS:
            return self._with_the_first_on_the_left()
        if not self.together:
            return self.listed
        robots = [player for player in self.listed if player.computer]
        level = next((player.level for player in reversed(robots) if player.level), Level.NORMAL)
        while len(robots) < len(self.people):
            robots.append(robot(level, robots))
        return [player for pair in zip(self.people, robots, strict=False) for player in pair]

    def _with_the_first_on_the_left(self) -> list[Player]:
        """As in Krig, the first person has W, A, S and D. Everyone keeps their neighbours."""
        first, second = map(self.listed.index, self.people)
        if from_the_left((first, second), len(self.listed))[0] == first:
            return self.listed
        return self.listed[first::-1] + self.listed[:first:-1]

    @property
    def team_counts(self) -> list[int]:
        seats = len(self.listed)
        return [0, *(count for count in range(2, seats // 2 + 1) if seats % count == 0)]

    @property
    def teams(self) -> int:
        if self.together:
            return 2
        return self._choices.teams if self._choices.teams in self.team_counts else 0

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._choices.course.hand_sizes(self._choices.most_cards)

    @property
    def minutes(self) -> int:
        curtain = len(self.people) > 1 and self.sharing is Sharing.CURTAIN
        return likely_minutes(self.hand_sizes, len(self.people), len(self.players), curtain)

    def match(self, random: Random) -> RageMatch:
        """The first dealer is drawn."""
        choices, players = self._choices, self.players
        seats = len(players)
        teams = teams_seated_apart(seats, self.teams)
        rules = Rules(self.hand_sizes, teams=teams, first_dealer=random.randrange(seats))
        game = RageGame(seats, rules.with_house_rules(choices.house_rules()))
        hands = HANDS[self.sharing]
        return RageMatch(players, game, hands, choices.hints, card_list=choices.card_list)


OWN_MIX = "own"  # stands for house rules that match no edition
LENGTH_SHARE = 0.68  # of its row


class RageSetup(Setup):
    backdrop = ROOM
    tune = Tune.RAGE

    def __init__(self, app: App) -> None:
        super().__init__(app, "rage")
        self._choices = app.store.settings.rage

    @property
    def _lineup(self) -> Lineup:
        return Lineup(self._choices, self._seats.people)

    @property
    def _seats(self) -> Seats:
        """The seats that people have."""
        chosen = [seat for seat in self._choices.seats if not seat.level]

        def remember(ids: list[str]) -> None:
            for seat, id in zip(chosen, ids, strict=True):
                self.remember(seat, "player", id)

        return Seats(self.app, [seat.player for seat in chosen], remember)

    def people(self) -> list[Player]:
        return self._lineup.people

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
        choose = (
            row.choose if seat.level else partial(self._seats.pick, lineup.people.index(player))
        )
        return replace(row, choose=choose, picture=face_of(player, number), typed=True)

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
