"""The pages for teams, playtest nights, the log of games and the inbox."""
