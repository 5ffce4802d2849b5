"""Small games for learning programming and algorithms. Start with `from gamekit import maze`."""

from gamekit.game import FormatError, IllegalMove

__all__ = ["FormatError", "IllegalMove"]
