"""The end of a game between two sides: who won, by what, and how the answers went."""

from pygame import Rect

from assets.art import icons
from assets.theme import Ink
from game.krig.match import KrigMatch
from game.krig.modes.score import Measure
from game.krig.rules.game import SIDES
from scenes.app import App
from scenes.common.faces import face_of, name_of, short
from scenes.common.podium import Step
from scenes.engine.grid import Line, put_grid
from scenes.engine.layout import around, columns, cut_bottom
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import art
from scenes.krig.ending.scene import KrigEnding
from scenes.krig.looks import ICONS

NOTE = 14, 1.5
MOST_MEMBERS, MOST_FACES = 6, 3
NAME_SHARE = 2.2


class SidesEnding(KrigEnding):
    def __init__(self, app: App, match: KrigMatch) -> None:
        self._winners = match.winners()
        lost = all(match.players[side].computer for side in self._winners)
        super().__init__(app, match, cheers=not lost)
        self._scores = match.scores()
        self._totals = match.totals(self._scores)

    def compose(self, page: Page) -> None:
        match, first = self.match, self._winners[0]
        inside = self.put_board(page, self.t("end.rematch"))
        face, prize = face_of(match.players[first], first), art(icons.icon, "trophy")
        rest = self.put_headline(page, inside, self._headline(), face, prize)
        note, rest = cut_bottom(rest, page.px(*NOTE), page.gap / 2)
        podium, grid = columns(rest, (1, 1.2), 2 * page.gap)
        self.put_steps(page, podium if match.mode.earns else rest, list(map(self._step, SIDES)))
        if match.mode.earns:
            teams = any(player.members for player in match.players)
            (self._put_members if teams else self._put_sides)(page, grid, match.mode.earns)
        page.text(self._note(), note, TextSize.LEAD, Ink.SKY)

    def _name(self, side: int) -> str:
        return name_of(self.match.players[side], self.t)

    def _headline(self) -> str:
        first = self._winners[0]
        if len(self._winners) > 1:
            return self.t("end.draw")
        key = "end.team_wins" if self.match.players[first].members else "end.wins"
        return self.t(key, names=short(self._name(first)), count=1)

    def _step(self, side: int) -> Step:
        player = self.match.players[side]
        faces = [face_of(member, n) for n, member in enumerate(player.members[:MOST_FACES])]
        place = 1 if side in self._winners else 2
        icon = ICONS[self.match.won_by]
        return Step(
            faces or [face_of(player, side)], self._name(side), place, self._totals[side], icon
        )

    def _note(self) -> str:
        """What decided it."""
        t, match, first = self.t, self.match, self._winners[0]
        if len(self._winners) > 1:
            notes = [t(f"end.level_{match.won_by}")]
        elif self._totals[0] == self._totals[1]:
            most, fewer = (match.game.sides[side].cards for side in (first, 1 - first))
            notes = [t(f"end.tied_{match.won_by}", most=most, fewer=fewer)]
        else:
            most, fewer = self._totals[first], self._totals[1 - first]
            notes = [t(f"end.won_by_{match.won_by}", most=most, fewer=fewer)]
        for side in SIDES:
            if amount := match.head_start[side]:
                notes.append(t("end.head_start", name=short(self._name(side)), amount=amount))
        return " ".join(notes)

    def _put_sides(self, page: Page, rect: Rect, earns: Measure) -> None:
        t, match = self.t, self.match
        other = earns if match.won_by is Measure.CARDS else Measure.CARDS
        lines = []
        for side, score in enumerate(self._scores):
            figure = match.game.sides[side].cards if other is Measure.CARDS else score.earned
            cells = score.right, score.answers - score.right, score.best_streak, figure
            face = face_of(match.players[side], side)
            lines.append(Line(face, self._name(side), [*map(str, cells)], side in self._winners))
        headings = [t(f"end.{heading}") for heading in ("right", "wrong", "streak", other)]
        rect = around(rect.center, rect.width, min(rect.height, page.px(20, ems=8.2)))
        put_grid(page, rect, headings, lines, NAME_SHARE)

    def _put_members(self, page: Page, rect: Rect, earns: Measure) -> None:
        """Each child's own stars or points."""
        for side, place in enumerate(columns(rect, len(SIDES), page.gap)):
            player, own = self.match.players[side], self._scores[side].by_member
            members = sorted(enumerate(player.members or (player,)), key=lambda m: -own[m[0]])
            lines = [
                Line(face_of(member, n), name_of(member, self.t), [str(self.rolled(own[n]))])
                for n, member in members[:MOST_MEMBERS]
            ]
            put_grid(page, place, [self.t(f"end.{earns}")], lines, NAME_SHARE)
