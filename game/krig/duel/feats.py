"""What a side did in a Duel, as the named counts that badges are won by."""

from collections import Counter
from fractions import Fraction

from game.krig.duel.rules import Duel
from game.krig.rules.cards import Card

NARROW = Fraction(1, 100)


def feats(duel: Duel, side: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for view, card in duel.choices():
        if view.to_move == side and view.led is not None:
            counts["thrifty_wins"] += _is_thrifty(card, view.led, view.hand)
    after_war = False
    for battle in duel.battles:
        if battle.winner == side:
            own, other = battle.cards[side].exact, battle.cards[1 - side].exact
            counts["wars_won"] += after_war
            counts["narrow_wins"] += bool(own and other and 0 <= own.value - other.value <= NARROW)
        after_war = battle.winner is None
    return +counts


def _is_thrifty(card: Card, led: Card, hand: tuple[Card, ...]) -> bool:
    """It wins, a greater card was spared, and no smaller one would have won."""
    winners = [other for other in hand if other.beats(led)]
    spared = any(other.beats(card) for other in winners)
    return card in winners and spared and not any(card.beats(other) for other in winners)
