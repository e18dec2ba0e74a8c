"""The characters and the islands. Numbers count from 0 and wrap round."""

from pygame import Surface

from assets.art.svg_files import drawing
from assets.painting import Size, picture
from game.players import Level

# Pirates and islands are in the map's order, to suit their names. The last row is the Raid's.
PIRATES = (
    "gunner", "old_salt", "cook", "lookout", "navigator",
    "fiddler", "bosun", "queen", "deckhand", "captain",
    "ghost", "minnow", "halfmast", "limbo", "penny", "farout", "rounder",
)  # fmt: skip
ISLANDS = (
    "palm", "wreck", "hut", "ice", "treasure",
    "waterfall", "volcano", "lighthouse", "skull", "fort",
)  # fmt: skip
SEAT_COLOURS = (  # of the robots, and of the seats' lines on the chart
    "#ff8a5c", "#d5dae6", "#7ed957", "#a98bff", "#5b9dff", "#ff7eb6", "#ffcf40", "#3fc1c9",
)  # fmt: skip
SEA_COLOURS = ("#5ab4ff", "#2478d4"), ("#ffe27a", "#e09a12"), ("#6fcfa0", "#27964a")  # water, sails


@picture
def parrot(pose: str, size: Size) -> Surface:
    """The parrot in one of its poses: idle, blink, cheer, squawk or think."""
    return drawing("parrot", size, pose=pose)


@picture
def pirate(number: int, mood: str, size: Size) -> Surface:
    """A pirate, who is smug or caught."""
    return drawing(f"pirates/{_pick(PIRATES, number)}", size, pose=mood)


@picture
def pirate_portrait(number: int, mood: str, size: Size) -> Surface:
    """A pirate against a patch of sky, since dark hair and skin are lost on dark wood."""
    portrait = drawing("pirates/parts/sky", size)
    portrait.blit(pirate(number, mood, size))
    return portrait


def robot(level: Level, number: int, size: Size) -> Surface:
    return robot_in_mood(level, number, "calm", size)


@picture
def robot_in_mood(level: Level, number: int, mood: str, size: Size) -> Surface:
    """A robot, which is calm, glad or sad."""
    return drawing(f"robots/{level}", size, pose=mood, colour=_pick(SEAT_COLOURS, number))


@picture
def covered_corners(size: Size) -> Surface:
    """A screen whose corners are hidden by a book and a hand. A face fits below each corner."""
    return drawing("scenery/covered_corners", size)


@picture
def animal(name: str, size: Size) -> Surface:
    return drawing(f"animals/{name}", size)


@picture
def island(number: int, size: Size) -> Surface:
    return drawing(f"islands/{_pick(ISLANDS, number)}", size)


@picture
def water(sea: int, size: Size) -> Surface:
    """A sea's patch of the map. Seas count from 1."""
    return drawing("islands/water", size, colour=SEA_COLOURS[sea - 1][0], stretch=True)


@picture
def raider(sea: int, size: Size) -> Surface:
    """The pirate ship that stands for a sea's Raid."""
    return drawing("islands/raider", size, colour=SEA_COLOURS[sea - 1][1])


def _pick(choices: tuple[str, ...], number: int) -> str:
    return choices[number % len(choices)]
