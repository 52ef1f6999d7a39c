"""The examples on the search guide's page. A test runs each on the sample cards."""

from cards.language.schema import Field, Schema
from cards.search.syntax import quote

GUIDE = {
    "Words": [
        ("swarm", "In the name, the text, the faction or a type. Case and accents never matter."),
        ('"target ally"', "Those words, in that order."),
        ("name:kaalik", "In the name alone. Text, flavor and notes work in the same way."),
        ("name=clinger", "The whole name. So is !clinger."),
        ('spell:"mind blast"', "Has a spell of that name. Ability works in the same way."),
    ],
    "What a card is": [
        ("faction:kaalik", "Of that faction. Type and set work in the same way."),
        ("type:horror", "A part of the name will do, and “none” finds cards with no type."),
        ("role:explorer", "An explorer, or an assistant."),
        ("status:playtest", "Draft, playtest, final or retired."),
        ("is:parasitic", "Attaches in that way."),
        ("-keyword:rooted", "Keyword finds the cards that have, grant or look for that keyword."),
        ("-counter:any", "Counter takes a counter's name. Both also take “any” and “none”."),
    ],
    "Numbers": [
        ("def>=12", "Life, move, atk, def, dmg, armor, reach or copies, with = != < <= > or >=."),
        ("dmg>move", "One stat against another."),
        ("-reach:none", "“none” is a stat that was left blank."),
    ],
    "Together": [
        ("type:elf reach>0", "Both."),
        ("type:elf or type:goblin", "Either."),
        ("-role:explorer", "A minus leaves cards out."),
        ("(type:elf or type:goblin) -does:damage", "Brackets group."),
    ],
}


def guide_for(schema: Schema) -> dict[str, list[tuple[str, str]]]:
    """With an example for each of the team's own fields."""
    own = [_example(field) for field in schema.added if not field.hidden]
    return GUIDE | ({"Your own fields": own} if own else {})


def _example(field: Field) -> tuple[str, str]:
    if field.is_number:
        return f"{field.word}>=1", f"{field.name} compares as the stats do."
    if field.choices:
        return f"{field.word}:{quote(field.choices[0])}", f"{field.name} is that choice."
    return f"{field.word}:a", f"{field.name} holds those letters or words."
