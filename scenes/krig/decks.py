"""Set-up's choice of deck: its row, the colours as cards to turn, and a deck file's own cards."""

import math
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect, scrap

from assets.theme import Ink
from game.krig.deck_choice import DeckChoice
from game.krig.rules.cards import Colour
from game.krig.rules.spelling import parse_card
from game.refusal import Refusal
from saves.decks.file import Deck
from scenes.dialog import Dialog
from scenes.engine.form import Row, option
from scenes.engine.layout import (
    CARD_SHAPE,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Motion
from scenes.faces import krig_face, short
from scenes.krig.looks import BACK
from scenes.setup import Setup

SAMPLES = dict(zip(Colour, map(parse_card, ("0,29", "0,281", "3/4", "~0,73:4")), strict=True))
CARDS_ACROSS = 7  # A deck file's cards are shown in as many such rows as there is room for.


class Decks:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._folder = setup.app.store.decks
        self._choices = setup.app.store.settings.krig
        self._files = self._folder.files()
        self._read: dict[Path, Deck | Refusal] = {}

    @property
    def _file(self) -> Path | None:
        choices = self._choices
        return self._folder.path_of(choices.deck_file) if choices.deck == "file" else None

    def chosen(self) -> DeckChoice | None:
        """The chosen deck.

        If it is a file that cannot be used, tell the players and return None.
        """
        if self._file is None:
            return DeckChoice(tuple(self._choices.colours), self._choices.deck == "short")
        deck = self._open(self._file)
        return DeckChoice(cards=tuple(deck.cards)) if deck else None

    def take(self, path: Path) -> bool:
        """Choose a file that was dropped or pasted, if it is a deck."""
        if self._open(path) is None:
            return False
        self._files.append(path)
        self._choose(path)
        return True

    def paste(self) -> bool:
        """Keep the clipboard's cards as a deck file, and choose it, if they make a deck."""
        t, text = self._setup.t, scrap.get_text()
        if not text.strip():
            self._tell(t("setup.paste"), t("setup.nothing_to_paste"))
            return False
        try:
            return self.take(self._folder.keep(text, t("setup.pasted")))
        except Refusal as refusal:
            self._tell(t("setup.bad_paste"), t.reason(refusal))
            return False

    def row(self) -> Row:
        files = dict.fromkeys([*self._files, *filter(None, [self._file])])
        decks: list[str | Path] = ["full", "short", *files]
        deck, label = self._file or self._choices.deck, self._setup.t("setup.deck")
        return replace(option("deck", label, decks, deck, self._name, self._choose), typed=True)

    def put(self, page: Page, room: Rect) -> None:
        if self._file and isinstance(self._contents(self._file), Refusal):
            self._put_file(page, room, self._file)  # Its problems need all the room.
            return
        strip, room = cut_bottom(room, page.px(14, ems=1.1), page.gap / 2)
        if self._file:
            self._put_file(page, room, self._file)
        else:
            self._put_colours(page, room)
        page.button("paste", self._setup.t("setup.paste"), strip, self.paste, size=TextSize.SMALL)

    def _put_colours(self, page: Page, room: Rect) -> None:
        room = around(room.center, room.width, min(room.height, page.px(230, ems=1)))
        for colour, place in zip(Colour, columns(room, len(Colour), page.gap / 2), strict=True):
            self._put_colour(page, place, colour)

    def _name(self, deck: str | Path) -> str:
        return deck.stem if isinstance(deck, Path) else self._setup.t(f"setup.deck_{deck}")

    def _choose(self, deck: str | Path) -> None:
        if isinstance(deck, Path):
            self._choices.deck_file = self._folder.name_of(deck)
        self._setup.remember(self._choices, "deck", "file" if isinstance(deck, Path) else deck)

    def _toggle(self, colour: Colour) -> None:
        """Turn a colour on or off. The last colour that is on cannot be turned off."""
        chosen = [c for c in Colour if (c in self._choices.colours) != (c is colour)]
        self._setup.remember(self._choices, "colours", chosen or [colour])

    def _put_colour(self, page: Page, place: Rect, colour: Colour) -> None:
        """A colour that is left out lies face down."""
        t, on = self._setup.t, colour in self._choices.colours
        focused = page.control(colour, place, partial(self._toggle, colour))
        inside, ink = page.button_face(place, focused, lit=on)
        label, card = cut_bottom(inside, page.px(12, ems=1))
        face = krig_face(SAMPLES[colour], t) if on else BACK
        page.put(
            face, within(inset(card, 0, page.gap / 3), CARD_SHAPE), key=colour, motion=Motion.FLIP
        )
        mark, label = cut_left(label, label.width * 0.25)
        page.icon("caught" if on else "caught_empty", mark)
        page.text(t(f"colour.{colour}"), label, TextSize.SMALL, ink)

    def _contents(self, path: Path) -> Deck | Refusal:
        if path not in self._read:
            try:
                self._read[path] = self._folder.read(path)
            except Refusal as refusal:
                self._read[path] = refusal
        return self._read[path]

    def _open(self, path: Path) -> Deck | None:
        """Read the file afresh, since it may have been mended, and show what is wrong with it."""
        self._read.pop(path, None)
        deck, t = self._contents(path), self._setup.t
        if isinstance(deck, Deck):
            return deck
        self._tell(t("setup.bad_deck", file=short(path.name)), t.reason(deck))
        return None

    def _list_cards(self, path: Path) -> None:
        if deck := self._open(path):
            cards = sorted(deck.cards, key=lambda card: card.order)
            self._tell(short(deck.name or path.stem), "  ·  ".join(map(self._setup.t.card, cards)))

    def _tell(self, title: str, text: str) -> None:
        self._setup.stack.push(Dialog(self._setup.app, title, text))

    def _put_file(self, page: Page, room: Rect, path: Path) -> None:
        t, deck = self._setup.t, self._contents(path)
        caption, room = cut_top(room, page.px(14, ems=1.3), page.gap / 2)
        focused = page.control("deck_cards", caption, partial(self._list_cards, path))
        inside, ink = page.button_face(caption, focused)
        if isinstance(deck, Refusal):
            page.name(t("setup.bad_deck", file=short(path.name)), inside, TextSize.BODY, ink)
            problems = t.reason(deck).splitlines()[: max(1, int(room.height // page.px(ems=2.2)))]
            page.text("\n".join(problems), room, TextSize.SMALL, Ink.BAD, LEFT, top=True)
            return
        name, count = columns(inside, (2.4, 1), page.gap)
        page.name(deck.name or path.stem, name, TextSize.LEAD, ink if focused else Ink.GOLD)
        page.name(t("cards", count=len(deck.cards)), count, TextSize.BODY, ink)
        lines = min(int(room.height // page.px(78)), math.ceil(len(deck.cards) / CARDS_ACROSS))
        lines = max(1, lines)
        places = [place for line in rows(room, lines) for place in columns(line, CARDS_ACROSS)]
        if len(deck.cards) > len(places):
            page.name(
                t.signed(len(deck.cards) - len(places) + 1), places.pop(), TextSize.LARGE, Ink.GOLD
            )
        for card, place in zip(deck.cards, places, strict=False):
            page.put(krig_face(card, t), within(place, CARD_SHAPE))
