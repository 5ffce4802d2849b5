"""`gamekit binder-link`: the badge and the lessons' links, for a repository's public address."""

import re
import subprocess
from urllib.parse import quote

from gamekit.text.files import bundled

BINDER = "https://mybinder.org"
# Any user name or token before the @ is left out of the links.
ADDRESS = re.compile(
    r"(?:(https?|ssh|git)://)?(?:[^/]*@)?([\w-]+(?:\.[\w-]+)+)(:\d+(?=/))?[:/]+([\w./~-]+)"
)


def remote() -> str:
    try:
        command = ["git", "ls-remote", "--get-url"]  # this reads the settings, and not the network
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        raise ValueError(
            "There is no git remote here. Give the address: gamekit binder-link URL"
        ) from None


def launch_address(url: str, ref: str) -> str:
    found = ADDRESS.fullmatch(url.strip())
    if not found or "/" not in found[4].strip("/"):
        raise ValueError("Binder needs a public address, such as https://github.com/OWNER/NAME.")
    if ref == "HEAD" and (branch := re.search(r"/(?:tree|blob)/([^/]+)", found[4])):
        ref = branch[1]
    host, ref = found[2].lower().removeprefix("www."), quote(ref, safe="")
    path = found[4].split("/-/")[0].rstrip("/")  # GitLab's pages go on after /-/
    if host == "github.com":
        return f"{BINDER}/v2/gh/{'/'.join(path.split('/')[:2]).removesuffix('.git')}/{ref}"
    if host == "gitlab.com":
        return f"{BINDER}/v2/gl/{quote(path.removesuffix('.git'), safe='')}/{ref}"
    port = found[3] if found[3] and found[1] in ("http", "https") else ""
    return f"{BINDER}/v2/git/{quote(f'https://{host}{port}/{path}', safe='')}/{ref}"


def links(url: str | None = None, ref: str = "HEAD") -> str:
    """Markdown: a badge that opens the first page, and a link to each lesson."""
    launch = launch_address(url or remote(), ref)
    names = sorted(file.name for file in bundled("notebooks").glob("*.ipynb"))
    first, *lessons = (
        f"{launch}?urlpath={quote(f'lab/tree/notebooks/{name}', safe='')}" for name in names
    )
    titles = (name[3:].removesuffix(".ipynb").replace("_", " ").capitalize() for name in names[1:])
    lines = [f"- [{title}]({link})" for title, link in zip(titles, lessons)]
    return "\n".join([f"[![Launch on Binder]({BINDER}/badge_logo.svg)]({first})", "", *lines])
