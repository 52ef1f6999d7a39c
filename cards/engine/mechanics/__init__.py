"""What each mechanic does in play: one file each, named as its file in `cards.language.mechanics`.

A file here registers its effects, traits, tests, amounts and rules in the tables of the engine's
core. Nothing imports it by name, and it imports no other file of this folder.
"""

import importlib
import pkgutil


def load_all() -> None:
    """Import every file of this folder, so that each has registered what it does."""
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
