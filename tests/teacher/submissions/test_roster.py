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
def test_the_site_and_its_people_are_found(site, text, change):
    roster = read_roster(CHANGES[change](text).encode(), "list.csv")
    assert roster.site == site
    people = [(one.name, one.ids[0]) for one in roster.people]
    assert people == [("Ann Lee", "301"), ("Tom Ng", "302")]
    assert all(one.name in "".join(roster.sheet.rows[one.row]) for one in roster.people)


@pytest.mark.parametrize(
    "text",
    [
        "Code,Name,Form,Age,Year,House\nSTU001,Mei Li,9A,14,9,Red\nSTU002,Tom Ng,9A,13,9,Red",
        "Login,Name,Form,Sex,Age,Year\nmli01,Mei Li,9A,F,14,9\ntng02,Tom Ng,9A,M,13,9",
        "Student's name,Student ID\nMei Li,1\nTom Ng,2",
        "First,Last,Email\nMei,Li,m@x.org\nTom,Ng,t@x.org",
        "Nazwisko i imię;Klasa\nMei Li;9A\nTom Ng;9A",
        "Mei Li,F,9A\nTom Ng,M,9A",
        "Mei,Li,F,Red\nTom,Ng,M,Blue",
        "Elev,ID\nMei Li,1\nTom Ng,2",
        "First Name,Last Name,Email Address,HW\nDate,,,1/9\nPoints,,,10\nMei,Li,m@x,\nTom,Ng,t@x,",
    ],
)
def test_a_schools_list_is_a_plain_one(text):
    roster = read_roster(text.encode(), "list.csv")
    assert (roster.site, [one.name for one in roster.people]) == ("", ["Mei Li", "Tom Ng"])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Łukasz Wiśniewski", "Małgorzata Żółć", "Paweł Dąbrowski"]),
        ("cp1251", ["Иван Петров", "Мария Смирнова", "Олег Кузнецов"]),
        ("big5", ["陳大文", "林美麗", "張志明"]),
        ("shift_jis", ["山田 太郎", "佐藤 さくら", "鈴木 一郎"]),
    ],
)
def test_a_list_in_a_windows_code_page(encoding, names):
    roster = read_roster("\r\n".join(["Name", *names]).encode(encoding), "list.csv")
    assert [one.name for one in roster.people] == names
