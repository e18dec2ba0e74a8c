"""The two ways in: a window to play in, and a picture of a record's table."""

import gc
import os
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name

import pygame

from assets.painting import Size
from assets.theme import WOODEN
from game.kinds import KINDS
from game.match import Match
from game.refusal import Refusal
from saves.store import Store
from scenes.announcer import Announcer
from scenes.dialog import Dialog, SaveNotices, ask_to_quit
from scenes.engine.app import App
from scenes.engine.loop import Hooks, Loop
from scenes.engine.page import Page
from scenes.engine.scene import topic_of
from scenes.engine.window import USUAL_SIZE, Window
from scenes.faces import dress
from scenes.routes import Route

MOST_ERRORS = 3
THEMES = {"krig": WOODEN, "duel": WOODEN}  # by a scene's topic; the others have the usual one
NO_DISPLAY = "Krig & Rage found no display to open its window on. Start it from a desktop."


def play(
    store: Store, match: Match | None, language: str | None, size: Size | None, seed: int | None
) -> int:
    _start_pygame()
    # With no display SDL quietly draws off screen, and the game would run unseen.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise Refusal("no_display", NO_DISPLAY)
    window = Window(size)
    loop = new_loop(store, match, window.size, language, seed)
    app = loop.app
    try:
        for _ in range(MOST_ERRORS):
            try:
                loop.run(window)
                return 0
            except Exception as error:
                _recover(app, error)
        return 1
    finally:
        if app.stack:
            app.stack.top.hidden()
        app.speaker.close()
        window.close()


def screenshot(
    store: Store,
    match: Match,
    out: Path,
    language: str | None,
    size: Size | None,
    seed: int | None,
) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    _start_pygame()
    screen = pygame.display.set_mode(size or USUAL_SIZE)
    loop = new_loop(store, match, screen.get_size(), language, seed)
    loop.stack.top.skip()
    while match.finished and loop.stack.top.working:  # an ending may be looking back on its game
        loop.stack.top.advance_work()
    loop.app.display.settle()
    loop.draw(screen)
    try:
        with out.open("wb") as file:
            pygame.image.save(screen, file, "picture.png")
    except (OSError, pygame.error) as error:
        raise Refusal("cannot_write", f"{out}: cannot be written: {error}") from None
    return 0


def new_loop(
    store: Store, match: Match | None, size: Size, language: str | None, seed: int | None
) -> Loop:
    """The menu, with the match's table on top of it if there is one."""
    app = App(store, size, language, seed)
    hooks = Hooks(
        dress=partial(_dress, app),
        open_rules=partial(app.stack.open, Route.RULES),
        quit=partial(ask_to_quit, app),
        announcer=Announcer(app),
        every_second=SaveNotices(app).check,
        preloads=_preloads(),
    )
    loop = Loop(app, hooks)
    loop.stack.open(Route.MENU)
    if match:
        loop.stack.open(Route.TABLE, match)
    return loop


def _dress(app: App, page: Page) -> None:
    page.theme = THEMES.get(topic_of(app.stack), page.theme)
    dress(page, app)


def _preloads() -> list[Callable[[], object]]:
    """The menu opens without these, and loading them at a table would hold up its frames."""
    of_matches = (name for kind in KINDS.values() for name in (kind.record, kind.table))
    names = *of_matches, "filelock", *(route.value for route in Route)
    return [
        *(partial(resolve_name, name) for name in names),
        lambda: resolve_name("game.rage.computer.network:trained_engine")(),
        gc.freeze,  # or each full collection would walk through every module, and drop a frame
    ]


def _start_pygame() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Refusal("no_display", f"{NO_DISPLAY} ({error})") from None


def _recover(app: App, error: Exception) -> None:
    """Save the game, write a report, and tell the player from the safety of the menu."""
    match = next(filter(None, (scene.match_in_play() for scene in app.stack)), None)
    report = app.store.write_report(error, match)
    if report is None:
        traceback.print_exception(error)
    try:
        if match:
            app.store.save(match)
    except Exception:  # the error broke the match itself; the save of its last move stands
        traceback.print_exc()
    news = app.words("crash.report", path=report) if report else app.words("crash.no_report")
    print(news, file=sys.stderr)
    app.stack.abandon()
    app.stack.open(Route.MENU)
    app.stack.push(Dialog(app, app.words("crash.title"), news, unasked=True))
