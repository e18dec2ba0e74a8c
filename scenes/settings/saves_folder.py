"""Showing where the saves folder is, and opening it in the system's file manager."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

from scenes.app import App
from scenes.common.dialog import Dialog

OPENER = "open" if sys.platform == "darwin" else "xdg-open"


class SavesFolder:
    def __init__(self, app: App) -> None:
        self._app = app
        self._opener: Popen[bytes] | None = None
        # The Microsoft Store's Python redirects the folder, and says where only once it exists.
        with suppress(OSError):
            app.store.folder.mkdir(parents=True, exist_ok=True)
        self.path = Path(os.path.realpath(app.store.folder))

    def show(self) -> None:
        t = self._app.words
        answers = (t("settings.open_folder"), self._open), (t("do.back"), None)
        text = t("settings.folder_is", folder=self.path)
        self._app.stack.push(Dialog(self._app, t("settings.folder"), text, answers))

    def report_failure(self) -> None:
        """The opener is not waited for, since it may run for as long as the file manager does."""
        if self._opener and self._opener.poll():
            self._opener = None
            self._apologise()

    def _open(self) -> None:
        try:
            if sys.platform == "win32":
                os.startfile(self.path)
            else:
                self._opener = Popen(
                    [OPENER, self.path],
                    stdin=DEVNULL,
                    stdout=DEVNULL,
                    stderr=DEVNULL,
                    start_new_session=True,
                )
        except OSError:
            self._apologise()

    def _apologise(self) -> None:
        t = self._app.words
        text = t("settings.cannot_open", folder=self.path)
        self._app.stack.push(Dialog(self._app, t("settings.folder"), text))
