"""What the robots say.

The talk is made from public events and an onlooker's view, so it cannot give away a card or a bid.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.players import Player
from game.rage.computer.styles import RobotHabit
from game.rage.ladder.rungs import rival_of
from game.rage.moments import Drama, Moment, needed
from game.rage.rules.cards import Action
from game.rage.rules.game import RageView
from game.rage.rules.round import BidMade, CardPlayed, Dealt, RageEvent, RoundPhase, TrickTaken

VARIANTS = 2  # wordings of each line that can come often
HIGH_RANK = 12
LAST_TRICKS = 2
BID_WORTH_PRAISE = 2

Sign: TypeAlias = Callable[[int, RageEvent, RageView], bool]
"""Whether an event looks like the habit of the robot in a seat."""


class SpeechLine(NamedTuple):
    seat: int
    key: str  # the text may show the {name} and the {bid} of the seat `about`
    mood: str  # calm, glad, sad or smug
    about: int


class TableTalk:
    """One remark at a time, and no robot says the same thing twice in a round."""

    def __init__(self, players: Sequence[Player]) -> None:
        self._rivals = {seat: r for seat, player in enumerate(players) if (r := rival_of(player))}
        self._said: set[tuple[int, int, str]] = set()

    def on_event(self, event: RageEvent, view: RageView) -> SpeechLine | None:
        """Comment on an event. `view` shows the table after the event."""
        return self._first_new(self._fitting_an_event(event, view), view)

    def on_moments(self, moments: Sequence[Moment], view: RageView) -> SpeechLine | None:
        return self._first_new(self._fitting_moments(moments, view), view)

    def _first_new(self, remarks: Iterable[SpeechLine], view: RageView) -> SpeechLine | None:
        if view.seat is not None:
            raise ValueError("table talk may see only what an onlooker sees")
        for remark in remarks:
            if (said := (view.round_number, remark.seat, remark.key)) not in self._said:
                self._said.add(said)
                return remark
        return None

    def _fitting_an_event(self, event: RageEvent, view: RageView) -> Iterator[SpeechLine]:
        taker = event.trick.winning.seat if isinstance(event, TrickTaken) else None
        for seat, rival in self._rivals.items():
            if isinstance(event, Dealt) and view.round_number == 0:
                yield SpeechLine(seat, rival.text("hello"), "glad", seat)
            if _SIGNS[rival.habit](seat, event, view):
                boast = rival.text(f"boast{_variant(view)}")
                yield SpeechLine(seat, boast, "smug", seat if taker is None else taker)
            if isinstance(event, TrickTaken) and seat == taker and event.trick.bonus < 0:
                yield SpeechLine(seat, f"talk.stung{_variant(view)}", "sad", seat)

    def _fitting_moments(self, moments: Sequence[Moment], view: RageView) -> Iterator[SpeechLine]:
        """The moments worth a remark. The robots take turns, by round, to have the first word."""
        seats, variant = list(self._rivals), _variant(view)
        first = view.round_number % max(1, len(seats))
        for seat in seats[first:] + seats[:first]:
            others = [moment for moment in moments if moment.seat != seat]
            for drama, other in others:
                proud = drama is Drama.MADE and (view.bids[other] or 0) >= BID_WORTH_PRAISE
                if proud and view.phase is RoundPhase.SCORED and other not in self._rivals:
                    yield SpeechLine(seat, f"talk.praise{variant}", "calm", other)
            for drama in (moment.drama for moment in moments if moment.seat == seat):
                yield self._own(seat, drama, others[0].seat if others else seat, view)

    def _own(self, seat: int, drama: Drama, other: int, view: RageView) -> SpeechLine:
        rival, variant = self._rivals[seat], _variant(view)
        match drama:
            case Drama.MET:
                return SpeechLine(seat, f"robot_talk.met.{variant}", "calm", seat)
            case Drama.MADE:
                return SpeechLine(seat, rival.text("made"), "glad", seat)
            case Drama.BUST:
                too_many = (needed(view, seat) or 0) < 0
                key = rival.text("bust") if too_many else f"talk.short{variant}"
                return SpeechLine(seat, key, "sad", seat)
            case Drama.STOLE:
                return SpeechLine(seat, f"talk.stole{variant}", "smug", other)
            case Drama.ROBBED:
                return SpeechLine(seat, f"talk.robbed{variant}", "sad", other)


def _variant(view: RageView) -> int:
    return 1 + view.round_number % VARIANTS


def _bids(wanted: Callable[[int], bool]) -> Sign:
    def sign(seat: int, event: RageEvent, view: RageView) -> bool:
        bid = view.bids[seat]
        return event == BidMade(seat) and bid is not None and wanted(bid)

    return sign


def _copies(seat: int, event: RageEvent, view: RageView) -> bool:
    return _bids(lambda bid: bid == view.bids[seat - 1])(seat, event, view)


def _leads(seat: int, event: RageEvent, view: RageView) -> bool:
    return isinstance(event, CardPlayed) and view.trick.played == ((seat, event.play),)


def _leads_high(seat: int, event: RageEvent, view: RageView) -> bool:
    return _leads(seat, event, view) and view.trick.played[0].play.card.rank >= HIGH_RANK


def _trumps(seat: int, event: RageEvent, view: RageView) -> bool:
    if not isinstance(event, CardPlayed) or view.trump is None:
        return False
    return event.seat == seat and event.play.card.suit is view.trump


def _trumps_late(seat: int, event: RageEvent, view: RageView) -> bool:
    late = view.tricks and view.hand_size - len(view.tricks) <= LAST_TRICKS
    return bool(late) and _trumps(seat, event, view)


def _unsettles_trump(seat: int, event: RageEvent, view: RageView) -> bool:
    cards = Action.CHANGE_TRUMP, Action.NO_TRUMP
    return isinstance(event, CardPlayed) and event.seat == seat and event.play.card in cards


def _takes_a_five(seat: int, event: RageEvent, view: RageView) -> bool:
    if not isinstance(event, TrickTaken):
        return False
    return event.trick.winning.seat == seat and event.trick.bonus > 0


def _spoils(seat: int, event: RageEvent, view: RageView) -> bool:
    if not isinstance(event, TrickTaken):
        return False
    taker = event.trick.winning.seat
    return taker not in view.rules.side_of(seat) and needed(view, taker) == -1


_SIGNS: dict[RobotHabit, Sign] = {
    RobotHabit.BIDS_ZERO: _bids(lambda bid: bid == 0),
    RobotHabit.OVERBIDS: _bids(lambda bid: bid > 1),
    RobotHabit.NEVER_ZERO: _bids(lambda bid: bid > 0),
    RobotHabit.COPIES_BID: _copies,
    RobotHabit.CHASES_FIVES: _takes_a_five,
    RobotHabit.CHANGES_TRUMP: _unsettles_trump,
    RobotHabit.HOARDS_TRUMPS: _trumps_late,
    RobotHabit.LEADS_TRUMPS: lambda *seen: _leads(*seen) and _trumps(*seen),
    RobotHabit.LEADS_HIGH: _leads_high,
    RobotHabit.SPOILS: _spoils,
}
