"""What a stored match gives to its players: progress, stars, badges, and each answer once."""

from collections.abc import Iterator, Sequence
from time import time

from msgspec.structs import replace

from game.arcade.prizes import counts_in, credit_badges
from game.krig.learning.answers import PlayedDuel
from game.match import Mark, Match
from game.players import Player
from game.profile import Profile
from game.progress import GAME_STARS, stars_earned
from game.task import Task
from saves.games.summary import Summary
from saves.players.roster import Roster

CREDITED_AT_ONCE = 20  # results, in one step of a task


class Credits:
    def __init__(self, players: Roster) -> None:
        self._players = players
        # For each match, this counts the answers that have reached the profiles.
        self._answers: dict[str, int] = {}
        self._under_way = ""  # the match whose people were last noted as playing

    def pass_over(self, match: Match) -> None:
        """Skip the answers in a match that has just been opened, since they were given earlier."""
        self._answers[match.id] = len(match.answers())

    def mark_if_tried(self, match: Match) -> None:
        """Mark a new match if one of its people has seen its cards, in any window."""
        if counter := match.tried_counter:
            people = (person for player in match.players for person in player.people)
            if any(counter in self._players.refreshed(person).progress for person in people):
                match.marks.add(Mark.SAME_CARDS)

    def give_progress(self, match: Match, game: str) -> None:
        """Credit the match's progress.

        `game` is its first id, which stays the same when it is resumed.
        """
        players = self._players
        if match.id != self._under_way:
            self._under_way = match.id
            players.note_playing(person for player in match.players for person in player.people)
        result = match.result() if match.settled else None
        for person, seat in _seats(match.players).items():
            profile = players.profile(person)
            before = dict(profile.progress)
            profile.reach(match.progress(seat))
            if result:
                counts = counts_in(match.kind, match.tags, match.players, result, seat)
                credit_badges(profile, game, counts)
                if feat := match.star_feat:
                    profile.reach({GAME_STARS + game: stars_earned(result, seat, feat)})
            if profile.progress != before:
                players.save(profile)

    def give_answers(self, match: Match) -> None:
        answers = match.answers()
        for seat, turn, answer in answers[self._answers.get(match.id, 0) :]:
            if not match.players[seat].computer:
                self._players.note(match.players[seat].answering(turn), answer)
        self._answers[match.id] = len(answers)

    def give_duels(self, match: Match, game: str) -> None:
        """Give each profile its part in the Duels.

        That is kept only in memory, and later read from the record.
        """
        for person, duels in duels_in(match, time()):
            if duels:
                self._players.profile(person).duels[game] = duels

    def give_earlier(self, results: Sequence[Summary], profiles: Sequence[Profile]) -> Task[None]:
        """Give the badges for results that were stored without them, by format 1 or 2."""
        by_id = {profile.id: profile for profile in profiles}
        for count, game in enumerate(results, 1):
            for person, seat in _seats(game.players).items():
                if game.result and person.id in by_id:
                    counts = counts_in(game.kind, game.tags, game.players, game.result, seat)
                    credit_badges(by_id[person.id], game.game, counts)
            if count % CREDITED_AT_ONCE == 0:
                yield
        for profile in profiles:
            # Islands may have been won in games that are no longer on file.
            credit_badges(profile, "", {})
            profile.credited = True
            self._players.save(profile)


def duels_in(match: Match, seconds: float) -> Iterator[tuple[Player, list[PlayedDuel]]]:
    """Each person in a match of any kind, with their part in its Duels, played at that time."""
    for seat, player in enumerate(match.players):
        for member, person in enumerate(player.people):
            yield person, [replace(duel, time=seconds) for duel in match.duels_of(seat, member)]


def _seats(players: Sequence[Player]) -> dict[Player, int]:
    """Each person's seat. One whom a record names twice has the first of the two."""
    seats: dict[Player, int] = {}
    for seat, player in enumerate(players):
        for person in player.people:
            seats.setdefault(person, seat)
    return seats
