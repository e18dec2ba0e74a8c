"""The two lessons, which are ordinary game records."""

from pathlib import Path


def lesson_file(game: str) -> Path:
    return Path(__file__).parent / f"{game}.toml"
