"""Rewrites for doubts that the words alone show. Only those that then run are offered."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cards.language.flaws import Flaw, Rewrite

_NOUN = r"(?:units?|all(?:y|ies)|enem(?:y|ies)|assistants?|(?-i:[A-Z]\w+)(?! (?:unit|all|enem)))"
_DURATION = r"(?:for \w+ turns?|until (?:the )?end of (?:the )?turn|until your next turn|this turn)"
_HARM = r"(?:dmg|damage)"
_START = r"(?:^|(?<=\. ))"
_END = r"(?<=\w)(?: as well| too)?(?=\.?$|\. (?:You may|Cast this|Play this) )"
_LENGTHS = (" until your next turn", " for 2 turns", " permanently")


class Doubt(NamedTuple):
    opening: str
    """A pattern for the start of its message."""
    words: str
    """A pattern for the words that it is about."""
    meanings: tuple[str, ...] | Callable[[re.Match[str]], Iterable[str]]
    """Each way to mean them. A string may name the pattern's groups."""


def _lower(words: str) -> str:
    return words[0].lower() + words[1:]


def _upper(words: str) -> str:
    return words[0].upper() + words[1:]


def _anchors(found: re.Match[str]) -> Iterator[str]:
    """The units that the words before these have brought up."""
    before = found.string[: found.start()].casefold()
    fights = re.search(r"\b(?:hit|attack|miss)", before)
    yield "this unit"
    if "target" in before:
        yield "the target"
    if fights and not re.search(r"this unit (?:hit|attack|miss)", before):
        yield "the attacker"
    if fights and not re.search(r"this unit is (?:hit|attacked|missed)", before):
        yield "the defender"
    if re.search(r"\beach\b.* for each $", before):
        yield "it"


def _other_than(article: str) -> Callable[[re.Match[str]], Iterator[str]]:
    def meanings(found: re.Match[str]) -> Iterator[str]:
        is_enemy = "enem" in found[1].casefold()
        anchors = (each for each in _anchors(found) if not (is_enemy and each == "this unit"))
        return (f"{article}{found[1]} other than {each}" for each in anchors)

    return meanings


def _each_way(found: re.Match[str]) -> Iterator[str]:
    """The second order is for where "1 hex away from" could describe the unit before it."""
    for anchor in (*_anchors(found), "the target hex"):
        yield f"{found[1]} away from {anchor}"
        yield f"away from {anchor} by {found[1]}"


def _condition_first(found: re.Match[str]) -> Iterator[str]:
    """For both effects, and for the second alone."""
    subject, verb, first, second, condition = found.groups()
    yield f"{_upper(condition)}, {_lower(subject)} {verb} {first} and {second}"
    yield f"{subject} {verb} {first}. {_upper(condition)}, {_lower(subject)} {verb} {second}"


def _before_or_after_the_damage(found: re.Match[str]) -> Iterator[str]:
    first, asked, more = found.groups()
    dealt = re.search(r"[0-9]+", first)
    if dealt:
        yield f"{first}. If {asked}, deal {int(dealt[0]) + int(more)} DMG instead"
    yield f"{first}. Then if {asked}, deal {more} DMG to it"


def _each_amount(found: re.Match[str]) -> Iterator[str]:
    earlier = re.findall(rf"\b([0-9]+) (?:{_HARM}|life)", found.string[: found.start()], re.I)
    return (f"{number} {found[1]}" for number in earlier)


def _dealt_or_printed(found: re.Match[str]) -> Iterator[str]:
    yield from _each_amount(found)
    yield f"{found[1]} equal to the DMG dealt"


def _as_long_as_the_rest(found: re.Match[str]) -> Iterator[str]:
    """The line's own duration comes first, if it has one."""
    own = re.search(_DURATION, found.string, re.IGNORECASE)
    return iter((f" {own[0].lower()}", _LENGTHS[-1]) if own else _LENGTHS)


def _asked_first(found: re.Match[str]) -> Iterator[str]:
    harm, target, asked, result = found.groups()
    yield f"If {target} {asked}, {result}. {harm} it"
    yield f"{harm} {target}. Then if it {asked}, {result}"


def regroupings(text: str) -> Iterator[str]:
    """The same words, in orders that settle what a last condition, duration or place goes with."""
    last = re.search(rf",? ({_DURATION}|(?:if|while) [^.,]+)(?=\.?$)", text, re.IGNORECASE)
    joint = re.search(r",? (?:and then|and|then|but) ", text)
    if last and "." not in text[: last.start()]:
        first, ending = _upper(last[1]), text[last.end() :]
        yield f"{first}, {_lower(text[: last.start()])}{ending}"
        if joint and joint.end() < last.start():
            yield f"{text[: joint.start()]}. {first}, {text[joint.end() : last.start()]}{ending}"
    elif joint:
        yield f"{text[: joint.start()]}. {_upper(text[joint.end() :])}"
    if nested := re.search(
        rf"( (?:adjacent|local|next) to an? (?:\w+ )?{_NOUN})(?: that is)?( (?:in|on|with) [^.,]+)",
        text,
    ):
        yield f"{text[: nested.start()]}{nested[2]}{nested[1]}{text[nested.end() :]}"
    if options := re.search(
        rf"^(.+ gets?|.+ gains?) (?:your choice of |either )?([+-].+ or [+-]\w+ \w+)( {_DURATION})",
        text,
    ):
        each = re.split(r",? or |, ", options[2])
        modes = (f"{_lower(options[1])} {one}{options[3]}" for one in each)
        yield f"Choose one: {'; or '.join(modes)}{text[options.end() :]}"


_OTHER = "It isn't clear which unit is left out"
_WHOSE_DURATION = "It isn't clear which of these effects the duration"
_STOCK = (
    Doubt(
        _OTHER,
        rf"\bother ((?:\w+ ){{0,3}}?{_NOUN})\b",
        _other_than(""),
    ),
    Doubt(
        _OTHER,
        rf"\b(?:another|a different) ((?:\w+ ){{0,3}}?{_NOUN})\b",
        _other_than("any "),
    ),
    Doubt(
        _OTHER,
        rf"\banother (target (?:\w+ ){{0,3}}?{_NOUN})\b",
        _other_than(""),
    ),
    Doubt(
        "It isn't clear which unit “[Tt]he target” means",
        r"^((?:(?!target).)*?)\bthe target\b",
        lambda found: (f"{found[1]}target {noun}" for noun in ("enemy", "ally", "unit")),
    ),
    Doubt(
        "It isn't clear whom this is counted around",
        rf"\b(local|adjacent) ((?:\w+ ){{0,2}}?{_NOUN})\b",
        (r"\2 \1 to this unit", r"\2 \1 to it"),
    ),
    Doubt(
        "It isn't clear where .* is measured from",
        r"\bthe same hex\b",
        ("this unit's hex", "the target's hex"),
    ),
    Doubt(
        "It isn't clear whether the place is meant for both",
        rf"\b((local|adjacent) [^.]* and) ((?:\w+ )?{_NOUN})\b",
        lambda found: (
            f"{found[1]} {found[2].lower()} {found[3]}",
            f"{found[1]} {found[3]} in play",
        ),
    ),
    Doubt(
        "Say which way it goes",
        r"(?:back )?(\w+ hex(?:es)?)(?: away| back)?(?=[.,]|$| and)",
        _each_way,
    ),
    Doubt(
        _WHOSE_DURATION,
        rf"( ({_DURATION}),? (?:and|but) [^.]*?)(?=\.|$)",
        (r"\1 \2", r"\1 permanently"),
    ),
    Doubt(
        _WHOSE_DURATION,
        rf"(?<!turn)(?<!turns),? and (?![+-])([^.]*? ({_DURATION}))",
        (r" \2 and \1", r" permanently and \1"),
    ),
    Doubt(
        "It isn't clear how long this lasts|Say how long this lasts|To make this hold all the time",
        _END,
        _as_long_as_the_rest,
    ),
    Doubt(
        "An effect starts at once",
        r"\b(?:(?:on|during|for) )?(?:its |their )?next turn\b",
        ("until the end of its next turn",),
    ),
    Doubt(
        "It isn't clear whether this waits for the duration",
        r"(for (\w+ turns?))\W+(?:and )?afterwards?,? ",
        (r"\1. In \2, ", r"\1, and "),
    ),
    Doubt("Say since when", r"(?<=\w)(?=, )", (" this turn", " last turn")),
    Doubt("It isn't clear whether the condition holds", r"\. It\b", (" and it",)),
    Doubt(
        "It isn't clear how much of this the condition is for",
        rf"{_START}([^.]+?) (gets?|gains?|has|have) ([^.]+?),? (?:and|but) (?:gets? |gains? |has )?"
        r"([^.]+?) ((?:if|while|as long as) [^.]+)",
        _condition_first,
    ),
    Doubt(
        "It isn't clear which unit the condition is about",
        r"\b(if|while|unless|as long as) (?:it is |it['’]s |they are |(?=attached|engaged))",
        tuple(rf"\1 {each} is " for each in ("this unit", "that unit", "that enemy", "that ally")),
    ),
    Doubt(
        "It isn't clear whether this is asked of each unit",
        r"\b(units?|all(?:y|ies)|enem(?:y|ies))( [^.]*?) "
        r"unless (?:it is|it['’]s|they are) (?:an? )?((?-i:[A-Z]\w+))",
        (r"non-\3 \1\2",),
    ),
    Doubt("“[^”]*” works in a passive ability", r"\b(?:while|as long as)\b", ("if",)),
    Doubt(
        "It isn't clear whether this is its Life before the DMG or after",
        rf"{_START}([^.]+)\. (?:then,? )?if ([^.,]+), deal ([0-9]+) more(?: {_HARM})?(?: to it)?",
        _before_or_after_the_damage,
    ),
    Doubt(
        "This is asked once the DMG is dealt",
        rf"{_START}(deal \w+ {_HARM} to) (target [^.]+)\. If it ((?:is|has) [^.,]+), ([^.]+)",
        _asked_first,
    ),
    Doubt(
        "It isn't clear whether this is the DMG before Armor",
        rf"\b(?:that much|the same amount of|as much) ({_HARM})",
        _dealt_or_printed,
    ),
    Doubt(
        "It isn't clear which of the amounts before it",
        rf"\b(?:that much|the same amount of|as much) ({_HARM}|life)",
        _each_amount,
    ),
    Doubt(
        "It isn't clear whose stat",
        r"\b((?:this unit|the caster) deals) ([^.]* equal to (?:\w+ )?)(?:its|th[\w ]+['’]s) ",
        (r"\1 \2this unit's ", r"deal \2the target's "),
    ),
    Doubt(
        "The hexes between two units", r"\bthe number of hexes between\b", ("the distance between",)
    ),
    Doubt(
        "The hexes between two units",
        rf"\b(?:1|one) ({_HARM} to [^.]+) for each hex between ([^.]+)",
        (r"\1 equal to the distance between \2",),
    ),
    Doubt(
        "It isn't clear which unit “the attacker”",
        rf"\b(is damaged|takes {_HARM}|is dealt {_HARM})\b",
        (r"\1 by an attack",),
    ),
    Doubt("This comes before the attack's DMG", r"\bis hit\b", ("takes DMG from an attack",)),
    Doubt("It isn't clear which caster", r"\bthe caster\b", ("that spell's caster", "this unit")),
    Doubt("This can be read in more than one way", r".+", lambda found: regroupings(found[0])),
)


def stock_rewrites(flaw: Flaw, text: str) -> Iterator[Rewrite]:
    for opening, words, meanings in _STOCK:
        if re.match(opening, flaw.message) and (found := re.search(words, text, re.IGNORECASE)):
            for each in meanings(found) if callable(meanings) else map(found.expand, meanings):
                yield Rewrite(found.span(), _upper(each) if found[0][:1].isupper() else each)
