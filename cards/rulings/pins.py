"""Brings the names in a saved scenario up to date.

A link or a ruling pins each card that it names: its uid, and how many renames it had had. So a
name still means the same card or spell after a rename, even once another has taken that name.
Where the uid is unknown, as on another installation, the name alone finds the card.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.apps import apps
from django.db.models import Q

from cards.engine.entering import id_stem
from cards.language.definitions import Definition, Sort
from cards.language.template import read_template
from cards.models import CardField, CardRename, Rename, Unit
from cards.names import name_key
from cards.rulings.later_names import with_present_ids

Document = dict[str, Any]
Pins = dict[str, list[Any]]
T = TypeVar("T")

_NAMING_KEYS = ("cast", "play", "name")


class Pinned(NamedTuple):
    scenario: Document
    pins: Pins


@dataclass(frozen=True)
class StoredCard:
    pk: int
    uid: str
    name: str
    text: str


class CurrentNames:
    """The stored cards that some scenarios name, fetched together."""

    def __init__(self, scenarios: Iterable[Pinned]) -> None:
        self.by_uid: dict[str, StoredCard] = {}
        self.by_name: dict[str, StoredCard] = {}
        self.renames: dict[str, list[dict[str, str]]] = defaultdict(list)
        names: set[str] = set()
        uids: set[str] = set()
        for scenario, pins in scenarios:
            names.update(row["card"] for row in _card_rows(scenario))
            uids.update(uid for uid, _ in pins.values())
        self._fetch(names, uids)

    def updated(self, scenario: Document, pins: Pins) -> Pinned:
        """The scenario under today's names, pinned afresh. What can't be found stays as it is."""
        own = own_cards_in(scenario)
        names = {row["card"] for row in _card_rows(scenario) if name_key(row["card"]) not in own}
        cards = {name: card for name in sorted(names) if (card := self.find(name, pins))}
        fresh = {name: pins[name] for name in names if name in pins and name not in cards}
        fresh |= {card.name: [card.uid, len(self.renames[card.uid])] for card in cards.values()}
        scenario = self._with_terrains(self._with_entries(scenario, cards, pins))
        scenario = self._with_defined_words(scenario)
        if "ignore" in scenario:
            scenario = scenario | {"ignore": [self.entry(n, pins) for n in ignored_in(scenario)]}
        if any(name != card.name for name, card in cards.items()):
            lists = (key for key in ("units", "steps") if isinstance(scenario.get(key), list))
            scenario = scenario | {k: [_renamed(row, cards) for row in scenario[k]] for k in lists}
        if isinstance(scenario.get("steps"), list):
            scenario = scenario | {"steps": self.with_present_ids(scenario["steps"], scenario)}
        return Pinned(scenario, fresh)

    def find(self, name: str, pins: Pins) -> StoredCard | None:
        pinned = self.by_uid.get(pins[name][0]) if name in pins else None
        if card := pinned or self.by_name.get(name):
            return card
        uid = self._every_name.get(name_key(name))
        if uid and uid not in self.by_uid:
            self._fetch(set(), {uid})
        return self.by_uid.get(uid or "")

    def with_present_ids(self, value: T, scenario: Document) -> T:
        """Steps or an outcome. A scenario with cards of its own may mean those."""
        kept = {str(unit.get("id")) for unit in units_in(scenario)}
        if scenario.get("cards"):
            return value
        present: T = with_present_ids(value, kept, lambda stem: self._stems.get(stem, stem))
        return present

    @cached_property
    def _stems(self) -> dict[str, str]:
        """For each former name that no card has now: its id's stem, and the present one."""
        former = dict(self._other_card_names())
        now = self._card_names() if former else {}
        taken = {id_stem(name) for name in now.values()}
        stems = {id_stem(old): id_stem(now[uid]) for old, uid in former.items() if uid in now}
        return {old: new for old, new in stems.items() if old not in taken}

    def terrain(self, name: Any) -> Any:
        """What a terrain is called today."""
        return self._terrains.get(name_key(str(name)), name)

    def entry(self, name: str, pins: Pins) -> str:
        """What a spell or ability of one of the pinned cards is called today."""
        cards = ((self.by_uid[pin[0]], pin) for pin in pins.values() if pin[0] in self.by_uid)
        present = (self._entry(name, card, pin) for card, pin in cards)
        return next((each for each in present if each != name), name)

    def _fetch(self, names: set[str], uids: set[str]) -> None:
        units = Unit.objects.filter(Q(name__in=names) | Q(uid__in=uids))
        rows = list(units.order_by().values_list("pk", "uid", "name", "text"))
        for pk, uid, name, text in rows:
            card = StoredCard(pk, uid.hex, name, text)
            self.by_uid[card.uid] = self.by_name[card.name] = card
        for rename in CardRename.objects.filter(uid__in=[row[1] for row in rows]):
            self.renames[rename.uid.hex].append(rename.entries)

    @cached_property
    def _every_name(self) -> dict[str, str]:
        """The uid for each former and present card name. A present name wins over a former one."""
        former = {name_key(name): uid for name, uid in self._other_card_names()}
        return former | {name_key(name): uid for uid, name in self._card_names().items()}

    def _card_names(self) -> dict[str, str]:
        return {uid.hex: name for uid, name in Unit.objects.values_list("uid", "name")}

    def _other_card_names(self) -> list[tuple[str, str]]:
        former = CardRename.objects.values_list("former_name", "uid")
        return [(name, uid.hex) for name, uid in former]

    def _has_renamed_entries(self, card: StoredCard) -> bool:
        return any(self.renames[card.uid])

    def _with_entries(
        self, scenario: Document, cards: Mapping[str, StoredCard], pins: Pins
    ) -> Document:
        renamed = {name: card for name, card in cards.items() if self._has_renamed_entries(card)}
        if not renamed or not isinstance(scenario.get("steps"), list):
            return scenario
        names = {str(unit.get("id")): unit["card"] for unit in units_in(scenario)}

        def aimed(target: Any) -> Any:
            match target:
                case list():
                    return [aimed(each) for each in target]
                case {"spell": str(spell), "of": str(of)} if (name := names.get(of, "")) in renamed:
                    return target | {"spell": self._entry(spell, renamed[name], pins.get(name))}
            return target

        def updated(step: Any) -> Any:
            if not isinstance(step, dict):
                return step
            step = step | {key: aimed(step[key]) for key in ("target", "targets") if key in step}
            name = names.get(str(step.get("by", step.get("unit"))), "")
            return step | {
                key: self._entry(step[key], renamed[name], pins.get(name))
                for key in _NAMING_KEYS
                if name in renamed and isinstance(step.get(key), str)
            }

        return scenario | {"steps": [updated(step) for step in scenario["steps"]]}

    def _entry(self, name: str, card: StoredCard, pin: list[Any] | None) -> str:
        renames = self.renames[card.uid]
        if pin and pin[0] == card.uid:
            renames = renames[pin[1] :]
        elif any(name_key(e.name) == name_key(name) for e in read_template(card.text).entries):
            return name
        for entries in renames:
            name = entries.get(name_key(name), name)
        return name

    def _with_terrains(self, scenario: Document) -> Document:
        if not self._terrains:
            return scenario
        board, steps, present = scenario.get("board"), scenario.get("steps"), self.terrain
        if isinstance(board, dict) and isinstance(board.get("terrain"), dict):
            terrain = {present(name): hexes for name, hexes in board["terrain"].items()}
            if len(terrain) == len(board["terrain"]):
                scenario = scenario | {"board": board | {"terrain": terrain}}
        if isinstance(steps, list):
            steps = [
                step | {"terrain": present(step["terrain"])}
                if isinstance(step, dict) and "terrain" in step
                else step
                for step in steps
            ]
            scenario = scenario | {"steps": steps}
        return scenario

    @cached_property
    def _terrains(self) -> dict[str, str]:
        """Each former name that no terrain has now, with the present one."""
        return self._present("terrain")

    @cached_property
    def _keywords(self) -> dict[str, str]:
        return self._present("keyword")

    @cached_property
    def _counters(self) -> dict[str, str]:
        return self._present("counter")

    @cached_property
    def _stats(self) -> dict[str, str]:
        renames = [(old, pk) for name, old, pk in self._row_renames if name == "cardfield"]
        if not renames:
            return {}
        built_in = dict(CardField.objects.values_list("pk", "renames"))
        names = self._row_names("cardfield")
        keys = {pk: built_in.get(pk) or name.lower() for pk, name in names.items()}
        former = {old.lower(): keys[pk] for old, pk in renames if pk in keys}
        return {old: new for old, new in former.items() if old not in keys.values()}

    @cached_property
    def _row_renames(self) -> list[tuple[str, str, int]]:
        return list(Rename.objects.values_list("model_name", "old", "row_id"))

    def _row_names(self, model_name: str) -> dict[int, str]:
        return dict(apps.get_model("cards", model_name).objects.values_list("pk", "name"))

    def _present(self, sort: Sort) -> dict[str, str]:
        renames = [(old, pk) for name, old, pk in self._row_renames if name == sort]
        names = self._row_names(sort) if renames else {}
        present = {pk: Definition(sort, name).word for pk, name in names.items()}
        taken = {name_key(name) for name in present.values()}
        former = {Definition(sort, old).key[1]: present[pk] for old, pk in renames if pk in present}
        return {old: new for old, new in former.items() if old not in taken}

    def counter(self, name: Any) -> Any:
        """What a counter is called today."""
        return self._counters.get(name_key(str(name)), name)

    def keyword(self, typed: Any) -> Any:
        """What a keyword is called today. Its number may follow it."""
        word = str(typed).rstrip("0123456789").rstrip()
        present = self._keywords.get(name_key(word))
        return present + str(typed)[len(word) :] if present else typed

    def _with_defined_words(self, scenario: Document) -> Document:
        """A scenario with definitions of its own may mean those, so it keeps its words."""
        is_renamed = self._counters or self._keywords or self._stats
        if not is_renamed or scenario.keys() & {"keywords", "counters", "fields"}:
            return scenario

        def updated(item: Any) -> Any:
            if not isinstance(item, dict):
                return item
            item = dict(item)
            if isinstance(item.get("counters"), dict):
                item["counters"] = {self.counter(k): n for k, n in item["counters"].items()}
            if "stat" in item:
                item["stat"] = self._stats.get(str(item["stat"]).lower(), item["stat"])
            words = {"counter": self.counter, "keyword": self.keyword}
            return item | {key: now(item[key]) for key, now in words.items() if key in item}

        lists = (key for key in ("units", "steps") if isinstance(scenario.get(key), list))
        return scenario | {key: [updated(item) for item in scenario[key]] for key in lists}


def _mappings(value: object) -> list[Document]:
    """The mappings in a list. The scenario isn't validated yet, so anything else is skipped."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def units_in(scenario: Document) -> list[Document]:
    return [unit for unit in _mappings(scenario.get("units")) if isinstance(unit.get("card"), str)]


def own_cards_in(scenario: Document) -> set[str]:
    """The keys of the names of the cards that the scenario itself defines."""
    return {name_key(str(record.get("name"))) for record in _mappings(scenario.get("cards"))}


def _card_rows(scenario: Document) -> list[Document]:
    """The units, and the steps in which the referee brings one in."""
    steps = (step for step in _mappings(scenario.get("steps")) if isinstance(step.get("card"), str))
    return [*units_in(scenario), *steps]


def ignored_in(scenario: Document) -> list[str]:
    names = scenario.get("ignore") or []
    return [str(name) for name in names] if isinstance(names, list) else [str(names)]


def entries_in(scenario: Document) -> set[str]:
    """The spells and abilities that the scenario names."""
    named = (step.get(key) for step in _mappings(scenario.get("steps")) for key in _NAMING_KEYS)
    return {name for name in named if isinstance(name, str)} | set(ignored_in(scenario))


def _renamed(unit: Any, cards: Mapping[str, StoredCard]) -> Any:
    card = cards.get(str(unit.get("card"))) if isinstance(unit, dict) else None
    return unit | {"card": card.name} if card else unit
