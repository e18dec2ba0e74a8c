"""A finished round again with every hand open, and the habit that has cost a person the most."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.art import figures, icons, rage_tiles
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.kinds import KINDS
from game.players import Level, Player
from game.rage.coaching.review import (
    FEWEST_GAMES,
    MOST_GAMES,
    CostliestHabit,
    Mistake,
    costliest_habit,
    costly_decisions,
    mistakes_in,
    rounds_of,
)
from game.rage.match import RageMatch
from game.rage.rules.cards import Move, Play, RageCard, Suit
from game.rage.rules.game import RageView
from game.rage.rules.round import Trick
from game.refusal import Refusal
from game.sentence import say
from game.task import Task
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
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
from scenes.engine.page import BUTTON_HEIGHT, LEFT, RIGHT, Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import STEPS, KeyHint, Scene
from scenes.faces import face_of, name_of, rage_face
from scenes.rage.looks import Cast, cast_of, in_words, move_name

# What the coach says below the hands, with the odds of a marked move and of the better one.

ODDS_SIZE = 0.8  # ems


def coach_face(mood: str) -> Art:
    return art(figures.robot_in_mood, Level.EXPERT, 0, mood)


def put_verdict(page: Page, t: Words, room: Rect, words: str, mistake: Mistake | None) -> None:
    face, room = cut_left(room, room.height, page.gap / 2)
    page.put(coach_face("calm"), within(face))
    room = page.plate(room, Ink.PLATE, Ink.GOLD if mistake else Ink.EDGE)
    if mistake:
        odds, room = cut_right(room, room.width * 0.3, page.gap)
        heading, *lines = rows(odds, 1 + len(mistake.chances))
        page.text(t("review.chances"), heading, ODDS_SIZE, Ink.DIM, LEFT)
        moves, inks = (mistake.made, mistake.better), (Ink.BAD, Ink.GOOD)
        for line, move, chance, ink in zip(lines, moves, mistake.chances, inks, strict=True):
            name, bar, number = columns(line, (4.2, 3.6, 2.2), page.gap / 2)
            page.name(move_name(move, t), name, ODDS_SIZE, align=LEFT)
            put_bar(page, inset(bar, 0, bar.height * (1 - 0.5) / 2), chance, ink)
            page.text(t.percent(chance), number, ODDS_SIZE, align=RIGHT)
    page.text(words, room, 0.95, align=LEFT)


def put_bar(page: Page, rect: Rect, share: float, ink: Ink) -> None:
    filled, empty = cut_left(rect, round(rect.width * share))
    page.fill(filled, ink)
    page.fill(empty, Ink.DARK)


# Every seat's open hand at one moment of a round. Lengths are units.

NAME_SHARES = 1.2, 1
TWO_LINES = 2.6  # ems: a strip this tall has the tricks under the name
NARROWEST_FACE = 56  # a narrower card is drawn as a tile


class ReviewedMove(NamedTuple):
    """The table just after one move of the round."""

    view: RageView  # with every hand and bid open
    trick: Trick
    mover: int
    better: Move | None  # what the mover should have done


def put_seats(page: Page, cast: Cast, room: Rect, moment: ReviewedMove) -> None:
    seats = moment.view.seats
    room = around(room.center, room.width, min(room.height, page.px(seats * 190)))
    for seat, strip in enumerate(rows(room, seats, page.px(2))):
        page.plate(strip, Ink.PLATE, Ink.GOLD if seat == moment.mover else Ink.EDGE)
        who, hand, table = columns(page.within_margins(strip, (6, 3)), (3.2, 5.6, 1.2), page.gap)
        _put_player(page, cast, who, seat, moment.view)
        size = _put_hand(page, cast, hand, seat, moment)
        if play := dict(moment.trick.played).get(seat):
            place = around(table.center, *size).move_to(right=table.right)
            copy = (moment.view.hands[seat] or ()).count(play.card)
            key = moment.view.round_number, seat, play.card, copy
            page.put(_picture(page, cast, play.card, play.named, place), place, key=key)
            if seat == moment.trick.winning.seat:
                side = min(place.height, page.px(52))
                page.icon("crown", Rect(0, 0, side, side).move_to(midright=place.midleft))


def _put_player(page: Page, cast: Cast, room: Rect, seat: int, view: RageView) -> None:
    portrait, room = cut_left(room, min(room.height, page.px(64)), page.gap / 2)
    page.put(cast.faces[seat], within(portrait))
    if room.height >= page.px(ems=TWO_LINES):
        name, count = rows(around(room.center, room.width, page.px(ems=TWO_LINES)), NAME_SHARES)
    else:
        name, count = columns(room, NAME_SHARES)
    page.name(cast.names[seat], name, align=LEFT)
    if view.has_bid[seat]:
        taken = cast.t("review.taken", tricks=len(view.taken_by(seat)), bid=view.bids[seat])
        page.text(taken, count, 0.8, Ink.DIM, LEFT)


def _put_hand(
    page: Page, cast: Cast, room: Rect, seat: int, moment: ReviewedMove
) -> tuple[int, int]:
    """Put the cards side by side, so that no number is half shown, and return their size."""
    view, space = moment.view, page.px(3)
    hand, widest = view.hands[seat] or (), room.width / view.hand_size - space
    width = min(widest, room.height * CARD_SHAPE)
    height = width / CARD_SHAPE
    if width < page.px(NARROWEST_FACE):
        height = min(room.height, page.px(NARROWEST_FACE) / CARD_SHAPE)
        width = min(widest, height * 1.1, page.px(NARROWEST_FACE) - 1)
    better = moment.better if seat == moment.mover and isinstance(moment.better, Play) else None
    group = "hand", seat
    for number, card in enumerate(hand):
        place = Rect(room.x + number * (width + space), room.centery - height / 2, width, height)
        copy = hand[:number].count(card)
        advised = better is not None and better.card == card and not copy
        if advised:
            light = art(rage_tiles.halo, page.theme[Ink.GOOD])
            page.put(light, inset(place, page.px(-4)), role=Role.DECOR, motion=Motion.POP)
        key = view.round_number, seat, card, copy
        page.put(_picture(page, cast, card, None, place), place, key=key, group=group)
        if advised:
            bulb = around(place.topright, place.width / 2, place.width / 2)
            page.icon("bulb", bulb, role=Role.DECOR, motion=Motion.POP)
    return int(width), int(height)


def _picture(page: Page, cast: Cast, card: RageCard, named: Suit | None, place: Rect) -> Art:
    if place.width >= int(page.px(NARROWEST_FACE)):
        return rage_face(card, cast.t, named)
    return art(rage_tiles.tile, card, named)


# The coach looks through a person's last games, and names the habit that cost the most.

WORDS_SIZE = 1.1  # ems


RAGE_KINDS = {kind.id for kind in KINDS.values() if kind.game == "rage"}


class HabitSearch(NamedTuple):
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
        self._found: dict[int, HabitSearch] = {}
        self._progress = 0.0

    def shown(self) -> None:
        self.stop_work()
        if self._seat not in self._found:
            self._progress = 0
            search = self._look_through(self._match.players[self._seat])
            self.work(search, partial(self._found.__setitem__, self._seat))

    def _look_through(self, player: Player) -> Task[HabitSearch]:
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
        return HabitSearch(matches, costliest_habit(by_game, rounds))

    def _last_games(self, player: Player) -> Task[list[tuple[RageMatch, int]]]:
        store, played = self.app.store, []
        for summary in (yield from store.results()):
            seat = summary.seat_of(player.id) if player.id else None
            if seat is not None and summary.kind in RAGE_KINDS:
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

    def _put_finding(self, page: Page, room: Rect, finding: HabitSearch | None) -> None:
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


# A finished round again, move by move, with every hand open and the costliest decisions marked.


class Review(Scene):
    def __init__(
        self, app: App, match: RageMatch, round_number: int, example: Mistake | None = None
    ) -> None:
        """With an `example` it opens at that move, and marks it from the start."""
        super().__init__(app)
        self._match = match
        self._round = round_number
        self._example = example
        self._step = example.move_number if example else 0  # the move that has just been made
        self._found: dict[int, list[Mistake]] = {}

    def shown(self) -> None:
        match = self._match
        if self._round not in self._found:
            seats = match.people or range(match.game.seats)
            search = costly_decisions(match.game, self._round, seats, 0, match.together)
            self.work(search, partial(self._found.__setitem__, self._round))

    @property
    def _mistakes(self) -> dict[int, Mistake]:
        found = (*self._found.get(self._round, ()), self._example)
        return {m.move_number: m for m in found if m and m.round_number == self._round}

    def _moment(self, mistake: Mistake | None) -> ReviewedMove:
        game = self._match.game.rewound(self._round, self._step)
        mover = game.round.to_move
        game.apply(self._match.game.rounds[self._round].moves[self._step])
        view = game.view(None, range(game.seats))
        # The last card of a trick has already swept it away, so show the trick that it ended.
        trick = view.tricks[-1] if view.tricks and not view.trick.played else view.trick
        return ReviewedMove(view, trick, mover, mistake.better if mistake else None)

    def compose(self, page: Page) -> None:
        mistake = self._mistakes.get(self._step)
        moment, gap = self._moment(mistake), page.gap / 2
        inside = page.panel(inset(page.body, page.gap))
        heading, inside = cut_top(inside, page.px(20, ems=0.8), gap)
        verdict, inside = cut_bottom(inside, page.px(62, ems=1.2), gap)
        timeline, inside = cut_bottom(inside, page.px(26), gap)
        self._put_heading(page, heading, moment.trick.trump)
        put_seats(page, cast_of(self._match, self.t), inside, moment)
        self._put_timeline(page, timeline)
        put_verdict(page, self.t, verdict, self._words(moment.mover, mistake), mistake)

    def _put_heading(self, page: Page, rect: Rect, trump: Suit | None) -> None:
        t, (title, rect) = self.t, columns(rect, (3, 1))
        page.text(t("review.title", round=self._round + 1), title, 1.4, Ink.GOLD, LEFT)
        badge, rect = cut_left(rect, rect.height, page.gap / 2)
        page.put(art(icons.suit_badge, trump) if trump else art(icons.icon, "no_trump"), badge)
        page.text(
            t("rage.trump_is", suit=trump) if trump else t("action.no_trump.name"), rect, align=LEFT
        )

    def _put_timeline(self, page: Page, rect: Rect) -> None:
        places = columns(rect, len(self._match.game.rounds[self._round].moves))
        for step, place in enumerate(places):
            tick = inset(place, page.unit, 0 if step == self._step else rect.height * (1 / 3))
            page.fill(tick, Ink.GOLD if step <= self._step else Ink.EDGE)
            page.control(None, place, partial(setattr, self, "_step", step))
        for step in self._mistakes:
            mark = around(places[step].center, rect.height, rect.height)
            page.icon("warning", mark, role=Role.DECOR)

    def _words(self, mover: int, mistake: Mistake | None) -> str:
        move, count = self._match.game.rounds[self._round].moves[self._step], len(self._mistakes)
        sentences = [say("review.made", name=mover, move=move.in_words)]
        if mistake:
            sentences.append(say("review.better", move=mistake.better.in_words))
            sentences += mistake.effect, say("review.cost", points=mistake.cost)
        elif self._round not in self._found:
            sentences.append(say("review.thinking"))
        else:
            sentences.append(say("review.found", count=count) if count else say("review.none"))
        return in_words(sentences, self._match.players, self.t)

    @property
    def _has_habits(self) -> bool:
        """Whether to offer the costliest habit.

        An example was opened from there, so it does not.
        """
        return bool(self._match.people) and not self._example

    def key_hints(self) -> list[KeyHint]:
        keys = [(Intent.LEFT, "review.back"), (Intent.RIGHT, "review.forward")]
        keys += [(Intent.CHOOSE, "review.next_mark")] * bool(self._mistakes)
        keys += [(Intent.DOWN, "review.other_round")] * (len(self._match.game.sheet) > 1)
        keys += [(Intent.HINT, "review.habit.open")] * self._has_habits
        return [(intent, self.t(key)) for intent, key in (*keys, (Intent.BACK, "do.back"))]

    def on(self, press: Press) -> None:
        game, marks = self._match.game, sorted(self._mistakes)
        if press.intent in (Intent.UP, Intent.DOWN):
            self._round, self._step = (self._round + STEPS[press.intent]) % len(game.sheet), 0
            self.sound(Effect.MOVE)
            self.shown()
        elif press.intent is Intent.CHOOSE and marks:
            self._step = next((step for step in marks if step > self._step), marks[0])
            self.sound(Effect.HINT)
        elif press.intent in (Intent.LEFT, Intent.RIGHT, Intent.GO, Intent.CHOOSE):
            last = len(game.rounds[self._round].moves) - 1
            self._step = max(0, min(last, self._step + STEPS.get(press.intent, 1)))
            self.sound(Effect.PLACE)
        elif press.intent is Intent.HINT and self._has_habits:
            self.sound(Effect.CHOOSE)
            self.stack.push(HabitReport(self.app, self._match, self._show_example))
        else:
            super().on(press)

    def _show_example(self, match: RageMatch, mistake: Mistake) -> None:
        self.stack.push(Review(self.app, match, mistake.round_number, mistake))
