"""A Raid's Duels at the Duel's table, and the screen for each phase of a Raid."""

from collections.abc import Sequence

from assets.art import figures
from game.krig.duel.review import BIG_CHEST, plain_mistake
from game.krig.duel.rules import DuelBattle, DuelView
from game.krig.learning.wrong_rules import is_about
from game.krig.raid.match import RaidMatch
from game.krig.raid.pirates import Pirate
from game.krig.raid.rules import Phase
from game.krig.raid.treasures import CREW, PIRATE
from game.players import Player
from game.sentence import say
from scenes.duel.drawing import DuelLayout
from scenes.duel.playback import Comment, Commentator
from scenes.duel.table import DuelTable
from scenes.ending import Ending
from scenes.engine.app import App
from scenes.engine.layout import rows
from scenes.engine.page import Page
from scenes.engine.piece import Art, art
from scenes.engine.scene import Scene
from scenes.raid.chart import RaidChart, put_lives, put_treasures
from scenes.raid.ending import RaidEpilogue, Spoils
from scenes.raid.port import Port
from scenes.staging import Banner, Tone

# A pirate's boasts, and what the pirate says when a wrong rule has failed.

SMUG, CAUGHT = "smug", "caught"
WAYS_TO_BE_BAITED = 3  # the texts raid.says.baited1 and on


class PirateTalk(Commentator):
    kind_pose = CAUGHT

    def __init__(self, app: App, sides: Sequence[Player], pirate: Pirate) -> None:
        super().__init__(app, sides)
        self._pirate = pirate
        self._baits = 0

    def figure(self, remark: Comment) -> Art:
        return art(figures.pirate, self._pirate.portrait, remark.pose)

    def greeting(self) -> Comment:
        return Comment(say(f"island.{self._pirate.id}.motto"), SMUG)

    def boast(self, view: DuelView, battle: DuelBattle) -> Comment | None:
        """As sure over a big chest rightly won as over any that the wrong rule is about to lose."""
        pirate, (ours, theirs) = self._pirate, battle.cards
        by_the_rule = pirate.rule and is_about(pirate.rule, battle.cards)
        sure = view.to_move == PIRATE and by_the_rule and pirate.expects(theirs, ours) > 0
        if sure and (battle.stake >= BIG_CHEST or pirate.is_baited(theirs, ours)):
            return Comment(say(f"island.{pirate.id}.wins", card=theirs), SMUG)
        return None

    def remark(self, view: DuelView, battle: DuelBattle) -> Comment:
        t, (ours, theirs) = self._app.words, battle.cards
        if battle.winner is None:
            return Comment(say("duel.says.war" if view.left > 1 else "duel.says.last_war"), SMUG)
        if battle.winner == PIRATE:
            if view.to_move == CREW and plain_mistake(view, ours):
                return Comment(say("raid.says.slip"), SMUG)
            return Comment(say("raid.says.mine") if battle.stake >= BIG_CHEST else None, SMUG)
        if battle.paid > battle.stake:
            doubled = Banner(t("raid.doubled"), Tone.GOOD, "coin")
            return Comment(say("raid.says.spyglass"), CAUGHT, doubled)
        if not ours.beats(theirs):
            return Comment(
                say("raid.says.cannon"), CAUGHT, Banner(t("raid.boom"), Tone.GOOD, "flame")
            )
        if view.to_move == PIRATE and self._pirate.is_baited(theirs, ours):
            self._baits += 1
            words = say(f"raid.says.baited{self._baits % WAYS_TO_BE_BAITED + 1}", card=ours)
            # The first bait gets a banner. One for each would slow the Duel down.
            banner = Banner(t("raid.baited"), Tone.GOOD, "star") if self._baits == 1 else None
            return Comment(words, CAUGHT, banner)
        if battle.stake >= BIG_CHEST:
            return Comment(say("raid.says.my_gold"), CAUGHT)
        return self.greeting()


# One of a Raid's Duels, at the Duel's table.


class RaidTable(DuelTable[RaidMatch]):
    epilogue = RaidEpilogue

    @classmethod
    def open(cls, app: App, match: RaidMatch) -> Scene:
        """Between its Duels, a Raid is played on the chart and in port."""
        if match.raid.phase is Phase.CHART:
            return RaidChart(app, match)
        return Port(app, match) if match.raid.phase is Phase.PORT else super().open(app, match)

    def new_commentator(self) -> Commentator:
        return PirateTalk(self.app, self.match.sides, self.match.raid.leg.stop.pirate)

    @property
    def over(self) -> bool:
        return self.duel.finished

    def go_on_from_table(self) -> None:
        self.stack.replace(Ending(self.app, Spoils(self.app, self.match)))

    def compose(self, page: Page) -> None:
        # The Duel's last move may have changed these, and the table must not tell before time.
        raid = self.match.raid
        lives, treasures = rows(DuelLayout(page).keepsakes[CREW], 2)
        put_lives(page, lives, raid.lives + raid.leg.lost)
        put_treasures(page, treasures, raid.leg.treasures)
        super().compose(page)
