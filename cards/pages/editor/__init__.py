"""Writing cards: the live check, and the pages that go with it."""
