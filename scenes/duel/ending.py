"""What a Duel adds to the ending: the battles in which another card would have won more."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from assets.art import duel as pictures
from assets.art import figures
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.krig.duel.dealing import even_hands, rematch
from game.krig.duel.match import Duelling, DuelMatch
from game.krig.duel.review import Miss, missed_battles
from game.krig.duel.rules import CHEST_SIZES, SIDES
from game.krig.learning.guidance import next_for
from game.profile import Profile
from game.task import Task
from scenes.duel.drawing import MOONLIT_DECK, put_chest_and_words
from scenes.ending import Count, EndingButton, Epilogue
from scenes.engine.layout import (
    CARD_SHAPE,
    cut_left,
    cut_top,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Art, Role, art
from scenes.faces import krig_face, name_of, short
from scenes.krig.ending import RematchEpilogue
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.looks import hands_in_words
from scenes.routes import Route

MARK_SIZE = 0.42  # of a card's width


M = TypeVar("M", bound=Duelling)


class MissedChests(Epilogue[M]):
    """What any Duel ends with, a Raid's too."""

    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    most_misses = 3

    _misses: list[Miss] | None = None  # until they are found

    def pictures(self) -> tuple[Art, Art]:
        return art(figures.parrot, "cheer"), art(pictures.chest, CHEST_SIZES[-1], True)

    def look_back(self) -> Task[None]:
        people = [side for side in SIDES if not self.players[side].computer]
        self._misses = yield from missed_battles(self.match.duel, people, self.most_misses)

    def put_details(self, page: Page, rect: Rect, count: Count) -> None:
        if self._misses:
            heading, rect = cut_top(rect, page.px(34), page.gap / 2)
            page.text(
                self.t("duel.end.missed"), heading, TextSize.LEAD, Ink.GOLD, weight=Weight.BLACK
            )
            places = rows(rect, self.most_misses, page.gap / 2)
            for miss, place in zip(self._misses, places, strict=False):
                self._put_miss(page, place, miss)
        elif self._misses is not None:
            key, ink = ("well_played", Ink.GOOD) if self.won else ("none_missed", Ink.TEXT)
            put_chest_and_words(page, rect, self.t(f"duel.end.{key}"), ink)

    def _put_miss(self, page: Page, place: Rect, miss: Miss) -> None:
        t = self.t
        focused = page.control(("miss", miss.battle), place, partial(self._explain, miss))
        inside, ink = page.button_face(place, focused)
        width = min(inside.height * CARD_SHAPE, inside.width * 0.17)
        for card, mark in (miss.played, "cross"), (miss.better, "tick"):
            spot, inside = cut_left(inside, width, page.gap)
            face = within(spot, CARD_SHAPE)
            page.put(krig_face(card, t), face)
            badge = Rect(0, 0, width * MARK_SIZE, width * MARK_SIZE)
            badge.topright = face.move(page.gap / 2, 0).topright
            page.icon(mark, badge, role=Role.DECOR)
        top, below = rows(inside, (1, 2.2))
        name = short(name_of(self.match.chooser(miss.side, miss.battle), t))
        heading = t("duel.end.battle", number=miss.battle + 1, name=name)
        page.name(heading, top, TextSize.SMALL, ink if focused else Ink.DIM, LEFT)
        key = "duel.end.would_win" if miss.lost == miss.battle else "duel.end.could_save"
        cards = {name: t.card(getattr(miss, name)) for name in ("played", "better", "met")}
        words = t(key, count=miss.stake, later=miss.lost + 1, **cards)
        page.text(words, below, TextSize.BODY, ink, LEFT)

    def _explain(self, miss: Miss) -> None:
        """The battle that was lost, and the same with the card that would have won it."""
        fought = self.match.duel.battles[miss.lost].cards
        instead = (miss.met, miss.winner) if miss.side else (miss.winner, miss.met)
        headings = (
            self.t(f"duel.end.{key}", number=miss.lost + 1) for key in ("as_played", "instead")
        )
        self.app.stack.push(
            Explaining(self.app, list(map(topic_of_battle, (fought, instead), headings)))
        )


class DuelEpilogue(RematchEpilogue[DuelMatch], MissedChests[DuelMatch]):
    def buttons(self) -> list[EndingButton]:
        """A lesson that one of the players needs comes before playing again."""
        again = super().buttons()
        for person in (person for player in self.players for person in player.people):
            if isinstance(island := next_for(self.app.store.players.profile(person)), str):
                learn = partial(self.app.stack.open, Route.ISLAND_LESSON, island, person)
                return [("lesson", self.t("next.island_lesson.title"), learn, "bulb"), *again]
        return again

    def rematch(self, profiles: Sequence[Profile], steps: Sequence[int]) -> DuelMatch:
        return rematch(self.match, self.app.random, profiles, even_hands(steps) if steps else None)

    def steps_in_words(self, steps: Sequence[int]) -> str:
        return hands_in_words(self.t, self.players, even_hands(steps))
