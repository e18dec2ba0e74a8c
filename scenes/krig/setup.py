"""Krig's set-up: a way to play, who plays, and with what."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

from assets import skins
from assets.art import duel as pictures
from assets.art import figures, icons
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from assets.words import Words
from game.krig.deck_choice import DeckChoice
from game.krig.duel.head_start import HEAD_STARTS, Meeting, suggest
from game.krig.duel.match import DuelMatch
from game.krig.duel.new_match import new_duel
from game.krig.match import KrigMatch
from game.krig.modes.catalogue import MODES
from game.krig.modes.mode import Mode
from game.krig.modes.parrot import the_parrot
from game.krig.modes.score import Measure
from game.krig.modes.voyage import Voyage
from game.krig.raid.pirates import GHOST
from game.krig.raid.treasures import Treasure
from game.krig.rules.cards import Colour
from game.krig.rules.game import Ending
from game.match import Match
from game.players import Level, Player
from game.profile import Profile
from saves.games.summary import Summary
from saves.settings import KrigSide
from scenes.engine.app import App
from scenes.engine.form import Row, option
from scenes.engine.layout import around, columns, cut_left, cut_top, inset
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Art, Role, art
from scenes.faces import face_of, name_of, short
from scenes.krig.decks import Decks
from scenes.krig.looks import ICONS, SHIP, load_profiles
from scenes.routes import Route
from scenes.seats import pick_player
from scenes.setup import Setup, put_pictures

# How a way to play takes part in set-up.


class MatchRequest(NamedTuple):
    """What set-up's shared rows have settled."""

    teams: tuple[Player, Player]
    profiles: Sequence[Profile]  # of the people, with their answers
    deck: DeckChoice
    random: Random


class WayToPlay:
    """Set-up has the rows for the players and the deck. An offer adds its own, and deals."""

    id: str  # remembered in the settings. Its texts are `mode.ID` and `help.ID`.
    icon = "swords"
    lesson = Route.KRIG_LESSON
    # A way for one person that starts from a screen of its own, and has no rival or deck to choose.
    route: Route | None = None

    def __init__(self, app: App) -> None:
        self.app = app
        self.choices = app.store.settings.krig
        self.results: Sequence[Summary] = ()  # newest first, once set-up has read them

    @property
    def t(self) -> Words:
        return self.app.words

    def remember(self, owner: object, field: str, value: object) -> None:
        setattr(owner, field, value)
        self.app.store.save_settings()

    def rows(self, teams: tuple[Player, Player]) -> list[Row]:
        return []

    def help(self, key: Hashable) -> str:
        """A line about one of its rows."""
        return self.t(f"help.{key}")

    def advice(self, teams: tuple[Player, Player]) -> str:
        """A suggestion for these players, if it has one."""
        return ""

    def pictures(self) -> list[Art]:
        """What stands in for the deck, if it has a `route`."""
        return []

    def new_match(self, request: MatchRequest) -> Match:
        raise NotImplementedError


# Set-up's offers of the traditional game.

LENGTHS = [
    *(Ending(minutes=minutes) for minutes in (3, 5, 10, 15, 20, 30)),
    *(Ending(battles=battles) for battles in (13, 27, 50, 100)),
    Ending(),
]
SECONDS_A_BATTLE = 6  # a guess, with time to think
BATTLES_FOR_ALL_THE_CARDS = {"full": 280, "short": 80}  # medians, from benchmarks/decks.py
LEADS = 0, 3, 5, 10, 20, -20, -10, -5, -3  # in right answers: the bottom side's, the top's
WORTH_OF_AN_ANSWER = {Measure.CARDS: 0, Measure.STARS: 1, Measure.POINTS: 200}
PIRATES_SHOWN = 1, 7, 9


class TraditionalOffer(WayToPlay):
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
            row = option("lead", t("setup.lead"), LEADS, lead, shown, keep)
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


class VoyageOffer(WayToPlay):
    id = Voyage.id
    icon = "ship"
    route = Route.VOYAGE

    def pictures(self) -> list[Art]:
        return [art(figures.pirate_portrait, number, "smug") for number in PIRATES_SHOWN]


# The Duel in Krig's set-up: its head start, and when to suggest one.

Teams = tuple[Player, Player]


class DuelOffer(WayToPlay):
    id = "duel"
    icon = "swords"
    lesson = Route.DUEL_LESSON

    def rows(self, teams: Teams) -> list[Row]:
        shown, keep = partial(self._in_words, teams), partial(self.remember, self.choices, "hands")
        label = self.t("duel.head_start.title")
        row = option("head_start", label, HEAD_STARTS, self.choices.hands, shown, keep)
        return [replace(row, typed=True)]

    def advice(self, teams: Teams) -> str:
        suggestion = suggest(self._meetings(teams), self.choices.hands)
        if suggestion is None or teams[suggestion.side].computer:
            return ""
        name = short(name_of(teams[suggestion.side], self.t))
        hands = self._in_words(teams, suggestion.hands)
        return self.t("duel.head_start.advice", name=name, losses=suggestion.losses, hands=hands)

    def new_match(self, request: MatchRequest) -> DuelMatch:
        return new_duel(
            request.teams, request.deck, request.random, request.profiles, self.choices.hands
        )

    def _in_words(self, teams: Teams, hands: tuple[int, int]) -> str:
        if hands[0] == hands[1]:
            return self.t("duel.head_start.none", cards=hands[0])
        name = short(name_of(teams[hands[1] > hands[0]], self.t))
        return self.t("duel.head_start.for", name=name, more=max(hands), fewer=min(hands))

    def _meetings(self, teams: Teams) -> Iterator[Meeting]:
        """The Duels between these two, latest first, whichever sides they had then."""
        now = [_identity(team) for team in teams]
        for game in self.results:
            then = [_identity(player) for player in game.players]
            if game.kind == DuelMatch.kind and game.result and then in (now, now[::-1]):
                result, seats = game.result, (0, 1) if then == now else (1, 0)
                bottom, top = (result.stat(seat, "hand") for seat in seats)
                winner = next((seats.index(seat) for seat in result.winners), None)
                yield Meeting((bottom, top), None if result.drawn else winner)


def _identity(player: Player) -> object:
    return player.level or {person.id for person in player.people}


# The Raid among the ways to play in Krig's set-up.


class RaidOffer(WayToPlay):
    id = "raid"
    icon = "heart"
    lesson = Route.DUEL_LESSON
    route = Route.RAID

    def pictures(self) -> list[Art]:
        left, right = (art(pictures.treasure, each) for each in (Treasure.CANNON, Treasure.PEARL))
        return [left, art(figures.pirate_portrait, GHOST.portrait, "smug"), right]


# Set-up's rows for who plays: one person and the parrot, two people, or two teams.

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


# Krig's set-up: a way to play, who plays, and with what.

POINTER = 26
SHARED_HELP = "players", "level", "deck", "deck_cards", *Colour


def offers(app: App) -> list[WayToPlay]:
    """The first is the default."""
    traditional = [TraditionalOffer(app, mode()) for mode in MODES.values() if mode.in_setup]
    return [DuelOffer(app), *traditional, VoyageOffer(app), RaidOffer(app)]


class KrigSetup(Setup):
    backdrop = SHIP
    tune = Tune.KRIG
    cards_share = 0.42

    def __init__(self, app: App, deck: Path | None = None) -> None:
        """`deck` is a file that was dropped on the menu."""
        super().__init__(app, "krig", Route.KRIG_LESSON)
        self._dropped = deck
        self._choices = app.store.settings.krig
        self._offers = offers(app)
        self._seats, self._decks = Seats(self), Decks(self)
        self.work(app.store.results(), self._take_results)

    def _take_results(self, results: Sequence[Summary]) -> None:
        for offer in self._offers:
            offer.results = results

    @property
    def offer(self) -> WayToPlay:
        return next((o for o in self._offers if o.id == self._choices.way), self._offers[0])

    def lists(self) -> tuple[list[Row], list[Row]]:
        if self.offer.route:
            return [self._seats.lone_row()], []
        return self._seats.rows(), [*self.offer.rows(self._seats.teams()), self._decks.row()]

    def faces(self) -> list[Art]:
        if self.offer.route:
            return [face_of(self._seats.lone_player()), art(icons.icon, self.offer.icon)]
        bottom, top = self._seats.teams()
        return [face_of(bottom), art(icons.icon, "swords"), face_of(top, 1)]

    def put_ways(self, page: Page, body: Rect) -> Rect:
        """One control: left and right go through the ways, and choosing one leads on to Start."""
        strip, body = cut_top(body, page.px(34, ems=1.3), page.gap)
        focused = page.control("mode", strip, partial(self.focus_on, "start"), self._turn)
        names = [self.t(f"mode.{offer.id}") for offer in self._offers]
        # Each tile is as wide as its name needs, so that all are lettered alike.
        widths = [page.width_of(name, TextSize.LEAD, Weight.BLACK) + strip.height for name in names]
        tiles = columns(strip, widths, page.gap / 2)
        for offer, name, tile in zip(self._offers, names, tiles, strict=True):
            chosen = offer is self.offer
            page.control(None, tile, partial(self._take, offer))
            inside, ink = page.button_face(tile, chosen and focused, lit=chosen)
            if not (chosen and focused):
                ink = Ink.GOLD if chosen else Ink.DIM
            if chosen:
                pointer = around(tile.midbottom, page.px(POINTER), page.px(POINTER))
                arrow = art(skins.arrow, 90, page.theme[Ink.GOLD])
                page.put(arrow, pointer.move(0, page.gap / 3), key="way", role=Role.DECOR)
            badge, words = cut_left(inside, min(inside.height, strip.width * 0.035))
            page.icon(offer.icon, inset(badge, page.gap / 4))
            page.text(name, words, TextSize.LEAD, ink, weight=Weight.BLACK)
        return body

    def put_cards(self, page: Page, room: Rect) -> None:
        if self.offer.route:
            put_pictures(page, room, self.offer.pictures(), 0.9)
        else:
            self._decks.put(page, room)

    def advice(self) -> str:
        return "" if self.offer.route else self.offer.advice(self._seats.teams())

    def help(self) -> str:
        if self.focus in SHARED_HELP:
            return self.t(f"help.{self.focus}")
        if isinstance(self.focus, tuple):
            return self.t("help.name" if self.focus[0] == "name" else "help.players")
        if self.focus in ("mode", "start"):
            return self.t(f"help.{self.offer.id}")
        return self.advice() or self.offer.help(self.focus)

    def open_lesson(self) -> None:
        self.stack.open(self.offer.lesson)

    def start(self) -> None:
        if self.offer.route:
            self.stack.open(self.offer.route, self._seats.lone_player().id)
        elif deck := self._decks.chosen():
            teams = self._seats.teams()
            self.work(load_profiles(self.app.store, teams), partial(self._deal, teams, deck))

    def _deal(
        self, teams: tuple[Player, Player], deck: DeckChoice, profiles: Sequence[Profile]
    ) -> None:
        match = self.offer.new_match(MatchRequest(teams, profiles, deck, self.app.random))
        self.stack.switch(Route.TABLE, match)

    def _turn(self, step: int) -> None:
        self._take(self._offers[(self._offers.index(self.offer) + step) % len(self._offers)])

    def _take(self, offer: WayToPlay) -> None:
        self.remember(self._choices, "way", offer.id)

    def shown(self) -> None:
        deck, self._dropped = self._dropped, None
        if deck:
            self._take_deck(deck)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._take_deck(Path(event.file))
        return event.type == pygame.DROPFILE

    def _take_deck(self, path: Path) -> None:
        if self._decks.take(path) and self.offer.route:
            self._take(self._offers[0])
