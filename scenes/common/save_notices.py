"""Passes on what the store has to say, and has it try again what it could not save."""

from scenes.app import App
from scenes.common.dialog import Dialog

MOST_AT_ONCE = 3


class SaveNotices:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unsaved = False

    def check(self) -> None:
        app, store = self._app, self._app.store
        store.retry()
        if self._unsaved != store.unsaved:
            self._unsaved = store.unsaved
            app.refresh()
        if notices := store.take_notices():
            lines = [app.words.show(notice) for notice in notices[:MOST_AT_ONCE]]
            if more := len(notices) - len(lines):
                lines.append(app.words("news.more", count=more))
            app.stack.push(Dialog(app, app.words("news.title"), "\n".join(lines)))
