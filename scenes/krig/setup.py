"""Krig's set-up: a way to play, who plays, and with what."""

from collections.abc import Hashable, Iterator, Sequence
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
from game.krig.duel.dealing import new_duel
from game.krig.duel.head_start import HEAD_STARTS, Meeting, suggest
from game.krig.duel.match import DuelMatch
from game.krig.learning.guidance import fitting_terms
from game.krig.match import KrigMatch
from game.krig.modes import MODES, Mode, Voyage
from game.krig.parrot import the_parrot
from game.krig.raid.pirates import GHOST
from game.krig.raid.treasures import Treasure
from game.krig.rules.cards import Colour
from game.krig.rules.game import Ending
from game.krig.score import Measure
from game.match import Match
from game.players import Level, Player
from game.profile import Profile
from saves.games.summary import Summary
from saves.settings import KrigChoices, KrigSide
from scenes.engine.app import App
from scenes.engine.form import Row, option
from scenes.engine.keys import is_paste
from scenes.engine.layout import around, columns, cut_left, cut_top, inset
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Art, Role, art
from scenes.faces import face_of, name_of, short
from scenes.krig.decks import Decks
from scenes.krig.looks import ICONS, SHIP, load_profiles
from scenes.naming import Naming
from scenes.routes import Route
from scenes.seats import Seats
from scenes.setup import Setup, put_pictures

Teams = tuple[Player, Player]


class MatchRequest(NamedTuple):
    """What set-up's shared rows have settled."""

    teams: Teams
    profiles: Sequence[Profile]  # of the people, with their answers
    deck: DeckChoice
    random: Random


class WayToPlay:
    """Set-up has the rows for the players and the deck. A way to play adds its own, and deals."""

    id: str  # remembered in the settings. Its texts are `mode.ID` and `help.ID`.
    icon = "swords"
    lesson = "krig"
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

    def rows(self, teams: Teams) -> list[Row]:
        return []

    def help(self, key: Hashable) -> str:
        """A line about one of its rows."""
        return self.t(f"help.{key}")

    def advice(self, teams: Teams) -> str:
        """A suggestion for these players, if it has one."""
        return ""

    def pictures(self) -> list[Art]:
        """Shown in place of the deck, for a way that has a `route`."""
        return []

    def new_match(self, request: MatchRequest) -> Match:
        raise NotImplementedError


# The ways to play.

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

    def rows(self, teams: Teams) -> list[Row]:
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

    def _head_start_in_words(self, teams: Teams, answers: int) -> str:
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


class DuelOffer(WayToPlay):
    id = "duel"
    icon = "swords"
    lesson = "duel"

    def rows(self, teams: Teams) -> list[Row]:
        shown, keep = partial(self._in_words, teams), partial(self.remember, self.choices, "hands")
        label = self.t("duel.head_start.title")
        row = option("head_start", label, HEAD_STARTS, self.choices.hands, shown, keep)
        return [replace(row, typed=True)]

    def advice(self, teams: Teams) -> str:
        suggestion = suggest(self._meetings(teams), self.choices.hands)
        if suggestion is None or teams[1].computer:  # the parrot follows the player by itself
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


class RaidOffer(WayToPlay):
    id = "raid"
    icon = "heart"
    lesson = "duel"
    route = Route.RAID

    def pictures(self) -> list[Art]:
        left, right = (art(pictures.treasure, each) for each in (Treasure.CANNON, Treasure.PEARL))
        return [left, art(figures.pirate_portrait, GHOST.portrait, "smug"), right]


# The screen.

SEATS = "bottom", "top"  # by side, as the texts name them
TEAM_SIZES = range(2, 7)
POINTER = 26
SHARED_HELP = "players", "level", "deck", "deck_cards", "paste", *Colour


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
        super().__init__(app, "krig")
        self._dropped = deck
        self._choices = app.store.settings.krig
        self._offers = offers(app)
        self._decks = Decks(self)
        self._fitted_to: Player | None = None
        self._fitted: dict[str, tuple[object, object]] = {}  # by choice: as it was, and as fitted
        self.work(app.store.results(), self._take_results)

    def _take_results(self, results: Sequence[Summary]) -> None:
        for offer in self._offers:
            offer.results = results

    @property
    def offer(self) -> WayToPlay:
        return next((o for o in self._offers if o.id == self._choices.way), self._offers[0])

    def lists(self) -> tuple[list[Row], list[Row]]:
        if self.offer.route:
            return [Seats(self.app).row(("name", 0), self.t("setup.player"), 0)], []
        return self._player_rows(), [*self.offer.rows(self._teams()), self._decks.row()]

    # A Duel against the parrot starts from the game that fits the person.

    def tick(self, seconds: float) -> None:
        alone = self.offer.id == DuelOffer.id and self._choices.players == "parrot"
        person = self._seats.people[0] if alone else None
        if person != self._fitted_to and not self.working:
            self._fitted_to = person
            self._unfit()
            if person:
                self.work(load_profiles(self.app.store, [person]), self._fit)

    def _fit(self, profiles: Sequence[Profile]) -> None:
        """Choices that the family has made stand until the person has played such a Duel."""
        choices, terms, usual = self._choices, fitting_terms(profiles[0]), KrigChoices()
        has_played = any(duel.terms for duel in profiles[0].latest_duels())
        fitted: dict[str, object] = {"level": terms.level, "hands": terms.hands}
        if choices.deck != "file":
            fitted |= {"colours": list(terms.colours), "deck": "short" if terms.short else "full"}
        for name, value in fitted.items():
            if has_played or getattr(choices, name) == getattr(usual, name):
                # The parrot's head start must not pass to a game between people.
                before = usual.hands if name == "hands" else getattr(choices, name)
                self._fitted[name] = before, value
                setattr(choices, name, value)

    def _unfit(self) -> None:
        """Put back the fitted choices that the player has left alone."""
        for name, (before, fitted) in self._fitted.items():
            if getattr(self._choices, name) == fitted:
                setattr(self._choices, name, before)
        self._fitted.clear()
        self.app.refresh()

    # Who plays: one person and the parrot, two people, or two teams.

    @property
    def _seats(self) -> Seats:
        """Everyone who will play, the bottom side's people first."""
        choices = self._choices
        ids = {
            "parrot": [choices.bottom],
            "people": [choices.bottom, choices.top],
            "teams": [*choices.bottom_team.members, *choices.top_team.members],
        }
        return Seats(self.app, ids[choices.players], self._remember_seats)

    def _remember_seats(self, ids: list[str]) -> None:
        choices = self._choices
        if choices.players == "teams":
            first = len(choices.bottom_team.members)
            choices.bottom_team.members, choices.top_team.members = ids[:first], ids[first:]
        elif choices.players == "people":
            choices.bottom, choices.top = ids
        self.app.store.save_settings()

    def _teams(self) -> Teams:
        choices, people = self._choices, self._seats.people
        if choices.players == "teams":
            first = len(choices.bottom_team.members)
            return self._team(0, people[:first]), self._team(1, people[first:])
        return people[0], people[1] if choices.players == "people" else the_parrot(choices.level)

    def _team(self, side: int, members: list[Player]) -> Player:
        name = self._team_choices(side).name
        character = "" if name else f"setup.{SEATS[side]}_crew"
        return Player(name, character=character, members=tuple(members))

    def _team_choices(self, side: int) -> KrigSide:
        return self._choices.top_team if side else self._choices.bottom_team

    def _player_rows(self) -> list[Row]:
        choices, t = self._choices, self.t
        ways = "parrot", "people", "teams"
        rows = [self.choice(choices, "players", ways, lambda way: t(f"setup.players_{way}"))]
        for side, team in enumerate(self._teams()):
            if team.members:
                rows += self._team_rows(side, team)
            elif team.computer:
                row = self.choice(choices, "level", list(Level), lambda it: t(f"level.{it}"))
                rows.append(replace(row, picture=face_of(team)))
            else:
                rows.append(self._seats.row(("name", side), t(f"setup.{SEATS[side]}"), side))
        return rows

    def _team_rows(self, side: int, team: Player) -> list[Row]:
        chosen, seats, t = self._team_choices(side), self._seats, self.t

        def resize(size: int) -> None:
            self.remember(chosen, "members", (chosen.members + [""] * size)[:size])

        def rename() -> None:
            self.stack.push(Naming(self.app, chosen.name, partial(self.remember, chosen, "name")))

        rows = [
            Row(("team", side), t(f"setup.{SEATS[side]}"), name_of(team, t), rename, typed=True),
            option(("size", side), t("setup.members"), TEAM_SIZES, len(team.members), str, resize),
        ]
        for number, member in enumerate(team.members):
            seat = seats.people.index(member)
            rows.append(seats.row(("name", side, number), f"{number + 1}.", seat))
        return rows

    # The rest of the page.

    def faces(self) -> list[Art]:
        if self.offer.route:
            return [face_of(self.app.store.players.latest()), art(icons.icon, self.offer.icon)]
        bottom, top = self._teams()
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
        return "" if self.offer.route else self.offer.advice(self._teams())

    def help(self) -> str:
        if self.focus in SHARED_HELP:
            return self.t(f"help.{self.focus}")
        if isinstance(self.focus, tuple):
            return self.t("help.name" if self.focus[0] == "name" else "help.players")
        if self.focus in ("mode", "start"):
            return self.t(f"help.{self.offer.id}")
        return self.advice() or self.offer.help(self.focus)

    def people(self) -> list[Player]:
        return Seats(self.app).people if self.offer.route else self._seats.people

    def lesson(self) -> str:
        return self.offer.lesson

    def start(self) -> None:
        if self.offer.route:
            self.stack.open(self.offer.route)
        elif deck := self._decks.chosen():
            teams = self._teams()
            self.work(load_profiles(self.app.store, teams), partial(self._deal, teams, deck))

    def _deal(self, teams: Teams, deck: DeckChoice, profiles: Sequence[Profile]) -> None:
        match = self.offer.new_match(MatchRequest(teams, profiles, deck, self.app.random))
        self.stack.switch(Route.TABLE, match)

    def _turn(self, step: int) -> None:
        self._take(self._offers[(self._offers.index(self.offer) + step) % len(self._offers)])

    def _take(self, offer: WayToPlay) -> None:
        self.remember(self._choices, "way", offer.id)

    def shown(self) -> None:
        deck, self._dropped = self._dropped, None
        if deck:
            self._show_deck(self._decks.take(deck))

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self._show_deck(self._decks.take(Path(event.file)))
        elif is_paste(event):
            self._show_deck(self._decks.paste())
        return event.type == pygame.DROPFILE or is_paste(event)

    def _show_deck(self, taken: bool) -> None:
        """Leave a way to play that has no use for the new deck."""
        if taken and self.offer.route:
            self._take(self._offers[0])
