"""Finds what the rules of attaching keep from ever happening."""

from collections.abc import Iterator

from cards.advice.lines import Finding, Line, plain
from cards.advice.traits import ATTACKING, MOVING, called, keeps_turn_order, use_of
from cards.language import tree as t

_ATTACHED = t.Status("attached")
# Where it is the subject of "is attached", it names the rider and has to stay.
_RECEIVER = r"\b(?:this unit|the caster|it)\b(?!['’]s (?:host|attached)| is\b| has a host)"


def without_permission(line: Line) -> Iterator[Finding]:
    """A rider can't use a line that lacks the permission sentence, so it has no host to act on."""
    program, entry = line.program, line.entry
    if program.timing not in ("spell", "played") or program.when_attached != "never":
        return
    later = {id(node) for watch in line.find(t.Watch) for node in t.walk(watch)}
    for node in t.walk((program.requires, program.targets, program.effects), into_quotes=False):
        if isinstance(node, t.Attach):
            return
        # Where the card can't attach at all, `cannot-attach` has already said that of a host.
        hosted = isinstance(node, t.Host | t.OldHost) and bool(line.attachers())
        detaches = isinstance(node, t.Detach) and plain(node.who) == t.This()
        asks = isinstance(node, t.If) and _says_attached(node.condition)
        if id(node) not in later and (hosted or detaches or asks):
            deed = "cast this spell" if entry.is_spell else "play this ability"
            sentence = f"You may {deed} when attached to another unit."
            message = (
                f"This needs a host, but a rider can't {deed} unless it says “{sentence[:-1]}”."
            )
            end = len(entry.effect)
            stop = "" if entry.effect.rstrip('"”').endswith(".") else "."
            words = r"(?:detach|dislodge)\w* (?:this unit|the caster)|\bhost\b|\battached\b"
            yield Finding("no-permission", message, words, [((end, end), f"{stop} {sentence}")])
            return


def _says_attached(condition: t.Condition | None) -> bool:
    """Whether it can hold only while the source is a rider."""
    match condition:
        case t.Is(who, tests) if plain(who) == t.This():
            return _are_of_a_rider(tests)
        case t.Is(t.Host()):
            return True
        case t.Joined("and", conditions):
            return any(map(_says_attached, conditions))
    return False


def _are_of_a_rider(tests: tuple[t.Test, ...]) -> bool:
    return any(test == _ATTACHED or isinstance(test, t.RidesOn) for test in tests)


def own_rider_targeted(line: Line) -> Iterator[Finding]:
    for slot in line.program.targets:
        tests = slot.kind.tests
        if any(isinstance(test, t.RidesOn) and plain(test.host) == t.This() for test in tests):
            message = (
                "A host can't target its own rider, so this never has a target. "
                "An effect on “each” of them does reach them."
            )
            yield Finding("own-rider", message, r"\btarget\b", line.rewrites(r"\btarget\b", "each"))


def wasted_on_a_rider(line: Line) -> Iterator[Finding]:
    """Finds a help or a hindrance to attacking or moving that only a rider can ever have."""
    program = line.program
    always = program.when_attached == "only" or _says_attached(program.requires)
    guarded = [each.then for each in line.find(t.If) if _says_attached(each.condition)]
    while_attached = {id(node) for node in t.walk(tuple(guarded))}
    passive = program.timing == "passive"
    for give in line.find(t.Give):
        if itself := plain(give.who) == t.This():
            held = passive and (always or id(give) in while_attached)
            riding = held or give.duration == "detached"
        else:
            riding = passive and _are_of_a_rider(line.tests_of(give.who))
        if not riding or not keeps_turn_order(line):
            continue
        for trait in give.traits:
            if (use := use_of(trait, line)) in (ATTACKING, MOVING) and use:
                message = (
                    f"{called(trait, line)} holds only while the unit is attached, "
                    f"and a rider can't {use.deed}."
                )
                words = r"\b(?:attack|move)\b"
                if isinstance(trait, t.StatChange | t.StatSet):
                    words = rf"(?:[+-]\w+ )?\b{line.stats[trait.stat]}\b"
                hosts = [*line.rewrites(_RECEIVER, "this unit's host")] if itself else []
                others = line.rewrites(rf"([+-]\w+ ){words.rpartition('?')[2]}", r"\1DEF")
                yield Finding("wasted-on-rider", message, words, [*hosts, *others])
