"""The Duel in Krig's set-up: its head start, and when to suggest one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.krig.duel.head_start import HEAD_STARTS, Meeting, suggest
from game.krig.duel.match import DuelMatch
from game.krig.duel.new_match import new_duel
from game.players import Player
from scenes.common.faces import name_of, short
from scenes.engine.form import Row, option
from scenes.krig.setup.offer import MatchRequest, Offer
from scenes.stack import Route

Teams = tuple[Player, Player]


class DuelOffer(Offer):
    id = "duel"
    icon = "swords"
    lesson = Route.DUEL_LESSON

    def rows(self, teams: Teams) -> list[Row]:
        shown, keep = partial(self._in_words, teams), partial(self.remember, self.choices, "hands")
        label = self.t("duel.head_start.title")
        row = option("head_start", label, HEAD_STARTS, self.choices.hands, shown, keep)
        return [replace(row, typed=True)]

    def advice(self, teams: Teams) -> str:
        suggestion = suggest(self._meetings(teams), self.choices.hands)
        if suggestion is None or teams[suggestion.side].computer:
            return ""
        name = short(name_of(teams[suggestion.side], self.t))
        hands = self._in_words(teams, suggestion.hands)
        return self.t("duel.head_start.advice", name=name, losses=suggestion.losses, hands=hands)

    def new_match(self, request: MatchRequest) -> DuelMatch:
        return new_duel(
            request.teams, request.deck, request.random, request.profiles, self.choices.hands
        )

    def _in_words(self, teams: Teams, hands: tuple[int, int]) -> str:
        if hands[0] == hands[1]:
            return self.t("duel.head_start.none", cards=hands[0])
        name = short(name_of(teams[hands[1] > hands[0]], self.t))
        return self.t("duel.head_start.for", name=name, more=max(hands), fewer=min(hands))

    def _meetings(self, teams: Teams) -> Iterator[Meeting]:
        """The Duels between these two, latest first, whichever sides they had then."""
        now = [_identity(team) for team in teams]
        for game in self.results:
            then = [_identity(player) for player in game.players]
            if game.kind == DuelMatch.kind and game.result and then in (now, now[::-1]):
                result, seats = game.result, (0, 1) if then == now else (1, 0)
                bottom, top = (result.stat(seat, "hand") for seat in seats)
                winner = next((seats.index(seat) for seat in result.winners), None)
                yield Meeting((bottom, top), None if result.drawn else winner)


def _identity(player: Player) -> object:
    return player.level or {person.id for person in player.people}
