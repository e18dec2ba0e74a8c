"""The table's big moments, as pictures: a deal, an action card, a drama and a round's points."""

from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.rage.moments import Drama, Moment
from game.rage.rules.events import CardPlayed
from game.rage.rules.view import View
from scenes.common.staging import Banner, Tone, put_banner, put_burst
from scenes.engine.layout import around, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, PieceOptions, Role, art
from scenes.rage.cast import Cast
from scenes.rage.looks import entrance
from scenes.rage.table.layout import Layout

DEAL_STEP, BACKS_DEALT = 0.17, 3  # seconds between the cards that are shown flying to a seat
TOKEN_SECONDS, TOKEN_DELAY = 0.4, 0.2
TABLE_BANNER = 0.75  # scales
POINTS_STEP = 0.08

BANNERS = {
    Drama.MADE: (Tone.GOOD, "tick"),
    Drama.BUST: (Tone.BAD, "cross"),
    Drama.STOLE: (Tone.GRAND, "swords"),
}


def put_deal(page: Page, cast: Cast, layout: Layout, view: View) -> None:
    """Card backs fly from the middle to every seat."""
    middle = around(layout.felt.center, *layout.played[0].size)
    for seat in range(view.seats):
        for card in range(min(view.hand_size, BACKS_DEALT)):
            key, delay = ("deal", seat, card), (card + seat / view.seats) * DEAL_STEP
            pocket = layout.pocket(seat)
            page.put(cast.back, pocket, key=key, origin=middle, delay=delay, role=Role.DECOR)


def put_action(page: Page, t: Words, layout: Layout, event: CardPlayed) -> None:
    """A token leaves the card for where it acts: the trick, or the panel that shows trump."""
    play, side = event.play, page.px(96)
    look, card = entrance(play.card), layout.played[event.seat]
    token = around(card.center, side, side)
    end = (
        around(layout.trump.center, side, side)
        if play.card.power.on_trump
        else token.move(0, -side * 0.25)
    )
    picture = art(icons.suit_badge, play.named) if play.named else art(icons.action, play.card)
    how = PieceOptions(key="token", role=Role.DECOR, seconds=TOKEN_SECONDS, delay=TOKEN_DELAY)
    how.update({"origin": token, "motion": look.motion})
    if look.banner:
        put_burst(page, end.clamp(page.body))
    page.put(picture, end.clamp(page.body), **how)
    if look.banner:
        banner = Banner(t(look.banner, suit=play.named), icon="crown")
        put_banner(page, layout.prompt.center, banner, TABLE_BANNER)


def put_drama(page: Page, cast: Cast, layout: Layout, moment: Moment) -> None:
    """A theft is told in the prompt's place, since its cards still have to be read."""
    banner = Banner(cast.t(f"drama.{moment.drama}"), *BANNERS[moment.drama])
    if moment.drama is Drama.STOLE:
        put_banner(page, layout.prompt.center, banner, TABLE_BANNER)
        return
    spot = layout.played[moment.seat]
    face = Rect(spot.topleft, (spot.width, spot.width))
    if moment.drama is Drama.MADE:
        put_burst(page, face)
    page.put(cast.faces[moment.seat], face, role=Role.DECOR, motion=banner.tone.value[1])
    put_banner(page, (spot.centerx, (face.bottom + spot.bottom) / 2), banner, 0.6)


def put_points(page: Page, t: Words, layout: Layout, view: View) -> None:
    """What the round gave each seat, where its cards lay."""
    for seat, score in enumerate(view.sheet[-1]):
        sign = within(layout.played[seat], 1.45)
        how = PieceOptions(motion=Motion.POP, delay=seat * POINTS_STEP)
        if score.exact:
            put_burst(page, sign)
        ground, ink = (Ink.GOOD, Ink.DARK) if score.exact else (Ink.ALARM, Ink.TEXT)
        page.plate(sign, ground, Ink.TEXT, delay=seat * POINTS_STEP)
        page.text(t.signed(score.points), sign, 1.7, ink, weight=Weight.BLACK, **how)
