"""The scenario checker's page and scripts. `cards.checker` works out what they show."""
