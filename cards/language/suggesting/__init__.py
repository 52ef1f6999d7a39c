"""Where the wordings that are offered to an unread line come from, and how each is judged."""
