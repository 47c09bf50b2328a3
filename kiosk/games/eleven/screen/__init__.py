"""The board on which Eleven is played."""
