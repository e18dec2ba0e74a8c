from benchmarks.random_play import new_rage
from scenes.dialog import QuitQuestion
from scenes.routes import Route
from scenes.seats import pick_player
from tests.saves.playing import play


def walk(s, names):
    people = s.store.players
    s.app.stack.switch(Route.PLAYERS)
    yield "no-players"
    s.choose("add").type(names[0]).press("enter")
    yield "faces"
    s.press("enter", "enter")
    yield "player"
    for name in (*names, "Ada", "Bo", "Cai", "Eli", "Finn"):
        people.keep(people.named(name))
    s.press("back").wait(0.1)
    yield "players"
    pick_player(s.app, people.seated([""])[0], people.all()[:2], print)
    yield "who-is-playing"
    s.app.stack.switch(Route.PLAYERS)
    s.wait(0.1).choose(people.find(names[0]).id).choose("delete")
    yield "delete-player"
    s.press("right", "enter")
    for moves in 2, 3:
        play(s.store, new_rage(), moves)
    s.app.stack.switch(Route.SAVED_GAMES)
    s.wait(0.1).press("tab")
    yield "delete-game"
    s.press("right", "enter")
    yield "saved-games-after-deleting"
    s.choose("deleted")
    yield "recently-deleted"
    s.press("enter")
    yield "bring-back"
    s.app.stack.push(QuitQuestion(s.app))
    yield "quit-unsaved"
