"""The bar that shows the crew, with its lives, treasures, coins and score."""

from collections.abc import Sequence

from pygame import Rect

from assets.art import duel as pictures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.raid.match import RaidMatch
from game.krig.raid.rules import LIVES
from game.krig.raid.treasures import CREW, Treasure
from game.players import Player
from scenes.common.faces import face_of, name_of, short
from scenes.engine.layout import columns, cut_left, cut_top, inset, within
from scenes.engine.page import LEFT, RIGHT, Page, TextSize
from scenes.engine.sprites.piece import Motion, art
from scenes.krig.duel.cloth import put_price_tag

BREAKING = 0.6  # seconds, for a heart


def crew_name(crew: Player, t: Words) -> str:
    return t.listed(short(name_of(person, t)) for person in crew.people)


def put_status(page: Page, t: Words, match: RaidMatch) -> Rect:
    """Gives the room below it."""
    raid, crew = match.raid, match.players[CREW]
    bar, room = cut_top(inset(page.body, page.gap), page.px(62), page.gap)
    names, lives, treasures, purse, score = columns(
        page.plate(bar), (3.2, 1.5, 2, 1.3, 2.2), page.gap
    )
    for seat, person in enumerate(crew.people):
        face, names = cut_left(names, names.height, page.gap / 2)
        page.put(face_of(person, seat), face)
    page.name(crew_name(crew, t), names, TextSize.LEAD, align=LEFT)
    put_lives(page, inset(lives, 0, page.gap / 3), raid.lives)
    put_treasures(page, treasures, raid.treasures)
    put_price_tag(page, inset(purse, 0, page.gap / 4), t.show(raid.purse))
    page.text(
        t("measure.points", count=raid.score), score, TextSize.LEAD, Ink.SKY, RIGHT, Weight.BLACK
    )
    return room


def put_lives(page: Page, rect: Rect, lives: int) -> None:
    for life, place in enumerate(columns(within(rect, LIVES), LIVES)):
        heart = "heart" if life < lives else "heart_empty"
        page.icon(heart, place, key=("life", life), motion=Motion.SHAKE, seconds=BREAKING)


def put_treasures(page: Page, rect: Rect, treasures: Sequence[Treasure]) -> None:
    if count := len(treasures):
        for treasure, place in zip(treasures, columns(within(rect, count), count), strict=True):
            page.put(art(pictures.treasure, treasure), within(place))
