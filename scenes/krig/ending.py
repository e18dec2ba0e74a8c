"""What the ending shows of a traditional game or an island."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from pygame import Rect

from assets.art import figures, icons
from assets.sound import Tune
from assets.theme import Ink
from game.krig.match import KrigMatch
from game.krig.modes.landing import CHILD, MOST_STARS, Landing
from game.krig.modes.score import Measure
from game.krig.rules.game import SIDES
from game.profile import Profile
from scenes.ending import Podium, PodiumStep
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.layout import around, columns, cut_bottom, cut_top, rows, within
from scenes.engine.page import BUTTON_HEIGHT, Page, TextSize
from scenes.engine.piece import Motion, art
from scenes.faces import face_of, name_of, short
from scenes.krig.drawing import put_marks
from scenes.krig.explaining import Explaining, pages_for_replies
from scenes.krig.looks import ICONS, SHIP, load_profiles
from scenes.routes import Route
from scenes.staging import put_bubble, put_burst

# What every end of a traditional game offers: another game, and a look at the mistakes.

Button: TypeAlias = tuple[str, str, Callable[[], object], str]
MISTAKES_SHOWN = 4  # the latest


class KrigEnding(Podium):
    backdrop = SHIP
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, match: KrigMatch, cheers: bool, stars: int = 0) -> None:
        super().__init__(app, cheers, stars)
        self.match = match
        self._mistakes = match.mistakes()[-MISTAKES_SHOWN:]

    def put_board(self, page: Page, again: str, *more: Button) -> Rect:
        """With the buttons, of which the first says `again`. Gives the space above them."""
        strip, inside = cut_bottom(page.board(), page.px(ems=BUTTON_HEIGHT), page.gap)
        why: Button = "why", self.t("end.why"), self._explain, "bulb"
        page.buttons(
            strip,
            ("again", again, self._rematch, "play"),
            *[why] * bool(self._mistakes),
            *more,
            ("leave", self.t("end.leave"), self.close, "door"),
        )
        return inside

    def _explain(self) -> None:
        topics = pages_for_replies(self._mistakes, self.match.players, {}, self.t)
        self.stack.push(Explaining(self.app, topics))

    def _rematch(self) -> None:
        self.work(load_profiles(self.app.store, self.match.players), self._deal)

    def _deal(self, profiles: Sequence[Profile]) -> None:
        rematch = self.match.rematch(profiles, self.app.random)
        self.stack.replace(self.stack.make(Route.TABLE, rematch))


# The end of an island: its stars, or what was missing.

REACTING = 0.6  # seconds


class IslandEnding(KrigEnding):
    def __init__(self, app: App, match: KrigMatch, landing: Landing) -> None:
        super().__init__(app, match, cheers=landing.stars > 0, stars=landing.stars)
        self._landing = landing
        self.focus = "chart" if landing.stars else "again"

    def compose(self, page: Page) -> None:
        t, won, number = self.t, self._landing.stars > 0, self._landing.island.number
        chart = "chart", t("voyage.to_chart"), self._to_chart, "ship"
        inside = self.put_board(page, t("end.rematch" if won else "voyage.try_again"), chart)
        sailor, island = face_of(self.match.players[CHILD]), art(figures.island, number)
        words = t("voyage.won" if won else "voyage.not_yet")
        rest = self.put_headline(page, inside, words, sailor, island)
        pirate, verdict = columns(rest, (1, 1.9), 2 * page.gap)
        (self._put_stars if won else self._put_missing)(page, verdict)
        bubble, pirate = cut_top(pirate, page.px(56, ems=2.2))
        pirate = within(pirate)
        face = art(figures.pirate_portrait, number, "caught" if won else "smug")
        page.put(face, pirate, motion=Motion.SHAKE if won else Motion.HOP, seconds=REACTING)
        put_bubble(page, bubble, t("pirate.beaten" if won else "pirate.gloats"), pirate)

    def _put_stars(self, page: Page, rect: Rect) -> None:
        t, landing = self.t, self._landing
        stars, caught, advice = rows(rect, (2.6, 1, 1.2), page.gap / 2)
        stars = around(stars.center, min(stars.width, MOST_STARS * stars.height), stars.height)
        places = [within(place) for place in columns(stars, MOST_STARS, page.gap)]
        if self.stars_shown:
            put_burst(page, places[self.stars_shown - 1], spread=1.3)
        for number, place in enumerate(places):
            name = "star" if number < self.stars_shown else "star_empty"
            page.icon(name, place, motion=Motion.POP)
        page.text(
            t("voyage.caught", caught=landing.caught, count=landing.wrong_calls),
            caught,
            TextSize.LARGE,
        )
        page.text(t(f"voyage.stars_{landing.stars}"), advice, TextSize.LEAD, Ink.SKY)

    def _put_missing(self, page: Page, rect: Rect) -> None:
        t, landing = self.t, self._landing
        missing, catches, hearts, advice = rows(rect, (1.6, 1, 1, 1.4), page.gap / 2)
        page.text(t.show(landing.missing()), missing, TextSize.FIGURE, Ink.BAD)
        goal = t("voyage.goal", count=landing.to_catch)
        _put_tally(page, catches, goal, "caught", landing.caught, landing.to_catch)
        left = t("voyage.mistakes_left", number=landing.mistakes_left)
        _put_tally(page, hearts, left, "heart", landing.mistakes_left, landing.mistakes_allowed)
        page.text(t("voyage.stars_0"), advice, TextSize.LEAD, Ink.SKY)

    def _to_chart(self) -> None:
        self.stack.switch(Route.VOYAGE)


def _put_tally(page: Page, rect: Rect, words: str, icon: str, filled: int, count: int) -> None:
    label, marks = columns(page.plate(rect, Ink.BAR), (1.3, 1), page.gap)
    page.text(words, label, TextSize.LEAD)
    marks = around(marks.center, marks.width, min(marks.height, page.px(56)))
    put_marks(page, marks, icon, filled, count)


# The end of a game between two sides: who won, by what, and how the answers went.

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

    def _step(self, side: int) -> PodiumStep:
        player = self.match.players[side]
        faces = [face_of(member, n) for n, member in enumerate(player.members[:MOST_FACES])]
        place = 1 if side in self._winners else 2
        icon = ICONS[self.match.won_by]
        return PodiumStep(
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
            lines.append(
                GridLine(face, self._name(side), [*map(str, cells)], side in self._winners)
            )
        headings = [t(f"end.{heading}") for heading in ("right", "wrong", "streak", other)]
        rect = around(rect.center, rect.width, min(rect.height, page.px(20, ems=8.2)))
        put_grid(page, rect, headings, lines, NAME_SHARE)

    def _put_members(self, page: Page, rect: Rect, earns: Measure) -> None:
        """Each child's own stars or points."""
        for side, place in enumerate(columns(rect, len(SIDES), page.gap)):
            player, own = self.match.players[side], self._scores[side].by_member
            members = sorted(enumerate(player.members or (player,)), key=lambda m: -own[m[0]])
            lines = [
                GridLine(face_of(member, n), name_of(member, self.t), [str(self.rolled(own[n]))])
                for n, member in members[:MOST_MEMBERS]
            ]
            put_grid(page, place, [self.t(f"end.{earns}")], lines, NAME_SHARE)
