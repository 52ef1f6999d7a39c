"""Which of the units in scope "it" fits.

Nothing here prefers the unit that was named last. A unit drops out because the verb or the noun
can't be said of it, or because the sentence is plainly about another.
"""

from dataclasses import dataclass, replace

from cards.language import tree as t
from cards.language.drafts import Mention, Pronoun
from cards.language.resolving.scope import ENEMY, THIS, Named, Scope, distinct


class Doubt(Exception):
    """The words can't be trusted to mean one thing. `readings` are what they might mean."""

    def __init__(self, *readings: Named) -> None:
        self.readings = distinct(readings)


@dataclass(frozen=True, slots=True)
class ItLookup:
    mention: Mention
    pronoun: Pronoun
    scope: Scope
    sentence_start: int

    @property
    def _source(self) -> Named:
        return Named(self.mention, THIS, THIS)

    @property
    def _host(self) -> Named:
        return Named(self.mention, t.Host(), t.Again(t.Host()))

    def _involved(self, part: t.Involved) -> Named:
        return Named(self.mention, part, part)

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
