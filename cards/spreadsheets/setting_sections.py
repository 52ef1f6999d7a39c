"""The rest of what rebuilds a game from a file: options, colours, set codes and rules' prose."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError

from cards.edition import Edition, Lazy
from cards.edition.rules import ChapterSource, RuleSource
from cards.engine.options import Options
from cards.errors import BadInput, quoted
from cards.language.record import CardRecord
from cards.language.record_reading import read_line, read_text
from cards.models import CardSet, Faction, GameOptions, Rule, Terrain
from cards.models.rules import MAX_WORDING
from cards.names import ByName, spelling_key
from cards.wording.placeholders import placeholder_faults

WORDING_KEYS = ("wording", "fine_points")


class Setting(NamedTuple):
    """A name, and what is set for it."""

    name: str
    values: dict[str, Any]

    @property
    def key(self) -> str:
        return spelling_key(self.name)

    def as_dict(self) -> dict[str, Any]:
        return {"name": self.name, **self.values}


def _name_in(row: Mapping[str, object], *others: str) -> str:
    if unknown := row.keys() - {"name", *others}:
        raise BadInput(f"It has no key {quoted(min(unknown))}. It has: name, {', '.join(others)}.")
    if not (name := _text(row, "name")):
        raise BadInput("It needs a name.")
    return name


def _text(row: Mapping[str, object], key: str) -> str:
    try:
        value = row.get(key)
        return read_text(value, MAX_WORDING) if key in WORDING_KEYS else read_line(value)
    except BadInput as fault:
        raise BadInput(f"Its {key} {fault}") from None


def read_option(row: Mapping[str, object], edition: Edition) -> Setting:
    name = _name_in(row, "value").lower().replace(" ", "_")
    return Setting(name, {"value": getattr(Options().updated({name: row.get("value")}), name)})


def options_chosen(edition: Edition) -> Iterator[Setting]:
    """An option at its default is left out, so that it follows a later release's default."""
    defaults = Options().as_dict()
    for name, value in edition.options.as_dict().items():
        if value != defaults[name]:
            yield Setting(name, {"value": value})


def with_options(edition: Edition, chosen: Sequence[Setting]) -> Edition:
    values = {each.name: each.values["value"] for each in chosen}
    return edition.with_options(edition.options.updated(values))


def save_option(chosen: Setting) -> None:
    GameOptions.choose(chosen.name, chosen.values["value"])


@dataclass(frozen=True)
class NamedColumn:
    """One column of a model's rows, which an edition holds in `part` by the row's name."""

    model: type[Faction | Terrain | CardSet]
    column: str
    part: str

    def read(self, row: Mapping[str, object], edition: Edition) -> Setting:
        name, value = _name_in(row, self.column), _text(row, self.column)
        if not value:
            raise BadInput(f"{name} needs a {self.column}.")
        try:
            self.model._meta.get_field(self.column).run_validators(value)  # type: ignore[union-attr]
        except ValidationError as fault:
            raise BadInput(f"{name}: {fault.messages[0]}") from None
        stored = ByName((each, each) for each in getattr(edition, self.part)).get(name)
        return Setting(stored or name, {self.column: value})

    def listed(self, edition: Edition) -> Iterator[Setting]:
        pairs = sorted(getattr(edition, self.part).items())
        return (Setting(name, {self.column: value}) for name, value in pairs if value)

    def applied(self, edition: Edition, settings: Sequence[Setting]) -> Edition:
        values = {each.name: each.values[self.column] for each in settings}
        # Card text may name a faction that has no card.
        members = [CardRecord(name="", faction=name) for name in values if self.model is Faction]
        terrains = list(values) if self.model is Terrain else []
        return edition.with_parts(
            vocabulary=Lazy(lambda: edition.vocabulary.including(members, terrains)),
            **{self.part: {**getattr(edition, self.part), **values}},
        )

    def save(self, setting: Setting) -> None:
        stored = ByName((row.name, row) for row in self.model._default_manager.all())
        row = stored.get(setting.name) or self.model(name=setting.name)
        setattr(row, self.column, setting.values[self.column])
        row.save()


NAMED_COLUMNS = (
    NamedColumn(Faction, "colour", "faction_colours"),
    NamedColumn(Terrain, "colour", "terrain_colours"),
    NamedColumn(CardSet, "code", "set_codes"),
)


def read_wording(row: Mapping[str, object], edition: Edition) -> Setting:
    name = _name_in(row, *WORDING_KEYS)
    rule = edition.definitions.find("house rule", name)
    if not (rule and rule.text):
        raise BadInput(f"There is no house rule called {quoted(name)}.")
    texts = {key: text for key in WORDING_KEYS if (text := _text(row, key))}
    if faults := [fault for text in texts.values() for fault in placeholder_faults(text)]:
        raise BadInput(f"{name}: {faults[0]}")
    return Setting(rule.name, texts)


def wordings(edition: Edition) -> Iterator[Setting]:
    for rule in (rule for chapter in edition.chapters for rule in chapter.rules if rule.card_text):
        texts = {key: read_text(getattr(rule, key), MAX_WORDING) for key in WORDING_KEYS}
        if any(texts.values()):
            yield Setting(rule.title, {key: text for key, text in texts.items() if text})


def with_wordings(edition: Edition, settings: Sequence[Setting]) -> Edition:
    """A rule that isn't stored yet has no chapter, so it stands in one of its own."""
    blank: dict[str, Any] = dict.fromkeys(WORDING_KEYS, "")
    new = {each.key: blank | each.values for each in settings}

    def worded(rule: RuleSource) -> RuleSource:
        return replace(rule, **new.pop(spelling_key(rule.title), {})) if rule.card_text else rule

    chapters = [replace(each, rules=tuple(map(worded, each.rules))) for each in edition.chapters]
    unstored = tuple(
        worded(RuleSource(each.rule, each.name, "", card_text=each.text))
        for each in edition.definitions.of("house rule")
        if spelling_key(each.name) in new
    )
    if unstored:
        chapters.append(ChapterSource("House rules", "chapter-house-rules", rules=unstored))
    return edition.with_parts(chapters=tuple(chapters))


def save_wording(setting: Setting) -> None:
    if row := ByName((row.title, row) for row in Rule.objects.house_rules()).get(setting.name):
        row.wording, row.fine_points = (setting.values.get(key, "") for key in WORDING_KEYS)
        row.save()
