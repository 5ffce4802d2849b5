"""Running a student's code: the guard, what it printed, and why it failed."""
