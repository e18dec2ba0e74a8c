"""One person's turn, until the move is made: choosing, naming a Joker's suit, and the coach."""

from collections.abc import Callable

from assets.sound import Effect
from assets.theme import Ink
from game.rage.coaching.coach import Advice, advise
from game.rage.rules.cards import Action, Bid, Card, Move, Play, Suit
from game.rage.rules.round import Phase
from game.rage.rules.view import View
from scenes.engine.input.keys import Intent, Press
from scenes.rage.looks import move_name
from scenes.scene import Scene


class Turn:
    """All of this can give the hand away, so it shows only while the hand does."""

    def __init__(self, scene: Scene, move: Callable[[Move], object]) -> None:
        self._scene = scene
        self._move = move
        self._typed = ""
        self.naming = False
        self.advice: Advice | None = None
        self.remark: tuple[str, Ink] | None = None  # in place of the prompt

    def refuse(self, why: str) -> None:
        self.remark = why, Ink.BAD
        self._scene.sound(Effect.REFUSE)

    def on(self, press: Press, view: View) -> None:
        scene = self._scene
        if self.remark and self.remark[1] is Ink.BAD:
            self.remark = None
        if press.intent is Intent.TYPE and press.text.isdigit() and view.phase is Phase.BIDDING:
            ten = self._typed + press.text == "10"
            self._typed, bid = press.text, Bid(10 if ten else int(press.text))
            scene.focus = bid if bid.tricks <= view.hand_size else scene.focus
        elif press.intent is Intent.BACK and self.naming:
            self.naming, scene.focus = False, (Action.JOKER, 0)
        elif press.intent is not Intent.GO:  # Space is for hurrying, so it never plays a card
            scene.work_controls(press)

    def choose(self, card: Card, view: View) -> None:
        joker = Play(Action.JOKER, view.trump or Suit.YELLOW)
        if card is not Action.JOKER:
            self._move(Play(card))
        elif joker in view.legal_moves:
            advised = self.advice.move if self.advice else None
            self.naming = True
            self._scene.focus = advised if isinstance(advised, Play) and advised.named else joker
        else:
            self._move(joker)

    def ask_the_coach(self, view: View) -> bool:
        """True if that is a new hint."""
        if self.advice:
            self._advise(self.advice)
        elif not self._scene.working:
            self.remark = self._scene.t("rage.coach_thinks"), Ink.SKY
            self._scene.work(advise(view, seed=0), self._advise)
            return True
        return False

    def _advise(self, advice: Advice) -> None:
        t, move, self.advice = self._scene.t, advice.move, advice
        reason = t(f"coach.{advice.reason}", **advice.details)
        self.remark = t("rage.advice", move=move_name(move, t), why=reason), Ink.SKY
        self._scene.focus = move if isinstance(move, Bid) or self.naming else (move.card, 0)
        self._scene.sound(Effect.HINT)
