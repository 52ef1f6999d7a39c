"""The models whose rows are kept in history, beside the cards."""

from collections.abc import Iterator

from cards.catalogue.kinds import State, User
from cards.catalogue.maps import maps_with
from cards.catalogue.recording import register
from cards.catalogue.uses import definitions_naming, spare_spells_naming, units_naming, units_of
from cards.edition.layouts import CONTENTS
from cards.history import playtests
from cards.models import (
    ArtCrop,
    CardField,
    CardRole,
    CardSet,
    Chapter,
    ChosenLook,
    Comment,
    Counter,
    CreatureType,
    Faction,
    GameOptions,
    Icon,
    Keyword,
    Map,
    Night,
    Playtest,
    Question,
    Rule,
    Ruling,
    Spell,
    Team,
    TeamLayout,
    Terrain,
    Unit,
)
from cards.models.rulings import VERDICT_LABELS
from cards.models.vocabulary import Named
from cards.wording.options import LABELS, described


def _naming(row: Named) -> Iterator[User]:
    if isinstance(row, CreatureType):
        yield from row.units.all()
    if isinstance(row, Terrain):
        yield from maps_with(row.name)
    yield from units_naming(row)
    yield from spare_spells_naming(row)
    yield from definitions_naming(row)


def _citing(rule: Rule) -> list[User]:
    return ["the checker"] if rule.is_cited else [*rule.referrers()]


def _team(team: State) -> dict[str, str]:
    cards = "\n".join(slot["card_name"] for slot in team["slots"])
    return {"Name": team["name"], "Cards": cards, "Notes": team["notes"]}


def _ruling(ruling: State) -> dict[str, str]:
    outcome = ruling["outcome"]
    events = (event["text"] for event in outcome.get("events", []))
    return {
        "Question": ruling["question"],
        "Answer": ruling["answer"],
        "Published": "yes" if ruling["published"] else "no",
        "Outcome": "\n".join([VERDICT_LABELS[outcome["verdict"]], *events]),
    }


def _layout(layout: State) -> dict[str, str]:
    def described(box: State) -> str:
        options = (f"{key} {value}" for key, value in box.items() if key != "shows")
        return f"{CONTENTS[box['shows']]}: {', '.join(options)}"

    design = layout["design"]
    return {
        "Name": layout["name"],
        "Background": design["background"],
        "Boxes grow": "yes" if design["flows"] else "no",
        "Boxes": "\n".join(map(described, design["boxes"])),
    }


def _map(state: State) -> dict[str, str]:
    value = Map(**{key: state[key] for key in ("name", "about", "board", "starts")}).value
    return {
        "Name": value.name,
        "What it is like": value.about,
        "Radius": str(value.board.radius),
        "Terrain": "\n".join(f"{name}: {at}" for name, at in value.terrain_labels().items()),
        **{f"Player {n} starts at": value.labels(value.starts.get(n, ())) for n in (1, 2)},
    }


def _options(options: State) -> dict[str, str]:
    # Imported late: this module loads at start-up, and must not load the engine.
    from cards.engine.options import Options

    in_force = Options().updated(options["chosen"])
    return {label: described(name, getattr(in_force, name)) for name, label in LABELS.items()}


register(Faction, users=_naming, from_cards=True)
register(CreatureType, users=_naming, from_cards=True)
register(CardSet, from_cards=True)
register(CardField, users=units_of)
register(CardRole, users=units_of)
register(Terrain, users=_naming)
# A card whose keyword has gone is only unread, as it was before the keyword was defined.
register(Keyword)
register(Counter)
register(Icon)
register(
    Spell,
    users=lambda spell: Unit.objects.filter(unit_spells__spell=spell),
    leave_out=["unit_spells"],
    from_cards=True,
)
register(TeamLayout, describe=_layout, users=lambda row: ChosenLook.objects.filter(layout=row.name))
register(ChosenLook)
register(ArtCrop)
register(Map, describe=_map)
register(Team, describe=_team)
register(Ruling, fields=["question", "answer", "published"], describe=_ruling)
register(Chapter)
register(
    Rule,
    fields=[
        *("title", "word_id", "chapter", "position"),
        *("wording", "fine_points", "card_text", "meaning_changed", "confirmed_by", "examples"),
    ],
    users=_citing,
)
register(GameOptions, describe=_options, singleton=True)
register(Night, describe=playtests.night)
register(Playtest, describe=playtests.game)
register(Comment, fields=["text"])
register(Question, fields=["text", "ruling"])
