"""Placeholders that phrases put in a tree for what can be known only from the whole line.

Each is a `Draft`, and also the sort of node whose place it holds.
"""

from dataclasses import dataclass, replace
from typing import Final, Literal, TypeVar

from cards.language.flaws import Flaw, Placeholder
from cards.language.nodes import (
    Amount,
    Condition,
    Draft,
    Duration,
    Each,
    Effect,
    Hint,
    Host,
    Kind,
    Node,
    Quantity,
    Ref,
    Test,
    Trait,
    Trigger,
    changed,
    rewrite,
)
from cards.language.parsing.tokens import Span

T = TypeVar("T")
Effects = tuple[Effect, ...]
Traits = tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class Mention(Draft, Ref):
    """Words that name units or hexes, kept in place so that pronouns can look back at them."""

    ref: Ref
    at: Span
    noun: Literal["unit", "hex", "spell"] = "unit"
    standing: Literal["main", "aside", "implied"] = "main"
    """How likely a later pronoun is to mean it.

    main: the sentence is about it. aside: it only locates or measures something, as in "away from
    this unit". implied: it is only described, as the host is in "attached to an enemy"; "that
    enemy" can refer to it, but "it" usually can't.
    """
    part: Literal["actor", "patient"] | None = None
    """Its part in a trigger's event."""
    single: bool = False
    """It must stand for one unit or hex."""
    host: bool = False
    """The source attaches to it in this line."""
    generic: bool = False
    """A plural with no "each" or "all", which may mean whoever fits at the time."""
    in_turn: bool = False
    """If it is a pronoun for a group, it stands for each of them in turn."""
    titled: bool = False
    """It is "your explorer" or "the enemy explorer", which names a unit and sweeps no area."""


def mention(ref: Ref, at: Span, noun: Literal["unit", "hex"] = "unit") -> Ref:
    """Brings what `ref` stands for into the line's scope."""
    return Mention(ref, at, noun)


def opening(at: Span) -> Span:
    """The phrase's first character: a span that sorts its mention before others in the phrase."""
    return at[0], at[0] + 1


def implied_host(tests: tuple[Test, ...], at: Span) -> Ref:
    """The host in "attached to an enemy", which "that enemy" can go on to mean."""
    return marked(mention(Host(tests), at), standing="implied")


def marked(ref: Ref, /, **changes: object) -> Ref:
    """The same mention with some of its fields changed."""
    return changed(ref, **changes) if isinstance(ref, Mention) else ref


def named(ref: Ref | None) -> Ref | None:
    """The reference inside a mention. Anything else is returned as it is."""
    return ref.ref if isinstance(ref, Mention) else ref


def generic_kind(ref: Ref) -> Kind | None:
    """The kind of a plural that has no "each" or "all"."""
    generic = isinstance(ref, Mention) and ref.generic
    return each.kind if generic and isinstance(each := named(ref), Each) else None


@dataclass(frozen=True, slots=True)
class OneOf(Draft, Ref):
    """A group where one unit is needed. Each is taken in turn if it can be; if not, `flaw`."""

    group: Ref
    flaw: Flaw


@dataclass(frozen=True, slots=True)
class Pick(Draft, Ref):
    """The word "target", before targets are numbered."""

    kind: Kind
    count: int = 1
    optional: bool = False
    least: int = 0
    """How many of them can't be left out, if it is optional."""


@dataclass(frozen=True, slots=True)
class Pronoun(Draft, Ref):
    word: Literal[
        "it",
        "that",
        "they",
        "anything",
        "its host",
        "the target",
        "the attacker",
        "the killer",
        "the dealer",
        "the rider",
    ]
    tests: tuple[Test, ...] = ()
    """What "that enemy" says of it."""
    hint: Hint | None = None
    avoids: Ref | None = None
    """Who it can't be: nothing is swapped with itself, or moved to its own hex."""
    is_subject: bool = False
    place: int = 0
    """The 2 of "the second target unit"."""
    is_pair: bool = False
    """The word is "both"."""
    is_past: bool = False
    """It is the "it" of "it had" or "in its place", which suits a unit that has left play."""
    adds: bool = False
    """It is said with "also", "too" or "as well"."""
    carries_on: bool = False
    """It is the "it" of "it then", which may go on with the last subject."""
    may_be_avoided: bool = False
    """It only describes a place, so it is the unit that it avoids if there is no other."""


def hinted(ref: Ref, hint: Hint) -> Ref:
    pronoun = named(ref)
    return marked(ref, ref=replace(pronoun, hint=hint)) if isinstance(pronoun, Pronoun) else ref


def as_subject(ref: Ref) -> Ref:
    word = named(ref)
    return marked(ref, ref=replace(word, is_subject=True)) if isinstance(word, Pronoun) else ref


def apart_from(who: Ref, node: T) -> T:
    """A copy of `node` in which no pronoun may be taken to mean `who`."""

    def kept_apart(part: object, describes: bool = False) -> object:
        # The "it" of "the unit it is attached to" may well be that unit.
        if isinstance(part, Pronoun) and part.hint != "self":
            return replace(part, avoids=who, may_be_avoided=describes)
        # In "this unit hits each enemy in its hex", it may be either.
        if isinstance(part, Kind) and part.noun == "unit" and who is SUBJECT and not describes:
            return part
        if isinstance(part, Kind) and not describes:
            return rewrite(part, lambda inner: kept_apart(inner, describes=True))
        return None

    return rewrite(node, kept_apart)


@dataclass(frozen=True, slots=True)
class OnlyThis(Placeholder):
    """Stands for `ref`, provided that `who` turns out to be the source."""

    who: Ref
    ref: Node
    at: Span
    of_another: Node | None = None
    """What it stands for if `who` is another unit, where the words have a meaning for one."""


@dataclass(frozen=True, slots=True)
class About(Draft, Condition):
    """Stands for `node`, and keeps a mention that the node itself has no place for."""

    who: Ref
    node: Condition


@dataclass(frozen=True, slots=True)
class AsGiven(Draft, Test):
    """Stands for `test`, with `Giver` for each mention of the source."""

    test: Test


@dataclass(frozen=True, slots=True)
class Other(Draft, Test):
    """The word "other" or "another", until it is known which unit it leaves out."""

    at: Span


@dataclass(frozen=True, slots=True)
class Unsaid(Draft, Ref):
    """What a bare "local" or "adjacent" is measured from: the source, unless that is in doubt."""


@dataclass(frozen=True, slots=True)
class Subject(Draft, Ref):
    """The subject of a verb, until the phrase that names the subject fills it in."""


SUBJECT: Ref = Subject()
UNSAID: Ref = Unsaid()


def filled(node: T, blank: Ref, ref: Ref) -> T:
    """A copy of `node` with `ref` in place of `blank`, which is SUBJECT or UNSAID."""
    return rewrite(node, lambda part: ref if part is blank else None)


@dataclass(frozen=True, slots=True)
class X(Draft, Quantity):
    at: Span


@dataclass(frozen=True, slots=True)
class ThatMuch(Draft, Quantity):
    """As much as was just rolled, or just dealt."""

    at: Span


@dataclass(frozen=True, slots=True)
class WhereX(Draft, Effect):
    amount: Amount
    at: Span


@dataclass(frozen=True, slots=True)
class Dice(Draft, Quantity):
    """An amount that is rolled, as in "1d4 DMG"."""

    dice: int
    sides: int


@dataclass(frozen=True, slots=True)
class Permission(Draft, Effect):
    when_attached: Literal["also", "only"] | None
    noun: str
    """Whether it says "spell" or "ability", or neither."""
    noun_at: Span
    at: Span
    requires: Condition | None = None
    host: Ref | None = None


@dataclass(frozen=True, slots=True)
class While(Draft, Effect):
    """A condition in a passive ability; elsewhere, how long something lasts."""

    condition: Condition
    effects: Effects
    at: Span

    def can_be_passive(self) -> bool:
        return is_passive(self.effects)


def is_passive(effects: Effects) -> bool:
    """Whether they only say "gains" or "can't", with no duration."""
    return all(each.can_be_passive() for each in effects)


@dataclass(frozen=True, slots=True)
class FollowUp(Draft, Effect):
    """A sentence that depends on the one before: "Otherwise…", "If you do…", "… instead"."""

    link: Literal[
        "otherwise",
        "if you do",
        "if you don't",
        "if you can't",
        "instead",
        "if it does",
        "if it doesn't",
    ]
    effects: Effects
    at: Span
    condition: Condition | None = None


@dataclass(frozen=True, slots=True)
class Amended(Draft, Effect):
    """A change to the sentence before: to its DMG, its piercing of Armor, or its turns."""

    how: Literal[
        "to",
        "up to",
        "by, at once",
        "by",
        "times",
        "half up",
        "half down",
        "spares",
        "leaves 1",
        "piercing",
        "unstoppable",
        "lasts",
    ]
    amount: Amount
    at: Span
    who: Ref | None = None
    only: tuple[Test, ...] | None = None
    """It is changed only for the victims that pass these."""
    of: str = ""
    """The name of the sort of effect whose amount it changes, if its words say."""
    until: Duration = None
    """How long it lasts, if that is no number of turns."""


@dataclass(frozen=True, slots=True)
class Cue:
    """A trigger as it was worded."""

    trigger: Trigger
    at: Span
    once: bool = False
    """It names one occasion: "the next time", "at the start of your next turn"."""
    skip: int = 0
    next_turns: int = 0
    """The 2 of "your next 2 turns". Counting them is safe only from the controller's own turn."""
    condition: Condition | None = None
    turns_of: Ref | None = None
    """The unit whose player's turns are meant."""
    others: tuple["Cue", ...] = ()
    """The rest of "when A or B"."""


@dataclass(frozen=True, slots=True)
class Cued(Draft, Effect):
    """Effects that wait for a trigger: the ability's own, or one that it leaves behind."""

    cue: Cue
    effects: Effects
    duration: Duration = None
    leads: bool = True
    """The trigger was written before the effects."""


WHOLE_LINE: Final = "the whole line"
"""The `of` of "this spell ignores Armor"."""

Sentences = tuple[Effects, ...]


@dataclass(frozen=True, slots=True)
class Quotation(Draft, Trait):
    """A quoted ability, which is a line of its own with a scope of its own."""

    sentences: Sentences
    text: str

    is_quotation = True


AS_IT_ENDS = -1
"""The `skip` of "when this ends", until it is set by the line's one duration."""
SAME_LINE = -1
"""The length given to "that line", until it is replaced by the line named earlier."""
