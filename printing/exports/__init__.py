"""Carries out an order: checks the cards, writes the file, and records the run."""
