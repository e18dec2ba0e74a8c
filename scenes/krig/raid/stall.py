"""One offer in a port, under its awning."""

from pygame import Rect

from assets.art import duel as pictures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.raid.offers import Offer
from scenes.common.faces import krig_face
from scenes.engine.layout import CARD_SHAPE, around, cut_bottom, cut_top, inset, rows, within
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Role, art
from scenes.krig.duel.cloth import put_price_tag

AWNINGS = "#c8283c", "#2478d4", "#27964a", "#8a3fd0", "#e07a1e"
TAG = (104, 40)  # units


def offer_in_words(offer: Offer, t: Words) -> str:
    what = t.card(offer.gives) if offer.gives else offer.what
    return t(f"offer.{offer.kind}.name", what=what)


def put_stall(
    page: Page, t: Words, place: Rect, number: int, offer: Offer, price: int | None, lit: bool
) -> None:
    """An offer with no price is sold."""
    roof = cut_top(place, page.px(46))[0]
    counter = inset(cut_top(place, roof.height / 2)[1], page.gap / 2, 0)
    inside = page.plate(counter, Ink.PLATE if lit else Ink.BAR, Ink.TEXT if lit else Ink.EDGE)
    page.put(art(pictures.awning, AWNINGS[number % len(AWNINGS)]), roof, role=Role.DECOR)
    inside = cut_top(inside, roof.bottom - inside.top)[1]
    foot, inside = cut_bottom(inside, page.px(TAG[1]) + page.gap / 2)
    sign, words = rows(inside, (1.5, 1))
    if offer.gives:
        page.put(krig_face(offer.gives, t), within(sign, CARD_SHAPE))
    else:
        shapes = t(f"offer.{offer.kind}.sign", what=offer.what, mark=t.comma).replace(" ", "\xa0")
        paper = Ink.DIM if price is None else Ink.TEXT
        board = page.plate(inset(sign, 0, sign.height * 0.14), paper, Ink.GOLD)
        page.text(shapes, board, 1.5 / page.text_scale, Ink.DARK, weight=Weight.BLACK)
    page.text(
        offer_in_words(offer, t), words, TextSize.BODY, Ink.DIM if price is None else Ink.TEXT
    )
    if price is None:
        page.text(t("port.sold"), foot, TextSize.LARGE, Ink.BAD, weight=Weight.BLACK)
    else:
        tag = around(foot.center, min(foot.width, page.px(TAG[0])), page.px(TAG[1]))
        put_price_tag(page, tag, t.show(price))
