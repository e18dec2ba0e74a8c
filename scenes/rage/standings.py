"""The end of a game of Rage: who won, and why."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from game.rage.match import RageMatch
from game.rage.rules.game import Game
from scenes.app import App
from scenes.common.faces import face_of
from scenes.common.podium import Podium
from scenes.engine.grid import Line, put_grid
from scenes.engine.layout import around, columns, cut_bottom, inset, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, art
from scenes.rage.looks import ROOM, side_name
from scenes.rage.sheet import Sheet
from scenes.scene import Scene


class Standings(Podium):
    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"

    def __init__(self, app: App, match: RageMatch, table: Callable[[App, RageMatch], Scene]):
        """`table` seats the rematch."""
        super().__init__(app, cheers=True)
        self._match = match
        self._table = table

    def compose(self, page: Page) -> None:
        t, players, game = self.t, self._match.players, self._match.game
        winners, standings = game.winners(), game.standings()
        words = t("end.wins", names=side_name(players, winners, t), count=len(winners))
        if len(winners) > 4:
            words = t("end.shared")
        face = face_of(players[winners[0]], winners[0])
        inside = self.put_headline(page, page.board(), words, face, art(icons.icon, "trophy"))
        strip, inside = cut_bottom(inside, 2.2 * page.em, page.gap / 2)
        note, inside = cut_bottom(inside, 10 * page.unit + 1.2 * page.em, page.gap / 2)
        lines = [
            Line(
                face_of(players[line.seats[0]], line.seats[0]),
                f"{line.place}.  {side_name(players, line.seats, t)}",
                (t.show(line.points), str(line.exact_bids)),
                line.place == 1,
            )
            for line in standings
        ]
        headings = t("sheet.points"), t("end.exact_bids")
        podium, table = columns(inside, (1, 1.7), 2 * page.gap)
        self._put_podium(page, podium)
        put_grid(page, table, headings, lines, 3.4)
        page.text(self._note(), note, 0.95, Ink.SKY, weight=Weight.REGULAR)
        page.buttons(
            strip,
            ("again", t("end.rematch"), self._rematch, "play"),
            (
                "sheet",
                t("end.sheet"),
                lambda: self.stack.push(Sheet(self.app, self._match)),
                "book",
            ),
            ("leave", t("end.leave"), self.close, "door"),
        )

    def _put_podium(self, page: Page, rect: Rect) -> None:
        best = self._match.game.standings()[:3]
        for line, column in zip(
            [*best[1:2], best[0], *best[2:]], columns(rect, len(best)), strict=True
        ):
            step, above = cut_bottom(column, column.height * (0.68 - 0.14 * line.place))
            block, ink = page.button_face(inset(step, page.unit, 0), focused=line.place == 1)
            page.text(str(line.place), block, 3, ink, weight=Weight.BLACK)
            side = min(above.width / len(line.seats), above.height)
            faces = around(above.center, side * len(line.seats), side)
            faces.bottom = above.bottom - round(3 * page.unit)
            for seat, place in zip(line.seats, columns(faces, len(line.seats)), strict=True):
                face = face_of(self._match.players[seat], seat)
                page.put(face, within(place), motion=Motion.POP, delay=0.9 - 0.2 * line.place)

    def _note(self) -> str:
        first, *others = self._match.game.standings()
        notes = [self.t("end.helped")] if self._match.hints or self._match.take_backs else []
        if others and others[0].points == first.points:
            key = "end.level_on_both" if others[0].place == 1 else "end.tie_break"
            bids = {"most": first.exact_bids, "fewer": others[0].exact_bids}
            notes.insert(0, self.t(key, points=first.points, **bids))
        return " ".join(notes)

    def _rematch(self) -> None:
        old = self._match
        game = Game(old.game.seats, old.game.rules)
        match = replace(old, players=list(old.players), game=game, hints=0, take_backs=0)
        self.stack.home(self._table(self.app, match))
