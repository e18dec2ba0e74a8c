"""Choosing who sits in a seat, and a newcomer's name and face."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from msgspec.structs import replace

from assets.sound import Effect
from game.arcade.looks import Kind, open_looks
from game.players import UNNAMED, Player, name_key
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.common.faces import face_of, name_of, short
from scenes.common.naming import Naming
from scenes.common.tiles import Tile, Tiles
from scenes.engine.input.screen import MENU, Screen
from scenes.engine.layout import cut_bottom
from scenes.engine.page import BUTTON_HEIGHT, Page
from scenes.scene import Scene

Done: TypeAlias = Callable[[Player], object]

FACES_ACROSS, FACES_DOWN = 6, 3


def pick_player(app: App, current: Player, taken: Sequence[Player], done: Done) -> None:
    """`taken` are the people in the other seats. With nobody else to choose, it asks for a name."""
    seated = {player.id for player in (current, *taken)}
    if current.character == UNNAMED and all(p.id in seated for p in app.store.players.all()):
        ask_name(app, current, taken, done)
    else:
        app.stack.push(PlayerPicker(app, current, taken, done))


def ask_name(app: App, unnamed: Player | None, taken: Sequence[Player], done: Done) -> None:
    """A known name gives that person. A new one goes to `unnamed`, or else to a newcomer."""
    t, people = app.words, app.store.players

    def named(name: str) -> None:
        if not name_key(name):
            return
        shown_so = (p for p in (*people.all(), *taken) if name_key(name_of(p, t)) == name_key(name))
        known = people.find(name) or next(shown_so, None)
        if known is None:
            player = people.rename(unnamed or people.named(name), name)
            app.stack.push(FacePicker(app, player, done))
        elif any(known.id == other.id for other in taken):
            seated = t("players.seated", name=short(name_of(known, t)))
            app.stack.push(Dialog(app, t("players.who"), seated))
        else:
            people.keep(known)
            done(known)

    app.stack.push(Naming(app, "", named))


class PlayerPicker(Scene):
    by_direction = True

    def __init__(self, app: App, current: Player, taken: Sequence[Player], done: Done) -> None:
        super().__init__(app)
        self._current, self._taken, self._done = current, taken, done
        people = app.store.players.all()
        self._people = people if current in people else [current, *people]
        self._tiles = Tiles()
        self.focus = current.id

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        t, current = self.t, self._current
        board = page.board(t("players.who"), 21)
        strip, body = cut_bottom(board, page.px(ems=BUTTON_HEIGHT), page.gap)
        self._tiles.put(page, t, body, [self._tile(player) for player in self._people])
        buttons: list[tuple[str, str, Callable[[], object], str]] = [
            ("face", t("players.face"), self._pick_face, "brush"),
            ("new", t("players.new"), partial(self._ask_name, None), "people"),
        ]
        if current.character == UNNAMED:
            label = t("players.give_name", name=name_of(current, t))
            buttons.insert(0, ("name", label, partial(self._ask_name, current), "feather"))
        page.buttons(strip, *buttons)

    def _tile(self, player: Player) -> Tile:
        name, face = name_of(player, self.t), face_of(player)
        if any(player.id == other.id for other in self._taken):
            refuse = partial(self.sound, Effect.REFUSE)
            return Tile(player.id, face, refuse, name, self.t("players.playing"))
        choose = partial(self._choose, player)
        return Tile(player.id, face, choose, name, lit=player.id == self._current.id)

    def _ask_name(self, unnamed: Player | None) -> None:
        ask_name(self.app, unnamed, self._taken, self._choose)

    def _pick_face(self) -> None:
        self.stack.push(FacePicker(self.app, self._current, self._choose))

    def _choose(self, player: Player) -> None:
        self.close()
        self._done(player)


class FacePicker(Scene):
    """Leaving it keeps the face that the player has."""

    by_direction = True

    def __init__(self, app: App, player: Player, done: Done | None = None) -> None:
        super().__init__(app)
        self._profile = app.store.players.profile(player)
        self._done = done
        self._tiles = Tiles(FACES_ACROSS, FACES_DOWN)
        self.focus = self._profile.face

    def compose(self, page: Page) -> None:
        player = self._profile.player
        title = self.t("players.pick_face", name=short(name_of(player, self.t)))
        tiles = [
            Tile(face, face_of(replace(player, face=face)), partial(self._wear, face))
            for face in dict.fromkeys([*open_looks(Kind.FACE, self._profile.progress), player.face])
        ]
        self._tiles.put(page, self.t, page.board(title, 16), tiles)

    def close(self) -> None:
        super().close()
        if self._done:
            self._done(self._profile.player)

    def _wear(self, face: str) -> None:
        self._profile.face = face
        self.app.store.players.save(self._profile)
        self.close()
