"""What the menu leads with: the one thing that this player can best do next."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from assets.art import figures, icons, prizes
from game.arcade.badges import BADGES_BY_ID, counts_of
from game.arcade.day.dates import TOPICS, counter
from game.krig.modes.islands import ISLANDS
from game.players import Player
from game.profile import RAGE_LESSON
from game.rage.ladder.rungs import RUNGS, next_rung, rungs_won
from game.sentence import say
from saves.games.summary import Summary
from scenes.app import App
from scenes.common.faces import face_of
from scenes.common.resuming import resume
from scenes.engine.sprites.piece import Art, art
from scenes.stack import Route


class NextStep(NamedTuple):
    name: str  # its texts are `next.NAME`
    picture: Art
    go: Callable[[], object]
    details: Mapping[str, object] = {}


def next_step(app: App, player: Player, unfinished: Sequence[Summary], today: date) -> NextStep:
    """An unfinished game; a first taste of each game; today's deal; then each climb in turn."""
    profile = app.store.players.profile(player)
    progress = profile.progress
    for game in unfinished:
        if game.seat_of(player.id) is not None:
            picture, details = (
                face_of(Player(face=game.emblem)),
                {"game": game.title, "stage": game.stage},
            )
            return NextStep("continue", picture, partial(resume, app, game.id), details)
    games = progress.get(BADGES_BY_ID["regular"].counter, 0)
    if not games:
        return NextStep(
            "first", art(figures.parrot, "cheer"), partial(app.stack.open, Route.FIRST_DUEL, player)
        )
    if not progress.get(BADGES_BY_ID["first_rage"].counter) and games % 2:
        if RAGE_LESSON in profile.lessons:
            return _ladder(app, progress)
        learn = partial(app.stack.open, Route.RAGE_LESSON, player)
        return NextStep("lesson", art(icons.icon, "bulb"), learn)
    if not any(counter(topic, today) in progress for topic in TOPICS):
        return NextStep("day", art(icons.icon, "calendar"), partial(app.stack.open, Route.DAY))
    steps = [NextStep("raid", art(icons.icon, "ship"), partial(app.stack.open, Route.RAID))]
    if rungs_won(progress) < len(RUNGS):
        steps.append(_ladder(app, progress))
    if (won := counts_of(progress)["islands"]) < len(ISLANDS):
        sail, islands = partial(app.stack.open, Route.VOYAGE), {"won": won, "all": len(ISLANDS)}
        steps.append(NextStep("voyage", art(figures.island, won), sail, islands))
    return steps[games % len(steps)]


def _ladder(app: App, progress: Mapping[str, int]) -> NextStep:
    rung = next_rung(progress)
    details = {"name": say(rung.host.text("name")), "number": rung.number}
    picture = art(prizes.rival, rung.host.id, "smug")
    return NextStep("ladder", picture, partial(app.stack.open, Route.LADDER), details)
