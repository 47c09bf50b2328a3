"""A card table for the Portuguese family games Gringo and Eleven."""
