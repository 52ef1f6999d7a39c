"""Clauses, and joining them into sentences with "and", "then" and full stops.

An ORDER is an imperative ("deal 2 DMG to it"). A PREDICATE waits for its subject ("loses 1 Life").
A STATEMENT has a subject of its own sort ("its hex becomes dirt"). Most mechanics add phrases to
these three, and so work with any subject, condition or trigger.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Amended,
    Cued,
    Effects,
    Mention,
    OnlyThis,
    Pronoun,
    Sentences,
    Subject,
    While,
    as_subject,
    filled,
    generic_kind,
    hinted,
    is_passive,
    marked,
    mention,
    named,
    opening,
)
from cards.language.flaws import Rewrite, ambiguity
from cards.language.mechanics.granting import Give
from cards.language.mechanics.stats import StatChange
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import SETS_APART, phrase, same_as, table
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Together(n.Effect):
    """Clauses joined by "and": they run in order, with no check of deaths between them."""

    effects: tuple[n.Effect, ...]

    def can_be_passive(self) -> bool:
        return is_passive(self.effects)


@describes(Together)
def _together_words(effect: Together, say: Wording) -> str:
    first, *rest = map(say.words, effect.effects)
    subject = say.subject(getattr(effect.effects[0], "who", n.This())) + " "
    subjects = {say.subject(each.who) for each in effect.effects if hasattr(each, "who")}
    is_shared = hasattr(effect.effects[0], "who") and len(subjects) == 1
    if is_shared and all(each.startswith(subject) for each in (first, *rest)):
        return " and ".join([first, *(each.removeprefix(subject) for each in rest)])
    return ", and ".join([first, *rest])


class Clause(NamedTuple):
    effects: Effects
    subject: n.Ref | None = None
    bare: bool = False
    """It has no subject, so it may share that of the clause before: "… and gain 1 Life"."""


table("LINK", {"(and|but|, and|, but|,) [also]": "and", "[,] [and] then | , after which": "then"})


@phrase("PREDICATES", "PREDICATE:first [LINK PREDICATES:rest]")
def predicates(
    first: Effects, at: Span, link: str = "", rest: Effects = (), text: str = ""
) -> Effects:
    last, following = first[-1], rest[0] if rest else None
    may_share = isinstance(last, Give) and last.duration is None and isinstance(following, While)
    if may_share and not SETS_APART.search(text):
        return (ambiguity("It isn't clear how much of this holds only there or then.", at),)
    if isinstance(last, Give) and isinstance(following, Give) and last.who == following.who:
        if last.duration is None and _NAMES_ITS_OWN_TIME.search(text):
            return (ambiguity(_WHICH_LASTS, at),)
        if last.duration in (None, following.duration):
            return (
                *first[:-1],
                replace(following, traits=last.traits + following.traits),
                *rest[1:],
            )
        if following.duration is None:
            return (ambiguity(_WHICH_LASTS, at),)
    return first + rest


AT_ONCE = "immediately | right (away|now) | at once | for free"
_TOO = f"[too | either | as well | in return | {AT_ONCE}]"
_NAMES_ITS_OWN_TIME = re.compile(r" (miss(es)?|skips?|loses?) (its|their) next\b", re.IGNORECASE)
_ARRIVES = re.compile(r"(?!.* and )(\w+ ){2,4}(appear|emerge)s?\b", re.IGNORECASE)
_WHICH_LASTS = "It isn't clear which of these effects the duration is for. Give each its own."


@phrase(
    "CLAUSE",
    "(GROUP:who|CHOSEN:who|CHOSEN_SEVERAL:who)"
    " [each|both|all|also|then|now|still|always|immediately] "
    "PREDICATES:effects " + _TOO,
)
def with_subject(who: n.Ref, effects: Effects, text: str) -> Clause | None:
    words, picked = text.casefold().split(), named(who)
    if isinstance(picked, n.Chosen) and _ARRIVES.match(text):
        return None  # "A Wolf appears" is a new one.
    is_any = words[0].startswith("any") and not {"choice", "choosing"} & {*words}
    is_any &= words[:2] not in (["any", "one"], ["any", "single"])
    # "Any enemy in that hex takes 2 DMG" is said of each. "Any unit in range" may be one.
    if (
        is_any
        and type(picked) is n.Chosen
        and (picked.kind.placed or is_passive(effects) or words[0] != "any")
    ):
        who = marked(who, ref=n.Each(picked.kind), generic=is_passive(effects))
    elif is_any and isinstance(who, Mention) and type(picked) is n.Chosen and _is_a_state(picked):
        word = who.at[0], who.at[0] + len("any")
        ways = tuple(Rewrite(word, each) for each in ("each", "any one"))
        return Clause(
            (ambiguity("It isn't clear whether this is one or all of them.", word, ways),)
        )
    if words[:2] == ["it", "then"] and isinstance(picked, Pronoun):
        who = marked(who, ref=replace(picked, carries_on=True))
    elif words[0] == "it" and isinstance(picked, Pronoun) and {"also", "too", "well"} & {*words}:
        who = marked(who, ref=replace(picked, adds=True))
    return said_of(who, effects)


def _is_a_state(picked: n.Chosen) -> bool:
    """ "Any enemy on water" may be whichever are there, whereas "any Elf" is one to pick."""
    return not all(isinstance(e, n.Side | n.Tribe | n.Role | n.InRange) for e in picked.kind.tests)


def said_of(who: n.Ref, effects: Effects) -> Clause:
    first, *rest = effects
    who = as_subject(who)
    if isinstance(named(who), n.Chosen) and len(n.find(first, Subject)) > 1:
        first, rest = n.Choose(SUBJECT), list(effects)
    if hint := _hint_of(first):
        who = hinted(who, hint)
    if isinstance(named(who), n.Each) and all(map(_is_asked_of_each, effects)):
        # Each "while" picks out its own members of the group.
        parts = (
            filled(replace(e, effects=filled(e.effects, SUBJECT, who)), SUBJECT, n.Again(who))
            for e in n.find(effects, While)
        )
        return Clause(tuple(parts))
    if _needs_one(effects):
        who = marked(who, single=True)
    again = n.Again(who)
    return Clause((filled(first, SUBJECT, who), *filled(tuple(rest), SUBJECT, again)), who)


def _is_asked_of_each(effect: n.Effect) -> bool:
    """Whether it is like "get +1 DEF in forest hexes"."""
    asks = isinstance(effect, While) and getattr(effect.condition, "who", None) is SUBJECT
    return asks and not _needs_one(getattr(effect, "effects", ()))


def _hint_of(effect: n.Effect) -> n.Hint | None:
    if isinstance(effect, OnlyThis):
        return "self"
    return effect.hint()


def _needs_one(effects: Effects) -> bool:
    """Whether the subject must be one unit, because it is measured from, tested or swapped."""
    return any(
        isinstance(node, n.Is)
        or (isinstance(node, n.Effect) and node.needs_one_subject)
        or (isinstance(node, n.Test) and getattr(node, "anchor", None) is SUBJECT)
        or (isinstance(node, n.StatOf) and node.who is SUBJECT)
        for node in n.walk(effects, into_quotes=False)
    )


@phrase("CLAUSE", f"[also|immediately] ORDER:effects {_TOO}", "STATEMENT:effects")
def order(effects: Effects) -> Clause:
    subject = getattr(effects[0], "who", None)
    return Clause(effects, subject if isinstance(effects[0], Give) else None)


@phrase("CLAUSE", "you ORDER:effects")
def order_to_you(effects: Effects, text: str) -> Clause | None:
    """ "You heal target ally" is the order "Heal target ally"."""
    return order(effects) if text.split()[1].casefold() in _PLAYER_VERBS else None


_PLAYER_VERBS = {"deal", "heal", "restore", "move", "push", "pull", "put", "place", "create"}


@phrase("CLAUSE", "you PREDICATE:effects")
def said_of_you(effects: Effects, at: Span, text: str) -> Clause | None:
    """A player has no Life or stats, so in "you take 1 DMG" it is the source."""
    is_own = text.split()[1].casefold() in ("take", "lose", "gain", "regain", "get", "recover")
    return said_of(mention(n.This(), opening(at)), effects) if is_own else None


@phrase("CLAUSE", "PREDICATE:effects")
def order_to_self(effects: Effects, at: Span, text: str) -> Clause | None:
    """An order with no subject, such as "Gain 1 Life", applies to the card's own unit."""
    verb = text.split()[0].casefold()
    if verb not in _SELF_VERBS:
        return None
    this = marked(mention(n.This(), (at[0], at[0] + len(verb))), standing="aside")
    return Clause(filled(effects, SUBJECT, this), None, bare=True)


@phrase("CLAUSE", "PREDICATES:effects")
def said_of_self(effects: Effects, at: Span, text: str) -> Clause | None:
    """A line that opens "Takes 1 less DMG" or "Can't be moved" is about its own unit."""
    verb = text.split()[0].casefold()
    is_third_person = verb.endswith("s") or verb.startswith(("can", "may"))
    if at[0] or not is_third_person:
        return None
    return said_of(mention(n.This(), opening(at)), effects)


_SELF_VERBS = {
    *("gain", "regain", "recover", "regenerate", "heal", "lose", "take", "get"),
    *("move", "teleport", "jump", "leap", "swap", "switch", "trade", "attach", "detach"),
    *("exchange", "dash", "charge", "retreat", "step", "suffer", "restore"),
    *(
        "fly",
        "burrow",
        "hop",
        "blink",
        "run",
        "rush",
        "swim",
        "latch",
        "climb",
        "mount",
        "dismount",
    ),
}


@phrase("CLAUSE", "((make|have) OBJECT:who | (force|cause) OBJECT:who to) PREDICATES:effects")
def made_to(who: n.Ref, effects: Effects) -> Clause | None:
    """ "Make it attack" and "make it reroll" have phrases of their own."""
    is_own_act = any(each.search_words() == ("extra",) for each in effects)
    return None if is_own_act else said_of(who, effects)


@phrase("CLAUSES", "CLAUSE WHICH:who [then|also] PREDICATES:effects")
def relative_clause(clause: Clause, who: n.Ref, effects: Effects, at: Span) -> Clause | None:
    return clauses(clause, at, "then", said_of(who, effects))


@phrase("WHICH", ", (which|who)")
def which(at: Span) -> n.Ref:
    return mention(Pronoun("that"), at)


@phrase("CLAUSES", "CLAUSE:first [LINK CLAUSES:rest]")
def clauses(
    first: Clause, at: Span, link: str = "", rest: Clause | None = None, text: str = ""
) -> Clause | None:
    if rest is None:
        return first._replace(effects=together(first.effects))
    if first.subject is not None and rest.bare:
        return None
    if link == "and" and _may_share_a_place(first.subject, rest):
        message = "It isn't clear whether the place is meant for both groups. Give each its own."
        return Clause((ambiguity(message, at),))
    if link == "and":
        first = _sharing_a_duration(first, rest, text)
    if flaw := _joining_ambiguity(first.effects, rest.effects):
        return Clause((ambiguity(flaw, at),), None, first.bare)
    if link == "then":
        return Clause(together(first.effects) + rest.effects, None, first.bare)
    return Clause(together(first.effects + rest.effects[:1]) + rest.effects[1:], None, first.bare)


def _may_share_a_place(first: n.Ref | None, rest: Clause) -> bool:
    """In "Adjacent allies get +1 ATK and enemies get -1 ATK", the enemies may be adjacent too."""
    one, other = (who and generic_kind(who) for who in (first, rest.subject))
    return bool(one and other and one.placed and not other.placed) and (
        n.InRange() not in n.walk(other)
    )


_OF_A_TURN = ("end of turn", "your next turn", "end of your next turn")


def _sharing_a_duration(first: Clause, rest: Clause, text: str) -> Clause:
    """In "its Armor becomes 5 and it can't move for 2 turns", the one duration is for both."""
    match first.effects, rest.effects:
        case (Give(duration=None) as give,), (Give(who, traits, duration),) if duration:
            both_stats = all(type(each) is StatChange for each in give.traits + traits)
            alike = both_stats and bool(text) and not SETS_APART.search(text)
            is_same = getattr(named(who), "word", "") == "it"
            if (alike or is_same) and (isinstance(duration, int) or duration in _OF_A_TURN):
                return first._replace(effects=(replace(give, duration=duration),))
    return first


def together(effects: Effects) -> Effects:
    flat = [part for each in effects for part in _parts(each)]
    return (Together(tuple(flat)),) if len(flat) > 1 else tuple(flat)


def _parts(effect: n.Effect) -> Effects:
    return effect.effects if isinstance(effect, Together) else (effect,)


def _joining_ambiguity(first: Effects, rest: Effects) -> str | None:
    parts = (part for each in first + rest for part in _parts(each))
    if len({part.duration is None for part in parts if isinstance(part, n.Lasting)}) > 1:
        return _WHICH_LASTS
    return None


_LEADS_ON = (
    "(then | afterward~ | after that | first | next , | finally | meanwhile | however | but"
    " | in (addition|exchange|return) | additionally | also , | at the same time)"
)


@phrase("TEXT", "< SENTENCE [.] > [.] [TEXT:rest]")
def in_brackets(sentence: Effects, at: Span, rest: Sentences = ()) -> Sentences | None:
    """A bracket after the text's own sentences is read as one of them, if it only reminds."""
    only_reminds = all(isinstance(each, Amended) for each in sentence)
    return (sentence, *rest) if at[0] and only_reminds else None


@phrase("TEXT", "SENTENCE [. | (.|;|QUOTED_STOP:_) TEXT:rest]")
def text(sentence: Effects, rest: Sentences = (), _: bool = False) -> Sentences:
    return (sentence, *rest)


@phrase("SENTENCE", f"[{_LEADS_ON} [,]] BODY [WHERE_X]")
def sentence(body: Effects, where_x: Effects = ()) -> Effects:
    return body + where_x


@phrase("SENTENCE", "once (per|each|a) turn [,] BODY")
def once_a_turn(body: Effects) -> Effects | None:
    """The rules already limit playing and casting so. On a trigger or a passive it is refused."""
    return None if n.find(body, Cued) or is_passive(body) else body


# DEEDS is what can follow a condition or a trigger. A BODY can stand alone.

same_as("BODY", "DEEDS:it")


@phrase("DEEDS", "CLAUSES:clause")
def deeds(clause: Clause) -> Effects:
    return clause.effects


@phrase("CLAUSES", "CLAUSE:first , while CLAUSE:second")
def meanwhile(first: Clause, second: Clause, at: Span) -> Clause | None:
    """ "While" sets two groups side by side, if what follows it is done and not asked."""
    is_done = all(not isinstance(e, Give) and not e.moves_units for e in second.effects)
    return (
        clauses(first, at, "and", second) if is_done and first.subject and second.subject else None
    )
