"""`gamekit new`: a lesson file and its notebook, ready to edit."""

import json
import keyword
import re
import sys
from importlib import metadata
from pathlib import Path
from string import Template

from gamekit.teach import Lesson
from gamekit.teacher import catalog
from gamekit.teacher.copies import handout
from gamekit.text.files import write_whole

TEMPLATES = Path(__file__).with_name("templates")
PLACEHOLDER = "my_lesson"  # the templates' name for the lesson


def new_lesson(path: Path, original: str | None = None) -> list[Path]:
    """Write `path`.py and `path`.ipynb, and return the two."""
    name = path.name.removesuffix(".py").removesuffix(".ipynb")
    modules = {"gamekit", *sys.stdlib_module_names, *metadata.packages_distributions()}
    if not name.isidentifier() or keyword.iskeyword(name) or name in {*modules, *catalog.names()}:
        raise ValueError(
            f"{name!r} cannot name a lesson, since a notebook must be able to import it. Use "
            "letters, digits and _, and a name that Python and the kit do not have."
        )
    files = [path.with_name(f"{name}.py"), path.with_name(f"{name}.ipynb")]
    for file in filter(Path.exists, files):
        raise FileExistsError(f"{file} is there already, and is left alone. Choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    if original is None:
        texts = [template("new_game.txt"), template("new_game.json")]
    else:
        texts = adapted(built_in_lesson(original), path.parent)
    for file, text in zip(files, texts):
        write_whole(file, re.sub(rf"\b{PLACEHOLDER}\b", name, text).encode())
    return files


def template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def built_in_lesson(name: str) -> Lesson:
    if (lesson := catalog.find_lesson(name)) not in catalog.built_in():
        raise ValueError(f"--from takes one of {', '.join(catalog.names())}. Copy {name} by hand.")
    return lesson


def adapted(lesson: Lesson, folder: Path) -> list[str]:
    """The texts of a lesson file based on `lesson`, and its notebook. It also copies the maps."""
    for place, source in lesson.files.items():
        if not (folder / place).exists():
            (folder / place).parent.mkdir(exist_ok=True)
            write_whole(folder / place, source.read_bytes())
    points = lesson.points | ({"player": len(lesson.contest.levels)} if lesson.contest else {})
    text = Template(template("adapted.txt")).substitute(
        game=lesson.name,
        points="\n".join(f'        "{name}": {worth:g},' for name, worth in points.items()),
        files=json.dumps(sorted({place.partition("/")[0] for place in lesson.files})),
    )
    notebook = json.loads(handout(lesson.notebook))
    notebook["metadata"]["gamekit"] = {"lesson": PLACEHOLDER}
    return [text, json.dumps(notebook, indent=1, ensure_ascii=False)]
