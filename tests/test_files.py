import pytest

from gamekit.text.files import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("title: 迷宫\nS.G\n", "gbk"),  # misread if UTF-16 without a byte-order mark is on offer
        ("title: 迷宫\nS.G\n", "utf-16-le"),  # and this one if it is not
        ("title: 迷宫\nS.G\n", "utf-16-be"),
        ("title: Niño’s maze\nS.G\n", "cp1252"),  # misread if Chinese is on offer
        ("title: → go\nS.G\n", "utf-8"),
    ],
)
def test_files_that_no_fixed_list_of_encodings_reads_together(text, encoding):
    assert decode(text.encode(encoding)) == text
