"""Changing many cards at once: the grid, and find and replace."""
