"""What "it", "that enemy" and "the attacker" mean, given what has been mentioned."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.language import tree as t
from cards.language.drafts import Flawed, Mention, Pronoun, unclear
from cards.language.problems import quoted_words

THIS = t.This()
ALLY, ENEMY = t.Side("ally"), t.Side("enemy")
ATTACK_EVENTS = ("attack", "attacked", "hit", "miss")

_SOME_UNIT = re.compile(
    r"(?<!not attached to )(?<!n't attached to )"
    r"\b(an?|another|any)\s(?!(\w+ ){0,3}?(hex|attack|spell|die|turn|\d))",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Named:
    """A mention, with the units or hexes that it was found to mean."""

    mention: Mention
    ref: t.Ref
    referent: t.Ref
    """What a pronoun that looks back at it becomes."""
    known: tuple[t.Test, ...] = ()
    plural: bool = False

    @property
    def is_main(self) -> bool:
        return self.mention.standing == "main"

    @property
    def is_with_source(self) -> bool:
        """It is the source, or sure to be in the source's hex."""
        beside = t.RidesOn(THIS) in self.known or t.Near(THIS, 0, 0) in self.known
        return beside or self.ref == THIS or isinstance(self.ref, t.Host | t.OldHost)


@dataclass(frozen=True, slots=True)
class Lookup:
    """One pronoun, and all that it could look back at, oldest first."""

    mention: Mention
    pronoun: Pronoun
    earlier: Sequence[Named]
    trigger: t.Trigger | None
    words: str
    before: str
    """The text up to it."""
    basic: bool

    def antecedent(self) -> Named:
        if self.mention.noun == "hex":
            return self._hex()
        return _RULES[self.pronoun.word](self)

    def refusal(self) -> Flawed:
        what = "hex" if self.mention.noun == "hex" else "unit"
        return unclear(
            f"It isn't clear which {what} {quoted_words(self.words)} means. Name it, as in "
            + ("“target hex”." if what == "hex" else "“this unit” or “that enemy”."),
            self.mention.at,
        )

    def _units(self) -> list[Named]:
        """The units named so far, but not the source as an aside: "away from this unit"."""
        units = [each for each in self.earlier if each.mention.noun == "unit"]
        return [each for each in units if each.is_main or each.ref != THIS]

    def _only(self, candidates: Sequence[Named]) -> Named:
        if not candidates:
            raise self.refusal()
        return candidates[-1]

    def _parties(self, last: Named) -> list[Named]:
        """Both units of a trigger, if it has two and nothing has been named since."""
        parties = [each for each in self.earlier if each.mention.part]
        return parties if len(parties) == 2 and last in parties else []

    def _is_dead(self, named: Named) -> bool:
        dies = self.trigger is not None and self.trigger.event == "leave play"
        return dies and named.mention.part == "patient"

    def _it(self) -> Named:
        units = [each for each in self._units() if each.mention.standing != "implied"]
        hint = self.pronoun.hint
        hosts = self._units() if hint == "other" else []
        last = self._only(
            [each for each in units if each.is_main] or units or hosts or self._source()
        )
        if hint == "rider" and not self.basic and self._is_host(last):
            return Named(self.mention, THIS, THIS)
        if parties := self._parties(last):
            return self._party(parties)
        if not self.basic and (meant := self._this_or_another(last)):
            return meant
        if hint == "self" and last.ref == THIS:
            return last
        if not self.basic and self._has_a_rival(last, units):
            raise self.refusal()
        aside = units[-1] if units and not units[-1].is_main else last
        if aside.referent != last.referent and not isinstance(aside.ref, t.Host):
            if hint != "other" or last.ref != THIS:
                raise self.refusal()
            last = aside
        dead = self._is_dead(last) and last.ref != THIS and self.mention.standing == "main"
        rivals = any(each.ref != THIS and not each.plural for each in units)
        if dead or isinstance(last.ref, t.Several) or (last.plural and rivals and not self.basic):
            raise self.refusal()
        return last

    def _has_a_rival(self, last: Named, units: list[Named]) -> bool:
        """In "Deal 2 DMG to target enemy. The caster regains 1 Life if it dies", "it" looks past
        the unit last named. Only the verb can tell that it doesn't."""
        hint = self.pronoun.hint
        singles = [each for each in units if each.is_main and not each.plural]
        if last.plural:
            return any(each.ref == THIS for each in self.earlier[self.earlier.index(last) :])
        if last.ref != THIS:
            named_this = any(each.ref == THIS for each in singles)
            return hint == "helped" and ENEMY in last.known and named_this
        rivals = [each for each in singles if each.ref != THIS]
        if self.mention.standing == "main":
            rivals = [each for each in rivals if not (self._is_dead(each) and hint)]
        if hint == "rider":
            rivals = [each for each in rivals if not self._is_host(each)]
        return any(hint != "helped" or ENEMY not in each.known for each in rivals)

    def _this_or_another(self, this: Named) -> Named | None:
        """Decides which unit "it" is in "if this unit is attached to an enemy, it…"."""
        hint, since = self.pronoun.hint, self.earlier[self.earlier.index(this) + 1 :]
        if this.ref != THIS or hint in ("self", "rider") or self.mention.standing != "main":
            return None
        host = next((each for each in since if each.mention.standing == "implied"), None)
        if host is not None and hint == "other":
            return host
        if host is not None and (hint == "harmed" or (host.known and ENEMY not in host.known)):
            raise self.refusal()
        if host is None and hint != "helped" and _SOME_UNIT.search(self.before, this.mention.at[1]):
            raise self.refusal()
        return None

    def _source(self) -> list[Named]:
        """The source, if no other could be meant: "if no enemy is adjacent to this unit, it…"."""
        rival = re.search(r"\b(an?|another|any|one)\b", self.before, re.IGNORECASE)
        return [] if rival else [each for each in self.earlier if each.ref == THIS]

    def _is_host(self, named: Named) -> bool:
        if named.ref == THIS:
            return False
        if named.mention.part == "patient" and self.trigger and self.trigger.event == "attach":
            return any(each.ref == THIS for each in self.earlier)
        hosts = [each.referent for each in self.earlier if each.mention.host]
        riders = [each for each in self.earlier if each.ref == THIS]
        return named.referent in (*(hosts if riders else ()), t.Again(t.Host())) or (
            isinstance(named.ref, t.Host)
        )

    def _party(self, parties: list[Named]) -> Named:
        """Picks which of a trigger's two units "it" means, going by the verb, or refuses."""
        fitting, hint, subject = parties, self.pronoun.hint, parties[0]
        if hint in ("self", "other"):
            fitting = [each for each in parties if (each.ref == THIS) == (hint == "self")]
        elif hint == "rider" and self.trigger is not None and self.trigger.event == "attach":
            fitting = [each for each in parties if each.mention.part == "actor"]
        elif (hint == "helped" and subject.ref == THIS and ENEMY in parties[1].known) or (
            hint == "harmed" and ENEMY in subject.known
        ):
            fitting = [subject]
        if self.mention.standing == "main":
            fitting = [each for each in fitting if not self._is_dead(each) or len(fitting) == 1]
        if len(fitting) != 1 or (
            self._is_dead(fitting[0])
            and hint in ("harmed", "other")
            and self.mention.standing == "main"
        ):
            raise self.refusal()
        return fitting[0]

    def _that(self) -> Named:
        units = self._units()
        wanted = set(self.pronoun.tests)
        if self.basic:
            return self._only(units)
        others = [each for each in units if each.ref != THIS and wanted <= set(each.known)]
        singles = [each for each in others if not each.plural]
        last = self._only((wanted and singles) or others)
        hosts = [each.referent for each in others if each.mention.standing == "implied"]
        if hosts and isinstance(last.ref, t.Target) and not self._is_host(last):
            raise self.refusal()
        if wanted:
            return last
        parties = [each for each in self._parties(last) if each.ref != THIS]
        if len(parties) > 1 or isinstance(last.ref, t.Several):
            raise self.refusal()
        return last

    def _they(self) -> Named:
        units = [each for each in self._units() if each.is_main]
        last = self._only([each for each in units if each.plural] or self._pair())
        if last not in units:
            return last
        if not set(self.pronoun.tests) <= set(last.known):
            raise self.refusal()
        if any(each.ref != THIS for each in units[units.index(last) + 1 :]):
            raise self.refusal()
        return last

    def _pair(self) -> list[Named]:
        """ "Both of them" is the two units that the line has named, if it has named just two."""
        units = [each for each in self.earlier if each.mention.noun == "unit"]
        refs = [each.referent for each in units]
        refs += [THIS] if all(each.mention.standing == "implied" for each in units) else []
        pair = t.Several(tuple(dict.fromkeys(refs)))
        in_trigger = any(each.mention.part for each in units) and THIS not in refs
        if len(pair.refs) != 2 or in_trigger or self.pronoun.tests:
            return []
        return [Named(self.mention, pair, pair, plural=True)]

    def _anything(self) -> Named:
        places = [each for each in self.earlier if each.mention.noun == "hex" or each.is_main]
        last = self._only(places or self._units())
        if last.plural and len(places) > 1 and places[-2].mention.at[1] == last.mention.at[1]:
            last = places[-2]  # "… each unit in target hex, and each unit adjacent to it".
        return last if last.mention.noun == "hex" else self._it()

    def _hex(self) -> Named:
        last = self._only([each for each in self.earlier if each.mention.noun == "hex"])
        since = self.earlier[self.earlier.index(last) + 1 :]
        if self.pronoun.word == "it" and any(each.is_main and not each.plural for each in since):
            raise self.refusal()
        if last.plural != (self.pronoun.word == "they"):
            raise self.refusal()
        return last

    def _its_host(self) -> Named:
        last = next((each for each in reversed(self._units()) if each.is_main), None)
        if not (self.basic or last is None or last.ref == THIS or self._is_host(last)):
            message = (
                f"It isn't clear whose host {quoted_words(self.words)} is. "
                "Write “this unit's host”, or “the unit it is attached to”."
            )
            raise unclear(message, self.mention.at)
        return Named(self.mention, t.Host(), t.Again(t.Host()))

    def _involved(self, part: t.Involved, fits: bool) -> Named:
        if not fits:
            raise self.refusal()
        return Named(self.mention, part, part)

    def _in_combat(self) -> bool:
        trigger = self.trigger
        return trigger is not None and (trigger.by_attack or trigger.event in ATTACK_EVENTS)

    def _the_target(self) -> Named:
        targets = [each for each in self._units() if isinstance(each.ref, t.Target)]
        if len({each.ref for each in targets}) == 1 and self.trigger is None:
            return targets[0]
        return self._involved(t.Involved("patient"), self._in_combat() and not targets)

    def _the_attacker(self) -> Named:
        return self._involved(t.Involved("actor"), self._in_combat())

    def _the_killer(self) -> Named:
        dies = self.trigger is not None and self.trigger.event == "leave play"
        return self._involved(t.Involved("actor"), dies)


_RULES: dict[str, Callable[[Lookup], Named]] = {
    "it": Lookup._it,
    "that": Lookup._that,
    "they": Lookup._they,
    "anything": Lookup._anything,
    "its host": Lookup._its_host,
    "the target": Lookup._the_target,
    "the attacker": Lookup._the_attacker,
    "the killer": Lookup._the_killer,
}
