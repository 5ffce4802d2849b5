"""The site's front page, and what it adds to each of Jupyter's pages."""

import json
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

from gamekit.picture import Picture, picture_of
from gamekit.teach import Contest, Lesson
from gamekit.teacher.copies import FIRST_PAGE
from gamekit.teacher.notebooks import Cell, read_notebook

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
    """A game in full swing."""
    player = contest.entrant(contest.players[len(contest.players) // 2])
    game = list(contest.states(player, contest.fixtures(4, contest.rival)[0], []))
    frames = contest.frames(game)
    return picture_of(contest.projected(frames[len(frames) // 3]))


def opening(lesson: Lesson) -> list[str]:
    """A lesson's first two cells: its imports and its first board. They need no matplotlib."""
    cells = [cell for cell in cells_of(lesson) if cell.is_code][:2]
    is_usual = [cell.tags for cell in cells] == [("setup",), ("demo",)]
    return [cell.source.strip() for cell in cells] if is_usual else []


def write_front_page(site: Path, lessons: Sequence[Lesson]) -> None:
    cards = []
    for number, lesson in enumerate(lessons, 1):
        (title, paragraph), image = introduction(lesson), ""
        if lesson.contest:
            (site / f"gamekit/lesson_{number}.png").write_bytes(snapshot(lesson.contest).png())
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
