"""What the overview asks the team to look at. A layer above the catalogue can add to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse

from cards.models import Ruling
from cards.pages.overview.figures import in_the_game
from cards.search.keywords import TRAITS
from cards.teams.inbox import waiting_count

NAMES_SHOWN = 3
_PROBLEMS = {
    "error": ("errors", "errors"),
    "unread": ("unread", "text that the checker can’t read"),
    "warning": ("warnings", "warnings"),
}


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


def needing_attention(with_inbox: bool = False) -> list[Attention]:
    """What has been checked and is fine comes last, with a count of 0."""
    found = [_changed_rulings(), *_problems(), *(source() for source in _sources)]
    if with_inbox and (count := waiting_count()):
        label = f"{'report' if count == 1 else 'reports'} from playtesters in the inbox"
        found.insert(0, Attention(count, label, reverse("inbox")))
    return sorted(filter(None, found), key=lambda each: not each.count)


def _problems() -> Iterator[Attention]:
    counts = [f"search_entry__{column}" for column, _ in _PROBLEMS.values()]
    cards = list(in_the_game().filter(TRAITS["problem"]).values("name", *counts))
    for level, (column, words) in _PROBLEMS.items():
        names = sorted(card["name"] for card in cards if card[f"search_entry__{column}"])
        label = f"{'card' if len(names) == 1 else 'cards'} with {words}"
        url = f"{reverse('cards')}?q=is:{level}+-is:retired"
        yield Attention(len(names), label, url, names[:NAMES_SHOWN], level)


def _changed_rulings() -> Attention:
    questions = list(Ruling.objects.changed().values_list("question", flat=True))
    label = f"{'ruling that comes' if len(questions) == 1 else 'rulings that come'} out differently"
    return Attention(len(questions), label, reverse("changed-rulings"), questions[:1], "error")
