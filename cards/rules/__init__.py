"""The rules as the team words them: one source for the book, /rules/ and citations."""
