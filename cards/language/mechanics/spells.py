"""A spell as a target: countering it, and changing what it is aimed at."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Cue, Cued, Effects, Mention, Other, Pick, marked, mention, named
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ENEMY, YOURS, Tests
from cards.language.phrases.qualifiers import anywhere
from cards.language.phrases.registry import list_of, phrase, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class ThatSpell(n.Draft, n.Ref):
    """The line's target spell, or the one that set it off."""

    at: Span


@dataclass(frozen=True, slots=True)
class CasterOf(n.Ref):
    """A unit casts one spell in a turn, so a reference to a spell stands for its caster."""

    spell: n.Ref


@describes(CasterOf)
def _caster_words(ref: CasterOf, say: Wording) -> str:
    return "that spell's caster"


@dataclass(frozen=True, slots=True)
class AimsAt(n.Test):
    """One of the targets of the spell that it is casting is among these."""

    ref: n.Ref


@describes(AimsAt)
def _aims_words(test: AimsAt, say: Wording) -> str:
    refs = test.ref.refs if isinstance(test.ref, n.Several) else (test.ref,)
    return f"aiming it at {' or '.join(map(say.any_of, refs))}"


@dataclass(frozen=True, slots=True)
class CounterSpell(n.Effect):
    spell: n.Ref

    def search_words(self) -> tuple[str, ...]:
        return ("counterspell",)


@describes(CounterSpell)
def _counter_words(effect: CounterSpell, say: Wording) -> str:
    return "that spell is countered: it does nothing, and its use stays spent"


@dataclass(frozen=True, slots=True)
class Retarget(n.Effect):
    """One target of the spell becomes one of `to`, or anything if that is None."""

    spell: n.Ref
    to: n.Ref | None = None

    def search_words(self) -> tuple[str, ...]:
        return ("counterspell",)


@describes(Retarget)
def _retarget_words(effect: Retarget, say: Wording) -> str:
    new = say.any_of(effect.to) if effect.to else "another"
    new += " of your choice" if effect.to is None or isinstance(effect.to, n.Each) else ""
    return f"change a target of that spell to {new}, provided that its caster could declare that"


@dataclass(frozen=True, slots=True)
class Uncounterable(n.Effect):
    """It does nothing as it resolves. `CounterSpell` looks for it in the spell."""


@describes(Uncounterable)
def _uncounterable_words(effect: Uncounterable, say: Wording) -> str:
    return "this spell can't be countered"


table("SENTENCE", {"this spell can't be countered": (Uncounterable(),)})
add_search_word(230, "counterspell", "counters a spell or changes its target")

list_of("SPELL_QUALIFIERS", "SPELL_QUALIFIER", "")
table(
    "SPELL_QUALIFIER",
    {
        "[that is] being cast | on the stack | (in|within) range": (),
        "[that] your opponent controls | [that] you don't control": (ENEMY,),
        "[that] you control": (YOURS,),
    },
)
table("SPELL_SIDE", {"enemy ['s] | opposing | hostile": (ENEMY,), "friendly | allied": (YOURS,)})


@phrase(
    "SPELL_QUALIFIER", "[that (is|was)] [being] cast by A_UNIT:kind", "that A_UNIT:kind is casting"
)
def cast_by(kind: n.Kind) -> Tests:
    return tuple(test for test in kind.tests if test != n.InRange())


@phrase(
    "SPELL_QUALIFIER",
    "(that targets | [that is] (targeting|aimed at) | cast (on|at)) (AIMED_AT:ref)",
)
def aimed_at(ref: n.Ref) -> Tests:
    return (AimsAt(ref),)


@phrase("AIMED_AT", "WHO")
def aimed_at_one(who: n.Ref) -> n.Ref | None:
    return None if isinstance(named(who), Pick) else marked(who, standing="aside")


@phrase("AIMED_AT", "A_UNIT:kind")
def aimed_at_any(kind: n.Kind) -> n.Ref:
    return anywhere(kind)


@phrase("AIMED_AT", "AIMED_ONE:first or AIMED_AT:second")
def aimed_at_either(first: n.Ref, second: n.Ref) -> n.Ref:
    return n.Several((first, second))


table("AIMED_ONE", {"this unit": n.This()})


@phrase(
    "SPELL", "(target|a|an) [SPELL_SIDE:side|TRIBE:side] [declared] spell [SPELL_QUALIFIERS:tests]"
)
def target_spell(at: Span, side: Tests = (), tests: Tests = ()) -> n.Ref:
    return Mention(Pick(n.Kind(side + tests, "spell")), at, "spell", "aside")


@phrase("SPELL", "it | (that|the) spell")
def that_spell(at: Span) -> n.Ref:
    return ThatSpell(at)


@phrase(
    "WHO",
    "(its | (that|the) [countered] spell 's) caster",
    "the caster of that spell",
    "(the (unit|enemy) that|whoever) cast (it|that spell)",
)
def its_caster(at: Span) -> n.Ref:
    return mention(CasterOf(ThatSpell(at)), at)


@phrase("ORDER", "(counter|cancel|negate|nullify|interrupt) SPELL")
@phrase("ORDER", "(stop SPELL | (stop|prevent) SPELL from (happening|resolving|taking effect))")
@phrase("STATEMENT", "SPELL (is (countered|cancelled|canceled|negated) | has no effect | fizzles)")
def counter(spell: n.Ref) -> Effects:
    return (CounterSpell(spell),)


@phrase("NEW_TARGET", "WHO")
def named_target(who: n.Ref) -> n.Ref:
    return marked(who, single=True)


_LEGAL = "[of your choice] [(in|within) (its|that spell 's|its caster 's) range] [of your choice]"


@phrase("NEW_TARGET", f"A_UNIT:kind {_LEGAL}")
def any_target(kind: n.Kind, text: str) -> n.Ref | None:
    """A new target is always another one, and always in the range of the spell."""
    if n.InRange() in kind.tests and "in range" not in text.casefold():
        return None
    return anywhere(n.Kind(tuple(test for test in kind.tests if not isinstance(test, Other))))


_ANY = f"(another|a (new|different)) [legal|valid] target {_LEGAL}"


@phrase(
    "ORDER",
    f"(change|switch) (the|a|one) target of SPELL [to (NEW_TARGET:to|{_ANY})]",
    f"change (SPELL 's) target [to (NEW_TARGET:to|{_ANY})]",
    "(redirect|retarget|deflect|reflect) SPELL [back] (to|at|onto) "
    f"(NEW_TARGET:to|{_ANY}) [instead]",
    "(redirect|retarget) SPELL",
    "make NEW_TARGET:to the [new] target of SPELL [instead]",
    "(choose|pick) a (new|different) [legal|valid] target for SPELL",
)
@phrase(
    "STATEMENT",
    "SPELL [now] targets NEW_TARGET:to instead",
    "NEW_TARGET:to becomes the [new] target of SPELL [instead]",
)
def retarget(spell: n.Ref, to: n.Ref | None = None) -> Effects:
    return (Retarget(spell, to),)


@phrase(
    "DEEDS", "counter the next spell ([that] PARTY:caster casts | cast by PARTY:caster) DURATION"
)
def counter_next(caster: n.Ref, duration: n.Duration, at: Span) -> Effects:
    cue = Cue(n.Trigger("cast", marked(caster, part="actor")), at, once=True)
    return (Cued(cue, counter(ThatSpell(at)), duration),)


add_examples(
    1500,
    "Answering a spell or an attack",
    ability("1 Use -Nope; Instant; Range 3: Counter target spell."),
    ability("1 Use -Deflect; Instant; Range 3: Change the target of target spell to another unit."),
    ability(
        "1 Use -Null Field; Range 2: Whenever an enemy casts a spell, counter that spell. Its "
        "caster loses 1 Life."
    ),
    spell("1 Use -Sure Shot; Range 3: Deal 2 DMG to target enemy. This spell can't be countered."),
    note="“Target spell” is one that is declared or on the stack, and whose caster is in range.",
)
