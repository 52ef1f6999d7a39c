"""Plays a scenario one click at a time, and works out what the checker's page should show."""
