"""What every end of a traditional game offers: another game, and a look at the mistakes."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from pygame import Rect

from assets.sound import Tune
from game.krig.match import KrigMatch
from game.profile import Profile
from scenes.app import App
from scenes.common.podium import Podium
from scenes.engine.layout import cut_bottom
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.krig.explaining.scene import Explaining
from scenes.krig.looks import SHIP
from scenes.krig.mistakes import topics_of
from scenes.krig.profiles import load_profiles
from scenes.stack import Route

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
        topics = topics_of(self._mistakes, self.match.players, {}, self.t)
        self.stack.push(Explaining(self.app, topics))

    def _rematch(self) -> None:
        self.work(load_profiles(self.app.store, self.match.players), self._deal)

    def _deal(self, profiles: Sequence[Profile]) -> None:
        rematch = self.match.rematch(profiles, self.app.random)
        self.stack.replace(self.stack.make(Route.TABLE, rematch))
