"""Finds a small position in which a line of card text does something, and plays it."""
