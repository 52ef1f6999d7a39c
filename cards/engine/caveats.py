"""What a ruling has to say about its cards and rules: unread text, blank stats and house rules."""

from collections import Counter
from collections.abc import Collection, Iterable

from cards.engine.cards import Card, Power
from cards.engine.defined import rules_of
from cards.engine.events import Event
from cards.engine.passives import ability_index
from cards.engine.state import State
from cards.engine.table import Table
from cards.engine.words import series
from cards.folding import fold
from cards.language.markup import plain_words
from cards.language.stat_names import BUILT_IN_STATS
from cards.names import name_key


def has_unread_passive(state: State) -> bool:
    """Whether a unit has, or has had, an unread ability that might act by itself.

    One that the scenario ignores doesn't count.
    """
    printed = (power for unit in state.units.values() for power in unit.card.powers)
    powers = (*printed, *state.unread_met)
    return any(power.might_act_by_itself and not is_ignored(state, power) for power in powers)


def is_ignored(state: State, power: Power) -> bool:
    return power.program is None and not state.ignored.isdisjoint(map(name_key, names_of(power)))


def names_of(power: Power) -> list[str]:
    """What a scenario may call a line: its name, or that of the keyword that it belongs to."""
    defined = [power.definition.word] if power.definition else []
    return [power.name, power.name.rstrip("0123456789 ") or power.name, *defined]


def newly_unread(state: State) -> tuple[Power, ...]:
    """The unread abilities that units have by definitions, and that no ruling has yet named."""
    unread = ability_index(state).unread if state.defined else ()
    return tuple(dict.fromkeys(power for power in unread if power not in state.unread_met))


def note_unread(table: Table) -> None:
    """A keyword, a counter or a terrain can bring unread text into a game at any time."""
    if new := newly_unread(table.state):
        table.events += [about_unread(table.state, power) for power in new]
        table.update(unread_met=(*table.state.unread_met, *new))


def caveats(state: State) -> list[Event]:
    cards = {unit.card.name: unit.card for unit in state.units.values()}
    notes = [note for card in cards.values() for note in _about_card(state, card)]
    notes += [about_unread(state, power) for power in state.unread_met]
    return [*notes, *_house_rules(state), *_extra_explorers(state)]


def about_unread(state: State, power: Power, card: Card | None = None) -> Event:
    line = f"{power.name or 'A line'} ({power.place(card.name if card else '')}) is unread"
    text = f": “{plain_words(power.text)}”" if power.text else "."
    if is_ignored(state, power):
        return Event(f"{line} and is ignored as asked, so the verdict leaves it out{text}")
    return Event(f"{line} and might work by itself, so the steps are played without it{text}")


def about_unread_lines(state: State, card: Card) -> list[Event]:
    return [
        about_unread(state, power, card)
        for power in card.powers
        if power.might_act_by_itself or is_ignored(state, power)
    ]


def _about_card(state: State, card: Card) -> list[Event]:
    notes = about_unread_lines(state, card)
    own = state.vocabulary.schema.fields_of(card.record.role)
    keys = (each.key for each in own if card.stats.get(each.key, 0) is None)
    blank = [state.stat_names[key] for key in keys if _may_matter(state, key)]
    if blank:
        verb = "is blank, and counts" if len(blank) == 1 else "are blank, and count"
        notes.append(Event(f"{card.name}'s {series(blank)} {verb} as 0.", ("game.stats",)))
    return notes


def _may_matter(state: State, stat: str) -> bool:
    """No rule uses a stat of the team's, so a ruling can rely on one only if some text names it."""
    if stat in BUILT_IN_STATS:
        return True
    cards = (*(unit.card.record for unit in state.units.values()), *state.vocabulary.tokens)
    texts = [card.text for card in cards] + [each.text for each in state.vocabulary.definitions]
    # One word of the name is enough, as a longer name may have marks or a line's end inside it.
    return fold(stat).split()[0] in fold(" ".join(texts))


def reworded_rules(rules: Iterable[str], reworded: Collection[str]) -> list[Event]:
    """A note for each of the cited rules whose meaning the team has changed."""
    text = "The team has given this rule another meaning, but the checker still plays the original."
    return [Event(text, (rule,)) for rule in rules if rule in reworded]


def _house_rules(state: State) -> list[Event]:
    return [
        Event(
            f"Every unit has the house rule {rule.name}: "
            f"“{' '.join(plain_words(rule.text).split())}”",
            rules_of(rule),
        )
        for rule in state.vocabulary.definitions.of("house rule")
        if rule.text
    ]


def _extra_explorers(state: State) -> list[Event]:
    fielded = Counter(u.player for u in state.units.values() if u.card.record.role == "explorer")
    return [
        Event(
            f"A team has one explorer, and player {player} has {count}: losing any loses the game.",
            ("game.team", "game.win"),
        )
        for player, count in fielded.items()
        if count > 1 and state.options.win == "explorer"
    ]
