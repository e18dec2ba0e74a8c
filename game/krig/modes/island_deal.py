"""An island's two piles."""

from random import Random

from game.krig.dealing.clusters import Clusters
from game.krig.learning.inference import weak_spots
from game.krig.learning.wrong_rules import catches
from game.krig.modes.islands import ISLANDS, Island
from game.krig.modes.landing import MOST_STARS
from game.krig.rules.cards import Card, Outcome, Pair, compare
from game.krig.rules.game import SIDES, WAR_CARDS
from game.profile import Profile

_OLD_QUESTIONS = 2


def deal_island(island: Island, profile: Profile, random: Random) -> list[list[Card]]:
    pairs: list[Pair] = []
    old = _islands_to_revisit(island, profile, random)
    for earlier in old:
        pairs.append(_new_pair(earlier, pairs, random, wrong=True))
    own = island.battles - len(old)
    wrong = own // 2 + random.randint(0, 1)
    for battle in range(own):
        pairs.append(_new_pair(island, pairs, random, wrong=battle < wrong))
    random.shuffle(pairs)
    while compare(*pairs[-1]) is Outcome.WAR:  # a last war would need one more battle
        random.shuffle(pairs)
    laid: list[Pair] = []
    for pair in pairs:
        laid.append(pair)
        if compare(*pair) is Outcome.WAR:
            laid += (_any_pair(island, random) for _ in range(WAR_CARDS - 1))
    return [[pair[side] for pair in laid] for side in SIDES]


def _islands_to_revisit(island: Island, profile: Profile, random: Random) -> list[Island]:
    """Earlier islands whose rule the child seems to use, or else those short of three stars."""
    earlier = ISLANDS[: island.number]
    weak = weak_spots(profile)
    shaky = [old for old in earlier if old.rule in weak] or [
        old for old in earlier if profile.islands.get(old.id, 0) < MOST_STARS
    ]
    return random.choices(shaky, k=_OLD_QUESTIONS) if shaky else []


def _new_pair(island: Island, taken: list[Pair], random: Random, *, wrong: bool) -> Pair:
    """A pair that the island's pirate calls wrongly, or rightly."""
    while True:
        pair = _any_pair(island, random)
        fresh = pair[0] != pair[1] and pair not in taken and pair[::-1] not in taken
        if fresh and island.fits(pair) and catches(island.rule, pair) == wrong:
            return pair


def _any_pair(island: Island, random: Random) -> Pair:
    colour, others = island.colours
    clusters = Clusters({colour, *others}, random)
    make = clusters.apart if random.random() < 0.12 else clusters.near
    pair = make(colour, random.choice(others))
    return pair if random.random() < 0.5 else pair[::-1]
