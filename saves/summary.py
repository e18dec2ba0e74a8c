"""What the menus show of a game, so that they need not replay it."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.krig.match import KrigMatch, Mode
from game.rage.match import Level, RageMatch
from saves.record import Match

Time = Annotated[datetime, Meta(tz=True)]


class SavedGame(Struct, frozen=True, kw_only=True, omit_defaults=True):
    time: Time  # of the latest move
    game: Literal["krig", "rage"]
    names: tuple[str, ...]
    mode: Mode | None = None
    island: str | None = None
    battles: int = 0  # Krig: judged so far
    round: int = 0  # Rage: the latest dealt, from 1
    rounds: int = 0
    id: str  # last in the file, so a file that is cut off anywhere lacks it


class Entrant(Struct, frozen=True, omit_defaults=True, gc=False):
    """A Rage seat or a Krig side, as the game ended."""

    name: str
    score: int  # Rage's points, or Krig's cards
    computer: bool = False
    level: Level | None = None
    members: tuple[str, ...] = ()
    exact: int = 0  # rounds with as many tricks as were bid
    over: int = 0  # rounds with more tricks than were bid
    under: int = 0
    stars: int = 0
    points: int = 0  # in Quick draw


class Result(Struct, frozen=True, omit_defaults=True, gc=False):
    time: Time
    game: Literal["krig", "rage"]
    players: tuple[Entrant, ...]
    winners: tuple[int, ...]
    teams: tuple[tuple[int, ...], ...] = ()  # Rage's, as seats
    rounds: int = 0
    hints: int = 0
    take_backs: int = 0
    mode: Mode | None = None
    island: str | None = None
    battles: int = 0
    id: str = ""  # names its record

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.take_backs)


def saved_game(match: Match, id: str, time: datetime) -> SavedGame:
    if isinstance(match, KrigMatch):
        return SavedGame(
            time=time,
            game="krig",
            names=tuple(team.name for team in match.teams),
            mode=match.mode,
            island=match.island,
            battles=len(match.game.history),
            id=id,
        )
    return SavedGame(
        time=time,
        game="rage",
        names=tuple(player.name for player in match.players),
        round=len(match.game.rounds),
        rounds=len(match.game.rules.hand_sizes),
        id=id,
    )


def result_of(match: Match, time: datetime) -> Result:
    return _krig(match, time) if isinstance(match, KrigMatch) else _rage(match, time)


def _krig(match: KrigMatch, time: datetime) -> Result:
    # Not at the top: the menu reads summaries before its first frame, and makes none.
    from game.krig.modes.islands import island_named
    from game.krig.modes.referee import Referee
    from game.krig.modes.voyage import CHILD, PIRATE, landing

    game, scores = match.game, Referee(match, {}).scores
    players = tuple(
        Entrant(
            team.name,
            side.cards,
            team.computer,
            members=team.members,
            stars=score.stars,
            points=score.points,
        )
        for team, side, score in zip(match.teams, game.sides, scores, strict=True)
    )
    winners = game.winners()
    if island := island_named(match.island):  # an island is won by stars, not by cards
        winners = [CHILD if landing(island, match).stars else PIRATE]
    return Result(
        time,
        "krig",
        players,
        tuple(winners),
        mode=match.mode,
        island=match.island,
        battles=len(game.history),
    )


def _rage(match: RageMatch, time: datetime) -> Result:
    game = match.game
    players = tuple(
        Entrant(
            player.name,
            sum(score.points for score in scores),
            player.level is not None,
            player.level,
            exact=sum(score.exact for score in scores),
            over=sum(score.tricks > score.bid for score in scores),
            under=sum(score.tricks < score.bid for score in scores),
        )
        for player, scores in zip(match.players, zip(*game.sheet, strict=True), strict=True)
    )
    return Result(
        time,
        "rage",
        players,
        tuple(game.winners()),
        teams=game.rules.teams,
        rounds=len(game.rounds),
        hints=match.hints,
        take_backs=match.take_backs,
    )
