"""Whose hand may be on the screen."""

from game.rage.match import RageMatch

CURTAIN_HOLDS = 0.5  # seconds, so that a held or doubled key reveals nothing


class Secrecy:
    def __init__(self, match: RageMatch) -> None:
        self._match = match
        self.onlooker_sees: int | None = None  # a computer player's hand, in the demo
        self.hide()

    def hide(self) -> None:
        self.revealed = False
        self._hold = CURTAIN_HOLDS

    def tick(self, seconds: float) -> None:
        self._hold -= seconds

    def reveal(self) -> bool:
        self.revealed = self._hold <= 0
        return self.revealed

    @property
    def curtain(self) -> bool:
        """Whether a person is to move whose hand is still hidden."""
        return self._person_to_move is not None and self.viewer(busy=False) is None

    def viewer(self, busy: bool) -> int | None:
        """Among several people, nobody's hand shows while the table is busy with a move."""
        people = self._match.people
        if len(people) <= 1:
            return next(iter(people), self.onlooker_sees)
        shown = (self.revealed or self._match.open_hands) and not busy
        return self._person_to_move if shown else None

    @property
    def _person_to_move(self) -> int | None:
        game = self._match.game
        to_move = game.round.to_move if game.under_way else None
        return to_move if to_move in self._match.people else None
