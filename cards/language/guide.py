"""The phrase guide: what designers can write, by example. A test plays each one in the engine."""

from dataclasses import dataclass
from importlib.resources import files

import yaml

from cards.language.entries import HEADINGS, Section
from cards.language.vocabulary import Vocabulary

GUIDE_VOCABULARY = Vocabulary(["Kaalik", "Magiloth"], ["Beast", "Elf", "Goblin", "Horror"])


@dataclass(frozen=True, slots=True)
class Example:
    section: Section
    line: str
    note: str = ""

    @property
    def text(self) -> str:
        """The whole text of a card that has only this line."""
        return f"{HEADINGS[self.section]}\n{self.line}"


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    note: str
    examples: tuple[Example, ...]


def _example(values: dict[str, str]) -> Example:
    section: Section = "spells" if "spell" in values else "abilities"
    return Example(section, values.get("spell") or values["ability"], values.get("note", ""))


PHRASE_GUIDE = tuple(
    Topic(topic["title"], topic["note"], tuple(map(_example, topic["examples"])))
    for topic in yaml.safe_load(files(__package__).joinpath("guide.yaml").read_text("utf-8"))
)
