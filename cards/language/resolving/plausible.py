"""Settles what the words of a draft leave open but only one reading makes sense of."""

import re
from dataclasses import replace

from cards.language import tree as t
from cards.language.draft_durations import SAME_DURATION, THAT_ATTACK
from cards.language.drafts import (
    AS_IT_ENDS,
    UNSAID,
    Amended,
    Cue,
    Cued,
    FollowUp,
    Mention,
    OnlyThis,
    Pronoun,
    Sentences,
    named,
)
from cards.language.flaws import ambiguity, unclear
from cards.language.mechanics.counters import CountersOn, RemoveCounters
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.multiplying import Doubling, Resized
from cards.language.mechanics.repeating import Likewise, as_a_further_step
from cards.language.mechanics.stats import ATTACKING, narrowed
from cards.language.mechanics.this_turn import Attacking, Did
from cards.language.resolving.amendments import Sized, a_move_can_change
from cards.language.resolving.line_context import LineContext
from cards.language.resolving.one_attack import (
    for_the_next_attack,
    is_bonus_as_trigger,
    with_foes_asked_of,
)
from cards.language.resolving.rewrites import replacing

_ANY_TURN_END = t.Trigger("turn end", whose="each")
_OWN_ACTS = (t.Status("moved"), Did("attacked", "actor"), Did("cast", "actor"))
_ANY = re.compile(r"any(thing|one|body)?\b(?! one)", re.IGNORECASE)
_SAYS_MORE = re.compile(r"\b(more|additional|extra|another)\b")
_AS_WELL = re.compile(r"\b(also|as well|too|either)\b")
_OF_ANOTHER_DURATION = re.compile(
    r"\b(same|as long|those turns|until then|meantime|th(at|is|e) (time|long|duration)"
    r"|lasts|ends|wears off|expires|also|as well|too|either)\b"
)


def plausible(drafts: list[Sentences], context: LineContext) -> list[Sentences]:
    drafts = _likeliest(drafts) if len(drafts) > 1 else drafts
    text = context.text.casefold()
    if "reappear" in text:  # A unit that "vanishes and reappears" never leaves play.
        drafts = [each for each in drafts if not t.find(each, t.Destroy)] or drafts
    if "next time" in text and "gain" not in text:
        drafts = [t.rewrite(each, for_the_next_attack) for each in drafts]
    if context.bare and any(word in text for word in ("target", "defender", "attacker")):
        drafts = [with_foes_asked_of(each) for each in drafts]
    if "if " in text and _SAYS_MORE.search(text):
        drafts = [_with_later_steps(each, text) for each in drafts]
    if "deals" in text and ("attack" in text or "hit" in text):
        drafts = [t.rewrite(each, lambda node: _for_the_attack(node, context)) for each in drafts]
    if "hit" in text and "life" in text and context.bare:
        drafts = [t.rewrite(each, _after_the_damage) for each in drafts]
    if "attacks " in text and context.bare and "gain" not in text and " last" not in text:
        drafts = [t.rewrite(each, _against_that_foe) for each in drafts]
    if "attacking" in text and not (context.instant or context.is_spell):
        drafts = [t.rewrite(each, _when_attacking) for each in drafts]
    if context.bare and "end of t" in text:
        drafts = [_in_its_own_turn(each) for each in drafts]
    if "remove th" in text:
        drafts = [_with_counted_ones_removed(each, text) for each in drafts]
    if "any" in text:
        drafts = [_with_any_as_each(each, context.text) for each in drafts]
    if _AS_WELL.search(text):
        drafts = [_as_long_as_before(each, text) for each in drafts]
    if _OF_ANOTHER_DURATION.search(text):
        drafts = [_with_same_duration(each, context) for each in drafts]
    return drafts


def _likeliest(drafts: list[Sentences]) -> list[Sentences]:
    # With no trigger on moving, "each hex it moved this turn" can only be the turn's own count.
    if not any(each.event in ("move", "depart") for each in t.find(drafts[0], t.Trigger)):
        drafts = [each for each in drafts if t.Fact("hexes moved") not in t.walk(each)] or drafts
    # "Whenever it takes DMG, it takes 1 more DMG" is one standing change, not a new one each time.
    drafts = [each for each in drafts if not _piles_up(each)] or drafts
    drafts = [each for each in drafts if not is_bonus_as_trigger(each)] or drafts
    # "It deals 1 more DMG" changes DMG that the line has dealt. With none, it is a bonus.
    amending = [each for each in drafts if _looks_back(each)]
    if any(t.find(each, t.Damage, into_quotes=False) for each in amending):
        return [each for each in drafts if not _has_endless_bonus(each)] or drafts
    return [each for each in drafts if each not in amending] or drafts


def _in_its_own_turn(draft: Sentences) -> Sentences:
    """ "The end of the turn" in which this unit did or didn't move is that of its own turn."""
    match draft:
        case ((t.If(asked, (Cued(cue, effects, None),), ()),),) | (
            (Cued(cue, (t.If(asked, effects, ()),), None),),
        ) if cue.once and cue.trigger == _ANY_TURN_END and _is_about_its_acting(asked):
            own = Cue(t.Trigger("turn end"), cue.at)
            return ((Cued(own, (t.If(asked, effects),)),),)
    return draft


def _is_about_its_acting(asked: t.Condition) -> bool:
    if not isinstance(asked, t.Is) or named(asked.who) != t.This():
        return False
    return all(getattr(test, "test", test) in _OWN_ACTS for test in asked.tests)


def _with_counted_ones_removed(draft: Sentences, text: str) -> Sentences:
    """After "for each burn counter on it", "remove them" takes them off that unit."""
    counted = set(t.find(draft, CountersOn, into_quotes=False))

    def from_that_unit(node: object) -> RemoveCounters | None:
        match node, [*counted]:
            case RemoveCounters(OnlyThis(at=(start, end)), name, None), [CountersOn(who, same)]:
                is_meant = name == same and text[start:end].startswith(
                    ("remove them", "remove those")
                )
                return RemoveCounters(t.Again(who), name, None) if is_meant else None
        return None

    return t.rewrite(draft, from_that_unit)


def _looks_back(draft: Sentences) -> bool:
    return any(isinstance(node, Amended | Likewise) for node in t.walk(draft, into_quotes=False))


def _with_later_steps(draft: Sentences, text: str) -> Sentences:
    """ "If it survives, deal 2 more" is a second dealing, as its condition waits for the first."""
    steps = t.find(draft, t.Effect, into_quotes=False)

    def later(node: object) -> t.Effect | None:
        if not isinstance(node, FollowUp) or node.condition is None:
            return None
        earlier = [e for e in steps[: steps.index(node)] if e.moves_units or isinstance(e, Sized)]
        has_moved = bool(earlier) and earlier[-1].moves_units
        says_then = text[: node.at[0]].rstrip(", ").endswith("then")
        waits = says_then or t.asks_about_death(node.condition)
        waits |= has_moved and a_move_can_change(node.condition)
        step = as_a_further_step(node.effects) if waits else None
        return t.If(node.condition, step) if step else None

    # In "it takes 2 DMG, or 1 more if …", the condition is part of the first sentence.
    return tuple(t.rewrite(each, later) if len(each) == 1 else each for each in draft)


def _piles_up(draft: Sentences) -> bool:
    for cued in t.find(draft, Cued):
        event = cued.cue.trigger.event
        on_taking = any(isinstance(each, t.Frailty | t.Shield) for each in t.walk(draft))
        if (event == "damage" or (event == "hit" and on_taking)) and _has_endless_bonus(draft):
            return True
    return False


def _has_endless_bonus(draft: Sentences) -> bool:
    gifts = (each for each in t.find(draft, t.Give, into_quotes=False) if each.duration is None)
    sorts = (Potency, Doubling, Resized, t.Frailty, t.Shield)
    return any(isinstance(trait, sorts) for each in gifts for trait in each.traits)


def _for_the_attack(node: object, context: LineContext) -> Cued | None:
    """In "whenever this unit hits, it deals 1 extra DMG", the DMG is that attack's."""
    if not isinstance(node, Cued) or node.cue.others:
        return None
    trigger = node.cue.trigger
    # A hit's DMG is fixed with its roll, so the bonus is given on attacking. That would spend
    # a use, or a "first time", on a miss too.
    is_every_time = context.bare and not (trigger.once or trigger.first_each_turn or node.cue.once)
    ends_the_line = context.text.rstrip(". ").count(".") == 0
    if trigger.event != "attack" and not (
        trigger.event == "hit" and is_every_time and ends_the_line
    ):
        return None
    match node.effects:
        case (t.Give(who, (t.StatChange() as more, Potency(against=())), None),):
            gift = t.Give(who, (more,), THAT_ATTACK)
        case (t.Give(who, (Doubling(()),), None),):
            gift = t.Give(who, (Doubling(attacks_only=True),), THAT_ATTACK)
        case _:
            return None
    cue = replace(node.cue, trigger=replace(trigger, event="attack"))
    return replace(node, cue=cue, effects=(gift,))


def _after_the_damage(node: object) -> Cued | None:
    """ "When it hits, it regains Life equal to the DMG dealt" has to wait for that DMG."""
    match node:
        case Cued(Cue(t.Trigger("hit") as hit, others=()), (t.Regain(_, t.Fact("damage")),)):
            if hit.actor and named(hit.actor) == t.This() and not (hit.once or hit.first_each_turn):
                foe = hit.patient or t.Each(t.Kind((t.Side("enemy"),)))
                dealt = replace(hit, event="damage", patient=foe, by_attack=True)
                return replace(node, cue=replace(node.cue, trigger=dealt))
    return None


def _with_same_duration(draft: Sentences, context: LineContext) -> Sentences:
    timed = t.find(draft, t.WithDuration, into_quotes=False)
    stated = {each.duration for each in timed} - {None}
    ends = any(each.skip == AS_IT_ENDS for each in t.find(draft, Cue))
    if SAME_DURATION not in stated and not ends:
        return draft
    stated.discard(SAME_DURATION)
    if len(stated) != 1:
        raise unclear("It isn't clear which duration this is the same as.", context.whole)

    def filled(node: object) -> t.Effect | Cue | None:
        if isinstance(node, Cue) and node.skip == AS_IT_ENDS:
            if type(turns := next(iter(stated))) is not int:
                raise unclear("Name the moment, as in “at the end of the turn”.", node.at)
            return replace(node, skip=turns - 1)
        if isinstance(node, t.WithDuration) and node.duration == SAME_DURATION:
            return t.changed(node, duration=next(iter(stated)))
        return None

    return t.rewrite(draft, filled)


def _against_that_foe(node: object) -> Cued | None:
    """ "When this unit attacks a Beast, it gets +2 ATK" is a bonus against Beasts."""
    match node:
        case Cued(Cue(t.Trigger("attack", _, foe), others=()), (t.Give(_, traits, None) as gift,)):
            tests = getattr(named(foe), "kind", t.Kind()).tests
            of_attacks = all(getattr(each, "stat", "") in ("atk", "dmg") for each in traits)
            if of_attacks and any(not isinstance(test, t.Side) for test in tests):
                return replace(node, effects=(replace(gift, duration=THAT_ATTACK),))
    return None


def _as_long_as_before(draft: Sentences, text: str) -> Sentences:
    """In "It gets +1 ATK for 2 turns. If it is a Beast, it also gets +1 DMG", both last as long."""
    match t.find(draft, t.Give, into_quotes=False):
        case [first, t.Give(Mention(Pronoun(), at), _, None) as second] if first.duration:
            if _AS_WELL.search(text[at[0] :].partition(".")[0]):
                same = replace(second, duration=SAME_DURATION)
                return t.rewrite(draft, lambda node: same if node is second else None)
    return draft


def _when_attacking(node: object) -> t.Give | None:
    """A standing bonus for "attacking allies" is one for allies when they attack."""
    match node:
        case t.Give(Mention(t.Each(kind)) as who, traits, None) if Attacking() in kind.tests:
            if bonus := narrowed(traits, (), ATTACKING):
                rest = t.Kind(tuple(test for test in kind.tests if test != Attacking()))
                return t.Give(replace(who, ref=t.Each(rest)), bonus)
    return None


def _with_any_as_each(draft: Sentences, text: str) -> Sentences:
    """ "Any enemy in that hex" is each one there. "Any enemy next to it" could be just one."""
    single = {each.at for each in t.find(draft, Mention, False) if each.single}

    def swept(node: object) -> t.Ref | None:
        if not isinstance(node, Mention) or type(node.ref) is not t.Chosen or node.at in single:
            return None
        found, kind = _ANY.match(text, *node.at), node.ref.kind
        places = [each for each in kind.tests if isinstance(each, t.Near | t.RidesOn)]
        if not (found and places) or kind.noun != "unit" or "choi" in text[slice(*node.at)]:
            return None
        if found[1] or not any(getattr(each, "most", 0) for each in places):
            return replace(node, ref=t.Each(kind))
        if all(named(getattr(each, "anchor", None)) in (UNSAID, t.This()) for each in places):
            return None
        ways = (replacing(found.span(), each, text) for each in ("each", "any one"))
        return ambiguity("It isn't clear whether this is one unit or each.", node.at, tuple(ways))

    return t.rewrite(draft, swept)
