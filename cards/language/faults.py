"""Programs written against the first release import `BadInput` from here."""

from cards.errors import BadInput

__all__ = ["BadInput"]
