"""What the end of any game has: a headline, confetti, and a way to play again."""

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from scenes.app import App
from scenes.engine.input.keys import Press
from scenes.engine.layout import cut_left, cut_right, cut_top, within
from scenes.engine.page import Page
from scenes.engine.script import Script
from scenes.engine.sprites.piece import Art, Motion
from scenes.scene import Scene

HOLDS = 0.7  # seconds, so that a key meant for the last battle does not start a rematch
STAR_STEP = 0.3


class Podium(Scene):
    def __init__(self, app: App, cheers: bool, stars: int = 0) -> None:
        super().__init__(app)
        self.focus = "again"
        self.age = 0.0
        self._cheers = cheers
        self.play(self._cheer(stars))

    def _cheer(self, stars: int) -> Script:
        yield 0.3
        self.sound(Effect.WIN if self._cheers else Effect.TIME_UP)
        if self._cheers and self.age:
            self.app.celebrate()
        for star in range(stars):
            yield STAR_STEP
            self.sound(Effect.STAR, 2 * star)

    def tick(self, seconds: float) -> None:
        self.age += seconds

    def on(self, press: Press) -> None:
        if self.age > HOLDS:
            super().on(press)

    def put_headline(self, page: Page, rect: Rect, words: str, figure: Art, prize: Art) -> Rect:
        """Gives the space below it."""
        top, rest = cut_top(rect, 96 * page.unit, page.gap / 2)
        left, top = cut_left(top, top.height, page.gap)
        right, top = cut_right(top, top.height, page.gap)
        for picture, place in (figure, left), (prize, right):
            page.put(picture, within(place), motion=Motion.POP, delay=0.2)
        page.text(words, top, 2, Ink.GOLD, weight=Weight.BLACK, motion=Motion.POP, seconds=0.4)
        return rest
