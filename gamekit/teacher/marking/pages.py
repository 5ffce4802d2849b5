"""The feedback page for a student and the summary for the teacher. Each is one file of HTML."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from gamekit.picture import markup
from gamekit.teach.result import COLORS, LEADS
from gamekit.teacher.marking.marks import SIGNS, Answer, Marks, Row, Written, rounded
from gamekit.teacher.marking.syllabus import Syllabus
from gamekit.teacher.tables import printable

STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


@cache
def from_markdown(text: str) -> str:
    import mistune  # a class website lacks it, and imports this module to say it cannot mark

    return str(mistune.markdown(text, escape=True))  # a student can edit a question, too


def page(title: str, *parts: str) -> bytes:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{STYLE}</style>"
    body = "\n".join([f"<h1>{escape(title)}</h1>", *parts])
    return f"<!doctype html><html>{head}\n{body}</html>".encode(errors="replace")


def listing(code: str) -> str:
    return f'<pre class="code">{escape(code)}</pre>' if code else ""


def quoted(answer: str, student: str = "") -> str:
    lead = f"<b>{escape(student)}:</b> " if student else ""
    return f"<blockquote>{lead}{escape(answer) or '<i>No answer.</i>'}</blockquote>"


def feedback(syllabus: Syllabus, part: int, row: Row, number: int) -> bytes:
    """It names no other student, so the notes on whose file is whose stay with the teacher."""
    title = f"{printable(row.student)}: {syllabus.title(part)}"
    if row.points is None:
        return page(title, markup.words("This work was not marked. Ask your teacher why."))
    total = f"Points: {rounded(row.points)} out of {rounded(row.out_of)}."
    parts = list(map(markup.words, [total, *row.reasons]))
    for name, answer in row.answers.items():
        if name in syllabus.hidden and not syllabus.shows_hidden and answer.status != "untried":
            answer = Answer(answer.status, "This is a hidden test.", code=answer.code)
        if answer.status in LEADS:
            parts += [f"<h2>{escape(syllabus.exercises[name])}</h2>", verdict(answer)]
    parts += project(syllabus, row, number)
    parts += ["<h2>Questions</h2>"] if row.written else []
    for one in row.written:
        shown = (
            [verdict(row.game)] if one.is_game and row.game else map(quoted, one.answers or [""])
        )
        parts += [from_markdown(one.wording), *shown, markup.words(one.comment, mark_for(one))]
    return page(title, *parts)


def mark_for(written: Written) -> str:
    if written.out_of is None or (written.answers and written.points is None):
        return "Not marked yet." if written.answers else ""
    return f"{written.points or 0:g} out of {written.out_of:g}."


def verdict(answer: Answer) -> str:
    image = f'<img src="data:image/png;base64,{escape(answer.picture)}" alt="The board">'
    return listing(answer.code) + markup.box(
        COLORS[answer.status],
        markup.words(answer.message, LEADS[answer.status]),
        markup.verbatim(answer.details),
        image if answer.picture else "",
    )


def project(syllabus: Syllabus, row: Row, number: int) -> Iterator[str]:
    if row.level is None:
        return
    goals = (
        f"{'○✓'[n <= row.level]} Level {n}: {goal}" for n, goal in enumerate(syllabus.levels, 1)
    )
    yield "<h2>Your player</h2>"
    yield listing(row.player) or markup.words("No code of your own is on record for it.")
    yield from map(markup.words, row.level_lines or goals)
    yield from (markup.words(note) for note in row.notes if note.startswith("`player`"))
    yield markup.words(f"In a tournament of the same hand-ins, you are student {number}.")


def summary(marks: Marks, syllabus: Syllabus, part: int) -> bytes:
    shown = {n for row in marks.rows for n, one in row.answers.items() if one.status in LEADS}
    names = [name for name in syllabus.exercises if name in shown]
    passed = [sum(row.answers[name].status == "passed" for row in marks.rows) for name in names]
    heads = "".join(f'<th class="upright"><span>{escape(name)}</span></th>' for name in names)
    return page(
        f"{syllabus.title(part)}: {len(marks.rows)} students",
        *map(markup.words, syllabus.warnings),
        "<h2>What to teach next</h2>",
        "".join(failures(marks, syllabus.exercises)) or "<p>Nobody failed an exercise.</p>",
        "<h2>Students by exercises</h2>",
        "<p>✓ passed, ✗ failed, ○ untried, – not set, ? not marked.</p>",
        f'<table class="grid"><tr><th>Student</th>{heads}',
        "<th>Level</th><th>Points</th><th>Notes</th></tr>",
        *(line_for(row, names) for row in marks.rows),
        f"<tr><th>Passed</th>{''.join(f'<th>{count}</th>' for count in passed)}</tr></table>",
        *own_games(marks),
        *answers_by_question(marks),
    )


def failures(marks: Marks, titles: dict[str, str]) -> Iterator[str]:
    for name, group in groupby(marks.mistakes().rows, key=lambda row: str(row[1])):
        told = [(int(str(count)), str(message)) for count, _, _, message in group]
        yield f"<h3>{escape(f'{titles[name]} ({name})')}: {sum(n for n, _ in told)} failed</h3>"
        yield from (markup.words(message, f"{count} ×") for count, message in told)


def line_for(row: Row, names: list[str]) -> str:
    name = escape(printable(row.student))
    link = f'<a href="feedback/{quote(row.page)}">{name}</a>' if row.page else name
    signs = "".join(
        f'<td class="{one.status}" title="{escape(one.message)}">{SIGNS[one.status]}</td>'
        for one in map(row.answers.__getitem__, names)
    )
    _, points, out_of, level = row.figures()
    cells = f"<td>{level}</td><td>{points}&nbsp;/&nbsp;{out_of}</td>"
    return f'<tr><th>{link}</th>{signs}{cells}<td class="notes">{markup.words(row.remarks())}</td>'


def own_games(marks: Marks) -> Iterator[str]:
    if games := [(row.student, row.game) for row in marks.rows if row.game]:
        yield '<h2>Their own games</h2><div class="games">'
        for student, game in games:
            yield f"<section><h3>{escape(printable(student))}</h3>{verdict(replace(game, code=''))}"
            yield f"<details><summary>The code</summary>{listing(game.code)}</details></section>"
        yield "</div>"


def answers_by_question(marks: Marks) -> Iterator[str]:
    wordings, writers = dict[str, str](), dict[str, dict[str, list[str]]]()
    for row in marks.rows:
        for one in (one for one in row.written if not one.is_game):
            wordings.setdefault(one.task, one.wording)
            for answer in one.answers:
                writers.setdefault(one.task, {}).setdefault(answer, []).append(row.student)
    if writers:
        yield "<h2>Written answers</h2><p>Points and comments go in marks.xlsx, under Answers.</p>"
    for task, answers in writers.items():
        yield from_markdown(wordings[task])
        yield from (quoted(text, printable("; ".join(names))) for text, names in answers.items())
