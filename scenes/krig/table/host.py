"""The parrot or the pirate who hosts the table, and reacts to what happens on it."""

from pygame import Rect

from assets.art import figures
from assets.words import Words
from game.krig.explaining.columns import RowKind, RowValue, lay_out
from game.krig.modes.view import TableView
from scenes.engine.layout import around, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Art, Motion, art
from scenes.krig.explaining.columns import put_digits
from scenes.krig.table.playback import Moment, Playback

BLINKS_EVERY, BLINK = 4.3, 0.15  # seconds
MOST_COLUMNS = 10


def is_blinking(seconds: float) -> bool:
    return seconds % BLINKS_EVERY > BLINKS_EVERY - BLINK


def put_host(page: Page, t: Words, rect: Rect, playback: Playback, blinking: bool) -> None:
    """A player who has that help gets the numbers in columns instead."""
    if not (playback.view.aligned_columns and _put_columns(page, t, rect, playback.view)):
        motion = Motion.HOP if playback.verdict else Motion.NONE
        page.put(_figure(playback, blinking), within(rect), key="host", motion=motion)


def put_upcoming(page: Page, rect: Rect, view: TableView) -> None:
    if view.landing:
        page.put(art(figures.pirate, view.landing.island.number, "caught"), within(rect))
    else:
        for pose in "cheer", "think", "squawk", "blink":
            page.put(art(figures.parrot, pose), within(rect))


def _figure(playback: Playback, blinking: bool) -> Art:
    view, verdict = playback.view, playback.verdict
    if view.landing:
        mood = "caught" if verdict and verdict.caught else "smug"
        return art(figures.pirate, view.landing.island.number, mood)
    if playback.moment is Moment.WAR_CRY or any(card.is_parrot for card in view.up or ()):
        return art(figures.parrot, "squawk")
    if verdict:
        return art(figures.parrot, "think" if verdict.mistakes else "cheer")
    return art(figures.parrot, "blink" if blinking else "idle")


def _put_columns(page: Page, t: Words, rect: Rect, view: TableView) -> bool:
    """False unless two plain decimals are up, and fit."""
    cards = enumerate(view.up or ())
    numbers = [RowValue(side, RowKind.VALUE, card.plain) for side, card in cards if card.plain]
    if len(numbers) < 2:
        return False
    aligned = lay_out(numbers[::-1], ())
    if len(aligned.columns) > MOST_COLUMNS:
        return False
    height = min(rect.height, rect.width / 1.6)
    put_digits(page, t, page.plate(around(rect.center, rect.width, height)), aligned)
    return True
