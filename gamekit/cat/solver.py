"""Perfect play. The work is done in `expert/solver.py`."""

from gamekit.cat.expert.solver import Solver, solve

__all__ = ["Solver", "solve"]
