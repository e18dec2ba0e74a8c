"""The end of any game, drawn from its `Result`: the scores roll up, and the winner is crowned.

Each kind of match adds an `Epilogue`, with what stands beside the podium and where to go next.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from pygame import Rect

from assets.art import icons, staging
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from assets.words import Words
from game.kinds import KINDS
from game.krig.learning.guidance import next_for
from game.match import Match
from game.players import Player
from game.progress import LUCK, SHORTEST_FOR_A_STAR, STAR_FEATS, earns_stars
from game.task import Task
from saves.games.tally import Place, places
from scenes.announcer import WIDTH, Announcing
from scenes.engine.app import App
from scenes.engine.keys import GUARDED, InputContext, Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import BUTTON_HEIGHT, Page, TextSize
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.faces import face_of, name_of, short
from scenes.krig.looks import check_up_is_due, load_profiles
from scenes.rewards import put_stars
from scenes.routes import Route
from scenes.staging import Tone, put_burst

M = TypeVar("M", bound=Match)
EndingButton: TypeAlias = tuple[str, str, Callable[[], object], str]
"""A key, a label, what it does, and an icon."""

# The animation runs in beats: first the count, then the crown, and then the stars and fireworks.
BEAT = 0.07  # seconds
COUNT_BEATS = 12
STAR_BEATS = 5
FIREWORK_BEATS = 7
FIREWORKS = (  # where each goes off, as shares of the window, and its colour
    (0.12, 0.22, Ink.SKY),
    (0.88, 0.3, Ink.GOOD),
    (0.2, 0.6, Ink.BAD),
    (0.8, 0.14, Ink.GOLD),
    (0.08, 0.42, Ink.GOOD),
    (0.92, 0.58, Ink.SKY),
)
LAST_BEAT = COUNT_BEATS + FIREWORK_BEATS * (len(FIREWORKS) + 1)
HIGHEST_NOTE = 7
FIGURES_WAIT = 0.2  # seconds
MOST_NAMED = 4  # winners in a headline
MOST_FACES = 3  # of a crew on the podium
BLOCK_HEIGHTS = 0.5, 0.4, 0.34  # shares of the podium's height, by place
MEASURE_ICONS = {"cards": "cards", "coins": "coin", "stars": "points", "points": "points"}


class CountUp(NamedTuple):
    """How far the ending's animation has come."""

    beat: int
    stars: int  # that were won

    @property
    def crowned(self) -> bool:
        return self.beat >= COUNT_BEATS

    @property
    def stars_shown(self) -> int:
        return max(0, min(self.stars, (self.beat - COUNT_BEATS) // STAR_BEATS + 1))

    def rolled(self, score: int) -> int:
        """The number to show while a score counts up."""
        return score * min(self.beat, COUNT_BEATS) // COUNT_BEATS


class Epilogue(Generic[M]):
    """What one kind of match adds to the ending."""

    backdrop: ClassVar[Backdrop]
    tune: ClassVar[Tune | None] = None
    topic: ClassVar[str] = ""
    # The details are this many times as wide as the podium. With 0 there are none.
    width: float = 1.5
    stars = 0  # that were won on an island or a rung
    fanfare: Effect | None = None  # a further sound for when the count is over
    midway = False  # the match goes on, so the first button is the only way out

    def __init__(self, app: App, match: M) -> None:
        self.app, self.match = app, match
        self.result = match.result()
        self.players = match.players

    @property
    def t(self) -> Words:
        return self.app.words

    @property
    def won(self) -> bool:
        """False when the people at the keys have lost."""
        people = [seat for seat, player in enumerate(self.players) if not player.computer]
        return not people or any(seat in self.result.winners for seat in people)

    def names(self, seats: Sequence[int]) -> str:
        return self.t.listed(short(name_of(self.players[seat], self.t)) for seat in seats)

    def face(self, seat: int) -> Art:
        return face_of(self.players[seat], seat)

    def headline(self, count: CountUp) -> str:
        winners = self.result.winners
        if self.result.drawn or len(winners) > MOST_NAMED:
            return self.t("end.draw" if self.result.drawn else "end.shared")
        key = "end.team_wins" if self.players[winners[0]].members else "end.wins"
        return self.t(key, names=self.names(winners), count=len(winners))

    def pictures(self) -> tuple[Art, Art]:
        """What stands on each side of the headline."""
        return self.face(self.result.winners[0]), art(icons.icon, "trophy")

    def look_back(self) -> Task[None]:
        """Slow work for the details, such as a review of the game."""
        yield

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        raise NotImplementedError

    def note(self, focus: Hashable) -> str | None:
        """A line above the buttons. With None, no room is kept for one."""
        return None

    def buttons(self) -> list[EndingButton]:
        """The first has the focus. The ending adds the one that leaves."""
        raise NotImplementedError

    def open_table(self, match: Match) -> None:
        self.app.stack.switch(Route.TABLE, match)


class Ending(Announcing):
    announces_after = 2.0  # the count and the crown come first
    by_direction = True

    def __init__(self, app: App, epilogue: Epilogue[Any]) -> None:
        super().__init__(app)
        self.epilogue = epilogue
        self.backdrop, self.tune, self.topic = epilogue.backdrop, epilogue.tune, epilogue.topic
        self.focus = epilogue.buttons()[0][0]
        self._seconds = 0.0
        self._beat = LAST_BEAT if app.store.settings.reduced_motion else 0
        self._cheered = False
        match = epilogue.match
        people = [person for player in match.players for person in player.people]
        self._earned = [(one, n) for one in people if (n := app.store.stars_from(match, one))]
        self._stars = max([epilogue.stars, *(stars for _, stars in self._earned)])
        self._learners = people if KINDS[match.kind].game == "krig" and not epilogue.midway else []
        self._lesson: list[EndingButton] = []
        self._check_up: list[EndingButton] = []
        self.work(self._look_back(), lambda _: None)

    @property
    def count(self) -> CountUp:
        return CountUp(self._beat, self._stars)

    def match_in_play(self) -> Match | None:
        return self.epilogue.match if self.epilogue.midway else None

    # Any game of Krig may lead on to a lesson or to the check-up.

    def _look_back(self) -> Task[None]:
        yield from load_profiles(self.app.store, self._learners)
        self._find_offers()
        if self._lesson:
            self.focus = "lesson"
        self.app.refresh()
        yield from self.epilogue.look_back()

    def shown(self) -> None:
        """After a lesson or a check-up the focus is on playing, even if another lesson is due."""
        super().shown()
        if self.focus in ("lesson", "check_up"):
            self._find_offers()
            self.focus = self.epilogue.buttons()[0][0]

    def _find_offers(self) -> None:
        """There is room for one more button, and a lesson matters more than the check-up."""
        store, t = self.app.store, self.t
        self._lesson, self._check_up = [], []
        for person in self._learners:
            if isinstance(island := next_for(store.players.profile(person)), str):
                learn = partial(self.stack.open, Route.ISLAND_LESSON, island, person)
                label = self._whose(person, t("next.island_lesson.title"))
                self._lesson = [("lesson", label, learn, "planks")]
                return
        if person_due := next((one for one in self._learners if check_up_is_due(store, one)), None):
            sit = partial(self.stack.open, Route.CHECK_UP, person_due)
            label = self._whose(person_due, t("check_up.title"))
            self._check_up = [("check_up", label, sit, "target")]

    def _whose(self, person: Player, label: str) -> str:
        name = short(name_of(person, self.t))
        return f"{name}: {label}" if len(self._learners) > 1 else label

    # The animation.

    def tick(self, seconds: float) -> None:
        self._seconds += seconds * self.app.store.settings.animation_speed / 100
        beats, self._seconds = divmod(self._seconds, BEAT)
        if beats and self._beat < LAST_BEAT:
            stars, self._beat = self.count.stars_shown, self._beat + int(beats)
            if not self.count.crowned:
                self.sound(Effect.COUNT, HIGHEST_NOTE * self._beat // COUNT_BEATS)
            elif self.count.stars_shown > stars:
                self.sound(Effect.STAR, 2 * stars)
            self.app.refresh()
        if self.count.crowned and not self._cheered:
            self._cheered = True
            self.sound(Effect.WIN if self.epilogue.won else Effect.LOSE)
            if self.epilogue.fanfare:
                self.sound(self.epilogue.fanfare)
            if self.epilogue.won:
                self.app.celebrate()

    def skip(self) -> None:
        self._beat = max(self._beat, COUNT_BEATS + STAR_BEATS * max(0, self._stars - 1))
        super().skip()

    @property
    def _firework(self) -> int | None:
        """The firework that is going off now."""
        number = (self._beat - COUNT_BEATS) // FIREWORK_BEATS - 1
        return number if self.epilogue.won and 0 <= number < len(FIREWORKS) else None

    # The keys.

    def input_context(self, side: int | None) -> InputContext:
        return GUARDED

    def on(self, press: Press) -> None:
        counting = not self.count.crowned
        self.skip()
        if not (counting and press.intent in (Intent.CHOOSE, Intent.GO, Intent.OTHER)):
            super().on(press)

    def close(self) -> None:
        if self.epilogue.midway:
            self.epilogue.buttons()[0][2]()
        else:
            super().close()

    # The screen.

    def compose(self, page: Page) -> None:
        epilogue = self.epilogue
        strip, room = cut_bottom(page.board(), page.px(ems=BUTTON_HEIGHT), page.gap / 2)
        room = self._put_headline(page, room)
        if (note := epilogue.note(self.focus)) is not None:
            line, room = cut_bottom(room, page.px(14, ems=1.4), page.gap / 2)
            page.text(note, line, ink=Ink.SKY)
        else:
            room.height -= page.gap // 2
        if epilogue.match.star_feat and not epilogue.midway:
            line, room = cut_bottom(room, page.px(22, ems=1.1), page.gap / 2)
            self._put_stars(page, page.plate(line, Ink.BAR))
        if epilogue.width:
            split = rows if room.height > 0.7 * room.width else columns
            room, details = split(room, (1, epilogue.width), 2 * page.gap)
            epilogue.put_details(page, details, self.count)
        self._put_podium(page, room)
        leave = "leave", self.t("end.leave"), self.close, "door"
        buttons = *self._lesson, *epilogue.buttons(), *self._check_up
        page.buttons(strip, *buttons, *[leave] * (not epilogue.midway))

    def _put_headline(self, page: Page, rect: Rect) -> Rect:
        """The ribbon moves aside for an announcement. This returns the space below it."""
        if self._firework is not None:
            x, y, ink = FIREWORKS[self._firework]
            side = page.px(100)
            put_burst(page, around((x * page.body.w, y * page.body.h), side, side), ink)
        top, rest = cut_top(rect, page.px(96), page.gap / 2)
        if self.announcement:
            card, ribbon = cut_right(top, min(page.px(*WIDTH), top.width * 0.45), page.gap)
            self.announcement.put(page, card)
        else:
            left, top = cut_left(top, top.height, page.gap)
            right, ribbon = cut_right(top, top.height, page.gap)
            for picture, place in zip(self.epilogue.pictures(), (left, right), strict=True):
                page.put(picture, within(place), motion=Motion.POP, delay=FIGURES_WAIT)
        colour = Tone.GRAND.value[0] if self.epilogue.won else "#27508f"
        page.put(art(staging.ribbon, colour), ribbon, role=Role.GROUND, motion=Motion.POP)
        face = inset(ribbon, ribbon.width * 0.11, ribbon.height * 0.2)
        face.y -= round(ribbon.height * 0.07)
        words = self.epilogue.headline(self.count)
        page.text(words, face, 2, weight=Weight.BLACK, motion=Motion.POP)
        return rest

    def _put_stars(self, page: Page, rect: Rect) -> None:
        """Each person who has earned stars, and how stars are earned in this game."""
        side = min(rect.height, rect.width / 2 / max(1, sum(n + 1.4 for _, n in self._earned)))
        for number, (person, stars) in enumerate(self._earned):
            place, rect = cut_left(rect, side * (stars + 1), side * 0.4)
            face, row = cut_left(place, side)
            page.put(face_of(person, number), within(face))
            put_stars(page, row, min(stars, self.count.stars_shown), stars, Motion.POP)
        feat, result = self.epilogue.match.star_feat, self.epilogue.result
        key = "stars.for_answers" if result.measure == LUCK else f"stars.{feat}"
        if not any(earns_stars(result, seat) for seat in range(len(result.scores))):
            key = "stars.none_in_rage" if self.topic == "rage" else "stars.none_in_krig"
        goal = STAR_FEATS[feat]
        words = self.t(key, goal=goal, twice=2 * goal, **SHORTEST_FOR_A_STAR)
        page.text(words, rect, TextSize.SMALL, Ink.GOLD if self._earned else Ink.DIM)

    def _put_podium(self, page: Page, rect: Rect) -> None:
        """Two sides stand in the order of their seats. Of three, the best is in the middle."""
        result, players = self.epilogue.result, self.epilogue.players
        steps = [p for p in places(result) if not (result.solo and players[p.seats[0]].computer)]
        steps = steps or places(result)
        if len(steps) > 2:
            steps = [steps[1], steps[0], steps[2]]
        else:
            steps.sort(key=lambda step: step.seats)
        width = min(rect.width, page.px(len(steps) * 250))
        spots = columns(around(rect.center, width, rect.height), len(steps), page.gap / 3)
        # The winners are put first, so that their rays lie behind the others.
        for step, spot in sorted(zip(steps, spots, strict=True), key=lambda pair: pair[0].rank):
            self._put_step(page, spot, step)

    def _put_step(self, page: Page, column: Rect, step: Place) -> None:
        share = BLOCK_HEIGHTS[min(step.rank, len(BLOCK_HEIGHTS)) - 1]
        block, above = cut_bottom(column, column.height * share)
        portraits = [face for seat in step.seats for face in self._faces(seat)]
        side = min(column.width / len(portraits), column.height * 0.34)
        faces = around(above.center, side * len(portraits), side).move_to(bottom=above.bottom)
        winner = self.count.crowned and step.rank == 1
        if winner:
            put_burst(page, faces)
            if self._firework is not None and self._firework % 2 == 0:
                faces.y -= round(page.px(14))
        slab = round(page.px(16))
        page.put(art(staging.podium_block, step.rank, slab), block, role=Role.GROUND)
        for number, place in enumerate(columns(faces, len(portraits))):
            key = "step", step.seats, number
            page.put(portraits[number], within(place), key=key, motion=Motion.POP)
        if winner:
            crown = around(faces.center, side / 2, side / 2)
            crown.bottom = faces.top + round(crown.height * 0.3)
            sky = crown.move(0, -crown.top)
            page.icon("crown", crown, key=("crown", step.seats), origin=sky, role=Role.DECOR)
        self._put_score(page, cut_top(inset(block, slab, slab / 3), slab)[1], step)

    def _faces(self, seat: int) -> list[Art]:
        members = self.epilogue.players[seat].members[:MOST_FACES]
        return [face_of(member, n) for n, member in enumerate(members)] or [
            self.epilogue.face(seat)
        ]

    def _put_score(self, page: Page, front: Rect, step: Place) -> None:
        t, epilogue, (score, name) = self.t, self.epilogue, rows(front, (3, 2))
        starred = epilogue.stars and epilogue.result.solo
        if icon := "star" if starred else MEASURE_ICONS.get(epilogue.result.measure):
            width = page.width_of(t.show(step.score), 2.4, Weight.BLACK) + page.gap
            mark = min(score.height, score.width / 4)
            score = around(score.center, min(score.width, mark + width), score.height)
            badge, score = cut_left(score, mark)
            page.icon(icon, badge)
        page.text(t.show(self.count.rolled(step.score)), score, 2.4, Ink.DARK, weight=Weight.BLACK)
        page.name(epilogue.names(step.seats), name, 1.2, Ink.DARK)
