import subprocess
import sys

import pytest

from gamekit.live import checkup, device_check
from gamekit.picture import Circle, Picture, palette
from tests.user import keys, page_text, send


def badges(check):
    return [shape.color for shape in check.picture().shapes if isinstance(shape, Circle)]


def finished():
    check = device_check()
    send(check, "shown", protected=True)
    send(check, "press", x=0.5, y=0.5)
    keys(check, "ArrowUp")
    return check


def test_a_picture_and_a_plot_that_came_out_are_ticked_and_shown():
    check = finished()
    assert badges(check)[3:] == [palette.GREEN] * 3
    assert page_text(check).count("<img") == 2
    assert check.status().startswith("All set")


def no_library():
    raise ImportError("No <plots> here")


@pytest.mark.parametrize(
    ("draw", "reason"),
    [(no_library, "No &lt;plots&gt; here"), (Picture(9, 9, []).png, "came out blank")],
)
def test_a_sample_that_fails_or_is_blank_gets_a_cross_and_a_reason(draw, reason, monkeypatch):
    monkeypatch.setitem(checkup.SAMPLES, "Plots (matplotlib)", draw)
    check = finished()
    assert badges(check)[3:] == [palette.GREEN, palette.RED, palette.GREEN]
    assert reason in page_text(check)
    assert "All set" not in check.status()


def test_importing_it_does_not_import_matplotlib():
    code = "import sys, gamekit.live.checkup; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
