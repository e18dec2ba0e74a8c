"""The one typeface: drawing any text with it safely, and fitting text into a box."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.painting import quick_picture

PLACEHOLDER = "\N{WHITE SQUARE}"  # the font draws it as it draws any letter that it lacks


class Weight(StrEnum):
    REGULAR = "Regular"
    BOLD = "Bold"
    BLACK = "Black"


@cache
def font_file(weight: Weight) -> Path:
    # Found without importing the package, which would list its whole folder at start-up.
    package = find_spec("font_source_sans_pro")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("font-source-sans-pro is not installed")
    return Path(package.origin).parent / "files" / f"SourceSansPro-{weight}.ttf"


@lru_cache(maxsize=28)
def font(size: int, weight: Weight = Weight.REGULAR) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_file(weight), max(4, size))


def can_draw(character: str) -> bool:
    """Whether the font can show a character.

    Controls, zero-width characters and lone marks crash the renderer or cannot be seen.
    """
    category = unicodedata.category(character)
    return category[0] not in "CM" and category not in ("Zl", "Zp")


def drawable(text: str) -> str:
    """The text with a placeholder for each character that the font cannot show."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(c if can_draw(c) else PLACEHOLDER for c in unicodedata.normalize("NFC", text))


LEADING = 1.22
ELLIPSIS = "…"


class Block(NamedTuple):
    """Text broken into lines at one type size."""

    lines: tuple[str, ...]
    type_size: int
    weight: Weight
    size: tuple[int, int]
    whole: bool  # false if it had to be shortened


def line_height(type_size: int) -> int:
    return round(type_size * LEADING)


@lru_cache(maxsize=1024)
def width_of(text: str, type_size: int, weight: Weight) -> int:
    return font(type_size, weight).size(drawable(text))[0]


@lru_cache(maxsize=512)
def fitted(text: str, box: tuple[int, int], largest: int, smallest: int, weight: Weight) -> Block:
    """The largest type in which the text fits. If none does, it is shortened in the smallest."""
    width, height = box
    size = max(smallest, min(largest, int(height / LEADING)))
    while True:
        lines = wrapped(text, width, size, weight)
        room = max(1, height // line_height(size))
        widest = max(width_of(line, size, weight) for line in lines)
        whole = len(lines) <= room and widest <= width
        if whole or size <= smallest:
            break
        size = max(smallest, size * 11 // 12)
    if not whole:
        kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
        lines = [_shortened(line, width, size, weight) for line in kept]
        widest = max(width_of(line, size, weight) for line in lines)
    return Block(tuple(lines), size, weight, (widest, len(lines) * line_height(size)), whole)


@lru_cache(maxsize=8)
def wrapped(text: str, width: int, size: int, weight: Weight) -> list[str]:
    if "\n" not in text and width_of(text, size, weight) <= width:
        return [text]
    lines = []
    for paragraph in text.split("\n"):
        line, *words = paragraph.split(" ")
        for word in words:
            if font(size, weight).size(drawable(f"{line} {word}"))[0] <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _shortened(line: str, width: int, size: int, weight: Weight) -> str:
    full = width_of(line, size, weight)
    if full <= width:
        return line
    keep = min(len(line), 4 + len(line) * width // full)
    while keep > 0 and width_of(line[:keep].rstrip() + ELLIPSIS, size, weight) > width:
        keep -= 1
    return line[: max(0, keep)].rstrip() + ELLIPSIS


@quick_picture
def lettering(block: Block, colour: str, align: float, size: tuple[int, int]) -> Surface:
    """A block of text as a picture. `align` runs from 0 for flush left to 1 for flush right."""
    face, step = font(block.type_size, block.weight), line_height(block.type_size)
    surface = Surface(size, pygame.SRCALPHA)
    for row, line in enumerate(block.lines):
        shown = drawable(line)
        if face.size(shown)[0]:
            letters = face.render(shown, True, colour)
            x = (size[0] - letters.get_width()) * align
            surface.blit(letters, (x, row * step + (step - letters.get_height()) // 2))
    return surface
