"""One file for each mechanic: its nodes, phrases, read-back, search words and guide examples.

Importing this package loads every file in it, so the tables that it exports are complete. A file
with nodes has one of the same name in `cards.engine.mechanics`, which plays them.
"""

from importlib import import_module
from pkgutil import iter_modules

from cards.language.listings import GUIDE_PARTS, SEARCH_WORDS
from cards.language.phrases.registry import GRAMMAR
from cards.language.wording.registry import EVENTS

__all__ = ["EVENTS", "GRAMMAR", "GUIDE_PARTS", "SEARCH_WORDS"]

for module in iter_modules(__path__):
    import_module(f"{__name__}.{module.name}")
