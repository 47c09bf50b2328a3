"""Cards, the games, their views and their records. Pure: no clock, no randomness, no I/O."""
