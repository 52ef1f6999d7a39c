"""Teams, playtest nights, and what the games say about each card."""
