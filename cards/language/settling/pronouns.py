"""What "it", "that enemy" and "the attacker" mean, given what has been mentioned."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cards.language import tree as t
from cards.language.drafts import Flawed, Mention, Pronoun, unclear
from cards.language.problems import quoted

THIS = t.This()
ENEMY = t.Side("enemy")

_SOME_UNIT = re.compile(
    r"\b(an?|another|any)\s(?!(\w+ ){0,3}?(hex|attack|spell|die|turn|\d))", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Named:
    """A mention, settled."""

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
            f"It isn't clear which {what} {quoted(self.words)} means. Name it, as in "
            + ("“target hex”." if what == "hex" else "“this unit” or “that enemy”."),
            self.mention.at,
        )

    def _units(self) -> list[Named]:
        """The source is no candidate where it only locates something: "away from this unit"."""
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
        units = [each for each in self._units() if each.mention.standing != "faint"]
        leans = self.pronoun.leans
        hosts = self._units() if leans == "other" else []
        last = self._only(
            [each for each in units if each.is_main] or units or hosts or self._source()
        )
        if leans == "rider" and not self.basic and self._is_host(last):
            return Named(self.mention, THIS, THIS)
        if parties := self._parties(last):
            return self._party(parties)
        if not self.basic and (meant := self._this_or_another(last)):
            return meant
        if leans == "self" and last.ref == THIS:
            return last
        aside = units[-1] if units and not units[-1].is_main else last
        if aside.referent != last.referent and not isinstance(aside.ref, t.Host):
            if leans != "other" or last.ref != THIS:
                raise self.refusal()
            last = aside
        dead = self._is_dead(last) and last.ref != THIS and self.mention.standing == "main"
        rivals = any(each.ref != THIS and not each.plural for each in units)
        if dead or isinstance(last.ref, t.Several) or (last.plural and rivals and not self.basic):
            raise self.refusal()
        return last

    def _this_or_another(self, this: Named) -> Named | None:
        """After "if this unit is attached to an enemy" or "… adjacent to an enemy"."""
        leans, since = self.pronoun.leans, self.earlier[self.earlier.index(this) + 1 :]
        if this.ref != THIS or leans not in ("other", "harmed", "helped"):
            return None
        host = next((each for each in since if each.mention.standing == "faint"), None)
        if host is not None and leans == "other":
            return host
        if host is not None and (leans == "harmed" or ENEMY not in host.known):
            raise self.refusal()
        if leans != "helped" and _SOME_UNIT.search(self.before, this.mention.at[1]):
            raise self.refusal()
        return None

    def _source(self) -> list[Named]:
        """In "if no enemy is adjacent to this unit, it…", nothing else could be meant."""
        rival = re.search(r"\b(an?|another|any|one)\b", self.before, re.IGNORECASE)
        return [] if rival else [each for each in self.earlier if each.ref == THIS]

    def _is_host(self, named: Named) -> bool:
        if named.mention.part == "patient" and self.trigger and self.trigger.event == "attach":
            return named.ref != THIS and any(each.ref == THIS for each in self.earlier)
        hosts = [each.referent for each in self.earlier if each.mention.host]
        riders = [each for each in self.earlier if each.ref == THIS]
        return named.referent in (*(hosts if riders else ()), t.Again(t.Host())) or (
            isinstance(named.ref, t.Host)
        )

    def _party(self, parties: list[Named]) -> Named:
        """Where the verb doesn't tell, "it" is the trigger's subject if what happens suits that."""
        fitting, leans, subject = parties, self.pronoun.leans, parties[0]
        if leans in ("self", "other"):
            fitting = [each for each in parties if (each.ref == THIS) == (leans == "self")]
        elif (leans == "helped" and subject.ref == THIS and ENEMY in parties[1].known) or (
            leans == "harmed" and ENEMY in subject.known
        ):
            fitting = [subject]
        if self.mention.standing == "main":
            fitting = [each for each in fitting if not self._is_dead(each) or len(fitting) == 1]
        if len(fitting) != 1 or (
            self._is_dead(fitting[0])
            and leans in ("harmed", "other")
            and self.mention.standing == "main"
        ):
            raise self.refusal()
        return fitting[0]

    def _that(self) -> Named:
        units = self._units()
        wanted = set(self.pronoun.tests)
        if wanted:
            return self._only([each for each in units if wanted <= set(each.known)])
        others = [each for each in units if each.ref != THIS]
        last = self._only(units if self.basic else others)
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
        refs += [THIS] if all(each.mention.standing == "faint" for each in units) else []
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
                f"It isn't clear whose host {quoted(self.words)} is. "
                "For this unit's own, write “this unit's host”."
            )
            raise unclear(message, self.mention.at)
        return Named(self.mention, t.Host(), t.Again(t.Host()))

    def _involved(self, part: t.Involved, fits: bool) -> Named:
        if not fits:
            raise self.refusal()
        return Named(self.mention, part, part)

    def _in_combat(self) -> bool:
        trigger = self.trigger
        return trigger is not None and (
            trigger.by_attack or trigger.event in ("attack", "attacked", "hit", "miss")
        )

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
