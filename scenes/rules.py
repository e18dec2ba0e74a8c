"""The illustrated rules of both games."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.art import cards
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.krig.rules.spelling import parse_card
from game.match import Match
from game.rage.match import RageMatch
from game.rage.rules.cards import Action, Play, parse_move
from game.rage.rules.options import HOUSE_RULES, Choice, Rules
from scenes.engine.app import App
from scenes.engine.form import put_tabs
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    within,
)
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.piece import Art, Motion, art
from scenes.engine.scene import STEPS, KeyHint, Scene, topic_of
from scenes.faces import krig_face, rage_face
from scenes.rage.looks import BACK
from scenes.routes import Route

# What a game tells the rules screen about its pages.


class Chapter(NamedTuple):
    """One tab. Its texts are `game.NAME`, and `rules.NAME.PAGE.title` and `.text`."""

    name: str
    pictures: Mapping[str, str]  # by page: cards, # for a back, ! after a winner, and signs
    face: Callable[[str, Words], Art]  # of a card as a record spells it
    back: Art
    lesson: Route
    # For pages whose text is put together. It gets the match from which the rules were opened.
    text: Callable[[str, Words, Match | None], str] | None = None


# Krig's pages of the rules.

KRIG_PICTURES = {
    "battle": "0,29! > 0,281",
    "war": "0,8 = 0,80 # # # 0,4",
    "colours": "0,29 0,281 3/4 25% ~0,73:4",
    "green": "0,725 ≤ ~0,73:4 ≤ 0,734",
    "parrot": "parrot! > 99,99",
    "points": "4,8! > 4,63",
    "quick_draw": "0,4! > 0,35",
    "voyage": "0,8! > 0,63",
}


def _krig_face(text: str, t: Words) -> Art:
    return krig_face(parse_card(text), t)


KRIG_RULES = Chapter("krig", KRIG_PICTURES, _krig_face, art(cards.krig_back), Route.KRIG_LESSON)


# The Duel's pages of the rules, and the Raid's.

DUEL_PICTURES = {
    "battle": "0,63 < 0,8!",
    "chests": "0,125 0,49 0,7! 0,95",
    "war": "0,5 = 0,50",
    "end": "0,3 0,281 3/4 ~0,73:4 parrot",
    "raid": "0,19 → 0,91!",
}

DUEL_RULES = KRIG_RULES._replace(name="duel", pictures=DUEL_PICTURES, lesson=Route.DUEL_LESSON)


# Rage's pages of the rules. Each house rule gets a page of its own, from its declaration.

RAGE_PICTURES = {
    "bids": "Y3 O11 R15 P0 G8 B13",
    "tricks": "R9 R12! G15 R2",
    "trump": "R9 R12 B1! R15",
    "actions": " ".join(Action),
    "joker": "B15 JK:B! R3",
    "points": "+5 -5",
    "head_start": "Y5 O10 G15",
    "teams": "G12! G3 G9 G1",
    "sharing": "# # # Y7 B10 P2",
}
HOUSE_RULE_PICTURES = {
    "deck_size": "+5 +5 +5 -5 -5 -5",
    "sweep": "B15! B14! B13!",
    "change_trump": "B4 → CT:G → G4",
    "no_trump": "B4 → NT",
}
PLAIN_PICTURE = "# # #"


def choice_name(t: Words, rule: str, choice: Choice) -> str:
    return t(f"rules.rage.{rule}.{str(choice).lower()}.name")


def choice_text(t: Words, rule: str, choice: Choice) -> str:
    return t(f"rules.rage.{rule}.{str(choice).lower()}.text")


def _text(page: str, t: Words, match: Match | None) -> str:
    """Opened from a table, the pages tell the rules of that very game."""
    rules = match.game.rules if isinstance(match, RageMatch) else None
    chosen = (rules or Rules()).house_rules()
    if page not in HOUSE_RULES:
        in_force = {rule: choice_text(t, rule, choice) for rule, choice in chosen.items()}
        return t(f"rules.rage.{page}.text", **in_force)
    return "\n".join(
        t(
            "rules.rage.in_this_game"
            if rules and choice == chosen[page]
            else "rules.rage.a_choice",
            name=choice_name(t, page, choice),
            text=choice_text(t, page, choice),
        )
        for choice in HOUSE_RULES[page]
    )


def _rage_face(text: str, t: Words) -> Art:
    play = parse_move(text)
    assert isinstance(play, Play)
    return rage_face(play.card, t, play.named)


_OPTIONS = {rule: HOUSE_RULE_PICTURES.get(rule, PLAIN_PICTURE) for rule in HOUSE_RULES}
RAGE_RULES = Chapter("rage", RAGE_PICTURES | _OPTIONS, _rage_face, BACK, Route.RAGE_LESSON, _text)


# The screen.

CHAPTERS = KRIG_RULES, DUEL_RULES, RAGE_RULES
SIGNS = ">", "<", "=", "≤", "→"
FLIP_STEP = 0.04  # seconds between the cards


class RuleBook(Scene):
    is_the_rules = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = [(tab, name) for tab, c in enumerate(CHAPTERS) for name in c.pictures]
        self._match = next(filter(None, (scene.match_in_play() for scene in self.stack)), None)
        topic = topic_of(self.stack)
        self._open(next((tab for tab, c in enumerate(CHAPTERS) if c.name == topic), 0))

    def _open(self, tab: int) -> None:
        self._page = [tab for tab, _ in self._pages].index(tab % len(CHAPTERS))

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
        if not self._match:
            strip, body = cut_bottom(body, page.px(ems=2), page.gap / 2)
            button = around(strip.center, page.px(140, ems=7), strip.height)
            page.button(None, t("setup.lesson"), button, self._learn, "bulb")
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

    def _learn(self) -> None:
        """Open this game's lesson. The islands' lessons are on the map instead."""
        tab, name = self._pages[self._page]
        self.stack.switch(Route.ADVENTURE if name == "voyage" else CHAPTERS[tab].lesson)

    def key_hints(self) -> list[KeyHint]:
        keys = (
            (Intent.LEFT, "do.previous_page"),
            (Intent.RIGHT, "do.next_page"),
            (Intent.DOWN, "rules.next_game"),
            *[(Intent.HINT, "setup.lesson")] * (not self._match),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent in (Intent.UP, Intent.DOWN):
            self._open(self._pages[self._page][0] + STEPS[press.intent])
        elif press.intent in (Intent.LEFT, Intent.RIGHT, Intent.GO, Intent.CHOOSE):
            self._page = (self._page + STEPS.get(press.intent, 1)) % len(self._pages)
            self.sound(Effect.FLIP)
        elif press.intent is Intent.HINT and not self._match:
            self._learn()
        elif press.intent is Intent.RULES:
            self.close()
        else:
            super().on(press)
