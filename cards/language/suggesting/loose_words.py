"""Shorthand, other games' jargon and loose words, with what is most likely meant by each.

These are too doubtful for the grammar to take as they stand, so the designer is shown the result.
"""

import re
from functools import cache

_SENTENCE = r"(?:^|(?<=\. )|(?<=[\"“]))"
_NUMBER = r"(?:[0-9]+|[0-9]?d[0-9]+|x)"
_ENDS = r"(?=$|[.,\"”]| (?:and|then|if|at|while|instead|each|to|for)\b)"
_VERBS = (
    r"(?:gets?|gains?|has|loses|takes?|suffers|regains|recovers|heals|deals|is|can['’]?t|cannot|"
    r"may|moves|dies|hits|misses|attacks|kills|casts|survives|drops|detaches|attaches|becomes|"
    r"damages|enters)\b"
)
_STAT = r"(?:atk|def|dmg|armou?r|move|reach)"

#: Single words, which are put right first.
WORDS = {
    "adj": "adjacent",
    "allys": "allies",
    "enemys": "enemies",
    "eot": "end of turn",
    "etbs": "enters play",
    "looses": "loses",
    "model": "unit",
    "models": "units",
    "nominate": "choose",
    "regen": "regain",
    "regens": "regains",
    "rounds": "turns",
    "self": "this unit",
    "space": "hex",
    "spaces": "hexes",
    "theres": "there are",
    "til": "until",
    "till": "until",
    "tp": "teleport",
    "untill": "until",
    "upto": "up to",
    "ur": "your",
    "vs": "against",
}
# In order, since a later pattern may need an earlier one's result.
_PHRASES = {
    r"\b(\w+) \1\b": r"\1",
    r"\.\.+": ".",
    r"\bw/ ?": "with ",
    r"# of\b": "the number of",
    r"\bx = ": "X is ",
    r" = (?:to )?(?:the )?": " equal to the ",
    r"(?<=[a-z]) \+ (?=\w)(?![0-9]+ " + _STAT + ")": " and ",
    r"\bround (up|down)\b": r"rounded \1",
    r"\bfor (?:1|one|a) round\b": "until your next turn",
    r"\b(target|this|an?) ((?:\w+ )?)(all|enem)(?:ies)(?= (?:next|life|" + _STAT + r")\b)": (
        r"\1 \2\3y's"
    ),
    r"\b(this|target|friendly) units(?= (?:hex|life|" + _STAT + r")\b)": r"\1 unit's",
    r"\b(target|explorer)s(?= (?:hex|life|" + _STAT + r")\b)": r"\1's",
    r"\b(if|while|unless|as long as) its(?= (?:an?|on|in|already|damaged|local|engaged)\b)": (
        r"\1 it is"
    ),
    r"\bevery(?:one|thing|body) else\b": "each other unit",
    r"\bevery(?:one|thing|body) (?:nearby|close by)\b": "each adjacent unit",
    r"\b(all(?:y|ies)|enem(?:y|ies)|units?) (?:nearby|close by)\b": r"adjacent \1",
    r"\bnearby\b": "adjacent",
    r"\bthis one\b": "this unit",
    r"\b(?:in|on) (?:this|same) hex\b": "in this unit's hex",
    r"\byou can\b(?!['’]t| not)": "you may",
    r"\briding(?: on)?\b": "attached to",
    r"\bthis(?=$|[.,]| (?:and|to|[0-9]|" + _VERBS + "))": "this unit",
    r"(?<!the )(?<!its )(?<!'s )\bcaster\b": "the caster",
    r"(?<!the )(?<!its )(?<!'s )(?<!old )(?<!enemy )\bhost\b": "this unit's host",
    r"(?<!the )(?<!its )\battacker\b": "the attacker",
    _SENTENCE + r"on (?:death|dying)[:,]? ": "When this unit dies, ",
    _SENTENCE + r"on kill[:,]? ": "Whenever this unit kills an enemy, ",
    _SENTENCE + r"on (?:a successful )?hit[:,]? (?:the )?target\b": (
        "Whenever this unit hits an enemy, that enemy"
    ),
    _SENTENCE + r"on (?:a successful )?hit[:,]? ": "Whenever this unit hits, ",
    _SENTENCE + r"on attach[:,]? ": "When this unit attaches, ",
    _SENTENCE + r"on spawn[:,]? ": "When this unit enters play, ",
    _SENTENCE + r"when (hit|attacked)\b": r"When this unit is \1",
    _SENTENCE + r"after attacking,? ": "After this unit attacks, ",
    _SENTENCE + r"(?:at )?start of your turn[:,]? ": "At the start of your turn, ",
    _SENTENCE + r"(?:at )?end of your turn[:,]? ": "At the end of your turn, ",
    r"\b(at|until) (start|end) of your\b": r"\1 the \2 of your",
    r"\buntil end of next turn\b": "until the end of your next turn",
    r"\bfor (?:the )?(?:rest|remainder) of (?:the )?game\b": "for the rest of the game",
    r"(?:,? lasts|,) ([0-9] turns?)(?=\.?$)| \(([0-9] turns?)\)": r" for \1\2",
    r"\b(" + _STAT + r") ([0-9] turns?)\b": r"\1 for \2",
    _SENTENCE + r"(?:attached only|only (?:when|while) attached)\b": (
        "Use only when attached to another unit"
    ),
    r"[.,] (?:castable|can cast) (?:when|while) attached\b": (
        ". You may cast this spell when attached to another unit"
    ),
    r"(?<!the )(?<!first )(?<!second )(?<!a )(?<!its )(?<!new )\btarget"
    r"(?=$|[.,]|['’]s| (?:and|[0-9]|" + _VERBS + "))": "target unit",
    _SENTENCE + r"(ally|enemy) (?=" + _VERBS + ")": r"target \1 ",
    r"\b(give|heal|push|pull) (ally|enemy)\b": r"\1 target \2",
    _SENTENCE + r"attacks (?=ignore|deal)": "This unit's attacks ",
    r"^(?=(?:gets|has|regains|heals|takes) )": "This unit ",
    r"^(?=[+-][0-9]+ " + _STAT + r"\b(?! to ))": "This unit gets ",
    r"\b(deals?|takes?|suffers?) (" + _NUMBER + ")" + _ENDS: r"\1 \2 DMG",
    r"\b(regains?|recovers?|gains?|loses?) (" + _NUMBER + ")" + _ENDS: r"\1 \2 Life",
    r"\b(heal (?:this unit|target \w+)) ([0-9]+)" + _ENDS: r"\1 for \2",
    r"\b((?:push|pull|move) (?:\w+ ){0,3}?[0-9])" + _ENDS: r"\1 hexes",
    r"\b1 hexes\b": "1 hex",
    r"\b([0-9]+|d[0-9]) lost life\b": r"\1 Life",
    r"\b([+-][0-9]+ " + _STAT + r")[ /](?=[+-][0-9])": r"\1 and ",
}


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    words = {rf"\b{word}\b": exact for word, exact in WORDS.items()}
    return [
        (re.compile(loose, re.IGNORECASE), exact) for loose, exact in (words | _PHRASES).items()
    ]


def tightened(text: str) -> str:
    """The text with exact words for its loose ones. Each sentence has a capital, if any changed."""
    exact = text
    for pattern, words in _patterns():
        exact = pattern.sub(words, exact)
    if exact == text:
        return text
    return re.sub(_SENTENCE + "[a-z]", lambda first: first[0].upper(), exact)
