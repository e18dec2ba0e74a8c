"""The two ways in: a window to play in, and a picture of a record's table."""

import os
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs the window

import pygame

from game.refusal import Refusal
from saves.store import Store

if TYPE_CHECKING:
    from saves.record import Match
    from scenes.app import App

Size: TypeAlias = tuple[int, int]

USUAL_SIZE = 1280, 720
MOST_ERRORS = 3
WRONG_PYGAME = (
    "Krig & Rage needs pygame-ce, but plain pygame is installed. Type:\n"
    "  python -m pip uninstall pygame pygame-ce\n  python -m pip install pygame-ce"
)
NO_DISPLAY = "Krig & Rage found no display to open its window on. Start it from a desktop."


def play(
    store: Store, match: "Match | None", language: str | None, size: Size | None, seed: int | None
) -> int:
    _start_pygame()
    # With no display SDL quietly draws off screen, and the game would run unseen.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise Refusal("no_display", NO_DISPLAY)
    from scenes.common.save_notices import SaveNotices
    from scenes.loop import SMALLEST, Loop, open_window

    desktop = pygame.display.get_desktop_sizes()[0]
    size = size or (USUAL_SIZE if desktop[0] > 1280 and desktop[1] > 760 else SMALLEST)
    window = open_window(size)
    app = new_app(store, match, size, language, seed)
    loop = Loop(app, window, SaveNotices(app).check)
    try:
        for _ in range(MOST_ERRORS):
            try:
                loop.run()
                return 0
            except Exception as error:
                _recover(app, error)
        return 1
    finally:
        if app.stack:
            app.top.hidden()
        app.speaker.close()


def screenshot(
    store: Store,
    match: "Match",
    out: Path,
    language: str | None,
    size: Size | None,
    seed: int | None,
) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    _start_pygame()
    screen = pygame.display.set_mode(size or USUAL_SIZE)
    app = new_app(store, match, screen.get_size(), language, seed)
    app.top.skip()
    app.settle()
    app.draw(screen)
    try:
        with out.open("wb") as file:
            pygame.image.save(screen, file, "picture.png")
    except (OSError, pygame.error) as error:
        raise Refusal("cannot_write", f"{out}: cannot be written: {error}") from None
    return 0


def new_app(
    store: Store, match: "Match | None", size: Size, language: str | None, seed: int | None
) -> "App":
    """The menu, with the match's table on top of it if there is one."""
    from scenes import routes
    from scenes.app import App
    from scenes.menu.title import Menu

    app = App(store, size, routes.open_rules, language, seed)
    app.push(Menu(app))
    if match:
        routes.open_match(app, match)
    app.stage.clear(wipe=False)
    return app


def _start_pygame() -> None:
    # The screens are imported only after this, because plain pygame would break them obscurely.
    if not getattr(pygame, "IS_CE", False):
        raise Refusal("wrong_pygame", WRONG_PYGAME)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise Refusal("no_display", f"{NO_DISPLAY} ({error})") from None


def _recover(app: "App", error: Exception) -> None:
    """Save the game, write a report, and tell the player from the safety of the menu."""
    from scenes.common.dialog import Dialog
    from scenes.menu.title import Menu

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
    app.stack.clear()
    app.push(Menu(app))
    app.push(Dialog(app, app.words("crash.title"), news))
