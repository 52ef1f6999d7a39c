"""Words that look back at an earlier effect: "do it again", "healed this way", a bare "heal 2"."""

import re

from cards.language import tree as t
from cards.language.drafts import Amended, Cued, Dice, Effects, Mention, Pick, Sentences, named
from cards.language.flaws import Flaw, Flawed, Rewrite, unclear
from cards.language.mechanics.counters import PutCounters, RemoveCounters
from cards.language.mechanics.draining import Unnamed
from cards.language.mechanics.excess import Excess
from cards.language.mechanics.repeating import Likewise
from cards.language.mechanics.results import LifeRegained, Reached
from cards.language.mechanics.sharing import Share
from cards.language.parsing.tokens import Span
from cards.language.resolving.amendments import Sized, amended
from cards.language.resolving.mentions import again
from cards.language.resolving.scope import subject_of
from cards.language.resolving.surprises import warn

_AS_WELL = re.compile(r"\b(also|too|as well|again|then|still|afterwards?)\b", re.IGNORECASE)
_BARE_PLURAL = re.compile(
    r"\. (?!each |every |all )[^.]* (take|lose|regain|heal|recover) [^.]*\.?$", re.I
)
_SORTS = (t.Tribe, t.Side, t.Role)
_SIZED = (t.Damage, t.LoseLife, t.Regain)
_CAUSES: dict[str, tuple[type, ...]] = {
    "hit": (t.Damage,),
    "damaged": (t.Damage, t.LoseLife),
    "healed": (t.Regain,),
}


def with_life_unsaid(sentences: Sentences) -> Sentences:
    nodes = t.walk(sentences, into_quotes=False)

    def number(node: object) -> int | None:
        if not isinstance(node, Unnamed):
            return None
        earlier = [each for each in nodes[: nodes.index(node)] if isinstance(each, t.Effect)][:-1]
        if not any(isinstance(each, t.LoseLife | t.Regain) for each in earlier) or any(
            isinstance(each, t.Give | PutCounters | RemoveCounters) for each in earlier
        ):
            message = f"{node.number} what? Name it, as in “{node.number} Life”."
            raise Flawed(Flaw("unread", "missing-word", message, node.at))
        return node.number

    return t.rewrite(sentences, number)


def with_repeats(effects: Effects) -> Effects:
    """Each `Likewise` becomes the effect that it repeats, which must be all that the line did."""
    done = [node for node in t.walk(effects, into_quotes=False) if isinstance(node, t.Effect)]
    first, *rest = (each for each in done if not isinstance(each, t.If | t.Together | Cued))

    def repeated(node: object) -> t.Effect | None:
        if not isinstance(node, Likewise):
            return None
        if node.amount is not None:
            return _further(node, done[: done.index(node)])
        is_alone = all(type(each) is Likewise for each in rest[: rest.index(node)])
        is_gift = type(first) is t.Give and node.who and not t.find(first.traits, t.Ref)
        if not is_alone or not (is_gift or type(first) in _SIZED) or t.find(first, t.Chosen):
            raise unclear("It isn't clear what is done again. Write it out.", node.at)
        if node.who is None:
            return first
        if any(isinstance(each, t.Ref | Dice) for each in t.walk(getattr(first, "amount", 0))):
            raise unclear("It isn't clear how much this is. Write it out.", node.at)
        return t.changed(first, who=node.who)

    if isinstance(first, Likewise):
        raise unclear("This refers to an effect before it, and there is none.", first.at)
    return t.rewrite(effects, repeated)


def _further(step: Likewise, earlier: list[t.Effect]) -> t.Effect:
    sized = [each for each in earlier if isinstance(each, Sized)]
    match [each for each in sized if step.of in ("", type(each).__name__)]:
        case [first] if step.who in (None, again(first.who)) and not t.find(first, Dice):
            return t.changed(first, who=again(first.who), amount=step.amount)
    raise unclear("It isn't clear what this is more of. Write it out.", step.at)


def with_results(effects: Effects, trigger: t.Trigger | None, at: Span) -> Effects:
    """Checks that each result has its cause. In a trigger on healing, that may be the event."""
    causes: set[type] = set()
    for node in t.walk(effects, into_quotes=False):
        if isinstance(node, LifeRegained) and t.Regain not in causes:
            if trigger is None or trigger.event != "regain":
                raise unclear("No Life has been regained before this.", at)
            return t.rewrite(effects, _as_the_events)
        if isinstance(node, Reached) and causes.isdisjoint(_CAUSES[node.how]):
            raise unclear(f"Nothing has been {node.how} before this.", at)
        if isinstance(node, Excess) and (t.Regain if node.of_healing else t.Damage) not in causes:
            raise unclear("There is nothing before this for it to be left over from.", at)
        if isinstance(node, Share):
            causes.add(t.Regain if node.heals else t.Damage)
        elif isinstance(node, t.Effect) and not _looks_back(node):
            causes.add(type(node))
    return effects


def _as_the_events(node: object) -> t.Fact | None:
    return t.Fact("damage") if isinstance(node, LifeRegained) else None


def _looks_back(effect: t.Effect) -> bool:
    return any(isinstance(node, Reached | LifeRegained | Excess) for node in t.walk(effect))


def check_who_is_healed(nodes: list[object], text: str) -> None:
    """After "target ally gets +1 DEF", a bare "heal 2" may be for that ally."""
    effects = (node for node in nodes if isinstance(node, t.Effect))
    harmed = [getattr(each, "who", None) for each in effects if each.hint() == "harmed"]
    for healing in (node for node in nodes if type(node) is t.Regain):
        who = healing.who
        if not isinstance(who, Mention) or text[slice(*who.at)].casefold() != "heal":
            continue
        earlier = (node for node in nodes if type(node) is Mention and node.at < who.at)
        if any(_could_be_healed(each) and each not in harmed for each in earlier):
            verb = text[slice(*who.at)]
            at = who.at[0], who.at[1] + len(" for") * text.startswith(" for ", who.at[1])
            ways = tuple(Rewrite(at, f"{verb} {each} unit for") for each in ("this", "that"))
            raise unclear("It isn't clear which unit is healed. Name it.", who.at, ways)


def _could_be_healed(who: Mention) -> bool:
    picked = named(who)
    if not isinstance(picked, Pick | t.Chosen):
        return False
    return who.noun == "unit" and t.Side("enemy") not in picked.kind.tests


def with_instead_unsaid(effects: Effects, text: str) -> Effects:
    """In "It regains 2 Life. If it is a Plant, it regains 3", the 3 takes the place of the 2.

    With its noun the second is a whole sentence, which the rules add to the first.
    """
    match effects[-2:]:
        case (t.Damage() | t.LoseLife() | t.Regain() as one, t.Effect() as other) if _narrows(
            one, other, text
        ):
            return (*effects[:-2], _for_those_instead(one, other, text))
        case (t.Damage(), t.If(_, (t.Give(_, (t.Frailty(), _, *_)),))):
            message = "It isn't clear whether the extra DMG is dealt now, or lasts. Part the two."
            raise unclear(message, (0, len(text)))
        case (t.Damage() | t.LoseLife() | t.Regain() as one, t.If(asked, (other,), ())):
            size, more = one.amount, getattr(other, "amount", None)
            is_more = isinstance(size, int) and isinstance(more, int) and more > size
            is_same = type(other) is type(one) and subject_of(other) in (one.who, t.Again(one.who))
            if not (is_more and is_same) or t.asks_about_death(asked) or _AS_WELL.search(text):
                return effects
            end = len(text.rstrip(". "))
            if text[:end].endswith(f" {more}") and not t.find(one, t.Chosen):
                return (*effects[:-2], t.If(asked, (t.changed(one, amount=more),), (one,)))
            message = "Both amounts are counted. For one in place of the other, add “instead”."
            warn("in-order", message, (0, end), (Rewrite((end, end), " instead"),))
    return effects


def _narrows(one: Sized, other: t.Effect, text: str) -> bool:
    """Whether "Undead take 4 DMG" follows DMG that the same units may just have taken."""
    who = subject_of(other)
    if type(other) is not type(one) or not isinstance(who, t.Each) or _AS_WELL.search(text):
        return False
    if t.is_one(who.kind):  # "Each ally regains 2 Life. Your explorer regains 3."
        return isinstance(one.who, t.Each) and text.rstrip(". ")[-1].isdigit()
    if not _BARE_PLURAL.search(text) or not all(isinstance(e, _SORTS) for e in who.kind.tests):
        return False
    sides = {each for each in t.find((one.who, who), t.Side) if each.side != "yours"}
    if isinstance(one.who, t.Each):
        return len(sides) < 2
    return isinstance(one.who, t.Target) and bool(t.find(who, t.Tribe))


def _for_those_instead(one: Sized, other: t.Effect, text: str) -> t.Effect:
    end, size = len(text.rstrip(". ")), getattr(other, "amount", None)
    start, tests = text.rfind(".", 0, end) + 2, t.find(subject_of(other), t.Kind)[0].tests
    if isinstance(size, int) and isinstance(one.amount, int) and size > one.amount:
        return amended(one, Amended("to", size, (start, end), only=tests))
    ways = (Rewrite((end, end), each) for each in (" instead", " as well"))
    raise unclear("It isn't clear whether this is more, or instead.", (start, end), tuple(ways))
