"""Comparing people's names, whatever their order, capitals and accents."""

import re
import unicodedata

AND = re.compile(r"[;；&+、\n]| and | und | et ", re.IGNORECASE)
MOST_WORDS = 24  # that are looked at in one text


def words_of(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name).casefold()
    return re.findall(r"\d+|[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def spellings(name: str) -> set[str]:
    """Keys for a name, which "Ann Lee", "Lee, Ann" and "leeann" all share."""
    words = words_of(name)[:MOST_WORDS]
    return {"".join(words[i:] + words[:i]) for i in range(len(words))}


def phrases_in(text: str) -> set[str]:
    """Each run of words in `text`, as a key."""
    words = words_of(text)[:MOST_WORDS]
    return {"".join(words[i:end]) for end in range(len(words) + 1) for i in range(end)}


def names_in(text: str) -> list[str]:
    """The one name in a text, or the several of a pair."""
    return [name.strip() for name in AND.split(text) if words_of(name)]


def could_be(name: str, other: str) -> bool:
    """Does `name` share a word with the `other`, as "Mei" does with "limei"?"""
    return any(word in "".join(words_of(other)) for word in words_of(name))
