"""What Krig adds to the ending: playing again, and how the answers went."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from pygame import Rect

from assets.sound import Tune
from game.even import EVEN, even_steps, even_tag, game_name
from game.krig.match import KrigMatch
from game.krig.rules.game import SIDES
from game.krig.score import Measure
from game.match import Match
from game.profile import Profile
from game.progress import LUCK
from game.task import Task
from scenes.ending import CountUp, EndingButton, Epilogue
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.layout import around, columns
from scenes.engine.page import Page
from scenes.faces import face_of, name_of, short
from scenes.krig.explaining import Explaining, pages_for_replies
from scenes.krig.looks import SHIP, between_people, load_profiles, points_in_words

MISTAKES_SHOWN = 4  # the latest
MOST_MEMBERS = 6
NAME_SHARE = 2.2


M = TypeVar("M", bound=Match)


class RematchEpilogue(Epilogue[M]):
    """Offers to play again, as an even game where two sides of people have a record."""

    _steps: Sequence[int] = ()  # of the next even game, once the results are read

    def rematch(self, profiles: Sequence[Profile], steps: Sequence[int]) -> M:
        """The same game again. With no steps given, the head start stays as it was."""
        raise NotImplementedError

    def steps_in_words(self, steps: Sequence[int]) -> str:
        raise NotImplementedError

    def look_back(self) -> Task[None]:
        yield from self._read_record()
        self.app.refresh()
        yield from super().look_back()

    def note(self, focus: Hashable) -> str | None:
        if not any(self._steps):
            return None
        key = "even.next" if self.app.store.settings.krig.even else "even.offer"
        return self.t(key, head_start=self.steps_in_words(self._steps))

    def buttons(self) -> list[EndingButton]:
        again = self.t("end.rematch")
        buttons: list[EndingButton] = [("again", again, self._play_again, "play")]
        if any(self._steps):
            on = self.app.store.settings.krig.even
            label = self.t("even.is_on" if on else "even.is_off")
            buttons.append(("even", label, self._toggle, "people"))
        return buttons

    def _read_record(self) -> Task[None]:
        if between_people(self.players) and self.result.measure != LUCK:
            game = game_name(self.match.kind, self.result.measure)
            self._steps = even_steps((yield from self.app.store.results()), game, self.players)

    def _toggle(self) -> None:
        choices = self.app.store.settings.krig
        choices.even = not choices.even
        self.app.store.save_settings()

    def _play_again(self) -> None:
        self.app.stack.top.work(self._deal(), self.open_table)

    def _deal(self) -> Task[Match]:
        yield from self._read_record()
        steps = self._steps
        if not self.app.store.settings.krig.even:
            steps = (0, 0) if EVEN in self.match.tags else ()
        match = self.rematch((yield from load_profiles(self.app.store, self.players)), steps)
        match.tags |= even_tag(steps)
        return match


class KrigEpilogue(RematchEpilogue[KrigMatch]):
    """Every card game offers another game, and a look at the mistakes."""

    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def buttons(self) -> list[EndingButton]:
        return [*super().buttons(), *self.why_button()]

    def why_button(self) -> list[EndingButton]:
        return [("why", self.t("end.why"), self._explain, "bulb")] if self.match.mistakes() else []

    def rematch(self, profiles: Sequence[Profile], steps: Sequence[int]) -> KrigMatch:
        match = self.match.rematch(profiles, self.app.random)
        if steps and match.won_by is not Measure.CARDS:
            match.head_start = match.mode.even_points(steps, match.game.ending)
        return match

    def steps_in_words(self, steps: Sequence[int]) -> str:
        points = self.match.mode.even_points(steps, self.match.game.ending)
        return points_in_words(self.t, self.players, points)

    def _explain(self) -> None:
        mistakes = self.match.mistakes()[-MISTAKES_SHOWN:]
        pages = pages_for_replies(mistakes, self.players, {}, self.t)
        self.app.stack.push(Explaining(self.app, pages))


class SidesEpilogue(KrigEpilogue):
    def __init__(self, app: App, match: KrigMatch) -> None:
        super().__init__(app, match)
        self.width = 1.2 if match.mode.earns else 0
        self._scores, self._totals, self._winners = (
            match.scores(),
            self.result.scores,
            self.result.winners,
        )

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        earns = self.match.mode.earns
        assert earns
        if any(player.members for player in self.players):
            self._put_members(page, rect, count)
        else:
            self._put_sides(page, rect, earns)

    def _name(self, side: int) -> str:
        return name_of(self.players[side], self.t)

    def note(self, focus: Hashable) -> str:
        """What decided the game, and the next game's head start."""
        t, match, first = self.t, self.match, self._winners[0]
        if len(self._winners) > 1:
            notes = [t(f"end.level_{match.won_by.word}")]
        elif self._totals[0] == self._totals[1]:
            most, fewer = (match.game.sides[side].cards for side in (first, 1 - first))
            notes = [t("end.tied", most=most, fewer=fewer)]
        else:
            most, fewer = self._totals[first], self._totals[1 - first]
            notes = [t(f"end.won_by_{match.won_by.word}", most=most, fewer=fewer)]
        for side in SIDES:
            if amount := match.head_start[side]:
                notes.append(t("end.head_start", name=short(self._name(side)), amount=amount))
        if focus in ("again", "even") and (next_game := super().note(focus)):
            return f"{notes[0]} {next_game}"
        return " ".join(notes)

    def _put_sides(self, page: Page, rect: Rect, earns: Measure) -> None:
        t, match = self.t, self.match
        other = earns if match.won_by is Measure.CARDS else Measure.CARDS
        lines = []
        for side, score in enumerate(self._scores):
            figure = match.game.sides[side].cards if other is Measure.CARDS else score.earned
            cells = score.right, score.answers - score.right, score.best_streak, figure
            face = face_of(match.players[side], side)
            lines.append(
                GridLine(face, self._name(side), [*map(str, cells)], side in self._winners)
            )
        headings = [t(f"end.{heading}") for heading in ("right", "wrong", "streak", other.word)]
        rect = around(rect.center, rect.width, min(rect.height, page.px(20, ems=8.2)))
        put_grid(page, rect, headings, lines, NAME_SHARE)

    def _put_members(self, page: Page, rect: Rect, count: CountUp) -> None:
        """Each child's own points."""
        for side, place in enumerate(columns(rect, len(SIDES), page.gap)):
            player, own = self.match.players[side], self._scores[side].by_member
            members = sorted(enumerate(player.members or (player,)), key=lambda m: -own[m[0]])
            lines = [
                GridLine(face_of(member, n), name_of(member, self.t), [str(count.rolled(own[n]))])
                for n, member in members[:MOST_MEMBERS]
            ]
            put_grid(page, place, [self.t("end.points")], lines, NAME_SHARE)
