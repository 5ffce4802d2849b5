"""A course site's list reads the same after a spreadsheet has been at it."""

import pytest

from gamekit.teacher.submissions.roster import read_roster

MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed
Participant 301,Ann Lee,a@x.org,Submitted,,100.00,Yes
Participant 302,Tom Ng,t@x.org,No submission,7.50,100.00,Yes
"""
CANVAS = """Student,ID,SIS User ID,Section,Snake (88)
    Points Possible,,,,10.00
Ann Lee,301,s301,9A,
Tom Ng,302,s302,9A,5.50
"""
PLAIN = "ID,Name,Section,Room,Year,House\n301,Ann Lee,9A,4,9,Red\n302,Tom Ng,9A,4,9,Red\n"
CHANGES = {
    "none": lambda text: text,
    "title": lambda text: f"Class 9A\nExported:,Monday\n\n{text}",
    "total": lambda text: f"{text},,,,13\n",
    "capitals": lambda text: text.replace("Section", "SECTION").replace("Student", "STUDENT"),
    "spaces": lambda text: text.replace(",", ", "),
    "decimals": lambda text: text.replace(",301,", ",301.0,").replace("\n301,", "\n301.0,"),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(("site", "text"), [("Moodle", MOODLE), ("Canvas", CANVAS), ("", PLAIN)])
def test_the_site_and_its_people_are_found(site, text, change, tmp_path):
    (file := tmp_path / "list.csv").write_text(CHANGES[change](text), encoding="utf-8")
    roster = read_roster(file)
    assert roster.site == site
    assert [(one.name, one.id) for one in roster.people] == [("Ann Lee", "301"), ("Tom Ng", "302")]
    assert all(one.name in "".join(roster.sheet.rows[one.row]) for one in roster.people)
    assert not site or roster.sheet.rows[0][0].title() == text.split(",")[0]
