"""The illustrated rules of both games."""

from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from scenes.app import App
from scenes.common.rule_book import Chapter
from scenes.engine.focus import STEPS
from scenes.engine.form import put_tabs
from scenes.engine.input.keys import Intent, Press
from scenes.engine.input.screen import MENU, Screen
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
from scenes.engine.sprites.piece import Motion
from scenes.krig.duel.rule_pages import CHAPTER as DUEL_RULES
from scenes.krig.rule_pages import CHAPTER as KRIG_RULES
from scenes.rage.rule_pages import CHAPTER as RAGE_RULES
from scenes.scene import KeyHint, Scene, topic_of

CHAPTERS = DUEL_RULES, KRIG_RULES, RAGE_RULES
SIGNS = ">", "<", "=", "≤", "→"
FLIP_STEP = 0.04  # seconds between the cards


class Rules(Scene):
    is_the_rules = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = [(tab, name) for tab, c in enumerate(CHAPTERS) for name in c.pictures]
        self._match = next(filter(None, (scene.match_in_play() for scene in self.stack)), None)
        topic = topic_of(self.stack)
        self._open(next((tab for tab, c in enumerate(CHAPTERS) if c.name == topic), 0))

    def _open(self, tab: int) -> None:
        self._page = [tab for tab, _ in self._pages].index(tab % len(CHAPTERS))

    def screen(self, side: int | None) -> Screen:
        return MENU

    def compose(self, page: Page) -> None:
        t, (tab, name) = self.t, self._pages[self._page]
        chapter, key = CHAPTERS[tab], f"rules.{CHAPTERS[tab].name}.{name}"
        top, body = cut_top(page.board(), page.px(ems=2.1), page.gap)
        tabs, top = cut_left(top, top.width * 0.15 * len(CHAPTERS), 2 * page.gap)
        number, title = cut_right(top, page.px(ems=4))
        put_tabs(page, tabs, [t(f"game.{c.name}") for c in CHAPTERS], tab, self._open)
        page.text(t(f"{key}.title"), title, 1.5, Ink.GOLD, LEFT, Weight.BLACK)
        place = list(chapter.pictures).index(name) + 1
        page.text(f"{place} / {len(chapter.pictures)}", number, 1, Ink.DIM, RIGHT)
        share = 0.85 - 0.3 * page.text_scale
        height = min(body.height * share, body.width * 0.3)
        picture, words = cut_top(body, height, page.gap)
        page.control(None, body, partial(self.on, Press(Intent.RIGHT)))
        self._put_picture(page, picture, chapter, chapter.pictures[name].split())
        text = chapter.text and chapter.text(name, t, self._match)
        text = text or t(f"{key}.text", mark=t.comma)
        words = inset(words, 2 * page.gap, 0)
        page.as_label(page.text(text, words, 1.25, align=LEFT, weight=Weight.REGULAR))

    def _put_picture(self, page: Page, rect: Rect, chapter: Chapter, things: list[str]) -> None:
        shares = [0.5 if thing in SIGNS else 1 for thing in things]
        width = min(rect.width, sum(shares) * rect.height * 0.8)
        row = inset(around(rect.center, width, rect.height), 0, page.gap)
        for number, place in enumerate(columns(row, shares, page.gap)):
            if (thing := things[number]) in SIGNS:
                page.text(thing, place, 3, Ink.GOLD, weight=Weight.BLACK)
                continue
            place, back = within(place, CARD_SHAPE), chapter.back
            if thing.endswith("!"):
                page.glow(place, None)
            face = back if thing == "#" else chapter.face(thing.removesuffix("!"), self.t)
            page.put(face, place, back=back, motion=Motion.FLIP, delay=number * FLIP_STEP)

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
            self._open(self._pages[self._page][0] + STEPS[press.intent])
        elif press.intent in (Intent.LEFT, Intent.RIGHT, Intent.GO, Intent.CHOOSE):
            self._page = (self._page + STEPS.get(press.intent, 1)) % len(self._pages)
            self.sound(Effect.FLIP)
        elif press.intent is Intent.RULES:
            self.close()
        else:
            super().on(press)
