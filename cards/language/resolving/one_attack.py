"""Bonuses that are worded as a trigger or a condition, and are about one attack."""

from dataclasses import replace

from cards.language import tree as t
from cards.language.draft_durations import THAT_ATTACK
from cards.language.drafts import (
    UNSAID,
    Cue,
    Cued,
    Effects,
    Mention,
    Pronoun,
    Sentences,
    Traits,
    While,
    filled,
    is_passive,
    named,
)
from cards.language.mechanics.attack_bonuses import SureHit, SureMiss
from cards.language.mechanics.damage import Potency
from cards.language.mechanics.forbidding import as_given
from cards.language.mechanics.multiplying import Doubling, Feeble
from cards.language.mechanics.stats import ATTACKING, DEFENDING, Bearer, narrowed

_UNTIL: dict[tuple[str, t.Duration], t.Duration] = {
    ("attack", None): "its next attack",
    ("attack", "end of turn"): "its next attack this turn",
    ("hit", None): "its next hit",
    ("attacked", None): "next attack on it",
    ("attacked", "end of turn"): "next attack on it this turn",
}


def for_the_next_attack(node: object) -> t.Give | None:
    """For `rewrite`: "The next time it attacks, it gets +3 ATK" is a bonus to that attack."""
    match node:
        case Cued(
            Cue(t.Trigger(event, actor, patient, limits=()), once=True, condition=None, others=()),
            (t.Give(who, traits, duration),),
            within,
        ) if duration in (None, THAT_ATTACK) and bool(actor) != bool(patient):
            party = actor or patient
        case _:
            return None
    is_party = named(who) in (named(party), t.Involved("actor")) if actor else False
    if not node.leads and getattr(named(party), "word", "") == "it":
        party, is_party = who, True  # "Target ally gets +3 ATK the next time it attacks".
    if not (is_party or getattr(named(who), "word", "") in ("it", "that")):
        return None
    if actor:
        until, fitting = _UNTIL.get((event, within)), _of_an_attack(traits, event)
    else:
        is_attack = event in ("attack", "attacked")
        until = _UNTIL.get(("attacked", within)) if is_attack else None
        fitting = narrowed(traits, (), ("def",))
    is_one = party and not isinstance(named(party), t.Each)
    return t.Give(party, fitting, until) if party and is_one and fitting and until else None


def _of_an_attack(traits: Traits, event: str) -> Traits | None:
    fitting: list[t.Trait] = []
    for trait in traits:
        if isinstance(trait, Doubling | Feeble):
            fitting.append(replace(trait, attacks_only=True))
        elif (
            isinstance(trait, t.StatChange) and trait.stat in ("dmg", "atk")[: 1 + (event != "hit")]
        ):
            fitting.append(trait if trait.against else replace(trait, against=()))
        elif isinstance(trait, t.Pierce | SureHit | SureMiss):
            fitting.append(trait)
        elif not (isinstance(trait, Potency) and fitting):
            return None
    return tuple(fitting)


def is_bonus_as_trigger(draft: Sentences) -> bool:
    """ "It has +2 ATK when it attacks a Beast" can be parsed as a trigger too, but is none."""
    return any(
        cued.cue.trigger.event in ("attack", "move") and not cued.leads and is_passive(cued.effects)
        for cued in t.find(draft, Cued, into_quotes=False)
    )


def with_foes_asked_of(draft: Sentences) -> Sentences:
    """In a passive, "+2 ATK if its target is wounded" is a bonus against wounded units."""
    return draft if t.find(draft, Cued, into_quotes=False) else t.rewrite(draft, _against)


def _against(node: object) -> t.Effect | None:
    effects: Effects
    match node:
        case t.If(condition, effects, ()) | While(condition, effects):
            pass
        case _:
            return None
    match condition, effects:
        case t.Is(Mention(Pronoun(word)), tests), (t.Give(_, traits, None) as gift,):
            pass
        case t.Unless(t.Is(Mention(Pronoun(word)), (test,))), (t.Give(_, traits, None) as gift,):
            tests = (test.test if isinstance(test, t.Not) else t.Not(test),)
        case _:
            return None
    if word not in ("the target", "the attacker") or any(getattr(e, "against", ()) for e in traits):
        return None
    aimed = [_aimed(each, tests, word == "the target") for each in traits]
    return replace(gift, traits=tuple(filter(None, aimed))) if all(aimed) else None


def _aimed(trait: t.Trait, foe: tuple[t.Test, ...], is_attacking: bool) -> t.Trait | None:
    if isinstance(trait, Potency | Doubling | t.Pierce):
        return replace(trait, against=foe) if is_attacking else None
    if isinstance(trait, t.Forbid):
        fits = trait == t.Forbid("attack" if is_attacking else "be attacked")
        by = as_given(filled(foe, UNSAID, Bearer()))
        return replace(trait, by=by) if fits and not t.find(foe, t.Side) else None
    changes = narrowed((trait,), foe, ATTACKING if is_attacking else DEFENDING)
    return changes[0] if changes else None
