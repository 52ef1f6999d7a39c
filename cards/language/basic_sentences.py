"""Tells whether a line keeps to the basic sentences.

In those, fixed rules say what "it" means and what "adjacent" is adjacent to. In any other wording
a designer may have something else in mind, so what is in doubt is left unread.
"""

import re

from cards.language.parsing.parser import Parser

_NOUN = "(units?|ally|allies|enemy|enemies|explorers?|assistants?)"
_CHANGE = "[+-] (N|x) (move|atk|def|dmg|armor|reach)"
_LASTING = f"(gains {_CHANGE}( and {_CHANGE})?|can't (move|attack|cast spells))"
_USE = "(cast this spell|play this ability)"

# Each pattern is replaced by its name in turn, until a line is nothing but effects.
_REDUCTIONS = [
    (name, re.compile(rf"(?<= )({pattern})(?= )"))
    for name, pattern in (
        ("EFFECT", f"(you may {_USE}|{_USE} only) when attached to another unit"),
        ("IF", "(at the (start|end) of your turn|when this unit (attaches|leaves play)) ,"),
        ("HEX", "this unit 's hex|target (local |adjacent )?(NAME )?hex"),
        ("WHO", "this unit 's host|its host|the unit this is attached to"),
        ("PLACE", "in play|in HEX|attached to this unit"),
        ("WHO", "this unit|that unit|it"),
        (
            "KIND",
            f"(local or adjacent |local |adjacent )?(attached |engaged )?(NAME )?{_NOUN}( PLACE)?",
        ),
        ("WHO", "(target|each) KIND"),
        ("WHERE", ", where x is (half |twice )?the number of KIND( , rounded (up|down))?"),
        ("LONG", "for N turns?|until end of turn"),
        ("IF", "if (WHO has an? KIND|WHO is (not )?(attached|engaged|on an? NAME hex)) ,"),
        ("EFFECT", "(deal (N|x) dmg to WHO|WHO (loses|regains) (N|x) life)( WHERE)?"),
        (
            "EFFECT",
            f"WHO {_LASTING}( LONG)?( WHERE)?",
        ),
        ("EFFECT", "move WHO to HEX|attach WHO to WHO( LONG)?|detach WHO"),
        ("EFFECT", 'WHO gains "( IF| EFFECT| \\.)+ "( LONG)?'),
    )
]


def is_basic(parser: Parser) -> bool:
    line = f" {' '.join(_words(parser))} "
    for name, pattern in _REDUCTIONS:
        found = 1
        while found:  # A quoted ability may quote another.
            line, found = pattern.subn(name, line)
    return set(line.split()) <= {"IF", "EFFECT", "."}


def _words(parser: Parser) -> list[str]:
    words, index = [], 0
    while index < len(parser.tokens):
        found = parser.given[index]
        ends = [end for key in ("TRIBE_NAME", "TERRAIN") for end, _ in found.get(key, ())]
        words.append("N" if "NUMBER" in found else "NAME" if ends else parser.words[index])
        index = max(ends, default=index + 1)
    return words
