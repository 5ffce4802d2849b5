"""How soon a whole lesson's boards are live, after Run All and after a reload, on a slow CPU.

python -m benchmarks.loading [--beside COMMIT] [--lesson 02_trap_the_cat] [--runs 3]
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from gamekit.teacher.copies import handout
from tests.browser import driver

ROOT = Path(__file__).parents[1]
SLOWDOWN = 4
TIMEOUT = 600_000  # milliseconds

BOARDS_SHOWN = f"""{driver.Notebook.PANEL}.model.toJSON().cells.flatMap(c => c.outputs ?? [])
    .filter(output => output.data?.['application/vnd.jupyter.widget-view+json']).length"""
NOTE_LIVE_BOARDS = """() => {
    const began = performance.now();
    window.live = {count: 0};
    setInterval(() => {
        const count = document.querySelectorAll('.gamekit-status:not(:empty)').length;
        if (count > live.count) window.live = {count, seconds: (performance.now() - began) / 1000};
    }, 250);
}"""
PAINTED = """() => {
    const canvas = document.querySelector('.gamekit-stage canvas');
    return canvas?.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3];
}"""


def run_all(notebook: Any) -> float:
    """Seconds from Run All until the last board has its status line."""
    page = notebook.page
    page.evaluate(NOTE_LIVE_BOARDS)
    notebook.run_all()
    all_live = f"live.count === {page.evaluate(BOARDS_SHOWN)}"
    page.wait_for_function(all_live, polling=250, timeout=TIMEOUT)
    return float(page.evaluate("live.seconds"))


def reload(notebook: Any) -> float:
    """Seconds from a reload until the first board has answered a key."""
    page = notebook.page
    notebook.on_cell(0, "docmanager:save")
    page.wait_for_timeout(3000)  # Jupyter notes which cell to come back to
    began = time.monotonic()
    page.reload(timeout=TIMEOUT)
    page.wait_for_function(PAINTED, polling=250, timeout=TIMEOUT)
    watch = "c => { window.before = c.toDataURL(); c.focus(); }"
    page.eval_on_selector(".gamekit-stage canvas", watch)
    page.keyboard.press("ArrowDown")
    changed = "document.querySelector('.gamekit-stage canvas').toDataURL() !== window.before"
    page.wait_for_function(changed, polling=100, timeout=TIMEOUT)
    return time.monotonic() - began


def one_run(browser: Any, kit: Path, lesson: Path) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home, browser.new_page(**driver.LAPTOP) as page:
        server = driver.Server(Path(home), kit)
        try:
            (server.folder / "timed.ipynb").write_bytes(handout(lesson))
            notebook = driver.Notebook(page, server, "timed.ipynb").unfold()
            slow = page.context.new_cdp_session(page)
            slow.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            return run_all(notebook), reload(notebook)
        finally:
            server.stop()


def unpack(commit: str, folder: Path) -> Path:
    subprocess.run(["git", "archive", commit, "-o", folder / "kit.zip"], cwd=ROOT, check=True)
    shutil.unpack_archive(folder / "kit.zip", folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", metavar="COMMIT", help="an earlier version to take turns with")
    parser.add_argument("--lesson", default="02_trap_the_cat")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        kits = {"this version": ROOT}
        if args.beside:
            kits[args.beside] = unpack(args.beside, Path(scratch))
        # Both versions run the older notebook, so that they have the same boards.
        lesson = kits.get(args.beside, ROOT) / "notebooks" / f"{args.lesson}.ipynb"
        browser = driver.launch(playwright)
        runs = [
            {name: one_run(browser, kit, lesson) for name, kit in kits.items()}
            for _ in range(args.runs)
        ]
    for name in kits:
        for what, times in zip(["Run All", "reload"], zip(*(run[name] for run in runs))):
            each = ", ".join(f"{seconds:.1f}" for seconds in times)
            print(f"{name:13} {what:8} median {statistics.median(times):5.1f} s ({each})")


if __name__ == "__main__":
    main()
