"""The commands that draw: the menu, `play` and `screenshot`. Only these load pygame."""

from argparse import Namespace
from contextlib import closing

from saves.records import read_match
from saves.store import Store
from saves.text import at
from scenes import start


def window(arguments: Namespace) -> int:
    with at(str(arguments.file)):
        match = read_match(arguments.file) if arguments.file else None
    choices = arguments.lang, arguments.size, arguments.seed
    with closing(Store(arguments.saves)) as store:
        if match:
            store.adopt(match)
        if match and arguments.out:
            return start.screenshot(store, match, arguments.out, *choices)
        return start.play(store, match, *choices)
