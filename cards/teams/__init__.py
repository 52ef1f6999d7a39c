"""The sample teams, and what playtests say about each card."""
