"""What the two games' set-up screens share: two columns of choices, a line of help, and Start."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from game.arcade.prizes import BADGES_BY_ID
from game.players import Player
from game.profile import Profile
from scenes.engine.app import App
from scenes.engine.form import Form, Row, option
from scenes.engine.keys import Intent
from scenes.engine.layout import CARD_SHAPE, around, columns, cut_bottom, inset, within
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.engine.piece import Art, Motion
from scenes.engine.scene import KeyHint, Scene
from scenes.routes import Route


class Setup(Scene):
    cards_share = 0.0  # The right list leaves this share of its column free for the cards.

    def __init__(self, app: App, game: Literal["krig", "rage"]) -> None:
        super().__init__(app)
        self.topic = game
        self.focus = "start"
        self._forms = Form(self), Form(self)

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
        """Put anything that stands above the lists, and return the space left."""
        return body

    def other_ways(self) -> list[tuple[str, str, Callable[[], object], str]]:
        """Buttons beside Start, for ways to play that have a screen of their own."""
        return []

    def put_cards(self, page: Page, room: Rect) -> None:
        put_pictures(page, room, self.cards(), CARD_SHAPE)

    def people(self) -> list[Player]:
        """Those who will play."""
        raise NotImplementedError

    def lesson(self) -> str:
        """The name of the lesson for the game that is chosen."""
        return self.topic

    def _learner(self) -> Profile | None:
        """The first of the people who has not taken that lesson."""
        profiles = map(self.app.store.players.profile, self.people())
        return next((one for one in profiles if self.lesson() not in one.lessons), None)

    def _learn(self, learner: Profile) -> None:
        """Open the lesson, and leave the focus on Start for when the player comes back."""
        self.focus = "start"
        self.stack.open(Route[f"{self.lesson().upper()}_LESSON"], learner.player)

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
        learner = self._learner()
        lesson = (
            [("lesson", t("setup.lesson"), partial(self._learn, learner), "bulb")]
            if learner
            else []
        )
        newcomer = learner and not BADGES_BY_ID["regular"].reached(learner.progress)
        if page.focus == "lesson" or (page.focus == "start" and newcomer):
            page.text(t("setup.first_time", game=t(f"game.{self.topic}")), note, 1, Ink.GOLD)
        elif page.focus == "start" and self.advice():
            page.text(self.advice(), note, 1, Ink.GOLD)
        else:
            page.as_label(page.text(self.help(), note, 0.9, Ink.DIM, weight=Weight.REGULAR))
        page.buttons(
            strip, *lesson, *self.other_ways(), ("start", t("setup.start"), self.start, "play")
        )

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
