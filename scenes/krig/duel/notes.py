"""The two boards beside the cloth: what to do now, and how the last battle went."""

from collections.abc import Callable, Sequence

from pygame import Rect

from assets import skins
from assets.art import duel as pictures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.duel.rules import CHEST_SIZES, Battle
from game.krig.rules.cards import Pair, compare
from scenes.engine.layout import around, columns, cut_bottom, cut_left, cut_top, inset, rows, within
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.sprites.piece import Role, art
from scenes.krig.explaining.small_line import put_small_line

# In units.
CAPS_HEIGHT = 32
CAP_WIDTH = 34

KeyCaps = Sequence[tuple[Sequence[str], str]]  # some caps, and what they do


def put_notice(page: Page, place: Rect, heading: str, words: str, keys: KeyCaps) -> None:
    inside = _put_board(page, place, lit=bool(keys))
    top, inside = cut_top(inside, page.px(28))
    page.text(heading, top, TextSize.TINY, Ink.DIM)
    if keys:
        strip, inside = cut_bottom(inside, page.px(CAPS_HEIGHT) + page.gap / 3)
        strip.height -= page.gap // 3
        shares = [len(caps) + 2.2 for caps, _ in keys]
        for (caps, does), part in zip(keys, columns(strip, shares), strict=True):
            _put_caps(page, part, caps, does)
    page.text(words, inside, TextSize.LEAD)


def put_last_battle(
    page: Page,
    t: Words,
    place: Rect,
    battles: Sequence[Battle],
    cap: str,
    explain: Callable[[], object],
) -> None:
    inside = _put_board(page, place)
    if not battles:
        put_chest_and_words(page, inside, t("duel.what_wins"))
        return
    battle = battles[-1]
    heading, verdict, line, key = rows(inside, (1, 1.7, 3.6, 1.15), page.gap / 4)
    page.text(t("duel.battle", number=len(battles)), heading, TextSize.TINY, Ink.DIM)
    if not any(card.is_parrot for card in battle.cards):
        page.text(
            comparison(battle.cards, t), verdict, TextSize.FIGURE, Ink.GOLD, weight=Weight.BLACK
        )
    else:
        line = line.union(verdict)
    put_small_line(page, t, line, battle.cards)
    why = t("duel.why")
    width = min(key.width, page.px(CAP_WIDTH) + page.gap + page.width_of(why, TextSize.TINY))
    _put_caps(page, around(key.center, width, min(key.height, page.px(CAPS_HEIGHT))), [cap], why)
    page.control(None, place, explain)


def put_chest_and_words(page: Page, rect: Rect, words: str, ink: Ink = Ink.TEXT) -> None:
    picture, below = rows(inset(rect, 0, page.gap / 2), 2)
    page.put(art(pictures.chest, CHEST_SIZES[-1], True), within(picture, pictures.CHEST_SHAPE))
    page.text(words, below, TextSize.LEAD, ink)


def comparison(cards: Pair, t: Words) -> str:
    """The greater card first. Green cards at war are not equal, so they get no sign."""
    winner = compare(*cards).winner
    if winner is not None:
        return f"{t.show(cards[winner])} > {t.show(cards[1 - winner])}"
    if any(card.green for card in cards):
        return t("duel.war")
    return " = ".join(map(t.show, cards))


def _put_board(page: Page, place: Rect, lit: bool = False) -> Rect:
    edge = page.theme[Ink.GOLD if lit else Ink.EDGE]
    frame = art(skins.panel, page.theme[Ink.PANEL], edge, page.unit * 0.85)
    page.put(frame, place, role=Role.GROUND)
    return page.within_margins(place, (14, 7))


def _put_caps(page: Page, place: Rect, caps: Sequence[str], does: str) -> None:
    for label in caps:
        width = max(
            page.px(CAP_WIDTH), page.width_of(label, TextSize.TINY / page.text_scale) + page.gap
        )
        cap, place = cut_left(place, min(width, place.width * 0.33), page.gap / 4)
        page.cap(label, cap, TextSize.TINY / page.text_scale)
    page.text(does, place, TextSize.TINY, Ink.DIM, LEFT)
