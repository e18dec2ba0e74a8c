"""Cards, names and faces as the players see them, and the looks that they have chosen."""

from collections.abc import Callable, Sequence
from functools import cache

from pygame import Surface

from assets.art import cards, duel, figures, icons, prizes
from assets.art.backdrops import TABLES, TableLook
from assets.art.figures import SEAT_COLOURS
from assets.words import Words
from game.arcade.prizes import ALL_FACES, USUAL, LookKind, worn
from game.krig.rules import cards as krig
from game.players import AND, FACES, Level, Player
from game.profile import Profile
from game.rage.ladder.rungs import NIX, rival_of
from game.rage.rules import cards as rage
from scenes.engine.app import App
from scenes.engine.page import Page
from scenes.engine.piece import Art, Backdrop, art

LONGEST_IN_A_SENTENCE = 19


def krig_face(card: krig.Card, t: Words) -> Art:
    return art(cards.krig_face, card, t.comma, t.show(card.caption or ""))


def rage_face(card: rage.RageCard, t: Words, named: rage.Suit | None = None) -> Art:
    return art(cards.rage_face, card, t.show(card.caption or ""), named)


def name_of(player: Player, t: Words) -> str:
    """A character's name, and an unnamed person's, follow the language."""
    if player.character in t:
        return t(player.character, number=player.number)
    if player.members and not player.name:
        return AND.join(name_of(member, t) for member in player.members)
    return player.plain_name


def face_of(player: Player, seat: int = 0) -> Art:
    """A team has its first member's face. The seat gives a guest a face."""
    kind, _, which = player.face.partition(".")
    if kind in CHARACTERS:
        return CHARACTERS[kind](which, player)
    if player.level:
        return _robot("", player)
    if player.members:
        return face_of(player.members[0], seat)
    guests = FACES[seat % len(FACES)]
    return art(figures.animal, player.face if player.face in ALL_FACES else guests)


def _robot(_: str, player: Player) -> Art:
    """A robot's face.

    Its colour follows from who it is, and the first few of each level all differ.
    """
    level, number = player.level or Level.NORMAL, player.character.rpartition(".")[2]
    known_by = sum(map(ord, player.id or player.name))
    colour = 3 * list(Level).index(level) + int(number) if number.isdecimal() else known_by
    return art(figures.robot, level, colour % len(SEAT_COLOURS))


def _pirate(which: str, _: Player) -> Art:
    return art(figures.pirate_portrait, int(which) if which.isdecimal() else 0, "smug")


# The faces that are no animal's, written KIND or KIND.WHICH.
CHARACTERS: dict[str, Callable[[str, Player], Art]] = {
    "parrot": lambda *_: art(figures.parrot, "idle"),
    "pirate": _pirate,
    "rival": lambda _, player: art(prizes.rival, (rival_of(player) or NIX).id, "calm"),
    "ladder": lambda *_: art(icons.icon, "ladder"),
    "ship": lambda *_: art(icons.icon, "ship"),
    "calendar": lambda *_: art(icons.icon, "calendar"),
    "chest": lambda *_: art(duel.chest, 5, False),
    "robot": _robot,
}


def line_colours(faces: Sequence[Art]) -> list[str]:
    """A different colour for each face. A robot gets its own, unless an earlier robot has it."""
    seats = {f.args[1]: s for s, f in reversed([*enumerate(faces)]) if f.paint is figures.robot}
    own = {seats[n]: colour for n, colour in enumerate(SEAT_COLOURS) if n in seats}
    free = (colour for colour in SEAT_COLOURS if colour not in own.values())
    return [own.get(seat) or next(free) for seat in range(len(faces))]


def short(name: str) -> str:
    """A name that leaves room for the rest of its sentence."""
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_IN_A_SENTENCE else f"{name[: LONGEST_IN_A_SENTENCE - 1]}…"


def dress(page: Page, app: App) -> None:
    """Put the chosen card back and table on a page.

    They are those of the first person in the game who has chosen one, or between games those of the
    last to play.
    """
    roster = app.store.players
    match = next(filter(None, (scene.match_in_play() for scene in app.stack)), None)
    people = [p for seat in match.players for p in seat.people] if match else [roster.latest()]
    profiles = [roster.profile(person) for person in people]
    if back := _chosen(profiles, LookKind.BACK):
        page.card_back = art(cards.won_back, back)
    if (table := _chosen(profiles, LookKind.TABLE)) and page.backdrop and page.backdrop.in_look:
        page.backdrop = _painted(page.backdrop.in_look, table)


def _chosen(profiles: Sequence[Profile], kind: LookKind) -> str:
    return next(filter(None, (worn(profile, kind) for profile in profiles)), USUAL)


@cache  # the stage paints a backdrop again whenever it is given another object
def _painted(paint: Callable[[Surface, TableLook], None], name: str) -> Backdrop:
    return Backdrop(lambda surface: paint(surface, TABLES[name]))
