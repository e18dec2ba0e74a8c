"""The title screen's demo: computer players at a round of Rage, until someone presses a key."""

import pygame

from assets.sound import Tune
from game.players import Level, Player
from game.rage.match import RageMatch, robot
from game.rage.rules.game import Game
from game.rage.rules.options import Rules
from scenes.app import App
from scenes.engine.input.keys import Intent, Press
from scenes.rage.table.scene import RageTable
from scenes.rage.table.seating import Seating
from scenes.scene import KeyHint

HAND_SIZE = 6


class Demo(RageTable):
    tune = Tune.MENU

    def __init__(self, app: App) -> None:
        players: list[Player] = []
        for level in Level.NORMAL, Level.EASY, Level.NORMAL, Level.EASY:
            players.append(robot(level, players))
        super().__init__(app, RageMatch(players, Game(len(players), Rules((HAND_SIZE,)))))

    def seat_people(self) -> Seating:
        return Seating(self, self.match, [0])

    def match_in_play(self) -> None:
        return None

    def end_round(self) -> None:
        self.close()

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.GO, self.t("menu.demo"))]

    def on(self, press: Press) -> None:
        self.close()

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.close()
        return event.type == pygame.MOUSEBUTTONDOWN
