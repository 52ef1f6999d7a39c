"""The phrase guide: what designers can write, by example. A test plays each one in the engine."""

from cards.language.definitions import Definition, Definitions
from cards.language.listings import Example, Topic
from cards.language.mechanics import GUIDE_PARTS
from cards.language.record import TOKEN, CardRecord
from cards.language.vocabulary import Vocabulary

__all__ = ["GUIDE_VOCABULARY", "PHRASE_GUIDE", "Example", "Topic"]

_POISON = "At the end of your turn, this unit loses 1 Life for each poison counter on it."
_STUNNED = "This unit can't move, attack or cast spells."

GUIDE_VOCABULARY = Vocabulary(
    ["Kaalik", "Magiloth"],
    ["Beast", "Elf", "Goblin", "Horror"],
    definitions=Definitions(
        [
            Definition("keyword", "Plated N", "This unit gets +N Armor."),
            Definition("keyword", "Rooted", "This unit can't be moved."),
            Definition("keyword", "Stunned", _STUNNED, verb="stun"),
            Definition("counter", "poison", _POISON),
        ]
    ),
    tokens=[CardRecord("Kaalik Grub", TOKEN, "Kaalik", (), 2, 3, 1, 8, 1, 0, 0)],
)


def _topics() -> tuple[Topic, ...]:
    topics: dict[str, Topic] = {}
    for _, part in sorted(GUIDE_PARTS, key=lambda numbered: numbered[0]):
        so_far = topics.get(part.title, Topic(part.title, "", ()))
        examples = so_far.examples + part.examples
        topics[part.title] = Topic(part.title, so_far.note or part.note, examples)
    return tuple(topics.values())


PHRASE_GUIDE = _topics()
