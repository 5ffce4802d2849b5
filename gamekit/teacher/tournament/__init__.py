"""The tournament: plays the handed-in players, and shows the results."""
