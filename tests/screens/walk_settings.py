from scenes.common.dialog import Dialog
from scenes.stack import Route


def walk(s, names):
    s.app.stack.open(Route.SETTINGS)
    yield "settings"
    s.wait(0.1).choose("keys")
    yield "keys"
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
