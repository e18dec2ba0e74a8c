"""There is one current player, whichever screen picks them and whichever seats them."""

import pytest

from game.players import Level
from saves.settings import RageSeat
from scenes.faces import name_of
from scenes.routes import Route
from scenes.seats import Seats
from tests.screens.krig_play import set_up


def opened(s, route):
    s.app.stack.switch(route)
    return s.wait(0.1)


def family(sit):
    """Nora has played everything, against Bo."""
    s = sit()
    nora, bo = (s.store.players.named(name) for name in ("Nora", "Bo"))
    s.store.players.note_playing([nora, bo])
    s.store.settings.krig.bottom, s.store.settings.krig.top = nora.id, bo.id
    s.store.settings.krig.bottom_team.members = [nora.id, bo.id]
    s.store.settings.rage.seats = [RageSeat(level=Level.EASY), RageSeat(nora.id), RageSeat(bo.id)]
    s.store.save_settings()
    return s.wait(0.1)


def people_at_the_table(s):
    match = s.top.match_in_play()
    return [person.name for player in match.players for person in player.people]


STARTS = {
    "think": lambda s: set_up(s, "think").choose("start"),
    "teams": lambda s: set_up(s, "duel", players="teams").choose("start"),
    "voyage": lambda s: opened(s, Route.ADVENTURE).choose("catch"),
    "raid": lambda s: opened(s, Route.RAID).choose("start"),
    "ladder": lambda s: opened(s, Route.LADDER).press("enter"),
    "day": lambda s: opened(s, Route.DAY).press("enter", "enter"),
    "rage": lambda s: opened(s, Route.RAGE_SETUP).choose("start").choose("ready"),
}


@pytest.mark.parametrize("game", STARTS)
def test_whom_the_menu_shows_is_seated(game, sit):
    s = (
        family(sit)
        .choose("player")
        .choose("change")
        .choose("new")
        .type("Emil")
        .press("enter", "enter")
    )
    assert (s.scene, "Emil" in s.words()) == ("Menu", True)
    people = people_at_the_table(STARTS[game](s))
    assert (people[0], "Nora" in people) == ("Emil", False)


PICKERS = {
    "krig": lambda s: set_up(s, "think").choose(("name", 0)),
    "voyage": lambda s: opened(s, Route.ADVENTURE).press("tab"),
    "raid": lambda s: opened(s, Route.RAID).choose("player"),
    "ladder": lambda s: opened(s, Route.LADDER).choose("player"),
    "day": lambda s: opened(s, Route.DAY).choose("player"),
    "badges": lambda s: opened(s, Route.COLLECTION).choose("player"),
    "rage": lambda s: opened(s, Route.RAGE_SETUP).choose(("seat", 1)),
}


@pytest.mark.parametrize("screen", PICKERS)
def test_whom_any_screen_picks_is_shown_by_the_menu_after_a_restart(screen, sit):
    s = PICKERS[screen](family(sit))
    s.choose("new").type("Emil").press("enter", "enter").close()
    words = sit().words()
    assert ("Emil" in words, "Nora" in words) == (True, False)


def test_the_current_player_changes_places_with_whoever_had_the_first_seat(sit):
    s = family(sit)
    s.choose("player").choose("change").choose(s.store.players.find("Bo").id)
    assert people_at_the_table(set_up(s, "duel", players="people").choose("start")) == [
        "Bo",
        "Nora",
    ]


def test_another_seat_is_remembered_and_leaves_the_current_player_alone(sit):
    s = set_up(family(sit), "duel", players="people").choose(("name", 1))
    s.choose("new").type("Emil").press("enter", "enter").close()
    s = set_up(sit(), "duel", players="people").choose("start")
    assert people_at_the_table(s) == ["Nora", "Emil"]


def test_a_crew_is_named_for_its_people_in_the_language_of_the_day(sit):
    s = opened(sit(), Route.RAID).choose("partner").press("enter").choose("start")
    crew = s.top.match.players[0]
    assert name_of(crew, sit(language="nb").app.words) == "Spiller 1 & Spiller 2"
    s.store.players.rename(Seats(s.app).people[0], "Ada")
    assert name_of(s.store.players.today(crew), s.app.words) == "Ada & Player 2"
