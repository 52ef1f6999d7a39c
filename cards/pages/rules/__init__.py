"""The rulebook as a page, and the pages where the team settles its open questions."""
