"""Fits text into a box, and draws it."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets.cache import quick_picture
from assets.fonts import Weight, drawable, font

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
    """`align` runs from 0 for flush left to 1 for flush right."""
    face, step = font(block.type_size, block.weight), line_height(block.type_size)
    surface = Surface(size, pygame.SRCALPHA)
    for row, line in enumerate(block.lines):
        shown = drawable(line)
        if face.size(shown)[0]:
            letters = face.render(shown, True, colour)
            x = (size[0] - letters.get_width()) * align
            surface.blit(letters, (x, row * step + (step - letters.get_height()) // 2))
    return surface
