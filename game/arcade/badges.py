"""The badges. Each is one row: a count from finished games, and how high it must go."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from game.arcade.day.dates import TAG as DAY
from game.match import SAME_CARDS, Result
from game.players import Level, Player
from game.profile import ISLAND
from game.rage.ladder.rungs import RUNGS, rungs_won

DUELS = "duel", "day_duel"
RAGE_GAMES = "rage", "ladder", "day_rage"


class Family(StrEnum):
    KRIG = "krig"
    RAGE = "rage"
    ARCADE = "arcade"


class Badge(Struct, frozen=True):
    id: str  # its texts are `badge.ID`
    family: Family
    icon: str
    count: str  # one of a result's stats, or of `counts_in` or `counts_of`
    goal: int = 1
    in_one_game: bool = False  # and not added up over all

    @property
    def counter(self) -> str:
        return f"badge.{self.id}"

    def reached(self, progress: Mapping[str, int]) -> int:
        return min(self.goal, progress.get(self.counter, 0))

    def won(self, progress: Mapping[str, int]) -> bool:
        return self.reached(progress) == self.goal


BADGES = (
    Badge("first_duel", Family.KRIG, "swords", "duels_won"),
    Badge("thrifty", Family.KRIG, "feather", "thrifty_wins", 20),
    Badge("hair", Family.KRIG, "eye", "narrow_wins", 10),
    Badge("warlord", Family.KRIG, "bolt", "wars_won", 10),
    Badge("on_fire", Family.KRIG, "flame", "best_streak", 15, in_one_game=True),
    Badge("scholar", Family.KRIG, "book", "right", 200),
    Badge("giant_killer", Family.KRIG, "coin", "duel_experts_beaten"),
    Badge("explorer", Family.KRIG, "star", "islands", 10),
    Badge("first_rage", Family.RAGE, "cards", "rage_games_won"),
    Badge("five_running", Family.RAGE, "target", "exact_run", 5, in_one_game=True),
    Badge("exact", Family.RAGE, "tick", "exact", 100),
    Badge("zero", Family.RAGE, "zero", "zeros_made", 25),
    Badge("bold", Family.RAGE, "chip", "biggest_made", 5, in_one_game=True),
    Badge("sweep", Family.RAGE, "broom", "sweeps"),
    Badge("joker", Family.RAGE, "joker", "joker_tricks", 10),
    Badge("comeback", Family.RAGE, "rocket", "comeback"),
    Badge("raider", Family.ARCADE, "ship", "raid_finished"),
    Badge("far_seas", Family.ARCADE, "heart", "seas_crossed", 3, in_one_game=True),
    Badge("climber", Family.ARCADE, "ladder", "rungs", len(RUNGS) // 2),
    Badge("summit", Family.ARCADE, "crown", "rungs", len(RUNGS)),
    Badge("daily", Family.ARCADE, "calendar", "daily_deals", 5),
    Badge("partners", Family.ARCADE, "people", "team_wins", 3),
    Badge("baiter", Family.ARCADE, "bulb", "raid_baits", 15),
    Badge("regular", Family.ARCADE, "trophy", "games", 20),
)
BADGES_BY_ID = {badge.id: badge for badge in BADGES}


def counts_in(
    kind: str, tags: Mapping[str, str], players: tuple[Player, ...], result: Result, seat: int
) -> dict[str, int]:
    """What one seat's finished game adds. Cards that were known beforehand prove nothing."""
    if SAME_CARDS in result.marks:
        return {"games": 1}
    won = seat in result.winners and not result.drawn
    side = next((team for team in result.teams if seat in team), (seat,))
    return dict(result.stats[seat] if result.stats else {}) | {
        "games": 1,
        "duels_won": (won and kind in DUELS) + result.stat(seat, "raid_duels_won"),
        "duel_experts_beaten": won and kind in DUELS and players[1 - seat].level is Level.EXPERT,
        "rage_games_won": won and kind in RAGE_GAMES,
        "seas_crossed": result.stat(seat, "raid_sea") * result.stat(seat, "raid_finished"),
        "daily_deals": DAY in tags,
        "team_wins": won and sum(len(players[member].people) for member in side) > 1,
    }


def counts_of(progress: Mapping[str, int]) -> dict[str, int]:
    """What a profile counts by itself."""
    islands = sum(name.startswith(ISLAND) and stars > 0 for name, stars in progress.items())
    return {"islands": islands, "rungs": rungs_won(progress)}


class Tally:
    """One person's counts, added up game by game."""

    def __init__(self) -> None:
        self.progress: dict[str, int] = {}  # by each badge's counter

    def add(self, counts: Mapping[str, int]) -> None:
        for badge in BADGES:
            if count := int(counts.get(badge.count, 0)):
                before = self.progress.get(badge.counter, 0)
                after = max(before, count) if badge.in_one_game else before + count
                self.progress[badge.counter] = after
