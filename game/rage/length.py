"""How long a game is likely to take. `benchmarks.corners` holds the table's own pace to this."""

from collections.abc import Sequence
from math import ceil

# These are seconds. A person's times are estimates, and the rest are measured from the table.
PERSONS_BID, PERSONS_CARD, CURTAIN, SCORE_PAD = 8, 4, 3, 6
COMPUTERS_MOVE, EACH_CARD, EACH_TRICK, EACH_ROUND = 0.55, 0.25, 2.2, 5


def likely_minutes(hand_sizes: Sequence[int], people: int, seats: int, curtain: bool) -> int:
    rounds, tricks = len(hand_sizes), sum(hand_sizes)
    choices = tricks - rounds  # a round's last card plays itself
    person = rounds * PERSONS_BID + choices * PERSONS_CARD + curtain * choices * CURTAIN
    computer = (rounds + tricks) * COMPUTERS_MOVE
    table = tricks * (EACH_TRICK + seats * EACH_CARD) + rounds * (EACH_ROUND + SCORE_PAD)
    return ceil((people * person + (seats - people) * computer + table) / 60)
