import pytest

from gamekit import FormatError
from gamekit.text.files import decode

MAP = "#####\n#S.G#\n#####\n"
# Each of these looks like something else: another encoding, a picture, a sound, or plain ASCII.
MISLEADING = [
    "# coding: gbk\n# 迷宫\n",
    '<meta charset="latin-1"> é迷宫',
    "BM,é\n",
    "ID3,Mei\n",
    "S~{<:~}G",
    "a+AGEAYgBj-b",
    MAP + "\x1a",
    MAP * 20_000 + "é",
]
LEGACY = {
    "gbk": ["title: 迷宫\nS.G\n", "学号,姓名\n1,王小明\n2,张三\n"],
    "cp1252": ["title: Niño’s maze\nS.G\n", "Name\nJosé García\nZoë Müller\n"],
    "cp1250": ["Name\nŁukasz Nowak\nZofia Wiśniewska\nPaweł Dąbrowski\n"],
    "cp1251": ["Name\nИван Петров\nАнна Смирнова\n"],
    "big5": ["姓名\n陳大文\n黃小明\n張美玲\n"],
    "shift_jis": ["名前\n山田太郎\n佐藤花子\nすずき\n"],
}
TEXTS = [text for texts in LEGACY.values() for text in texts]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_always_read_right(encoding):
    for text in ["", "é", "张三", *MISLEADING, *TEXTS]:
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_byte_order_mark(encoding):
    assert [decode(text.encode(encoding)) for text in [MAP, *TEXTS]] == [MAP, *TEXTS]


@pytest.mark.parametrize("encoding", LEGACY)
def test_a_map_or_a_roster_in_a_code_page(encoding):
    assert [decode(text.encode(encoding)) for text in LEGACY[encoding]] == LEGACY[encoding]


def test_what_is_not_text_is_refused():
    with pytest.raises(FormatError, match="not a text file"):
        decode(bytes(range(256)))
