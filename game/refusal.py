"""The ways in which the game says no."""


class Refusal(ValueError):
    """Bad input, explained in English. `code` and `details` let a screen say it in any language."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details


class IllegalMove(Refusal):
    """A move that breaks a rule. The game is as it was before."""


class BadCard(Refusal):
    """Text that is not a card."""


class Flaw(ValueError):
    """A card's spelling breaks a rule. It holds the code for the `BadCard` that will say so."""


def quoted(text: str, most: int = 40) -> str:
    """The user's text for a message, cut short, and with its invisible characters named."""
    shown = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text[:most])
    return f'"{shown}"' if len(text) <= most else f'"{shown}…"'
