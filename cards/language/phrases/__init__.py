"""The phrases of card text, by subject. Each module here adds its phrases to the grammar."""

from importlib import import_module
from pkgutil import iter_modules

from cards.language.phrases.registry import GRAMMAR

__all__ = ["GRAMMAR"]

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
