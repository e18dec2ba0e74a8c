"""The colours of each table that a player can choose: Krig's deck and Rage's cloth."""

from typing import NamedTuple


class TableLook(NamedTuple):
    sky: tuple[str, str, str]  # from the top down, as is the sea
    sea: tuple[str, str, str]
    planks: tuple[str, str, str]
    cloth: str


USUAL_TABLE = TableLook(
    ("#4a2f7d", "#c9527a", "#ffb066"),
    ("#5a6fb0", "#1d5488", "#143c66"),
    ("#8d5530", "#965d35", "#854e2c"),
    "#1a2052",
)
TABLES = {
    "": USUAL_TABLE,
    "lagoon": TableLook(
        ("#2f8fe0", "#7fd0f5", "#e0f8f0"),
        ("#6fe8d8", "#1fb0b0", "#128090"),
        ("#b98f58", "#c49a62", "#ae844e"),
        "#0a4a48",
    ),
    "midnight": TableLook(
        ("#0a0820", "#24164e", "#5a2c84"),
        ("#34307a", "#161a48", "#0c1030"),
        ("#43305e", "#4b3768", "#3b2a54"),
        "#2c1044",
    ),
    "frost": TableLook(
        ("#14305a", "#3fc1a0", "#d8f4ff"),
        ("#d0ecfa", "#6aa8d0", "#3a74a4"),
        ("#6f93b0", "#7a9ebb", "#6588a5"),
        "#24567a",
    ),
    "royal": TableLook(
        ("#8a2a4a", "#f07a3a", "#ffe070"),
        ("#e0a050", "#8a4a60", "#4a2a58"),
        ("#8a2430", "#962c36", "#7e1e2a"),
        "#58101e",
    ),
}
