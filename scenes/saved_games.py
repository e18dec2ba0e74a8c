"""Stored games as rows in a list, and the screen from which an unfinished one is taken up again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from assets.theme import Ink
from assets.words import Words
from game.match import Result
from game.players import Player
from game.refusal import Refusal
from game.sentence import Sentence, say
from saves.deleted import DAYS_KEPT
from saves.games.summary import Summary
from saves.games.tally import places
from scenes.dialog import Dialog, confirm
from scenes.engine.app import App
from scenes.engine.form import Form, Row
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import columns, cut_bottom, cut_left, inset, rows, within
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.engine.piece import Art, Role
from scenes.engine.scene import KeyHint, Scene
from scenes.faces import face_of, name_of, short
from scenes.routes import Route

# A saved or finished game as a row in a list: what it is, when it was, and who played.

ROW_HEIGHT = 3.0  # ems
FEWEST_SIDES, MOST_SIDES = 2, 3  # how many sides a row has room for
LINE_SHARES = 5, 4  # of the height: a name, and the small print under it
SMALL_PRINT = 0.8


class ListedSide(NamedTuple):
    face: Art
    name: str
    score: str = ""
    won: bool = False
    people: bool = False


def game_row(summary: Summary, t: Words, choose: Callable[[], object]) -> Row:
    return Row(summary.id, "", "", choose, contents=partial(_put_game, summary, t))


def _put_game(summary: Summary, t: Words, page: Page, rect: Rect, ink: Ink) -> None:
    result, when = summary.result, summary.time.astimezone()
    emblem, rect = cut_left(rect, rect.height, page.gap / 2)
    page.put(face_of(Player(face=summary.emblem)), within(emblem))
    about, players = columns(rect, (5, 7), page.gap)
    if result:
        notes = [t.day(when), *(_said(say(f"mark.{mark}"), t) for mark in result.marks)]
        sides = _standings(summary.players, result, t)
    else:
        notes = [_said(summary.stage, t), t.moment(when)]
        sides = [
            ListedSide(face_of(player, seat), name_of(player, t), people=not player.computer)
            for seat, player in enumerate(summary.players)
        ]
    if len(sides) > MOST_SIDES:
        notes.append(t("saved.players", count=len(summary.players)))
    title, note = rows(about, LINE_SHARES)
    page.name(_said(summary.title, t), title, 1, ink, LEFT)
    page.name(" · ".join(notes), note, SMALL_PRINT, _quiet(ink), LEFT)
    shown = _leading(sides)
    room = columns(players, max(FEWEST_SIDES, len(shown)), page.gap / 2)
    for side, place in zip(shown, room, strict=False):
        _put_side(page, side, place, ink)


def _standings(players: Sequence[Player], result: Result, t: Words) -> list[ListedSide]:
    sides = []
    ranked = places(result)
    for rank, seats, score in ranked:
        people = any(not players[seat].computer for seat in seats)
        name = t.listed(short(name_of(players[seat], t)) for seat in seats)
        points = _said(say(f"measure.{result.measure}", count=score), t)
        if len(ranked) > MOST_SIDES:
            points = f"{t('scores.place', number=rank)} · {points}"
        won = seats[0] in result.winners and not result.drawn
        if people or not result.solo:
            sides.append(
                ListedSide(face_of(players[seats[0]], seats[0]), name, points, won, people)
            )
    return sides


def _leading(sides: list[ListedSide]) -> list[ListedSide]:
    """The sides that fit in a row: the first, and then people before computer players."""
    wanted = sorted(range(len(sides)), key=lambda n: (n > 0, not sides[n].people))
    return [sides[n] for n in sorted(wanted[:MOST_SIDES])]


def _put_side(page: Page, side: ListedSide, rect: Rect, ink: Ink) -> None:
    face, words = cut_left(rect, min(rect.height, rect.width * 0.3), page.gap / 2)
    face = within(inset(face, 0, page.px(3)))
    page.put(side.face, face)
    if side.won:
        size = face.width * 0.5
        page.icon("crown", Rect(face.x - size / 3, rect.y, size, size), role=Role.DECOR)
    name, score = rows(words, LINE_SHARES) if side.score else (words, None)
    page.name(side.name, name, 1, Ink.GOLD if side.won and ink is Ink.TEXT else ink, LEFT)
    if score:
        page.name(side.score, score, SMALL_PRINT, _quiet(ink), LEFT)


def _quiet(ink: Ink) -> Ink:
    return Ink.SKY if ink is Ink.TEXT else ink


def _said(sentence: Sentence, t: Words) -> str:
    """A stored sentence as text. It may come from a later version, whose texts this one lacks."""
    try:
        return t.show(sentence)
    except (KeyError, IndexError):
        return "?"


# Going back to an unfinished game.


def resume(app: App, id: str) -> None:
    """Open the game's table, or a message if another window has finished or deleted it."""
    try:
        match = app.store.resume(id)
    except Refusal as refusal:
        app.stack.push(Dialog(app, app.words("news.title"), app.words.reason(refusal)))
    else:
        app.stack.switch(Route.TABLE, match)


# The unfinished games, newest first.

ROW_STEP = ROW_HEIGHT + 0.3  # ems


class SavedGames(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form(self)

    def shown(self) -> None:
        self._games = self.app.store.unfinished()
        self._any_deleted = bool(self.app.store.deleted_games())

    def compose(self, page: Page) -> None:
        t = self.t
        rows = [game_row(game, t, partial(resume, self.app, game.id)) for game in self._games]
        lines = max(1, len(rows)) + self._any_deleted
        body = page.board(t("menu.continue"), min(26, ROW_STEP * lines))
        strip, above = cut_bottom(body, page.px(ems=BUTTON_HEIGHT), page.gap)
        body = above if self._any_deleted else body
        self._form.put(page, rows, body, ROW_HEIGHT, lowest=ROW_HEIGHT)
        if not rows:
            page.as_label(page.text(t("saved.none"), body, 1.2, Ink.DIM))
        if self._any_deleted:
            show = partial(self.stack.open, Route.DELETED)
            page.buttons(strip, ("deleted", t("deleted.title"), show, "broom"))

    @property
    def _on_a_game(self) -> bool:
        return any(game.id == self.focus for game in self._games)

    def key_hints(self) -> list[KeyHint]:
        delete = [(Intent.SCORES, self.t("saved.delete"))] if self._on_a_game else []
        return [*super().key_hints(), *delete]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES and self._on_a_game:
            discard = partial(self._discard, str(self.focus))
            question = self.t("saved.delete_question", days=DAYS_KEPT)
            confirm(self.app, question, self.t("saved.delete"), discard)
        else:
            super().on(press)

    def _discard(self, game: str) -> None:
        self.app.store.discard(game)
        self.shown()
