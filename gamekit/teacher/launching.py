"""Opening the lessons in Jupyter: the kit's settings for it, and links that start it on Binder."""

import os
import re
import subprocess
import sys
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote, unquote

from gamekit.teacher.copies import FIRST_PAGE
from gamekit.text.files import PACKAGE, bundled

SETTINGS = PACKAGE / "teacher" / "lab_settings"
EXTENSIONS = SETTINGS / "labextensions"

BINDER = "https://mybinder.org"
# Any user name or token before the @ is left out of the links.
ADDRESS = re.compile(
    r"(?:(https?|ssh|git)://)?(?:[^/]*@)?([\w-]+(?:\.[\w-]+)+)(:\d+(?=/))?[:/]+([\w./~%+-]+)"
    r"(?:[?#]\S*)?"
)
# The page of a branch, tag or commit, as the usual hosts write it after the repository's path.
PAGE = re.compile(
    r"(?P<repository>[^/]+/.+?)(?:/-)?"
    r"/(?P<kind>tree|blob|src/(?:branch|tag|commit)|src|branch|commit|releases/tag)/(?P<rest>.+)"
)
OWNER_AND_NAME = {"github.com", "gitee.com", "codeberg.org", "bitbucket.org"}  # no subgroups
KIT = {"benchmarks", "docs", "gamekit", "maps", "notebooks", "scripts", "tests", "README.md"}


def lab_options(folder: Path, extra: list[str]) -> list[str]:
    """JupyterLab's command line: our defaults, except where the user's own options differ."""
    defaults = {
        "--ServerApp.root_dir": folder.resolve(),
        "--LabApp.default_url": f"/lab/tree/{FIRST_PAGE}",
        "--LabApp.app_settings_dir": SETTINGS,
        # An editable install has the extension only as it was when the kit was installed.
        "--LabApp.extra_labextensions_path": EXTENSIONS,
        "--JupyterNotebookApp.extra_labextensions_path": EXTENSIONS,
    }
    given = {option.split("=")[0] for option in extra}
    options = [f"{name}={value}" for name, value in defaults.items() if name not in given]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    if sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        options.append("--no-browser")  # JupyterLab then prints the address
    return [option for option in options if option not in extra] + extra


def remote() -> str:
    try:
        command = ["git", "ls-remote", "--get-url"]  # this reads the settings, and not the network
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        problem = "There is no git remote here. Give the address: gamekit binder-link URL"
        raise ValueError(problem) from None


def split_page(host: str, path: str) -> tuple[str, str]:
    """The repository and the ref in a page's path. The ref is empty if it names none."""
    subgroups_only = host == "gitlab.com" and "/-/" not in path
    page = None if subgroups_only or path.endswith(".git") else PAGE.fullmatch(path)
    repository = (page["repository"] if page else path).split("/-/")[0]
    if host in OWNER_AND_NAME:
        repository = "/".join(repository.split("/")[:2])
    if not page:
        return repository, ""
    # A ref may hold slashes too, so it runs on until one of the kit's folders, or a blob's file.
    first, *more = page["rest"].split("/")
    if page["kind"] == "blob":
        more = more[:-1]
    return repository, unquote("/".join([first, *takewhile(lambda part: part not in KIT, more)]))


def locate(url: str) -> tuple[str, str]:
    """Binder's name for the repository at `url`, and the ref that `url` names, if any."""
    found = ADDRESS.fullmatch(url.strip())
    if not found or "/" not in found[4].strip("/"):
        raise ValueError("Binder needs a public address, such as https://github.com/OWNER/NAME.")
    host = found[2].lower().removeprefix("www.")
    path, ref = split_page(host, found[4].strip("/"))
    if host == "github.com":
        return f"gh/{path.removesuffix('.git')}", ref
    if host == "gitlab.com":
        return f"gl/{quote(path.removesuffix('.git'), safe='')}", ref
    port = found[3] if found[3] and found[1] in ("http", "https") else ""
    return f"git/{quote(f'https://{host}{port}/{path}', safe='')}", ref


def links(url: str | None = None, ref: str = "HEAD") -> str:
    """Markdown: a badge that opens the first page, and a link to each lesson."""
    repository, named = locate(url or remote())
    note = []
    if named and ref == "HEAD":
        ref, note = named, ["", f"<!-- These open {named}. For another branch, add --ref. -->"]
    launch = f"{BINDER}/v2/{repository}/{quote(ref, safe='')}"
    names = sorted(file.name for file in bundled("notebooks").glob("*.ipynb"))
    first, *lessons = (
        f"{launch}?urlpath={quote(f'lab/tree/notebooks/{name}', safe='')}" for name in names
    )
    titles = (name[3:].removesuffix(".ipynb").replace("_", " ").capitalize() for name in names[1:])
    lines = [f"- [{title}]({link})" for title, link in zip(titles, lessons)]
    badge = f"[![Launch on Binder]({BINDER}/badge_logo.svg)]({first})"
    return "\n".join([badge, "", *lines, *note])
