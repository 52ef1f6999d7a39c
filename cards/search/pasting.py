"""Tells card text that was pasted into the search box from a search."""

import re

from cards.folding import fold
from cards.search.catalogue import Catalogue
from cards.search.keywords import condition
from cards.search.syntax import MAX_LENGTH, MAX_TERMS, BadQuery, parse, quote

# A search has nothing but its value after a colon, where a card has a space.
_COLON = re.compile(r"(\w*):(?:\s|$)")
# What a search reads as leaving cards out, and a card has in “gains -1 DEF” or “is not engaged”.
_LEAVING_OUT = re.compile(r"\s(?:-|not\s)|^-\d")


def as_terms(query: str, catalogue: Catalogue | None = None) -> str:
    """The search that finds the cards with this text, or the query itself if it is a search."""
    pasted = fold(query) if len(query) <= MAX_LENGTH else ""
    if " " not in pasted or len(pasted) > MAX_LENGTH:
        return query
    catalogue = catalogue or Catalogue()
    readable = _is_readable(query, catalogue)
    if readable and not _LEAVING_OUT.search(pasted):
        return query
    for field in ("text", "flavor"):
        if catalogue.has_card_with(field, pasted):
            return f"{field}:{quote(pasted)}"
    if readable or not (labels := _COLON.findall(pasted)):
        return query
    # Copied from a printed card or a page, the words are the same but the marks between may differ.
    words = list(dict.fromkeys(re.findall(r"\w+", pasted)))[:MAX_TERMS]
    on_a_card = len(words) > 2 and catalogue.has_card_with("text", *words)
    if any(label.isdigit() for label in labels) or on_a_card:
        return " ".join(f"text:{quote(word)}" for word in words)
    return query


def _is_readable(query: str, catalogue: Catalogue) -> bool:
    try:
        if tree := parse(query):
            condition(tree, catalogue=catalogue)
    except BadQuery:
        return False
    return True
