"""Saved rulings, which are the regression tests of the game."""
