"""Every problem of a card, the same wherever it is checked."""

import re
from collections.abc import Iterator, Sequence

from cards.language import tree as t
from cards.language.flaws import Flaw
from cards.language.line_errors import at_name, placed
from cards.language.problems import LEVELS, Problem, quoted_words
from cards.language.reading import Reading
from cards.language.record import MAX_TEXT, CardRecord
from cards.language.understanding import read_card
from cards.language.vocabulary import Vocabulary
from cards.names import name_key, without_controls

_HOST_WORDS = re.compile(
    r"(?:(?:this unit|the caster)['’]s |its |the )host|the \w+ (?:this|it)[\w ]{0,9} attached to",
    re.IGNORECASE,
)
_ITS_HOST = re.compile(r"\bits host\b", re.IGNORECASE)
_ONLY_WORDS = re.compile(r"only[\w ]{0,40} attached(?: to another unit)?", re.IGNORECASE)
_ATTACH_WORDS = re.compile(r"attach\w*[^.]*", re.IGNORECASE)


def validate(record: CardRecord, vocabulary: Vocabulary) -> list[Problem]:
    """In the order of the text, with the problems of other fields last."""
    if len(record.text) > MAX_TEXT:
        message = f"A card's text can have up to {MAX_TEXT:,} characters."
        return [
            Problem("error", "text-over-limit", 1, 1, message),
            *_missing_stats(record, vocabulary),
        ]
    if vocabulary.schema.has_free_text(record):
        return list(_unusable_name(record))
    readings = read_card(record.text, vocabulary)
    problems = [
        *(problem for reading in readings for problem in reading.problems),
        *_repeated_names(readings),
        *_attach_problems(record, readings),
        *_host_problems(readings),
    ]
    problems.sort(key=lambda each: (each.line, each.column, LEVELS.index(each.level)))
    return [*problems, *_unusable_name(record), *_missing_stats(record, vocabulary)]


def _unusable_name(record: CardRecord) -> Iterator[Problem]:
    """An import keeps a name exactly as its file has it."""
    if without_controls(record.name) != record.name:
        message = (
            "The name holds a control character, so the checker can't use the card. "
            "Saving it in the editor takes the character out."
        )
        yield Problem("warning", "control-character", 1, 1, message, field="name")


def _missing_stats(record: CardRecord, vocabulary: Vocabulary) -> Iterator[Problem]:
    for field in vocabulary.schema.fields_of(record.role) if record.is_unit else ():
        if field.type == "stat" and record.stat(key := field.key) is None:
            label = vocabulary.stats.get(key, field.name)
            effect = "it can't be placed in the checker" if key == "life" else "it counts as 0"
            message = f"{label} is blank, so {effect}."
            yield Problem("warning", "missing-stat", 1, 1, message, field=key)


def _repeated_names(readings: Sequence[Reading]) -> Iterator[Problem]:
    first_lines: dict[str, int] = {}
    for entry in (reading.entry for reading in readings if reading.entry.pieces):
        first = first_lines.setdefault(name_key(entry.name), entry.line)
        if first != entry.line:
            message = (
                f"Line {first} is also named {quoted_words(entry.name)}. Rename or remove one."
            )
            yield at_name(entry, "repeated-name", message)


def _at_words(reading: Reading, words: re.Pattern[str], flaw: Flaw) -> Problem:
    match = words.search(reading.entry.effect)
    at = match.span() if match else (0, len(reading.entry.effect))
    return placed(Flaw(flaw.level, flaw.code, flaw.message, at, match and flaw.fix), reading.entry)


def _warning(code: str, message: str, fix: str | None = None) -> Flaw:
    return Flaw("warning", code, message, (0, 0), fix)


def _attach_problems(record: CardRecord, readings: Sequence[Reading]) -> Iterator[Problem]:
    for reading in readings:
        program = reading.program
        if program is None or reading.entry.is_spell or not reading.attaches:
            continue
        attachings = t.find(program, t.Attach, into_quotes=False)
        if not record.attach_kind:
            message = (
                f"{quoted_words(reading.entry.name)} attaches this unit, so the card needs an "
                "attach kind: parasitic, symbiotic or piggyback."
            )
            yield at_name(reading.entry, "no-attach-kind", message)
        elif record.attach_kind == "parasitic" and _aims_at_allies(attachings, program):
            message = "A parasite attaches to enemies. Is this unit symbiotic, or the target wrong?"
            yield _at_words(reading, _ATTACH_WORDS, _warning("parasite-on-ally", message))
        elif record.attach_kind == "piggyback" and not _ride_ends(attachings, readings):
            message = (
                "Nothing ends this piggyback ride. Add a duration such as “for 2 turns”, or an "
                "ability that says “Detach this unit.”"
            )
            yield _at_words(reading, _ATTACH_WORDS, _warning("endless-piggyback", message))


def _aims_at_allies(attachings: list[t.Attach], program: t.Program) -> bool:
    hosts = [attach.host for attach in attachings if isinstance(attach.host, t.Target)]
    tests = [test for host in hosts for test in program.targets[host.index].kind.tests]
    return t.Side("ally") in tests or t.Side("yours") in tests


def _ride_ends(attachings: list[t.Attach], readings: Sequence[Reading]) -> bool:
    if all(attach.duration is not None for attach in attachings):
        return True
    # An unread line might do it, and has a problem of its own already.
    return any(
        each.program is None or t.Detach(t.This()) in t.walk(each.program) for each in readings
    )


def _host_problems(readings: Sequence[Reading]) -> Iterator[Problem]:
    can_attach = any(
        each.attaches if each.program else "attach" in each.entry.effect.casefold()
        for each in readings
    )
    for reading in readings:
        program = reading.program
        if program is None:
            continue
        needs_host = _HOST_WORDS.search(reading.entry.effect) and t.find(program, t.Host, False)
        advice = "Add an ability such as “-Latch On; Range 0: Attach this unit to target enemy.”"
        if _ITS_HOST.search(reading.entry.effect) and needs_host and _names_another_rider(program):
            message = (
                "“Its host” is always this unit's own host. For another unit's, write “the unit "
                "it is attached to”."
            )
            yield _at_words(reading, _ITS_HOST, _warning("whose-host", message, "this unit's host"))
        if program.when_attached == "only" and not can_attach:
            message = f"This unit has no way to attach, so it can't use this. {advice}"
            yield _at_words(reading, _ONLY_WORDS, _warning("cannot-attach", message))
        elif needs_host and not can_attach:
            message = f"This unit has no way to attach, so it never has a host. {advice}"
            yield _at_words(reading, _HOST_WORDS, _warning("cannot-attach", message))
        elif needs_host and program.trigger == t.Trigger("leave play", patient=t.This()):
            message = "A unit that has left play has no host, so this does nothing to one."
            flaw = _warning("host-gone", message, "this unit's former host")
            yield _at_words(reading, _HOST_WORDS, flaw)


def _names_another_rider(program: t.Program) -> bool:
    for node in t.walk(program, into_quotes=False):
        match node:
            case t.Kind(tests) | t.Is(t.Target(), tests) if t.Status("attached") in tests:
                return True
            case t.Detach(t.Target()):
                return True
    return False
