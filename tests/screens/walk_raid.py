from game.krig.raid.chart import Stop
from game.krig.raid.offers import parse_offer
from game.krig.raid.pirates import GHOST, PIRATES
from game.krig.raid.rules import Raid, Shuffle
from game.krig.raid.treasures import Treasure
from game.players import Player
from scenes.routes import Route
from tests.screens.duel_play import cards, fight, play, play_out, raid_match
from tests.screens.samples import open_table

DECK = "0,8 0,1234 ~0,73:4 3/4 0,19 0,5 0,5 0,5 0,5 0,5 0,5 0,5 0,5"
OFFERS = "trade:~0,74:4 swap first:7 last:9 add:0,009"


def sail(raid, theirs):
    offers = tuple(map(parse_offer, OFFERS.split()))
    raid.sail(0, Shuffle((tuple(raid.cards), cards(theirs)), (5,) * 13, 0, offers))


def walk(s, names):
    s.store.players.note_playing([s.store.players.named(names[0])])
    s.app.stack.switch(Route.RAID)
    s.wait(0.1).choose("partner").press("enter")
    yield "raid-start"
    crew = Player(members=(Player(names[0]), Player(names[1])))
    match = raid_match(crew, sea=3)
    open_table(s, match)
    yield "raid-chart"
    s.press("tab")
    yield "raid-cards"
    stops = Stop(PIRATES["fractions"], Treasure.SPYGLASS), Stop(PIRATES["zeros"]), Stop(GHOST)
    raid = match.raid = Raid(2, cards(DECK), tuple((stop,) for stop in stops))
    raid.treasures += Treasure.HOOK, Treasure.CANNON, Treasure.PEARL
    open_table(s, match)
    yield "raid-chart-with-treasure"
    sail(raid, "0,01 " * 13)
    open_table(s, match)
    yield "raid-table"
    yield from spoils(s, "raid-treasure")
    s.press("enter", "right", "right")
    yield "raid-port-cards"
    s.press("enter").wait(1)
    yield "raid-port-change"
    s.press("enter")
    yield "raid-port-sold"
    s.choose(("stall", 2)).press("enter").wait(1)
    yield "raid-port-take-back"
    s.press("enter")
    raid.leave_port()
    sail(raid, "0,63 0,7 0,05 0,06 " + "2 " * 9)
    play(open_table(s, match), "0,8").until(lambda: s.top.playback.banner)
    yield "raid-baited"
    yield from spoils(s, "raid-life-lost")
    raid.leave_port()
    sail(raid, "0 " * 13)
    s.store.save(match)
    fight(raid)
    s.store.save(match)
    open_table(s, match).wait(1)
    yield "raid-won"
    lost = raid_match(crew)
    while not lost.finished:
        fight(lost.raid, lambda view: view.legal[0])
    open_table(s, lost).wait(1)
    yield "raid-lost"


def spoils(s, name):
    """The rules alone fight the rest of the Duel, which is quicker than the keys."""
    table = s.top
    fight(table.match.raid, lambda view: view.legal[0])
    table.go_on_from_table()
    play_out(s)
    yield name
    s.press("enter")
