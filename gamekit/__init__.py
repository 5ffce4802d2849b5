"""Small games for learning programming and algorithms. Start with `from gamekit import maze`."""

import sys
from typing import TYPE_CHECKING

from gamekit.game import FormatError, IllegalMove
from gamekit.imports import MovedModules

if TYPE_CHECKING:
    from gamekit.teacher import marking as marking
    from gamekit.teacher import tournament as tournament

__all__ = ["FormatError", "IllegalMove"]

sys.meta_path.insert(0, MovedModules())
