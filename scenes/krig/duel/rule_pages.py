"""The Duel's pages of the rules, and the Raid's."""

from scenes.krig import rule_pages

PICTURES = {
    "battle": "0,63 < 0,8!",
    "chests": "0,125 0,49 0,7! 0,95",
    "war": "0,5 = 0,50",
    "end": "0,3 0,281 3/4 ~0,73:4 parrot",
    "raid": "0,19 → 0,91!",
}

CHAPTER = rule_pages.CHAPTER._replace(name="duel", pictures=PICTURES, text=None)
