"""Cards, names and faces as the players see them."""

from collections.abc import Callable

from assets.art import cards, duel, figures, icons, prizes
from assets.words import Words
from game.arcade.looks import ALL_FACES
from game.krig.rules import cards as krig
from game.players import FACES, Level, Player
from game.rage.ladder.rivals import NIX, rival_of
from game.rage.rules import cards as rage
from scenes.engine.sprites.piece import Art, art

LONGEST_IN_A_SENTENCE = 19


def krig_face(card: krig.Card, t: Words) -> Art:
    return art(cards.krig_face, card, t.comma, t.show(card.caption or ""))


def rage_face(card: rage.Card, t: Words, named: rage.Suit | None = None) -> Art:
    return art(cards.rage_face, card, t.show(card.caption or ""), named)


def name_of(player: Player, t: Words) -> str:
    """A character's name, and an unnamed person's, follow the language."""
    if player.character in t:
        return t(player.character, number=player.number)
    return player.plain_name


def face_of(player: Player, seat: int = 0) -> Art:
    """A team has its first member's face. The seat colours a robot, and gives a guest a face."""
    kind, _, which = player.face.partition(".")
    if kind in CHARACTERS:
        return CHARACTERS[kind](which, player, seat)
    if player.level:
        return art(figures.robot, player.level, seat)
    if player.members:
        return face_of(player.members[0], seat)
    guests = FACES[seat % len(FACES)]
    return art(figures.animal, player.face if player.face in ALL_FACES else guests)


def _pirate(which: str, _: Player, __: int) -> Art:
    return art(figures.pirate_portrait, int(which) if which.isdecimal() else 0, "smug")


# The faces that are no animal's, written KIND or KIND.WHICH.
CHARACTERS: dict[str, Callable[[str, Player, int], Art]] = {
    "parrot": lambda *_: art(figures.parrot, "idle"),
    "pirate": _pirate,
    "rival": lambda _, player, __: art(prizes.rival, (rival_of(player) or NIX).id, "calm"),
    "ladder": lambda *_: art(icons.icon, "ladder"),
    "calendar": lambda *_: art(icons.icon, "calendar"),
    "chest": lambda *_: art(duel.chest, 5, False),
    "robot": lambda _, player, seat: art(figures.robot, player.level or Level.NORMAL, seat),
}


def short(name: str) -> str:
    """A name that leaves room for the rest of its sentence."""
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_IN_A_SENTENCE else f"{name[: LONGEST_IN_A_SENTENCE - 1]}…"
