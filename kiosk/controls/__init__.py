"""What a game offers a seat, and how its taps add up to a move. Pure, and of no one game."""
