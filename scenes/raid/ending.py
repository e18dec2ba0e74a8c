"""What the ending shows of one of a Raid's Duels, and of the whole Raid."""

from functools import partial

from pygame import Rect

from assets.art import duel as pictures
from assets.art import figures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.duel.rules import CHEST_SIZES
from game.krig.raid.dealing import new_raid
from game.krig.raid.match import THE_PIRATES, RaidMatch, baits
from game.krig.raid.rules import FINISH_POINTS, LIFE_POINTS
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import CREW, Treasure
from saves.games.summary import Summary
from saves.games.tally import high_scores
from scenes.duel.drawing import MOONLIT_DECK
from scenes.duel.ending import Aftermath, Button
from scenes.ending import Podium, PodiumStep
from scenes.engine.app import App
from scenes.engine.layout import columns, cut_bottom, cut_left, cut_right, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page, TextSize
from scenes.engine.piece import Art, Motion, art
from scenes.faces import face_of, name_of
from scenes.raid.chart import crew_name, put_lives
from scenes.routes import Route
from scenes.staging import put_burst

# How one of a Raid's Duels ended: the coins, a treasure won or a life lost, and what got away.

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


# The end of a Raid: its score, how that was made up, and what it has opened.

LINES = 6  # room for so many


class RaidEnding(Podium):
    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, cheers=match.raid.won)
        self.match, self.raid = match, match.raid
        self._next_sea = self.raid.sea + 1 if self.raid.won and self.raid.sea + 1 in SEAS else None
        self._rank: int | None = None
        self.focus = "onward" if self._next_sea else "again"
        self.work(app.store.results(), self._ranked)

    def _ranked(self, results: list[Summary]) -> None:
        board = high_scores(results).get(self.match.result().board, [])
        self._rank = next((line.rank for line in board if line.score == self.raid.score), None)

    def compose(self, page: Page) -> None:
        t, raid, crew = self.t, self.raid, self.match.players[CREW]
        strip, inside = cut_bottom(page.board(), page.px(ems=BUTTON_HEIGHT), page.gap)
        words = t("raid.end.won" if raid.won else "raid.end.lost", sea=t(f"sea.{raid.sea}.name"))
        mood = "caught" if raid.won else "smug"
        pirate = art(figures.pirate_portrait, raid.leg.stop.pirate.portrait, mood)
        prize = art(pictures.chest, CHEST_SIZES[-1], raid.won)
        rest = self.put_headline(page, inside, words, pirate, prize)
        podium, lines = columns(rest, (1, 1.7), page.gap)
        faces = [face_of(person, seat) for seat, person in enumerate(crew.people)]
        step = PodiumStep(faces, crew_name(crew, t), 1 if raid.won else 2, raid.score, "trophy")
        self.put_steps(page, podium, [step])
        for line, place in zip(self._lines(), rows(lines, LINES, page.gap / 2), strict=False):
            _put_line(page, place, *line)
        buttons = [("again", t("raid.end.again"), partial(self._sail, raid.sea), "play")]
        if sea := self._next_sea:
            buttons.insert(0, ("onward", t("raid.end.next_sea"), partial(self._sail, sea), "ship"))
        page.buttons(strip, *buttons, ("leave", t("duel.end.leave"), self.stack.home, "door"))

    def _lines(self) -> list[tuple[str, str, str]]:
        """Each is an icon, some words, and the points that it stands for."""
        t, raid = self.t, self.raid
        lines = [("coin", t("raid.end.plunder"), t.show(raid.plunder))]
        if raid.won:
            lines.append(("crown", t("raid.end.finish"), t.signed(FINISH_POINTS)))
            lives = t("raid.spoils.lives", count=raid.lives)
            lines.append(("heart", lives, t.signed(raid.lives * LIFE_POINTS)))
        else:
            lines.append(("ship", t("raid.end.reached", **self.match.stage().details), ""))
            lines.append(("bulb", t.show(raid.advice()), ""))
        if count := sum(map(baits, raid.legs)):
            lines.append(("star", t("raid.end.baits", count=count), ""))
        if self._rank:
            lines.append(("trophy", t("raid.end.rank", rank=self._rank), ""))
        if self._next_sea:
            lines.append(("ship", t("raid.end.opens", sea=t(f"sea.{self._next_sea}.name")), ""))
        return lines

    def _sail(self, sea: int) -> None:
        match = RaidMatch([self.match.players[CREW], THE_PIRATES], new_raid(sea, self.app.random))
        self.stack.switch(Route.TABLE, match)


def _put_line(page: Page, place: Rect, icon: str, words: str, points: str) -> None:
    inside = page.plate(place, Ink.BAR)
    badge, inside = cut_left(inside, min(inside.height, inside.width * 0.12), page.gap)
    page.icon(icon, inset(badge, page.gap / 3))
    if points:
        number, inside = cut_right(inside, inside.width * 0.2)
        page.text(points, number, TextSize.FIGURE, Ink.GOLD, RIGHT, Weight.BLACK)
    page.text(words, inside, TextSize.LEAD, align=LEFT)
