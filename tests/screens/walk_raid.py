from game.krig.raid.rules import SHIPS
from game.players import Player
from scenes.routes import Route
from tests.screens.duel_play import (
    fight,
    offers,
    play,
    play_out,
    raid_from,
    raid_match,
    sail,
    to_a_choice,
)
from tests.screens.samples import open_table

DECK = "0,8 0,1234 ~0,73:4 3/4 0,19 0,6 0,5 0,5 0,5 0,5 0,5 0,5 0,5"
PORT = {"port": "trade:~0,74:4 swap first:7 last:9 round", "discount": 6}
CHART = "between:mouse wreck fractions:scales zeros limbo"


def walk(s, names):
    s.store.players.note_playing([s.store.players.named(names[0])])
    s.store.players.profile(s.store.players.latest()).progress[SHIPS["nutshell"].counter] = 1
    s.app.stack.switch(Route.RAID)
    s.wait(0.1).choose("partner").press("enter")
    yield "raid-start"
    crew = Player(members=(Player(names[0]), Player(names[1])))
    open_table(s, raid_match(crew, sea=3))
    yield "raid-chart"
    match = raid_from(CHART, DECK, "hook cannon pearl dagger drum net", "swap")
    match.players[0], raid = crew, match.raid
    open_table(s, match)
    yield "raid-chart-landmark"
    sail(raid, task="0,3 0,4")
    open_table(s, match)
    yield "raid-task"
    raid.answer("0,35")
    open_table(s, match)
    yield "raid-task-solved"
    raid.take(raid.prizes()[0])
    sail(raid, finds=offers("strike first:5"))
    open_table(s, match)
    yield "raid-wreck"
    raid.take(raid.prizes()[1])
    raid.tools += offers("strike")
    open_table(s, match).press("c")
    yield "raid-hold"
    sail(raid, "0,01 " * 13, **PORT)
    to_a_choice(open_table(s, match))
    yield "raid-table"
    play(s, "0,8").until(lambda: s.top.playback.banner)
    yield "raid-combo"
    to_a_choice(s)
    s.press("down", "enter")
    yield "raid-tools"
    s.press("backspace")
    yield from spoils(s, "raid-treasure")
    s.choose(("stall", 3)).go_to(("card", 5))
    yield "raid-port-cards"
    s.press("enter").wait(1)
    yield "raid-port-change"
    s.press("enter")
    yield "raid-port-sold"
    s.choose(("stall", 1)).press("enter", "enter").choose(("stall", 4)).press("enter").wait(1)
    yield "raid-port-chain"
    raid.leave_port()
    raid.treasures.clear()
    sail(raid, "0,63 0,7 0,05 0,06 " + "2 " * 9)
    play(open_table(s, match), "0,8").until(lambda: s.top.playback.banner)
    yield "raid-baited"
    yield from spoils(s, "raid-life-lost")
    raid.leave_port()
    open_table(s, match)
    yield "raid-chart-captain"
    sail(raid, "0,695 " * 13, hoard=18)
    to_a_choice(open_table(s, match))
    yield "raid-captain"
    yield from spoils(s, "raid-captain-wins")
    raid.leave_port()
    sail(raid, "0 " * 13)
    s.store.save(match)
    fight(raid)
    s.store.save(match)
    open_table(s, match).wait(1)
    yield "raid-won"
    lost = raid_from("halfmast", DECK)
    lost.raid.lives = 1
    fight(sail(lost.raid, "0,49 " * 13, hoard=60))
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
