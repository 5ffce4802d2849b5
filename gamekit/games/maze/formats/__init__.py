"""Mazes as text, pictures and files."""
