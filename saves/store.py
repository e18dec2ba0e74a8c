"""Everything that the game keeps. Nothing here waits for a write, or raises when one fails."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.kinds import kind_named
from game.krig.learning.answers import PlayedDuel
from game.match import Mark, Match
from game.players import AND, LONGEST_NAME, Player
from game.profile import Noted, Profile
from game.progress import GAME_STARS
from game.refusal import Refusal
from game.sentence import Sentence
from game.task import Task
from saves.deleted import Deleted
from saves.disk import files
from saves.disk.folder import Folder, saves_folder
from saves.format1.games import Migration, has_games, upgrade_seats
from saves.games.results import Results
from saves.games.summary import Summary
from saves.games.unfinished import DeletedGames, Unfinished
from saves.players.credits import Credits, duels_in
from saves.players.export import Translate, export_answers
from saves.players.roster import Roster
from saves.reports import write_report
from saves.settings import Settings, SettingsFile

if TYPE_CHECKING:
    from saves.decks.folder import DeckFolder
    from saves.players.sittings import Sittings

NAMED_AT_ONCE = 200  # results that get today's names in one step of a task
# A game counts as recent only if it is among so many of the family's latest.
LATEST_OF_THE_FAMILY = 100
# So many games with Duels are read for each person, which is more than the model weighs.
LATEST_DUELLING = 40


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = saves_folder(folder)
        self._files = Folder(self.folder)
        self._results = Results(self._files)
        self._games = Unfinished(self._files, self._results)
        self._deleted = DeletedGames(self._files, self._games)
        self._only_shown: set[str] = set()  # matches that were over when they were taken in
        self.games_finished = 0  # it rises when this window stores a result

    @cached_property
    def players(self) -> Roster:
        return Roster(self._files, self._latest_duels)

    @cached_property
    def sittings(self) -> "Sittings":
        from saves.players.sittings import Sittings  # The menu should not wait for the tasks.

        return Sittings(self._files, self.players)

    @property
    def settings(self) -> Settings:
        return self._settings_file.settings

    def save_settings(self) -> None:
        self._settings_file.save()

    # Games.

    def save(self, match: Match) -> None:
        """Save a match, and bring its players' profiles up to date. Call this after every move."""
        match.id = match.id or files.new_id()
        held = self._games.holds(match)
        if match.id in self._only_shown or not (held or match.begun):
            return
        match.players[:] = map(self.players.enrolled, match.players)
        if not held:
            self._credits.mark_if_tried(match)
        self._credits.give_progress(match, self._games.first_id(match))
        self.games_finished += match.finished
        self._games.save(match)
        self._credits.give_answers(match)
        self._credits.give_duels(match, self._games.first_id(match))

    def stars_from(self, match: Match, person: Player) -> int:
        """The stars that `save` has credited for a match. A record that was only shown has none."""
        game = self._games.first_id(match).partition("-")[0]
        return self.players.profile(person).progress.get(GAME_STARS + game, 0)

    def adopt(self, match: Match) -> Match:
        """Take in a record from elsewhere. What it already holds is not counted as played here."""
        match.id = files.new_id()
        if match.may_be_stacked and not match.finished:
            match.marks.add(Mark.OWN_DECK)
        match.players[:] = [self.players.identified(p, foreign=True) for p in match.players]
        return self._opened(match)

    def unfinished(self) -> list[Summary]:
        """The unfinished games, newest first."""
        return _newest_first([self._with_todays_names(game) for game in self._unfinished()])

    def resume(self, id: str) -> Match:
        """Raises a `Refusal` if the game is gone, as when another window has finished it."""
        return self._opened(self._games.resume(id))

    def discard(self, id: str) -> None:
        """Delete an unfinished game. It can be brought back for a while."""
        game = self._games.first_id_in(id)
        for profile in self._profiles():
            profile.duels.pop(game, None)
        self._deleted.delete(id)

    def deleted_games(self) -> list[Deleted[Summary]]:
        self._deleted.wipe_expired()
        return [Deleted(self._with_todays_names(game), left) for game, left in self._deleted.all()]

    def restore(self, id: str) -> None:
        self._deleted.restore(id)

    def wipe(self, id: str) -> None:
        self._deleted.wipe(id)

    def results(self) -> Task[list[Summary]]:
        """The finished games, newest first."""
        # Listing the unfinished games finds any result that a kill left half recorded.
        for _ in self._unfinished():
            yield
        if self._migration and self._migration.finished_left:
            for profile in self._profiles():
                profile.credited = False
                self.players.save(profile)
            yield from self._migration.take_finished()
        results = yield from self._results.all()
        today = cache(self._today)  # the same few people meet again and again
        for place, summary in enumerate(results):
            results[place] = replace(
                summary, players=today(summary.players, _is_for_a_crew(summary))
            )
            if place % NAMED_AT_ONCE == 0:
                yield
        if owed := [profile for profile in self._profiles() if not profile.credited]:
            yield from self._credits.give_earlier(results, owed)
        return _newest_first(results)

    def latest_results(self, player_id: str, count: int) -> Task[list[Summary]]:
        """A person's latest few, newest first, from among the family's latest."""
        found = []
        for game in islice(self._results.newest_first(), LATEST_OF_THE_FAMILY):
            if game.seat_of(player_id) is not None:
                found.append(game)
            if len(found) == count:
                break
            yield
        return found

    @property
    def owes_badges(self) -> bool:
        """Whether games stored by format 1 or 2 have yet to be credited, which `results` does."""
        return bool(self.old_results_left) or not all(each.credited for each in self._profiles())

    def credit_earlier_games(self) -> Task[None]:
        """Credit the games of formats 1 and 2.

        This happens once, since `save` credits all later games.
        """
        if self.owes_badges:
            yield from self.results()

    @property
    def old_results_left(self) -> int:
        """How many games from format 1 `results` has yet to replay. It does so only once."""
        return self._migration.finished_left if self._migration else 0

    def record(self, result: Summary) -> Match:
        """The game behind a result. Raises a `Refusal` if it is gone."""
        match = self._results.match(result.id)
        if match:
            match.id = result.id
        return self._opened(match)

    # Files for people to open.

    @cached_property
    def decks(self) -> "DeckFolder":
        from saves.decks.folder import DeckFolder  # The menu should not wait for the deck reader.

        return DeckFolder(self._files)

    def export_answers(
        self, name: str, answers: Sequence[Noted], mark: str, t: Translate
    ) -> Task[Path]:
        """Export a player's answers.

        `mark` is the decimal mark, and `t` gives the text for a key.
        """
        return export_answers(self._files, name, answers, mark, t)

    def write_report(self, error: BaseException, match: Match | None) -> Path | None:
        return write_report(self._files, error, match)

    # The disk.

    def take_notices(self) -> list[Sentence]:
        return [self._files.notices.popleft() for _ in range(len(self._files.notices))]

    @property
    def unsaved(self) -> bool:
        """Whether the disk has refused something, which `retry` will try again."""
        return self._files.writer.unsaved

    def retry(self) -> None:
        self._files.writer.retry()

    def flush(self) -> None:
        """Wait until all is written or refused. This is too slow for a frame."""
        self._files.writer.flush()

    def close(self) -> None:
        self._files.writer.close()

    @cached_property
    def _settings_file(self) -> SettingsFile:
        file = SettingsFile(self._files)
        upgrade_seats(file.settings, self.players)
        return file

    @cached_property
    def _credits(self) -> Credits:
        return Credits(self.players)

    @cached_property
    def _migration(self) -> Migration | None:
        if not has_games(self._files):
            return None
        return Migration(self._files, self.players, self._games, self._results)

    def _latest_duels(self, player_id: str) -> Task[dict[str, list[PlayedDuel]]]:
        """A person's part in their latest stored Duels, finished or not, by the game's first id."""
        found: dict[str, list[PlayedDuel]] = {}
        for game in chain(list(self._games.all()), self._results.newest_first()):
            yield
            if not kind_named(game.kind).holds_duels or game.seat_of(player_id) is None:
                continue
            match = (self._results if game.result else self._games).match(game.id)
            for person, duels in duels_in(match, game.time.timestamp()) if match else ():
                if person.id == player_id:
                    found[game.game if game.result else self._games.first_id_in(game.id)] = duels
            if len(found) == LATEST_DUELLING:
                break
        return found

    def _profiles(self) -> list[Profile]:
        return [self.players.profile(player) for player in self.players.all()]

    def _unfinished(self) -> Iterator[Summary]:
        self._deleted.wipe_expired()
        if self._migration:
            self._migration.take_unfinished()
        return self._games.all()

    def _opened(self, match: Match | None) -> Match:
        if match is None:
            raise Refusal("game_gone", "that game is no longer among the saved games")
        match.players[:] = self._today(tuple(match.players), _is_for_a_crew(match))
        self._credits.pass_over(match)
        if match.finished:
            self._only_shown.add(match.id)
        return match

    def _with_todays_names(self, game: Summary) -> Summary:
        return replace(game, players=self._today(game.players, _is_for_a_crew(game)))

    def _today(self, players: tuple[Player, ...], crews: bool) -> tuple[Player, ...]:
        return tuple(map(self.players.today, map(_unnamed_crew, players) if crews else players))


def _is_for_a_crew(game: Match | Summary) -> bool:
    """Whether a shared seat is named for its people. Krig's teams choose their own names."""
    return kind_named(game.kind).crews


def _unnamed_crew(player: Player) -> Player:
    """Drop a crew's stored name, which in older games is made of its members' names of that day."""
    made_up = AND in player.name or len(player.name) == LONGEST_NAME
    return replace(player, name="") if player.members and made_up else player


def _newest_first(summaries: list[Summary]) -> list[Summary]:
    return sorted(summaries, key=lambda summary: summary.time.timestamp(), reverse=True)
