"""All that chance decides in a Raid. `benchmarks.raid` measures the balance of these numbers.

A deck's level is the mean of its values, and its spread reaches from there to its best card and to
its worst. Both are in hundredths.
"""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from game.krig.duel.dealing import fair_chests
from game.krig.duel.rules import SIDES, Cards
from game.krig.raid.offers import TOOLS, Offer, Trade, parse_offer
from game.krig.raid.pirates import PIRATES, Captain, Pirate
from game.krig.raid.rules import FIRST_SHIP, Chart, Landmark, Raid, Ship, Shuffle, Stop, onward
from game.krig.raid.seas import SEAS, Sea
from game.krig.raid.treasures import TREASURES
from game.krig.rules.cards import Card, Colour, Number, Rounded
from game.krig.rules.spelling import parse_card
from game.krig.tasks import fresh_task

DECK_SIZE = 13
# Each row before the captain: its stops in any order, and the level of its pirates' decks.
# A stop with a star holds a treasure.
ROWS = (
    ("fight* fight*", 34),
    ("wreck", 45),
    ("fight fight", 56),
    ("task* task*", 60),
    ("fight* fight* fight", 65),
    ("task* wreck", 72),
    ("fight* fight fight", 78),
    ("fight* harbour", 85),
)
FORMAT_2_LEVELS = 34, 39, 45, 50, 55, 60, 71  # a crew of that format has no ship, and finds no tool
MOST_LANES = 3
NEAR_ROWS = 3
SPREAD = 38
CAPTAINS_HOARD = 18
TREASURE_GUARD = 4  # how much better the deck is where a treasure lies
# These pirates' rules seldom fail them, so they get poorer cards than the rest of their row.
SELDOM_WRONG, SELDOM_WRONG_LEVEL = ("coins", "fog", "edge", "green"), -6
DENOMINATORS = (2, 3, 4, 4, 5, 5, 8, 10)
TOOLS_IN_A_WRECK = 2

OFFERS_IN_A_PORT = 5
CHAIN_DISCOUNT = 6
# Within so many rows of the end, a ware for the captain is always in stock. Further off it comes by
# chance.
CAPTAINS_WARES_WITHIN = 3
# Every port stocks one of these, whose offers do more to a card in turn than each does alone.
CHAINS = "last:9 swap round", "last:9 swap", "last:8 strike", "swap add:0,1", "first:9 round"
WARES = "swap round strike first:7 first:8 last:9 last:0 add:0,1 add:0,01"
TRADED_LEVELS = range(30, 90)


def new_raid(sea: int, random: Random, ship: Ship = FIRST_SHIP) -> Raid:
    return Raid(sea, deck(sea, *ship.deck, random), _chart(SEAS[sea], ship, random), ship)


def shuffle_for(raid: Raid, lane: int, random: Random) -> Shuffle:
    """Deal a leg: a stop of the next row, and any port there."""
    stop = raid.stop_at(lane)
    if stop.task:
        return Shuffle(task=fresh_task(stop.task, random).cards)
    if stop.host is Landmark.WRECK:
        lacking = [tool for tool in TOOLS if tool not in raid.tools]
        random.shuffle(lacking)
        return Shuffle(finds=tuple(lacking[:TOOLS_IN_A_WRECK]))
    offers = _offers(raid, random)
    if not stop.pirate:
        return Shuffle(offers=offers, discount=CHAIN_DISCOUNT)
    theirs = _pirates_deck(raid, stop.pirate, stop, random)
    ours: Cards = tuple(random.sample(raid.cards, len(raid.cards)))
    chests = fair_chests(len(ours), random)
    hoard = CAPTAINS_HOARD if isinstance(stop.pirate, Captain) else 0
    return Shuffle((ours, theirs), chests, random.choice(SIDES), offers, CHAIN_DISCOUNT, hoard)


def deck(sea: int, level: int, spread: int, random: Random, size: int = DECK_SIZE) -> Cards:
    wanted = _wanted(SEAS[sea], level, spread, random, size)
    return tuple(_card(colour, level, random) for colour, level in wanted)


def captains_deck(sea: int, captain: Captain, random: Random, size: int = DECK_SIZE) -> Cards:
    """A captain's cards. No two are equal, or the best card of all would fill the hand."""
    different = {card.stretch: card for card in deck(sea, 50, 50, random, captain.drawn)}
    best = sorted(different.values(), key=captain.merit)[-size:]
    return tuple(random.sample(best, size))


def _pirates_deck(raid: Raid, pirate: Pirate, stop: Stop, random: Random) -> Cards:
    sea, size = SEAS[raid.sea], len(raid.cards)
    if isinstance(pirate, Captain):
        return captains_deck(raid.sea, pirate, random, size)
    levels = [level for _, level in ROWS] if raid.ship else FORMAT_2_LEVELS
    level = levels[min(raid.next_row, len(levels) - 1)]
    level += TREASURE_GUARD if stop.treasure else 0
    level += SELDOM_WRONG_LEVEL if pirate.id in SELDOM_WRONG else 0
    wanted = _wanted(sea, level + sea.level, SPREAD, random, size)
    return tuple(_bait(pirate, raid.cards, colour, level, random) for colour, level in wanted)


def _chart(sea: Sea, ship: Ship, random: Random) -> Chart:
    treasures = [treasure for treasure in TREASURES.values() if treasure is not ship.treasure]
    tasks = [landmark for landmark in Landmark if landmark.task]
    random.shuffle(treasures)
    random.shuffle(tasks)
    chart: Chart = ()
    for row, (plan, _) in enumerate(ROWS):
        words = plan.split()
        calm = [_landmark(word, tasks) for word in words]
        buried = [treasures.pop() if word.endswith("*") else None for word in words]
        while len(chart) == row:
            names = random.sample(sea.near if row < NEAR_ROWS else sea.near + sea.far, len(words))
            hosts = (landmark or PIRATES[name] for landmark, name in zip(calm, names, strict=True))
            longer = *chart, tuple(random.sample(list(map(Stop, hosts, buried)), len(words)))
            if not row or not _meets_a_pirate_again(longer, row - 1):
                chart = longer
    return (*chart, (Stop(PIRATES[random.choice(sea.captains)]),))


def _landmark(word: str, tasks: list[Landmark]) -> Landmark | None:
    word = word.rstrip("*")
    return None if word == "fight" else tasks.pop() if word == "task" else Landmark(word)


def _meets_a_pirate_again(chart: Chart, row: int) -> bool:
    return any(
        stop.host == chart[row + 1][to].host
        for lane, stop in enumerate(chart[row])
        for to in onward(chart, row, lane)
    )


def _wanted(
    sea: Sea, level: int, spread: int, random: Random, size: int
) -> list[tuple[Colour, int]]:
    """A colour and a level for each card, evenly spread so that no deck is a lucky one."""
    levels = [level + spread * (2 * card + 1 - size) // size for card in range(size)]
    wanted = list(zip(islice(cycle(sea.colours), size), random.sample(levels, size), strict=True))
    random.shuffle(wanted)
    return wanted


def _bait(pirate: Pirate, crew: Sequence[Card], colour: Colour, level: int, random: Random) -> Card:
    """Of two cards near the level, the one that the pirate overrates most against the crew's."""
    cards = [_card(colour, level, random) for _ in range(2)]
    rivals = random.choices(crew, k=3)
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


def _offers(raid: Raid, random: Random) -> tuple[Offer, ...]:
    """A chain, a ware for the captain and one for a treasure, and then offers of other kinds."""
    words = random.choice(CHAINS).split()
    near = random.randrange(len(raid.chart) - raid.next_row) < CAPTAINS_WARES_WITHIN
    for_the_captain = raid.captain.wares.split() if raid.captain and near else []
    for wares in for_the_captain, " ".join(each.wares for each in raid.treasures).split():
        words += random.sample(wares, min(1, len(wares)))
    colour = random.choice(SEAS[raid.sea].colours)
    trade = Trade(_card(colour, random.choice(TRADED_LEVELS), random))
    stock = list(dict.fromkeys(map(parse_offer, words)))
    others = [trade, trade, *map(parse_offer, WARES.split())]
    for offer in random.sample(others, len(others)):
        if len(stock) < OFFERS_IN_A_PORT and all(offer.kind != each.kind for each in stock):
            stock.append(offer)
    random.shuffle(stock)
    return tuple(stock)
