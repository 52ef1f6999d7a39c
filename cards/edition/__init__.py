"""The whole game as one value, which validation, rulings, printing and the rulebook all take."""

from cards.edition.edition import Edition
from cards.edition.lazy import Lazy

__all__ = ["Edition", "Lazy"]
