"""All that chance decides in a Raid: its chart, the decks and the ports' offers."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from game.krig.duel.dealing import fair_chests
from game.krig.duel.rules import SIDES, Cards
from game.krig.raid import offers, seas
from game.krig.raid.chart import Chart, Stop, onward
from game.krig.raid.offers import Offer
from game.krig.raid.pirates import GHOST, PIRATES, Pirate
from game.krig.raid.rules import Raid, Shuffle
from game.krig.raid.seas import SEAS, Sea
from game.krig.raid.treasures import Treasure
from game.krig.rules.cards import Card, Colour, Number, Rounded
from game.krig.rules.spelling import parse_card

SPREAD = 38  # hundredths, from a deck's level to its best card and to its worst
NEAR_ROWS = 2
TREASURE_ROWS = range(1, 5)
TREASURES_ON_A_CHART = 3
OFFERS_IN_A_PORT = 5
TRIES_FOR_BAIT, RIVALS_FOR_BAIT = 2, 3
TRADED_LEVELS = range(30, 90)
DENOMINATORS = (2, 3, 4, 4, 5, 5, 8, 10)
AMOUNTS = Number(1, 1), Number(1, 2), Number(9, 3)


def new_raid(sea: int, random: Random) -> Raid:
    wanted = _wanted(SEAS[sea], seas.CREW_LEVEL, random)
    cards = tuple(_card(colour, level, random) for colour, level in wanted)
    return Raid(sea, cards, _chart(SEAS[sea], random))


def shuffle_for(raid: Raid, lane: int, random: Random) -> Shuffle:
    """For the Duel at a stop of the next row, and for the port after it."""
    sea, stop = SEAS[raid.sea], raid.chart[raid.next_row][lane]
    wanted = _wanted(sea, level_of(raid, raid.next_row, stop), random, len(raid.cards))
    theirs = tuple(_bait(stop.pirate, raid.cards, *card, random) for card in wanted)
    ours: Cards = tuple(random.sample(raid.cards, len(raid.cards)))
    chests = fair_chests(len(ours), random)
    return Shuffle((ours, theirs), chests, random.choice(SIDES), _offers(sea, random))


def level_of(raid: Raid, row: int, stop: Stop) -> int:
    """The mean value of the deck at a stop, in hundredths."""
    stage = row * len(seas.ROW_LEVELS) // len(raid.chart)  # a record's chart may be of any length
    level = seas.ROW_LEVELS[stage] + SEAS[raid.sea].level
    level += seas.TREASURE_GUARD if stop.treasure else 0
    return level + (seas.SELDOM_WRONG_LEVEL if stop.pirate.id in seas.SELDOM_WRONG else 0)


def _chart(sea: Sea, random: Random) -> Chart:
    rows = random.sample(TREASURE_ROWS, TREASURES_ON_A_CHART)
    buried = dict(zip(rows, random.sample(list(Treasure), len(rows)), strict=True))
    chart: Chart = ()
    while (row := len(chart)) < len(seas.ROW_WIDTHS) - 1:
        width = seas.ROW_WIDTHS[row]
        names = random.sample(sea.near if row < NEAR_ROWS else sea.near + sea.far, width)
        prizes = {random.randrange(width): buried.get(row)}
        longer = *chart, tuple(Stop(PIRATES[name], prizes.get(n)) for n, name in enumerate(names))
        if not row or not _meets_a_pirate_again(longer, row - 1):
            chart = longer
    return (*chart, (Stop(GHOST),))


def _meets_a_pirate_again(chart: Chart, row: int) -> bool:
    return any(
        stop.pirate == chart[row + 1][to].pirate
        for lane, stop in enumerate(chart[row])
        for to in onward(chart, row, lane)
    )


def _wanted(
    sea: Sea, level: int, random: Random, size: int = seas.DECK_SIZE
) -> list[tuple[Colour, int]]:
    """A colour and a level for each card, evenly spread so that no deck is a lucky one."""
    levels = [level + SPREAD * (2 * card + 1 - size) // size for card in range(size)]
    wanted = list(zip(islice(cycle(sea.colours), size), random.sample(levels, size), strict=True))
    random.shuffle(wanted)
    return wanted


def _bait(pirate: Pirate, crew: Sequence[Card], colour: Colour, level: int, random: Random) -> Card:
    """Of a few cards near the level, the one that the pirate overrates most against the crew's."""
    cards = [_card(colour, level, random) for _ in range(TRIES_FOR_BAIT)]
    rivals = random.choices(crew, k=RIVALS_FOR_BAIT)
    return max(cards, key=lambda card: sum(pirate.is_fooled(card, rival) for rival in rivals))


def _card(colour: Colour, level: int, random: Random) -> Card:
    hundredths = max(1, level + random.randint(-2, 2))
    tenths = Number(max(1, (hundredths + 5) // 10), 1)
    short = random.random() < 0.45
    if colour is Colour.BLUE:
        return tenths if short else Number(hundredths, 2)
    if colour is Colour.RED:
        return Number(10 * hundredths + random.randint(1, 9), 3)
    if colour is Colour.GREEN:
        shown = tenths if short else Number(hundredths, 2)
        return Rounded(shown, shown.digits + 1)
    fractions = [(round(hundredths * parts / 100), parts) for parts in DENOMINATORS]
    near = [f"{n}/{d}" for n, d in fractions if n % d and abs(100 * n / d - hundredths) <= 5]
    return parse_card(random.choice([*near, f"{hundredths}%"]))


def _offers(sea: Sea, random: Random) -> tuple[Offer, ...]:
    stock = [
        offers.Trade(_card(random.choice(sea.colours), random.choice(TRADED_LEVELS), random)),
        offers.Swap(),
        offers.RoundToTenths(),
        offers.StrikeOut(),
        offers.WriteFirst(random.choice((0, 5, 6, 7, 8))),
        offers.WriteLast(random.choice((0, 9, 9))),
        *map(offers.Add, random.sample(AMOUNTS, 2)),
    ]
    return tuple(random.sample(stock, OFFERS_IN_A_PORT))
