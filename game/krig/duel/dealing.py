"""A fair deal, in which neither cards nor chests favour a side, and the ways to begin a Duel."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from msgspec import structs

from game.krig.deck_choice import DeckChoice
from game.krig.duel.match import DuelMatch
from game.krig.duel.rules import CHEST_SIZES, SIDES, USUAL_HAND, USUAL_HANDS, Cards, Deal, Duel
from game.krig.learning.guidance import FIRST_TERMS, fitting_terms
from game.krig.learning.wrong_rules import WrongRule, believed
from game.krig.parrot import the_parrot
from game.krig.rules.cards import Card
from game.players import Player
from game.profile import Profile
from game.refusal import Refusal

LAST_CHESTS = 2, 3  # never a big one, since nobody has a choice in the last battle


def fair_deal(cards: Sequence[Card], random: Random, hands: tuple[int, int] = USUAL_HANDS) -> Deal:
    piles = fair_piles(cards, random)
    return Deal(piles, fair_chests(len(piles[0]), random), hands, random.choice(SIDES))


def fair_piles(cards: Sequence[Card], random: Random) -> tuple[Cards, Cards]:
    """Two fair piles.

    Neighbours in value go one to each side, and each side gets the greater of half of them.
    """
    if len(cards) < len(SIDES):
        raise Refusal("too_few_cards", "a deck needs at least two cards", fewest=len(SIDES))
    ranked = sorted(cards, key=lambda card: (card.order, str(card)))
    if len(ranked) % 2:
        # A parrot with no match on the other side would be the least fair card to keep.
        lone_parrot = sum(card.is_parrot for card in ranked) % 2
        del ranked[-1 if lone_parrot else random.randrange(sum(not c.is_parrot for c in ranked))]
    piles: tuple[list[Card], list[Card]] = [], []
    favoured = 0
    for number, (lesser, greater) in enumerate(zip(ranked[::2], ranked[1::2], strict=True)):
        favoured = 1 - favoured if number % 2 else random.choice(SIDES)
        piles[favoured].append(greater)
        piles[1 - favoured].append(lesser)
    for pile in piles:
        random.shuffle(pile)
    return tuple(piles[0]), tuple(piles[1])


def fair_chests(battles: int, random: Random) -> tuple[int, ...]:
    """A mix of all sizes, where the sums that the two sides lead for differ by one coin.

    Their total is then odd, so only a war in the last battle can leave the sides level.
    """
    sizes = list(CHEST_SIZES)
    random.shuffle(sizes)
    chests = [sizes[battle % len(sizes)] for battle in range(battles - 1)]
    random.shuffle(chests)
    chests.append(random.choice(LAST_CHESTS))
    # Leading is the weaker part, but the last lead is forced and costs nothing. Whoever has it
    # therefore leads for the extra coin.
    wanted = 1 if battles % 2 else -1
    while battles > 1 and (gap := wanted - (sum(chests[::2]) - sum(chests[1::2]))):
        battle = random.randrange(battles - 1)
        step = 1 if (gap > 0) == (battle % 2 == 0) else -1
        if chests[battle] + step in CHEST_SIZES:
            chests[battle] += step
    return tuple(chests)


# Ways to begin a Duel.

FIRST_DECK = DeckChoice(FIRST_TERMS.colours, FIRST_TERMS.short)
FIRST_CHEST = 2  # coins at most, in a first Duel, whose first battle cannot be won
# By the even game's step: the hand of the side that is helped, and the other's.
HEAD_STARTS = USUAL_HANDS, (5, 4), (6, 4), (6, 3), (6, 2)


def even_hands(steps: Sequence[int]) -> tuple[int, int]:
    more, fewer = HEAD_STARTS[max(steps)]
    return (fewer, more) if steps[1] else (more, fewer)


def new_duel(
    players: Sequence[Player],
    deck: DeckChoice,
    random: Random,
    profiles: Iterable[Profile] = (),
    hands: tuple[int, int] = USUAL_HANDS,
    first_lead: int | None = None,
) -> DuelMatch:
    """A new Duel. A coin is tossed for the first lead, unless that is given."""
    bottom, top = deck.deal(random, profiles)
    dealt = fair_deal([*bottom, *top], random, hands)
    if first_lead is not None:
        dealt = replace(dealt, first_lead=first_lead)
    return DuelMatch(list(players), Duel(dealt), own_deck=bool(deck.cards))


def first_duel(person: Player, random: Random) -> DuelMatch:
    """A short one with blue cards against easy, who has led: answering is the simpler part.

    The lead is a card like 0,8, and the person's hand holds only cards like 0,63. So a whole-number
    thinker meets their mistake in the first battle. The fair piles are only put in another order.
    """
    players = [person, the_parrot(FIRST_TERMS.level)]
    while True:
        deal = new_duel(players, FIRST_DECK, random).duel.deal
        (own, parrots), chests = deal.piles, deal.chests
        for lead in (card for card in parrots if card.plain and card.plain.value < 1):
            lures = [card for card in own if _only_seems_to_beat(card, lead)][:USUAL_HAND]
            if len(lures) == USUAL_HAND:
                while chests[0] > FIRST_CHEST:
                    chests = fair_chests(len(chests), random)
                piles = _on_top(lures, own), _on_top([lead], parrots)
                match = DuelMatch(players, Duel(Deal(piles, chests, first_lead=1)))
                match.play(lead)
                return match


def _only_seems_to_beat(card: Card, other: Card) -> bool:
    return other.beats(card) and believed(card, other, WrongRule.WHOLE_NUMBER) > 0


def _on_top(cards: Sequence[Card], pile: Cards) -> Cards:
    rest = list(pile)
    for card in cards:
        rest.remove(card)
    return (*cards, *rest)


def fitting_duel(profile: Profile, random: Random) -> DuelMatch:
    """The Duel against the parrot that fits this person now."""
    terms = fitting_terms(profile)
    players, deck = (
        [profile.player, the_parrot(terms.level)],
        DeckChoice(terms.colours, terms.short),
    )
    return new_duel(players, deck, random, [profile], terms.hands)


def rematch(
    old: DuelMatch,
    random: Random,
    profiles: Sequence[Profile] = (),
    hands: tuple[int, int] | None = None,
) -> DuelMatch:
    """Another Duel, in which the other side leads.

    Between people the terms stay, and the computer's follow the person.
    """
    was, players = old.duel.deal, list(old.players)
    deck, hands = DeckChoice.behind(was.piles, old.own_deck), hands or was.hands
    for side in SIDES:
        if players[side].computer and len(profiles) == 1:
            terms = fitting_terms(profiles[0])
            players[side] = structs.replace(players[side], level=terms.level)
            hands = terms.hands if side else (terms.hands[1], terms.hands[0])
            deck = deck if deck.cards else DeckChoice(terms.colours, terms.short)
    return new_duel(players, deck, random, profiles, hands, 1 - was.first_lead)
