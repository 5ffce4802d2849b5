"""How the expert mixes its moves. The work is done in `expert/equilibrium.py`."""

from gamekit.zhajinhua.expert.equilibrium import by_strength, mix

__all__ = ["by_strength", "mix"]
