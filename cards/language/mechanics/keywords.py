"""The team's keywords: "gains Rooted", "each ally with Plated", "stun target enemy"."""

from dataclasses import dataclass, replace

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, OnlyThis, Traits, hinted, marked
from cards.language.flaws import Flaw
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.granting import give
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import AND, OR, list_of, phrase, same_as
from cards.language.problems import quoted_words
from cards.language.wording.effects import Wording
from cards.language.wording.english import listed
from cards.language.wording.registry import EVENTS, EventWords, describes


@dataclass(frozen=True, slots=True)
class Keyword(n.Trait):
    """The unit has the keyword, and so its text. `name` is the definition's word."""

    name: str
    number: n.Amount | None = None
    inflicted: bool = False
    """It was worded as something that happens ("stun", "becomes"), which no passive can be."""

    shared_verb = n.SharedVerb(3, "has", "and")

    def can_be_passive(self) -> bool:
        return not self.inflicted

    def search_words(self) -> tuple[str, ...]:
        return ("keyword",)


@describes(Keyword)
def _keyword_words(trait: Keyword, say: Wording) -> str:
    number = "" if trait.number is None else say.amount(trait.number)
    return f"{trait.name} ({number})" if " " in number else f"{trait.name} {number}".rstrip()


@dataclass(frozen=True, slots=True)
class LacksKeyword(n.Trait):
    """The unit is without the keyword, unless a later effect grants it again."""

    name: str


@describes(LacksKeyword)
def _lacks_words(trait: LacksKeyword, say: Wording) -> str:
    return f"loses {trait.name}"


@dataclass(frozen=True, slots=True)
class BarsKeyword(n.Trait):
    """Nothing can grant the keyword to the unit. It keeps one that it has already."""

    name: str

    shared_verb = n.SharedVerb(2, "can't", "or")


@describes(BarsKeyword)
def _bars_words(trait: BarsKeyword, say: Wording) -> str:
    return f"gain {trait.name}"


@dataclass(frozen=True, slots=True)
class EndKeyword(n.Effect):
    """Ends the lasting effects that grant these keywords. A printed one stays."""

    who: n.Ref
    names: tuple[str, ...]

    def search_words(self) -> tuple[str, ...]:
        return ("dispel",)


@describes(EndKeyword)
def _end_words(effect: EndKeyword, say: Wording) -> str:
    return f"every effect that gives {say.ref(effect.who)} {listed(effect.names, 'or')} ends"


@dataclass(frozen=True, slots=True)
class HasKeyword(n.Test):
    """It has one of these, with any number."""

    names: tuple[str, ...]

    def adjective(self) -> str:
        return listed(self.names, "or")


@describes(HasKeyword)
def _has_words(test: HasKeyword, say: Wording) -> str:
    return test.adjective()


# The trigger's `about` is the keyword. Only a lasting effect that newly gives it sets this off.
EVENTS["keyword"] = EventWords("", "gains {about}", "", "the unit that gained it")

add_search_word(61, "keyword", "has a keyword, or gives one")

# A PLAIN_KEYWORD takes no number, and a NUMBERED_KEYWORD takes one. A KEYWORD_VERB means its
# keyword's name. An UNKNOWN_KEYWORD is a word with a capital that stands where a keyword would.

same_as("KEYWORD_NAME", "PLAIN_KEYWORD:it", "NUMBERED_KEYWORD:it")
list_of("KEYWORDS", "KEYWORD", AND)
list_of("ALL_KEYWORDS", "ONE_KEYWORD", AND)
list_of("ANY_KEYWORD", "ONE_KEYWORD", OR)


@phrase("ONE_KEYWORD", "KEYWORD_NAME:name")
def one_keyword(name: str) -> tuple[str, ...]:
    return (name,)


@phrase("KEYWORD", "PLAIN_KEYWORD:name", "NUMBERED_KEYWORD:name AMOUNT")
def keyword(name: str, amount: n.Amount | None = None) -> Traits:
    return (Keyword(name, amount),)


@phrase("KEYWORD", "NUMBERED_KEYWORD:name")
def without_number(name: str, at: Span) -> Traits:
    message = f"{name} takes a number, as in “{name} 1”."
    return keyword(name, (Flaw("error", "keyword-number", message, at, f"{name} 1")))


@phrase("KEYWORD", "UNKNOWN_KEYWORD:name [NUMBER]")
def unknown(name: str, at: Span, number: int | None = None) -> Traits:
    return keyword(name, (Flaw("unread", "unknown-keyword", no_such_keyword(name), at)))


@phrase("KEYWORD_TEST", "UNKNOWN_KEYWORD:name")
def with_unknown(name: str, at: Span) -> tuple[Flaw]:
    return ((Flaw("unread", "unknown-keyword", no_such_keyword(name), at)),)


def no_such_keyword(name: str) -> str:
    return f"There is no keyword {quoted_words(name)}. Define it, and the checker will play it."


@phrase(
    "GAIN",
    f"[the keyword~] KEYWORDS:first [{AND} (BONUS:second|QUOTE:second)]",
    f"(BONUS:first|QUOTE:first) {AND} KEYWORDS:second",
)
def gained(first: Traits, second: Traits = ()) -> Traits:
    return first + second


@phrase("PREDICATE", "(is|are) [now] KEYWORDS [DURATION]")
def is_so(keywords: Traits, duration: n.Duration = None) -> Effects:
    return give(keywords, SUBJECT, duration)


@phrase("PREDICATE", "(become~|fall~|turn~) KEYWORDS [DURATION]")
@phrase("ORDER", "make OBJECT:who KEYWORDS [DURATION]")
@phrase("ORDER", "(apply|inflict) KEYWORDS (to|on) OBJECT:who [DURATION]")
def inflict(keywords: Traits, who: n.Ref = SUBJECT, duration: n.Duration = None) -> Effects:
    traits = (replace(k, inflicted=True) if isinstance(k, Keyword) else k for k in keywords)
    return give(tuple(traits), who, duration)


@phrase("INFLICTING", "PLAIN_VERB:name", "NUMBERED_VERB:name NUMBER")
def verb(name: str, number: int | None = None) -> Traits:
    return keyword(name, number)


list_of("INFLICTINGS", "INFLICTING", "and")


@phrase("ORDER", "INFLICTINGS:keywords OBJECT:who [DURATION]")
def do_to(keywords: Traits, who: n.Ref, duration: n.Duration = None) -> Effects:
    """A unit does this to another, which settles "when this unit hits an enemy, stun it"."""
    return inflict(keywords, hinted(who, "other"), duration)


@phrase("STATEMENT", "WHO:doer INFLICTINGS:keywords OBJECT:who [DURATION]")
def this_inflicts(
    doer: n.Ref, keywords: Traits, who: n.Ref, at: Span, duration: n.Duration = None
) -> Effects:
    return ((OnlyThis(doer, do_to(keywords, who, duration)[0], at)),)


@phrase("PREDICATE", "((is|are) no longer | stop~ being) (ANY_KEYWORD:names|ALL_KEYWORDS:names)")
@phrase("ORDER", "(remove|end|cure|clear) ALL_KEYWORDS:names (from|on) OBJECT:who")
def end_keyword(names: tuple[str, ...], who: n.Ref = SUBJECT) -> Effects:
    return (EndKeyword(who, names),)


@phrase("PREDICATE", "lose~ ALL_KEYWORDS:names [DURATION]")
def lose_keyword(names: tuple[str, ...], duration: n.Duration = None) -> Effects:
    return give(tuple(map(LacksKeyword, names)), SUBJECT, duration)


@phrase("ACTION", "(be|become|gain) ANY_KEYWORD:names")
def barred(names: tuple[str, ...]) -> Traits:
    return tuple(map(BarsKeyword, names))


@phrase("ACTION", f"be (ANY_KEYWORD:names {OR} SUFFERINGS | SUFFERINGS {OR} ANY_KEYWORD:names)")
def barred_and_spared(names: tuple[str, ...], sufferings: Traits) -> Traits:
    return barred(names) + sufferings


@phrase("PREDICATE", "(is|are) immune to [being] (ANY_KEYWORD:names|ALL_KEYWORDS:names) [DURATION]")
def immune(names: tuple[str, ...], duration: n.Duration = None) -> Effects:
    return give(barred(names), SUBJECT, duration)


@phrase("PREDICATE", "(is|are) immune to PLAIN_VERB:name [DURATION]")
def immune_to_verb(name: str, duration: n.Duration = None) -> Effects:
    return immune((name,), duration)


@phrase("STATUS", "ANY_KEYWORD:names")
@phrase("KEYWORD_TEST", "ANY_KEYWORD:names")
def with_any(names: tuple[str, ...]) -> Tests:
    return (HasKeyword(names),)


@phrase("KEYWORD_TEST", "[both] KEYWORD_NAME:first and KEYWORD_NAME:second")
def with_both(first: str, second: str) -> Tests:
    return HasKeyword((first,)), HasKeyword((second,))


same_as("QUALIFIER", "(with | (that|who) (has|have)) KEYWORD_TEST:it")


@phrase("ADJECTIVE", "non [-] ONE_KEYWORD:names")
@phrase(
    "QUALIFIER",
    "(without | (that|who) (doesn't|don't|does not|do not) have | that lack~) ANY_KEYWORD:names",
)
def without(names: tuple[str, ...]) -> Tests:
    return (n.Not(HasKeyword(names)),)


@phrase("FACT", "WHO HAVE KEYWORD_TEST:tests")
def has_keyword(who: n.Ref, have: bool, tests: Tests) -> n.Condition | None:
    if getattr(who, "generic", False):
        return None
    return n.Is(who, tests) if have else n.Unless(n.Is(who, tests))


@phrase("EVENT", "PARTY:patient (becomes|gains) KEYWORD_NAME:name")
def gains_keyword(patient: n.Ref, name: str) -> n.Trigger:
    return n.Trigger("keyword", None, marked(patient, part="patient"), about=name)


add_examples(
    1400,
    "Keywords and statuses",
    ability(
        "-Plated 1 (It gets +1 Armor.)",
        note="Words in brackets are a reminder. Several can share a line: “-Plated 1, Rooted”.",
    ),
    spell("2 Uses -Harden; Range 2: Target ally gains Plated 3 for 2 turns."),
    spell(
        "2 Uses -Concuss; Range 2: Stun target enemy for 2 turns.",
        note="A keyword with a verb is a status: “is stunned” and “becomes stunned” work too.",
    ),
    ability("-Bully: This unit gets +2 DMG against stunned enemies."),
    ability("-Smelling Salts; Range 2: Target ally is no longer stunned."),
    ability("-Acid Mist: Adjacent enemies lose Plated."),
    ability("-Thick Skull: This unit can't be stunned."),
    note="A keyword is your own: a name, and the card text that it stands for. These examples "
    "suppose Plated N (+N Armor), Rooted and Stunned.",
)
