"""An island's three parts: how each begins, the Duel's table, and the endings of the two games."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar

from pygame import Rect

from assets.art import figures
from assets.sound import Effect
from assets.theme import Ink
from game.krig.adventure import IslandPart
from game.krig.island_duel import IslandDuel, new_island_duel
from game.krig.islands import CHILD, MOST_STARS, Island
from game.krig.match import KrigMatch
from game.krig.modes import Catch
from game.krig.raid.pirates import PIRATES
from game.match import Match
from game.players import Player
from game.profile import Profile
from scenes.duel.ending import MissedChests
from scenes.duel.playback import Commentator
from scenes.duel.table import DuelTable
from scenes.ending import CountUp, EndingButton, Epilogue
from scenes.engine.app import App
from scenes.engine.layout import columns, cut_top, rows, within
from scenes.engine.page import Page, TextSize
from scenes.engine.piece import Art, Motion, art
from scenes.krig.ending import KrigEpilogue
from scenes.krig.looks import load_profiles
from scenes.raid.table import PirateTalk
from scenes.rewards import put_stars
from scenes.routes import Route
from scenes.staging import put_bubble

PART_ICONS = {IslandPart.LESSON: "planks", IslandPart.CATCH: "eye", IslandPart.DUEL: "swords"}
REACTING = 0.6  # seconds

M = TypeVar("M", bound=Match)


def begin_part(app: App, island: Island, part: IslandPart, player: Player) -> None:
    """Open one part of an island, on top of the map."""

    def begin(profiles: Sequence[Profile]) -> None:
        app.store.players.note_playing([player])
        app.stack.switch(Route.ADVENTURE, island)
        if part is IslandPart.LESSON:
            app.stack.open(Route.ISLAND_LESSON, island.id, player)
            return
        app.speaker.play(Effect.PIRATE)
        if part is IslandPart.CATCH:
            app.stack.open(Route.TABLE, KrigMatch.solo(Catch(island.id), profiles[0], app.random))
        else:
            app.stack.open(Route.TABLE, new_island_duel(island, player, app.random))

    app.stack.top.work(load_profiles(app.store, [player]), begin)


def part_button(app: App, island: Island, part: IslandPart, player: Player) -> EndingButton:
    begin = partial(begin_part, app, island, part, player)
    return part, app.words(f"adventure.{part}"), begin, PART_ICONS[part]


class IslandEpilogue(Epilogue[M]):
    """A mixin for an island's endings. List it before its game's epilogue among a class's bases."""

    island: Island
    part: ClassVar[IslandPart]

    def pictures(self) -> tuple[Art, Art]:
        return self.face(CHILD), art(figures.island, self.island.number)

    def buttons(self) -> list[EndingButton]:
        """A win leads on, and a loss to another try."""
        t, button = self.t, partial(part_button, self.app, self.island, player=self.players[CHILD])
        if not self.won:
            return [("again", t("voyage.try_again"), button(self.part)[2], "play")]
        if self.part is IslandPart.CATCH:
            return [button(IslandPart.DUEL)]
        sail_on = partial(self.app.stack.switch, Route.ADVENTURE)
        return [("map", t("adventure.sail_on"), sail_on, "ship")]

    def put_verdict(self, page: Page, rect: Rect, count: CountUp, fact: str, advice: str) -> None:
        won, (verdict, pirate) = self.won, columns(rect, (1.7, 1), page.gap)
        stars, first, second = rows(verdict, (2.2, 1.2, 1.2), page.gap / 2)
        put_stars(page, stars, count.stars_shown, MOST_STARS, Motion.POP)
        page.text(fact, first, TextSize.LARGE, Ink.TEXT if won else Ink.BAD)
        page.text(advice, second, TextSize.LEAD, Ink.SKY)
        bubble, pirate = cut_top(pirate, page.px(56, ems=2.2))
        pirate = within(pirate)
        face = art(figures.pirate_portrait, self.island.number, "caught" if won else "smug")
        page.put(face, pirate, motion=Motion.SHAKE if won else Motion.HOP, seconds=REACTING)
        put_bubble(page, bubble, self.t("pirate.beaten" if won else "pirate.gloats"), pirate)


class CatchEpilogue(IslandEpilogue[KrigMatch], KrigEpilogue):
    width = 2.3
    part = IslandPart.CATCH

    def __init__(self, app: App, match: KrigMatch) -> None:
        super().__init__(app, match)
        landing = match.landing()
        assert landing
        self._landing, self.island, self.stars = landing, landing.island, landing.stars

    def headline(self, count: CountUp) -> str:
        return self.t("voyage.caught_out" if self.won else "voyage.not_yet")

    def buttons(self) -> list[EndingButton]:
        return [*super().buttons(), *self.why_button()]

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        t, landing = self.t, self._landing
        if self.won:
            fact = t("voyage.caught", caught=landing.caught, count=landing.wrong_calls)
            advice = t("adventure.now_duel")
        else:
            fact, advice = t.show(landing.missing()), t("adventure.new_cards")
        self.put_verdict(page, rect, count, fact, advice)


class IslandDuelEpilogue(IslandEpilogue[IslandDuel], MissedChests[IslandDuel]):
    part = IslandPart.DUEL

    def __init__(self, app: App, match: IslandDuel) -> None:
        super().__init__(app, match)
        self.island, self.stars = match.island, sum(match.progress(CHILD).values())

    @property
    def won(self) -> bool:
        return bool(self.stars)

    def headline(self, count: CountUp) -> str:
        return self.t("voyage.won" if self.won else "voyage.not_yet")

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        """A loser is shown the chests that another card would have taken."""
        if self.won:
            name, idea = f"island.{self.island.id}.name", f"rule.{self.island.rule}.reminder"
            self.put_verdict(page, rect, count, self.t(name), self.t(idea))
        else:
            super().put_details(page, rect, count)


class IslandDuelTable(DuelTable[IslandDuel]):
    epilogue = IslandDuelEpilogue

    def new_commentator(self) -> Commentator:
        return PirateTalk(self.app, self.match.sides, PIRATES[self.match.island.id])
