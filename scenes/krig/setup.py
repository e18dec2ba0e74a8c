"""Krig's set-up: a way to play, who plays, and with what."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

from assets import skins
from assets.art import figures, icons
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from assets.words import Words
from game.even import even_steps, even_tag, game_name
from game.krig.deck_choice import DeckChoice
from game.krig.duel.dealing import HEAD_STARTS, even_hands, new_duel
from game.krig.duel.match import DuelMatch
from game.krig.learning.guidance import fitting_terms
from game.krig.match import KrigMatch
from game.krig.modes import (
    BATTLES_FOR_ALL_THE_CARDS,
    MODES,
    SECONDS_A_BATTLE,
    Mode,
)
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Colour
from game.krig.rules.game import AgreedLength
from game.krig.score import Measure
from game.match import Match
from game.players import Level, Player
from game.profile import Profile
from game.task import Task
from saves.games.summary import Summary
from saves.settings import KrigChoices, KrigSide
from scenes.engine.app import App
from scenes.engine.form import Row, option
from scenes.engine.keys import is_paste
from scenes.engine.layout import around, columns, cut_left, cut_top, inset
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Art, Role, art
from scenes.faces import face_of, name_of
from scenes.krig.decks import Decks
from scenes.krig.looks import SHIP, between_people, hands_in_words, load_profiles, points_in_words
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
    steps: Sequence[int]  # These are the even game's steps, and are empty in any other game.


class WayToPlay:
    """Set-up has the rows for the players and the deck. A way to play adds its own, and deals."""

    id: str  # remembered in the settings. Its texts are `mode.ID` and `help.ID`.
    icon: str
    lesson = "krig"
    # A way for one person that starts from a screen of its own, and has no rival or deck to choose.
    route: Route | None = None

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.choices = setup.app.store.settings.krig

    @property
    def t(self) -> Words:
        return self.setup.t

    @property
    def even_game(self) -> str:
        """The name under which pairs have their record. Empty where no head start can be given."""
        return ""

    def rows(self) -> list[Row]:
        return []

    def head_start_row(self, teams: Teams) -> Row:
        """For a head start that is chosen by hand."""
        raise NotImplementedError

    def steps_in_words(self, teams: Teams, steps: Sequence[int]) -> str:
        raise NotImplementedError

    def help(self, key: Hashable) -> str:
        """A line about one of its rows."""
        return self.t(f"help.{key}")

    def new_match(self, request: MatchRequest) -> Match:
        raise NotImplementedError


# The ways to play.

ANSWERING = [mode.id for mode in MODES.values() if mode.in_setup]
LENGTHS = [
    *(AgreedLength(minutes=minutes) for minutes in (3, 5, 10, 15, 20, 30)),
    *(AgreedLength(battles=battles) for battles in (13, 27, 50, 100)),
    AgreedLength(),
]
LEADS = 0, 3, 5, 10, 20, -20, -10, -5, -3  # in right answers: the bottom side's, the top's
HANDS = *HEAD_STARTS, *((fewer, more) for more, fewer in HEAD_STARTS[:0:-1])
PIRATES_SHOWN = 1, 7, 9


class CardGameOffer(WayToPlay):
    id = icon = "cards"

    @property
    def _mode(self) -> Mode:
        return MODES[self.choices.answering]()

    @property
    def _won_by(self) -> Measure:
        return self._mode.won_by if self.choices.won_by == "points" else Measure.CARDS

    @property
    def even_game(self) -> str:
        return "" if self._won_by is Measure.CARDS else game_name(KrigMatch.kind, self._won_by)

    def rows(self) -> list[Row]:
        t, choices, choice = self.t, self.choices, self.setup.choice
        measures = dict.fromkeys([Measure.CARDS.word, self._mode.won_by.word])
        won_by = choice(choices, "won_by", [*measures], lambda word: t(f"setup.won_by_{word}"))
        if len(measures) == 1:
            won_by = Row(won_by.key, won_by.label, t("setup.won_by_cards"), lambda: None)
        return [
            choice(choices, "answering", ANSWERING, lambda mode: t(f"setup.answering_{mode}")),
            won_by,
            option("length", t("setup.length"), LENGTHS, self._ending, self._length, self._end),
        ]

    def head_start_row(self, teams: Teams) -> Row:
        def shown(answers: int) -> str:
            return points_in_words(self.t, teams, self._head_start(answers))

        keep = partial(self.setup.remember, self.choices, "head_start")
        return option("lead", self.t("setup.lead"), LEADS, self.choices.head_start, shown, keep)

    def steps_in_words(self, teams: Teams, steps: Sequence[int]) -> str:
        return points_in_words(self.t, teams, self._mode.even_points(steps, self._ending))

    def help(self, key: Hashable) -> str:
        t, ending = self.t, self._ending
        if key == "answering":
            return t(f"help.{self._mode.id}")
        if key == "won_by":
            return t(f"help.won_by_{self._won_by.word}" if self._mode.earns else "help.no_points")
        if key != "length":
            return super().help(key)
        battles = ending.battles or BATTLES_FOR_ALL_THE_CARDS.get(self.choices.deck)
        if ending.minutes or not battles:
            return t("help.minutes" if ending.minutes else "help.all")
        minutes = t("minutes", count=max(1, (battles * SECONDS_A_BATTLE + 30) // 60))
        return t("help.battles" if ending.battles else "help.all_likely", minutes=minutes)

    def new_match(self, request: MatchRequest) -> KrigMatch:
        (teams, profiles, deck, steps), mode, ending = request, self._mode, self._ending
        by_hand = self._head_start(self.choices.head_start if self.even_game else 0)
        terms = deck, ending, mode.even_points(steps, ending) if steps else by_hand, self._won_by
        return KrigMatch.deal(teams, mode, profiles, self.setup.app.random, *terms)

    def _head_start(self, answers: int) -> tuple[int, int]:
        lead = answers * self._mode.answer_worth
        return max(0, lead), max(0, -lead)

    @property
    def _ending(self) -> AgreedLength:
        choices = self.choices
        endings = {
            "minutes": AgreedLength(minutes=choices.minutes),
            "battles": AgreedLength(battles=choices.battles),
        }
        return endings.get(choices.ending, AgreedLength())

    def _end(self, ending: AgreedLength) -> None:
        choices = self.choices
        choices.minutes = ending.minutes or choices.minutes
        choices.battles = ending.battles or choices.battles
        kind = "minutes" if ending.minutes else "battles" if ending.battles else "all"
        self.setup.remember(choices, "ending", kind)

    def _length(self, ending: AgreedLength) -> str:
        if ending.minutes:
            return self.t("minutes", count=ending.minutes)
        return self.t("battles", count=ending.battles) if ending.battles else self.t("setup.all")


class DuelOffer(WayToPlay):
    id = lesson = "duel"
    icon = "swords"
    even_game = game_name(DuelMatch.kind, "coins")

    def head_start_row(self, teams: Teams) -> Row:
        shown = partial(hands_in_words, self.t, teams)
        keep = partial(self.setup.remember, self.choices, "hands")
        return option("head_start", self.t("setup.lead"), HANDS, self.choices.hands, shown, keep)

    def steps_in_words(self, teams: Teams, steps: Sequence[int]) -> str:
        return hands_in_words(self.t, teams, even_hands(steps))

    def new_match(self, request: MatchRequest) -> DuelMatch:
        teams, profiles, deck, steps = request
        hands = even_hands(steps) if steps else self.choices.hands
        return new_duel(teams, deck, self.setup.app.random, profiles, hands)


class AdventureOffer(WayToPlay):
    id = "voyage"
    icon = "ship"
    route = Route.ADVENTURE


# The screen.

SEATS = "bottom", "top"  # by side, as the texts name them
TEAM_SIZES = range(2, 7)
POINTER = 26
SHARED_HELP = "players", "even", "level", "deck", "deck_cards", "paste", *Colour


class KrigSetup(Setup):
    backdrop = SHIP
    tune = Tune.KRIG
    cards_share = 0.52

    def __init__(self, app: App, deck: Path | None = None) -> None:
        """`deck` is a file that was dropped on the menu."""
        super().__init__(app, "krig")
        self._dropped = deck
        self._choices = app.store.settings.krig
        self._offers = [CardGameOffer(self), DuelOffer(self), AdventureOffer(self)]
        self._decks = Decks(self)
        self._fitted_to: Player | None = None
        # For each choice that was fitted to the player, this has its value before and after.
        self._fitted: dict[str, tuple[object, object]] = {}
        self._results: Sequence[Summary] = ()
        self.work(app.store.results(), partial(setattr, self, "_results"))

    @property
    def offer(self) -> WayToPlay:
        return next((o for o in self._offers if o.id == self._choices.way), self._offers[0])

    def lists(self) -> tuple[list[Row], list[Row]]:
        if self.offer.route:
            return [Seats(self.app).row(("name", 0), self.t("setup.player"), 0)], []
        left = [*self._player_rows(), *self._head_start_rows()]
        return left, [*self.offer.rows(), self._decks.row()]

    # The head start: the even game's, or else one that is chosen by hand.

    def _steps(self) -> Sequence[int]:
        """The even game's steps, which are empty unless this is to be an even game."""
        teams, game = self._teams(), self.offer.even_game
        even = game and self._choices.even and between_people(teams)
        return even_steps(self._results, game, teams) if even else ()

    def _head_start_rows(self) -> list[Row]:
        teams, steps, t = self._teams(), self._steps(), self.t
        if not self.offer.even_game:
            return []
        state = self.offer.steps_in_words(teams, steps) if any(steps) else t("on")
        even = self.choice(
            self._choices, "even", (True, False), lambda on: state if on else t("off")
        )
        rows = [even] if between_people(teams) else []
        rows += [] if steps else [self.offer.head_start_row(teams)]
        return [replace(row, typed=True, share=0.64) for row in rows]

    def advice(self) -> str:
        if not any(steps := self._steps()):
            return ""
        return self.t("even.next", head_start=self.offer.steps_in_words(self._teams(), steps))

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
        """Fit the Duel to the person.

        The family's own choices stand until they have played such a Duel.
        """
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
        return [face_of(bottom), art(icons.icon, self.offer.icon), face_of(top, 1)]

    def put_ways(self, page: Page, body: Rect) -> Rect:
        """One control: left and right go through the ways, and choosing one leads on to Start."""
        strip, body = cut_top(body, page.px(34, ems=1.3), page.gap)
        focused = page.control("mode", strip, self._go_on, self._turn)
        names = [self.t(f"mode.{offer.id}") for offer in self._offers]
        tiles = columns(strip, len(names), page.gap / 2)
        for offer, name, tile in zip(self._offers, names, tiles, strict=True):
            chosen = offer is self.offer
            page.control(None, tile, partial(self._click, offer))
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
            pirates = [art(figures.pirate_portrait, number, "smug") for number in PIRATES_SHOWN]
            put_pictures(page, room, pirates, 0.9)
        else:
            self._decks.put(page, room)

    def help(self) -> str:
        if self.focus in SHARED_HELP:
            return self.t(f"help.{self.focus}")
        if isinstance(self.focus, tuple):
            return self.t("help.name" if self.focus[0] == "name" else "help.players")
        if self.focus in ("mode", "start"):
            return self.t(f"help.{self.offer.id}")
        return self.offer.help(self.focus)

    def people(self) -> list[Player]:
        return Seats(self.app).people if self.offer.route else self._seats.people

    def lesson(self) -> str:
        return self.offer.lesson

    def start(self) -> None:
        if self.offer.route:
            self.stack.open(self.offer.route)
        elif deck := self._decks.chosen():
            self.work(self._deal(deck), partial(self.stack.switch, Route.TABLE))

    def _deal(self, deck: DeckChoice) -> Task[Match]:
        teams, offer = self._teams(), self.offer
        self._results = yield from self.app.store.results()
        steps = self._steps()
        profiles = yield from load_profiles(self.app.store, teams)
        match = offer.new_match(MatchRequest(teams, profiles, deck, steps))
        match.tags |= even_tag(steps)
        return match

    def _go_on(self) -> None:
        """Move on to Start, or open the screen of a way to play that has one of its own."""
        self.focus_on("start")
        if self.offer.route:
            self.start()

    def _click(self, offer: WayToPlay) -> None:
        """A way with a screen of its own has nothing to set up, so a click opens it."""
        if offer.route:
            self.stack.open(offer.route)
        else:
            self._take(offer)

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
