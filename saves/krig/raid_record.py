"""The keys of a Raid's record: its start, and one table for each leg begun."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.krig.raid.dealing import DECK_SIZE, MOST_LANES, ROWS
from game.krig.raid.fight import Spot, ToolUse
from game.krig.raid.match import THE_PIRATES, RaidMatch
from game.krig.raid.offers import TOOLS, Offer, parse_offer
from game.krig.raid.pirates import PIRATES, Pirate
from game.krig.raid.rules import SHIPS, Chart, Landmark, Leg, Prize, Raid, Shuffle, Stop, Supply
from game.krig.raid.seas import SEAS
from game.krig.raid.treasures import TREASURES
from game.players import Player
from game.refusal import Refusal, quoted
from saves.keys import refuse_slips
from saves.krig.answer_text import shared_card
from saves.krig.duel_record import aided_key, read_aided
from saves.krig.piles import pile_text, read_pile, read_piles
from saves.text import Name, TomlTable, at, one_of, typed, words

MOST_OFFERS = 6
MOST_HOARD = 99
MOST_DISCOUNT = 9  # so that no purchase is free

_HOSTS: dict[str, Pirate | Landmark] = {**PIRATES, **{str(each): each for each in Landmark}}
_TOOLS: dict[str, Offer] = {str(tool): tool for tool in TOOLS}
_PRIZES: dict[str, Prize] = {**TREASURES, **_TOOLS, **{str(each): each for each in Supply}}


class _Leg(Struct, forbid_unknown_fields=True):
    stop: int
    piles: tuple[Any, Any] = ("", "")
    chests: tuple[int, ...] = ()
    first_lead: int = 0
    hoard: Annotated[int, Meta(ge=0, le=MOST_HOARD)] = 0
    moves: Any = ""
    aided: tuple[int, ...] = ()
    task: Any = ""
    answer: Any = None
    finds: Any = ""
    prize: str = ""
    offers: Any = ""
    discount: Annotated[int, Meta(ge=0, le=MOST_DISCOUNT)] = 0
    bought: list[str] = []
    took_back: bool = False
    left_port: bool = False


class _RaidKeys(Struct):
    players: Annotated[list[Name], Meta(min_length=1, max_length=2)]
    cards: Any
    chart: Annotated[list[Any], Meta(min_length=1, max_length=len(ROWS) + 1)]
    sea: Annotated[int, Meta(ge=min(SEAS), le=max(SEAS))] = 1
    ship: str = ""
    legs: list[_Leg] = []


def read(table: TomlTable) -> RaidMatch:
    refuse_slips(table, {"sea": int, "ship": str, "legs": list})
    record = typed(table, _RaidKeys)
    cards = read_pile(record.cards, "cards")
    if not 0 < len(cards) <= DECK_SIZE:
        raise Refusal("bad_key", f"cards: expected 1 to {DECK_SIZE} cards, not {len(cards)}")
    ship = SHIPS[one_of(record.ship, SHIPS, "ship")] if record.ship else None
    raid = Raid(record.sea, cards, _chart(record.chart), ship)
    for number, leg in enumerate(record.legs, 1):
        with at(f"leg {number}"):
            _replay_leg(raid, leg, sailed_on=leg.left_port or number < len(record.legs))
    return RaidMatch([Player(record.players[0]), THE_PIRATES], raid)


def write(match: RaidMatch) -> TomlTable:
    raid = match.raid
    return {
        "sea": raid.sea,
        **({"ship": raid.ship.id} if raid.ship else {}),
        "cards": pile_text(raid.first_cards),
        "chart": [_text(row) for row in raid.chart],
        "legs": [_leg_table(leg) for leg in raid.legs],
    }


def _chart(rows: list[Any]) -> Chart:
    chart = []
    for number, row in enumerate(rows):
        place = f"chart[{number}]"
        stops = words(row, place)
        if not 0 < len(stops) <= MOST_LANES:
            raise Refusal("bad_key", f"{place}: expected 1 to {MOST_LANES} stops")
        chart.append(tuple(_stop(word, place) for word in stops))
    if not all(stop.pirate for stop in chart[-1]):
        raise Refusal("bad_key", f"chart[{len(chart) - 1}]: the last row must be a fight")
    return tuple(chart)


def _stop(word: str, place: str) -> Stop:
    host, _, prize = word.partition(":")
    treasure = TREASURES[one_of(prize, TREASURES, place)] if prize else None
    return Stop(_HOSTS[one_of(host, _HOSTS, place)], treasure)


def _replay_leg(raid: Raid, leg: _Leg, sailed_on: bool) -> None:
    raid.sail(leg.stop, _shuffle(leg))
    for number, word in enumerate(words(leg.moves, "moves"), 1):
        with at(f"moves, move {number}"):
            if "@" in word:
                raid.use(_tool_use(word))
            else:
                raid.play(shared_card(word))
    if fight := raid.leg.fight:
        read_aided(leg.aided, fight)
    if leg.answer is not None:
        answer = pile_text(read_pile(leg.answer, "answer"))
        with at("answer"):
            raid.answer(answer)
    if leg.prize:
        raid.take(_PRIZES[one_of(leg.prize, _PRIZES, "prize")])
    for number, text in enumerate(leg.bought):
        with at(f"bought[{number}]"):
            if len(text.split()) != 2:
                expected = 'an offer and a card, such as "swap 0,19"'
                raise Refusal("bad_key", f"expected {expected}, not {quoted(text)}")
            offer, card = text.split()
            raid.buy(parse_offer(offer), shared_card(card))
    raid.leg.took_back = leg.took_back
    if sailed_on and raid.leg.stop.has_port:
        raid.leave_port()


def _shuffle(leg: _Leg) -> Shuffle:
    listed = words(leg.offers, "offers")
    with at("offers"):
        if len(listed) > MOST_OFFERS:
            raise Refusal("bad_key", f"a port has at most {MOST_OFFERS}")
        offers = tuple(map(parse_offer, listed))
    task = pile_text(read_pile(leg.task, "task"))
    finds = tuple(_TOOLS[one_of(word, _TOOLS, "finds")] for word in words(leg.finds, "finds"))
    piles = read_piles(leg.piles)
    return Shuffle(piles, leg.chests, leg.first_lead, offers, leg.discount, leg.hoard, task, finds)


def _tool_use(word: str) -> ToolUse:
    tool, _, target = word.partition("@")
    spot, _, card = target.partition(":")
    where = Spot(one_of(spot, list(Spot), "after @"))
    return ToolUse(_TOOLS[one_of(tool, _TOOLS, "before @")], where, shared_card(card))


def _leg_table(leg: Leg) -> TomlTable:
    shuffle = leg.shuffle
    table: TomlTable = {"stop": leg.lane}
    if leg.fight:
        table |= {
            "piles": [pile_text(pile) for pile in shuffle.piles],
            "chests": shuffle.chests,
            "first_lead": shuffle.first_lead,
            "moves": _text(leg.fight.steps),
            **aided_key(leg.fight),
        }
    table |= {"task": shuffle.task} if leg.task else {}
    table |= {} if leg.answer is None else {"answer": leg.answer}
    optional = {
        "hoard": shuffle.hoard,
        "finds": _text(shuffle.finds),
        "prize": str(leg.prize or ""),
        "offers": _text(shuffle.offers),
        "discount": shuffle.discount,
        "bought": [f"{purchase.offer} {purchase.before}" for purchase in leg.purchases],
        "took_back": leg.took_back,
        "left_port": leg.left_port,
    }
    return table | {key: value for key, value in optional.items() if value}


def _text(things: Iterable[object]) -> str:
    return " ".join(map(str, things))
