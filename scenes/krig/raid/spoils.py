"""How one of a Raid's Duels ended: the coins, a treasure won or a life lost, and what got away."""

from pygame import Rect

from assets.art import duel as pictures
from assets.art import figures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.raid.match import RaidMatch, baits
from game.krig.raid.treasures import CREW, Treasure
from scenes.app import App
from scenes.common.faces import name_of
from scenes.common.staging import put_burst
from scenes.engine.layout import cut_bottom, cut_left, rows, within
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.sprites.piece import Art, Motion, art
from scenes.krig.duel.ending import Aftermath, Button
from scenes.krig.raid.status import put_lives
from scenes.stack import Route

PARTS = "name", "about"


class Spoils(Aftermath[RaidMatch]):
    most_misses = 2

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match, match.duel.winners())
        self._leg = match.raid.leg
        self._announced = False

    def match_in_play(self) -> RaidMatch:
        return self.match

    def headline(self) -> str:
        key = "won" if self._leg.won else "lost" if self._leg.lost else "drawn"
        return self.t(f"raid.spoils.{key}", pirate=name_of(self.match.sides[1], self.t))

    def figure(self) -> Art:
        mood = "caught" if self._leg.won else "smug"
        return art(figures.pirate_portrait, self._leg.stop.pirate.portrait, mood)

    def buttons(self) -> list[Button]:
        label = self.t("do.go_on" if self.match.finished else "raid.spoils.to_port")
        return [("again", label, self.close, "ship")]

    def close(self) -> None:
        self.stack.replace(self.stack.make(Route.TABLE, self.match))

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.crowned and not self._announced:
            self._announced = True
            if self._leg.lost or self._treasure:
                self.sound(Effect.LOST_LIFE if self._leg.lost else Effect.TREASURE)

    @property
    def _treasure(self) -> Treasure | None:
        return self._leg.stop.treasure if self._leg.won else None

    def put_review(self, page: Page, rect: Rect) -> None:
        misses, news = cut_bottom(rect, rect.height * (1 - 0.4), page.gap)
        self._put_news(page, page.plate(news, Ink.BAR, Ink.GOLD))
        super().put_review(page, misses)

    def _put_news(self, page: Page, rect: Rect) -> None:
        t, raid = self.t, self.match.raid
        picture, words = cut_left(rect, rect.width * 0.26, page.gap)
        if self._leg.lost:
            put_lives(page, picture, raid.lives + (not self.crowned))
            title, about = t("raid.spoils.life_lost"), t("raid.spoils.lives", count=raid.lives)
            about = about if raid.lives else t("raid.spoils.no_lives")
        elif treasure := self._treasure:
            if self.crowned:
                put_burst(page, within(picture), spread=1.2)
                page.put(art(pictures.treasure, treasure), within(picture), motion=Motion.POP)
            title, about = (t(f"treasure.{treasure}.{part}", mark=t.comma) for part in PARTS)
        else:
            page.put(art(icon, "coin"), within(picture.scale_by(0.7)))
            title = t("raid.spoils.purse", count=self.match.duel.coins[CREW])
            about = self._about_the_coins()
        top, below = rows(words, (1, 1.1))
        page.text(title, top, TextSize.LARGE, Ink.GOLD, LEFT, Weight.BLACK)
        page.text(about, below, TextSize.BODY, align=LEFT, top=True)

    def _about_the_coins(self) -> str:
        if not self._leg.won:
            return self.t("raid.spoils.no_life_lost")
        if self.match.finished:
            return self.t("raid.end.finish")
        count = baits(self._leg)
        return self.t("raid.spoils.baits" if count else "raid.spoils.spend", count=count)
