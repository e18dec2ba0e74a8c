"""Each person's wins, and how often their answers and bids came out right."""

from collections.abc import Sequence

from pygame import Rect

from assets.words import Words
from saves.games.tally import Career, ranks
from scenes.common.faces import face_of, name_of
from scenes.engine.grid import Line, put_grid
from scenes.engine.page import Page

A_PAGE = 7
_BIDS = "exact", "over", "under"
# A column for each stat, as a share of the sum of these.
SHARES = {"right": ("answers",), "exact": _BIDS, "over": _BIDS, "under": _BIDS}


def ranked(careers: Sequence[Career]) -> list[tuple[int, Career]]:
    """Those who have finished a game, by wins."""
    played = sorted((c for c in careers if c.games), key=lambda c: (-c.wins, c.games))
    return list(zip(ranks([career.wins for career in played]), played, strict=True))


def put_careers(page: Page, t: Words, rect: Rect, careers: Sequence[tuple[int, Career]]) -> None:
    lines = [
        Line(
            face_of(career.player),
            f"{rank}.  {name_of(career.player, t)}",
            (str(career.wins), str(career.games), *(_share(career, stat, t) for stat in SHARES)),
            lit=rank == 1 and career.wins > 0,
        )
        for rank, career in careers
    ]
    headings = [t(f"scores.{heading}") for heading in ("wins", "games", *SHARES)]
    put_grid(page, rect, headings, lines, 2.4)


def _share(career: Career, stat: str, t: Words) -> str:
    whole = sum(career.stats[name] for name in SHARES[stat])
    return t.percent(career.stats[stat], whole) if whole else "–"
