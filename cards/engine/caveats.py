"""What a ruling has to say about its cards before any step: unread text and blank stats."""

from collections import Counter

from cards.engine.cards import Card, Power
from cards.engine.events import Event
from cards.engine.state import State
from cards.engine.words import series
from cards.names import name_key


def has_unread_passive(state: State) -> bool:
    """Whether a unit has an unread ability that might act by itself, and is not ignored."""
    powers = (power for unit in state.units.values() for power in unit.card.powers)
    return any(power.might_act_by_itself and not is_ignored(state, power) for power in powers)


def is_ignored(state: State, power: Power) -> bool:
    return power.program is None and name_key(power.name) in state.ignored


def caveats(state: State) -> list[Event]:
    cards = {unit.card.name: unit.card for unit in state.units.values()}
    notes = [note for card in cards.values() for note in about_card(state, card)]
    return [*notes, *_extra_explorers(state)]


def about_unread(state: State, power: Power, owner: str) -> Event:
    line = f"{power.name or 'A line'} (line {power.entry.line} of {owner}) is unread"
    if is_ignored(state, power):
        return Event(f"{line}, and is ignored as asked. The verdict leaves out: “{power.text}”")
    return Event(
        f"{line} and might work by itself, so the steps are played without it: “{power.text}”"
    )


def about_card(state: State, card: Card) -> list[Event]:
    notes = [
        about_unread(state, power, card.name)
        for power in card.powers
        if power.might_act_by_itself or is_ignored(state, power)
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
