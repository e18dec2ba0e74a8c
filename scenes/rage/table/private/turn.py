"""One person's turn, until the move is made: choosing, naming a suit, and asking the coach."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from assets.sound import Effect
from assets.theme import Ink
from game.rage.coaching.coach import Advice, advise
from game.rage.rules.cards import Bid, Card, Move, Play, Suit
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from game.sentence import Sentence, say
from scenes.engine.input.keys import Intent, Press
from scenes.rage.reasons import Reasons
from scenes.scene import Scene

DIGITS = "1234567890"  # the keys of a hand's cards, in order
COACHS_INK = Ink.SKY


class Held(NamedTuple):
    """A hand can hold several of an action card, so each has its number among its like."""

    card: Card
    copy: int = 0


class Remark(NamedTuple):
    """Kept as a sentence, so that it follows a change of language."""

    words: Sentence
    ink: Ink = Ink.TEXT

    @property
    def coached(self) -> bool:
        return self.ink is COACHS_INK


def numbered(hand: Sequence[Card]) -> list[Held]:
    return [Held(card, hand[:place].count(card)) for place, card in enumerate(hand)]


def as_held(scene: Scene, cards: Iterable[Card], trump: Suit | None) -> list[Held]:
    """In the order that the players have chosen."""
    return numbered(scene.app.store.settings.rage.sorting.sorted(cards, trump))


class Turn:
    """All of this can give the hand away, so it shows only while the hand does.

    What is chosen is the scene's focus: a bid, a held card, or a play with its suit.
    """

    def __init__(self, scene: Scene, view: View, move: Callable[[Move, Rect | None], object]):
        """`move` also gets the place in the hand that a card came from."""
        self.view, self.seat = view, view.to_move
        self.advice: Advice | None = None
        self._scene, self._move = scene, move
        self.start_over()

    def start_over(self) -> None:
        self.naming: Held | None = None  # the card whose suit is being named
        self.remark: Remark | None = None  # in place of the task
        self._typed = ""
        first = self.view.legal_moves[0]
        playable = (held for held in self.hand if self.may_play(held.card))
        self._scene.focus = first if isinstance(first, Bid) else next(playable)

    @property
    def hand(self) -> list[Held]:
        return as_held(self._scene, self.view.hand, self.view.trump)

    def plays_of(self, card: Card) -> list[Play]:
        return [m for m in self.view.legal_moves if isinstance(m, Play) and m.card == card]

    def may_play(self, card: Card) -> bool:
        return bool(self.plays_of(card))

    @property
    def counted(self) -> tuple[Card, ...]:
        """The cards that the coach's bid counts on."""
        return self.advice.counted if self.advice else ()

    @property
    def task(self) -> Sentence:
        view, suit = self.view, self.view.trick.suit
        if self.naming:
            return say("task.name_suit" if self.naming.card.power.wild else "task.name_trump")
        if view.phase is Phase.BIDDING:
            return say("task.bid")
        follows = any(card.suit is suit for card in view.hand)
        return say("task.lead" if not suit else "task.follow" if follows else "task.any", suit=suit)

    def on(self, press: Press) -> None:
        typed, self._typed = self._typed, ""
        if self.remark and not self.remark.coached:
            self.remark = None
        if press.intent is Intent.TYPE and press.text in DIGITS:
            self._type(press.text, typed)
        elif press.intent is not Intent.GO:  # Space is for hurrying, so it never plays a card
            self._scene.work_controls(press)

    def _type(self, digit: str, typed_before: str) -> None:
        """A digit chooses a bid, a suit or a card, and the same digit again makes that move."""
        self._typed, scene = digit, self._scene
        choice = self._choice_for(digit, typed_before)
        if isinstance(choice, Held) and not self.may_play(choice.card):
            self.pick(choice)
        elif choice and typed_before == digit and scene.focus == choice:
            self.on(Press(Intent.CHOOSE))
        elif choice:
            scene.focus = choice
            scene.sound(Effect.MOVE)

    def _choice_for(self, digit: str, typed_before: str) -> Move | Held | None:
        if self.view.phase is Phase.BIDDING:
            bids = {str(tricks): Bid(tricks) for tricks in range(self.view.hand_size + 1)}
            return bids.get(typed_before + digit) or bids.get(digit)
        if self.naming:
            return dict(zip(DIGITS, self.plays_of(self.naming.card), strict=False)).get(digit)
        return dict(zip(DIGITS, self.hand, strict=False)).get(digit)

    def pick(self, held: Held, place: Rect | None = None) -> None:
        """A card that may not be played is tried all the same, so that the rules say why not."""
        plays = self.plays_of(held.card)
        if len(plays) <= 1:
            self._move(plays[0] if plays else Play(held.card), place)
            return
        self.naming, self._typed = held, ""
        likely = [self.advice.move] if self.advice else []
        likely += Play(held.card, self.view.trump), plays[0]
        self._scene.focus = next(play for play in likely if play in plays)

    def make(self, move: Move) -> None:
        self._move(move, None)

    def stop_naming(self) -> None:
        self._scene.focus, self.naming = self.naming, None

    def refuse(self, why: Sentence) -> None:
        self.remark = Remark(why, Ink.BAD)
        self._scene.sound(Effect.REFUSE)

    def ask_the_coach(self) -> bool:
        """True if that is a new hint."""
        if self.advice:
            self._advise(self.advice)
        elif not self._scene.working:
            self.remark = Remark(say("rage.coach_thinks"), COACHS_INK)
            self._scene.work(advise(self.view, seed=0), self._advise)
            return True
        return False

    def _advise(self, advice: Advice) -> None:
        self.advice, why = advice, Reasons(self._scene, advice.reasons)
        self.remark = Remark(say("rage.advice", move=advice.move.in_words, why=why), COACHS_INK)
        self.point_at(advice.move)
        self._scene.sound(Effect.HINT)

    def point_at(self, move: Move) -> None:
        """Choose it, so that it only remains to make it."""
        if self.naming and move not in self.plays_of(self.naming.card):
            self.naming = None
        self._scene.focus = move if isinstance(move, Bid) or self.naming else Held(move.card)
