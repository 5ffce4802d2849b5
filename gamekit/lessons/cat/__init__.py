"""The trap the cat lesson. `lesson.py` describes it."""
