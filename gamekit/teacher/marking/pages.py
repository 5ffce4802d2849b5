"""The feedback page for a student and the summary for the teacher. Each is one file of HTML."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from gamekit.picture import markup
from gamekit.teach.result import COLORS, LEADS
from gamekit.teacher.assignment import Assignment
from gamekit.teacher.marking.marks import SIGNS, Answer, Marks, Row, WrittenAnswers, rounded
from gamekit.teacher.tables import printable

STYLE = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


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


def feedback(assignment: Assignment, row: Row, player: str, written: WrittenAnswers) -> bytes:
    """It names no other student, so the notes on whose file is whose stay with the teacher."""
    title = f"{printable(row.student)}: {assignment.title}"
    if row.points is None:
        return page(title, markup.words("This work was not marked. Ask your teacher why."))
    parts = [markup.words(f"Points: {rounded(row.points)} out of {rounded(row.out_of)}.")]
    for exercise in assignment.exercises:
        if row.answers[exercise.name].status in LEADS:
            parts.append(f"<h2>{escape(exercise.title)}{' (stretch)' * exercise.stretch}</h2>")
            parts.append(verdict(row.answers[exercise.name]))
    parts += project(assignment, row, player)
    parts += ["<h2>Questions</h2>"] if row.written else []
    for question, answer in row.written.items():
        line = written.line_for(row, question)
        mark = f"{line.points} out of {written.worth(question):g}." if line.points else ""
        parts += [from_markdown(question), quoted(answer), markup.words(line.comment, mark)]
    return page(title, *parts)


def verdict(answer: Answer) -> str:
    image = f'<img src="data:image/png;base64,{escape(answer.picture)}" alt="The failing case">'
    return listing(answer.code) + markup.box(
        COLORS[answer.status],
        markup.words(answer.message, LEADS[answer.status]),
        markup.verbatim(answer.details),
        image if answer.picture else "",
    )


def project(assignment: Assignment, row: Row, player: str) -> Iterator[str]:
    if row.level is None or not (contest := assignment.lesson.contest):
        return
    yield "<h2>Your player</h2>"
    yield listing(player) or markup.words("You have not written one of your own.")
    for number, level in enumerate(contest.levels, 1):
        yield markup.words(level.goal, f"{'✓' if number <= row.level else '○'} Level {number}:")
    yield markup.words("The levels were judged on games that you had not seen.")
    yield from (markup.words(note) for note in row.notes if note.startswith("`player`"))
    yield markup.words(f"In a tournament of the same hand-ins, you are student {row.number}.")


def summary(marks: Marks, assignment: Assignment) -> bytes:
    names = [exercise.name for exercise in assignment.exercises]
    passed = [sum(row.answers[name].status == "passed" for row in marks.rows) for name in names]
    heads = "".join(f'<th class="upright"><span>{escape(name)}</span></th>' for name in names)
    return page(
        f"{assignment.title}: {len(marks.rows)} students",
        *map(markup.words, assignment.warnings()),
        "<h2>What to teach next</h2>",
        "".join(failures(marks, assignment)) or "<p>Nobody failed an exercise.</p>",
        "<h2>Students by exercises</h2>",
        "<p>✓ passed, ✗ failed, ○ untried, – not set, ? not marked.</p>",
        f'<table class="grid"><tr><th>Student</th>{heads}',
        "<th>Level</th><th>Points</th><th>Notes</th></tr>",
        *(line_for(row, names) for row in marks.rows),
        f"<tr><th>Passed</th>{''.join(f'<th>{count}</th>' for count in passed)}</tr></table>",
        *answers_by_question(marks),
    )


def failures(marks: Marks, assignment: Assignment) -> Iterator[str]:
    titles = {exercise.name: exercise.title for exercise in assignment.exercises}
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


def answers_by_question(marks: Marks) -> Iterator[str]:
    questions = dict.fromkeys(question for row in marks.rows for question in row.written)
    if questions:
        yield "<h2>Written answers</h2><p>Points and comments go in answers.csv.</p>"
    for question in questions:
        yield from_markdown(question)
        answered = (row for row in marks.rows if row.written.get(question))
        yield from (quoted(row.written[question], printable(row.student)) for row in answered)
