"""Finds every way in which some phrases cover a line. It knows nothing of the game."""
