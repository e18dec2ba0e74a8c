"""One of a Raid's Duels, at the Duel's table."""

from game.krig.raid.match import RaidMatch
from game.krig.raid.treasures import CREW
from scenes.engine.layout import rows
from scenes.engine.page import Page
from scenes.krig.duel.commentary import Commentator
from scenes.krig.duel.layout import Layout
from scenes.krig.duel.table import Table
from scenes.krig.raid.commentary import PirateTalk
from scenes.krig.raid.spoils import Spoils
from scenes.krig.raid.status import put_lives, put_treasures


class RaidTable(Table[RaidMatch]):
    def new_commentator(self) -> Commentator:
        return PirateTalk(self, self.match)

    def finish(self) -> None:
        self.stack.replace(Spoils(self.app, self.match))

    def compose(self, page: Page) -> None:
        # The Duel's last move may have changed these, and the table must not tell before time.
        raid = self.match.raid
        lives, treasures = rows(Layout(page).keepsakes[CREW], 2)
        put_lives(page, lives, raid.lives + raid.leg.lost)
        put_treasures(page, treasures, raid.leg.treasures)
        super().compose(page)
