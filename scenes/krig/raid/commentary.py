"""A pirate's boasts, and what the pirate says when a wrong rule has failed."""

from assets.art import figures
from game.krig.duel.review import BIG_CHEST, plain_mistake
from game.krig.duel.rules import Battle, View
from game.krig.learning.wrong_rules import is_about
from game.krig.raid.match import RaidMatch
from game.krig.raid.treasures import CREW, PIRATE
from game.sentence import say
from scenes.common.staging import Banner, Tone
from scenes.engine.sprites.piece import Art, art
from scenes.krig.duel.commentary import Commentator, Remark
from scenes.scene import Scene

SMUG, CAUGHT = "smug", "caught"
WAYS_TO_BE_BAITED = 3  # the texts raid.says.baited1 and on


class PirateTalk(Commentator):
    def __init__(self, scene: Scene, match: RaidMatch) -> None:
        super().__init__(scene, match)
        self._pirate = match.raid.leg.stop.pirate
        self._baits = 0

    def figure(self, remark: Remark) -> Art:
        return art(figures.pirate, self._pirate.portrait, remark.pose)

    def greeting(self) -> Remark:
        return Remark(say(f"island.{self._pirate.id}.motto"), SMUG)

    def boast(self, view: View, battle: Battle) -> Remark | None:
        """As sure over a big chest rightly won as over any that the wrong rule is about to lose."""
        pirate, (ours, theirs) = self._pirate, battle.cards
        by_the_rule = pirate.rule and is_about(pirate.rule, battle.cards)
        sure = view.to_move == PIRATE and by_the_rule and pirate.expects(theirs, ours) > 0
        if sure and (battle.stake >= BIG_CHEST or pirate.is_baited(theirs, ours)):
            return Remark(say(f"island.{pirate.id}.wins", card=theirs), SMUG)
        return None

    def remark(self, view: View, battle: Battle) -> Remark:
        t, (ours, theirs) = self._scene.t, battle.cards
        if battle.winner is None:
            return Remark(say("duel.says.war" if view.left > 1 else "duel.says.last_war"), SMUG)
        if battle.winner == PIRATE:
            if view.to_move == CREW and plain_mistake(view, ours):
                return Remark(say("raid.says.slip"), SMUG)
            return Remark(say("raid.says.mine") if battle.stake >= BIG_CHEST else None, SMUG)
        if battle.paid > battle.stake:
            doubled = Banner(t("raid.doubled"), Tone.GOOD, "coin")
            return Remark(say("raid.says.spyglass"), CAUGHT, doubled)
        if not ours.beats(theirs):
            return Remark(
                say("raid.says.cannon"), CAUGHT, Banner(t("raid.boom"), Tone.GOOD, "flame")
            )
        if view.to_move == PIRATE and self._pirate.is_baited(theirs, ours):
            self._baits += 1
            words = say(f"raid.says.baited{self._baits % WAYS_TO_BE_BAITED + 1}", card=ours)
            # The first bait gets a banner. One for each would slow the Duel down.
            banner = Banner(t("raid.baited"), Tone.GOOD, "star") if self._baits == 1 else None
            return Remark(words, CAUGHT, banner)
        if battle.stake >= BIG_CHEST:
            return Remark(say("raid.says.my_gold"), CAUGHT)
        return self.greeting()
