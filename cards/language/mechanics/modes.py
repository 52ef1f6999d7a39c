"""A choice between effects, made on declaring: "Choose one: …; or …"."""

import re
from dataclasses import dataclass, replace
from itertools import combinations

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, Permission, Pick, Sentences, Traits
from cards.language.flaws import ambiguity
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.conditions import If
from cards.language.mechanics.granting import Give, give
from cards.language.mechanics.sequences import said_of
from cards.language.mechanics.stats import StatChange
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import GRAMMAR, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.english import bounds
from cards.language.wording.registry import describes

MAX_MODES = 6


@dataclass(frozen=True, slots=True)
class Mode(n.Effect):
    """One thing that can be chosen. `slots` are the indexes of the targets that only it has."""

    effects: Effects
    slots: tuple[int, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Modes(n.Effect):
    """From `least` to `most` of `effects`, each a `Mode`. It is never run: see `in_modes`."""

    effects: Effects
    least: int = 1
    most: int = 1

    def search_words(self) -> tuple[str, ...]:
        return ("choose",)

    def ways(self) -> list[tuple[int, ...]]:
        """Each set of modes that can be chosen, numbered from 1."""
        numbers, sizes = range(1, len(self.effects) + 1), range(self.least, self.most + 1)
        return [way for size in sizes for way in combinations(numbers, size)]


@dataclass(frozen=True, slots=True)
class TypedMode(n.Draft, n.Effect):
    """A mode before its sentences are joined. No other mode's pronouns can look into `at`."""

    sentences: Sentences
    at: Span
    text: str


def in_modes(program: n.Program, chosen: tuple[int, ...]) -> n.Program:
    """The program with only these modes, and only their targets, numbered afresh."""
    modes = n.find(program.effects, Mode, into_quotes=False)
    picked = [modes[number - 1] for number in chosen]
    dropped = {slot for mode in modes for slot in mode.slots}
    dropped -= {slot for mode in picked for slot in mode.slots}
    kept = [index for index in range(len(program.targets)) if index not in dropped]

    def spliced(effect: n.Effect) -> Effects:
        if isinstance(effect, Modes):
            return tuple(part for mode in picked for part in mode.effects)
        if isinstance(effect, If):
            return (replace(effect, then=tuple(p for e in effect.then for p in spliced(e))),)
        return (effect,)

    effects = tuple(part for effect in program.effects for part in spliced(effect))
    targets = tuple(program.targets[index] for index in kept)
    return n.rewrite(
        replace(program, effects=effects, targets=targets, also=()),
        lambda node: n.Target(kept.index(node.index)) if type(node) is n.Target else None,
    )


@describes(Mode)
def _mode_words(mode: Mode, say: Wording) -> str:
    return say.effects(mode.effects)


@describes(Modes)
def _modes_words(effect: Modes, say: Wording) -> str:
    many = bounds(effect.least, effect.most)
    when = "as it goes on the stack" if say.program.trigger else "on declaring"
    modes = (f"({number}) {say.words(mode)}" for number, mode in enumerate(effect.effects, 1))
    own_targets = any(each.slots for each in n.find(effect, Mode))
    only = ", with only the targets that it needs" if own_targets else ""
    return f"choose {many} of these {when}{only}: {'; '.join(modes)}"


add_search_word(210, "choose", "offers a choice between effects")

table(
    "HOW_MANY_MODES",
    {"one|1": (1, 1), "two|2": (2, 2), "three|3": (3, 3), "one or (both|more)": (1, MAX_MODES)},
)


table("HOW_MANY_MODES", {"up to (two|2)": (1, 2)})


@phrase(
    "CHOOSING",
    "[you] (choose|pick|select|do) HOW_MANY_MODES:many [of (the following|these)] "
    "[effect~|option~|mode~] (: [-]|- [-]|,|.)",
    "choose (:|-) | [choose] either",
)
def choosing(many: tuple[int, int] = (1, 1)) -> tuple[int, int]:
    return many


@phrase("MODE_SENTENCES", "SENTENCE [. MODE_SENTENCES:rest]")
def mode_sentences(sentence: Effects, rest: Sentences = ()) -> Sentences | None:
    return None if n.find(sentence, Permission) else (sentence, *rest)


# Any sentence could be a mode, so looking for modes in every line would be slow.
for _category in ("MODE", "SHORT_MODE", "PREDICATE_MODE", "GAIN_MODE"):
    GRAMMAR.needed_words[_category] = frozenset(
        {"or", "choose", "pick", "select", "do", "chooses", "picks"}
    )


@phrase("MODE", "MODE_SENTENCES:sentences")
def mode(sentences: Sentences, at: Span, text: str) -> TypedMode:
    return TypedMode(sentences, at, text)


Typed = tuple[TypedMode, ...]
# Where commas part the modes, a comma can't also join two clauses of one mode.
_HARMLESS_COMMA = re.compile(r"^(if|for|until) [^,]*,|, (then|and|but|where|rounded)\b", re.I)


@phrase("SHORT_MODE", "MODE")
def short_mode(mode: TypedMode) -> TypedMode | None:
    plain = len(mode.sentences) == 1 and "," not in _HARMLESS_COMMA.sub("", mode.text)
    return mode if plain else None


@phrase("LAST_MODE", "MODE")
def last_mode(mode: TypedMode) -> TypedMode:
    if len(mode.sentences) == 1:
        return mode
    message = (
        "It isn't clear whether the last sentence belongs to the last mode or to all of them. "
        "Join it with “and”, or put it before “Choose one”."
    )
    return replace(mode, sentences=((ambiguity(message, mode.at),),))


_BULLET = "(•|·|●|-|< (NUMBER:_|a|b|c|d) >|(NUMBER:_|a|b|c|d) (>|.))"
_APART = "(; [or] | . or [,] | / | [.] - or -)"


@phrase("PARTED_MODES", f"MODE {_APART} (PARTED_MODES:rest | LAST_MODE:last)")
@phrase("LISTED_MODES", "SHORT_MODE:mode ((,|[,] or) LISTED_MODES:rest | [,] or SHORT_MODE:last)")
@phrase("BULLETED_MODES", f"{_BULLET} MODE [[.|;|,] [or] BULLETED_MODES:rest]")
@phrase("TWO_SENTENCES", "SHORT_MODE:mode . SHORT_MODE:last")
def several(mode: TypedMode, rest: Typed = (), last: TypedMode | None = None, _: int = 0) -> Typed:
    return (mode, *rest, *([last] if last else []))


_MODES = "(PARTED_MODES:modes|LISTED_MODES:modes|BULLETED_MODES:modes|TWO_SENTENCES:modes)"


# The modes run to the end of the text, so that a semicolon between two never ends the sentence.
@phrase("TEXT", f"[CUE ,] [if CONDITION ,] [then] CHOOSING:many {_MODES} [. [SENTENCE:last [.]]]")
def choose_modes(
    many: tuple[int, int],
    modes: Typed,
    cue: Cue | None = None,
    condition: n.Condition | None = None,
    last: Effects | None = None,
) -> Sentences | None:
    if not many[0] < len(modes) <= MAX_MODES or not (last is None or n.find(last, Permission)):
        return None
    effects: Effects = (Modes(modes, many[0], min(many[1], len(modes))),)
    effects = (If(condition, effects),) if condition else effects
    return ((Cued(cue, effects),) if cue else effects, *([last] if last else []))


_YOURS = "[, your choice | < your choice > | - your choice]"
_MAY_COVER_BOTH = re.compile(
    r"\b(if|unless|not|can.?t|cannot|instead|when|whenever|at|may)\b", re.I
)


@phrase("TEXT", f"SHORT_MODE:first [,] or SHORT_MODE:last {_YOURS} [.]")
def plain_or(first: TypedMode, last: TypedMode, text: str) -> Sentences | None:
    """With no "choose one", each side has to be a whole order with its own target."""
    lasting = any(each.duration is None for each in n.find(first, n.Lasting))
    plain = not (lasting or _MAY_COVER_BOTH.search(text) or " and " in text)
    whole = n.find(first, Pick) and n.find(last, Pick)
    return choose_modes((1, 1), (first, last)) if plain and whole else None


@phrase("PREDICATE_MODE", "PREDICATES:effects")
def predicate_mode(effects: Effects, at: Span, text: str) -> TypedMode:
    return TypedMode((effects,), at, text)


@phrase("TEXT", f"[CUE ,] WHO either PREDICATE_MODE:first [,] or PREDICATE_MODE:last {_YOURS} [.]")
def either_of_one(
    who: n.Ref, first: TypedMode, last: TypedMode, cue: Cue | None = None
) -> Sentences | None:
    modes = (replace(m, sentences=(said_of(who, m.sentences[0]).effects,)) for m in (first, last))
    return choose_modes((1, 1), tuple(modes), cue)


@phrase("GAIN_MODE", "GAIN:traits")
def gain_mode(traits: Traits, at: Span, text: str) -> TypedMode | None:
    """Commas part the modes."""
    return None if "," in text else TypedMode((give(traits),), at, text)


@phrase(
    "TEXT",
    "[CUE ,] (give WHO | [choose one (:|-)] WHO (gain~|get~)) [either|your choice of]"
    " GAIN_MODE:first "
    "[, GAIN_MODE:second] [,] or GAIN_MODE:last [< your choice >] [DURATION] [.]",
)
def either_gain(
    who: n.Ref,
    first: TypedMode,
    last: TypedMode,
    second: TypedMode | None = None,
    cue: Cue | None = None,
    duration: n.Duration = None,
) -> Sentences | None:
    def given(node: object) -> Give | None:
        return Give(who, node.traits, duration) if isinstance(node, Give) else None

    if duration is None:
        return None
    modes = tuple(n.rewrite(each, given) for each in (first, second, last) if each)
    return choose_modes((1, 1), modes, cue)


@phrase("STAT_CHOICE", "CHANGEABLE:stats")
def stat_choice(stats: tuple[str, ...], at: Span, text: str) -> TypedMode:
    return TypedMode((give((StatChange(stats[0], 1),)),), at, text)


_A_STAT = "STAT_CHOICE:first [, STAT_CHOICE:second] [,] or STAT_CHOICE:last"
_CHANGES = "WHO (gain~|get~) SIGN NUMBER"


@phrase(
    "TEXT",
    f"choose {_A_STAT} . {_CHANGES} (to|in) (that | the chosen) stat DURATION [.]",
    f"{_CHANGES} [to] [its | either | your choice of] {_A_STAT} [< your choice >] DURATION [.]",
)
def either_stat(
    who: n.Ref,
    sign: int,
    number: int,
    first: TypedMode,
    last: TypedMode,
    duration: n.Duration,
    second: TypedMode | None = None,
) -> Sentences | None:
    def sized(node: object) -> StatChange | None:
        return n.changed(node, amount=sign * number) if isinstance(node, StatChange) else None

    first, second, last = n.rewrite((first, second, last), sized)
    return either_gain(who, first, last, second, duration=duration)


add_examples(
    1320,
    "Dice and choices",
    spell(
        "2 Uses -Two Edges; Range 2: Choose one: Deal 2 DMG to target enemy; or target ally "
        "regains 2 Life.",
        note="You choose on declaring, and then pick only that mode's targets.",
    ),
    ability(
        "-Stance: At the end of your turn, choose one: this unit regains 1 Life; or this unit "
        "gets +2 DEF until your next turn."
    ),
)
