"""Turns the draft that the phrases built into a Program, or says why it can't be trusted."""
