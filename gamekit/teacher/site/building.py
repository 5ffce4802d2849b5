"""Building the site and its front page, without harming what else is in its folder."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path
from string import Template
from urllib.parse import quote, urlsplit

from jupyter_core.paths import jupyter_path

from gamekit.picture import Picture, picture_of
from gamekit.teach import Contest, Lesson
from gamekit.teacher.catalog import built_in
from gamekit.teacher.copies import FIRST_PAGE, LEDGER, copy_lessons
from gamekit.teacher.launching import EXTENSIONS as OWN_EXTENSIONS
from gamekit.teacher.launching import SETTINGS
from gamekit.teacher.notebooks import Cell, read_notebook
from gamekit.teacher.site import packages
from gamekit.text.files import PACKAGE, check_writable, write_whole

MANIFEST = ".gamekit-site.json"  # the files that the last build wrote, and the next may remove
KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas"]
APPS = ["notebooks", "tree", "edit", "lab"]
# The kernel installs these one by one, unless it is told that Pyodide comes with them.
PRELOADED = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"]


def build_site(
    folder: Path, pyodide: Path | str | None = None, lessons: Sequence[Lesson] = ()
) -> None:
    """`pyodide` is a mirror's address, or a distribution, with which no other host is needed."""
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        clone = PACKAGE.parent if (PACKAGE.parent / "pyproject.toml").exists() else None
        extra = f'-e "{clone}[site]"' if clone else '"gamekit-lessons[site]"'
        raise OSError(f"This needs the extra [site]. Run:\n{sys.executable} -m pip install {extra}")
    earlier = earlier_build(folder)
    check_writable(folder / MANIFEST, make_folders=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        source, site = Path(scratch, "source"), Path(scratch, "site")
        for warning in copy_lessons(source / "files", lessons):
            print(warning)
        (source / "files" / LEDGER).unlink()
        address = provide_pyodide(pyodide, Path(scratch))
        configure(source)
        run_jupyterlite(source, site)
        if (copied := Path(scratch, "pyodide")).exists():
            shutil.move(copied, site / "static" / "pyodide")
        add_own_files(site, address, lessons or built_in())
        (site / ".nojekyll").touch()  # or GitHub Pages drops files whose names begin with _
        replace(folder, site, earlier)


def earlier_build(folder: Path) -> list[str]:
    if (folder / MANIFEST).is_file():
        return list(json.loads((folder / MANIFEST).read_bytes()))
    if folder.is_dir() and any(not one.name.startswith(".") for one in folder.iterdir()):
        problem = f"{folder} has files that this command did not make."
        raise FileExistsError(f"{problem} Name a new folder.")
    return []


def provide_pyodide(given: Path | str | None, scratch: Path) -> str:
    """The address of Pyodide's folder, as seen from the site's scripts."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_VERSION

    if not given or "://" in str(given):
        return mirror(str(given or PYODIDE_CDN_URL))
    distribution = Path(given)
    if distribution.is_file():
        shutil.unpack_archive(given, distribution := scratch / "unpacked")
    packages.copy_pyodide(distribution, scratch / "pyodide", PYODIDE_VERSION)
    return "../static/pyodide/"


def mirror(address: str) -> str:
    parts = urlsplit(address)
    is_local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1")
    if not (parts.scheme == "https" or is_local) or not parts.hostname or parts.query:
        raise ValueError(
            f"Browsers would not load Pyodide from {address}. "
            "Give the https:// address of the folder that holds pyodide.mjs."
        )
    folder = parts.path.removesuffix("pyodide.mjs").removesuffix("pyodide.js").rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def jupyter_settings(root: str) -> dict[str, object]:
    python = f"{root}/gamekit/python.js"
    kernel = {"pyodideUrl": python, "loadPyodideOptions": {"packages": PRELOADED}}
    return {
        "appName": "gamekit",
        "exposeAppInBrowser": True,  # to browser/page.js
        "litePluginSettings": {f"{KERNEL}:kernel": kernel},
    }


def configure(source: Path) -> None:
    settings = {"jupyter-config-data": jupyter_settings(".")}
    write_whole(source / "jupyter-lite.json", json.dumps(settings).encode())
    extensions = [*map(extension, EXTENSIONS), *OWN_EXTENSIONS.iterdir()]
    build = {
        "apps": APPS,
        "federated_extensions": list(map(str, extensions)),
        "ignore_sys_prefix": ["federated_extensions"],  # so, no others that are installed
        "no_sourcemaps": True,
    }
    config = {"LiteBuildConfig": build}
    write_whole(source / "jupyter_lite_config.json", json.dumps(config).encode())
    shutil.copyfile(SETTINGS / "overrides.json", source / "overrides.json")


def add_own_files(site: Path, pyodide: str, lessons: Sequence[Lesson]) -> None:
    """Add our pages, and a Python that loads its own packages, so that no lesson installs any."""
    own, wheels = site / "gamekit", site / "wheels"
    shutil.copytree(BROWSER, own, ignore=shutil.ignore_patterns("*.html", "__pycache__"))
    write_front_page(site, lessons)
    for app in APPS:
        extend(site / app / "index.html", jupyter_settings("./.."))

    def link(file: Path) -> str:
        return f"../{file.relative_to(site).as_posix()}"

    def kernels(pattern: str) -> str:
        return link(next((site / "extensions" / KERNEL / "static").rglob(pattern)))

    wheels.mkdir()
    first = [*packages.FIRST, *map(link, packages.pack_all(wheels))]
    settings = {
        "pyodide": pyodide,
        "loader": "pyodide.mjs" if "://" in pyodide else "pyodide.js",
        "lessons": {lesson.name: lesson.notebook.name for lesson in lessons},
        "first": [*first, kernels("pyodide_kernel-*.whl"), kernels("ipykernel-*.whl")],
        "later": [*packages.LATER, kernels("piplite-*.whl")],
        "openings": [opening(lesson) for lesson in lessons if lesson.is_built_in],
    }
    (own / "settings.js").write_text(f"export default {json.dumps(settings, indent=1)};\n")
    worker = kernels("comlink.worker.*js")
    (own / "worker.js").write_text(f'import "./python.js";\nimport "{worker}";\n')


def extension(name: str) -> Path:
    for folder in map(Path, jupyter_path("labextensions", name)):
        if folder.is_dir():
            return folder
    raise FileNotFoundError(f"The Jupyter extension {name} is missing. Run: gamekit doctor")


def run_jupyterlite(source: Path, site: Path) -> None:
    command = [sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", str(site)]
    done = subprocess.run(command, cwd=source, capture_output=True, errors="replace")
    if done.returncode:
        log = done.stdout + done.stderr
        raise OSError(f"JupyterLite could not build the site:\n{log[-2000:]}")


def replace(folder: Path, site: Path, earlier: list[str]) -> None:
    """Replace the earlier build. Whatever else is in `folder`, such as a CNAME or .git, stays."""
    files = sorted(one.relative_to(site).as_posix() for one in site.rglob("*") if one.is_file())
    write_whole(folder / MANIFEST, json.dumps([*files, *set(earlier) - set(files)]).encode())
    shutil.copytree(site, folder, dirs_exist_ok=True)
    for name in set(earlier) - set(files):
        if (folder / name).resolve().is_relative_to(folder.resolve()):
            (folder / name).unlink(missing_ok=True)
    write_whole(folder / MANIFEST, json.dumps(files).encode())


BROWSER = Path(__file__).with_name("browser")
NO_SETTINGS = re.compile(r'(id="jupyter-config-data"[^>]*>)\s*\{\}')


def cells_of(lesson: Lesson) -> list[Cell]:
    return read_notebook(lesson.notebook.read_bytes()).cells


def introduction(lesson: Lesson) -> tuple[str, str]:
    """The notebook's title, and the paragraph below it."""
    text = next((c.source for c in cells_of(lesson) if not c.is_code), "")
    title, paragraph, *_ = [*re.sub("[*`]", "", text).split("\n\n"), ""]
    return (title.lstrip("# "), paragraph) if title.startswith("#") else (lesson.name, "")


def snapshot(contest: Contest) -> Picture:
    """A picture from the middle of a game."""
    player = contest.entrant(contest.players[len(contest.players) // 2])
    game = list(contest.states(player, contest.fixtures(4, contest.rival)[0], []))
    frames = contest.frames(game)
    return picture_of(contest.projected(frames[len(frames) // 3]))


def opening(lesson: Lesson) -> list[str]:
    """A lesson's first two cells: its imports and its first board. They need no matplotlib."""
    cells = [cell for cell in cells_of(lesson) if cell.is_code][:2]
    is_usual = [cell.tags for cell in cells] == [("setup",), ("demo",)]
    return [cell.source.strip() for cell in cells] if is_usual else []


def last_case(lesson: Lesson) -> Picture | None:
    """A picture for one of our lessons that has no contest. A teacher's case might be hidden."""
    if not lesson.is_built_in:
        return None
    draw = lesson.exercises[0].all_cases()[-1].picture
    return draw(None) if draw else None


def write_front_page(site: Path, lessons: Sequence[Lesson]) -> None:
    cards = []
    for number, lesson in enumerate(lessons, 1):
        (title, paragraph), image = introduction(lesson), ""
        if picture := snapshot(lesson.contest) if lesson.contest else last_case(lesson):
            (site / f"gamekit/lesson_{number}.png").write_bytes(picture.png())
            image = f'<img src="gamekit/lesson_{number}.png" alt="">'
        cards.append(
            f'<a href="notebooks/index.html?path={quote(lesson.notebook.name)}">{image}'
            f"<h3>{escape(title)}</h3><p>{escape(paragraph)}</p></a>"
        )
    page = Template((BROWSER / "front.html").read_text("utf-8"))
    (site / "index.html").write_text(
        page.substitute(start=FIRST_PAGE, lessons="\n".join(cards)), "utf-8"
    )


def extend(page: Path, settings: dict[str, object]) -> None:
    """The page carries the settings that it needs: a browser may have cached an older site's."""
    html = NO_SETTINGS.sub(lambda found: found[1] + json.dumps(settings), page.read_text("utf-8"))
    addition = (BROWSER / "page.html").read_text("utf-8")
    page.write_text(html.replace("</body>", f"{addition}</body>"), "utf-8")
