"""The coach looks through a person's last games, and names the habit that cost the most."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.players import Player
from game.rage.coaching.costliest_habit import (
    FEWEST_GAMES,
    MOST_GAMES,
    CostliestHabit,
    costliest_habit,
    mistakes_in,
    rounds_of,
)
from game.rage.coaching.review import Mistake
from game.rage.match import RageMatch
from game.refusal import Refusal
from game.task import Task
from scenes.app import App
from scenes.common.faces import face_of, name_of
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.sprites.piece import Motion
from scenes.rage.review.verdict import coach_face, put_bar
from scenes.scene import Scene

WORDS_SIZE = 1.1  # ems


class Finding(NamedTuple):
    matches: list[RageMatch]
    habit: CostliestHabit | None


class HabitReport(Scene):
    def __init__(
        self, app: App, match: RageMatch, show: Callable[[RageMatch, Mistake], object]
    ) -> None:
        """`show` opens the review of a mistake."""
        super().__init__(app)
        self._match, self._show = match, show
        self._seat = match.people[0]
        self._found: dict[int, Finding] = {}
        self._progress = 0.0

    def shown(self) -> None:
        self.stop_work()
        if self._seat not in self._found:
            self._progress = 0
            search = self._look_through(self._match.players[self._seat])
            self.work(search, partial(self._found.__setitem__, self._seat))

    def _look_through(self, player: Player) -> Task[Finding]:
        played = yield from self._last_games(player)
        matches = [match for match, _ in played]
        rounds = sum(len(rounds_of(match.game)) for match in matches)
        by_game: list[list[Mistake]] = []
        for match, seat in played if len(played) >= FEWEST_GAMES else ():
            by_game.append([])
            for number in rounds_of(match.game):
                by_game[-1] += yield from mistakes_in(match.game, number, seat, match.together)
                self._progress += 1 / rounds
                self.app.refresh()
        return Finding(matches, costliest_habit(by_game, rounds))

    def _last_games(self, player: Player) -> Task[list[tuple[RageMatch, int]]]:
        store, played = self.app.store, []
        for summary in (yield from store.results()):
            seat = summary.seat_of(player.id) if player.id else None
            if seat is not None and summary.kind in (RageMatch.kind, self._match.kind):
                yield
                with suppress(Refusal):  # a record that is gone or damaged is no evidence
                    if isinstance(match := store.record(summary), RageMatch):
                        played.append((match, seat))
            if len(played) == MOST_GAMES:
                break
        return played

    def compose(self, page: Page) -> None:
        t, player, finding = self.t, self._match.players[self._seat], self._found.get(self._seat)
        inside = page.board(t("review.habit.open"), 14)
        strip, inside = cut_bottom(inside, page.px(ems=BUTTON_HEIGHT), page.gap)
        coach, inside = columns(inside, (1, 3), page.gap)
        who, inside = cut_top(inside, page.px(ems=2.2), page.gap / 2)
        face, name = cut_left(who, who.height, page.gap)
        page.put(face_of(player, self._seat), within(face))
        page.name(name_of(player, t), name, 1.3, align=LEFT)
        clean = finding and not finding.habit and len(finding.matches) >= FEWEST_GAMES
        page.put(coach_face("glad" if clean else "calm"), within(coach))
        self._put_finding(page, page.plate(inside, Ink.PLATE), finding)

        buttons: list[tuple[str, str, Callable[[], object], str]] = [
            ("back", t("do.back"), self.close, "door")
        ]
        if finding and (habit := finding.habit):
            example = partial(self._show, finding.matches[habit.worst_game], habit.worst)
            buttons.append(("example", t("review.habit.example"), example, "eye"))
        if len(self._match.people) > 1:
            buttons.append(("next", t("review.habit.next_player"), self._next_player, "people"))
        page.buttons(strip, *buttons)

    def _put_finding(self, page: Page, room: Rect, finding: Finding | None) -> None:
        t = self.t
        if finding is None:
            words, bar = rows(room, 2)
            page.text(t("review.habit.thinking"), words, WORDS_SIZE)
            bar = around(bar.center, bar.width / 2, page.px(ems=0.7))
            put_bar(page, bar, self._progress, Ink.GOLD)
        elif (games := len(finding.matches)) < FEWEST_GAMES:
            page.text(t("review.habit.too_few", count=FEWEST_GAMES - games), room, WORDS_SIZE)
        elif not (habit := finding.habit):
            page.text(t("review.habit.none", count=games), room, WORDS_SIZE)
        else:
            name, evidence, tip = rows(room, (2, 2, 3))
            title = t(f"weakness.{habit.weakness}.name")
            page.text(title, name, 1.45, Ink.GOLD, LEFT, Weight.BLACK, motion=Motion.POP)
            facts = t("review.habit.evidence", times=habit.times, games=games, points=habit.cost)
            page.text(facts, evidence, align=LEFT, weight=Weight.REGULAR)
            page.text(t(f"weakness.{habit.weakness}.tip"), tip, WORDS_SIZE, Ink.SKY, LEFT)

    def _next_player(self) -> None:
        people = self._match.people
        self._seat = people[(people.index(self._seat) + 1) % len(people)]
        self.shown()
