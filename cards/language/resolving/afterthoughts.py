"""A later sentence that may narrow or replace the one before, where the rules would add to it."""

import re

from cards.language import tree as t
from cards.language.drafts import Effects, While, named
from cards.language.flaws import Rewrite, unclear
from cards.language.mechanics.costs import Cost
from cards.language.mechanics.counters import PutCounters, RemoveCounters
from cards.language.resolving.mentions import Mentions, again
from cards.language.resolving.scope import ENEMY, THIS, Named, subject_of
from cards.language.resolving.surprises import warn

_INDEFINITE = re.compile(r"an? (?!.*\b(choice|choos|pick|random))", re.IGNORECASE)
_CONTRAST = re.compile(r"[.;] (however,?|but) if\b(?!.*\b(also|too|as well)\b)", re.IGNORECASE)
_ADDS = re.compile(r"\b(also|too|as well|again|then|another|more|extra|additional)\b", re.I)
_FIRST = re.compile(r"[.;] (first)\b", re.IGNORECASE)
_GOES_ON = re.compile(
    r"\b(if|while) [^.,]*, [^.]*(?P<stop>\. )(?P<word>it|then)\b[^.]*\.?$",
    re.IGNORECASE,
)
_ON_LIFE = t.Damage | t.LoseLife | t.Regain


def check_afterthoughts(effects: Effects, mentions: Mentions) -> None:
    if found := _FIRST.search(mentions.text):
        message = "Sentences happen in the order written. Put this one first."
        raise unclear(message, found.span(1))
    subjects = [subject_of(each) for each in t.find(effects, t.Effect, into_quotes=False)]
    for later in mentions.resolved.values():
        if later.ref in subjects and _opens_with_a_bare_kind(later, mentions.text):
            _check_which_units(later, mentions)
    match effects[-2:]:
        case (one, t.If(asked, (other,), ())) if not t.asks_about_death(asked):
            _check_instead(one, other, mentions.text)
        case (t.May((price,), ()), last) if _is_a_price(price) and not t.find(last, t.Fact):
            start = mentions.text.rstrip(". ").rfind(". ") + len(". ")
            ways = (Rewrite((start, start), "If you do, "),)
            raise unclear("As written, this happens whether or not you pay.", (0, start), ways)
        case (t.If(_, _, ()) | While(), t.Effect() as last) if not isinstance(last, t.If | While):
            if not t.find(last, t.Target):  # `sentence_ambiguities` follows the targets.
                _warn_of_going_on(mentions.text)


def _warn_of_going_on(text: str) -> None:
    if found := _GOES_ON.search(text):
        links = (" and it", " and") if found["word"].casefold() == "it" else (", then",)
        ways = tuple(Rewrite((found.start("stop"), found.end("word")), each) for each in links)
        message = "A condition governs only its own sentence. To take in this one, join the two."
        warn("in-order", message, found.span("word"), ways)


def _is_a_price(effect: t.Effect) -> bool:
    is_own = getattr(effect, "who", THIS) == THIS
    return isinstance(effect, Cost) or (is_own and isinstance(effect, t.LoseLife | RemoveCounters))


def _opens_with_a_bare_kind(unit: Named, text: str) -> bool:
    start, end = unit.mention.at
    ref = named(unit.mention)
    if not isinstance(ref, t.Each | t.Chosen) or not text[:start].rstrip().endswith((".", ";")):
        return False
    is_bare = unit.mention.generic or bool(_INDEFINITE.match(text[start:end]))
    return is_bare and not ref.kind.placed and t.InRange() not in ref.kind.tests


def _check_which_units(later: Named, mentions: Mentions) -> None:
    """In "Each ally regains 1 Life. Elves also get +1 ATK", they may be only the allied Elves."""
    at, tests = later.mention.at, set(later.known) - {t.Not(t.Among(THIS))}
    if not tests:  # "Allies and enemies" narrows nothing.
        return
    if tests == {t.Not(t.Among(t.This()))}:
        return  # "Allies and enemies" picks nobody out.
    for earlier in mentions.scope_at(at).units:
        if earlier.is_source or earlier.mention.part or not earlier.is_main:
            continue
        sides = {each == ENEMY for each in (*earlier.known, *tests) if type(each) is t.Side}
        if earlier.plural:
            may_narrow = not (isinstance(earlier.ref, t.Each) and set(earlier.known) <= tests)
        else:
            may_narrow = any(type(each) is not t.Side for each in tests)
        if may_narrow and len(sides) < 2:
            wide = (" in range", " in play") if later.plural else (" of your choice",)
            places = (" among them",) * (earlier.plural and later.plural) + wide
            ways = tuple(Rewrite(at, mentions.text[slice(*at)] + each) for each in places)
            message = "It isn't clear whether this is about the units just named, or any others."
            if not earlier.plural:
                message += " For the one just named, write “If it is …, it …”."
            raise unclear(message, at, ways)


def _check_instead(one: t.Effect, other: t.Effect, text: str) -> None:
    first, second = subject_of(one), subject_of(other)
    if first is None or second is None or again(first) != again(second):
        return
    end = len(text.rstrip(". "))
    instead = Rewrite((end, end), " instead")
    on_life = isinstance(one, _ON_LIFE) and isinstance(other, _ON_LIFE)
    if _CONTRAST.search(text) and (on_life or _is_a_variant(one, other)):
        ways = instead, Rewrite((end, end), " as well")
        raise unclear("It isn't clear whether this is more, or instead.", (0, end), ways)
    if _is_a_variant(one, other) and not _ADDS.search(text):
        message = "Both of these count. For one in place of the other, add “instead”."
        warn("in-order", message, (0, end), (instead,))


def _is_a_variant(one: t.Effect, other: t.Effect) -> bool:
    """Whether it is the same effect in another size."""
    match one, other:
        case t.Give(_, (t.StatChange() as first,)), t.Give(_, (t.StatChange() as second,)):
            return first.stat == second.stat and first.amount != second.amount
        case PutCounters(), PutCounters():
            return one.name == other.name and one.amount != other.amount
    return type(one) is type(other) and isinstance(one, t.Push | t.Move) and one != other
