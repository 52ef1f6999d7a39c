"""Changing and checking the stored cards."""
