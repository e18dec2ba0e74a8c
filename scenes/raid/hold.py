"""What the crew has, as every screen of a Raid shows it: in a bar, and in full in the hold."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from pygame import Rect

from assets.art import duel as pictures
from assets.art import figures
from assets.art.icons import icon
from assets.fonts import Weight
from assets.sound import Tune
from assets.theme import Ink
from assets.words import Words
from game.krig.raid.match import RaidMatch, as_player
from game.krig.raid.offers import Offer
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.rules import FOUND_COINS, LIVES, Prize, Raid, RaidPhase, Supply
from game.krig.raid.treasures import CREW, Treasure
from game.players import Player
from scenes.duel.drawing import card_places, put_price_tag
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page, TextSize
from scenes.engine.piece import Art, Motion, art
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import face_of, krig_face, name_of, short
from scenes.table import Table

BREAKING = 0.6  # seconds, for a heart


class Item(NamedTuple):
    """A treasure, a tool, a supply or a pirate, as the players see it."""

    picture: Art
    name: str
    about: str


def item_of(thing: Prize | Pirate, t: Words) -> Item:
    match thing:
        case Treasure():
            about = t(f"treasure.{thing}.about", count=thing.adds, mark=t.comma)
            return Item(art(pictures.treasure, thing.id), t(f"treasure.{thing}.name"), about)
        case Offer():
            about = t("raid.tool", offer=offer_in_words(thing, t))
            return Item(art(pictures.treasure, thing.kind), t(f"tool.{thing.kind}"), about)
        case Supply():
            picture = art(icon, "heart" if thing is Supply.HEART else "coin")
            name = t(f"supply.{thing}.name", count=FOUND_COINS)
            return Item(picture, name, t(f"supply.{thing}.about"))
    portrait = art(figures.pirate_portrait, thing.portrait, "smug")
    return Item(portrait, name_of(as_player(thing), t), t.show(thing.about()))


def offer_in_words(offer: Offer, t: Words) -> str:
    what = t.card(offer.gives) if offer.gives else offer.what
    return t(f"offer.{offer.kind}.name", what=what)


def offer_sign(offer: Offer, t: Words) -> str:
    """What an offer does, in shapes that stand for digits."""
    return t(f"offer.{offer.kind}.sign", what=offer.what, mark=t.comma).replace(" ", "\xa0")


def crew_name(crew: Player, t: Words) -> str:
    return t.listed(short(name_of(person, t)) for person in crew.people)


def put_item(page: Page, rect: Rect, item: Item) -> None:
    picture, words = cut_left(rect, min(rect.height, rect.width * 0.2), page.gap)
    page.put(item.picture, within(picture))
    name, about = rows(words, (1, 2))
    page.name(item.name, name, TextSize.BODY, Ink.GOLD, LEFT)
    page.text(item.about, about, TextSize.SMALL, align=LEFT, top=True)


def _captain_ahead(captain: Captain, t: Words) -> Item:
    """The captain's rule and when it holds, so that nobody plays an earlier Duel by it."""
    item = item_of(captain, t)
    return item._replace(about=t("raid.last_duel", rule=item.about))


def _put_captain(page: Page, t: Words, strip: Rect, captain: Captain) -> None:
    (picture, _, words), size = _captain_ahead(captain, t), TextSize.BODY / page.text_scale
    width = min(strip.width, page.width_of(words, size) + page.px(84))
    inside = page.plate(strip.move_to(width=width, right=strip.right), Ink.BAR, Ink.GOLD)
    face, inside = cut_left(inside, inside.height, page.gap)
    page.put(picture, face)
    page.text(words, inside, size, Ink.GOLD, LEFT)


def put_lives(page: Page, rect: Rect, lives: int) -> None:
    for life, place in enumerate(columns(within(rect, LIVES), LIVES)):
        heart = "heart" if life < lives else "heart_empty"
        page.icon(heart, place, key=("life", life), motion=Motion.SHAKE, seconds=BREAKING)


def put_kit(
    page: Page, t: Words, rect: Rect, kit: Sequence[Prize | Pirate], acting: Collection[object] = ()
) -> None:
    """A row of pictures, in which those that are `acting` hop."""
    if count := len(kit):
        for thing, place in zip(kit, columns(within(rect, count), count), strict=True):
            motion = Motion.HOP if thing in acting else Motion.NONE
            page.put(
                item_of(thing, t).picture, within(place), key=(thing, motion, rect.y), motion=motion
            )


class Hold(Scene):
    """The captain, the treasures and the tools with what each does, and the crew's cards."""

    def __init__(self, app: App, raid: Raid) -> None:
        super().__init__(app)
        self._raid = raid

    def compose(self, page: Page) -> None:
        t, raid = self.t, self._raid
        room = page.board(t("raid.hold"))
        page.control(None, room, self.close)
        things = [_captain_ahead(raid.captain, t)] if raid.captain else []
        kit: list[Prize] = [*raid.treasures, *raid.tools]
        things += (item_of(thing, t) for thing in kit)
        across = 2 if len(things) <= 6 or page.upright else 3
        lines = ceil(len(things) / across)
        deck, shelves = cut_bottom(room, max(page.px(116), room.height - page.px(104 * lines)))
        places = [p for row in rows(shelves, lines) for p in columns(row, across, page.gap)]
        for thing, place in zip(things, places, strict=False):
            put_item(page, inset(place, 0, page.px(3)), thing)
        deck = around(deck.center, deck.width, deck.height - page.gap / 2)
        places = card_places(deck, len(raid.cards), page.gap / 3)
        for card, place in zip(raid.cards, places, strict=True):
            page.put(krig_face(card, t), place)

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.BACK, self.t("do.back"))]

    def on(self, press: Press) -> None:
        self.close()


class RaidScreen(Table[RaidMatch]):
    """A screen between the Duels. It lasts as long as the Raid is in one of its `phases`."""

    tune = Tune.KRIG
    topic = "duel"
    phases: ClassVar[tuple[RaidPhase, ...]]

    def __init__(self, app: App, match: RaidMatch) -> None:
        super().__init__(app, match)
        self.raid = match.raid

    @property
    def over(self) -> bool:
        return self.raid.phase not in self.phases

    def put_status(self, page: Page) -> Rect:
        """Put the bar at the top and the captain's rule, and return the room below them."""
        t, raid, crew = self.t, self.raid, self.match.players[CREW]
        bar, room = cut_top(inset(page.body, page.gap), page.px(62), page.gap / 3)
        names, lives, kit, purse, score = columns(
            page.plate(bar), (2.4, 1.3, 3.8, 1.1, 1.6), page.gap
        )
        for seat, person in enumerate(crew.people):
            face, names = cut_left(names, names.height, page.gap / 2)
            page.put(face_of(person, seat), face)
        page.name(crew_name(crew, t), names, TextSize.LEAD, align=LEFT)
        put_lives(page, inset(lives, 0, page.gap / 3), raid.lives)
        put_kit(page, t, kit, [*raid.treasures, *raid.tools])
        page.control(None, kit, self.open_hold)
        put_price_tag(page, inset(purse, 0, page.gap / 4), t.show(raid.purse))
        points = t("measure.points", count=raid.score)
        page.text(points, score, TextSize.LEAD, Ink.SKY, RIGHT, Weight.BLACK)
        if raid.captain:
            strip, room = cut_top(room, page.px(44), page.gap / 3)
            _put_captain(page, t, strip, raid.captain)
        return room

    def open_hold(self) -> None:
        self.stack.push(Hold(self.app, self.raid))

    def on(self, press: Press) -> None:
        if press.intent in (Intent.SCORES, Intent.CARD_LIST):
            self.open_hold()
        else:
            super().on(press)

    def hints(self, *keys: tuple[Intent, str]) -> list[KeyHint]:
        always = (Intent.CARD_LIST, "raid.hold"), (Intent.PAUSE, "do.pause")
        return [(intent, self.t(key)) for intent, key in (*keys, *always)]
