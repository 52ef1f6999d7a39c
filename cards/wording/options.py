"""The options of the rules, in the words that the team chooses between."""

from cards.engine.options import BY_ATK

LABELS = {
    "attack_dice": "Attack dice",
    "armor_stops": "What Armor stops",
    "engaged_may_move": "Moving while engaged",
    "fizzle_refunds_use": "A fizzled spell's use",
    "copies_stack": "Copies of a lasting effect",
    "stray_hits": "Friendly fire among several riders",
    "min_damage": "The least that Armor leaves",
    "critical": "Critical rolls",
    "win": "Winning",
}
OPTION_NAMES = tuple(LABELS)

# The dice and the least DMG are typed, not chosen.
CHOICES = {
    "armor_stops": {"all": "Armor lessens all damage", "attacks": "Armor lessens attacks only"},
    "engaged_may_move": {"false": "An engaged unit stays put", "true": "An engaged unit may move"},
    "fizzle_refunds_use": {"false": "The use stays spent", "true": "The use is given back"},
    "copies_stack": {"true": "Copies add up", "false": "A new copy replaces the old"},
    "stray_hits": {"all": "It hits every rider that it could", "one": "It hits only one rider"},
    "critical": {
        "none": "No roll is critical",
        "hits": "Highest hits, lowest misses",
        "double": "Highest doubles, lowest misses",
    },
    "win": {"explorer": "You lose with your explorer", "team": "You lose with your last unit"},
}

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def word_for(value: object) -> str:
    """An option's value as wording, forms and scenario files spell it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def dice_in_words(dice: str) -> str:
    """`2d6` as "two 6-sided dice"."""
    count, _, sides = dice.partition("d")
    if count == BY_ATK:
        return f"as many {sides}-sided dice as the attacker's ATK"
    number = int(count or 1)
    spelt = _COUNTS[number - 1] if 1 <= number <= len(_COUNTS) else count
    return f"{spelt} {sides}-sided {'die' if number == 1 else 'dice'}"


def described(name: str, value: object) -> str:
    """What an option's value means, for people."""
    word = word_for(value)
    if name == "min_damage":
        return "Armor can stop all DMG" if word == "0" else f"Armor leaves at least {word} DMG"
    return CHOICES[name][word] if name in CHOICES else f"{word}, {dice_in_words(word)}"
