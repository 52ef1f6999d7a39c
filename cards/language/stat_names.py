"""The stats that a game has, and the word that is printed for each."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping


class StatNames(Mapping[str, str]):
    """Each stat's key, as files spell it, and its printed word, in the order of printing.

    Unlike a dict it can't change and can be hashed, so readings can be cached by it.
    """

    __slots__ = ("_labels",)

    def __init__(self, labels: Mapping[str, str] | Iterable[tuple[str, str]]) -> None:
        self._labels = dict(labels)

    def __getitem__(self, key: str) -> str:
        return self._labels[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._labels)

    def __len__(self) -> int:
        return len(self._labels)

    # Mapping's own versions of these two are several times slower, and each card calls them.
    def __contains__(self, key: object) -> bool:
        return key in self._labels

    def items(self) -> ItemsView[str, str]:
        return self._labels.items()

    def __hash__(self) -> int:
        return hash(frozenset(self._labels.items()))

    def __repr__(self) -> str:
        return f"StatNames({self._labels!r})"


#: The stats that every card record has a place for. Other code asks its edition or vocabulary.
BUILT_IN_STATS = StatNames(
    {
        "life": "Life",
        "move": "Move",
        "atk": "ATK",
        "def": "DEF",
        "dmg": "DMG",
        "armor": "Armor",
        "reach": "Reach",
    }
)
