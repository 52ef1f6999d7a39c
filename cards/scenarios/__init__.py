"""Scenario files, and the runner that rules on them."""
