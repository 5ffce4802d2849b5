"""What a class has handed in: whose each file is, and running it, for marks and tournaments."""
