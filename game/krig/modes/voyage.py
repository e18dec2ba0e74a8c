"""The Voyage: a child catches the wrong calls of one pirate after another.

`new_island_match` makes the match, a `Referee` runs it, and saving it keeps its stars.
The cards go to the greater value as ever, but the child wins by `Landing.stars`, not by cards.
"""

from dataclasses import dataclass
from random import Random

from game.krig.dealing.clusters import Clusters
from game.krig.learning.answers import Call
from game.krig.learning.inference import weak_spots
from game.krig.learning.wrong_rules import catches, is_about, predict_call
from game.krig.match import KrigMatch, Mode
from game.krig.modes.islands import ISLANDS, Island
from game.krig.rules.cards import Outcome, Pair, compare
from game.krig.rules.game import WAR_CARDS, Ending, Game
from game.players import Level, Player
from game.profile import Profile
from game.refusal import IllegalMove
from game.sentence import Sentence, say

CHILD, PIRATE = 0, 1  # their sides
MOST_STARS = 3
_OLD_QUESTIONS = 2


@dataclass(frozen=True, slots=True)
class Landing:
    """How the child has done on an island, over the battles judged so far."""

    wrong_calls: int  # by the pirate
    caught: int  # those of them that the child answered rightly
    mistakes: int  # battles that the child did not answer rightly, whatever the pirate said
    stars: int  # 0 to 3, and 0 until the last battle is judged; one star wins the island


def is_open(island: Island, profile: Profile) -> bool:
    """An island opens when the one before it is mastered, which is what its first star means."""
    before = ISLANDS[max(0, island.number - 1)]
    return island.number == 0 or before.id in profile.islands or island.id in profile.islands


def new_island_match(island: Island, profile: Profile, random: Random) -> KrigMatch:
    """A new match. The pirate calls about half of its battles wrongly."""
    if not is_open(island, profile):
        raise IllegalMove("island_closed", f"the island before {island.id} must be won first")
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
    piles = [[pair[side] for pair in laid] for side in (CHILD, PIRATE)]
    name, face = f"island.{island.id}.pirate", f"pirate.{island.number}"
    teams = [profile.player, Player(level=Level.NORMAL, character=name, face=face)]
    return KrigMatch(teams, Game(piles, Ending(battles=island.battles)), Mode.VOYAGE, island.id)


def pirate_says(island: Island, cards: Pair) -> Sentence:
    """The pirate's call in words. They sound as sure when wrong as when right."""
    winner = predict_call(island.rule, cards).said.winner
    voice = f"island.{island.id}" if is_about(island.rule, cards) else "pirate"
    return say(f"{voice}.war") if winner is None else say(f"{voice}.wins", card=cards[winner])


def landing(island: Island, match: KrigMatch) -> Landing:
    """One star takes three in four right, and most of the wrong calls caught.

    Two stars allow one mistake, and three none. Green bounds do not count here.
    """
    judged = match.game.history
    right = {
        reply.battle
        for reply in match.replies
        if reply.side == CHILD and isinstance(reply.answer, Call) and reply.answer.right
    }.intersection(range(len(judged)))
    wrong_calls = {n for n, battle in enumerate(judged) if catches(island.rule, battle.cards)}
    caught, mistakes = len(wrong_calls & right), len(judged) - len(right)
    sailed = match.game.finished and len(judged) >= island.battles
    won = sailed and 4 * mistakes <= len(judged) and 2 * caught > len(wrong_calls)
    return Landing(len(wrong_calls), caught, mistakes, max(1, MOST_STARS - mistakes) if won else 0)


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
