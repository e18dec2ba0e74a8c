"""The one typeface, and a way to draw any text with it safely."""

import unicodedata
from enum import StrEnum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame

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
    """Controls, zero-width characters and lone marks crash the renderer or cannot be seen."""
    category = unicodedata.category(character)
    return category[0] not in "CM" and category not in ("Zl", "Zp")


def drawable(text: str) -> str:
    """The text with a placeholder for each character that the font cannot show."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(c if can_draw(c) else PLACEHOLDER for c in unicodedata.normalize("NFC", text))
