from scenes.dialog import Dialog
from scenes.naming import Naming
from scenes.routes import Route


def walk(s, names):
    s.app.stack.open(Route.SETTINGS)
    yield "settings"
    s.wait(0.1).choose("keys")
    yield "keys"
    s.choose("bottom_up").press("h")
    yield "keys-refused"
    s.go_to("tabs").press("right")
    yield "gamepads"
    s.press("back").choose("folder")
    yield "saves-folder"
    s.app.gamepads.in_use = True
    s.app.stack.push(Naming(s.app, names[0], print))
    yield "naming-by-gamepad"
    s.press("esc")
    s.press("f1")
    for number in range(12):
        yield f"rules-{number}"
        s.press("right")
    s.app.stack.push(
        Dialog(s.app, s.app.words("crash.title"), s.app.words("crash.report", path="x" * 150))
    )
    yield "dialog"
    s.app.stack.home()
    s.app.stack.open(Route.DEMO)
    s.wait(9)
    yield "demo"
