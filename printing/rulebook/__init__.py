"""The rulebook as a PDF."""

from printing.rulebook.binding import write_rulebook

__all__ = ["write_rulebook"]
