"""A seat's view as a table of the simulator, with the hidden hands left empty."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.rage.computer.network.codes import (
    NO_SUIT,
    ROWS,
    Ints,
    card_codes,
    mask_of,
    masks,
    move_code,
    suit_code,
)
from game.rage.computer.network.tables import Tables
from game.rage.computer.position import Position
from game.rage.rules.cards import full_deck
from game.rage.rules.options import HOUSE_RULES
from game.task import Task

_DECKS = {
    size: masks(np.array(card_codes(full_deck(int(size))))) for size in HOUSE_RULES["deck_size"]
}


class Turn(NamedTuple):
    table: Tables  # just before the move, where a hand holds only the cards that it has since shown
    move: int


def earlier_turns(position: Position) -> Task[tuple[Tables, list[list[Turn]]]]:
    """Play the round again: the table before its first card, and each seat's turns."""
    view, now = position.view, known_table(position)
    played = [turn for trick in (*view.tricks, view.trick) for turn in trick.played]
    # With the same copies of the action cards as in `known_table`.
    turned = view.turned_up[: now.stock.shape[1]]
    codes = np.array(card_codes([*turned, *(play.card for _, play in played)]))[len(turned) :]
    owners = np.array([seat for seat, _ in played])
    table = Tables.dealt(view.rules, view.seats, 0, now.open_hands, now.stock)
    table = replace(table, hand_size=view.hand_size, moves=view.seats, bids=now.bids)
    table.leader[:] = table.best_seat[:] = (view.dealer + 1) % view.seats
    table.hands[0] = [masks(codes[owners == seat]) for seat in range(view.seats)]
    opening, turns = table.copies(table.all), [list[Turn]() for _ in range(view.seats)]
    for seat, play in played:
        turns[seat].append(Turn(table.copies(table.all), move_code(play)))
        table.apply(np.array([move_code(play)]))
        if table.place == 0:
            yield
    return opening, turns


def known_table(position: Position) -> Tables:
    """Its stock holds only the cards that have been turned up, and a hidden bid is 0."""
    view, seats = position.view, range(position.view.seats)
    played = [play.card for trick in (*view.tricks, view.trick) for _, play in trick.played]
    turned = view.turned_up[: view.rules.deck_size - view.seats * view.hand_size]
    groups = [turned, played, *(hand or () for hand in view.hands)]
    codes = iter(card_codes(card for group in groups for card in group))
    stock, gone, *hands = (np.array([next(codes) for _ in group], np.int64) for group in groups)

    leader = view.dealer + 1 if position.bidding else position.seat + position.to_come + 1
    best, best_seat = [0] * ROWS, [leader % view.seats] * ROWS
    for seat, play in view.trick.played:
        suit, strength = suit_code(play.suit), play.card.rank + 1
        if suit != NO_SUIT and strength >= best[suit]:
            best[suit], best_seat[suit] = strength, seat
    bonus = [0 for _ in seats]
    for taker, trick in zip(position.takers, view.tricks, strict=True):
        bonus[taker] += trick.bonus

    def line(values: object) -> Ints:
        return np.array([values], np.int64)

    return Tables(
        view.rules,
        view.seats,
        view.hand_size,
        open_hands=sum(view.hands[seat] is not None for seat in position.side) > 1,
        moves=sum(view.has_bid) + len(played),
        hands=line([masks(hand) for hand in hands]),
        unplayed=line(_DECKS[view.rules.deck_size] ^ masks(np.concatenate([stock, gone]))),
        stock=line(stock),
        turned=line(len(view.turned_up)),
        lacks=line([mask_of(map(suit_code, suits)) for suits in position.lacks]),
        bids=line([bid or 0 for bid in view.bids]),
        taken=line([position.takers.count(seat) for seat in seats]),
        bonus=line(bonus),
        leader=line(leader % view.seats),
        trump=line(suit_code(view.trump)),
        suit=line(suit_code(view.trick.suit)),
        at_stake=line(view.trick.bonus),
        best=line(best),
        best_seat=line(best_seat),
    )
