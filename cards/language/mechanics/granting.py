"""Giving a unit traits or a quoted ability for a while."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Quotation, Sentences, Traits, apart_from, hinted
from cards.language.listings import add_examples, add_search_word, spell
from cards.language.phrases.registry import AND, phrase
from cards.language.wording.effects import Wording, ability_words
from cards.language.wording.english import listed
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Give(n.Lasting):
    """A lasting effect on each unit, its amounts fixed now. In a passive, it holds continually."""

    who: n.Ref
    traits: tuple[n.Trait, ...]
    duration: n.Duration = None
    sooner: n.Until | None = None
    """What ends it before its turns have run out."""

    def hint(self) -> n.Hint | None:
        first, *others = self.traits
        # Only "can't be detached" on its own shows that the unit is a rider.
        return None if first.hint() == "rider" and others else first.hint()

    def can_be_passive(self) -> bool:
        return self.duration is None and all(trait.can_be_passive() for trait in self.traits)


@describes(Give)
def _give_words(effect: Give, say: Wording) -> str:
    parts = []
    for verb in sorted({trait.shared_verb for trait in effect.traits if trait.shared_verb}):
        sharing = (say.words(trait) for trait in effect.traits if trait.shared_verb == verb)
        parts.append(f"{verb.word} {listed(sharing, verb.joiner)}")
    parts += [say.words(trait) for trait in effect.traits if not trait.shared_verb]
    goes_unsaid = say.program.timing == "passive" or effect.traits[-1].wears_out()
    lasts = "" if goes_unsaid and effect.duration is None else f" {say.duration(effect.duration)}"
    lasts += f", or {say.duration(effect.sooner)} if that is sooner" if effect.sooner else ""
    return f"{say.subject(effect.who)} {listed(parts)}{lasts}"


@dataclass(frozen=True, slots=True)
class Granted(n.Trait):
    """A passive or triggered ability, which has no Range."""

    program: n.Program
    text: str

    is_quotation = True

    def search_words(self) -> tuple[str, ...]:
        return ("grant",)


@describes(Granted)
def _granted_words(trait: Granted, say: Wording) -> str:
    return f"has the ability “{ability_words(trait.program, say.stats)}”"


add_search_word(60, "grant", "gives a unit an ability")


@dataclass(frozen=True, slots=True)
class Granter(n.Ref):
    """In a granted passive ability: the unit that gave it, for as long as that is in play."""


@describes(Granter)
def _granter_words(ref: Granter, say: Wording) -> str:
    return "the unit that gave it this"


@phrase("QUOTE", '[the ability] " TEXT:sentences "')
def quote(sentences: Sentences, text: str) -> Traits:
    return (Quotation(sentences, text),)


@phrase("GAIN", "BONUS:first [and QUOTE:second]", "QUOTE:first [and (QUOTE:second|BONUS:second)]")
def gain(first: Traits, second: Traits = ()) -> Traits:
    return first + second


@phrase(
    "PREDICATE",
    "(gain~|get~|has|have|receive~|suffer~) GAIN:traits [DURATION]",
    "gain~ PLAIN_BONUS:traits [DURATION]",
)
@phrase("ORDER", "(give|grant) (OBJECT:who GAIN:traits | GAIN:traits to OBJECT:who) [DURATION]")
def give(traits: Traits, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    return (Give(who, traits, duration),)


@phrase(
    "STATEMENT",
    "this unit (gives|grants) (OBJECT:who GAIN:traits | GAIN:traits to OBJECT:who) [DURATION]",
)
def gives(who: n.Ref, traits: Traits, duration: n.Duration = None) -> Effects:
    """What it gives to "it", it gives to another unit."""
    return give(traits, hinted(apart_from(n.This(), who), "other"), duration)


@phrase("PREDICATE", f"(gain~|get~) GAIN:first DURATION {AND} GAIN:second DURATION:later")
def give_twice(first: Traits, duration: n.Duration, second: Traits, later: n.Duration) -> Effects:
    return give(first, SUBJECT, duration) + give(second, SUBJECT, later)


@dataclass(frozen=True, slots=True)
class Silenced(n.Trait):
    """The passive and triggered abilities and the keywords on its card don't work."""

    needs_duration = True

    def hint(self) -> n.Hint | None:
        return "harmed"

    def can_be_passive(self) -> bool:
        return False

    def search_words(self) -> tuple[str, ...]:
        return ("forbid",)


@describes(Silenced)
def _silenced_words(trait: Silenced, say: Wording) -> str:
    return "loses its printed keywords and passive and triggered abilities"


add_examples(
    320,
    "Stats",
    spell(
        '3 Uses -Defensive Attunement; Range 2: Target ally gains "If this unit has a local '
        'or adjacent Kaalik ally, it gains +2 Armor" for 5 turns.',
        note="Inside the quotes, “this unit” is the unit that gained the ability.",
    ),
)
