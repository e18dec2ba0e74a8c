"""Choosing who sits in a seat."""

from collections.abc import Callable, Sequence

from game.players import UNNAMED, Player, name_key
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.common.faces import name_of, short
from scenes.common.naming import Naming


def pick_player(
    app: App, current: Player, taken: Sequence[Player], done: Callable[[Player], object]
) -> None:
    """`taken` are the people in the other seats."""
    t, people = app.words, app.store.players

    def named(name: str) -> None:
        if not name_key(name):
            return
        player = people.find(name)
        if player is None:
            unnamed = current.character == UNNAMED
            player = people.rename(current, name) if unnamed else people.named(name)
        if any(player.id == other.id for other in taken):
            seated = t("players.seated", name=short(name_of(player, t)))
            app.stack.push(Dialog(app, t("naming.title"), seated))
        else:
            people.keep(player)
            done(player)

    app.stack.push(Naming(app, "" if current.character else current.name, named))
