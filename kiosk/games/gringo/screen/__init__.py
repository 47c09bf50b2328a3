"""The board on which Gringo is played."""
