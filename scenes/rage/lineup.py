"""What set-up's choices come to: who sits where, in which teams, and how the hands are kept."""

from random import Random

from game.players import Level, Player
from game.rage.length import likely_minutes
from game.rage.match import MOST_TOGETHER, Hands, RageMatch, robot
from game.rage.rules.game import Game
from game.rage.rules.options import Rules, teams_seated_apart
from saves.players.roster import Roster
from saves.rage.choices import RageChoices, Sharing
from scenes.rage.table.places import from_the_left

HANDS = {
    Sharing.CORNERS: Hands.CORNERS,
    Sharing.TOGETHER: Hands.OPEN,
    Sharing.CURTAIN: Hands.CURTAIN,
    Sharing.OPEN: Hands.OPEN,
}


class Lineup:
    def __init__(self, choices: RageChoices, roster: Roster) -> None:
        self._choices = choices
        self.people = roster.seated([seat.player for seat in choices.seats if not seat.level])
        people = iter(self.people)
        self.listed: list[Player] = []  # one for each of set-up's seats
        for seat in choices.seats:
            self.listed.append(robot(seat.level, self.listed) if seat.level else next(people))

    @property
    def sharings(self) -> list[Sharing]:
        """The ways that suit so many people. One person has nothing to choose."""
        count = len(self.people)
        unsuited = {Sharing.CORNERS: count != 2, Sharing.TOGETHER: count > MOST_TOGETHER}
        return [way for way in Sharing if count > 1 and not unsuited.get(way)]

    @property
    def sharing(self) -> Sharing:
        return self._choices.sharing if self._choices.sharing in self.sharings else Sharing.CURTAIN

    @property
    def together(self) -> bool:
        return self.sharing is Sharing.TOGETHER

    @property
    def players(self) -> list[Player]:
        """By seat. People who play together face as many computer players, and sit apart."""
        if self.sharing is Sharing.CORNERS:
            return self._with_the_first_on_the_left()
        if not self.together:
            return self.listed
        robots = [player for player in self.listed if player.computer]
        level = next((player.level for player in reversed(robots) if player.level), Level.NORMAL)
        while len(robots) < len(self.people):
            robots.append(robot(level, robots))
        return [player for pair in zip(self.people, robots, strict=False) for player in pair]

    def _with_the_first_on_the_left(self) -> list[Player]:
        """As in Krig, the first person has W, A, S and D. Everyone keeps their neighbours."""
        first, second = map(self.listed.index, self.people)
        if from_the_left((first, second), len(self.listed))[0] == first:
            return self.listed
        return self.listed[first::-1] + self.listed[:first:-1]

    @property
    def team_counts(self) -> list[int]:
        seats = len(self.listed)
        return [0, *(count for count in range(2, seats // 2 + 1) if seats % count == 0)]

    @property
    def teams(self) -> int:
        if self.together:
            return 2
        return self._choices.teams if self._choices.teams in self.team_counts else 0

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self._choices.course.hand_sizes(self._choices.most_cards)

    @property
    def minutes(self) -> int:
        curtain = len(self.people) > 1 and self.sharing is Sharing.CURTAIN
        return likely_minutes(self.hand_sizes, len(self.people), len(self.players), curtain)

    def match(self, random: Random) -> RageMatch:
        """The first dealer is drawn."""
        choices, players = self._choices, self.players
        seats = len(players)
        teams = teams_seated_apart(seats, self.teams)
        rules = Rules(self.hand_sizes, teams=teams, first_dealer=random.randrange(seats))
        game = Game(seats, rules.with_house_rules(choices.house_rules()))
        hands = HANDS[self.sharing]
        return RageMatch(players, game, hands, choices.hints, card_list=choices.card_list)
