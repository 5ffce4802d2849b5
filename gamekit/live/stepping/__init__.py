"""Stepping through a recorded function, with its variables drawn beside it."""
