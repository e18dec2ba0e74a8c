"""The illustrated rules of both games."""

from functools import partial

from pygame import Rect

from assets.art import cards
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.rules import spelling
from game.rage.rules import cards as rage
from scenes.app import App
from scenes.common.faces import krig_face, rage_face
from scenes.engine.focus import STEPS
from scenes.engine.form import put_tabs
from scenes.engine.input.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_left,
    cut_right,
    cut_top,
    inset,
    within,
)
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Art, Motion, art
from scenes.scene import KeyHint, Scene, topic_of

# Each page's picture: cards as in a record, # for a back, ! after a winner, and signs between.
PAGES = {
    "krig": {
        "battle": "0,29! > 0,281",
        "war": "0,8 = 0,80 # # # 0,4",
        "colours": "0,29 0,281 3/4 0,2+0,09 ~0,73:4",
        "green": "0,725 ≤ ~0,73:4 ≤ 0,734",
        "parrot": "parrot! > 99,99",
        "stars": "4,8! > 4,63",
    },
    "rage": {
        "bids": "Y3 O11 R15 P0 G8 B13",
        "tricks": "R9 R12! G15 R2",
        "trump": "R9 R12 B1! R15",
        "actions": "+5 -5 CT NT JK",
        "joker": "B15 JK:B! R3",
        "points": "+5 -5",
    },
}
SIGNS = ">", "=", "≤"


class Rules(Scene):
    is_the_rules = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        game = topic_of(self.stack) or "krig"
        self._pages = [(game, name) for game, pages in PAGES.items() for name in pages]
        self._open(list(PAGES).index(game))

    def _open(self, tab: int) -> None:
        self._page = next(n for n, (game, _) in enumerate(self._pages) if game == list(PAGES)[tab])

    def compose(self, page: Page) -> None:
        t, (game, name) = self.t, self._pages[self._page]
        top, body = cut_top(page.board(), 2.1 * page.em, page.gap)
        tabs, top = cut_left(top, top.width * 0.3, 2 * page.gap)
        number, title = cut_right(top, 4 * page.em)
        put_tabs(page, tabs, [t(f"game.{g}") for g in PAGES], list(PAGES).index(game), self._open)
        page.text(t(f"rules.{game}.{name}.title"), title, 1.5, Ink.GOLD, LEFT, Weight.BLACK)
        place = list(PAGES[game]).index(name) + 1
        page.text(f"{place} / {len(PAGES[game])}", number, 1, Ink.DIM, RIGHT)
        picture, words = cut_top(body, body.height * (0.85 - 0.3 * page.text_scale), page.gap)
        page.control(None, body, partial(self.on, Press(Intent.RIGHT)))
        self._put_picture(page, picture, game, PAGES[game][name].split())
        text = t(f"rules.{game}.{name}.text", mark=t.comma)
        page.text(text, inset(words, 2 * page.gap, 0), 1.25, align=LEFT, weight=Weight.REGULAR)

    def _put_picture(self, page: Page, rect: Rect, game: str, things: list[str]) -> None:
        shares = [0.5 if thing in SIGNS else 1 for thing in things]
        width = min(rect.width, sum(shares) * rect.height * 0.8)
        places = columns(
            inset(around(rect.center, width, rect.height), 0, page.gap), shares, page.gap
        )
        back = art(cards.krig_back if game == "krig" else cards.rage_back)
        for number, (thing, place) in enumerate(zip(things, places, strict=True)):
            if thing in SIGNS:
                page.text(thing, place, 3, Ink.GOLD, weight=Weight.BLACK)
                continue
            place = within(place, CARD_SHAPE)
            if thing.endswith("!"):
                page.glow(place, None)
            face = back if thing == "#" else self._face(game, thing.removesuffix("!"))
            page.put(face, place, back=back, motion=Motion.FLIP, delay=number * 0.04)

    def _face(self, game: str, text: str) -> Art:
        if game == "krig":
            return krig_face(spelling.parse_card(text), self.t)
        play = rage.parse_move(text)
        assert isinstance(play, rage.Play)
        return rage_face(play.card, self.t, play.named)

    def key_hints(self) -> list[KeyHint]:
        keys = (
            (Intent.LEFT, "do.previous_page"),
            (Intent.RIGHT, "do.next_page"),
            (Intent.DOWN, "rules.other_game"),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent in (Intent.UP, Intent.DOWN):
            self._open(1 - list(PAGES).index(self._pages[self._page][0]))
        elif press.intent in (Intent.LEFT, Intent.RIGHT, Intent.GO, Intent.CHOOSE):
            self._page = (self._page + STEPS.get(press.intent, 1)) % len(self._pages)
            self.sound(Effect.FLIP)
        elif press.intent is Intent.RULES:
            self.close()
        else:
            super().on(press)
