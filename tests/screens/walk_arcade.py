from datetime import date
from random import Random

from msgspec.structs import replace

from game.arcade.day import DEALS, DayDuel
from game.arcade.prizes import BADGES, PRIZES
from game.rage.ladder.match import new_match
from game.rage.ladder.rungs import RUNGS, SAGE
from game.sentence import say
from scenes.routes import Route
from tests.screens.arcade_play import played

LONGEST_BADGE, LONGEST_LOOK = BADGES[1], PRIZES[3]


def walk(s, names):
    roster = s.store.players
    people = [roster.named(name) for name in names[:7]]
    yield "first-menu"
    s.choose("player")
    yield "current-player"
    s.press("back").choose("rage").choose("ladder")
    yield "first-rung"
    s.go_to(RUNGS[-1])
    yield "locked-rung"

    for seed, person in enumerate(people[1:]):
        s.store.save(played(DayDuel.dealt(date.today(), person), seed))
    roster.note_playing(people[:1])
    roster.profile(people[0]).reach({rung.counter: 2 for rung in RUNGS})
    s.app.stack.switch(Route.LADDER, people[1])
    for rung in RUNGS[5], RUNGS[7]:
        s.go_to(rung)
        yield f"rung-{rung.number}"
    s.press("enter")
    s.top.reactions.say(1, say(SAGE.text("boast1"), name=s.top.name(0)))
    s.app.refresh()
    yield "ladder-table"
    quick = replace(RUNGS[-1], skill=0)
    s.app.stack.switch(Route.TABLE, match := played(new_match(quick, people[:2], Random(1))))
    s.wait(2)
    yield "rung-ending"
    s.store.save(match)
    s.app.stack.switch(Route.TABLE, match)
    s.until(lambda: s.top.announcement)
    yield "ending-with-news"

    s.app.stack.switch(Route.DAY)
    s.wait(0.1)
    yield "day"
    s.choose("partner").press("enter").wait(0.1)
    yield "day-with-a-partner"
    s.app.stack.switch(Route.DAY)
    s.wait(0.1).choose(DEALS[1])
    yield "look-away"
    s.store.save(match := played(DayDuel.dealt(date.today(), people[0])))
    s.app.stack.switch(Route.TABLE, match)
    s.wait(2)
    yield "day-ending"

    s.app.stack.switch(Route.HIGH_SCORES)
    s.wait(0.1)
    yield "high-scores"
    s.store.save(played(new_match(RUNGS[0], people[:1], Random(1)), moves=5))
    s.app.stack.home()
    s.until(lambda: s.loop.hooks.announcer.announcing)
    yield "menu-with-news"
    s.choose("player").choose("badges").go_to(LONGEST_BADGE)
    yield "badges"
    s.choose("tabs").go_to(LONGEST_LOOK)
    yield "looks"
