"""Warnings about lines that follow the rules and can never matter, with the fix for each."""
