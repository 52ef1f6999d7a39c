"""Numbers the targets of a line, and replaces each mention with the units or hexes it means."""

import re
from dataclasses import replace
from typing import TypeVar

from cards.language import tree as t
from cards.language.budget import spend
from cards.language.drafts import (
    About,
    AsGiven,
    Cue,
    FollowUp,
    Mention,
    OneOf,
    OnlyThis,
    Other,
    Pick,
    Pronoun,
    Unsaid,
    named,
)
from cards.language.flaws import Flawed, ambiguity, unclear
from cards.language.mechanics.choices import ChosenSeveral
from cards.language.mechanics.control import Controlled
from cards.language.mechanics.modes import TypedMode
from cards.language.mechanics.movement import Barred
from cards.language.parsing.tokens import Span
from cards.language.problems import quoted_words
from cards.language.resolving.pronoun_it import Doubt
from cards.language.resolving.pronouns import Lookup
from cards.language.resolving.rewrites import for_pronoun
from cards.language.resolving.scope import THIS, Named, Outline, Scope, distinct
from cards.language.resolving.surroundings import check_measured_from, hex_left_out, left_out

T = TypeVar("T")

_NOT_DONE = ("if you don't", "if you can't")
_STEADY = (t.This, t.Target, t.Involved, t.OldHost, t.Again)
_LEAVES_A_HOST = re.compile(r"\bdetach this unit|only (when|while) attached", re.IGNORECASE)
_NAMED_AFTER = re.compile(
    r"((while|if|when|whenever|as long as|after|unless|each time)"
    r"|for each (other )?(\w+ ){1,2}(in(?= its hex)|(adjacent|next|attached|local) to))"
    r" (?P<it>its(?= hex, )|it)\b[^,.]*,"
    r" (this unit|the caster) ",
    re.IGNORECASE,
)
_ONLY_THIS = "These words work only for the card's own unit. If it is meant, write “this unit”."


class Mentions:
    """Resolves them in reading order, each in the scope of those before. `nodes` is a draft's."""

    def __init__(self, nodes: list[object], text: str) -> None:
        self.nodes, self.text, self.outline = nodes, text, Outline(nodes)
        self.trigger = next((node.trigger for node in nodes if type(node) is Cue), None)
        self.modes = [node.at for node in nodes if type(node) is TypedMode]
        self.resolved: dict[Span, Named] = {}
        self.has_groups_as_one = False
        self.slots: dict[int, t.TargetSlot] = {}
        self.slot_spans: dict[int, Span] = {}
        distinct: dict[Span, Mention] = {}
        for node in nodes:
            if type(node) is Mention and _detail(node) >= _detail(distinct.get(node.at, node)):
                distinct[node.at] = node
        self.all = sorted(distinct.values(), key=lambda each: (each.at[1], -each.at[0]))
        self.first_slot = _number_targets(self.all)
        for mention in self.all:
            self.resolved[mention.at] = self._resolve(mention)
            # "Another" holds all that were named before it, so each one can double in size.
            # Walking it charges the line for that, before anything compares or hashes it.
            t.walk(self.resolved[mention.at].ref)

    @property
    def targets(self) -> tuple[t.TargetSlot, ...]:
        return tuple(slot for _, slot in sorted(self.slots.items()))

    def scope_at(self, at: Span) -> Scope:
        spend(10 * len(self.resolved))
        earlier = [each for each in self.resolved.values() if each.mention.at[1] <= at[0]]
        if any(start <= at[0] < end for start, end in self.modes):
            rivals = [(start, end) for start, end in self.modes if end <= at[0]]
            earlier = [e for e in earlier if not any(a <= e.mention.at[0] < b for a, b in rivals)]
        return Scope(earlier, self.trigger, self.outline)

    def fill(self, node: T) -> T:
        """A copy of part of the draft with every mention resolved."""
        return t.rewrite(node, self._meaning)

    def _meaning(self, node: object) -> object:
        match node:
            case Mention():
                return self._use(node)
            case t.Again(ref):
                return again(self.fill(ref))
            case OnlyThis(who, ref, at):
                meant = self.fill(who)
                if isinstance(meant, t.Target) and ref in (t.Host(), t.OldHost()):
                    return t.Again(t.HostOf(meant))
                if meant != THIS and isinstance(ref, t.Damage):
                    blow = self.fill(ref)
                    if _is_sure(who, meant) or _can_all_deal(meant, blow):
                        return replace(blow, dealer=meant)
                if ref == THIS and self._is_taken_over(meant, at):
                    return meant
                if meant != THIS and node.of_another:
                    return self.fill(node.of_another)
                if meant != THIS:
                    raise unclear(_ONLY_THIS, at)
                return self.fill(ref)
            case About():
                return self.fill(node.node)
            case AsGiven(test):
                return t.rewrite(self.fill(test), lambda part: t.Giver() if part == THIS else None)
            case Unsaid():
                return THIS
            case Other():
                return t.Not(t.Among(self._left_out(node)))
        return None

    def _is_taken_over(self, who: t.Ref, at: Span) -> bool:
        """After "gain control of target enemy", "it may attack" is the controller's to decide."""
        scope = self.scope_at(at)
        targets = (e for e in scope.units if e.referent == who and isinstance(who, t.Target))
        gifts = (gift for each in targets for gift in scope.effects_on(each))
        return any(getattr(gift, "traits", ()) == (Controlled(),) for gift in gifts)

    def _use(self, mention: Mention) -> t.Ref:
        found = self.resolved.get(mention.at)
        if found is None:
            raise unclear(f"It isn't clear what {self._words(mention)} means.", mention.at)
        if found.plural and (mention.single or _measures_from_one(mention)):
            message = f"This needs one {mention.noun}, and {self._words(mention)} may be several."
            self.has_groups_as_one = True
            return OneOf(found.ref, ambiguity(message, mention.at))
        return found.ref

    def _words(self, mention: Mention) -> str:
        return quoted_words(self.text[slice(*mention.at)])

    def _resolve(self, mention: Mention) -> Named:
        if isinstance(mention.ref, Pronoun):
            return self._look_back(mention, mention.ref)
        if isinstance(mention.ref, Pick):
            if "same hex" in self.text[slice(*mention.at)].casefold():
                check_measured_from(mention, mention.ref.kind, self.scope_at(mention.at), self.text)
            return self._pick(mention, mention.ref)
        if isinstance(mention.ref, t.Each | t.Chosen):
            check_measured_from(mention, mention.ref.kind, self.scope_at(mention.at), self.text)
        if mention.ref == THIS and "caster" in self._words(mention).casefold():
            self._check_caster(mention)
        ref = self.fill(mention.ref)
        if isinstance(ref, t.Each) and self._is_anywhere(mention, ref):
            ref = t.Each(t.Kind((*ref.kind.tests, t.InPlay())))
        known = getattr(getattr(ref, "kind", ref), "tests", ())
        if mention.part and ref != THIS:
            return Named(mention, ref, t.Involved(mention.part), known)
        plural = isinstance(ref, t.Several | ChosenSeveral)
        plural |= isinstance(ref, t.Each) and not t.is_one(ref.kind)
        return Named(mention, ref, again(ref), known, plural)

    def _is_anywhere(self, mention: Mention, each: t.Each) -> bool:
        """The Range is for targets, not for "your explorer" or those kept out of a target hex.

        With no target, it still doesn't limit an explorer that only gives a direction.
        """
        if not self.first_slot:
            pushes = (node for node in self.nodes if type(node) is t.Push)
            return mention.titled and any(getattr(e.anchor, "at", ()) == mention.at for e in pushes)
        barred = t.find(self.outline.effects.get(mention.at), Barred) if mention.generic else []
        is_kept_out = bool(t.find(tuple(barred), Mention)) and t.InRange() not in each.kind.tests
        return mention.titled or (is_kept_out and not each.kind.placed)

    def _pick(self, mention: Mention, pick: Pick) -> Named:
        kind, first = self.fill(pick.kind), self.first_slot[mention.at]
        targets = tuple(t.Target(first + offset) for offset in range(pick.count))
        for offset, target in enumerate(targets):
            different = tuple(t.Not(t.Among(other)) for other in targets[:offset])
            slot_kind = replace(kind, tests=kind.tests + different)
            self.slots[target.index] = t.TargetSlot(
                slot_kind, pick.optional and offset >= pick.least
            )
            self.slot_spans[target.index] = mention.at
        ref = targets[0] if pick.count == 1 else t.Several(targets)
        return Named(mention, ref, ref, kind.tests, pick.count > 1)

    def _look_back(self, mention: Mention, pronoun: Pronoun) -> Named:
        scope = self._with_shared_target(self.scope_at(mention.at), mention.at)
        reachable = replace(scope, named=self._reachable(mention, pronoun, scope))
        if (ahead := _NAMED_AFTER.match(self.text)) and ahead.start("it") == mention.at[0]:
            return Named(mention, THIS, THIS)
        start = max(self.text.rfind(stop, 0, mention.at[0]) for stop in ".;") + 1
        try:
            found = Lookup(mention, self.fill(pronoun), reachable, start).antecedent()
            found = self._agreeing(mention, found, reachable)
        except Doubt as doubt:
            raise self._unclear(mention, doubt.readings, scope) from None
        if pronoun.word == "its host":
            return replace(found, referent=t.Involved(mention.part)) if mention.part else found
        return replace(found, mention=replace(mention, noun=found.mention.noun), ref=found.referent)

    def _agreeing(self, mention: Mention, found: Named, scope: Scope) -> Named:
        """In "enemies in this unit's hex get -2 ATK against it", "it" can't be the enemies."""
        is_singular = self.text[slice(*mention.at)].casefold() in ("it", "its")
        opening = self.text[slice(*found.mention.at)].casefold()
        is_plural = found.mention.generic or (found.plural and opening.startswith("all "))
        sources = [each for each in scope.units if each.is_source]
        if not (is_singular and is_plural and sources) or opening.startswith(
            ("any", "no ", "nob", "noth")
        ):
            return found
        if found.mention.part or isinstance(found.mention.ref, Pronoun):
            return found
        if mention.standing != "aside":
            raise Doubt(sources[0], found)
        return sources[0]

    def _with_shared_target(self, scope: Scope, at: Span) -> Scope:
        """In "either pull target unit or push it", the one target is that of both modes."""
        earlier = [each for each in self.resolved.values() if each.mention.at[1] <= at[0]]
        others = distinct(e for e in earlier if e.mention.noun == "unit" and not e.is_source)
        is_one = len(others) == 1 and isinstance(others[0].ref, t.Target)
        has_no_source = not any(each.is_source and each.is_main for each in earlier)
        if self.modes and is_one and has_no_source and not scope.units:
            return replace(scope, named=[*scope.named, *others])
        return scope

    def _reachable(self, mention: Mention, pronoun: Pronoun, scope: Scope) -> list[Named]:
        earlier = list(scope.named)
        if mention.part:  # In "whenever an enemy hits it", "it" isn't the enemy.
            earlier = [each for each in earlier if not each.mention.part]
        for node in self.nodes:  # After "if you don't", nothing was picked.
            if type(node) is FollowUp and node.link in _NOT_DONE and node.at <= mention.at:
                offered = [each for each in earlier if each.mention.at < node.at]
                earlier = [e for e in earlier if e not in offered or type(e.ref) is not t.Chosen]
        if pronoun.avoids is None or pronoun.word == "its host" or pronoun.place:
            return earlier
        avoided = again(self.fill(pronoun.avoids))
        others = [each for each in earlier if each.referent != avoided]
        # "Move it to a hex within 2 hexes of it" is measured from the unit itself.
        return others or (earlier if pronoun.word == "anything" or pronoun.may_be_avoided else [])

    def _unclear(self, mention: Mention, readings: list[Named], scope: Scope) -> Flawed:
        start, end = mention.at
        if end - start == 1 and self.text[start - 1 : start].isalpha():  # No word names the unit.
            message = "Say which unit has the counters, as in “on this unit”."
            return unclear(message, (self.text.rfind(" ", 0, start) + 1, end))
        message = f"It isn't clear which {mention.noun} {self._words(mention)} means. Name it."
        return unclear(message, mention.at, for_pronoun(mention, readings, scope, self.text))

    def _left_out(self, other: Other) -> t.Ref:
        start, end = other.at
        inside = next((each for each in self.all if each.at[0] <= start < end <= each.at[1]), None)
        kinds = (node for node in self.nodes if type(node) is t.Kind and other in node.tests)
        kind, scope = next(kinds, t.Kind()), self.scope_at(other.at)
        if kind.noun == "hex":
            return hex_left_out(other, scope)
        if inside is None and any(each.plural for each in scope.units):
            # "Each ally gets +1 DEF for each other ally in its hex" leaves out each in turn.
            its = [e for e in t.walk(kind) if type(e) is Mention and type(e.ref) is Pronoun]
            if its and its[0].noun == "unit" and any(isinstance(e, t.Side) for e in kind.tests):
                return self.fill(its[0])
        if inside and inside.host and _LEAVES_A_HOST.search(self.text):
            # A target is chosen before the source leaves its host, and any other unit after.
            host = t.Host() if isinstance(inside.ref, Pick) else t.OldHost()
            if all(each.is_source or scope.is_host(each) for each in scope.units):
                return t.Several((THIS, host))
        return left_out(other, kind, inside, scope)

    def _check_caster(self, mention: Mention) -> None:
        scope = self.scope_at(mention.at)
        if scope.names_a_spell:
            caster = t.Involved("actor")
            if not any(e.is_source and e.mention.part == "actor" for e in scope.parties):
                raise self._unclear(
                    mention, [Named(mention, THIS, THIS), Named(mention, caster, caster)], scope
                )
        if scope.is_event("cast", "spell done") and (
            others := [e for e in scope.parties if not e.is_source]
        ):
            raise self._unclear(mention, [Named(mention, THIS, THIS), *others], scope)


def _is_sure(who: t.Ref, meant: t.Ref) -> bool:
    """Whether it names one unit. The "it" of "it deals 2 DMG" could be the spell."""
    word = getattr(named(who), "word", "")
    return word != "it" and not t.find(meant, t.Each) and not isinstance(meant, t.Several)


def _can_all_deal(dealers: t.Ref, blow: t.Damage) -> bool:
    """Whether it is the same DMG to the same unit, whichever of them deals it."""
    is_fixed = isinstance(blow.amount, int) and isinstance(blow.who, t.This | t.Target | t.Involved)
    return is_fixed and isinstance(dealers, t.Each | t.Several)


def _measures_from_one(mention: Mention) -> bool:
    """The "it" of "each ally gains +1 ATK for each enemy adjacent to it"."""
    singular = isinstance(mention.ref, Pronoun) and mention.ref.word != "they"
    return singular and mention.standing == "aside" and not mention.in_turn


def again(ref: t.Ref) -> t.Ref:
    steady = isinstance(ref, t.Several) and all(isinstance(each, _STEADY) for each in ref.refs)
    return ref if steady or isinstance(ref, _STEADY) else t.Again(ref)


def _detail(mention: Mention) -> tuple[bool, bool]:
    """Ranks copies of one mention, which a draft can hold twice. The most detailed is used."""
    return mention.standing == "main", getattr(mention.ref, "hint", None) is not None


def _number_targets(mentions: list[Mention]) -> dict[Span, int]:
    """Each use of the word "target" is a choice of its own, in reading order."""
    first_slot, count = {}, 0
    for mention in sorted(mentions, key=lambda each: each.at):
        if isinstance(mention.ref, Pick):
            first_slot[mention.at] = count
            count += mention.ref.count
    return first_slot
