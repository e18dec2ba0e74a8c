"""Which card each side has chosen in its hand."""

from scenes.krig.duel.playback import Shown


class Selection:
    def __init__(self, slots: list[list[Shown | None]]) -> None:
        """`slots` are the playback's own, and change as cards are played and drawn."""
        self._slots = slots
        self._chosen = [0, 0]

    def __getitem__(self, side: int) -> int:
        """The slot that was chosen last, or the nearest one that still holds a card."""
        return min(self._held(side), key=lambda slot: abs(slot - self._chosen[side]), default=0)

    def choose(self, side: int, slot: int) -> None:
        if slot in self._held(side):
            self._chosen[side] = slot

    def step(self, side: int, step: int) -> None:
        held, slot = self._held(side), self[side]
        if held:
            self._chosen[side] = held[(held.index(slot) + step) % len(held)]

    def _held(self, side: int) -> list[int]:
        return [slot for slot, shown in enumerate(self._slots[side]) if shown]
