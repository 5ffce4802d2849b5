"""Stands in for matplotlib in the browser tests. It takes any call, and draws nothing."""

import sys
from unittest.mock import MagicMock

pyplot = MagicMock()
pyplot.subplots = lambda rows=1, cols=1, squeeze=True, **options: (
    MagicMock(),
    MagicMock() if squeeze else [[MagicMock() for _ in range(cols)]],
)
font_manager, text = MagicMock(), MagicMock()
sys.modules["matplotlib.pyplot"] = pyplot
for name in ("matplotlib.figure", "matplotlib.ticker", "matplotlib_inline.backend_inline"):
    sys.modules[name] = MagicMock()
