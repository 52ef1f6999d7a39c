"""Numbers the targets of a line, and replaces each mention with the units or hexes it means."""

from dataclasses import replace
from typing import Any, TypeVar

from cards.language import tree as t
from cards.language.drafts import (
    UNSAID,
    About,
    AsGiven,
    Cue,
    FollowUp,
    Mention,
    OnlyThis,
    Other,
    Pick,
    Pronoun,
    Unsaid,
    named,
    stand_in,
    unclear,
)
from cards.language.parsing.tokens import Span
from cards.language.problems import quoted_words
from cards.language.resolving.pronouns import ALLY, ATTACK_EVENTS, ENEMY, THIS, Lookup, Named

T = TypeVar("T")

_STEADY = (t.This, t.Target, t.Involved, t.OldHost, t.Again)
_ONLY_THIS = "These words work only for the card's own unit. If it is meant, write “this unit”."
_OTHER_THAN = "It isn't clear which unit is left out. Write “other than this unit”, or name it."


class Mentions:
    """`nodes` is all of a draft. `basic` says that it keeps to the basic sentences."""

    def __init__(self, nodes: list[object], text: str, basic: bool) -> None:
        self.nodes, self.text, self.basic = nodes, text, basic
        self.trigger = next((node.trigger for node in nodes if type(node) is Cue), None)
        self.resolved: dict[Span, Named] = {}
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

    @property
    def targets(self) -> tuple[t.TargetSlot, ...]:
        return tuple(slot for _, slot in sorted(self.slots.items()))

    def fill(self, node: T) -> T:
        """A copy of part of the draft with every mention resolved."""
        return t.rewrite(node, self._meaning)

    def _meaning(self, node: Any) -> object:
        match node:
            case Mention():
                return self._use(node)
            case t.Again(ref):
                return again(self.fill(ref))
            case OnlyThis(who, ref, at):
                meant = self.fill(who)
                if isinstance(meant, t.Target) and ref in (t.Host(), t.OldHost()):
                    return t.Again(t.HostOf(meant))
                if meant != THIS:
                    raise unclear(_ONLY_THIS, at)
                return self.fill(ref)
            case About():
                return self.fill(node.node)
            case AsGiven(test):
                return t.rewrite(self.fill(test), lambda part: t.Giver() if part == THIS else None)
            case Unsaid():
                return THIS
            case Other(at):
                return t.Not(t.Among(self._other_than(at)))
        return None

    def _use(self, mention: Mention) -> t.Ref:
        found = self.resolved.get(mention.at)
        if found is None:
            raise unclear(f"It isn't clear what {self._words(mention)} means.", mention.at)
        if found.plural and mention.single:
            message = f"This needs one {mention.noun}, and {self._words(mention)} may be several."
            raise unclear(message, mention.at)
        return found.ref

    def _words(self, mention: Mention) -> str:
        return quoted_words(self.text[slice(*mention.at)])

    def _before(self, at: Span) -> list[Named]:
        return [each for each in self.resolved.values() if each.mention.at[1] <= at[0]]

    def _resolve(self, mention: Mention) -> Named:
        if isinstance(mention.ref, Pronoun):
            return self._look_back(mention, mention.ref)
        if isinstance(mention.ref, t.Each | t.Chosen | Pick):
            self._check_measured_from(mention, mention.ref.kind)
        if isinstance(mention.ref, Pick):
            return self._pick(mention, mention.ref)
        if mention.ref == THIS and "caster" in self._words(mention).casefold():
            self._check_caster(mention)
        ref = self.fill(mention.ref)
        known = ref.kind.tests if isinstance(ref, t.Each | t.Chosen) else getattr(ref, "tests", ())
        if mention.part and ref != THIS:
            return Named(mention, ref, t.Involved(mention.part), known)
        plural = isinstance(ref, t.Several) or (isinstance(ref, t.Each) and not t.is_one(ref.kind))
        return Named(mention, ref, again(ref), known, plural)

    def _pick(self, mention: Mention, pick: Pick) -> Named:
        kind, first = self.fill(pick.kind), self.first_slot[mention.at]
        targets = tuple(t.Target(first + offset) for offset in range(pick.count))
        for offset, target in enumerate(targets):
            different = tuple(t.Not(t.Among(other)) for other in targets[:offset])
            slot_kind = replace(kind, tests=kind.tests + different)
            self.slots[target.index] = t.TargetSlot(slot_kind, pick.optional)
            self.slot_spans[target.index] = mention.at
        ref = targets[0] if pick.count == 1 else t.Several(targets)
        return Named(mention, ref, ref, kind.tests, pick.count > 1)

    def _look_back(self, mention: Mention, pronoun: Pronoun) -> Named:
        earlier = self._before(mention.at)
        if mention.part:  # In "whenever an enemy hits it", "it" isn't the enemy.
            earlier = [each for each in earlier if not each.mention.part]
        for node in self.nodes:  # After "if you don't", nothing was picked.
            if type(node) is FollowUp and node.link == "if you don't" and node.at <= mention.at:
                offered = [each for each in earlier if each.mention.at < node.at]
                earlier = [e for e in earlier if e not in offered or type(e.ref) is not t.Chosen]
        if pronoun.avoids is not None and not self.basic and pronoun.word != "its host":
            avoided = again(self.fill(pronoun.avoids))
            others = [each for each in earlier if each.referent != avoided]
            # "Move it to a hex within 2 hexes of it" is measured from the unit itself.
            earlier = others or (earlier if pronoun.word == "anything" else [])
        words, before = self.text[slice(*mention.at)], self.text[: mention.at[0]]
        lookup = Lookup(
            mention, self.fill(pronoun), earlier, self.trigger, words, before, self.basic
        )
        found = lookup.antecedent()
        # "Each ally gains +1 ATK for each enemy adjacent to it" would need one count for each ally.
        if found.plural and mention.standing == "aside" and pronoun.word != "they":
            raise lookup.refusal()
        if pronoun.word == "its host":
            return replace(found, referent=t.Involved(mention.part)) if mention.part else found
        return replace(found, mention=replace(mention, noun=found.mention.noun), ref=found.referent)

    def _other_than(self, at: Span) -> t.Ref:
        around = [each for each in self.all if each.at[0] <= at[0] and at[1] <= each.at[1]]
        units = [each for each in self._before(at) if each.mention.noun == "unit"]
        units = [each for each in units if each.is_main or each.ref != THIS]
        refs = list(dict.fromkeys(each.referent for each in units))
        inner = around[0] if around else None
        # In "target enemy local to another enemy", the other is other than the target itself.
        nested = inner is not None and not any(
            test == Other(at) for test in getattr(getattr(inner.ref, "kind", None), "tests", ())
        )
        sweeping = inner is not None and isinstance(inner.ref, t.Each) and not inner.part
        if nested or (sweeping and self._may_spare_source(units, inner)):
            raise unclear(_OTHER_THAN, at)
        if any(each.plural for each in units) and inner is None:
            raise unclear(_OTHER_THAN, at)
        picked = inner is not None and (inner.part or not isinstance(inner.ref, t.Each))
        word = stand_in(Other(at))
        kinds = (node for node in self.nodes if type(node) is t.Kind and word in node.tests)
        tests = next(kinds, t.Kind()).tests
        if refs and THIS not in refs and not picked and _covers_source(tests):
            raise unclear(_OTHER_THAN, at)
        if set(refs) <= {THIS} and (ENEMY in tests or self._has_unnamed_party(at, tests)):
            raise unclear(_OTHER_THAN, at)
        if inner is not None and inner.part:
            return THIS if THIS in refs or not refs else refs[-1]
        return THIS if not refs else refs[0] if len(refs) == 1 else t.Several(tuple(refs))

    def _has_unnamed_party(self, at: Span, tests: tuple[t.Test, ...]) -> bool:
        """After "when this unit hits", "each other unit" may leave out the one that it hit."""
        fights = self.trigger is not None and self.trigger.event in (*ATTACK_EVENTS, "damage")
        return fights and ALLY not in tests and any(each.mention.part for each in self._before(at))

    def _may_spare_source(self, units: list[Named], sweep: Any) -> bool:
        """Whether "each other unit" may or may not be meant to leave out the source."""
        if any(test in (ALLY, ENEMY) for test in sweep.ref.kind.tests):
            return False
        others = [each for each in units if each.ref != THIS]
        return bool(others) and any(each.is_with_source for each in units)

    def _check_caster(self, mention: Mention) -> None:
        casts = self.trigger is not None and self.trigger.event == "cast"
        if casts and any(
            each.mention.part and each.ref != THIS for each in self._before(mention.at)
        ):
            message = "Two units could be “the caster”. Write “this unit” or “that unit”."
            raise unclear(message, mention.at)

    def _check_measured_from(self, mention: Mention, kind: t.Kind) -> None:
        """A bare "adjacent" is adjacent to the source, unless the line has named another place."""
        bare = any(isinstance(test, t.Near) and test.anchor is UNSAID for test in kind.tests)
        if self.basic or not bare or mention.part:
            return
        earlier = [each for each in self._before(mention.at) if each.mention.standing != "implied"]
        if any(each.ref == THIS and each.mention.part for each in earlier) and kind.noun == "unit":
            return
        elsewhere = [each for each in earlier if not each.is_with_source and _is_one_place(each)]
        if elsewhere and not self._source_moves(mention):
            message = (
                f"It isn't clear where {self._words(mention)} is measured from. Say so, as in "
                "“adjacent to this unit” or “adjacent to that enemy”."
            )
            raise unclear(message, mention.at)

    def _source_moves(self, mention: Mention) -> bool:
        """Whether the source is what moves there, or has just gone to the other place."""
        for node in self.nodes:
            mover: Any = getattr(node, "who", None) if type(node) is t.Move else None
            mover = node.rider if type(node) is t.Attach else mover
            if type(mover) is Mention and mover.at[0] < mention.at[0]:
                resolved = self.resolved.get(mover.at)
                if resolved is not None and resolved.ref == THIS:
                    return True
        return False


def again(ref: t.Ref) -> t.Ref:
    steady = isinstance(ref, t.Several) and all(isinstance(each, _STEADY) for each in ref.refs)
    return ref if steady or isinstance(ref, _STEADY) else t.Again(ref)


def _covers_source(tests: tuple[t.Test, ...]) -> bool:
    """Whether nothing but the word "other" could leave the source out: "other Elves in play"."""
    anchors = [getattr(test, "anchor", None) or getattr(test, "host", UNSAID) for test in tests]
    around_source = all(named(anchor) in (UNSAID, THIS) for anchor in anchors)
    return around_source and ALLY not in tests and ENEMY not in tests


def _detail(mention: Mention) -> tuple[bool, bool]:
    """Ranks copies of one mention, which a draft can hold twice. The most detailed is used."""
    return mention.standing == "main", getattr(mention.ref, "hint", None) is not None


def _is_one_place(each: Named) -> bool:
    return bool(each.mention.part) or not isinstance(each.ref, t.Each | t.Again | t.HexOf)


def _number_targets(mentions: list[Mention]) -> dict[Span, int]:
    """Each use of the word "target" is a choice of its own, in reading order."""
    first_slot, count = {}, 0
    for mention in sorted(mentions, key=lambda each: each.at):
        if isinstance(mention.ref, Pick):
            first_slot[mention.at] = count
            count += mention.ref.count
    return first_slot
