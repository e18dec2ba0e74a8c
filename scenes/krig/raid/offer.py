"""The Raid among the ways to play in Krig's set-up."""

from assets.art import duel as pictures
from assets.art import figures
from game.krig.raid.pirates import GHOST
from game.krig.raid.treasures import Treasure
from scenes.engine.sprites.piece import Art, art
from scenes.krig.setup.offer import Offer
from scenes.stack import Route


class RaidOffer(Offer):
    id = "raid"
    icon = "heart"
    lesson = Route.DUEL_LESSON
    route = Route.RAID

    def pictures(self) -> list[Art]:
        left, right = (art(pictures.treasure, each) for each in (Treasure.CANNON, Treasure.PEARL))
        return [left, art(figures.pirate_portrait, GHOST.portrait, "smug"), right]
