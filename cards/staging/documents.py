"""A staged position as a scenario, which carries its own cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cards.edition import Edition
from cards.language.record import TOKEN, CardRecord
from cards.language.vocabulary import Vocabulary
from cards.names import name_key
from cards.staging.positions import LIFE, SOURCE, Piece, Position
from cards.staging.scripts import PROPS, Deed

#: The stats of the units around the source, and of the source where its own are blank.
STATS = {"life": LIFE, "move": 3, "atk": 2, "dmg": 3, "armor": 0, "reach": 2}
HARD_HIT = 7
PROP_ABILITY = "Brace"

_ORDINALS = {"2": ["Second"], "3": ["Third"]}
_UNPLAYED = ("flavor", "set", "status", "copies", "art", "notes")


def scenario(
    source: CardRecord, position: Position, script: Sequence[Deed], edition: Edition
) -> dict[str, Any]:
    """It has no steps yet."""
    vocabulary, dice = edition.vocabulary, edition.options.dice
    # Half of the highest roll can be both hit and missed, whatever dice the team uses.
    stats = STATS | {"def": dice.totals[-1] // 2}
    cards, units = {}, []
    for piece in position.pieces:
        record = source if piece.id == SOURCE else _extra(piece, source, vocabulary)
        props = _props(piece, script, vocabulary)
        record = replace(record, text="\n".join([record.text, *props]).strip())
        blanks = {key: each for key, each in stats.items() if record.stat(key) is None}
        blanks |= {key: 2 for key in edition.stats if key not in stats and record.stat(key) is None}
        cards[record.name] = played_values(record) | blanks | {"life": record.life or LIFE}
        where = {"attached_to": piece.host} if piece.host else {"at": list(piece.at)}
        more = {"life": piece.life, "counters": dict(piece.counters)}
        unit = {"id": piece.id, "card": record.name, "player": piece.player, **where}
        units.append(unit | {key: value for key, value in more.items() if value})
    terrain: dict[str, list[list[int]]] = {}
    for place, name in position.terrain:
        terrain.setdefault(name, []).append(list(place))
    board = {"board": {"terrain": terrain}} if terrain else {}
    return {"cards": list(cards.values()), "units": units} | board


def played_values(record: CardRecord) -> dict[str, Any]:
    """What the engine needs of a card, as a file would hold it."""
    values = record.as_dict().items()
    return {key: each for key, each in values if key not in _UNPLAYED and (each or each == 0)}


def _extra(piece: Piece, source: CardRecord, vocabulary: Vocabulary) -> CardRecord:
    if token := piece.token and vocabulary.token(piece.token):
        return token
    side, _, number = piece.id.partition("-")
    name = " ".join([*_ORDINALS.get(number, ()), *piece.tribes[:2], side.capitalize()])
    # A token's name is a word of card text, so one called "Enemy" would make the line unread.
    name += " Dummy" * (piece.role == TOKEN)
    factions = [tribe for tribe in piece.tribes if tribe in vocabulary.factions][:1]
    return CardRecord(
        f"Other {name}" if name_key(name) == name_key(source.name) else name,
        piece.role,
        faction="".join(factions),
        types=tuple(tribe for tribe in piece.tribes if tribe not in factions),
        dmg=HARD_HIT if piece.hits_hard else None,
        armor=piece.armor,
        text="".join(f"Abilities:\n-{_numbered(each, vocabulary)}\n" for each in piece.keywords),
    )


def _numbered(keyword: str, vocabulary: Vocabulary) -> str:
    definition = vocabulary.definitions.find("keyword", keyword)
    return f"{keyword} 1" if definition and definition.letter else keyword


def prop_name(verb: str) -> str:
    """Named so as not to clash with the line that is staged."""
    return f"Practice {verb}"


def _props(piece: Piece, script: Sequence[Deed], vocabulary: Vocabulary) -> list[str]:
    verbs = {deed.verb: deed.about for deed in script if deed.unit == piece.id}
    if "Bestow" in verbs:
        verbs["Bestow"] = _numbered(verbs["Bestow"], vocabulary)
    if "Weaken" in verbs:
        verbs["Weaken"] = vocabulary.stats[verbs["Weaken"]]
    spells = [name for name in PROPS if name in verbs or (name == "Spark" and piece.has_spell)]
    lines = []
    if "Sting" in verbs:
        lines.append(f"Abilities:\n-{prop_name('Sting')}; Range 4: {PROPS['Spark']}")
    for name in spells:
        # Jab is short, so that a change to its Range decides whom it can reach.
        reach, effect = 1 if name == "Jab" else 4, PROPS[name].format(verbs.get(name))
        effect += " You may cast this spell when attached to another unit." * bool(piece.host)
        lines.append(f"Spells:\n2 Uses -{prop_name(name)}; Range {reach}: {effect}")
    if "play" in verbs:
        effect = "This unit gets +1 Armor until your next turn."
        lines.append(f"Abilities:\n-{prop_name(PROP_ABILITY)}: {effect}")
    return lines
