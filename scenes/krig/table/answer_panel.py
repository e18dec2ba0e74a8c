"""The right-hand side of the Krig table: the two answer pads, and the host between them."""

from collections.abc import Callable

from pygame import Rect

from assets.art import figures
from assets.theme import Ink
from game.krig.explaining.columns import Entry, Role, lay_out
from game.krig.learning.answers import Call
from game.krig.match import KrigMatch, Mode
from game.krig.modes.referee import Referee
from game.krig.modes.voyage import pirate_says
from game.krig.rules.cards import Number, Outcome, Parrot
from game.krig.rules.game import SIDES, Phase
from scenes.app import App
from scenes.common.faces import name_of
from scenes.engine.layout import around, within
from scenes.engine.page import Page
from scenes.engine.sprites.piece import Motion, art
from scenes.krig.explaining.columns import put_digits
from scenes.krig.looks import island_of
from scenes.krig.table import pad
from scenes.krig.table.layout import Layout
from scenes.krig.table.playback import Playback


def put_pads(
    page: Page,
    app: App,
    layout: Layout,
    referee: Referee,
    playback: Playback,
    call: Callable[[int, Outcome], object],
) -> None:
    t, match, verdict = app.words, referee.match, playback.verdict
    if match.mode is Mode.CLASSIC:
        return
    island, up = island_of(match), playback.view.phase is Phase.SHOWDOWN
    asked = {question.side for question in referee.waiting() if up and not question.green}
    called = {reply.side for reply in referee.replies if up and isinstance(reply.answer, Call)}
    for side in SIDES:
        team = match.players[side]
        name = name_of(team.answering(referee.battle - (verdict is not None)), t)
        score, racing = playback.scores[side], match.mode is Mode.QUICK_DRAW
        streak = f"×{score.multiplier}" if racing else str(score.streak)
        streak *= score.streak > (0 if racing else 1)
        lit = side in asked and not team.computer
        inside = pad.put_pad(page, layout.pads[side], name, streak, lit)
        if verdict and pad.has_result(verdict, side):
            pad.put_result(page, t, inside, verdict, side)
        elif island and team.computer and side in called:
            says = t.show(pirate_says(island, playback.view.table[-1].cards))
            page.text(says, inside, 1.25, Ink.GOLD, motion=Motion.POP)
        elif island and team.computer:
            page.text(t(f"island.{island.id}.motto"), inside, 1, Ink.DIM)
        elif side in called:
            pad.put_waiting(page, inside, "lock", t("krig.answered"))
        elif team.computer:
            pad.put_waiting(page, inside, "bulb", t("krig.thinking" if up else "krig.ready"))
        else:
            pad.put_keys(page, app, inside, side, call)


def put_upcoming(page: Page, rect: Rect, match: KrigMatch) -> None:
    if island := island_of(match):
        page.put(art(figures.pirate, island.number, "caught"), within(rect))
    else:
        for pose in "cheer", "think", "squawk", "blink":
            page.put(art(figures.parrot, pose), within(rect))


def put_host(
    page: Page, app: App, rect: Rect, referee: Referee, playback: Playback, blink: bool
) -> None:
    """The parrot or the pirate, or the numbers in columns for a player who has that help."""
    verdict, view = playback.verdict, playback.view
    cards = view.table[-1].cards if view.phase is Phase.SHOWDOWN else ()
    numbers = [Entry(side, Role.VALUE, c) for side, c in enumerate(cards) if isinstance(c, Number)]
    profiles = (referee.profiles.get(question.player.id) for question in referee.waiting())
    if len(numbers) == 2 and any(profile and profile.aligned_columns for profile in profiles):
        aligned = lay_out(numbers[::-1], ())
        if len(aligned.columns) <= 10:
            inside = page.plate(around(rect.center, rect.width, rect.height * 0.7))
            put_digits(page, app.words, inside, aligned)
            return
    if island := island_of(referee.match):
        caught = verdict and not (verdict.mistakes or all(r.answer.right for r in verdict.replies))
        figure = art(figures.pirate, island.number, "caught" if caught else "smug")
    elif playback.war_cry or any(isinstance(card, Parrot) for card in cards):
        figure = art(figures.parrot, "squawk")
    elif verdict:
        figure = art(figures.parrot, "think" if verdict.mistakes else "cheer")
    else:
        figure = art(figures.parrot, "blink" if blink else "idle")
    motion = Motion.HOP if verdict else Motion.NONE
    page.put(figure, within(rect), key="host", motion=motion)
