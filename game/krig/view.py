"""All that a table may show of a match: no card that lies face down, and no unjudged call."""

from dataclasses import dataclass

from game.krig.islands import Landing
from game.krig.match import KrigMatch, Question, Step
from game.krig.rules.cards import Pair
from game.krig.rules.game import SIDES, AgreedLength, Battle, Phase
from game.krig.score import Measure, Score
from game.players import Player
from game.sentence import Sentence


@dataclass(frozen=True, slots=True)
class SideView:
    player: Player
    answering: Player  # in a team, the member whose turn it is
    member: int  # that member's place in the team
    main_pile: int
    collection_pile: int
    earned: int  # points, with any head start
    by_member: tuple[
        int, ...
    ]  # each team member's own; empty for a side of one, and in a game aloud
    streak: int
    streak_label: str
    asked: bool  # for a call
    called: bool
    says: Sentence | None  # a pirate's call, or motto

    @property
    def cards(self) -> int:
        return self.main_pile + self.collection_pile


@dataclass(frozen=True, slots=True)
class TableView:
    step: Step
    sides: tuple[SideView, ...]
    table: tuple[Battle, ...]
    up: Pair | None  # the cards that wait to be judged
    last: Pair | None  # those judged last
    battle: int  # the one under way or about to start, counted from 0
    ending: AgreedLength
    won_by: Measure
    earns: Measure | None
    landing: Landing | None
    question: str
    bounds: Question | None
    aligned_columns: bool  # someone who is asked has that help

    @property
    def at_war(self) -> bool:
        return bool(self.table) and self.step is Step.TURN

    @property
    def last_battle_next(self) -> bool:
        first = self.battle == 0
        return self.step is Step.TURN and self.battle + 1 == self.ending.battles and not first

    @property
    def people(self) -> list[int]:
        """The sides that people play."""
        return [side for side in SIDES if not self.sides[side].player.computer]

    @property
    def totals(self) -> tuple[int, ...]:
        """What each side has of the measure that wins."""
        return tuple(s.cards if self.won_by is Measure.CARDS else s.earned for s in self.sides)


def view_of(match: KrigMatch) -> TableView:
    game, waiting, scores = match.game, match.waiting(), match.scores()
    up = match.cards if game.phase is Phase.SHOWDOWN else None
    profiles = (match.profiles.get(question.player.id) for question in waiting)
    return TableView(
        step=match.step,
        sides=tuple(_side_view(match, side, scores[side], up) for side in SIDES),
        table=tuple(game.table),
        up=up,
        last=game.history[-1].cards if game.history else None,
        battle=match.battle,
        ending=game.ending,
        won_by=match.won_by,
        earns=match.mode.earns,
        landing=match.landing(),
        question=match.mode.question,
        bounds=next((question for question in waiting if question.green), None),
        aligned_columns=any(profile and profile.aligned_columns for profile in profiles),
    )


def _side_view(match: KrigMatch, side: int, score: Score, up: Pair | None) -> SideView:
    player, piles = match.players[side], match.game.sides[side]
    members = player.members if match.mode.earns else ()
    called = up is not None and side in match.called
    return SideView(
        player=player,
        answering=player.answering(match.battle),
        member=match.member(side, match.battle),
        main_pile=len(piles.main_pile),
        collection_pile=len(piles.collection_pile),
        earned=score.earned + match.head_start[side],
        by_member=tuple(score.by_member[member] for member in range(len(members))),
        streak=score.streak,
        streak_label=match.mode.streak_label(score.streak),
        asked=any(q.side == side and not q.green for q in match.waiting()),
        called=called,
        says=match.mode.computer_says(up if called else None) if player.computer else None,
    )
