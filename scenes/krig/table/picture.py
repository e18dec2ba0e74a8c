"""Puts the parts of the Krig table together on the page."""

from collections.abc import Collection
from functools import partial
from typing import Protocol

from assets.theme import Ink
from assets.words import Words
from game.krig.rules.cards import Colour, Number, Outcome, Rounded
from game.krig.rules.game import SIDES
from scenes.app import App
from scenes.common.staging import put_bubble
from scenes.common.staging.banner import put_upcoming_banners
from scenes.engine.layout import around
from scenes.engine.page import Page, TextSize
from scenes.engine.sprites.piece import Motion
from scenes.krig.looks import verdict_in_words
from scenes.krig.table import cards, host, moments, plates
from scenes.krig.table.bounds.control import BoundsControl
from scenes.krig.table.bounds.panel import put_bounds
from scenes.krig.table.goal import put_goal
from scenes.krig.table.layout import Layout
from scenes.krig.table.pads import put_pad
from scenes.krig.table.playback import Moment, Playback

ANY_GREEN = Rounded(Number(73, 2), 4)
CARD_CALLS = Outcome.BOTTOM, Outcome.TOP  # by side


class Table(Protocol):
    """What the picture needs of its scene."""

    app: App
    playback: Playback
    bounds: BoundsControl | None
    clock: int
    blinking: bool

    @property
    def guided(self) -> bool: ...
    def prompt(self) -> str: ...
    def advice(self) -> str: ...
    def call(self, side: int, said: Outcome) -> None: ...
    def click_card(self, said: Outcome) -> None: ...
    def go_on(self) -> None: ...


def put_table(page: Page, table: Table) -> None:
    t, playback, view = table.app.words, table.playback, table.playback.view
    asked = view.bounds if playback.moment is Moment.LIVE else None
    layout = Layout(page, view, asked.side if asked else None)
    for side in SIDES:
        plates.put_plate(page, t, layout.plates[side], view, side)
        if view.earns and view.sides[side].by_member:
            plates.put_crew(page, layout.crews[side], view.sides[side], view.earns)
    put_goal(page, t, layout.goal, view, table.clock)
    cards.put_piles(page, layout, playback)
    plates.put_crown(page, layout.plates, view)
    cards.put_battle(page, t, layout, playback)
    _put_prompt(page, layout, table)
    host.put_host(page, t, layout.host, playback, table.blinking)
    if table.bounds and asked:
        _put_bounds(page, t, layout, table.bounds, table.guided, table.advice())
    elif view.earns:
        for side in SIDES:
            put_pad(page, table.app, layout.pads[side], playback, side, partial(table.call, side))
    _put_clicks(page, layout, table)
    moments.put_moment(page, t, layout, playback)


def put_upcoming(page: Page, table: Table, colours: Collection[Colour]) -> None:
    t, view = table.app.words, table.playback.view
    layout = Layout(page, view)
    cards.put_upcoming(page, t, layout, colours)
    host.put_upcoming(page, layout.host, view)
    moments.put_war_cry(page, t, layout)
    put_upcoming_banners(page)
    if Colour.GREEN in colours and view.earns:
        aside = Layout(page, view, giving_bounds=0)
        host.put_host(page, t, aside.host, table.playback, blinking=False)
        host.put_host(page, t, aside.host, table.playback, blinking=True)
        control = BoundsControl(ANY_GREEN, lambda *_: None)
        _put_bounds(page, t, aside, control, guided=False, advice=bounds_advice(ANY_GREEN, t))


def bounds_advice(card: Rounded, t: Words) -> str:
    return t("krig.bounds_advice", digits=card.digits, shown=card.shown)


def _put_bounds(
    page: Page, t: Words, layout: Layout, control: BoundsControl, guided: bool, advice: str
) -> None:
    put_bounds(page, t, layout.bounds, control, guided)
    room = around(layout.advice.center, layout.advice.width, page.px(100, ems=3.4))
    put_bubble(page, room.clip(layout.advice), advice, layout.host, TextSize.LEAD)


def _put_prompt(page: Page, layout: Layout, table: Table) -> None:
    verdict = table.playback.verdict
    if table.playback.moment in (Moment.WAR_CRY, Moment.SPOILS, Moment.TIME_UP):
        return  # a banner lies there
    inside = page.plate(layout.prompt, Ink.BAR, Ink.GOLD if verdict else Ink.EDGE)
    if verdict:
        words = verdict_in_words(verdict.cards, table.app.words)
        page.text(words, inside, TextSize.HUGE, Ink.GOLD, motion=Motion.POP)
    else:
        page.text(table.prompt(), inside, TextSize.LARGE)


def _put_clicks(page: Page, layout: Layout, table: Table) -> None:
    """A click on a card chooses it. While nothing is asked, a click on the table goes on."""
    view = table.playback.view
    if table.playback.verdict or not (view.bounds or any(side.asked for side in view.sides)):
        field = layout.fields[0].unionall([layout.fields[1], *layout.main_piles])
        page.control(None, field, table.go_on)
        return
    for side, said in enumerate(CARD_CALLS):
        page.control(None, layout.laid(side, view.table)[-1][0], partial(table.click_card, said))
