"""Sentences that say when a spell or ability can be used."""

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    OnlyThis,
    Permission,
    Sentences,
    filled,
    implied_host,
    named,
)
from cards.language.listings import add_examples, spell
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import CANT, phrase


@phrase("THIS_ENTRY", "(cast|play|use|activate) this (spell|ability)")
@phrase(
    "THIS_ENTRY", "(this unit|the caster) (may|can) [still] (cast|play|use) this (spell|ability)"
)
@phrase("THIS_ENTRY", "this (spell|ability) (may|can) [still|also] be (cast|played|used)")
def this_entry(at: Span, text: str) -> tuple[str, Span]:
    return "spell" if "spell" in text.casefold() else "ability", at


@phrase("THIS_ENTRY", "(cast|play|use) [this]", "[this] (may|can) be (cast|played)")
@phrase("ONLY_ENTRY", "[this] (may|can) only be (cast|played|used)")
def this_unnamed(at: Span, text: str) -> tuple[str, Span]:
    """With no noun, the words fit a spell and an ability alike."""
    return "", at


phrase("ONLY_ENTRY", "this (spell|ability) (may|can) only be (cast|played|used)")(this_entry)

_WHEN = "(when|while|if)"
_ATTACHED = f"{_WHEN} [(this unit|the caster|it) is] attached [to A_HOST:tests]"


@phrase("SENTENCE", f"[you (may|can) [also]] THIS_ENTRY:entry [even] {_ATTACHED}")
def also_attached(
    entry: tuple[str, Span], at: Span, text: str, tests: Tests = ()
) -> Effects | None:
    if not any(word in text.casefold().split() for word in ("may", "can")):
        return None
    is_free = n.Is(n.This(), (n.Not(n.Status("attached")),))
    requires = n.Joined("or", (is_free, n.Is(n.Host(), tests))) if tests else None
    return (Permission("also", *entry, at, requires),)


@phrase(
    "SENTENCE",
    f"[you (may|can)] THIS_ENTRY:entry only {_ATTACHED}",
    f"[you (may|can)] only THIS_ENTRY:entry {_ATTACHED}",
    f"ONLY_ENTRY:entry {_ATTACHED}",
)
def only_attached(entry: tuple[str, Span], at: Span, tests: Tests = ()) -> Effects | None:
    requires = n.Is(n.Host(), tests) if tests else None
    return (Permission("only", *entry, at, requires, implied_host(tests, at)),)


@phrase("SENTENCE", f"[you (may|can)] THIS_ENTRY:entry only {_WHEN} (CONDITION|ELLIPSIS:condition)")
@phrase(
    "SENTENCE",
    f"([you (may|can)] only THIS_ENTRY:entry | ONLY_ENTRY:entry) {_WHEN}"
    " (CONDITION|ELLIPSIS:condition)",
)
def only_if(entry: tuple[str, Span], condition: n.Condition, at: Span) -> Effects | None:
    nodes = n.walk(condition)
    hosts = {named(each.host) for each in n.find(condition, n.RidesOn)}
    if n.Status("attached") in nodes or hosts - {n.This()}:
        return None
    if isinstance(condition, n.Is) and getattr(named(condition.who), "word", "") == "it":
        condition = OnlyThis(condition.who, condition, at)
    return (Permission(None, *entry, at, filled(condition, SUBJECT, n.This())),)


@phrase("SENTENCE", f"you {CANT} THIS_ENTRY:entry {_WHEN} (CONDITION|ELLIPSIS:condition)")
@phrase("SENTENCE", f"BARRED_ENTRY:entry {_WHEN} (CONDITION|ELLIPSIS:condition)")
def not_if(entry: tuple[str, Span], condition: n.Condition, at: Span) -> Effects | None:
    allowed = only_if(entry, condition, at)
    needs = allowed and n.find(allowed, Permission)[0].requires
    return (Permission(None, *entry, at, n.Unless(needs)),) if needs else None


phrase("BARRED_ENTRY", f"this (spell|ability) {CANT} be (cast|played|used)")(this_entry)


@phrase(
    "SENTENCE",
    f"[only] (usable|castable|playable|can be used) [only|even] {_ATTACHED}",
)
def usable(at: Span, text: str, tests: Tests = ()) -> Effects | None:
    """These words fit a spell and an ability alike."""
    if "only" in text.casefold().split():
        return only_attached(("", at), at, tests)
    return None if tests else (Permission("also", "", at, at),)


@phrase("SENTENCE", "[you (may|can)] THIS_ENTRY:entry only once (per|each|a) turn")
def once_a_turn(entry: tuple[str, Span], at: Span) -> Effects | None:
    """This adds nothing, since the rules already allow one use a turn."""
    return (Permission(None, *entry, at),)


@phrase(
    "SENTENCE",
    "(this unit|the caster) must be attached [to A_HOST:tests] to THIS_ENTRY:entry",
)
def must_be_attached(entry: tuple[str, Span], at: Span, tests: Tests = ()) -> Effects | None:
    return only_attached(entry, at, tests)


@phrase(
    "SENTENCE",
    f"(BARRED_ENTRY:entry | you {CANT} THIS_ENTRY:entry) {_WHEN}"
    " [(this unit|the caster|it) is] attached [to another unit]",
    "([you (may|can)] THIS_ENTRY:entry only"
    f" | ONLY_ENTRY:entry) {_WHEN} ([(this unit|the caster|it) is] (not attached|unattached)"
    " | (this unit|it) isn't attached)",
)
def never_attached(entry: tuple[str, Span], at: Span) -> Effects:
    """This adds nothing, since a rider needs a permission."""
    return (Permission(None, *entry, at),)


@phrase("BRACKETED", "< SENTENCE [.] >")
def in_brackets(sentence: Effects) -> Effects | None:
    return sentence if [type(each) for each in sentence] == [Permission] else None


@phrase("TEXT", "SENTENCE [.] BRACKETED [.]")
def with_brackets(sentence: Effects, bracketed: Effects) -> Sentences:
    return sentence, bracketed


add_examples(
    630,
    "Conditions",
    spell(
        "2 Uses -Desperate Blow; Range 2: Deal 4 DMG to target enemy. Cast this spell only if"
        " this unit is wounded."
    ),
)
