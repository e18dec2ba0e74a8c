"""The end of a game of Krig: who holds the most cards, and what the answers earned."""

from collections.abc import Callable, Mapping

from pygame import Rect

from assets.art import figures, icons
from assets.sound import Tune
from assets.theme import Ink
from game.krig.match import KrigMatch, Mode
from game.krig.modes.islands import Island
from game.krig.modes.referee import Referee
from game.krig.modes.voyage import MOST_STARS, landing
from game.krig.rules.game import SIDES
from game.profile import Profile
from scenes.app import App
from scenes.common.faces import name_of, short
from scenes.common.podium import Podium
from scenes.engine.grid import Line, put_grid
from scenes.engine.layout import around, columns, cut_bottom, inset, rows
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, art
from scenes.krig.dealing import load_profiles, rematch
from scenes.krig.looks import SHIP, face_of, island_of
from scenes.scene import Scene
from scenes.stack import Route


class Ending(Podium):
    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, match: KrigMatch, table: Callable[[App, KrigMatch], Scene]):
        """`table` seats the rematch."""
        island = island_of(match)
        stars = landing(island, match).stars if island else 0
        super().__init__(app, cheers=stars > 0 or not island, stars=stars)
        self._match = match
        self._table = table
        self._scores = Referee(match, {}).scores
        self.focus = "chart" if stars else "again"

    def compose(self, page: Page) -> None:
        t, island = self.t, island_of(self._match)
        strip, inside = cut_bottom(page.board(ems=17.5), 2.3 * page.em, page.gap)
        buttons = [("again", t("end.rematch"), self._rematch, "play")]
        if island:
            self._put_landing(page, inside, island)
            buttons.append(("chart", t("voyage.to_chart"), self._to_chart, "ship"))
        else:
            self._put_sides(page, inside)
        page.buttons(strip, *buttons, ("leave", t("end.leave"), self.close, "door"))

    def _put_sides(self, page: Page, rect: Rect) -> None:
        t, match = self.t, self._match
        winners = match.game.winners()
        team = match.players[winners[0]]
        words = t(
            "end.team_wins" if team.members else "end.wins", names=short(name_of(team, t)), count=1
        )
        words = words if len(winners) == 1 else t("end.draw")
        trophy = art(icons.icon, "trophy")
        rest = self.put_headline(page, rect, words, face_of(match, winners[0]), trophy)
        note, table = cut_bottom(rest, 2.6 * page.em)
        prize = "points" if match.mode is Mode.QUICK_DRAW else "stars"
        headings = ["cards"] if match.mode is Mode.CLASSIC else ["cards", prize, "right", "streak"]
        lines = []
        for side in SIDES:
            score, team = self._scores[side], match.players[side]
            right = t("so_many_of", part=score.right, whole=score.answers)
            cells = match.game.sides[side].cards, getattr(score, prize), right, score.best_streak
            shown = list(map(str, cells[: len(headings)]))
            lines.append(Line(face_of(match, side), name_of(team, t), shown, side in winners))
        put_grid(page, inset(table, 2 * page.gap, 0), [t(f"end.{h}") for h in headings], lines)
        bottom, top = (getattr(score, prize) for score in self._scores)
        if bottom != top:
            name = short(name_of(match.players[top > bottom], t))
            page.text(t(f"end.most_{prize}", name=name), note, 1.3, Ink.SKY)

    def _put_landing(self, page: Page, rect: Rect, island: Island) -> None:
        t, result = self.t, landing(island, self._match)
        pirate = art(figures.pirate_portrait, island.number, "caught" if result.stars else "smug")
        words = t("voyage.won" if result.stars else "voyage.not_yet")
        rest = self.put_headline(page, rect, words, pirate, art(figures.island, island.number))
        stars, caught, advice = rows(rest, (2.4, 1, 1.3), page.gap / 2)
        stars = around(stars.center, MOST_STARS * stars.height, stars.height)
        for number, place in enumerate(columns(stars, MOST_STARS)):
            name = "star" if number < self.stars_shown else "star_empty"
            page.icon(name, place, motion=Motion.POP)
        page.text(t("voyage.caught", caught=result.caught, count=result.wrong_calls), caught, 1.3)
        page.text(t(f"voyage.stars_{result.stars}"), advice, 1.05, Ink.SKY)

    def _rematch(self) -> None:
        self.work(load_profiles(self.app.store, self._match.players), self._deal)

    def _deal(self, profiles: Mapping[str, Profile]) -> None:
        own_deck = self.app.store.settings.krig.deck == "file"
        self.stack.replace(
            self._table(self.app, rematch(self._match, profiles, own_deck, self.app.random))
        )

    def _to_chart(self) -> None:
        self.stack.home()
        self.stack.open(Route.VOYAGE, self._match.players[0].id)
