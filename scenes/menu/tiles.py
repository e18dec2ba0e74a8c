"""The menu's large buttons: what to do next, and the two games with their cards."""

from collections.abc import Callable

from pygame import Rect

from assets.art import cards, figures
from assets.fonts import Weight
from assets.words import Words
from game.krig.rules.cards import Number
from game.rage.rules.cards import Action, Card, Suit, SuitCard
from scenes.common.faces import krig_face, rage_face
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page
from scenes.engine.sprites.piece import Art, Motion, art
from scenes.menu.next_step import NextStep

KRIG_PAIRS = (
    (Number(8, 1), Number(63, 2)),
    (Number(29, 2), Number(281, 3)),
    (Number(45, 2), Number(4502, 4)),
)
RAGE_FANS: tuple[tuple[Card, ...], ...] = (
    (SuitCard(Suit.YELLOW, 7), SuitCard(Suit.RED, 15), Action.JOKER, SuitCard(Suit.BLUE, 3)),
    (
        SuitCard(Suit.GREEN, 12),
        Action.PLUS_FIVE,
        SuitCard(Suit.PURPLE, 9),
        SuitCard(Suit.ORANGE, 1),
    ),
)
WORDS_SHARES = 5, 3  # the name, and the motto


def put_next_step(page: Page, t: Words, rect: Rect, step: NextStep, beat: int) -> None:
    inside, ink = page.button_face(rect, page.control("next", rect, step.go), lit=True)
    picture, words = cut_left(inside, inside.height, page.gap)
    page.put(step.picture, within(picture), key="next", motion=Motion.POP)
    arrow, words = cut_right(words, inside.height * 0.6, page.gap)
    page.icon("play", arrow.move(-(beat % 2) * page.gap / 2, 0), key="arrow")
    title, note = rows(words, WORDS_SHARES)
    page.text(t(f"next.{step.name}.title"), title, 1.7, ink, LEFT, Weight.BLACK)
    page.text(t(f"next.{step.name}.note", **step.details), note, 0.95, ink, LEFT)


def put_krig(
    page: Page, t: Words, rect: Rect, go: Callable[[], object], beat: int, blink: bool
) -> None:
    picture = _put_tile(page, t, "krig", rect, go)
    pose = "blink" if blink else "cheer" if page.focus == "krig" else "idle"
    page.put(art(figures.parrot, pose), within(picture), group="krig")
    pair = [krig_face(card, t) for card in KRIG_PAIRS[beat // 2 % len(KRIG_PAIRS)]]
    _put_cards(page, "krig", picture, pair, art(cards.krig_back), 2.3)


def put_rage(page: Page, t: Words, rect: Rect, go: Callable[[], object], beat: int) -> None:
    picture = _put_tile(page, t, "rage", rect, go)
    fan = [rage_face(card, t) for card in RAGE_FANS[(beat + 1) // 2 % len(RAGE_FANS)]]
    step = 1.06 if page.focus == "rage" else 0.86
    _put_cards(page, "rage", picture, fan, art(cards.rage_back), step)


def _put_tile(page: Page, t: Words, game: str, rect: Rect, go: Callable[[], object]) -> Rect:
    """Gives the space for its picture."""
    inside, ink = page.button_face(rect, page.control(game, rect, go))
    words, picture = cut_bottom(inside, page.px(42, ems=1))
    name, motto = rows(words, WORDS_SHARES)
    page.text(t(f"game.{game}"), name, 1.5, ink, weight=Weight.BLACK)
    page.text(t(f"menu.{game}_motto"), motto, 0.82, ink)
    return inset(picture, 0, page.gap / 3).move(0, page.gap / 3)


def _put_cards(page: Page, game: str, room: Rect, faces: list[Art], back: Art, step: float) -> None:
    width = min(room.height * CARD_SHAPE, room.width / (1 + step * (len(faces) - 1)))
    for number, face in enumerate(faces):
        x = room.centerx + (number - (len(faces) - 1) / 2) * step * width
        place = around((x, room.centery), width, width / CARD_SHAPE)
        page.put(face, place, key=(game, number), motion=Motion.FLIP, back=back, group=game)
