"""`players`: one line of JSON for each person in the saves folder."""

from argparse import Namespace
from contextlib import closing

from assets.words import FALLBACK, Words
from commands.output import warn, write_json
from game.arcade.prizes import BADGES
from game.task import finish
from saves.games.tally import careers
from saves.store import Store


def players(arguments: Namespace) -> int:
    t = Words(arguments.lang or FALLBACK)
    with closing(Store(arguments.saves)) as store:
        results = finish(store.results())  # first, since old games may name more people
        for career in finish(careers(results, store.players.all())):
            profile = finish(store.players.load(career.player))
            translated = profile.unnamed and arguments.lang
            name = t(career.player.character, number=profile.number) if translated else profile.name
            progress = {"answers": len(profile.answers), "islands": profile.islands}
            badges = [badge.id for badge in BADGES if badge.won(profile.progress)]
            write_json({"name": name, **progress, "games": career.games, "badges": badges})
        store.flush()
    for notice in store.take_notices():
        warn(t.show(notice))
    return 0
