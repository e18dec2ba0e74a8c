"""Krig's set-up: a way to play, who plays, and with what."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from assets import skins
from assets.art import icons
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.krig.deck_choice import DeckChoice
from game.krig.modes.catalogue import MODES
from game.krig.rules.cards import Colour
from game.players import Player
from game.profile import Profile
from saves.games.summary import Summary
from scenes.app import App
from scenes.common.faces import face_of
from scenes.common.setup import Setup, put_pictures
from scenes.engine.form import Row
from scenes.engine.layout import around, columns, cut_left, cut_top, inset
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Art, Role, art
from scenes.krig.duel.offer import DuelOffer
from scenes.krig.looks import SHIP
from scenes.krig.profiles import load_profiles
from scenes.krig.raid.offer import RaidOffer
from scenes.krig.setup.decks import Decks
from scenes.krig.setup.offer import MatchRequest, Offer
from scenes.krig.setup.seats import Seats
from scenes.krig.setup.traditional import TraditionalOffer, VoyageOffer
from scenes.stack import Route

POINTER = 26
SHARED_HELP = "players", "level", "deck", "deck_cards", *Colour


def offers(app: App) -> list[Offer]:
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
    def offer(self) -> Offer:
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

    def _take(self, offer: Offer) -> None:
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
