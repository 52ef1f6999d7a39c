"""Tells a designer what was understood. It is worded from the tree, never from the typed words."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.reading import Reading
from cards.language.wording.effects import Wording


def read_back(reading: Reading) -> list[str]:
    """Sentences that say when it acts, who is targeted, what happens and for how long.

    There are none for a line that isn't understood: its problems say why.
    """
    if reading.program is None:
        return []
    parts = (replace(reading.program, also=()), *reading.program.also)
    shared = ["All of this shares those uses."] * bool(parts[1:] and reading.entry.uses)
    return [line for part in parts for line in _sentences(reading, part)] + shared


def _sentences(reading: Reading, program: t.Program) -> list[str]:
    entry = reading.entry
    say = Wording(program, entry.range, reading.stats, entry.noun)
    lines = [_when(reading, program, say), *_who_may(program, say)]
    for index, slot in enumerate(program.targets):
        choice = say.choice(slot.kind) + (", or none" if slot.optional else "")
        lines.append(f"{say.ref(t.Target(index)).removesuffix(' hex')} is {choice}")
    lines += [say.words(each) for each in program.effects if not _only_names_a_target(each)]
    if any(isinstance(getattr(node, "duration", None), int) for node in t.walk(program)):
        lines.append("A turn is counted off at the end of each of your turns")
    return [line[0].upper() + line[1:] + "." for line in lines]


def _only_names_a_target(effect: t.Effect) -> bool:
    return isinstance(effect, t.Choose) and isinstance(effect.ref, t.Target | t.HostOf)


def _when(reading: Reading, program: t.Program, say: Wording) -> str:
    entry = reading.entry
    times = {1: "once", 2: "twice"}.get(entry.uses or 0, f"{entry.uses} times")
    uses = "" if entry.uses is None else f", {times} a game"
    if program.trigger is not None:
        return f"Triggered {say.trigger(program.trigger)}{uses}"
    if program.timing == "passive":
        return f"Passive: it can be used {uses[2:]}" if uses else "Passive: it holds all the time"
    if program.timing == "spell":
        return f"Cast in place of an attack{uses}"
    when = "in either player's turn" if entry.instant else "in your move phase"
    return f"Played {when}" + (uses if entry.uses == 1 else f"{uses}, at most once a turn")


def _who_may(program: t.Program, say: Wording) -> list[str]:
    lines = []
    if program.when_attached == "also":
        lines.append("It can be used whether or not this unit is attached")
    elif program.when_attached == "only":
        lines.append("It can be used only while this unit is attached")
    if program.requires is not None:
        lines.append(f"It can be used only if {say.condition(program.requires)}")
    return lines
