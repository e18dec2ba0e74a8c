"""Everything that the game keeps. Nothing here waits for a write, or raises when one fails."""

import sys
import weakref
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from functools import cached_property
from pathlib import Path

from game.krig.learning.profile import Profile
from game.krig.match import KrigMatch
from game.task import Task
from saves import disk
from saves.folder import Folder, Notice
from saves.games import Games, SaveSession
from saves.profiles import Profiles
from saves.record import Match, match_text
from saves.renames import Renames
from saves.results import Results
from saves.settings import Settings
from saves.settings_file import SettingsFile
from saves.summary import Entrant, Result, SavedGame
from saves.text import toml_text

__all__ = ["Entrant", "Notice", "Result", "SavedGame", "Store"]


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        if folder is None:
            from platformdirs import user_data_path

            folder = user_data_path("krigrage", appauthor=False)
        self.folder = folder.absolute()
        self.decks_folder = self.folder / "decks"
        self._files = Folder(self.folder)
        self._results = Results(self._files)
        self._games = Games(self._files, self._results)
        self._profiles = Profiles(self._files)
        self._renames = Renames(self._files)
        self._sittings: dict[int, SaveSession] = {}

    def deck_files(self) -> list[Path]:
        names = sorted(disk.names_in(self.decks_folder), key=str.casefold)
        system = ("desktop.ini", "thumbs.db")
        paths = [self.decks_folder / name for name in names if name.lower() not in system]
        return [path for path in paths if not path.is_dir()]

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def save_settings(self) -> None:
        self._settings_file.save()

    def save(self, match: Match) -> None:
        """Call it after every move. It also notes new replies, and a finished game's result."""
        sitting = self._sittings.get(id(_anchor(match))) or self._seat(match, SaveSession())
        if not sitting.over:
            self._games.save(sitting.next_version(match))
            sitting.over = match.game.finished
        # After the record, or a kill could have an answer asked for again and counted twice.
        if isinstance(match, KrigMatch):
            today = date.today()
            for reply in match.replies[sitting.replies :]:
                team = match.teams[reply.side]
                if not team.computer:
                    self._profiles.note(team.answering(reply.battle), reply.answer, today)
            sitting.replies = len(match.replies)

    def adopt(self, match: Match) -> Match:
        """Take in a record from elsewhere. What it already holds is not counted as played here."""
        self._seat(match, SaveSession(replies=_replies(match))).over = match.game.finished
        return match

    def unfinished(self) -> list[SavedGame]:
        """Newest first."""
        games = map(self._renames.read().in_saved_game, self._games.unfinished())
        return sorted(games, key=lambda g: (g.time, g.id), reverse=True)

    def has_unfinished(self) -> bool:
        return any(True for _ in self._games.unfinished())

    def resume(self, id: str) -> Match:
        """Raises a `Refusal` if the game is gone, as when another window has finished it."""
        match, version = self._games.resume(id)
        self._seat(match, SaveSession(version, _replies(match)))
        return self._renames.read().in_match(match, version.saved.time)

    def discard(self, id: str) -> None:
        self._games.discard(id)

    def results(self) -> Task[list[Result]]:
        """Newest first."""
        for _ in self._games.unfinished():  # finds a result that a kill left half recorded
            yield
        return (yield from self._results.all(self._renames.read().in_result))

    def record(self, result: Result) -> Match:
        """The game behind a result. Raises a `Refusal` if it is gone."""
        match = self._results.match(result.id)
        return self.adopt(self._renames.read().in_match(match, result.time))

    def profile_names(self) -> list[str]:
        return self._profiles.names()

    def profile(self, name: str) -> Task[Profile]:
        """Always the same object, which `save` keeps up to date. A new name gets a fresh one."""
        return self._profiles.load(name)

    def save_profile(self, profile: Profile) -> None:
        """Its help settings and islands. Answers come through `save`."""
        self._profiles.save(profile)

    def rename_profile(self, old: str, new: str) -> None:
        """Raises a `Refusal` if the new name is taken, empty or too long."""
        if new != old:
            self._profiles.rename(old, new)
            self._renames.add(old, new)

    def delete_profile(self, name: str) -> None:
        self._profiles.delete(name)

    def export_answers(self, profile: Profile, mark: str, labels: Mapping[str, str]) -> Path:
        """`mark` is the decimal mark, and `labels` has a text for each of `saves.export.LABELS`."""
        from saves.export import answers_csv

        path = self._dated("exports", "answers", ".csv")
        text = answers_csv(profile, mark, labels)
        self._files.writer.add(path, lambda: self._files.write(path, text))
        self.flush()
        return path

    def write_report(self, error: BaseException, match: Match | None) -> Path | None:
        """A record with the traceback in it, in the temporary folder if need be."""
        import tempfile
        import traceback

        import tomli_w

        record = toml_text({})
        with suppress(Exception):  # the error may have left the match broken
            record = match_text(match) if match else record
        report = {"python": sys.version, "system": sys.platform}
        report["error"] = "".join(traceback.format_exception(error))
        text = f"{record}\n{tomli_w.dumps({'report': report}, multiline_strings=True)}"
        self.flush()
        path = self._dated("reports", "crash", ".toml")
        with suppress(OSError):
            self._files.write(path, text)
            return path
        with suppress(OSError):
            path = Path(tempfile.mkdtemp(prefix="krigrage-")) / path.name
            disk.write(path, text, path.parent)
            return path
        return None

    def take_notices(self) -> list[Notice]:
        return [self._files.notices.popleft() for _ in range(len(self._files.notices))]

    @property
    def unsaved(self) -> bool:
        """Whether the disk has refused something, which `retry` will try again."""
        return self._files.writer.unsaved

    def retry(self) -> None:
        self._files.writer.retry()

    def flush(self) -> None:
        """Wait until all is written or refused. This is too slow for a frame."""
        self._files.writer.flush()

    def close(self) -> None:
        self._files.writer.close()

    @cached_property
    def _settings_file(self) -> SettingsFile:
        return SettingsFile(self._files)

    def _seat(self, match: Match, sitting: SaveSession) -> SaveSession:
        anchor = _anchor(match)
        self._sittings[id(anchor)] = sitting
        weakref.finalize(anchor, self._sittings.pop, id(anchor), None)
        return sitting

    def _dated(self, folder: str, stem: str, suffix: str) -> Path:
        moment = f"{datetime.now():%Y-%m-%d-%H%M%S}-{disk.new_id()[-9:-3]}"
        return self.folder / folder / f"{stem}-{moment}{suffix}"


def _anchor(match: Match) -> object:
    """An object that lives as long as the match does. A take-back replaces a Rage match's game."""
    return match.game if isinstance(match, KrigMatch) else match


def _replies(match: Match) -> int:
    return len(match.replies) if isinstance(match, KrigMatch) else 0
