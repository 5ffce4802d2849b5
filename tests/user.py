"""Drives a stage without a browser, with the messages that link.js would send."""


def send(stage, kind, **details):
    stage.link.receive({"type": kind, "view": "test", "epoch": stage.link.epoch, **details})


def keys(stage, *names):
    for name in names:
        send(stage, "key", key=name)


def press(stage, cells, cell, kind="press", **details):
    x, y = cells.center(cell)
    picture = stage.picture()
    send(stage, kind, x=x / picture.width, y=y / picture.height, **details)


def ticks(stage, count=1):
    for _ in range(count):
        stage.link._last_tick = 0.0  # as if a whole period had passed
        send(stage, "tick")


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def control(stage, label):
    return next(w for w in descendants(stage) if getattr(w, "description", None) == label)


def click(stage, label):
    control(stage, label).click()


def page_text(stage):
    """All the words beside the board."""
    values = (getattr(widget, "value", "") for widget in descendants(stage))
    texts = [value for value in values if isinstance(value, str)]
    return "\n".join([stage.link.status, *texts, *stage.link.sections.values()])


def is_shown(control):
    return "gamekit-hidden" not in control._dom_classes
