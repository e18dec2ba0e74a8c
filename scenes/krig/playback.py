"""Plays back what happened at the Krig table, a little behind the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto

from assets.sound import Effect
from game.krig.match import Verdict
from game.krig.rules.game import Battle, Event, Reshuffled, Taken
from game.krig.score import Reply
from game.krig.view import TableView
from scenes.engine.scene import PlaySound, Script

# In seconds.
RESHUFFLING = 0.5
LAYING = 0.14  # from one card of a war to the next
VERDICT_RESTS = 0.8
AFTER_EXPLAINING = 0.05
WAR_CRY = 1.0
SPREADING, TURNING_OVER, SPOILS_REST = 0.35, 0.2, 1.1
LONGEST_TURNING_OVER = 1.4  # for all the cards of a long war
COLLECTING = 0.34
TIME_UP = 1.1
NOTES = 8  # in the scale that a streak climbs


class KrigBeat(Enum):
    """What the table is showing."""

    LIVE = auto()  # the game as it stands
    RESHUFFLING = auto()
    LAYING = auto()  # a war's cards
    VERDICT = auto()
    WAR_CRY = auto()
    SPOILS = auto()  # a war is won, and its cards are turned over
    COLLECTING = auto()
    TIME_UP = auto()


class KrigPlayback:
    def __init__(self, sound: PlaySound, look: Callable[[], TableView]) -> None:
        """`look` gives the game as it now stands."""
        self._sound = sound
        self._look = look
        self.pot = 0  # This number tells one pot's sprites from the next pot's.
        self.catch_up()

    def catch_up(self) -> None:
        self.moment = KrigBeat.LIVE
        self.view = self._look()
        self.verdict: Verdict | None = None
        self.reshuffling: tuple[int, ...] = ()
        self.turned_over = 0  # of each side's cards, from the first that it laid

    def turn(self, events: Sequence[Event]) -> Script:
        sound = self._sound
        self.reshuffling = tuple(event.side for event in events if isinstance(event, Reshuffled))
        if self.reshuffling:
            self.moment = KrigBeat.RESHUFFLING
            sound(Effect.SHUFFLE)
            yield RESHUFFLING
        self.catch_up()
        battle = next(event for event in events if isinstance(event, Battle))
        for _ in range(max(battle.face_down)):
            self.moment = KrigBeat.LAYING
            sound(Effect.DEAL)
            yield LAYING
        self.moment = KrigBeat.LIVE
        sound(Effect.FLIP)
        if any(card.is_parrot for card in battle.cards):
            sound(Effect.SQUAWK)

    def judge(self, verdict: Verdict, explain: Callable[[Sequence[Reply]], object]) -> Script:
        """Show the verdict. `explain` is played while the cards are still on the table."""
        self.moment, self.verdict = KrigBeat.VERDICT, verdict
        self.view = _with_scores(self.view, after := self._look())
        self._sound_verdict(verdict)
        yield VERDICT_RESTS
        explain(verdict.to_explain)
        yield AFTER_EXPLAINING
        if verdict.taken:
            yield from self._collect(verdict.taken)
        elif after.at_war:
            self.moment = KrigBeat.WAR_CRY
            self._sound(Effect.WAR)
            yield WAR_CRY
        self.catch_up()
        if self.view.last_battle_next:
            self._sound(Effect.LAST_BATTLE)

    def call_time(self) -> Script:
        self.moment = KrigBeat.TIME_UP
        self._sound(Effect.TIME_UP)
        yield TIME_UP
        self.catch_up()

    def _sound_verdict(self, verdict: Verdict) -> None:
        sound = self._sound
        if any(reply.call for reply in verdict.mistakes) and self.view.landing:
            sound(Effect.LOST_LIFE)
        elif verdict.mistakes:
            sound(Effect.WRONG)
        elif any(award.streak for award in verdict.awards):
            sound(Effect.STREAK)
        elif verdict.awards:
            sound(Effect.RIGHT, max(self.view.sides[a.side].streak for a in verdict.awards) % NOTES)

    def _collect(self, taken: Taken) -> Script:
        if any(any(battle.face_down) for battle in self.view.table):
            yield from self._turn_over(taken)
        self.moment = KrigBeat.COLLECTING
        self._sound(Effect.COLLECT)
        yield COLLECTING
        self.pot += 1

    def _turn_over(self, taken: Taken) -> Script:
        self.moment = KrigBeat.SPOILS
        self._sound(Effect.CHEST)
        yield SPREADING
        most = max(map(len, taken.laid))
        for number in range(1, most - 1):  # the first and the last are up already
            self.turned_over = number + 1
            turned = (cards[number] for cards in taken.laid if number < len(cards))
            parrot = any(card.is_parrot for card in turned)
            self._sound(Effect.SQUAWK if parrot else Effect.FLIP)
            yield min(TURNING_OVER, LONGEST_TURNING_OVER / most)
        self._sound(Effect.COINS)
        yield SPOILS_REST


def _with_scores(before: TableView, after: TableView) -> TableView:
    """The cards as they lay and the people who answered, with what the answers earned."""
    sides = tuple(
        replace(
            old,
            earned=new.earned,
            by_member=new.by_member,
            streak=new.streak,
            streak_label=new.streak_label,
            asked=False,
        )
        for old, new in zip(before.sides, after.sides, strict=True)
    )
    return replace(before, sides=sides, landing=after.landing, bounds=None, aligned_columns=False)
