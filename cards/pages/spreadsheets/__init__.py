"""Importing and exporting cards in the browser."""
