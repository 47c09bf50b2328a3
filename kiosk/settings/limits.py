"""What a person may ask of the dealer's mechanism, on the screen or in a terminal."""

MOST_DEGREES = 320
"""A little further, the turret of hardware/dealer meets its stop from behind."""
LEAST_STRENGTH, MOST_STRENGTH = 20, 100
"""In per cent. Any weaker, a small motor would stall."""
