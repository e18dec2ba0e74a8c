"""Who plays: the person at the keys, alone or with a partner."""

from collections.abc import Callable

from pygame import Rect

from game.players import Player
from scenes.app import App
from scenes.arcade.parts import put_player_button
from scenes.common.picking import pick_player
from scenes.engine.layout import columns
from scenes.engine.page import Page


def change_player(app: App, taken: list[Player], then: Callable[[], object] = lambda: None) -> None:
    """Whoever is picked is the player from now on, in the menu too."""

    def picked(player: Player) -> None:
        app.store.players.note_playing([player])
        then()

    pick_player(app, app.store.players.latest(), taken, picked)


class WhoPlays:
    def __init__(self, app: App, partner: Player | None, changed: Callable[[], object]) -> None:
        self._app = app
        self._partner = partner
        self._changed = changed

    @property
    def people(self) -> list[Player]:
        roster = self._app.store.players
        first, partner = roster.latest(), self._partner
        return [first, roster.today(partner)] if partner and partner.id != first.id else [first]

    @property
    def progress(self) -> dict[str, int]:
        """The higher of their counters, so that a parent can take a child along."""
        both: dict[str, int] = {}
        for profile in map(self._app.store.players.profile, self.people):
            both |= {name: max(n, both.get(name, 0)) for name, n in profile.progress.items()}
        return both

    def put(self, page: Page, rect: Rect) -> None:
        t, (first, *others) = self._app.words, self.people
        places = columns(rect, (3, 3, 2.4) if others else 2, page.gap / 2)
        put_player_button(page, t, "player", places[0], first, self._change_player)
        if others:
            put_player_button(page, t, "partner", places[1], others[0], self._pick_partner)
            page.button("alone", t("crew.alone"), places[2], self._go_alone, size=1)
        else:
            page.button("partner", t("crew.together"), places[1], self._pick_partner, "people", 1)

    def _change_player(self) -> None:
        change_player(self._app, self.people[1:], self._changed)

    def _pick_partner(self) -> None:
        first = self.people[0]
        suggested = self._partner or self._app.store.players.seated([first.id, ""])[1]
        pick_player(self._app, suggested, [first], self._take_along)

    def _go_alone(self) -> None:
        self._take_along(None)

    def _take_along(self, partner: Player | None) -> None:
        self._partner = partner
        self._changed()
