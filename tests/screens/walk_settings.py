from scenes import routes
from scenes.common.dialog import Dialog


def walk(s, names):
    routes.open_settings(s.app)
    yield "settings"
    s.wait(0.1).choose("keys")
    yield "keys"
    s.press("f1")
    for number in range(12):
        yield f"rules-{number}"
        s.press("right")
    s.app.push(
        Dialog(s.app, s.app.words("crash.title"), s.app.words("crash.report", path="x" * 150))
    )
    yield "dialog"
    s.app.go_home()
    routes.open_demo(s.app)
    s.wait(9)
    yield "demo"
