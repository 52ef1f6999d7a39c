"""Everyday words that are too loose to run as they stand, with what is most likely meant."""

import re

_LIKELY = {
    r"every(?:one|thing|body) else": "each other unit",
    r"every(?:one|thing|body) nearby": "each adjacent unit",
    r"every(?:one|thing|body)": "each unit",
    r"(?:some|any)(?:one|thing|body)": "a unit",
    r"(all(?:y|ies)|enem(?:y|ies)|units?) (?:nearby|close by)": r"adjacent \1",
    r"nearby": "adjacent",
    r"in this hex": "in this unit's hex",
    r"this one": "this unit",
    r"you can(?!['’]t| not)": "you may",
    r"they['’]re": "they are",
    r"riding(?: on)?": "attached to",
}


def tightened(text: str) -> str:
    for loose, exact in _LIKELY.items():
        text = re.sub(rf"\b(?:{loose})\b", exact, text, flags=re.IGNORECASE)
    return text
