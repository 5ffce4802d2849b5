"""The five games. Each has its rules, players, drawing and live board, and knows no lesson."""
