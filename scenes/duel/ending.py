"""What a Duel adds to the ending: the comparisons that went wrong, and advice on chests."""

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
from game.krig.duel.review import LostCard, Miss, lost_cards, missed_battles, plain_mistake
from game.krig.duel.rules import CHEST_SIZES, SIDES
from game.krig.learning.model import TO_ASK_MORE, diagnose
from game.profile import Profile
from game.task import Task
from scenes.duel.drawing import MOONLIT_DECK, put_chest_and_words
from scenes.ending import CountUp, Epilogue
from scenes.engine.layout import (
    CARD_SHAPE,
    columns,
    cut_left,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Art, art
from scenes.faces import krig_face, name_of, short
from scenes.krig.ending import RematchEpilogue
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.looks import hands_in_words, load_profiles
from scenes.krig.planks import put_lengths

M = TypeVar("M", bound=Duelling)


class MissedChests(Epilogue[M]):
    """What any Duel ends with, a Raid's too."""

    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    most_misses = 3

    _mix_ups: Sequence[LostCard] = ()
    _misses: list[Miss] | None = None  # until they are found

    def pictures(self) -> tuple[Art, Art]:
        return art(figures.parrot, "cheer"), art(pictures.chest, CHEST_SIZES[-1], True)

    def look_back(self) -> Task[None]:
        """The comparisons that went wrong come first, and advice fills the rows that are left."""
        store, duel, mix_ups = self.app.store, self.match.duel, []
        yield from load_profiles(store, self.players)
        people = [side for side in SIDES if not self.players[side].computer]
        for lost in lost_cards(duel):
            if lost.view.to_move in people:
                person = self.match.chooser(lost.view.to_move, lost.view.fought)
                diagnosis = diagnose(store.players.profile(person), TO_ASK_MORE)
                if lost.is_mix_up(diagnosis) or plain_mistake(lost.view, lost.card):
                    mix_ups.append(lost)
                yield
        mix_ups.sort(key=lambda lost: -lost.view.stake)
        mix_ups = sorted(mix_ups[: self.most_misses], key=lambda lost: lost.view.fought)
        misses = yield from missed_battles(duel, people, self.most_misses)
        told = {lost.view.fought for lost in mix_ups}
        misses = [miss for miss in misses if miss.lost not in told]
        self._mix_ups, self._misses = mix_ups, misses[: self.most_misses - len(mix_ups)]

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        if self._misses is None:
            return
        if not (self._mix_ups or self._misses):
            key, ink = ("well_played", Ink.GOOD) if self.won else ("none_missed", Ink.TEXT)
            put_chest_and_words(page, rect, self.t(f"duel.end.{key}"), ink)
            return
        heading, rect = cut_top(rect, page.px(34), page.gap / 2)
        title = self.t("duel.end.look_again" if self._mix_ups else "duel.end.missed")
        page.text(title, heading, TextSize.LEAD, Ink.GOLD, weight=Weight.BLACK)
        places = iter(rows(rect, self.most_misses, page.gap / 2))
        for lost in self._mix_ups:
            self._put_mix_up(page, next(places), lost)
        for miss in self._misses:
            self._put_miss(page, next(places), miss)

    def _put_mix_up(self, page: Page, place: Rect, lost: LostCard) -> None:
        """The two cards of the battle with the sign that is true between them, and their planks."""
        t, battle = self.t, lost.view.fought
        topic = partial(self._explain, battle)
        inside, ink = page.button_face(place, page.control(("mix_up", battle), place, topic))
        width = min(inside.height * CARD_SHAPE, inside.width * 0.15)
        both, inside = cut_left(inside, width * 2.5, page.gap)
        greater, sign, lesser = columns(both, (1, 0.5, 1))
        for card, spot in (lost.met, greater), (lost.card, lesser):
            page.put(krig_face(card, t), within(spot, CARD_SHAPE))
        page.text(">", sign, TextSize.HUGE / page.text_scale, ink, weight=Weight.BLACK)
        below = self._put_heading(page, inside, lost.view.to_move, battle, ink)
        in_all_rows = [card for each in self._mix_ups for card in (each.card, each.met)]
        put_lengths(page, t, below, (lost.card, lost.met), in_all_rows, ink)

    def _put_miss(self, page: Page, place: Rect, miss: Miss) -> None:
        """One card and the chest that it could have won. Two cards would read as a comparison."""
        t, topic = self.t, partial(self._explain, miss.lost, miss)
        inside, ink = page.button_face(place, page.control(("miss", miss.battle), place, topic))
        width = min(inside.height * CARD_SHAPE, inside.width * 0.15)
        both, inside = cut_left(inside, width * 2.5, page.gap)
        card, chest = columns(both, (1, 1.5))
        page.put(krig_face(miss.winner, t), within(card, CARD_SHAPE))
        picture = art(pictures.chest, min(miss.coins, CHEST_SIZES[-1]), False)
        page.put(picture, within(inset(chest, page.gap / 2), pictures.CHEST_SHAPE))
        below = self._put_heading(page, inside, miss.side, miss.battle, ink)
        key = "duel.end.would_win" if miss.lost == miss.battle else "duel.end.could_save"
        words = t(key, count=miss.coins, later=miss.lost + 1)
        page.text(words, below, TextSize.BODY, ink, LEFT)

    def _put_heading(self, page: Page, rect: Rect, side: int, battle: int, ink: Ink) -> Rect:
        """Put a row's heading, and return the space below it."""
        top, below = rows(rect, (1, 2.2))
        name = short(name_of(self.match.chooser(side, battle), self.t))
        heading = self.t("duel.end.battle", number=battle + 1, name=name)
        page.name(heading, top, TextSize.SMALL, Ink.DIM if ink is Ink.TEXT else ink, LEFT)
        return below

    def _explain(self, battle: int, miss: Miss | None = None) -> None:
        """The battle that was lost, and for advice the same with the card that would have won."""
        t, fought = self.t, self.match.duel.battles[battle].cards
        topics = [topic_of_battle(fought, t("duel.end.as_played", number=battle + 1))]
        if miss:
            instead = (miss.met, miss.winner) if miss.side else (miss.winner, miss.met)
            topics.append(topic_of_battle(instead, t("duel.end.instead", number=battle + 1)))
        self.app.stack.push(Explaining(self.app, topics))


class DuelEpilogue(RematchEpilogue[DuelMatch], MissedChests[DuelMatch]):
    def rematch(self, profiles: Sequence[Profile], steps: Sequence[int]) -> DuelMatch:
        return rematch(self.match, self.app.random, profiles, even_hands(steps) if steps else None)

    def steps_in_words(self, steps: Sequence[int]) -> str:
        return hands_in_words(self.t, self.players, even_hands(steps))
