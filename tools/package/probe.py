"""Opens every route in a real window. It prints each one's name, and then waits for a line.

The trial lays this program beside the installed game, whose modules and files it shares. It is no
part of the download.
"""

import sys
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pygame

from game.krig.islands import ISLANDS
from saves.store import Store
from scenes.engine.window import Window
from scenes.routes import Route
from scenes.start import new_loop


def open_every_route(saves: Path) -> Iterator[Route]:
    """The saves folder must hold a player and an unfinished game, for the routes that take one."""
    pygame.display.init()
    with closing(Window()) as window, closing(Store(saves)) as store:
        loop = new_loop(store, None, window.size, "en", seed=1)
        for preload in loop.preloads:
            preload()
        # A route that needs an argument gets it by its name.
        known = {
            "island_id": ISLANDS[0].id,
            "player": store.players.all()[0],
            "match": store.resume(store.unfinished()[0].id),
        }
        for route in Route:
            _, *parameters = signature(resolve_name(route.value)).parameters.values()
            needed = (p.name for p in parameters if p.default is p.empty)
            loop.stack.switch(route, *(known[name] for name in needed))
            while loop.stack.top.working:
                loop.stack.top.advance_work()
            loop.app.display.settle()
            loop.draw(window.surface)
            window.flip()
            pygame.event.pump()  # Wine shows a frame only when its program asks for events.
            yield route
        loop.stack.quit()


if __name__ == "__main__":
    saves, *modules = sys.argv[1:]
    for module in modules:
        import_module(module)
    for route in open_every_route(Path(saves)):
        print(route.name, flush=True)
        sys.stdin.readline()
