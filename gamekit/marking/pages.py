"""The feedback page for a student and the summary for the teacher. Each is one file of HTML."""

import re
from html import escape
from pathlib import Path
from urllib.parse import quote

from gamekit.marking.marks import SIGNS, Answer, Marks, Row
from gamekit.picture import markup
from gamekit.teach.exercise import Exercise
from gamekit.teach.result import COLORS, LEADS
from gamekit.text.tables import printable

STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
ABOUT_THE_NOTEBOOK = re.compile(r"\n*To watch this case.*")  # advice that needs a kernel


def page(title: str, *parts: str) -> bytes:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{STYLE}</style>"
    body = "\n".join([f"<h1>{escape(title)}</h1>", *parts])
    return f'<!doctype html><html lang="en">{head}\n{body}</html>'.encode(errors="replace")


def feedback(game: str, row: Row, exercises: list[Exercise], exits: list[tuple[str, str]]) -> bytes:
    """It names no other student."""
    parts = [markup.words(f"{row.score} of {len(exercises)} exercises passed.")]
    parts += map(markup.words, row.notes)
    for exercise in exercises:
        stretch = " (stretch)" if exercise.stretch else ""
        parts.append(f"<h2>{escape(exercise.title)}{stretch}</h2>")
        parts.append(verdict(row.answers[exercise.name]))
    if exits:
        parts.append("<h2>Exit questions</h2>")
    for question, answer in exits:
        parts.append(markup.words(question.replace("**", "")))
        parts.append(f"<blockquote>{escape(answer) or '<i>No answer.</i>'}</blockquote>")
    return page(f"{printable(row.student)}: the {game} lesson", *parts)


def verdict(answer: Answer) -> str:
    image = f'<img src="data:image/png;base64,{escape(answer.picture)}" alt="The failing case">'
    code = f'<pre class="code">{escape(answer.code)}</pre>' if answer.code else ""
    return code + markup.box(
        COLORS[answer.status],
        markup.words(answer.message, LEADS[answer.status]),
        markup.verbatim(ABOUT_THE_NOTEBOOK.sub("", answer.details)),
        image if answer.picture else "",
    )


def summary(marks: Marks) -> bytes:
    names = [exercise.name for exercise in marks.exercises]
    passed = [sum(row.answers[name].status == "passed" for row in marks.rows) for name in names]
    heads = "".join(f'<th class="upright"><span>{name}</span></th>' for name in names)
    totals = "".join(f"<th>{count}</th>" for count in passed)
    mistakes = marks.mistakes()
    return page(
        f"The {marks.game} lesson: {len(marks.rows)} students",
        "<h2>The commonest mistakes</h2>",
        mistakes._repr_html_() if mistakes.rows else "<p>None that the kit knows by name.</p>",
        "<h2>Students by exercises</h2><p>✓ passed, ✗ failed, ○ untried.</p>",
        f'<table class="grid"><tr><th>Student</th>{heads}<th>Score</th><th>Notes</th></tr>',
        *map(line_for, marks.rows),
        f"<tr><th>Passed</th>{totals}</tr></table>",
    )


def line_for(row: Row) -> str:
    name = escape(printable(row.student))
    link = f'<a href="feedback/{quote(row.page)}">{name}</a>' if row.page else name
    signs = "".join(
        f'<td class="{one.status}" title="{escape(one.message)}">{SIGNS[one.status]}</td>'
        for one in row.answers.values()
    )
    notes = markup.words(row.remarks())
    return f'<tr><th>{link}</th>{signs}<td>{row.score}</td><td class="notes">{notes}</td></tr>'
