"""What a kept edition calls the cards, spells and words that were renamed before or after it."""

from collections import Counter as Tally
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import Any

from cards.edition import Edition
from cards.language.template import read_template
from cards.models import CardRename, Change, Rename
from cards.names import name_key
from cards.rulings.pins import CurrentNames, Pinned, StoredCard
from cards.rulings.renames import rename_in
from cards.versions.freezing import kept_at, row_names


def names_in(edition: Edition, scenarios: Iterable[Pinned]) -> CurrentNames:
    return KeptNames(edition, scenarios) if edition.version else CurrentNames(scenarios)


class KeptNames(CurrentNames):
    """The present is the moment when the edition was kept, so later renames are taken back."""

    def __init__(self, edition: Edition, scenarios: Iterable[Pinned]) -> None:
        self.edition = edition
        #: By uid: the renames of spells and abilities that came after the edition.
        self._later: dict[str, list[dict[str, str]]] = {}
        super().__init__(scenarios)

    @cached_property
    def _kept_at(self) -> datetime:
        return kept_at(self.edition.version)

    @cached_property
    def _cards(self) -> dict[str, StoredCard]:
        return {
            card.uid.hex: StoredCard(card.pk or 0, card.uid.hex, card.record.name, card.record.text)
            for card in self.edition.cards.listed()
            if card.uid
        }

    def _fetch(self, names: set[str], uids: set[str]) -> None:
        found = {c.uid: c for c in self._cards.values() if c.name in names or c.uid in uids}
        self.by_uid |= found
        self.by_name |= {card.name: card for card in found.values()}
        renames = list(CardRename.objects.filter(uid__in=list(found)))
        for rename in renames:
            self.renames[rename.uid.hex].append(rename.entries)
        if not renames:
            return
        renamed = {rename.uid for rename in renames}
        since = Change.objects.filter(uid__in=renamed, batch__created_at__gt=self._kept_at)
        for uid, count in Tally(change.uid.hex for change in since if rename_in(change)).items():
            every = self.renames[uid]
            self.renames[uid], self._later[uid] = every[:-count], every[-count:]

    def _card_names(self) -> dict[str, str]:
        return {uid: card.name for uid, card in self._cards.items()}

    def _other_card_names(self) -> list[tuple[str, str]]:
        today = super()._card_names()
        every = [*super()._other_card_names(), *((name, uid) for uid, name in today.items())]
        return [(name, uid) for name, uid in every if uid in self._cards]

    def _has_renamed_entries(self, card: StoredCard) -> bool:
        return super()._has_renamed_entries(card) or any(self._later.get(card.uid, ()))

    def _entry(self, name: str, card: StoredCard, pin: list[Any] | None) -> str:
        ahead = pin[1] - len(self.renames[card.uid]) if pin and pin[0] == card.uid else 0
        if ahead <= 0:
            return super()._entry(name, card, pin)
        for entry in read_template(card.text).entries:
            then = entry.name
            for entries in self._later.get(card.uid, [])[:ahead]:
                then = entries.get(name_key(then), then)
            if name_key(then) == name_key(name):
                return entry.name
        return name

    @cached_property
    def _row_renames(self) -> list[tuple[str, str, int]]:
        rows = Rename.objects.values_list("model_name", "old", "new", "row_id")
        return [(sort, name, pk) for sort, old, new, pk in rows for name in (old, new)]

    def _row_names(self, model_name: str) -> dict[int, str]:
        return row_names(self.edition, f"cards.{model_name}")
