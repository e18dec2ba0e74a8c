"""Badges, the looks that stars and badges open, and which of them are yet to be announced."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from game.kinds import kind_named
from game.krig.islands import VOYAGE
from game.krig.raid.seas import RAIDS
from game.match import Mark, Result
from game.players import FACES, Level, Player
from game.profile import Profile
from game.progress import DAY, Counts, Progress, counts_for, stars_of
from game.rage.ladder.rungs import LADDER, RUNGS

# The badges. Each is one row: a count from finished games, and how high it must go.


class BadgeFamily(StrEnum):
    KRIG = "krig"
    RAGE = "rage"
    ARCADE = "arcade"


class Badge(Struct, frozen=True):
    """A count that must reach a goal. Its texts are `badge.ID`.

    A count that is added up is kept as one counter for each game, until the goal is reached.
    A game that is credited twice, or by two windows, therefore counts exactly once.
    """

    id: str
    family: BadgeFamily
    icon: str
    count: str  # one of a result's stats, or a name from `counts_in` or `credit_badges`
    goal: int = 1
    adds_up: bool = True  # The count is added up over all games. If not, the highest count stands.

    @property
    def counter(self) -> str:
        return f"badge.{self.id}"

    def reached(self, progress: Progress) -> int:
        count = progress.get(self.counter, 0)
        if count < self.goal and self.adds_up:
            by_game = f"{self.counter}."
            count = max(count, sum(n for name, n in progress.items() if name.startswith(by_game)))
        return min(self.goal, count)

    def won(self, progress: Progress) -> bool:
        return self.reached(progress) == self.goal

    def credit(self, profile: Profile, game: str, count: int) -> None:
        if count and profile.progress.get(self.counter, 0) < self.goal:
            profile.reach({f"{self.counter}.{game}" if self.adds_up else self.counter: count})
            if self.won(profile.progress):
                profile.reach({self.counter: self.goal})


BADGES = (
    Badge("first_duel", BadgeFamily.KRIG, "swords", "duels_won"),
    Badge("thrifty", BadgeFamily.KRIG, "feather", "thrifty_wins", 20),
    Badge("hair", BadgeFamily.KRIG, "eye", "narrow_wins", 10),
    Badge("warlord", BadgeFamily.KRIG, "war", "wars_won", 10),
    Badge("on_fire", BadgeFamily.KRIG, "flame", "best_streak", 15, adds_up=False),
    Badge("scholar", BadgeFamily.KRIG, "book", "right", 200),
    Badge("giant_killer", BadgeFamily.KRIG, "bolt", "duel_experts_beaten"),
    Badge("explorer", BadgeFamily.KRIG, "flag", "islands", 10, adds_up=False),
    Badge("first_rage", BadgeFamily.RAGE, "cards", "rage_games_won"),
    Badge("five_running", BadgeFamily.RAGE, "target", "exact_run", 5, adds_up=False),
    Badge("exact", BadgeFamily.RAGE, "tick", "exact", 100),
    Badge("zero", BadgeFamily.RAGE, "zero", "zeros_made", 25),
    Badge("bold", BadgeFamily.RAGE, "chip", "biggest_made", 5, adds_up=False),
    Badge("sweep", BadgeFamily.RAGE, "broom", "sweeps"),
    Badge("joker", BadgeFamily.RAGE, "joker", "joker_tricks", 10),
    Badge("comeback", BadgeFamily.RAGE, "rocket", "comeback"),
    Badge("raider", BadgeFamily.ARCADE, "ship", "raid_finished"),
    Badge("far_seas", BadgeFamily.ARCADE, "anchor", "seas_crossed", 3, adds_up=False),
    Badge("climber", BadgeFamily.ARCADE, "ladder", "rungs", len(RUNGS) // 2, adds_up=False),
    Badge("summit", BadgeFamily.ARCADE, "crown", "rungs", len(RUNGS), adds_up=False),
    Badge("daily", BadgeFamily.ARCADE, "calendar", "daily_deals", 5),
    Badge("partners", BadgeFamily.ARCADE, "people", "team_wins", 3),
    Badge("baiter", BadgeFamily.ARCADE, "bulb", "raid_baits", 15),
    Badge("regular", BadgeFamily.ARCADE, "trophy", "games", 20),
)
BADGES_BY_ID = {badge.id: badge for badge in BADGES}


def counts_in(
    kind: str, tags: Mapping[str, str], players: Sequence[Player], result: Result, seat: int
) -> dict[str, int]:
    """What a game adds to the badges of the people in one seat."""
    allowed = counts_for(result, seat)
    # A Raid under way has no winners yet.
    counts = {"games": int(bool(result.winners) and Mark.CUT_SHORT not in result.marks)}
    if Counts.FEATS in allowed:
        counts |= result.stats[seat] if result.stats else {}
        counts["daily_deals"] = DAY in tags
    if Counts.WIN in allowed:
        won = seat in result.winners and not result.drawn
        duel_won = won and kind_named(kind).mode == "duel"
        side = next((team for team in result.teams if seat in team), (seat,))
        counts |= {
            "duels_won": duel_won + result.stat(seat, "raid_duels_won"),
            "duel_experts_beaten": duel_won and players[1 - seat].level is Level.EXPERT,
            "rage_games_won": won and kind_named(kind).game == "rage",
            "team_wins": won and sum(len(players[member].people) for member in side) > 1,
        }
    return counts


def credit_badges(profile: Profile, game: str, counts: Mapping[str, int]) -> None:
    """Add one game's counts to a profile, along with how far its campaigns have come."""
    progress = profile.progress
    counts = {
        **counts,
        "islands": len(VOYAGE.won(progress)),
        "rungs": LADDER.furthest(progress),
        "seas_crossed": RAIDS.furthest(progress),
    }
    for badge in BADGES:
        badge.credit(profile, game, int(counts.get(badge.count, 0)))


# The faces, card backs and tables that stars and badges open.

USUAL = ""  # the back and the table that each game comes with


class LookKind(StrEnum):
    FACE = "face"
    BACK = "back"
    TABLE = "table"


class Look(Struct, frozen=True):
    kind: LookKind
    name: str
    stars: int = 0  # the number of stars that opens it
    badge: Badge | None = None  # or the badge that opens it

    @property
    def id(self) -> str:
        """Its text is `look.ID`."""
        return f"{self.kind}.{self.name or 'usual'}"

    def reached(self, progress: Progress) -> tuple[int, int]:
        """The player's count, and the count that opens this look."""
        if self.badge:
            return self.badge.reached(progress), self.badge.goal
        return stars_of(progress), self.stars

    def is_open(self, progress: Progress) -> bool:
        part, whole = self.reached(progress)
        return part >= whole

    def is_worn(self, profile: Profile) -> bool:
        return worn(profile, self.kind) == self.name

    def wear(self, profile: Profile) -> None:
        if self.kind is LookKind.FACE:
            profile.face = self.name
        else:
            profile.looks[self.kind] = self.name


def _for_badge(kind: LookKind, name: str, badge: str) -> Look:
    return Look(kind, name, badge=BADGES_BY_ID[badge])


PRIZES = (
    _for_badge(LookKind.FACE, "bear", "first_duel"),
    _for_badge(LookKind.FACE, "tiger", "first_rage"),
    Look(LookKind.FACE, "koala", stars=5),
    _for_badge(LookKind.FACE, "shark", "thrifty"),
    _for_badge(LookKind.FACE, "octopus", "raider"),
    _for_badge(LookKind.FACE, "unicorn", "five_running"),
    Look(LookKind.FACE, "alien", stars=30),
    _for_badge(LookKind.FACE, "dragon", "giant_killer"),
    Look(LookKind.BACK, "rainbow", stars=2),
    _for_badge(LookKind.BACK, "night", "daily"),
    _for_badge(LookKind.BACK, "circuit", "climber"),
    _for_badge(LookKind.BACK, "flames", "on_fire"),
    _for_badge(LookKind.BACK, "gold", "summit"),
    Look(LookKind.TABLE, "lagoon", stars=9),
    _for_badge(LookKind.TABLE, "midnight", "regular"),
    Look(LookKind.TABLE, "frost", stars=20),
    Look(LookKind.TABLE, "royal", stars=42),
)
LOOKS = (
    *(Look(LookKind.FACE, face) for face in FACES),
    Look(LookKind.BACK, USUAL),
    Look(LookKind.TABLE, USUAL),
    *PRIZES,
)
ALL_FACES = frozenset(look.name for look in LOOKS if look.kind is LookKind.FACE)


def open_looks(kind: LookKind, progress: Progress) -> list[str]:
    return [look.name for look in LOOKS if look.kind is kind and look.is_open(progress)]


def worn(profile: Profile, kind: LookKind) -> str:
    """The chosen back or table, or the usual one if the choice is unknown or not yet open."""
    if kind is LookKind.FACE:
        return profile.face
    name = profile.looks.get(kind, USUAL)
    return name if name and name in open_looks(kind, profile.progress) else USUAL


# The badges and looks that a person has won, and has not yet been told of.


def told_counter(prize: Badge | Look) -> str:
    return f"told.{prize.id}"


def untold(progress: Progress) -> list[Badge | Look]:
    """What has been won and not yet announced. A badge is followed by the look it opens."""
    won: list[Badge | Look] = []
    for badge in BADGES:
        if badge.won(progress):
            won += badge, *(look for look in PRIZES if look.badge is badge)
    won += (look for look in PRIZES if not look.badge and look.is_open(progress))
    return [prize for prize in won if told_counter(prize) not in progress]
