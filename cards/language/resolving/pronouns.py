"""Which of the units and hexes in scope a pronoun fits. It is read only if exactly one does.

Nothing here prefers the unit that was named last. A unit drops out because the verb or the noun
can't be said of it, or because the sentence is plainly about another.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from cards.language import tree as t
from cards.language.drafts import Mention, Other, Pick, Pronoun
from cards.language.mechanics.trails import FormerHex
from cards.language.resolving.scope import ENEMY, THIS, Named, Scope, distinct

_OWN_HOST = (t.Host(), t.Again(t.Host()))


class Doubt(Exception):
    """The words can't be trusted to mean one thing. `readings` are what they might mean."""

    def __init__(self, *readings: Named) -> None:
        self.readings = distinct(readings)


@dataclass(frozen=True, slots=True)
class Lookup:
    mention: Mention
    pronoun: Pronoun
    scope: Scope
    sentence_start: int

    def antecedent(self) -> Named:
        """Raises Doubt unless exactly one thing fits."""
        rule = Lookup._hex if self.mention.noun == "hex" else _RULES[self.pronoun.word]
        fitting = distinct(rule(self))
        if len(fitting) != 1:
            raise Doubt(*fitting)
        return fitting[0]

    @property
    def _source(self) -> Named:
        return Named(self.mention, THIS, THIS)

    @property
    def _host(self) -> Named:
        return Named(self.mention, t.Host(), t.Again(t.Host()))

    def _involved(self, part: t.Involved) -> Named:
        return Named(self.mention, part, part)

    # "It".

    def _it(self) -> list[Named]:
        units = self.scope.units
        dead = [each for each in units if self.scope.has_died(each)]
        if dead and self.pronoun.is_past:
            return dead
        if dead and self.mention.in_turn and any(each.plural for each in units):
            raise Doubt(*units)  # The counters "on it" may be those that it died with.
        asked = self._asked_about(units) if self.pronoun.is_subject else None
        is_asked = asked is not None and asked.is_source
        if self.mention.at in self.scope.outline.effects and not is_asked:
            living = [each for each in units if not self.scope.has_died(each)]
            units = living or [each for each in units if each.is_source]
        fitting = self._as_rider(units) or self._by_condition(units) or self._by_trigger(units)
        fitting = fitting or self._by_verb(units)
        if any(isinstance(each.referent, t.Several) for each in fitting):
            raise Doubt(*fitting)
        return fitting

    def _as_rider(self, units: list[Named]) -> list[Named]:
        """In "Attach this unit to target enemy. Detach it", the host doesn't fit."""
        latest = self.scope.latest
        if self.pronoun.hint == "rider" and latest and latest in units and not latest.is_source:
            effects = self.scope.effects_on(latest)
            if any(type(each) is t.Attach for each in effects):
                return [latest]
        hosts = [e for e in units if self.scope.is_host(e) and not self.scope.is_rider(e)]
        if self.pronoun.hint != "rider" or self.scope.latest not in hosts:
            return []
        riders = [each for each in units if each not in hosts]
        asked = self._asked_about(units)
        if asked or not any(each.is_source and each.is_main for each in riders):
            raise Doubt(self._source, *units)
        return riders

    def _asked_about(self, units: list[Named]) -> Named | None:
        """The WHO of "If WHO …, it …", unless another unit has been the subject since."""
        condition = self.scope.outline.conditions.get(self.mention.at)
        spans = {each.at for each in t.find(condition, Mention)}
        asked = [each for each in units if each.is_main and each.mention.at in spans]
        latest = self.scope.latest
        return latest if latest in asked and len(distinct(asked)) == 1 else None

    def _by_condition(self, units: list[Named]) -> list[Named]:
        who, hint = self._asked_about(units), self.pronoun.hint
        if who is not None and who.plural:  # "If all allies are adjacent to this unit, it …".
            return [who, *(e for e in units if e.is_source and e.mention.at > who.mention.at)]
        if who is None or not who.is_source or hint in ("self", "rider"):
            return [who] if who else []
        if self.pronoun.is_subject and (rivals := self._treated_alike(units)):
            return [who, *rivals]
        if hint == "harmed" and (ridden := self._named_hosts(units)):
            return [who, *ridden]  # "While this unit is attached to it, it loses 1 Life".
        hosts = [each for each in self.scope.described_hosts if each.mention.at > who.mention.at]
        if hosts and self.mention.standing == "main":
            if hint == "other":
                return [*hosts, *(each for each in units if not each.is_source)]
            # "While this unit is attached to an enemy, it gets -1 Move" may be said of either.
            if hint == "harmed" or (hosts[0].known and ENEMY not in hosts[0].known):
                return [who, *hosts]
        return [who] if self.pronoun.is_subject else []

    def _treated_alike(self, units: list[Named]) -> list[Named]:
        """In "Target enemy gets -1 ATK. If this unit is …, it gets -1 DEF", it may be the enemy."""
        hint, own = self.pronoun.hint, self.scope.outline.effects.get(self.mention.at)

        def is_alike(effect: t.Effect) -> bool:
            same_sort = isinstance(effect, t.Give) == isinstance(own, t.Give)
            return hint is not None and effect.hint() == hint and (same_sort or self.pronoun.adds)

        others = (each for each in units if not (each.is_source or each.plural))
        return [each for each in others if any(map(is_alike, self.scope.effects_on(each)))]

    def _named_hosts(self, units: list[Named]) -> list[Named]:
        """The units that the condition says the source is attached to."""
        riding = t.find(self.scope.outline.conditions.get(self.mention.at), t.RidesOn)
        spans = {each.host.at for each in riding if isinstance(each.host, Mention)}
        return [each for each in units if each.mention.at in spans and not each.is_source]

    def _by_trigger(self, units: list[Named]) -> list[Named]:
        """Straight after an event between two units, the verb may tell which is meant."""
        parties, hint = self.scope.parties, self.pronoun.hint
        if len(parties) != 2 or self.scope.latest not in parties:
            return []
        first, second = parties
        if self.scope.in_combat:  # Only enemies are attacked.
            foes = (replace(e, known=(*e.known, ENEMY)) if not e.is_source else e for e in parties)
            first, second = foes if any(e.is_source for e in parties) else parties
        if hint in ("self", "other"):
            parties = [each for each in parties if each.is_source == (hint == "self")] or parties
        elif hint == "rider" and any(t.Status("attached") in each.known for each in parties):
            parties = [each for each in parties if t.Status("attached") in each.known]
        elif hint == "rider" and self.scope.is_event("attach"):
            parties = [each for each in parties if each.mention.part == "actor"]
        elif (hint == "helped" and first.is_source and ENEMY in second.known) or (
            hint == "harmed" and ENEMY in first.known
        ):
            parties = parties[:1]
        if not (fitting := [each for each in parties if each in units]):
            raise Doubt(*units)
        return fitting

    def _by_verb(self, units: list[Named]) -> list[Named]:
        """The source fits only where nothing else does, but can still cast doubt on another."""
        sources = [each for each in units if each.is_source]
        others = [each for each in units if not each.is_source]
        if any(each.mention.part for each in others):  # "Your Elves" are never "it".
            others = [each for each in others if not each.mention.generic or each.mention.part]
        if not others:
            return self._with_no_other(sources)
        latest, hint = self.scope.latest, self.pronoun.hint
        about_source = latest is not None and latest.is_source
        if hint == "self" and about_source:
            return sources
        main = any(each.is_main for each in sources)
        foes = all(ENEMY in each.known for each in others)
        # "This unit takes 1 DMG and it can't move" may go on about the source.
        is_acted_on = latest is not None and latest.mention.at in self.scope.outline.effects
        goes_on = self.pronoun.is_subject and is_acted_on and not self._names_since(latest, others)
        rival = (
            (about_source and hint != "other" and (goes_on or not (hint == "harmed" and foes)))
            or (hint == "helped" and foes and main)
            or (self.pronoun.carries_on and main and not about_source)
            or (hint == "self" and main and self.mention.standing == "main")
        )
        if self._heals_what_was_drained(others):
            return [self._source, *others]
        return [*sources, *others] if rival else others

    @staticmethod
    def _names_since(unit: Named | None, others: list[Named]) -> bool:
        return unit is not None and any(each.mention.at > unit.mention.at for each in others)

    def _heals_what_was_drained(self, others: list[Named]) -> bool:
        """In "its host loses 1 Life and it regains 1 Life", the two would cancel out."""
        effects = self.scope.outline.effects
        near = (each.mention.at for each in others if each.mention.at[0] >= self.sentence_start)
        is_healed = isinstance(effects.get(self.mention.at), t.Regain)
        is_hurt = any(isinstance(effects.get(e), t.LoseLife | t.Damage) for e in near)
        return self.pronoun.is_subject and is_healed and is_hurt

    def _with_no_other(self, sources: list[Named]) -> list[Named]:
        hosts, hint = self.scope.described_hosts, self.pronoun.hint
        if hint == "other" and hosts:
            return hosts
        if not sources and not hosts and hint != "other" and self.scope.outline.names_only_source:
            return [self._source]  # "While it is engaged, this unit gets +1 DEF".
        if not sources and not hosts and hint == "self" and self.mention.standing == "aside":
            return [self._source]  # "The unit it is attached to gets +1 Move".
        if not sources:
            raise Doubt(self._source, *hosts)
        # A unit that is not in scope can't be meant, but the writer may still have had it in mind.
        if hint == "other" and self.scope.is_event("attach"):
            raise Doubt(self._host, self._source)
        if hint == "other" and self.scope.in_combat:
            attacks = any(each.mention.part == "actor" for each in sources)
            raise Doubt(self._involved(t.Involved("patient" if attacks else "actor")), self._source)
        if hint == "other" or not any(each.is_main for each in sources):
            for kind in self._kinds_asked_for():
                if not (hint == "helped" and ENEMY in kind.tests):
                    raise Doubt(self._source)
        return sources

    def _kinds_asked_for(self) -> list[t.Kind]:
        """The enemy of "if an enemy is adjacent"."""
        kinds = []
        for node in t.walk(self.scope.outline.conditions.get(self.mention.at)):
            match node:
                case t.Within(t.Count(t.Each(kind)), 1):
                    kinds.append(kind)
        return kinds

    def _anything(self) -> list[Named]:
        """The "it" of "adjacent to it", which may be a hex."""
        places = [each for each in self.scope.named if each.mention.noun == "hex" or each.is_main]
        # "Each unit in target hex" is a way to name that hex.
        ends = {each.mention.at[1] for each in self.scope.hexes}
        places = [each for each in places if not (each.plural and each.mention.at[1] in ends)]
        if not places or places[-1].mention.noun == "unit":
            return self._it()
        units = (each for each in places if each.mention.noun == "unit" and not each.plural)
        elsewhere = [each for each in units if not (each.is_source or self.scope.is_moved(each))]
        return [*elsewhere, *(each for each in places if each.mention.noun == "hex")]

    # The other pronouns.

    def _described(self, units: list[Named]) -> list[Named]:
        return [each for each in units if set(self.pronoun.tests) <= set(each.known)]

    def _that(self) -> list[Named]:
        others = self._described([each for each in self.scope.units if not each.is_source])
        if self.pronoun.tests:
            others = [each for each in others if not each.plural] or others
        hosts = {t.RidesOn(each.ref) for each in others if isinstance(each.ref, t.Target)}
        others = [each for each in others if not (each.plural and hosts & {*each.known})]
        if self.mention.at in self.scope.outline.effects:
            others = [each for each in others if not self.scope.has_died(each)] or others
        if not others and (foe := self._unnamed_foe()):
            return [foe]
        for host in self._described(self.scope.described_hosts):
            since = all(each.mention.at < host.mention.at for each in others)
            if (since or self.pronoun.tests) and not any(map(self.scope.is_host, others)):
                others.append(host)
        if self._could_be_one_asked_for() and not any(map(self.scope.is_host, others)):
            raise Doubt(*others)
        if not others and self.scope.is_event("attach"):
            raise Doubt(self._host)
        if not others and self._is_host_as_it_died():
            return [Named(self.mention, t.OldHost(), t.OldHost())]
        if not others or any(isinstance(each.referent, t.Several) for each in others):
            raise Doubt(*others or self.scope.units)
        return others

    def _unnamed_foe(self) -> Named | None:
        """The other unit of "when this unit hits, that enemy", if the line names no other."""
        parties, is_foe = self.scope.parties, set(self.pronoun.tests) <= {ENEMY}
        alone = all(each.is_source for each in self.scope.named) and len(parties) == 1
        asks = self.scope.outline.conditions.get(self.mention.at)
        if not (is_foe and alone and self.scope.in_combat) or t.find(asks, t.Each):
            return None
        attacks = parties[0].mention.part == "actor"
        return self._involved(t.Involved("patient" if attacks else "actor"))

    def _is_host_as_it_died(self) -> bool:
        """The enemy of "when this unit dies while attached to an enemy"."""
        dead = self.scope.trigger.patient if self.scope.trigger else None
        hosts = [each.host for each in t.find(dead, t.RidesOn) if isinstance(each.host, t.Each)]
        fits = any(set(self.pronoun.tests) <= set(each.kind.tests) for each in hosts)
        return fits and self.scope.is_event("leave play") and bool(t.find(dead, t.Among))

    def _could_be_one_asked_for(self) -> bool:
        """In "if it is adjacent to another enemy", that enemy is out of scope but may be meant."""
        nodes = t.walk(self.scope.outline.conditions.get(self.mention.at))
        anchors = (node.anchor for node in nodes if isinstance(node, t.Near))
        counted = (node.ref for node in nodes if isinstance(node, t.Count))
        kinds = [each.kind for each in (*anchors, *counted) if isinstance(each, t.Each)]
        tests = set(self.pronoun.tests)
        return any(t.find(kind, Other) or (tests and tests <= set(kind.tests)) for kind in kinds)

    def _they(self) -> list[Named]:
        units = [each for each in self.scope.units if each.is_main]
        groups = self._described([each for each in units if each.plural])
        if not any(each.plural for each in units):
            return self._pair()
        # "They" is also said of one unit.
        since = units[units.index(groups[-1]) + 1 :] if groups else []
        return [*groups, *(each for each in since if not each.is_source)]

    def _pair(self) -> list[Named]:
        """ "Both of them" is the two units that the line has named, if it has named just two."""
        units = [each for each in self.scope.named if each.mention.noun == "unit"]
        refs = [each.referent for each in units] + ([] if self.scope.units else [THIS])
        pair = t.Several(tuple(dict.fromkeys(refs)))
        if len(pair.refs) != 2 or (self.scope.parties and THIS not in refs) or self.pronoun.tests:
            return []
        return [Named(self.mention, pair, pair, plural=True)]

    def _hex(self) -> list[Named]:
        word, hexes = self.pronoun.word, self.scope.hexes
        if word == "the target":
            picked = [each for each in hexes if isinstance(each.ref, t.Target | t.Chosen)]
            return self._counted(picked)
        if word == "that" and not hexes:
            return self._hex_of_the_unit()
        hexes = [each for each in hexes if each.plural == (word == "they")]
        if word == "it" and hexes:
            since = self.scope.named[self.scope.named.index(hexes[-1]) + 1 :]
            if any(each.is_main and not each.plural for each in since):
                raise Doubt(*hexes)
        return hexes

    def _hex_of_the_unit(self) -> list[Named]:
        """With no hex named, "that hex" is that of the one unit named, if it has stayed put."""
        units = distinct(each for each in self.scope.units if not each.is_source)
        if not units and self.scope.is_event("depart"):
            return [Named(self.mention, FormerHex(THIS), FormerHex(THIS))]
        dead = self.scope.trigger and self.scope.trigger.patient
        is_own_death = self.scope.is_event("leave play") and bool(t.find(dead, t.Among))
        if not units and is_own_death and t.find(dead, t.OnTerrain):
            return [Named(self.mention, t.HexOf(THIS), t.HexOf(THIS))]
        if not units and self.scope.is_event("move"):
            units = distinct(self.scope.parties)
        if len(units) != 1 or units[0].plural or self.scope.is_moved(units[0]):
            return []
        return [Named(self.mention, t.HexOf(units[0].referent), t.HexOf(units[0].referent))]

    def _its_host(self) -> list[Named]:
        """It is the source's, unless another unit is a rider or is what the sentence is about."""
        latest, asked = self.scope.latest, self._asked_about(self.scope.units)
        condition = self.scope.outline.conditions.get(self.mention.at)
        is_rider = isinstance(condition, t.Is) and condition.tests == (t.Status("attached"),)
        if asked and is_rider and isinstance(asked.referent, t.Target):  # "If it is attached, …".
            host = t.Again(t.HostOf(asked.referent))
            return [Named(self.mention, host, host)]
        rivals = [
            each
            for each in self.scope.units
            if not (each.is_source or self.scope.is_host(each) or each.ref in _OWN_HOST)
            and each is latest
            and (self.scope.is_rider(each) or each.mention.at[0] >= self.sentence_start)
        ]
        if not rivals and not self.mention.part and (named := self._other_hosts()):
            return [self._host, *named]
        hosts = [t.HostOf(each.referent) for each in rivals]
        return [self._host, *(Named(self.mention, each, each) for each in hosts)]

    def _other_hosts(self) -> list[Named]:
        """The units that a rider other than the source attaches to, in the line or its trigger."""
        scope = self.scope
        if scope.is_event("attach"):
            is_own = any(e.is_source and e.mention.part == "actor" for e in scope.parties)
            hosts = [each for each in scope.parties if each.mention.part == "patient"]
            return [] if is_own else [each for each in hosts if each.ref not in _OWN_HOST]
        effects = (e for unit in scope.units if not unit.is_source for e in scope.effects_on(unit))
        spans = {getattr(each.host, "at", None) for each in effects if type(each) is t.Attach}
        return [each for each in scope.units if each.mention.at in spans]

    def _counted(self, picked: list[Named]) -> list[Named]:
        """With "first" or "second", that one of them."""
        place, picked = self.pronoun.place, distinct(picked)
        return picked[place - 1 : place] if place else picked

    def _the_target(self) -> list[Named]:
        targets = [each for each in self.scope.units if isinstance(each.ref, t.Target)]
        if self.pronoun.place:
            groups = [each for each in distinct(self.scope.units) if type(each.ref) is t.Several]
            if not groups:
                return self._counted(targets)
            others = [each for each in targets if isinstance(each.mention.ref, Pick)]
            return [] if others or len(groups) > 1 else self._counted(_each_target(groups[0]))
        has_one = self.scope.in_combat or (self.scope.is_event("target") and not targets)
        return targets + [self._involved(t.Involved("patient"))] * has_one

    def _the_attacker(self) -> list[Named]:
        return [self._involved(t.Involved("actor"))] * self.scope.in_combat

    def _the_dealer(self) -> list[Named]:
        return [self._involved(t.Involved("actor"))] * self.scope.is_event("damage")

    def _the_rider(self) -> list[Named]:
        """That of the trigger, one that the line has named, or each that a condition asks for."""
        riders = [each for each in self.scope.units if self.scope.is_rider(each)]
        if self.scope.is_event("attach", "detach"):
            return [*riders, *(each for each in self.scope.parties if each.mention.part == "actor")]
        match self.scope.outline.conditions.get(self.mention.at):
            case t.Is(Mention(t.This()), (t.Status("carrying"),)):
                carried = t.Each(t.Kind((t.RidesOn(THIS),)))
                return [*riders, Named(self.mention, carried, carried, plural=True)]
        return [each for each in riders if not each.plural]

    def _the_killer(self) -> list[Named]:
        return [self._involved(t.Involved("actor"))] * self.scope.is_event("leave play")


def _each_target(group: Named) -> list[Named]:
    """The "first" and "second" of "two target enemies"."""
    refs = getattr(group.ref, "refs", ())
    is_picked = isinstance(group.mention.ref, Pick)
    return [Named(group.mention, each, each, group.known) for each in refs if is_picked]


_RULES: dict[str, Callable[[Lookup], list[Named]]] = {
    "it": Lookup._it,
    "that": Lookup._that,
    "they": Lookup._they,
    "anything": Lookup._anything,
    "its host": Lookup._its_host,
    "the target": Lookup._the_target,
    "the attacker": Lookup._the_attacker,
    "the dealer": Lookup._the_dealer,
    "the rider": Lookup._the_rider,
    "the killer": Lookup._the_killer,
}
