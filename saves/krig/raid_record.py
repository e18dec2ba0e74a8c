"""The keys of a Raid's record: its start, and one table for each leg begun."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.krig.raid.chart import Chart, Stop
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.offers import parse_offer
from game.krig.raid.pirates import PIRATES
from game.krig.raid.rules import Leg, Raid, Shuffle
from game.krig.raid.seas import DECK_SIZE, ROW_WIDTHS, SEAS
from game.krig.raid.treasures import Treasure
from game.players import Player
from game.refusal import Refusal, quoted
from saves.keys import refuse_slips
from saves.krig.answer_text import shared_card
from saves.krig.duel_record import aided_key, read_aided, replay_moves
from saves.krig.piles import pile_text, read_pile, read_piles
from saves.text import Name, Table, at, one_of, typed, words

MOST_OFFERS = 6


class _Leg(Struct, forbid_unknown_fields=True):
    stop: int
    piles: tuple[Any, Any]
    chests: tuple[int, ...]
    first_lead: int = 0
    moves: Any = ""
    aided: tuple[int, ...] = ()
    offers: Any = ""
    bought: list[str] = []
    took_back: bool = False
    left_port: bool = False


class _Record(Struct):
    players: Annotated[list[Name], Meta(min_length=1, max_length=2)]
    cards: Any
    chart: Annotated[list[Any], Meta(min_length=1, max_length=len(ROW_WIDTHS))]
    sea: Annotated[int, Meta(ge=min(SEAS), le=max(SEAS))] = 1
    legs: list[_Leg] = []


def read(table: Table) -> RaidMatch:
    refuse_slips(table, {"sea": int, "legs": list})
    record = typed(table, _Record)
    cards = read_pile(record.cards, "cards")
    if not 0 < len(cards) <= DECK_SIZE:
        raise Refusal("bad_key", f"cards: expected 1 to {DECK_SIZE} cards, not {len(cards)}")
    raid = Raid(record.sea, cards, _chart(record.chart))
    for number, leg in enumerate(record.legs, 1):
        with at(f"leg {number}"):
            _replay_leg(raid, leg, sailed_on=leg.left_port or number < len(record.legs))
    return RaidMatch([Player(record.players[0]), THE_PIRATES], raid)


def write(match: RaidMatch) -> Table:
    raid = match.raid
    return {
        "sea": raid.sea,
        "cards": pile_text(raid.first_cards),
        "chart": [" ".join(map(_stop_text, row)) for row in raid.chart],
        "legs": [_leg_table(leg) for leg in raid.legs],
    }


def _chart(rows: list[Any]) -> Chart:
    chart = []
    for number, row in enumerate(rows):
        place = f"chart[{number}]"
        stops = words(row, place)
        if not 0 < len(stops) <= max(ROW_WIDTHS):
            raise Refusal("bad_key", f"{place}: expected 1 to {max(ROW_WIDTHS)} stops")
        chart.append(tuple(_stop(word, place) for word in stops))
    return tuple(chart)


def _stop(word: str, place: str) -> Stop:
    pirate, _, prize = word.partition(":")
    treasure = Treasure(one_of(prize, list(Treasure), place)) if prize else None
    return Stop(PIRATES[one_of(pirate, PIRATES, place)], treasure)


def _stop_text(stop: Stop) -> str:
    return f"{stop.pirate.id}:{stop.treasure}" if stop.treasure else stop.pirate.id


def _replay_leg(raid: Raid, leg: _Leg, sailed_on: bool) -> None:
    listed = words(leg.offers, "offers")
    with at("offers"):
        if len(listed) > MOST_OFFERS:
            raise Refusal("bad_key", f"a port has at most {MOST_OFFERS}")
        offers = tuple(map(parse_offer, listed))
    raid.sail(leg.stop, Shuffle(read_piles(leg.piles), leg.chests, leg.first_lead, offers))
    replay_moves(leg.moves, raid.play)
    read_aided(leg.aided, raid.leg.duel)
    for number, text in enumerate(leg.bought):
        with at(f"bought[{number}]"):
            if len(text.split()) != 2:
                expected = 'an offer and a card, such as "swap 0,19"'
                raise Refusal("bad_key", f"expected {expected}, not {quoted(text)}")
            offer, card = text.split()
            raid.buy(parse_offer(offer), shared_card(card))
    raid.leg.took_back = leg.took_back
    if sailed_on:
        raid.leave_port()


def _leg_table(leg: Leg) -> Table:
    shuffle = leg.shuffle
    return {
        "stop": leg.lane,
        "piles": [pile_text(pile) for pile in shuffle.piles],
        "chests": shuffle.chests,
        "first_lead": shuffle.first_lead,
        "moves": pile_text(leg.duel.moves),
        **aided_key(leg.duel),
        "offers": " ".join(map(str, shuffle.offers)),
        "bought": [f"{purchase.offer} {purchase.before}" for purchase in leg.purchases],
        "left_port": leg.left_port,
    } | ({"took_back": True} if leg.took_back else {})
