"""What the two games' set-up screens share: two columns of choices, a line of help, and Start."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option
from scenes.engine.keys import Intent
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_bottom, inset, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Art, Motion
from scenes.engine.scene import KeyHint, Scene
from scenes.routes import Route


class Setup(Scene):
    cards_share = 0.0  # of the right column, which its list leaves free for the cards

    def __init__(self, app: App, game: Literal["krig", "rage"], lesson: Route) -> None:
        super().__init__(app)
        self.topic = game
        self.focus = "start"
        self._lesson = lesson
        self._forms = Form(self), Form(self)
        offered = app.store.settings.lessons_offered
        self._first_time = game not in offered
        if self._first_time:
            app.change_setting("lessons_offered", [*offered, game])

    def lists(self) -> tuple[list[Row], list[Row]]:
        raise NotImplementedError

    def faces(self) -> list[Art]:
        """Pictures of who will play, for the room below the left list."""
        raise NotImplementedError

    def cards(self) -> list[Art]:
        """Pictures of what they will play with, for the room below the right list."""
        raise NotImplementedError

    def help(self) -> str:
        """A line about the row that has the focus."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def advice(self) -> str:
        """A suggestion that is shown in place of the help, before the game starts."""
        return ""

    def put_ways(self, page: Page, body: Rect) -> Rect:
        """Anything above the lists. Gives the space left."""
        return body

    def put_cards(self, page: Page, room: Rect) -> None:
        put_pictures(page, room, self.cards(), CARD_SHAPE)

    def offers_lesson(self) -> bool:
        """False when those who will play have taken it."""
        return True

    def open_lesson(self) -> None:
        self.stack.open(self._lesson)

    def _learn(self) -> None:
        """Whoever comes back from the lesson is ready to start."""
        self.focus, self._first_time = "start", False
        self.open_lesson()

    def compose(self, page: Page) -> None:
        t = self.t
        strip, body = cut_bottom(
            page.board(t(f"game.{self.topic}")), page.px(ems=BUTTON_HEIGHT), page.gap / 2
        )
        note, body = cut_bottom(body, page.px(26, ems=1.1), page.gap / 2)
        places = columns(self.put_ways(page, body), 2, 2 * page.gap)
        kept, places[1] = cut_bottom(places[1], places[1].height * self.cards_share)
        left, right = (
            form.put(page, lines, place, 2.2 * min(page.tallness, 1.4))
            for form, lines, place in zip(self._forms, self.lists(), places, strict=True)
        )
        right.height += kept.height
        put_pictures(page, inset(left, 0, page.gap / 2), self.faces(), 1.0)
        self.put_cards(page, inset(right, 0, page.gap / 2))
        lesson = [("lesson", t("setup.lesson"), self._learn, "bulb")] * self.offers_lesson()
        if page.focus == "lesson" or (page.focus == "start" and self._first_time and lesson):
            page.text(t("setup.first_time", game=t(f"game.{self.topic}")), note, 1, Ink.GOLD)
        elif page.focus == "start" and self.advice():
            page.text(self.advice(), note, 1, Ink.GOLD)
        else:
            page.as_label(page.text(self.help(), note, 0.9, Ink.DIM, weight=Weight.REGULAR))
        page.buttons(strip, *lesson, ("start", t("setup.start"), self.start, "play"))

    def key_hints(self) -> list[KeyHint]:
        moves = (Intent.UP, self.t("do.move")), (Intent.RIGHT, self.t("do.change"))
        return [*moves, *super().key_hints(), (Intent.RULES, self.t("do.rules"))]

    def choice(
        self, choices: object, name: str, values: Sequence[Any], shown: Callable[[Any], str]
    ) -> Row:
        """A row for one of the remembered choices."""
        change = partial(self.remember, choices, name)
        label = self.t(f"setup.{name}")
        return option(name, label, values, getattr(choices, name), shown, change)

    def remember(self, choices: object, name: str, value: object) -> None:
        setattr(choices, name, value)
        self.app.store.save_settings()


def put_pictures(page: Page, room: Rect, pictures: Sequence[Art], shape: float) -> None:
    if pictures and room.height > page.px(70):
        width = min(room.width, len(pictures) * (room.height * shape + page.gap))
        places = columns(around(room.center, width, room.height), len(pictures), page.gap)
        for number, (picture, place) in enumerate(zip(pictures, places, strict=True)):
            page.put(picture, within(place, shape), key=(shape, number), motion=Motion.POP)
