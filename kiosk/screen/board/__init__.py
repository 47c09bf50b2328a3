"""What the boards of all the games share. Nothing here asks which game it is."""
