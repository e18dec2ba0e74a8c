"""Setting up a game of Rage: who plays and for how long, and on a second page the house rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from msgspec import structs
from pygame import Rect

from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from assets.words import Words
from game.even import StoredGame
from game.players import Level, Player
from game.rage.match import MOST_TOGETHER, Hands, RageMatch, corner_way, even_rules, robot
from game.rage.rules.cards import Action, parse_card
from game.rage.rules.game import RageGame
from game.rage.rules.options import (
    EDITIONS,
    FEWEST_SEATS,
    HOUSE_RULES,
    MOST_CARDS,
    MOST_HEAD_START,
    MOST_SEATS,
    PLAIN_DECK,
    Course,
    Rules,
    likely_minutes,
    teams_seated_apart,
)
from game.task import finish
from saves.settings import RageChoices, RageHelp, RageSeat, Sharing
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option
from scenes.engine.keys import Intent
from scenes.engine.layout import columns, cut_bottom
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Art
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import face_of, name_of, rage_face
from scenes.rage.layout import from_the_left
from scenes.rage.looks import ROOM, head_starts, sharing_help, team_letter
from scenes.routes import Route
from scenes.rules import choice_name, choice_text
from scenes.seats import Seats
from scenes.setup import Setup

OWN_MIX = "own"  # stands for house rules that match no edition
HEAD_STARTS = range(0, MOST_HEAD_START + 1, 5)


def help_for(choices: RageChoices, person: Player) -> RageHelp:
    own = (each for each in choices.help if each.player == person.id)
    return next(own, RageHelp(person.id, choices.hints))


def edition_of(choices: RageChoices) -> str:
    chosen = choices.house_rules().items()
    return next((name for name, rules in EDITIONS.items() if rules.items() <= chosen), OWN_MIX)


class Lineup:
    """The game that the choices give: who sits where, in which teams, and who sees the hands."""

    def __init__(
        self, choices: RageChoices, people: list[Player], games: Sequence[StoredGame] = ()
    ) -> None:
        """The stored `games` decide the head starts of an even game."""
        self._choices, self._games = choices, games
        self.people = people
        to_seat = iter(people)
        self.listed: list[Player] = []  # in the order of set-up's rows
        for level in self._levels():
            self.listed.append(robot(level, self.listed) if level else next(to_seat))

    def _levels(self) -> list[Level | None]:
        """The computer players' levels.

        People who play together face as many of them, and sit apart.
        """
        levels = [seat.level for seat in self._choices.seats]
        if not self.together:
            return levels
        seated, rivals = [level for level in levels if level], self._choices.rivals
        rivals = rivals + seated[len(rivals) :] or [Level.NORMAL]
        rivals += rivals[-1:] * len(self.people)
        return [level for rival in rivals[: len(self.people)] for level in (None, rival)]

    @property
    def together(self) -> bool:
        return self._choices.sharing is Sharing.TOGETHER and self._may_play_together

    @property
    def _may_play_together(self) -> bool:
        return 1 < len(self.people) <= MOST_TOGETHER

    @property
    def corners(self) -> Hands | None:
        """The kind of corners that the chosen seats and teams allow, if any."""
        seats = self._choices.seats
        people = [number for number, seat in enumerate(seats) if not seat.level]
        return corner_way(people, Rules(teams=teams_seated_apart(len(seats), self._chosen_teams)))

    @property
    def sharings(self) -> list[Sharing]:
        """The ways that suit these people. One person has nothing to choose."""
        suits = {Sharing.CORNERS: self.corners, Sharing.TOGETHER: self._may_play_together}
        return [way for way in Sharing if len(self.people) > 1 and suits.get(way, True)]

    @property
    def sharing(self) -> Sharing:
        return self._choices.sharing if self._choices.sharing in self.sharings else Sharing.CURTAIN

    @property
    def hands(self) -> Hands:
        if self.sharing is Sharing.CORNERS and self.corners:
            return self.corners
        return Hands.CURTAIN if self.sharing is Sharing.CURTAIN else Hands.OPEN

    @property
    def players(self) -> list[Player]:
        """The players by seat.

        As in Krig, the first person has W, A, S and D, and so the left corner.
        """
        if self.hands is not Hands.CORNERS:
            return self.listed
        first, second = map(self.listed.index, self.people)
        if from_the_left((first, second), len(self.listed))[0] == first:
            return self.listed
        # Play then goes the other way round, and everyone keeps their neighbours.
        return self.listed[first::-1] + self.listed[:first:-1]

    @property
    def team_counts(self) -> list[int]:
        seats = len(self._choices.seats)
        return [0, *(count for count in range(2, seats // 2 + 1) if seats % count == 0)]

    @property
    def _chosen_teams(self) -> int:
        return self._choices.teams if self._choices.teams in self.team_counts else 0

    @property
    def teams(self) -> int:
        return 2 if self.together else self._chosen_teams

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._choices.course.hand_sizes(self._choices.most_cards)

    @property
    def minutes(self) -> int:
        curtain = len(self.people) > 1 and self.hands is Hands.CURTAIN
        return likely_minutes(self.hand_sizes, len(self.people), len(self.listed), curtain)

    @property
    def helps(self) -> list[RageHelp]:
        return [help_for(self._choices, person) for person in self.people]

    @property
    def may_be_even(self) -> bool:
        """An even game needs people who are rivals, and gives way to head starts set by hand."""
        seats = (seat for seat, player in enumerate(self.players) if not player.computer)
        sides = {seat % self.teams if self.teams else seat for seat in seats}
        return len(sides) > 1 and not any(each.head_start for each in self.helps)

    def terms(self) -> tuple[Rules, dict[str, str]]:
        """The rules but for the first dealer, and the match's tags."""
        choices, players = self._choices, self.players
        rules = Rules(self.hand_sizes, teams=teams_seated_apart(len(players), self.teams))
        rules = rules.with_house_rules(choices.house_rules())
        if choices.even and self.may_be_even:
            return even_rules(rules, players, self._games)
        starts = tuple(0 if one.computer else help_for(choices, one).head_start for one in players)
        return replace(rules, head_start=starts if any(starts) else ()), {}

    def match(self, random: Random) -> RageMatch:
        """The match, with its first dealer drawn at random."""
        players, (rules, tags) = self.players, self.terms()
        game = RageGame(len(players), replace(rules, first_dealer=random.randrange(len(players))))
        # If no person has hints, neither has one who takes over a computer player's seat.
        anyone = any(each.hints for each in self.helps)
        no_hints = frozenset(
            seat
            for seat, one in enumerate(players)
            if not (anyone if one.computer else help_for(self._choices, one).hints)
        )
        card_list = self._choices.card_list
        return RageMatch(players, game, self.hands, no_hints, card_list=card_list, tags=tags)

    def summary(self, t: Words) -> str:
        """The House rules page in a line, which names only what is not as usual."""
        choices, helps, edition = self._choices, self.helps, edition_of(self._choices)
        parts = [_course_name(t, choices, choices.course)] * (choices.course is not Course.DOWN)
        parts += [t(f"edition.{edition}")] * (edition == "fundex")
        parts += (
            f"{t(f'rules.rage.{name}.title')}: {choice_name(t, name, chosen)}"
            for name, chosen in choices.house_rules().items()
            if chosen != HOUSE_RULES[name][0] and name not in EDITIONS.get(edition, ())
        )
        parts += [t("setup.no_card_list")] * (not choices.card_list)
        if (hinted := sum(each.hints for each in helps)) < len(helps):
            parts.append(t("setup.hints_for", number=hinted) if hinted else t("setup.no_hints"))
        parts += [t("sheet.head_start")] * any(each.head_start for each in helps)
        return " · ".join(parts) or t("setup.usual_rules")


def _course_name(t: Words, choices: RageChoices, course: Course) -> str:
    return t(f"course.{course}", most=choices.most_cards)


class RageSetup(Setup):
    backdrop = ROOM
    tune = Tune.RAGE

    def __init__(self, app: App) -> None:
        super().__init__(app, "rage")
        self._choices = app.store.settings.rage
        self._games: Sequence[StoredGame] = ()
        self.work(app.store.results(), partial(setattr, self, "_games"))

    @property
    def _lineup(self) -> Lineup:
        return Lineup(self._choices, self._seats.people, self._games)

    @property
    def _seats(self) -> Seats:
        """The seats that people have."""
        chosen = [seat for seat in self._choices.seats if not seat.level]

        def remember(ids: list[str]) -> None:
            for seat, id in zip(chosen, ids, strict=True):
                self.remember(seat, "player", id)

        return Seats(self.app, [seat.player for seat in chosen], remember)

    def people(self) -> list[Player]:
        return self._seats.people

    def lists(self) -> tuple[list[Row], list[Row]]:
        lineup = self._lineup
        return self._who_plays(lineup), self._how_they_play(lineup)

    def _who_plays(self, lineup: Lineup) -> list[Row]:
        counts, change = range(FEWEST_SEATS, MOST_SEATS + 1), self._set_seats
        if lineup.together:
            counts, change = range(4, 2 * MOST_TOGETHER + 1, 2), self._set_seats_together
        seats, (rules, _) = len(lineup.listed), lineup.terms()
        rows = [option("seats", self.t("setup.seats"), counts, seats, str, change)]
        return rows + [self._seat_row(lineup, rules, number) for number in range(seats)]

    def _how_they_play(self, lineup: Lineup) -> list[Row]:
        t, choices = self.t, self._choices
        rounds, minutes = t("setup.rounds", count=len(lineup.hand_sizes)), lineup.minutes
        length = t("setup.likely", rounds=rounds, minutes=minutes)
        most_cards = self.choice(choices, "most_cards", range(1, MOST_CARDS + 1), lambda _: length)
        rows = [replace(most_cards, share=0.68)]
        if not lineup.together:
            team_up, teams = partial(self.remember, choices, "teams"), lineup.team_counts
            rows.append(
                option("teams", t("setup.teams"), teams, lineup.teams, self._teams_name, team_up)
            )
        if ways := lineup.sharings:
            share, label = partial(self.remember, choices, "sharing"), t("setup.sharing")
            rows.append(option("sharing", label, ways, lineup.sharing, self._sharing_name, share))
        if lineup.may_be_even:
            rows.append(self.choice(choices, "even", (True, False), t.on_off))
        house = partial(self.stack.push, HouseRules(self.app, lineup.people, self.remember))
        summary = lineup.summary(t)
        return [*rows, Row("house", t("setup.house"), summary, house, typed=True, share=0.62)]

    def _way_of(self, sharing: Sharing) -> str:
        return (self._lineup.corners or sharing) if sharing is Sharing.CORNERS else sharing

    def _sharing_name(self, sharing: Sharing) -> str:
        return self.t(f"sharing.{self._way_of(sharing)}")

    def _teams_name(self, count: int) -> str:
        return self.t("setup.so_many_teams", count=count) if count else self.t("off")

    def _seat_row(self, lineup: Lineup, rules: Rules, number: int) -> Row:
        t, player = self.t, lineup.listed[number]
        name, seat = name_of(player, t), lineup.players.index(player)
        if lineup.teams:
            name = f"{team_letter(seat % lineup.teams)} · {name}"
        row = option(
            ("seat", number),
            name,
            list(Level) if lineup.together else [None, *Level],
            player.level,
            lambda level: t(f"level.{level or 'person'}"),
            partial(self._set_level, lineup, number),
        )
        if points := rules.head_start_of(seat):
            row.value = f"{row.value} {t.signed(points)}"
        if not player.computer:
            row.choose = partial(self._seats.pick, lineup.people.index(player))
            row.adjust = None if lineup.together else row.adjust
        return replace(row, picture=face_of(player, seat), typed=True)

    def _set_level(self, lineup: Lineup, number: int, level: Level | None) -> None:
        if lineup.together:
            levels = [player.level for player in lineup.listed]
            levels[number] = level
            self.remember(self._choices, "rivals", levels[1::2])
        else:
            self.remember(self._choices.seats[number], "level", level)

    def _set_seats(self, count: int) -> None:
        seats = self._choices.seats[:count]
        seats += (RageSeat(level=Level.NORMAL) for _ in range(count - len(seats)))
        self.remember(self._choices, "seats", seats)

    def _set_seats_together(self, count: int) -> None:
        """Half of the seats are people's."""
        people = [seat for seat in self._choices.seats if not seat.level][: count // 2]
        people += (RageSeat() for _ in range(count // 2 - len(people)))
        robots = [seat for seat in self._choices.seats if seat.level]
        self.remember(self._choices, "seats", (people + robots)[:count])

    def faces(self) -> list[Art]:
        return [face_of(player, seat) for seat, player in enumerate(self._lineup.players)]

    def cards(self) -> list[Art]:
        plain = map(parse_card, ("Y3", "O7", "R15", "G0", "B11"))
        shown = plain if self._choices.house_rules()["deck_size"] == PLAIN_DECK else Action
        return [rage_face(card, self.t) for card in shown]

    def advice(self) -> str:
        lineup, t = self._lineup, self.t
        starts = head_starts(t, lineup.players, lineup.terms()[0])
        return t("setup.head_starts", starts=starts) if starts else ""

    def help(self) -> str:
        t, focus, lineup = self.t, self.focus, self._lineup
        if isinstance(focus, tuple):
            level = lineup.listed[focus[1]].level
            return t(f"help.{level or ('partner' if lineup.together else 'person')}")
        if focus == "teams" and len(lineup.people) > 2 and lineup.team_counts[1:2] == [2]:
            return t("help.two_teams")
        if focus == "sharing":
            rivals = range(1, len(lineup.players), 2)
            return sharing_help(t, self._way_of(lineup.sharing), lineup.players, rivals)
        if focus == "house":
            return lineup.summary(t)
        return t(f"help.{'rage' if focus == 'start' else focus}")

    def other_ways(self) -> list[tuple[str, str, Callable[[], object], str]]:
        return [("ladder", self.t("menu.ladder"), partial(self.stack.open, Route.LADDER), "ladder")]

    def start(self) -> None:
        if self.working:  # Start was pressed before the stored games had been read.
            self._games = finish(self.app.store.results())
        self.stack.switch(Route.TABLE, self._lineup.match(self.app.random))


class HouseRules(Scene):
    """The rules on the left, and each person's hints and head start on the right."""

    def __init__(
        self, app: App, people: list[Player], remember: Callable[[object, str, object], None]
    ) -> None:
        super().__init__(app)
        self._people, self._choices = people, app.store.settings.rage
        self._remember = partial(remember, self._choices)
        self._forms = Form(self), Form(self)

    def compose(self, page: Page) -> None:
        t = self.t
        board = page.board(t("setup.house"))
        strip, body = cut_bottom(board, page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        note, body = cut_bottom(body, page.px(26, ems=1.1), page.gap / 2)
        left, right = columns(body, 2, 2 * page.gap)
        self._forms[0].put(page, self._rule_rows(), left)
        self._put_people(page, right)
        page.as_label(page.text(self._help(), note, 0.9, Ink.DIM, weight=Weight.REGULAR))
        page.buttons(strip, ("done", t("setup.done"), self.close, "tick"))

    def key_hints(self) -> list[KeyHint]:
        moves = (Intent.UP, self.t("do.move")), (Intent.RIGHT, self.t("do.change"))
        return [*moves, *super().key_hints(), (Intent.RULES, self.t("do.rules"))]

    def _rule_rows(self) -> list[Row]:
        t, choices = self.t, self._choices

        def row(name: str, label: str, values: Sequence[Any], shown: Callable[[Any], str]) -> Row:
            change = partial(self._remember, name)
            return option(name, label, values, getattr(choices, name), shown, change)

        edition = option(
            "edition",
            t("setup.edition"),
            list(EDITIONS),
            edition_of(choices),
            lambda edition: t(f"edition.{edition}"),
            self._choose_edition,
        )
        return [
            row("course", t("setup.course"), list(Course), partial(_course_name, t, choices)),
            edition,
            *(
                row(name, t(f"rules.rage.{name}.title"), values, partial(choice_name, t, name))
                for name, values in HOUSE_RULES.items()
            ),
            row("card_list", t("setup.card_list"), (True, False), t.on_off),
        ]

    def _choose_edition(self, edition: str) -> None:
        for name, choice in EDITIONS[edition].items():
            self._remember(name, choice)

    def _put_people(self, page: Page, rect: Rect) -> None:
        t = self.t
        rows = [
            self._help_row(person, name, values, shown)
            for person in self._people
            for name, values, shown in (
                ("hints", (True, False), lambda on: t("setup.hints" if on else "setup.no_hints")),
                ("head_start", HEAD_STARTS, lambda points: t("setup.starts_with", points=points)),
            )
        ]
        self._forms[1].put(page, rows, rect)

    def _help_row(
        self, person: Player, name: str, values: Sequence[Any], shown: Callable[[Any], str]
    ) -> Row:
        own = help_for(self._choices, person)

        def change(value: object) -> None:
            others = [each for each in self._choices.help if each.player != person.id]
            self._remember("help", [*others, structs.replace(own, **{name: value})])

        label = name_of(person, self.t)
        row = option((name, person.id), label, values, getattr(own, name), shown, change)
        return replace(row, picture=face_of(person), typed=True, share=0.65)

    def _help(self) -> str:
        t, focus = self.t, self.focus
        if isinstance(focus, tuple):
            return t("help.hints" if focus[0] == "hints" else "help.own_head_start")
        if focus == "edition":
            return t(f"help.edition_{edition_of(self._choices)}")
        if isinstance(focus, str) and focus in HOUSE_RULES:
            return choice_text(t, focus, getattr(self._choices, focus))
        if focus in ("course", "card_list"):
            return t("help.course" if focus == "course" else "help.card_list")
        return Lineup(self._choices, self._people).summary(t)
