"""Krig & Rage: two card games for one keyboard. With no command, it opens the menu."""

import argparse
import io
import json
import os
import re
import sys
from pathlib import Path

import bootstrap

VERSION = "1.0.0"

SMALLEST_WINDOW, LARGEST_WINDOW = (1024, 600), (7680, 4320)
COLOURS = ("blue", "red", "yellow", "green")
LEVELS = ("easy", "normal", "expert")


def main(argv: "list[str] | None" = None) -> int:
    # Everything else is imported after this, and only by the command that needs it.
    bootstrap.ensure_packages()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console may lack some letters
            stream.reconfigure(errors="backslashreplace")
    unset = argparse.Namespace(saves=None, lang=None, size=None, seed=None)
    arguments = parser().parse_args(argv, unset)
    from game.refusal import Refusal

    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except BrokenPipeError:  # as in `replay *.toml | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def parser() -> argparse.ArgumentParser:
    # With no defaults of their own, the flags work both before and after the command.
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--saves", type=folder, metavar="DIR", help="the folder for saved games")
    flags.add_argument("--lang", type=language, help="a language, such as en, nb or fi")
    flags.add_argument("--size", type=size, metavar="WxH", help="the window's size")
    flags.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same cards")

    top = argparse.ArgumentParser(description=__doc__, parents=[flags])
    top.add_argument("--version", action="version", version=f"Krig & Rage {VERSION}")
    top.set_defaults(run=window, file=None, out=None)
    commands = top.add_subparsers(title="commands", metavar="[COMMAND]")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, parents=[flags])

    play = command("play", "open a record at its table; the file itself is not changed")
    play.add_argument("file", type=Path, metavar="FILE")

    replaying = command("replay", "print one line of JSON for each record")
    replaying.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replaying.add_argument(
        "--hint", type=str.lower, choices=LEVELS, help="add a computer player's move in Rage"
    )
    replaying.set_defaults(run=replay)

    dealing = command("deal", "print the record of a new game")
    dealing.add_argument("game", type=str.lower, choices=["krig"])
    cards = dealing.add_mutually_exclusive_group()
    cards.add_argument(
        "--colours", type=colours, default=COLOURS, help="such as blue,red; all four by default"
    )
    cards.add_argument("--deck", type=Path, metavar="FILE", help="deal a deck file instead")
    dealing.set_defaults(run=deal)

    screenshot = command("screenshot", "draw the first screen that play would show")
    screenshot.add_argument("file", type=Path, metavar="FILE")
    screenshot.add_argument("out", type=Path, metavar="OUT.png")
    return top


def folder(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises on an unknown ~user)


def language(text: str) -> str:
    from assets.words import languages

    if text.lower() not in languages():
        raise argparse.ArgumentTypeError(f"expected one of {', '.join(languages())}")
    return text.lower()


def size(text: str) -> "tuple[int, int]":
    (left, low), (right, high) = SMALLEST_WINDOW, LARGEST_WINDOW
    given = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not given or not (left <= int(given[1]) <= right and low <= int(given[2]) <= high):
        raise argparse.ArgumentTypeError(f"expected a size from {left}x{low} to {right}x{high}")
    return int(given[1]), int(given[2])


def colours(text: str) -> "list[str]":
    chosen = text.lower().replace(",", " ").split()
    unknown = [word for word in chosen if word not in COLOURS]
    if unknown or not chosen:
        given = unknown[0] if unknown else text
        raise argparse.ArgumentTypeError(f"expected some of {','.join(COLOURS)}, not {given!r}")
    return [colour for colour in COLOURS if colour in chosen]


def window(arguments: argparse.Namespace) -> int:
    """The menu, `play` and `screenshot`."""
    from saves.records import read_match
    from saves.store import Store
    from saves.text import at

    with at(str(arguments.file)):
        match = read_match(arguments.file) if arguments.file else None
    from scenes import start

    store = Store(arguments.saves)
    choices = arguments.lang, arguments.size, arguments.seed
    try:
        if match:
            store.adopt(match)
        if match and arguments.out:
            return start.screenshot(store, match, arguments.out, *choices)
        return start.play(store, match, *choices)
    finally:
        store.close()


def replay(arguments: argparse.Namespace) -> int:
    from game.players import Level
    from game.refusal import Refusal
    from game.task import finish
    from saves.records import read_match

    status = 0
    for path in arguments.files:
        try:
            match = read_match(path)
        except Refusal as refusal:
            print(json.dumps({"error": str(refusal)}))
            status = 1
            continue
        line = {"finished": match.finished, "winners": match.winners(), **match.position()}
        if arguments.hint and (
            hint := finish(match.hint(Level(arguments.hint), arguments.seed or 0))
        ):
            line["hint"] = hint
        print(json.dumps(line))
    return status


def deal(arguments: argparse.Namespace) -> int:
    from random import Random

    from game.krig.dealing import deck
    from game.krig.match import KrigMatch
    from game.krig.rules.cards import Colour
    from game.krig.rules.game import Game
    from game.players import Player
    from saves.deck_file import read_deck
    from saves.records import match_text
    from saves.text import at

    random = Random(arguments.seed)
    if arguments.deck:
        with at(str(arguments.deck)):
            piles = deck.deal_whole(read_deck(arguments.deck), random)
    else:
        piles = deck.deal([Colour(name) for name in arguments.colours], random)
    print(match_text(KrigMatch([Player("Player 1"), Player("Player 2")], Game(piles))), end="")
    return 0


if __name__ == "__main__":
    sys.exit(main())
