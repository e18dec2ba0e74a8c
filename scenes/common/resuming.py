"""Going back to an unfinished game."""

from game.refusal import Refusal
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.stack import Route


def resume(app: App, id: str) -> None:
    """Its table, or a message if another window has finished or deleted it."""
    try:
        match = app.store.resume(id)
    except Refusal as refusal:
        app.stack.push(Dialog(app, app.words("news.title"), app.words.reason(refusal)))
    else:
        app.stack.switch(Route.TABLE, match)
