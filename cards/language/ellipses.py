"""Words that a line leaves out because it has just said them: "if it has 3 or more"."""

import re
from itertools import pairwise

from cards.language.defined_words import COUNTER_NOUNS, NAME_NO_COUNTER
from cards.language.numbers import read_number
from cards.language.parsing.tokens import Token

_STATS = {"life", "dmg", "armor", "atk", "def", "reach", "move", "hex", "hexes", "turns"}
_ENDS = r"(?= (?:[.,;]|$))"
# These are matched against the words, each with a space before it and with "#" for a number.
_A_NUMBER = re.compile(
    r" (?:has|have)(?: (?:fewer|less|more) than| at (?:least|most)| exactly)? #"
    rf"(?: or (?:more|fewer|less))?{_ENDS}"
    r"| (?:put|add|place) (?:# more|#|another)(?= (?:on|to|instead) )"
    r"| (?:gets?|gains?) (?:another|# more)(?= (?:[.;]|$))"
    r"| remove #(?= (?:[.,;]|$|from |at |instead ))"
)
_TAKING = re.compile(
    r" (remove|spend|loses?|clear|pay|discard)( all| an?| #| up to| any number| of| the| its)*"
    r" \w+ counters? "
)
_EACH = re.compile(rf" for each(?: #)?{_ENDS}")


def with_counters_named(tokens: list[Token]) -> list[Token]:
    """The tokens with the one counter that the line names put in after each bare number."""
    words = [token.word for token in tokens]
    nouns = [at for at, word in enumerate(words) if word in COUNTER_NOUNS]
    names = {one.key for one, other in pairwise(tokens) if other.word in COUNTER_NOUNS}
    if len(names) != 1 or names & NAME_NO_COUNTER or not (name := names.pop()).isalpha():
        return tokens
    text = "".join(f" {each}" for each in map(_sign, words)) + " "
    gaps = [*_A_NUMBER.finditer(text), *_EACH.finditer(text)]
    for gap in sorted(gaps, key=lambda each: -each.end()):
        at = text.count(" ", 0, gap.end())
        since = max((each for each in nouns if each < at), default=None)
        if since is None or (gap.re is _A_NUMBER and _STATS & {*words[since:at]}):
            continue
        said = [name, "counter"]
        if gap.re is _EACH and _TAKING.search(text, 0, gap.end()):
            said.append("removed")
        start = at - (gap.re is _EACH and words[at - 1] == "one")
        tokens[start:at] = [Token(word, word, *tokens[at - 1][2:]) for word in said]
    return tokens


def _sign(word: str) -> str:
    return "#" if read_number(word) is not None else word.replace(" ", "-")
