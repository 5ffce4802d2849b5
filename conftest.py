import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

NEED_PROGRAMS = {"browser", "site", "webkit", "windows", "benchmarks"}  # folders of tests


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def is_slow(item):
    """Whatever needs another program is slow, unless it is marked `quick`."""
    if item.get_closest_marker("quick"):
        return False
    return item.path.parent.name in NEED_PROGRAMS or bool(item.get_closest_marker("slow"))


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skipped test is a failed one, unless it `may_skip`: nobody reads its reason."""
    report = yield
    if report.skipped and os.getenv("CI") and not item.get_closest_marker("may_skip"):
        report.outcome = "failed"
        report.longrepr = f"Skipped, which CI does not allow: {report.longrepr}"
    return report


@pytest.fixture
def impatient(monkeypatch):
    """Stop runaway functions after a moment, not after seconds."""
    monkeypatch.setattr("gamekit.running.guard.SECONDS", 0.3)
    monkeypatch.setattr("gamekit.games.maze.solver.SECONDS", 0.3)


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A command that a shell starts in the background is born deaf to Ctrl+C."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
