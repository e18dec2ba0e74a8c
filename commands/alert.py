"""Says why the program ends. The download is started by a click, so it also shows a box."""

import sys
from contextlib import suppress

from commands.output import warn

BOX_COLUMNS, BOX_LINES = 90, 16


def alert(error: object, opens_window: bool = False) -> None:
    """Show the error. A command without a window gets no box, which would hold up a script."""
    warn(error)
    unread = sys.stderr is None or (opens_window and not sys.stderr.isatty())
    if unread and getattr(sys, "frozen", False):
        _show_box(str(error))


def _show_box(text: str) -> None:
    from textwrap import wrap

    import pygame

    # SDL takes only UTF-8, which a file's name need not be, and on Linux it breaks no lines.
    paragraphs = text.encode(errors="replace").decode().splitlines()
    lines = [line for paragraph in paragraphs for line in wrap(paragraph, BOX_COLUMNS)]
    with suppress(pygame.error):  # There is no display.
        pygame.display.message_box("Krig & Rage", "\n".join(lines[-BOX_LINES:]), "error")
