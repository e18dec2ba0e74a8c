"""The end of a Duel: the podium, and the battles where another card would have won more."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeAlias, TypeVar

from pygame import Rect

from assets.art import duel as pictures
from assets.art import figures
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.krig.duel.match import Duelling, DuelMatch
from game.krig.duel.new_match import rematch
from game.krig.duel.review import Miss, missed_battles
from game.krig.duel.rules import CHEST_SIZES, SIDES
from game.profile import Profile
from scenes.duel.drawing import MOONLIT_DECK, put_chest_and_words
from scenes.ending import Podium, PodiumStep
from scenes.engine.app import App
from scenes.engine.layout import (
    CARD_SHAPE,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    rows,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page, TextSize
from scenes.engine.piece import Art, Role, art
from scenes.faces import face_of, krig_face, name_of, short
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.looks import load_profiles
from scenes.routes import Route

MARK_SIZE = 0.42  # of a card's width
MOST_FACES = 3


M = TypeVar("M", bound=Duelling)
Button: TypeAlias = tuple[str, str, Callable[[], object], str]


class Aftermath(Podium, Generic[M]):
    """What any Duel ends with, a Raid's too."""

    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    by_direction = True
    most_misses = 3

    def __init__(self, app: App, match: M, winners: Sequence[int]) -> None:
        people = [side for side in SIDES if not match.sides[side].computer]
        self._won = any(side in winners for side in people)
        super().__init__(app, cheers=self._won)
        self.match = match
        self.winners = winners
        self._misses: list[Miss] | None = None
        self.work(missed_battles(match.duel, people, self.most_misses), self._reviewed)

    def headline(self) -> str:
        if len(self.winners) > 1:
            return self.t("duel.end.draw")
        return self.t(
            "duel.end.wins", name=short(name_of(self.match.sides[self.winners[0]], self.t))
        )

    def figure(self) -> Art:
        return art(figures.parrot, "cheer")

    def buttons(self) -> list[Button]:
        """The first has the key "again"."""
        raise NotImplementedError

    def _reviewed(self, misses: list[Miss]) -> None:
        self._misses = misses

    def compose(self, page: Page) -> None:
        strip, inside = cut_bottom(page.board(), page.px(ems=BUTTON_HEIGHT), page.gap)
        prize = art(pictures.chest, CHEST_SIZES[-1], True)
        rest = self.put_headline(page, inside, self.headline(), self.figure(), prize)
        podium, review = columns(rest, (1, 1.55), 2 * page.gap)
        self.put_steps(page, podium, [self._step(side) for side in SIDES])
        self.put_review(page, review)
        page.buttons(strip, *self.buttons())

    def _step(self, side: int) -> PodiumStep:
        player = self.match.sides[side]
        faces = [face_of(each, side) for each in (player.members or (player,))[:MOST_FACES]]
        place = 1 if side in self.winners else 2
        return PodiumStep(
            faces, name_of(player, self.t), place, self.match.duel.coins[side], "coin"
        )

    def put_review(self, page: Page, rect: Rect) -> None:
        if self._misses:
            heading, rect = cut_top(rect, page.px(34), page.gap / 2)
            page.text(
                self.t("duel.end.missed"), heading, TextSize.LEAD, Ink.GOLD, weight=Weight.BLACK
            )
            places = rows(rect, self.most_misses, page.gap / 2)
            for miss, place in zip(self._misses, places, strict=False):
                self._put_miss(page, place, miss)
        elif self._misses is not None:
            key, ink = ("well_played", Ink.GOOD) if self._won else ("none_missed", Ink.TEXT)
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
        self.stack.push(
            Explaining(self.app, list(map(topic_of_battle, (fought, instead), headings)))
        )


class DuelEnding(Aftermath[DuelMatch]):
    def __init__(self, app: App, match: DuelMatch) -> None:
        super().__init__(app, match, match.winners())

    def buttons(self) -> list[Button]:
        again = "again", self.t("duel.end.again"), self._rematch, "play"
        return [again, ("leave", self.t("duel.end.leave"), self.stack.home, "door")]

    def _rematch(self) -> None:
        def deal(profiles: Sequence[Profile]) -> None:
            self.stack.switch(Route.TABLE, rematch(self.match, self.app.random, profiles))

        self.work(load_profiles(self.app.store, self.match.players), deal)
