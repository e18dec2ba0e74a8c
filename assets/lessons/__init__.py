"""The lessons. Those of the games are ordinary records, and those of the islands list tasks."""

from pathlib import Path

import msgspec.toml

from game.krig.lessons import LessonPlan

FOLDER = Path(__file__).parent


def lesson_file(game: str) -> Path:
    return FOLDER / f"{game}.toml"


def lesson_plan(island_id: str) -> LessonPlan:
    text = (FOLDER / "islands" / f"{island_id}.toml").read_bytes()
    return msgspec.toml.decode(text, type=LessonPlan)
