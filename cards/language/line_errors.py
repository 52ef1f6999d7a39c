"""Errors within one line: what breaks the template, and what can never work."""

from collections.abc import Iterator

from cards.language import tree as t
from cards.language.drafts import Permission
from cards.language.entries import Entry
from cards.language.flaws import Flaw
from cards.language.parsing.tokens import Span
from cards.language.problems import MAX_QUOTED, Fix, Problem, quoted_words
from cards.language.resolving.assembly import Assembled


def placed(flaw: Flaw, entry: Entry) -> Problem:
    """A flaw in an effect, as a problem at its place in the card's text."""
    line, column, length = entry.locate(*flaw.at)
    fix = None if flaw.fix is None else replacing(entry, flaw.at, flaw.fix)
    rewrites = [each for at, words in flaw.rewrites if (each := replacing(entry, at, words))]
    fix = fix or next(iter(rewrites), None)
    problem = Problem(flaw.level, flaw.code, line, column, flaw.message, fix, length)
    return problem.offering(rewrites) if rewrites else problem


def replacing(entry: Entry, at: Span, words: str) -> Fix | None:
    """The fix that puts words in place of a part of the effect, unless that part is wrapped."""
    line, column, length = entry.locate(*at)
    label = f"Write {quoted_words(words, MAX_QUOTED)}" if words else "Remove these words"
    label = f"Add {quoted_words(words, MAX_QUOTED)}" if at[0] == at[1] else label
    return Fix(label, line, column, length, words) if length == at[1] - at[0] else None


def at_name(entry: Entry, code: str, message: str, fix: Fix | None = None) -> Problem:
    return Problem("error", code, entry.line, entry.column, message, fix, len(entry.name))


def _insertion(label: str, line: int, column: int, text: str) -> Fix:
    return Fix(f"Add “{label}”", line, column, 0, text)


def add_range(entry: Entry) -> Fix | None:
    return entry.head and _insertion("; Range 1", entry.line, entry.head[2], "; Range 1")


def head_errors(entry: Entry) -> Iterator[Problem]:
    name = quoted_words(entry.name)
    if entry.heading_missing:
        heading = "Spells:" if entry.is_spell else "Abilities:"
        fix = entry.head and _insertion(heading, entry.head[0], 1, heading + "\n")
        message = f"Nothing says if {name} is a spell or an ability. Put it under “{heading}”."
        yield at_name(entry, "no-heading", message, fix)
    if entry.uses_missing:
        fix = entry.head and _insertion("1 Use", entry.line, entry.head[1], "1 Use ")
        message = f"{name} needs its uses before the dash: “2 Uses”, say, or “Unlimited Uses”."
        yield at_name(entry, "no-uses", message, fix)
    if entry.uses == 0:
        message = f"{name} has 0 uses, so it can never be used. Give it at least “1 Use”."
        yield at_name(entry, "zero-uses", message)
    if entry.is_spell and entry.range is None:
        message = f"A spell needs a Range after its name, as in “{entry.name[:40]}; Range 2:”."
        yield at_name(entry, "no-range", message, add_range(entry))
    if entry.is_spell and entry.instant:
        message = (
            f"Only an ability can be Instant. Move {name} under “Abilities:”, or drop the word."
        )
        yield at_name(entry, "instant-spell", message)
    if not entry.effect.strip(" ."):
        yield at_name(entry, "no-effect", f"{name} needs an effect after its colon.")


def effect_errors(assembled: Assembled, entry: Entry) -> Iterator[Problem]:
    parts = (assembled, *assembled.others)
    yield from dict.fromkeys(error for part in parts for error in _target_errors(part, entry))
    yield from (placed(flaw, entry) for flaw in _permission_errors(assembled.permissions, entry))


def _target_errors(assembled: Assembled, entry: Entry) -> Iterator[Problem]:
    program, spans = assembled.program, assembled.target_spans
    if spans and program.timing == "passive":
        message = "A passive ability isn't played, so nobody chooses a target for it. "
        message += "Write “each”, or give it a Range."
        yield placed(Flaw("error", "target-not-chosen", message, spans[0]), entry)
    elif t.find(program.trigger, t.Target):
        message = "A trigger's target is chosen once it is set off, so it can't set it off. "
        message += "Write “an enemy”, or say how long this goes on, as in “For 2 turns, …”."
        yield placed(Flaw("error", "target-not-chosen", message, spans[0]), entry)
    elif spans and entry.range is None and not entry.is_spell:
        message = "A target must be in range, so this ability needs a Range after its name."
        line, column, length = entry.locate(*spans[0])
        yield Problem("error", "target-no-range", line, column, message, add_range(entry), length)
    elif entry.range == 0:
        for slot, at in zip(program.targets, spans, strict=True):
            if slot.kind.noun == "unit" and t.Near(t.This(), 1, 1) in slot.kind.tests:
                message = (
                    "Range 0 covers only this unit's own hex, so nothing adjacent is in range."
                )
                yield placed(Flaw("error", "target-out-of-range", message, at), entry)


def _permission_errors(permissions: tuple[Permission, ...], entry: Entry) -> Iterator[Flaw]:
    right = "cast this spell" if entry.is_spell else "play this ability"
    for permission in permissions:
        if permission.noun not in ("", entry.noun):
            typed = entry.effect[slice(*permission.noun_at)]
            fix = right.capitalize() if typed[0].isupper() else right
            article = "a spell" if entry.is_spell else "an ability"
            message = f"This is {article}, so the words are “{right}”."
            fits = len(typed.split()) == 3
            yield Flaw(
                "error", "wrong-permission", message, permission.noun_at, fix if fits else None
            )
    attached = [each for each in permissions if each.when_attached]
    if len({each.when_attached for each in attached}) > 1:
        message = "It can't be both allowed and required that this unit is attached. Keep one."
        yield Flaw("error", "both-permissions", message, attached[-1].at)
