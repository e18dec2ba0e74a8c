"""The players by name, and their games, which a file can keep so that a long run can go on."""

import json
from pathlib import Path

from benchmarks.strength.former.player import former_normal
from benchmarks.strength.held_out import held_out
from benchmarks.strength.match import SETUPS, Result, Strategy, computer, play_game
from game.players import Level

SEED = 2026  # the former expert's figures are of these deals
PLAYERS: dict[str, Strategy] = {
    "former": former_normal,
    "held-out": held_out,
    **{level.value: computer(level) for level in Level},
}


class Ledger:
    def __init__(self, file: Path | None) -> None:
        """A kept game is not played again, so start a new file after any change to a player."""
        self._file = file
        lines = file.read_text("utf-8").splitlines() if file and file.exists() else []
        self._kept = {tuple(key): Result(*result) for key, result in map(json.loads, lines)}

    def results(self, player: str, others: str, setup: str, games: int) -> list[Result]:
        return [self._result(player, others, setup, number) for number in range(games)]

    def _result(self, player: str, others: str, setup: str, number: int) -> Result:
        key = player, others, setup, number
        if key not in self._kept:
            result = play_game(PLAYERS[player], PLAYERS[others], SETUPS[setup], number, SEED)
            self._kept[key] = result
            if self._file:
                with self._file.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, result]), file=file)
        return self._kept[key]
