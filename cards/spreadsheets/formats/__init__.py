"""Readers and writers for each kind of card file. No Django here."""
