"""What the overview asks the team to look at. A layer above the catalogue can add to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.urls import reverse

from cards.models import Ruling
from cards.overview.figures import in_the_game
from cards.search.keywords import TRAITS

NAMES_SHOWN = 3
_PROBLEMS = {"error": "errors", "unread": "text that the checker can’t read", "warning": "warnings"}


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


def needing_attention() -> list[Attention]:
    """The search index must be fresh."""
    found = [_changed_rulings(), *map(_problems, _PROBLEMS), *(source() for source in _sources)]
    return [each for each in found if each and each.count]


def _problems(level: str) -> Attention:
    names = list(
        in_the_game().filter(TRAITS[level]).order_by("name").values_list("name", flat=True)
    )
    label = f"{'card' if len(names) == 1 else 'cards'} with {_PROBLEMS[level]}"
    url = f"{reverse('cards')}?q=is:{level}+-is:retired"
    return Attention(len(names), label, url, names[:NAMES_SHOWN], level)


def _changed_rulings() -> Attention:
    questions = list(Ruling.objects.changed().values_list("question", flat=True))
    label = f"{'ruling now comes' if len(questions) == 1 else 'rulings now come'} out differently"
    return Attention(len(questions), label, reverse("changed-rulings"), questions[:1], "error")
