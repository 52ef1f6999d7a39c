"""The phrase guide: what designers can write, by example. A test plays each one in the engine."""

from cards.language.listings import Example, Topic
from cards.language.mechanics import GUIDE_PARTS
from cards.language.vocabulary import Vocabulary

__all__ = ["GUIDE_VOCABULARY", "PHRASE_GUIDE", "Example", "Topic"]

GUIDE_VOCABULARY = Vocabulary(["Kaalik", "Magiloth"], ["Beast", "Elf", "Goblin", "Horror"])


def _topics() -> tuple[Topic, ...]:
    topics: dict[str, Topic] = {}
    for _, part in sorted(GUIDE_PARTS, key=lambda numbered: numbered[0]):
        so_far = topics.get(part.title, Topic(part.title, "", ()))
        examples = so_far.examples + part.examples
        topics[part.title] = Topic(part.title, so_far.note or part.note, examples)
    return tuple(topics.values())


PHRASE_GUIDE = _topics()
