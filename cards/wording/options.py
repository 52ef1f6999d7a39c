"""The six options of the rules, in the words that the team chooses between."""

LABELS = {
    "attack_dice": "Attack dice",
    "armor_stops": "What Armor stops",
    "engaged_may_move": "Moving while engaged",
    "fizzle_refunds_use": "A fizzled spell's use",
    "copies_stack": "Copies of a lasting effect",
    "stray_hits": "Friendly fire among several riders",
}
OPTION_NAMES = tuple(LABELS)

# The dice are typed, not chosen.
CHOICES = {
    "armor_stops": {"all": "Armor lessens all damage", "attacks": "Armor lessens attacks only"},
    "engaged_may_move": {"false": "An engaged unit stays put", "true": "An engaged unit may move"},
    "fizzle_refunds_use": {"false": "The use stays spent", "true": "The use is given back"},
    "copies_stack": {"true": "Copies add up", "false": "A new copy replaces the old"},
    "stray_hits": {"all": "It hits every rider that it could", "one": "It hits only one rider"},
}

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def word_for(value: object) -> str:
    """An option's value as wording, forms and scenario files spell it."""
    return str(value).lower()


def dice_in_words(dice: str) -> str:
    """`2d6` as "two 6-sided dice"."""
    count, _, sides = dice.partition("d")
    number = int(count or 1)
    spelt = _COUNTS[number - 1] if 1 <= number <= len(_COUNTS) else count
    return f"{spelt} {sides}-sided {'die' if number == 1 else 'dice'}"


def described(name: str, value: object) -> str:
    """What an option's value means, for people."""
    word = word_for(value)
    return CHOICES[name][word] if name in CHOICES else f"{word}, {dice_in_words(word)}"
