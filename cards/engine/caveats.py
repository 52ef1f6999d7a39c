"""What a ruling has to say about its cards before any step: unread text and blank stats."""

from collections import Counter

from cards.engine.cards import Card
from cards.engine.events import Event
from cards.engine.state import State
from cards.engine.words import series


def has_unread_passive(state: State) -> bool:
    """Whether a unit has an unread ability that might be passive or triggered."""
    return any(p.might_act_by_itself for unit in state.units.values() for p in unit.card.powers)


def caveats(state: State) -> list[Event]:
    cards = {unit.card.name: unit.card for unit in state.units.values()}
    return [*(note for card in cards.values() for note in _about(card)), *_extra_explorers(state)]


def _about(card: Card) -> list[Event]:
    notes = [
        Event(
            f"{power.name or 'A line'} (line {power.entry.line} of {card.name}) is unread and "
            f"might work by itself, so the steps are played without it: “{power.text}”"
        )
        for power in card.powers
        if power.might_act_by_itself
    ]
    if blank := [label for key, label in card.stat_names.items() if card.stats[key] is None]:
        verb = "is blank, and counts" if len(blank) == 1 else "are blank, and count"
        notes.append(Event(f"{card.name}'s {series(blank)} {verb} as 0.", ("game.stats",)))
    return notes


def _extra_explorers(state: State) -> list[Event]:
    fielded = Counter(u.player for u in state.units.values() if u.card.record.role == "explorer")
    return [
        Event(
            f"A team has one explorer, and player {player} has {count}: losing any loses the game.",
            ("game.team", "game.win"),
        )
        for player, count in fielded.items()
        if count > 1
    ]
