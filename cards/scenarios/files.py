"""The scenarios in a file, each read and ruled on."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from cards.edition import Edition
from cards.errors import BadInput, quoted
from cards.scenarios.documents import read_documents
from cards.scenarios.reading import read_scenario
from cards.scenarios.runner import Ruling, play
from cards.scenarios.values import Within

MAX_SCENARIOS = 10_000


def rule_on_file(path: Path, edition: Edition) -> Iterator[Ruling]:
    """A file holds one scenario, a list of them, or several YAML documents."""
    documents = [
        each
        for document in read_documents(path)
        for each in (document if isinstance(document, list) else [document])
    ]
    if not documents:
        raise BadInput(f"{path} holds no scenario.")
    if len(documents) > MAX_SCENARIOS:
        raise BadInput(f"{path} has {len(documents):,} scenarios; the limit is {MAX_SCENARIOS:,}.")
    for number, document in enumerate(documents, 1):
        title = document.get("title") if isinstance(document, Mapping) else None
        with Within(f"{path}, scenario {number}" + (f" ({quoted(title)})" if title else "")):
            if isinstance(document, Mapping) and "name" in document and "units" not in document:
                raise BadInput("This looks like a card. A file of cards goes after --cards.")
            ruling = play(read_scenario(document, edition))
        yield ruling
