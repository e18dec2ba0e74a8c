"""Why to play one card rather than another.

A reason has two parts: what the card does in this trick, and how that beats a card that may be
played instead. That other card is the beginner's pick, whenever a beginner would pick another.
"Probably" and "likelier" come from the play-outs. Everything else can be checked at the table.

A detail called `name` is a seat, which the screen turns into its player's name.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

from game.rage.computer.levels import easy_move
from game.rage.computer.outcomes import Outcomes, mean
from game.rage.computer.position import TRUMP_CHANGERS, Position
from game.rage.rules.cards import Action, Move, Play, RageCard
from game.rage.rules.options import NoTrump
from game.sentence import Sentence, say

PROBABLY, UNLIKELY = 0.6, 0.35  # chances of taking a trick
LIKELIER = 0.1  # the least difference between two such chances that is worth a mention
KEEPER = 0.3  # a card is worth keeping if it takes a later trick this often
RELIABLE = 0.5  # and it can be counted on if it does so this often
FEW = 3  # Up to so many higher cards are called "only" so many.
RISKY_RANK = 7  # from this number up, a plain card has some chance of taking a trick
# A number must be this much lower to count as easier to lose with in another suit.
CLEARLY_LOWER = 3


def goal(position: Position) -> Sentence:
    if position.need == 0:
        return say("coach.goal.met")
    if not position.wants_tricks(position.seat):
        return say("coach.goal.lost")
    if position.need == position.left > 1:
        return say("coach.goal.all")
    return say("coach.goal.need", count=position.need)


def forced(position: Position) -> Sentence:
    """Why there is only one move."""
    [play] = position.plays
    if position.left > 1 and play.suit and play.suit is position.view.trick.suit:
        return say("coach.fact.must_follow", suit=play.suit)
    return say("coach.fact.only_card")


def may_trump(position: Position, play: Play) -> int | None:
    """A rival who plays later, is known to lack the trick's suit, and may hold a trump."""
    view = position.view
    trump, suit = view.trump, view.trick.suit or play.suit
    if trump in (None, play.suit) or not any(card.suit is trump for card in position.unseen):
        return None
    rivals = (seat for seat in position.later_seats if seat not in position.side)
    return next((s for s in rivals if position.lacks[s] & {suit, trump} == {suit}), None)


def card_reasons(position: Position, play: Play, found: Mapping[Move, Outcomes]) -> list[Sentence]:
    """The best reason for a play, or none. `found` has it, the beginner's pick and any others."""
    return next(_Comparison(position, play, found).reasons(), [])


class _Comparison:
    def __init__(self, position: Position, play: Play, found: Mapping[Move, Outcomes]) -> None:
        self.position, self.play, self.found = position, play, found
        self.card, self.trick = play.card.in_words, position.view.trick
        self.ahead = position.goes_ahead(play)
        others = [p for p in position.plays if p != play and not position.alike(play, p)]
        pick = easy_move(position)
        beginners = [other for other in others if other == pick]
        self.obvious = not beginners  # a beginner would make this play too
        self.others = sorted(
            beginners or others, key=lambda other: self.position.strength(other.card)
        )
        self.winners = [other for other in self.others if position.goes_ahead(other)]

    def reasons(self) -> Iterator[list[Sentence]]:
        """Every reason that holds, the most telling first."""
        position = self.position
        for sentence in self._action_card():
            yield [sentence]
        if self._may_bring_trumps:
            yield [say("coach.fact.may_get_trumps"), *islice(self._better_later(), 1)]
        if position.need == 0 or (self.trick.bonus < 0 and not self._wants_tricks):
            yield from self._risking_a_trick() if self.ahead else self._ducking()
        elif not self.ahead:
            yield from self._letting_it_go()
        elif position.to_come:
            yield from self._trying_for_the_trick()
        else:
            yield from self._taking_the_trick()

    def _action_card(self) -> Iterator[Sentence]:
        position, play, view = self.position, self.play, self.position.view
        taker, bonus = position.taker, play.card.power.bonus
        if bonus > 0 and position.partner_is_taking:
            yield say("coach.fact.gives_plus_five", name=taker)
        if bonus < 0 and taker is not None and not position.partner_is_taking:
            yield say("coach.fact.gives_minus_five", name=taker)
        if play.card not in TRUMP_CHANGERS:
            return
        if taker is not None and taker not in (*position.side, position.taker_after(play)):
            yield from [say("coach.fact.upsets", name=taker)] * position.wants_tricks(taker)
        trumps, named = len(position.holding(view.trump)), len(position.holding(play.named))
        for_good = play.card is Action.CHANGE_TRUMP or view.rules.no_trump == NoTrump.LASTING
        if position.need == 0 and trumps and for_good:
            yield say("coach.fact.ends_trumps", count=trumps)
        if position.need != 0 and named > trumps:
            yield say("coach.fact.makes_trumps", suit=play.named, count=named)

    @property
    def _may_bring_trumps(self) -> bool:
        """Whether the card has a new trump drawn, for a hand that wants tricks and has none."""
        play, view = self.play, self.position.view
        redraws = play.card is Action.NO_TRUMP and view.rules.no_trump == NoTrump.TRICK
        drawn = redraws or play == Play(Action.CHANGE_TRUMP)
        suits = {card.suit for card in view.hand if card.suit}
        return bool(self.position.need and drawn and suits and view.trump not in (None, *suits))

    # The seat wants to lose the trick.

    def _ducking(self) -> Iterator[list[Sentence]]:
        """Reasons for a card that is behind."""
        position, play = self.position, self.play
        if position.need:
            fact = say("coach.fact.minus_five_here")
        elif play.card.power.wild:
            fact = say("coach.fact.losing_joker", suit=play.named)
        else:
            fact = self._behind()
        if self.winners and self.obvious:
            yield [fact]
        elif self.winners:
            yield [fact, say("coach.versus.might_win", other=self.winners[0].card.in_words)]
        if position.need == 0:
            for versus in self._safer_later():
                yield [fact, versus]

    def _risking_a_trick(self) -> Iterator[list[Sentence]]:
        """Reasons for a card that is ahead."""
        position, chance = self.position, self._takes(self.play)
        cornered = position.taker is not None and all(map(position.goes_ahead, position.plays))
        if not position.to_come:
            for versus in self._keeping() if cornered else ():
                yield [say("coach.fact.cannot_lose"), versus]
            return
        facts = [say("coach.fact.cannot_duck")] * cornered
        if chance <= UNLIKELY:
            beaten = self._probably_beaten()
            for versus in self._safer_later() if position.need == 0 else ():
                yield [beaten, versus]
            facts = [beaten]
        for versus in self._harder_to_beat():
            yield facts if self.obvious and chance <= UNLIKELY else [*facts, versus]

    def _harder_to_beat(self) -> Iterator[Sentence]:
        position, play = self.position, self.play
        for other in reversed(self.winners):
            likelier = self._takes(other) >= self._takes(play) + LIKELIER
            card, higher = other.card.in_words, self._weaker(play.card, other.card)
            if higher and (likelier or other.suit is play.suit):
                yield say("coach.versus.harder_to_beat", other=card)
            lacking = [seat for seat in position.later_seats if other.suit in position.lacks[seat]]
            if likelier and lacking and not self.trick.suit:
                yield say("coach.versus.unbeaten", name=lacking[0], suit=other.suit, other=card)

    def _safer_later(self) -> Iterator[Sentence]:
        """How being rid of this card helps to lose the later tricks."""
        card = self.play.card
        for other in self.others:
            if self._weaker(other.card, card):
                key = "coach.versus.easier_later" if other.card.suit else "coach.versus.way_out"
                yield say(key, other=other.card.in_words)
        rest = [other for other in self.position.view.hand if other.suit and other != card]
        if self._last_of_suit and len(rest) > 1 and any(self._weaker(card, c) for c in rest):
            yield say("coach.versus.frees_a_discard", suit=card.suit)

    # The seat has a use for tricks: its bid needs them, or is lost and each is worth a point.

    def _taking_the_trick(self) -> Iterator[list[Sentence]]:
        """Reasons for a last card that wins."""
        position = self.position
        if self.trick.bonus > 0:
            fact = say("coach.fact.takes_plus_five", card=self.card)
        elif self._wants_tricks:
            fact = say("coach.fact.takes", card=self.card)
        else:
            fact = say("coach.fact.takes_point", card=self.card)
        for other in self.winners:
            if position.need == 1 and self._weaker(other.card, self.play.card):
                yield [fact, say("coach.versus.easier_later", other=other.card.in_words)]
            if position.need != 1 and self._weaker(self.play.card, other.card):
                yield [fact, say("coach.versus.keeps", other=other.card.in_words)]
        if self.obvious or not self.winners:
            yield [fact]

    def _trying_for_the_trick(self) -> Iterator[list[Sentence]]:
        """Reasons for a card that is ahead, with others still to play."""
        position, chance = self.position, self._takes(self.play)
        if chance >= PROBABLY and may_trump(position, self.play) is None:
            fact = self._probably_wins()
            if self.obvious or not self.winners:
                yield [fact]
            later = self._after_the_last_trick() if position.need == 1 else self._keeping()
            for versus in (*self._likelier(), *later):
                yield [fact, versus]
            return
        best = all(self._takes(other) <= chance for other in self.position.plays)
        if best and chance > LIKELIER:
            fact = say("coach.fact.best_chance", card=self.card)
            if self.obvious or not self.winners:
                yield [fact]
            for versus in self._likelier():
                yield [fact, versus]
        if chance <= UNLIKELY:
            for versus in (*self._keeping(), *self._spare(), *self._making_a_void()):
                yield [self._probably_beaten(), versus]
        for versus in (*self._keeping(), *self._making_a_void()):
            yield [say("coach.fact.may_win", card=self.card), versus]

    def _letting_it_go(self) -> Iterator[list[Sentence]]:
        """Reasons for a card that is behind."""
        position, taker = self.position, self.position.taker
        if not any(map(position.goes_ahead, position.plays)) and taker is not None:
            fact = say("coach.fact.cannot_win")
            for versus in (*self._better_later(), *self._spare(), *self._making_a_void()):
                yield [fact, versus]
            if not self.play.card.suit and any(other.card.suit for other in self.others):
                yield [fact, say("coach.versus.keeps_numbers")]
            return
        if self.trick.bonus < 0:
            yield [say("coach.fact.minus_five_here"), *islice(self._keeping(), 1)]
        if taker is not None and position.taker_after(self.play) == taker:
            if position.partner_is_taking and position.wants_tricks(taker):
                yield [say("coach.fact.partner_needs", name=taker)]
            if not position.partner_is_taking and position.need_of(taker) == 0:
                yield [say("coach.fact.breaks_bid", name=taker)]
        for other in reversed(self.winners):
            if self._tried(other) and self._takes(other) <= UNLIKELY and self._wins_later(other):
                yield [say("coach.versus.would_be_beaten", other=other.card.in_words)]
        for versus in self._spare():
            yield [say("coach.fact.can_wait"), versus]
        can_wait = 0 < position.need <= len(position.top_trumps(self.play.card))
        if can_wait or taker is None:
            for versus in self._keeping():
                yield [say("coach.fact.can_wait"), versus]

    def _after_the_last_trick(self) -> Iterator[Sentence]:
        """What the hand is left with, when this card should take the last trick that is needed."""
        for other in self.others:
            if other.card.suit and self._weaker(other.card, self.play.card):
                yield say("coach.versus.easier_later", other=other.card.in_words)
            elif self._weaker(self.play.card, other.card):
                yield say("coach.versus.second_try", other=other.card.in_words)

    def _likelier(self) -> Iterator[Sentence]:
        for other in reversed(self.winners):
            if self._tried(other) and self._takes(other) + LIKELIER <= self._takes(self.play):
                if (rival := may_trump(self.position, other)) is not None:
                    suit, card = self.trick.suit or other.suit, other.card.in_words
                    yield say("coach.versus.may_trump", name=rival, suit=suit, other=card)
                yield say("coach.versus.easier_to_beat", other=other.card.in_words)

    def _keeping(self) -> Iterator[Sentence]:
        """The stronger cards that this play saves, and that do take tricks later."""
        for other in reversed(self.others):
            if self._weaker(self.play.card, other.card) and self._wins_later(other):
                yield say("coach.versus.keeps", other=other.card.in_words)

    def _better_later(self) -> Iterator[Sentence]:
        for other in reversed(self.others):
            if self._may_win(other.card) and self._weaker(self.play.card, other.card):
                yield say("coach.versus.better_later", other=other.card.in_words)

    def _spare(self) -> Iterator[Sentence]:
        """This card is a risk, since the hand has stronger ones for all the tricks it needs."""
        position, card, outcomes = self.position, self.play.card, self.found[self.play]
        if not card.suit or not self._may_win(card) or not self._wants_tricks:
            return
        hand = position.view.hand
        stronger = [
            other for other in hand if self.position.strength(other) > self.position.strength(card)
        ]
        keepers = [c for c in stronger if outcomes.share_won_by(c) >= RELIABLE * hand.count(c)]
        if len(keepers) >= position.need:
            best = max(keepers, key=outcomes.share_won_by).in_words
            yield say("coach.versus.spare", count=position.need, best=best, card=self.card)

    def _making_a_void(self) -> Iterator[Sentence]:
        view, suit = self.position.view, self.play.card.suit
        if self._last_of_suit and suit is not view.trump and self.position.holding(view.trump):
            yield say("coach.versus.frees_a_trump", suit=suit)

    # What the card does in this trick.

    def _behind(self) -> Sentence:
        if self.play.suit is None:
            return say("coach.fact.no_suit")
        if self.play.suit not in (self.trick.suit, self.trick.trump):
            sure = self.position.sure_to_lose(self.play)
            key = "coach.fact.wrong_suit" if sure else "coach.fact.wrong_suit_so_far"
            return say(key, card=self.card)
        return say("coach.fact.under", card=self.card, best=self.trick.winning.play.card.in_words)

    def _probably_beaten(self) -> Sentence:
        return say("coach.fact.probably_beaten", card=self.card)

    def _probably_wins(self) -> Sentence:
        card, suit, trump = self.play.card, self.play.suit, self.trick.trump
        if card.power.wild:
            return say("coach.fact.joker", suit=suit)
        if not (higher := self.position.higher_unseen(card)):
            key = "coach.fact.top_trump" if suit is trump else "coach.fact.top_of_suit"
            return say(key, card=self.card)
        if suit is trump:
            return say("coach.fact.trump_wins", card=self.card)
        if all(suit in self.position.lacks[seat] for seat in self.position.later_seats):
            return say("coach.fact.others_lack", suit=suit, card=self.card)
        if higher <= FEW:
            return say("coach.fact.few_higher", suit=suit, card=self.card, count=higher)
        return say("coach.fact.probably_wins", card=self.card)

    # Measures.

    @property
    def _wants_tricks(self) -> bool:
        return self.position.wants_tricks(self.position.seat)

    @property
    def _last_of_suit(self) -> bool:
        """Whether the card is the last of its suit, while the hand has a choice of suits."""
        suit, position = self.play.card.suit, self.position
        return len(position.holding(suit)) == 1 and position.left > 2

    def _takes(self, play: Play) -> float:
        """The play's chance of taking this trick, or 0 if it was not played out."""
        return mean(outcomes.takes) if (outcomes := self._tried(play)) else 0

    def _tried(self, play: Play) -> Outcomes | None:
        """The outcomes of this play, or of one that is alike."""
        alike = (p for p in self.position.plays if p == play or self.position.alike(p, play))
        return next((self.found[p] for p in alike if p in self.found), None)

    def _may_win(self, card: RageCard) -> bool:
        wild, trump, rank = self.position.strength(card)
        return wild or trump or rank >= RISKY_RANK

    def _wins_later(self, other: Play) -> bool:
        return self.found[self.play].share_won_by(other.card) >= KEEPER

    def _weaker(self, card: RageCard, other: RageCard) -> bool:
        """Whether a child would agree that the first card is the weaker of the two."""
        if self.position.strength(card) >= self.position.strength(other):
            return False
        plain = card.suit and other.suit not in (None, card.suit, self.trick.trump)
        return not plain or card.rank + CLEARLY_LOWER <= other.rank
