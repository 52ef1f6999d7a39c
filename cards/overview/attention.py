"""What the overview asks the team to look at. A layer above the catalogue can add to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Attention:
    """`label` follows the count ("cards to reprint"), and `names` are the first few of them."""

    count: int
    label: str
    url: str
    names: Sequence[str] = ()
    tone: str = "warning"


Source = Callable[[], Attention | None]
_sources: list[Source] = []


def register(source: Source) -> None:
    _sources.append(source)


def registered() -> list[Attention]:
    return [found for source in _sources if (found := source())]
