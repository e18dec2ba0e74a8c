"""A finished round again, move by move, with every hand open and the costliest decisions marked."""

from functools import partial

from pygame import Rect

from assets.art import icons
from assets.sound import Effect
from assets.theme import Ink
from game.rage.coaching.review import Mistake, costly_decisions
from game.rage.match import RageMatch
from game.rage.rules.cards import Suit
from game.sentence import say
from scenes.app import App
from scenes.engine.focus import STEPS
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Role, art
from scenes.rage.cast import cast_of
from scenes.rage.reasons import in_words
from scenes.rage.review.habit import HabitReport
from scenes.rage.review.seats import Moment, put_seats
from scenes.rage.review.verdict import put_verdict
from scenes.scene import KeyHint, Scene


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

    def _moment(self, mistake: Mistake | None) -> Moment:
        game = self._match.game.rewound(self._round, self._step)
        mover = game.round.to_move
        game.apply(self._match.game.rounds[self._round].moves[self._step])
        view = game.view(None, range(game.seats))
        # The last card of a trick has already swept it away, so show the trick that it ended.
        trick = view.tricks[-1] if view.tricks and not view.trick.played else view.trick
        return Moment(view, trick, mover, mistake.better if mistake else None)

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
        """Not in an example, which came from there."""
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
