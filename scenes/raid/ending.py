"""What a Raid adds to the ending, after each of its Duels and after the whole run."""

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
from game.krig.raid.match import THE_PIRATES, RaidMatch, baits, open_ships, undoing
from game.krig.raid.pirates import Captain
from game.krig.raid.rules import FINISH_POINTS, LIFE_POINTS, Leg
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import CREW, PIRATE, Treasure
from game.task import Task
from saves.games.tally import high_scores
from scenes.duel.drawing import MOONLIT_DECK
from scenes.duel.ending import MissedChests
from scenes.ending import CountUp, EndingButton, Epilogue
from scenes.engine.app import App
from scenes.engine.layout import cut_bottom, cut_left, cut_right, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page, TextSize
from scenes.engine.piece import Art, Motion, art
from scenes.faces import name_of
from scenes.raid.hold import item_of, put_item, put_lives
from scenes.routes import Route
from scenes.staging import put_burst

# How one of a Raid's Duels ended: the coins, a treasure won or a life lost, and what got away.


def _pirate_after(leg: Leg) -> Art:
    return art(figures.pirate_portrait, leg.duel.pirate.portrait, "caught" if leg.won else "smug")


class Spoils(MissedChests[RaidMatch]):
    most_misses = 2
    midway = True

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.result, self.players, self._leg = match.leg_result(), match.sides, match.raid.leg
        if self._leg.lost or self._treasure:
            self.fanfare = Effect.LOST_LIFE if self._leg.lost else Effect.TREASURE

    def headline(self, count: CountUp) -> str:
        key = "won" if self._leg.won else "lost" if self._leg.lost else "drawn"
        return self.t(f"raid.spoils.{key}", pirate=name_of(self.players[PIRATE], self.t))

    def pictures(self) -> tuple[Art, Art]:
        return _pirate_after(self._leg), super().pictures()[1]

    def buttons(self) -> list[EndingButton]:
        label = self.t("do.go_on" if self.match.finished else "raid.spoils.to_port")
        return [("again", label, partial(self.open_table, self.match), "ship")]

    @property
    def _treasure(self) -> Treasure | None:
        return self._leg.stop.treasure if self._leg.won else None

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        misses, news = cut_bottom(rect, rect.height * 0.6, page.gap)
        self._put_news(page, page.plate(news, Ink.BAR, Ink.GOLD), count.crowned)
        pirate, nothing_found = self.match.duel.pirate, self._misses == [] and not self._mix_ups
        # The Duel's review knows only the usual rule, and nothing of decks and tools.
        if isinstance(pirate, Captain) or (self._leg.lost and nothing_found):
            rule, cause = rows(page.plate(misses, Ink.BAR), 2, page.gap)
            put_item(page, inset(rule, page.gap / 2), item_of(pirate, self.t))
            words = self.t("raid.spoils.mastered") if self._leg.won else undoing(self.match.raid)
            page.text(self.t.show(words), cause, TextSize.LEAD, Ink.SKY)
        else:
            super().put_details(page, misses, count)

    def _put_news(self, page: Page, rect: Rect, crowned: bool) -> None:
        t, raid = self.t, self.match.raid
        picture, words = cut_left(rect, rect.width * 0.26, page.gap)
        if self._leg.lost:
            put_lives(page, picture, raid.lives + (not crowned))
            title, about = t("raid.spoils.life_lost"), t("raid.spoils.lives", count=raid.lives)
            about = about if raid.lives else t("raid.spoils.no_lives")
        elif treasure := self._treasure:
            shown, title, about = item_of(treasure, t)
            if crowned:
                put_burst(page, within(picture), spread=1.2)
                page.put(shown, within(picture), motion=Motion.POP)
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
        count = baits(self.match.duel)
        return self.t("raid.spoils.baits" if count else "raid.spoils.spend", count=count)


# The end of a Raid: its score, how that was made up, and what it has opened.


class RaidEpilogue(Epilogue[RaidMatch]):
    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    width = 1.7

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.raid = raid = match.raid
        self._next_sea = raid.sea + 1 if raid.won and raid.sea + 1 in SEAS else None
        self._rank: int | None = None

    def look_back(self) -> Task[None]:
        board = high_scores((yield from self.app.store.results())).get(self.result.board, [])
        self._rank = next((line.rank for line in board if line.score == self.raid.score), None)

    def headline(self, count: CountUp) -> str:
        sea = self.t(f"sea.{self.raid.sea}.name")
        return self.t("raid.end.won" if self.raid.won else "raid.end.lost", sea=sea)

    def pictures(self) -> tuple[Art, Art]:
        return _pirate_after(self.raid.leg), art(pictures.chest, CHEST_SIZES[-1], self.raid.won)

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        for line, place in zip(self._lines(), rows(rect, 6, page.gap / 2), strict=False):
            _put_line(page, place, *line)

    def buttons(self) -> list[EndingButton]:
        again = "again", self.t("raid.end.again"), partial(self._sail, self.raid.sea), "play"
        buttons: list[EndingButton] = [again]
        if sea := self._next_sea:
            onward = partial(self._sail, sea)
            buttons.insert(0, ("onward", self.t("raid.end.next_sea"), onward, "ship"))
        return buttons

    def _lines(self) -> list[tuple[Art, str, str]]:
        """The score's lines, each a picture, some words and any points.

        The most important come first.
        """
        t, raid, duel = self.t, self.raid, self.match.duel
        lines = [(art(icon, "coin"), t("raid.end.plunder"), t.show(raid.plunder))]

        def add(picture: Art | str, words: str, points: str = "") -> None:
            lines.append(
                (art(icon, picture) if isinstance(picture, str) else picture, words, points)
            )

        if raid.won:
            bonus = FINISH_POINTS + raid.lives * LIFE_POINTS
            add("crown", t("raid.end.finish_with", count=raid.lives), t.signed(bonus))
        else:
            portrait, name, about = item_of(duel.pirate, t)
            ours, theirs = duel.coins
            add(portrait, t("raid.end.beaten", pirate=name, theirs=theirs, ours=ours))
            if isinstance(duel.pirate, Captain):
                add("book", about)
            add("bulb", t.show(undoing(raid)))
        if self._rank:
            add("trophy", t("raid.end.rank", rank=self._rank))
        if ships := raid.ships_won():
            names = t.listed(t(f"ship.{ship.id}.name") for ship in ships)
            add(art(pictures.ship, ships[0].id), t("raid.end.ships", names=names))
        if self._next_sea:
            add("ship", t("raid.end.opens", sea=t(f"sea.{self._next_sea}.name")))
        if len(chain := raid.longest_chain()) > 2:
            add("flame", t("raid.end.chain", cards=" → ".join(map(t.show, chain))))
        if count := sum(map(baits, raid.fights)):
            add("eye", t("raid.end.baits", count=count))
        return lines

    def _sail(self, sea: int) -> None:
        """Start another Raid. A crew that has won a ship first chooses one."""
        crew, roster = self.match.players[CREW], self.app.store.players
        if any(len(open_ships(roster.profile(person).progress)) > 1 for person in crew.people):
            self.app.stack.switch(Route.RAID, sea, [person.id for person in crew.people])
        else:
            self.open_table(RaidMatch([crew, THE_PIRATES], new_raid(sea, self.app.random)))


def _put_line(page: Page, place: Rect, picture: Art, words: str, points: str) -> None:
    inside = page.plate(place, Ink.BAR)
    badge, inside = cut_left(inside, min(inside.height, inside.width * 0.12), page.gap)
    page.put(picture, within(inset(badge, page.gap / 3)))
    if points:
        number, inside = cut_right(inside, inside.width * 0.2)
        page.text(points, number, TextSize.FIGURE, Ink.GOLD, RIGHT, Weight.BLACK)
    page.text(words, inside, TextSize.LEAD, align=LEFT)
