"""How a way to play takes part in set-up."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from assets.words import Words
from game.krig.deck_choice import DeckChoice
from game.match import Match
from game.players import Player
from game.profile import Profile
from saves.games.summary import Summary
from scenes.app import App
from scenes.engine.form import Row
from scenes.engine.sprites.piece import Art
from scenes.stack import Route


class MatchRequest(NamedTuple):
    """What set-up's shared rows have settled."""

    teams: tuple[Player, Player]
    profiles: Sequence[Profile]  # of the people, with their answers
    deck: DeckChoice
    random: Random


class Offer:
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
