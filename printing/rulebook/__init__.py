"""The rulebook as a PDF."""

from printing.rulebook.writing import write_rulebook

__all__ = ["write_rulebook"]
