from scenes.routes import Route
from scenes.seats import pick_player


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
