"""What the parrot says and how it looks, as the Duel's host or as the opponent."""

from typing import NamedTuple

from assets.art import figures
from game.krig.duel.match import Duelling
from game.krig.duel.review import BIG_CHEST, plain_mistake, sure_winners
from game.krig.duel.rules import Battle, View
from game.sentence import Sentence, say
from scenes.common.staging import Banner, Tone
from scenes.engine.sprites.piece import Art, art
from scenes.scene import Scene


class Remark(NamedTuple):
    words: Sentence | None = None
    pose: str = "idle"
    banner: Banner | None = None  # for a moment that is worth one


class Commentator:
    """It speaks only of what has happened, and never gives a move away."""

    def __init__(self, scene: Scene, match: Duelling) -> None:
        self._scene = scene
        self._match = match

    def figure(self, remark: Remark) -> Art:
        return art(figures.parrot, remark.pose)

    def greeting(self) -> Remark:
        return Remark(say("duel.says.welcome"))

    def boast(self, view: View, battle: Battle) -> Remark | None:
        """Before the verdict. `view` is what the answering side saw."""
        return None

    def remark(self, view: View, battle: Battle) -> Remark:
        winner = battle.winner
        if winner is None:
            return Remark(say("duel.says.war" if view.left > 1 else "duel.says.last_war"), "squawk")
        its_own_loss = self._match.sides[1 - winner].computer
        pose = "squawk" if its_own_loss else "cheer"
        card, winners = battle.cards[winner], sure_winners(view)
        answer, led = battle.cards[view.to_move], battle.cards[1 - view.to_move]
        if not self._match.sides[view.to_move].computer and plain_mistake(view, answer):
            return Remark(say("duel.says.look", greater=led, lesser=answer), "think")
        if view.pot:
            spoils = Banner(self._scene.t("duel.spoils"), Tone.GOOD, "coin")
            return Remark(say("duel.says.war_won"), pose, spoils)
        if card.is_parrot:
            return Remark(say("duel.says.parrot"), "cheer")
        if takes_the_lead(view, winner, battle.paid):
            return Remark(say("duel.says.new_lead"), pose)
        if self._match.sides[winner].computer:
            return Remark(say("duel.says.mine") if battle.stake >= BIG_CHEST else None, pose)
        if winner == view.to_move and len(winners) > 1 and card == winners[0]:
            return Remark(say("duel.says.thrifty"), pose)
        if battle.stake >= BIG_CHEST:
            return Remark(say("duel.says.my_chest" if its_own_loss else "duel.says.haul"), pose)
        return Remark()


def takes_the_lead(view: View, side: int, paid: int) -> bool:
    return 0 < view.coins[1 - side] - view.coins[side] < paid
