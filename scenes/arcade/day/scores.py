"""A day's par and the family's first tries, side by side."""

from datetime import date
from typing import NamedTuple

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.arcade.day.match import DayMatch
from game.players import Level, Player
from game.task import Task
from saves.arcade.day_scores import DayScore, day_scores
from saves.store import Store
from scenes.arcade import parts
from scenes.common.faces import name_of
from scenes.engine.layout import columns, cut_left, inset, rows, within
from scenes.engine.page import LEFT, RIGHT, Page
from scenes.engine.sprites.piece import Art, Motion, art

LINES = 6  # par among them
HOSTS = {"krig": art(figures.parrot, "cheer"), "rage": art(figures.robot, Level.NORMAL, 2)}

_pars: dict[tuple[type[DayMatch], date], int] = {}  # each takes the expert a whole game


class Standings(NamedTuple):
    par: int | None = None  # None while it is being worked out
    scores: tuple[DayScore, ...] = ()
    waiting: tuple[Player, ...] = ()  # those who have their first try left


def yet_to_try(store: Store, deal: type[DayMatch], day: date) -> list[Player]:
    profiles = map(store.players.profile, store.players.all())
    return [profile.player for profile in profiles if deal.counter(day) not in profile.progress]


def read_scores(store: Store, deal: type[DayMatch], day: date) -> Task[Standings]:
    results = yield from store.results()
    scores, waiting = day_scores(results, deal, day), yet_to_try(store, deal, day)
    return Standings(_pars.get((deal, day)), tuple(scores), tuple(waiting))


def work_out_par(deal: type[DayMatch], day: date) -> Task[int]:
    if (deal, day) not in _pars:
        _pars[deal, day] = yield from deal.par(day)
    return _pars[deal, day]


def put_standings(
    page: Page, t: Words, rect: Rect, standings: Standings, own: str, topic: str
) -> None:
    """Par stands among the scores, where it belongs. The person `own` is always in sight."""
    par, shown = standings.par, list(standings.scores[: LINES - 1])
    mine = [s for s in standings.scores if any(p.id == own for p in s.player.people)]
    if mine and mine[0] not in shown:
        shown[-1] = mine[0]
    above_par = sum(par is not None and entry.score >= par for entry in shown)
    lines = rows(rect, LINES, page.gap / 3)
    _put_par(page, t, lines.pop(above_par), par)
    for entry, line in zip(shown, lines, strict=False):
        rank, who, distance, score = _cells(page, line, Ink.PLATE, entry in mine)
        ink = parts.rank_ink(entry.rank)
        page.text(str(entry.rank), rank, 1.2, ink, weight=Weight.BLACK)
        page.name(name_of(entry.player, t), parts.put_faces(page, who, entry.player), align=LEFT)
        if par is not None:
            ahead = Ink.GOOD if entry.score >= par else Ink.DIM
            page.text(t.signed(entry.score - par), distance, 0.9, ahead, RIGHT)
        page.text(t.show(entry.score), score, 1.3, ink, RIGHT, Weight.BLACK)
    if not shown:
        _put_invitation(page, t, lines[0].unionall(lines), HOSTS[topic])
        return
    for player, line in zip(standings.waiting, lines[len(shown) :], strict=False):
        _, who, distance, score = _cells(page, line, Ink.PANEL, lit=False)
        page.name(name_of(player, t), parts.put_faces(page, who, player), 1, Ink.DIM, LEFT)
        page.text(t("day.not_yet"), distance.union(score), 0.9, Ink.DIM, RIGHT)


def _put_invitation(page: Page, t: Words, rect: Rect, host: Art) -> None:
    picture, words = rows(inset(rect, page.gap), (3, 1))
    page.put(host, within(picture), motion=Motion.HOP)
    page.text(t("day.nobody_yet"), words, 1.05, Ink.DIM)


def _put_par(page: Page, t: Words, line: Rect, par: int | None) -> None:
    _, who, distance, score = _cells(page, line, Ink.BAR, lit=False)
    face, words = cut_left(who, min(who.height, who.width / 4), page.gap / 2)
    page.put(art(figures.robot, Level.EXPERT, 3), within(face))
    page.text(t("day.par"), words.union(distance), 0.95, Ink.SKY, LEFT)
    shown = "…" if par is None else t.show(par)
    page.text(shown, score, 1.3, Ink.SKY, RIGHT, Weight.BLACK, motion=Motion.POP)


def _cells(page: Page, line: Rect, ink: Ink, lit: bool) -> list[Rect]:
    page.plate(line, ink, Ink.GOLD if lit else Ink.EDGE)
    return columns(inset(line, page.gap, page.gap / 4), (0.7, 6, 1.5, 1.7), page.gap / 2)
