"""Frozen versions of the game: keeping them, comparing them and going back to one."""
