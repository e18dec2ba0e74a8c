"""Who plays: the seats that every screen fills in the same way, and the pickers behind them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace
from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.arcade.prizes import LookKind, open_looks
from game.players import UNNAMED, Player, name_key
from scenes.dialog import Dialog
from scenes.engine.app import App
from scenes.engine.form import Row
from scenes.engine.layout import around, columns, cut_bottom, inset, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.piece import Art, art
from scenes.engine.scene import Scene
from scenes.faces import face_of, name_of, short
from scenes.naming import Naming
from scenes.rewards import put_faces

# A page of big picture buttons, each with a name under it: people, or faces.

MOST_ACROSS, MOST_DOWN = 6, 2


class Tile(NamedTuple):
    key: Hashable
    picture: Art
    choose: Callable[[], object]
    name: str = ""
    note: str = ""
    lit: bool = False


class Tiles:
    """A grid of picture buttons. If they need several pages, the last tile turns to the next."""

    def __init__(self, across: int = MOST_ACROSS, down: int = MOST_DOWN) -> None:
        self._across, self._down = across, down
        self._page: int | None = None

    def put(self, page: Page, t: Words, rect: Rect, tiles: Sequence[Tile]) -> None:
        tiles = self._shown(tiles, page.focus, t)
        down = ceil(len(tiles) / self._across)
        across = ceil(len(tiles) / down)
        shape = 0.86 if any(tile.name for tile in tiles) else 1
        largest, gap = page.px(210), page.gap
        width = min(largest, (rect.width + gap) / across - gap)
        height = min(width / shape, (rect.height + gap) / down - gap)
        width = min(width, height / shape)
        block = around(rect.center, rect.width, down * (height + gap) - gap)
        for row in range(down):
            line = tiles[row * across : (row + 1) * across]
            middle = block.centerx, block.y + row * (height + gap) + height / 2
            strip = around(middle, len(line) * (width + gap) - gap, height)
            for tile, place in zip(line, columns(strip, len(line), gap), strict=True):
                _put_tile(page, tile, place, with_note=any(tile.note for tile in tiles))

    def _shown(self, tiles: Sequence[Tile], focus: Hashable, t: Words) -> Sequence[Tile]:
        room = self._across * self._down - 1
        if len(tiles) <= room + 1:
            return tiles
        keys, pages = [tile.key for tile in tiles], ceil(len(tiles) / room)
        if focus in keys:
            self._page = keys.index(focus) // room
        shown = (self._page or 0) % pages
        turn, where = partial(setattr, self, "_page", shown + 1), f"{shown + 1} / {pages}"
        more = Tile("more", art(icons.icon, "people"), turn, t("players.more"), where)
        return [*tiles[shown * room : (shown + 1) * room], more]


def _put_tile(page: Page, tile: Tile, rect: Rect, *, with_note: bool) -> None:
    focused = page.control(tile.key, rect, tile.choose)
    inside, ink = page.button_face(rect, focused, tile.lit)
    if with_note:
        note, inside = cut_bottom(inside, page.px(ems=1.1))
        page.text(tile.note, note, 0.8, ink if focused else Ink.SKY, weight=Weight.REGULAR)
    if tile.name:
        name, inside = cut_bottom(inside, page.px(ems=1.4))
        page.name(tile.name, name, 1, ink)
    page.put(tile.picture, within(inset(inside, 0, page.px(6))))


# Choosing who sits in a seat, and a newcomer's name and face.

Done: TypeAlias = Callable[[Player], object]

FACES_ACROSS, FACES_DOWN = 6, 3


def pick_player(app: App, current: Player, taken: Sequence[Player], done: Done) -> None:
    """Ask who takes a seat. `taken` are the people in the other seats.

    With nobody else to choose, it asks for a name.
    """
    seated = {player.id for player in (current, *taken)}
    if current.character == UNNAMED and all(p.id in seated for p in app.store.players.all()):
        ask_name(app, current, taken, done)
    else:
        app.stack.push(PlayerPicker(app, current, taken, done))


def ask_name(app: App, unnamed: Player | None, taken: Sequence[Player], done: Done) -> None:
    """Ask for a name, and hand on the person who has it.

    A known name gives that person. A new one goes to `unnamed`, or else to a newcomer. An empty
    name gives `unnamed` as they are.
    """
    t, people = app.words, app.store.players

    def named(name: str) -> None:
        if not name_key(name):
            if unnamed:
                done(unnamed)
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
    """Lets a player choose a face. Leaving it keeps the face that they have."""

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
            for face in dict.fromkeys(
                [*open_looks(LookKind.FACE, self._profile.progress), player.face]
            )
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


# The people of one game.


class Seats:
    """The people of one game.

    The first seat is the current player's, so a change there holds everywhere.
    """

    def __init__(
        self,
        app: App,
        ids: Sequence[str] = ("",),
        changed: Callable[[list[str]], object] = lambda ids: None,
    ) -> None:
        """`ids` say who last had each seat, or are empty. `changed` is given the new ones."""
        self._app = app
        self._ids = ids
        self._changed = changed

    @property
    def people(self) -> list[Player]:
        roster = self._app.store.players
        current, people = roster.latest(), roster.seated(self._ids)
        # If the current player had another seat, it goes to the one who had the first.
        others = [people[0] if person.id == current.id else person for person in people[1:]]
        return [current, *others] if people else []

    @property
    def progress(self) -> dict[str, int]:
        """The highest value that any of these people has for a counter, so that a parent can take a
        child along.
        """
        best: dict[str, int] = {}
        for profile in map(self._app.store.players.profile, self.people):
            best |= {name: max(n, best.get(name, 0)) for name, n in profile.progress.items()}
        return best

    def pick(self, seat: int = 0) -> None:
        """Ask who takes this seat. The one after the last is a new seat."""
        people = self.people
        before, after = people[:seat], people[seat + 1 :]
        ids = [person.id for person in people]
        suggested = self._app.store.players.seated(ids if seat < len(ids) else [*ids, ""])[seat]

        def picked(player: Player) -> None:
            if seat == 0:
                self._app.store.players.note_playing([player])
            self._seat([*before, player, *after])

        pick_player(self._app, suggested, before + after, picked)

    def row(self, key: Hashable, label: str, seat: int) -> Row:
        person, pick = self.people[seat], partial(self.pick, seat)
        name = name_of(person, self._app.words)
        return Row(key, label, name, pick, picture=face_of(person), typed=True)

    def put_button(self, page: Page, key: Hashable, rect: Rect, seat: int = 0) -> None:
        person = self.people[seat]
        inside, ink = page.button_face(rect, page.control(key, rect, partial(self.pick, seat)))
        page.name(
            name_of(person, self._app.words), put_faces(page, inside, person), 1.05, ink, LEFT
        )

    def put(self, page: Page, rect: Rect) -> None:
        """The buttons for a game that is played alone or with a partner."""
        t, (first, *partner) = self._app.words, self.people
        places = columns(rect, (3, 3, 2.4) if partner else 2, page.gap / 2)
        self.put_button(page, "player", places[0])
        if partner:
            self.put_button(page, "partner", places[1], 1)
            page.button("alone", t("crew.alone"), places[2], partial(self._seat, [first]), size=1)
        else:
            page.button(
                "partner", t("crew.together"), places[1], partial(self.pick, 1), "people", 1
            )

    def _seat(self, people: Sequence[Player]) -> None:
        self._ids = ids = [person.id for person in people]
        self._changed(ids)
