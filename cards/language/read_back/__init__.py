"""Tells a designer what was understood. It is worded from the tree, never from the typed words."""

from cards.language import tree as t
from cards.language.numbers import counted
from cards.language.read_back.nouns import Nouns
from cards.language.read_back.verbs import Verbs
from cards.language.reading import Reading

__all__ = ["read_back"]


def read_back(reading: Reading) -> list[str]:
    """Sentences that say when it acts, who is targeted, what happens and for how long.

    There are none for a line that isn't understood: its problems say why.
    """
    program, entry = reading.program, reading.entry
    if program is None:
        return []
    nouns = Nouns(program, entry.range)
    verbs = Verbs(nouns, entry.noun)
    lines = [_when(reading, program, verbs), *_who_may(program, nouns)]
    for index, slot in enumerate(program.targets):
        choice = nouns.choice(slot.kind) + (", or none" if slot.optional else "")
        lines.append(f"{nouns.ref(t.Target(index))}: {choice}")
    lines += [verbs.effect(effect) for effect in program.effects]
    return [line[0].upper() + line[1:] + "." for line in lines]


def _when(reading: Reading, program: t.Program, verbs: Verbs) -> str:
    entry = reading.entry
    uses = "" if entry.uses is None else f", up to {counted(entry.uses, 'time')} a game"
    if program.trigger is not None:
        return f"Triggered {verbs.trigger(program.trigger)}{uses}"
    if program.timing == "passive":
        return "Passive: it holds all the time"
    if program.timing == "spell":
        return f"Cast in place of an attack{uses}"
    when = "in either player's turn" if entry.instant else "in your move phase"
    return f"Played {when}, once a turn{uses}"


def _who_may(program: t.Program, nouns: Nouns) -> list[str]:
    lines = []
    if program.when_attached == "also":
        lines.append("It can be used whether or not this unit is attached")
    elif program.when_attached == "only":
        lines.append("It can be used only while this unit is attached")
    if program.requires is not None:
        lines.append(f"It can be used only if {nouns.condition(program.requires)}")
    return lines
