"""Setting up a game of Krig."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from assets.art import figures, icons
from assets.sound import Tune
from game.krig.dealing.deck import deal, deal_whole
from game.krig.learning.inference import weak_spots
from game.krig.match import PARROT_PLAYER, KrigMatch, Mode
from game.krig.rules.cards import PARROT, Card, Colour
from game.krig.rules.game import Ending, Game
from game.krig.rules.spelling import parse_card
from game.players import Player
from game.profile import Profile
from game.refusal import Refusal
from saves.deck_file import read_deck
from saves.krig.choices import KrigSide
from scenes.app import App
from scenes.common.dialog import Dialog, reason
from scenes.common.faces import face_of, krig_face, name_of, short
from scenes.common.picking import pick_player
from scenes.common.setup import Setup
from scenes.engine.form import Row, option
from scenes.engine.sprites.piece import Art, art
from scenes.krig.dealing import load_profiles
from scenes.krig.looks import SHIP, SIDE_NAMES
from scenes.krig.table.scene import KrigTable
from scenes.stack import Route

LENGTHS = [
    *(Ending(minutes=minutes) for minutes in (3, 5, 10, 15, 20, 30)),
    *(Ending(battles=battles) for battles in (13, 27, 50, 100)),
    Ending(),
]
SECONDS_A_BATTLE = 6  # a guess, with time to think
BATTLES_FOR_ALL_THE_CARDS = {"full": 210, "short": 63}  # medians, from benchmarks/decks.py
SAMPLES = dict(zip(Colour, ("0,29", "0,281", "3/4", "~0,73:4"), strict=True))
TEAM_SIZES = range(2, 7)


class KrigSetup(Setup):
    backdrop = SHIP
    tune = Tune.KRIG

    def __init__(self, app: App, deck: Path | None = None) -> None:
        """`deck` is a file that was dropped on the menu."""
        super().__init__(app, "krig", Route.KRIG_LESSON)
        self._dropped = deck
        self._choices = app.store.settings.krig
        self._files = app.store.deck_files()

    def _people(self) -> list[Player]:
        """Everyone who will play, the bottom side's first."""
        choices = self._choices
        ids = [choices.bottom, choices.top][: 2 if choices.players == "people" else 1]
        if choices.players == "teams" and choices.mode is not Mode.VOYAGE:
            ids = [*choices.bottom_team.members, *choices.top_team.members]
        return self.app.store.players.seated(ids)

    def _team(self, side: int) -> Player:
        choices, name, people = self._choices, SIDE_NAMES[side], self._people()
        if choices.players == "teams":
            team: KrigSide = getattr(choices, f"{name}_team")
            first = len(choices.bottom_team.members)
            members = tuple(people[first:] if side else people[:first])
            crew = "" if team.name else f"setup.{name}_crew"
            return Player(team.name, character=crew, members=members)
        return people[side] if side < len(people) else PARROT_PLAYER

    def _seat_row(self, label: str, player: Player, keep: Callable[[str], object]) -> Row:
        others = [person for person in self._people() if person != player]
        pick = partial(pick_player, self.app, player, others, lambda new: keep(new.id))
        name = name_of(player, self.t)
        return Row(("name", label), label, name, pick, picture=face_of(player), typed=True)

    def lists(self) -> tuple[list[Row], list[Row]]:
        t, choices = self.t, self._choices
        who = [self.choice(choices, "mode", list(Mode), lambda mode: t(f"mode.{mode}"))]
        if choices.mode is Mode.VOYAGE:
            keep = partial(self.remember, choices, "bottom")
            return who, [self._seat_row(t("voyage.sailor"), self._people()[0], keep)]
        ways = "parrot", "people", "teams"
        who.append(self.choice(choices, "players", ways, lambda way: t(f"setup.players_{way}")))
        for side, name in enumerate(SIDE_NAMES):
            team = self._team(side)
            if team.members:
                who += self._team_rows(name, team)
            elif not team.computer:
                keep = partial(self.remember, choices, name)
                who.append(self._seat_row(t(f"setup.{name}"), team, keep))
        decks: list[str | Path] = [
            "full",
            "short",
            *dict.fromkeys([*self._files, *self._chosen_file]),
        ]
        deck = next(iter(self._chosen_file), choices.deck)
        what = [
            option(
                "length", t("setup.length"), LENGTHS, self._ending, self._length, self._set_ending
            ),
            replace(
                option("deck", t("setup.deck"), decks, deck, self._deck, self._set_deck), typed=True
            ),
        ]
        for colour in Colour if choices.deck != "file" else ():
            label, on = t(f"colour.{colour}"), colour in choices.colours
            row = option(colour, label, (False, True), on, t.on_off, partial(self._toggle, colour))
            what.append(replace(row, picture=art(icons.colour_mark, colour), share=0.33))
        return who, what

    def _name_row(self, owner: object, field: str, shown: str, label: str) -> Row:
        rename = partial(self.ask_name, getattr(owner, field), partial(self.remember, owner, field))
        return Row(("name", label), label, shown, rename, typed=True)

    def _team_rows(self, name: str, team: Player) -> list[Row]:
        chosen: KrigSide = getattr(self._choices, f"{name}_team")

        def resize(size: int) -> None:
            self.remember(chosen, "members", (chosen.members + [""] * size)[:size])

        def rename(number: int, member: str) -> None:
            chosen.members[number] = member
            self.app.store.save_settings()

        members = self.t("setup.members")
        rows = [
            self._name_row(chosen, "name", name_of(team, self.t), self.t(f"setup.{name}")),
            option(("size", name), members, TEAM_SIZES, len(team.members), str, resize),
        ]
        for number, member in enumerate(team.members):
            row = self._seat_row(f"{number + 1}.", member, partial(rename, number))
            rows.append(replace(row, key=("name", name, number)))
        return rows

    def _toggle(self, colour: Colour, on: bool) -> None:
        chosen = [c for c in Colour if (on if c is colour else c in self._choices.colours)]
        self.remember(self._choices, "colours", chosen or [colour])

    @property
    def _ending(self) -> Ending:
        choices = self._choices
        endings = {
            "minutes": Ending(minutes=choices.minutes),
            "battles": Ending(battles=choices.battles),
        }
        return endings.get(choices.ending, Ending())

    def _set_ending(self, ending: Ending) -> None:
        choices = self._choices
        choices.minutes = ending.minutes or choices.minutes
        choices.battles = ending.battles or choices.battles
        kind = "minutes" if ending.minutes else "battles" if ending.battles else "all"
        self.remember(choices, "ending", kind)

    def _length(self, ending: Ending) -> str:
        if ending.minutes:
            return self.t("minutes", count=ending.minutes)
        return self.t("battles", count=ending.battles) if ending.battles else self.t("setup.all")

    @property
    def _chosen_file(self) -> list[Path]:
        choices = self._choices
        return [self.app.store.deck_path(choices.deck_file)] * (choices.deck == "file")

    def _deck(self, deck: str | Path) -> str:
        return deck.stem if isinstance(deck, Path) else self.t(f"setup.deck_{deck}")

    def _set_deck(self, deck: str | Path) -> None:
        if isinstance(deck, Path):
            self._choices.deck_file = self.app.store.deck_name(deck)
        self.remember(self._choices, "deck", "file" if isinstance(deck, Path) else deck)

    def shown(self) -> None:
        deck, self._dropped = self._dropped, None
        if deck:
            self.take_deck(deck)

    def take_deck(self, path: Path) -> None:
        if self._read(path):
            self._files.append(path)
            self._set_deck(path)
            if self._choices.mode is Mode.VOYAGE:
                self.remember(self._choices, "mode", Mode.THINK)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.DROPFILE:
            self.take_deck(Path(event.file))
        return event.type == pygame.DROPFILE

    def _read(self, path: Path) -> list[Card]:
        try:
            return read_deck(path)
        except Refusal as refusal:
            why = reason(refusal, self.t)
            if "line" in refusal.details:
                why = self.t("setup.on_line", line=refusal.details["line"], why=why)
            self.stack.push(Dialog(self.app, self.t("setup.bad_deck", file=short(path.name)), why))
            return []

    def faces(self) -> list[Art]:
        rival = face_of(self._team(1), 1)
        if self._choices.mode is Mode.VOYAGE:
            rival = art(figures.pirate, 0, "smug")
        return [face_of(self._people()[0]), art(icons.icon, "swords"), rival]

    def cards(self) -> list[Art]:
        if self._choices.mode is Mode.VOYAGE or self._choices.deck == "file":
            return []
        samples = [parse_card(SAMPLES[colour]) for colour in self._choices.colours]
        return [krig_face(card, self.t) for card in (*samples, PARROT)]

    def help(self) -> str:
        t, ending = self.t, self._ending
        if isinstance(self.focus, Colour):
            return t(f"help.{self.focus}")
        if self.focus == "length":
            battles = ending.battles or BATTLES_FOR_ALL_THE_CARDS.get(self._choices.deck)
            if ending.minutes or not battles:
                return t("help.minutes" if ending.minutes else "help.all")
            minutes = t("minutes", count=max(1, round(battles * SECONDS_A_BATTLE / 60)))
            return t("help.battles" if ending.battles else "help.all_likely", minutes=minutes)
        if self.focus in ("deck", "players"):
            return t(f"help.{self.focus}")
        return t("help.name" if isinstance(self.focus, tuple) else f"help.{self._choices.mode}")

    def start(self) -> None:
        if self._choices.mode is Mode.VOYAGE:
            self.stack.open(Route.VOYAGE)
            return
        teams = self._team(0), self._team(1)
        self.work(load_profiles(self.app.store, teams), partial(self._deal, teams))

    def _deal(self, teams: tuple[Player, Player], profiles: Mapping[str, Profile]) -> None:
        choices, random = self._choices, self.app.random
        if choices.deck != "file":
            weak = weak_spots(*profiles.values())
            piles = deal(choices.colours, random, short=choices.deck == "short", weak=weak)
        elif cards := self._read(self._chosen_file[0]):
            piles = deal_whole(cards, random)
        else:
            return
        match = KrigMatch(list(teams), Game(piles, self._ending), choices.mode)
        self.stack.home(KrigTable(self.app, match))
