"""Krig & Rage: two card games for one keyboard. With no command, it opens the menu."""

import argparse
import os
import re
import sys
from datetime import date
from pathlib import Path
from pkgutil import resolve_name
from typing import NoReturn

import bootstrap

# Before the imports that need the packages. Any Python 3 must be able to read this far.
bootstrap.ensure_packages()
# The network's sums are small, so more threads would only spin, and keep a laptop warm.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from assets.words import languages
from commands import output
from commands.alert import alert
from game.krig.rules.cards import Colour
from game.players import Level
from game.refusal import Refusal

VERSION = "3.0.0"

SMALLEST_WINDOW, LARGEST_WINDOW = (1024, 600), (7680, 4320)
COLOURS, LEVELS = tuple(map(str, Colour)), tuple(map(str, Level))
DEAL, WINDOW = "commands.deal:deal", "commands.window:window"
INTERRUPTED = 130  # the shells' exit status for Ctrl+C


def main(argv: "list[str] | None" = None) -> int:
    output.prepare()
    opens_window = False
    try:
        arguments = parsed(argv)
        opens_window = arguments.run == WINDOW and not arguments.out
        status: int = resolve_name(arguments.run)(arguments)  # imports only this command
    except Refusal as refusal:
        alert(refusal, opens_window)
        return 1
    except Exception:
        from traceback import format_exc

        alert(format_exc().rstrip(), opens_window)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def parsed(argv: "list[str] | None") -> argparse.Namespace:
    unset = argparse.Namespace(saves=None, lang=None, size=None, seed=None)
    with output.checked():
        arguments = (top := parser()).parse_args(argv, unset)
    if arguments.run == DEAL and arguments.game == "rage" and (arguments.mode or not arguments.day):
        top.error("Rage is dealt by its date alone, as in: deal rage --day 2027-01-31")
    raid = arguments.run == DEAL and arguments.mode == "raid"
    if raid and (arguments.day or arguments.deck or arguments.colours is not COLOURS):
        top.error("a Raid has its own cards, and takes no --colours, --deck or --day")
    return arguments


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        alert(f"{self.format_usage()}{self.prog}: error: {message}")
        sys.exit(2)


def parser() -> argparse.ArgumentParser:
    # With no defaults of their own, the flags work both before and after the command.
    flags = Parser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--saves", type=folder, metavar="DIR", help="the folder for saved games")
    flags.add_argument("--lang", type=language, help="a language, such as en, nb or fi")
    flags.add_argument("--size", type=size, metavar="WxH", help="the window's size")
    flags.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same cards")

    top = Parser(description=__doc__, parents=[flags])
    top.add_argument("--version", action="version", version=f"Krig & Rage {VERSION}")
    top.set_defaults(run=WINDOW, file=None, out=None)
    commands = top.add_subparsers(title="commands", metavar="[COMMAND]")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, parents=[flags])

    play = command("play", "open a record at its table; the file itself is not changed")
    play.add_argument("file", type=Path, metavar="FILE")

    replaying = command("replay", "print one line of JSON for each record")
    replaying.add_argument("files", nargs="+", metavar="FILE", help="may hold * and ?")
    replaying.add_argument(
        "--hint", type=str.lower, choices=LEVELS, help="add a computer player's move"
    )
    replaying.set_defaults(run="commands.replay:replay")

    dealing = command("deal", "print the record of a new game")
    dealing.add_argument("game", type=str.lower, choices=["krig", "rage"])
    dealing.add_argument(
        "--mode", type=str.lower, choices=["duel", "raid"], help="a way to play Krig"
    )
    dealing.add_argument("--player", metavar="NAME", help="deal as the game would for this player")
    cards = dealing.add_mutually_exclusive_group()
    cards.add_argument(
        "--colours", type=colours, default=COLOURS, help="such as blue,red; all four by default"
    )
    cards.add_argument("--deck", type=Path, metavar="FILE", help="deal a deck file instead")
    cards.add_argument(
        "--day", type=day, metavar="DATE", help="that day's deal, such as 2027-01-31"
    )
    dealing.set_defaults(run=DEAL)

    command("players", "print one line of JSON for each player").set_defaults(
        run="commands.players:players"
    )

    reporting = command("report", "print each person's wrong rules and mastered skills")
    reporting.add_argument("files", nargs="*", metavar="FILE", help="go by these records alone")
    reporting.set_defaults(run="commands.report:report")

    screenshot = command("screenshot", "draw the first screen that play would show")
    screenshot.add_argument("file", type=Path, metavar="FILE")
    screenshot.add_argument("out", type=Path, metavar="OUT.png")
    return top


def folder(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on an unknown ~user)


def language(text: str) -> str:
    if text.lower() not in languages():
        raise argparse.ArgumentTypeError(f"expected one of {', '.join(languages())}")
    return text.lower()


def size(text: str) -> "tuple[int, int]":
    (left, low), (right, high) = SMALLEST_WINDOW, LARGEST_WINDOW
    given = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not given or not (left <= int(given[1]) <= right and low <= int(given[2]) <= high):
        raise argparse.ArgumentTypeError(f"expected a size from {left}x{low} to {right}x{high}")
    return int(given[1]), int(given[2])


def day(text: str) -> date:
    from game.arcade.day import parse_day

    try:
        return parse_day(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(str(refusal)) from None


def colours(text: str) -> "list[str]":
    chosen = text.lower().replace(",", " ").split()
    unknown = [word for word in chosen if word not in COLOURS]
    if unknown or not chosen:
        given = unknown[0] if unknown else text
        raise argparse.ArgumentTypeError(f"expected some of {','.join(COLOURS)}, not {given!r}")
    return [colour for colour in COLOURS if colour in chosen]


if __name__ == "__main__":
    sys.exit(main())
