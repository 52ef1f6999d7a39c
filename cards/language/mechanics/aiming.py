"""A sentence that says which unit the target may be: "This can't target explorers"."""

from cards.language import nodes as n
from cards.language.drafts import Effects, Mention, Pick, Pronoun, Sentences
from cards.language.phrases.either import opposite
from cards.language.phrases.kinds import ALLY, YOURS, Noun, Tests
from cards.language.phrases.registry import CANT, phrase, same_as, table

_THIS = "[this [spell|ability]]"
_SOURCE = "(the caster | this unit)"


def _aimed(sentence: Effects, tests: Tests, rest: Sentences, wanted: bool) -> Sentences | None:
    """The sentence with its one choice of targets narrowed, or None if it has no such choice."""
    picks = {e.at: e.ref for e in n.find(sentence, Mention) if isinstance(e.ref, Pick)}
    if len(picks) != 1 or any(isinstance(e, Pick | Pronoun) for e in n.walk((rest, tests))):
        return None
    if n.find(sentence, n.Chosen):
        return None
    (pick,) = picks.values()
    new = tuple(test for test in tests if test not in pick.kind.tests)
    if pick.kind.noun == "hex" or not new or (not wanted and len(new) > 1):
        return None
    kind = n.Kind((*pick.kind.tests, *(new if wanted else (opposite(new[0]),))))
    if kind.placed and not pick.kind.placed:
        kind = n.Kind((*kind.tests, n.InRange()))
    return (_with_kind(sentence, pick, kind), *rest)


def _with_kind(sentence: Effects, pick: Pick, kind: n.Kind) -> Effects:
    return n.rewrite(sentence, lambda node: n.changed(pick, kind=kind) if node == pick else None)


@phrase("TEXT", "SENTENCE . BARRED_AIM:tests [. [TEXT:rest]]")
def not_at(sentence: Effects, tests: Tests, rest: Sentences = ()) -> Sentences | None:
    return _aimed(sentence, tests, rest, wanted=False)


@phrase("TEXT", "SENTENCE . NEEDED_AIM:tests [. [TEXT:rest]]")
def only_at(sentence: Effects, tests: Tests, rest: Sentences = ()) -> Sentences | None:
    return _aimed(sentence, tests, rest, wanted=True)


@phrase("BARRED_AIM", f"{_THIS} {CANT} (target | be (cast|used) on) (VICTIMS:kind|A_UNIT:kind)")
@phrase(
    "NEEDED_AIM", f"{_THIS} (can|may) only (target | be (cast|used) on) (VICTIMS:kind|A_UNIT:kind)"
)
def aim_of(kind: n.Kind) -> Tests:
    return kind.tests


table(
    "BARRED_AIM",
    {
        f"{_THIS} {CANT} (target | be (cast|used) on) {_SOURCE} | {_SOURCE} {CANT} target itself": (
            n.Among(n.This()),
        )
    },
)
same_as("NEEDED_AIM", "the target (must|has to) be STATE:it")
same_as("BARRED_AIM", f"the target {CANT} be STATE:it")
same_as("BARRED_AIM", f"((it|that unit) {CANT} | neither [target] can) be PRINTED_SORT:it")
same_as("NEEDED_AIM", "(it|that unit) (must|has to) be PRINTED_SORT:it")
phrase("BARRED_AIM", f"you {CANT} (target|choose|pick) (VICTIMS:kind|A_UNIT:kind)")(aim_of)


@phrase("PRINTED_SORT", "(a|an) NOUN")
def printed_sort(noun: Noun) -> Tests | None:
    """No effect changes a type or a role, so "it can't be a Giant" can only be about the choice."""
    return noun.tests if noun.tests and type(noun.tests[0]) in (n.Tribe, n.Role) else None


@phrase(
    "TEXT",
    f"SENTENCE . ((this [spell|ability] (can|may) [also] target {_SOURCE})"
    f" | {_SOURCE} (can|may) target itself) [. [TEXT:rest]]",
)
def or_at_itself(sentence: Effects, rest: Sentences = ()) -> Sentences | None:
    picks = {e.ref for e in n.find(sentence, Mention) if isinstance(e.ref, Pick)}
    if len(picks) != 1 or (pick := picks.pop()).kind.tests not in ((), (ALLY,), (YOURS,)):
        return None
    kind = n.Kind((YOURS,) if pick.kind.tests else (), pick.kind.noun)
    return (_with_kind(sentence, pick, kind), *rest) if kind.noun == "unit" else None


@phrase("TEXT", "SENTENCE . neither [target | unit | of them] (can|may) be PRINTED_SORT:tests [.]")
def at_neither(sentence: Effects, tests: Tests) -> Sentences | None:
    """For two targets that are named one by one."""
    picks = list({e.at: e.ref for e in n.find(sentence, Mention) if type(e.ref) is Pick}.values())
    is_pair = len(picks) == 2 and all(e.count == 1 and e.kind.noun != "hex" for e in picks)
    if not is_pair or len(tests) != 1 or n.find(sentence, n.Chosen):
        return None
    for pick in picks:
        sentence = _with_kind(sentence, pick, n.Kind((opposite(tests[0]), *pick.kind.tests)))
    return (sentence,)
