"""The board, terrain tiles, standees and counters as a PDF."""

from printing.kit.writing import write_kit

__all__ = ["write_kit"]
