"""What a match gives to its players' profiles as it goes: progress, and each answer once."""

from game.match import Match
from saves.players.roster import Roster


class Credits:
    def __init__(self, players: Roster) -> None:
        self._players = players
        self._answers: dict[str, int] = {}  # by match: how many have reached the profiles
        self._under_way = ""  # the match whose people were last noted as playing

    def pass_over(self, match: Match) -> None:
        """The answers in a match that has just been opened were given at another time."""
        self._answers[match.id] = len(match.answers())

    def give_progress(self, match: Match) -> None:
        players = self._players
        if match.id != self._under_way:
            self._under_way = match.id
            players.note_playing(person for player in match.players for person in player.people)
        for seat, player in enumerate(match.players):
            for profile in map(players.profile, player.people):
                if profile.reach(match.progress(seat)):
                    players.save(profile)

    def give_answers(self, match: Match) -> None:
        answers = match.answers()
        for seat, turn, answer in answers[self._answers.get(match.id, 0) :]:
            if not match.players[seat].computer:
                self._players.note(match.players[seat].answering(turn), answer)
        self._answers[match.id] = len(answers)
