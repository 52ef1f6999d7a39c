"""The team's definitions: their list, their live check, and defining a keyword from a card."""
