"""The front page: the team's figures, and what needs their attention."""
