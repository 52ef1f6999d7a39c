"""Puts a tree into English. Each mechanic registers the words for its own nodes."""
