"""Which of the units and hexes in scope a pronoun fits. It is read only if exactly one does."""

from collections.abc import Callable

from cards.language import tree as t
from cards.language.drafts import Mention, Other, Pick
from cards.language.mechanics.trails import FormerHex
from cards.language.resolving.pronoun_it import Doubt, ItLookup
from cards.language.resolving.scope import ENEMY, THIS, Named, distinct

_OWN_HOST = (t.Host(), t.Again(t.Host()))


class Lookup(ItLookup):
    """Adds the rules for every other pronoun to those for "it"."""

    def antecedent(self) -> Named:
        """Raises Doubt unless exactly one thing fits."""
        rule = Lookup._hex if self.mention.noun == "hex" else _RULES[self.pronoun.word]
        fitting = distinct(rule(self))
        if len(fitting) != 1:
            raise Doubt(*fitting)
        return fitting[0]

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
