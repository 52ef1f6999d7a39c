"""The scenario checker: the page, its links, and what the server tells it."""
