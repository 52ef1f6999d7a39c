"""Triggers that leave out their subject or add a detail: "When hit,", "attacks from a sand hex"."""

import re
from dataclasses import replace

from cards.language import nodes as n
from cards.language.drafts import (
    UNSAID,
    Cue,
    Cued,
    Effects,
    Mention,
    Pronoun,
    is_passive,
    marked,
    mention,
    named,
    opening,
)
from cards.language.mechanics.choices import May, may_do
from cards.language.mechanics.sequences import Clause, Together, together
from cards.language.mechanics.trigger_verbs import Verb
from cards.language.mechanics.triggers import WHENEVER, any_party, cued, event
from cards.language.mechanics.turn_triggers import ends_turn
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase, table


def _this(at: Span) -> n.Ref:
    return mention(n.This(), opening(at))


table(
    "OWN_EVENT",
    {
        "[a] [successful] hit | hitting": Verb("hit"),
        "[a] miss": Verb("miss"),
        "[a] kill": Verb("leave play"),
        "attach | attaching": Verb("attach"),
        "detach | detaching": Verb("detach"),
    },
)


@phrase("OWN_CUE", "(on|upon) OWN_EVENT:verb")
def on_own_event(verb: Verb, at: Span) -> n.Trigger | None:
    return event(verb, _this(at))


@phrase("OWN_CUE", "(on|upon) (death | dying | leaving play)")
def on_death(at: Span) -> n.Trigger | None:
    return event(Verb("leave play"), None, _this(at))


@phrase("CUE", "OWN_CUE:trigger")
def opens_the_line(trigger: n.Trigger, at: Span) -> Cue | None:
    return Cue(trigger, at) if at[0] == 0 else None


@phrase("DEEDS", "OWN_CUE:trigger : DEEDS")
def before_a_colon(trigger: n.Trigger, deeds: Effects, at: Span) -> Effects | None:
    return cued(Cue(trigger, at), deeds) if at[0] == 0 else None


table(
    "OWN_DOING",
    {
        "attacking": Verb("attacked"),
        "hitting": Verb("hit"),
        "missing": Verb("miss"),
        "killing | destroying": Verb("leave play"),
        "damaging | dealing dmg [to]": Verb("damage"),
        "attaching [to]": Verb("attach"),
        "detaching": Verb("detach"),
    },
)
table("OWN_ACT", {"moving": Verb("move"), "casting [a spell]": Verb("spell done")})


@phrase("AFTER_DOING", "after (OWN_DOING:verb [A_PARTY:patient] | OWN_ACT:verb)")
def after_doing(verb: Verb, at: Span, patient: n.Ref | None = None) -> n.Trigger | None:
    return event(verb, _this(at), patient)


@phrase("AFTER_DOING", "after (being PARTICIPLE:verb [by A_PARTY:actor] | taking dmg)")
def after_undergoing(
    at: Span, verb: Verb | None = None, actor: n.Ref | None = None
) -> n.Trigger | None:
    verb = verb or Verb("damage")
    return event(Verb("attacked") if verb.event == "attack" else verb, actor, _this(at))


@phrase("WHEN_DONE", "(when|whenever|if) PARTICIPLE:verb [by A_PARTY:actor | BY_ATTACK]")
def when_done(
    verb: Verb, at: Span, actor: n.Ref | None = None, by_attack: bool = False
) -> n.Trigger | None:
    return event(verb, actor, _this(at), by_attack)


@phrase("WHEN_DONE", "(when|whenever|if) (detached|dislodged)")
def when_detached(at: Span) -> n.Trigger | None:
    return event(Verb("detach"), _this(at))


# After these words, the subject that was left out can only be the card's own unit.
_OWN_SUBJECT = re.compile(
    r"[^,]*, (this unit(?!.s)|it|you|deal|heal|gain|regain|move|push|put|the attacker"
    r"|its (killer|attacker)|that)\b",
    re.IGNORECASE,
)


@phrase("DEEDS", "(AFTER_DOING:trigger|WHEN_DONE:trigger) , DEEDS")
def with_no_subject(trigger: n.Trigger, deeds: Effects, at: Span, text: str) -> Effects | None:
    """A bonus "when attacked" or "when damaged" may hold all the time."""
    may_be_state = trigger.event in ("attack", "damage") and not text.casefold().startswith("after")
    is_sure = trigger.event in ("leave play", "detach") or _OWN_SUBJECT.match(text)
    if at[0] or not is_sure or (may_be_state and is_passive(deeds)):
        return None
    if may_be_state and trigger.event == "damage" and text.casefold().startswith("if damaged,"):
        return None
    return cued(Cue(trigger, at), deeds)


@phrase("DEEDS", "CLAUSE AFTER_DOING:trigger")
def own_deed_after(clause: Clause, trigger: n.Trigger, at: Span) -> Effects | None:
    if at[0] or named(clause.subject) != n.This():
        return None
    if trigger.event == "move" and is_passive(clause.effects):
        return None  # "This unit can't attack after moving" holds for that turn.
    return (Cued(Cue(trigger, at), together(clause.effects), leads=False),)


@phrase("DEEDS", "CLAUSE for (each|every) ONE [that] (it|this unit) (kills|destroys|defeats)")
def for_each_kill(clause: Clause, one: n.Kind, at: Span) -> Effects | None:
    trigger = n.Trigger("leave play", n.This(), n.Each(one))
    is_own = at[0] == 0 and named(clause.subject) == n.This()
    return (Cued(Cue(trigger, at), together(clause.effects)),) if is_own else None


@phrase("DEEDS", "CUE , DEEDS (afterward~ | (after|at the end of) (the|that) attack)")
def after_the_attack(cue: Cue, deeds: Effects, text: str) -> Effects | None:
    """Only a move is the same before the attack's DMG as after it."""
    effects = (each for each in n.find(deeds, n.Effect) if not isinstance(each, May | Together))
    if not cue.others and cue.trigger.event in _ALREADY_OVER:
        return cued(cue, deeds) if "afterward" in text or cue.trigger.by_attack else None
    if cue.others or not all(each.moves_units for each in effects):
        return None
    if cue.trigger.event == "attack":
        cue = replace(cue, trigger=replace(cue.trigger, event="attacked"))
    return cued(cue, deeds) if cue.trigger.event in ("attacked", "hit", "miss") else None


_ALREADY_OVER = ("damage", "move", "regain", "attach", "detach", "leave play")


@phrase("EVENT", "A_UNIT:kind (DOES:verb | UNDERGOES:undergone) PLACED:where")
def happens_there(
    kind: n.Kind, where: Tests, at: Span, verb: Verb | None = None, undergone: Verb | None = None
) -> n.Trigger | None:
    unit = any_party(n.Kind(kind.tests + where), at)
    if undergone:
        return None if undergone.event == "leave play" else event(undergone, None, unit)
    return event(verb, unit) if verb and verb.event == "cast" else None


@phrase("PLACED", "SITUATION:where")
def placed(where: Tests) -> Tests | None:
    return where if any(isinstance(test, n.Near | n.OnTerrain) for test in where) else None


@phrase("CUE", f"{WHENEVER} EVENT:trigger from FROM_TERRAIN:where")
def from_terrain(trigger: n.Trigger, where: Tests, at: Span) -> Cue | None:
    if trigger.event not in ("attack", "hit", "miss", "cast"):
        return None
    actor = n.This() if named(trigger.actor) == n.This() else n.Involved("actor")
    return Cue(trigger, at, condition=n.Is(actor, where))


@phrase("FROM_TERRAIN", "[a|an] TERRAINS [hex]")
def on_terrain(terrains: tuple[str, ...]) -> Tests:
    return (n.OnTerrain(terrains),)


@phrase("CUE", f"{WHENEVER} EVENT:trigger from BOUNDS (hex|hexes) away")
def from_afar(trigger: n.Trigger, bounds: tuple[int | None, int | None], at: Span) -> Cue | None:
    if trigger.event not in ("attack", "hit", "miss"):
        return None
    gap = n.Distance(n.Involved("actor"), n.Involved("patient"))
    return Cue(trigger, at, condition=n.Within(gap, *bounds))


@phrase("EVENT", "you (summon|create) A_UNIT:kind", "A_UNIT:kind enters play under your control")
def yours_enters(kind: n.Kind, at: Span) -> n.Trigger | None:
    return event(Verb("enter play"), None, any_party(n.Kind((n.Side("yours"), *kind.tests)), at))


@phrase("EVENT", "you lose A_UNIT:kind")
def yours_leaves(kind: n.Kind, at: Span) -> n.Trigger | None:
    lost = any_party(n.Kind((n.Side("yours"), *kind.tests)), at)
    return None if n.find(kind, n.Side) else event(Verb("leave play"), None, lost)


@phrase("OFFER", "have WHO OWN_ORDER:effects")
def have_it_do(who: n.Ref, effects: Effects, at: Span, text: str) -> Effects | None:
    """With "it" or "this unit", an order is carried out by the source."""
    is_source = named(who) in (n.This(), Pronoun("it"))
    return may_do(who, effects, at, text).effects if is_source else None


@phrase("CUE", f"{WHENEVER} EVENT:trigger while (STATUS:state|PLACED:state)")
def while_so(trigger: n.Trigger, state: Tests, at: Span) -> Cue | None:
    """The state is that of the trigger's subject."""
    parties = [each for each in (trigger.actor, trigger.patient) if isinstance(each, Mention)]
    subject = min(parties, key=lambda each: each.at, default=None)
    is_riding = bool(n.find(state, n.RidesOn)) or state == (n.Status("attached"),)
    if subject is None or (is_riding and not isinstance(subject.ref, n.Each)):
        return None
    part = subject.part or "actor"
    if isinstance(subject.ref, n.Each):
        units = replace(subject, ref=n.Each(n.Kind(subject.ref.kind.tests + state)))
        narrowed = n.changed(trigger, **{part: units})
        return Cue(replace(narrowed, event="depart") if trigger.event == "move" else narrowed, at)
    if (
        subject.ref != n.This()
        or trigger.event in ("move", "leave play")
        or UNSAID in n.walk(state)
    ):
        return None
    if trigger.event in ("damage", "regain", "shove") and part == "patient":
        # The event itself may change the state, so it is asked as the trigger is matched.
        this = n.Each(n.Kind((*state, n.Among(subject), n.InPlay())))
        return Cue(replace(trigger, patient=this), at)
    return Cue(trigger, at, condition=n.Is(n.This(), state))


@phrase("CUE", "(when|if) this unit (dies|is (killed|destroyed)) [while] ON_GROUND:state")
@phrase("CUE", "(when|if) this unit (dies|is (killed|destroyed)) while STATUS:state")
def dies_so(state: Tests, at: Span) -> Cue | None:
    """A unit is matched as it stood just before it left play."""
    this = n.Among(marked(_this(at), part="patient"))
    dead = n.Each(n.Kind((*state, this, n.InPlay())))
    is_read = state == (n.Status("attached"),)
    return None if is_read else Cue(n.Trigger("leave play", patient=dead), at)


@phrase(
    "CUE",
    f"{WHENEVER} this unit (attacks|hits) (after moving | in a turn [that|in which] it moved)",
)
def after_moving(at: Span, text: str) -> Cue | None:
    trigger = event(Verb("hit" if " hits " in text else "attack"), _this(at))
    moved = n.Is(n.This(), (n.Status("moved"),))
    return Cue(trigger, at, condition=moved) if trigger else None


@phrase("DEEDS", "for (each|every) ONE [that] this unit (kills|destroys|defeats) , DEEDS")
def each_kill_first(one: n.Kind, deeds: Effects, at: Span) -> Effects | None:
    trigger = event(Verb("leave play"), _this(at), any_party(one, (at[0] + 1, at[0] + 2)))
    return cued(Cue(trigger, at), deeds) if trigger and at[0] == 0 else None


@phrase("CUE", "(when|whenever) this unit (doesn't|does not) move (on|during) your turn")
def stays_put(at: Span) -> Cue | None:
    return ends_turn("turn end", (n.Not(n.Status("moved")),), at)


@phrase(
    "DEEDS",
    "CUE , DEEDS [,] (whether or not (it|the attack) hits | whether (it|the attack) hits or"
    " (not|misses) | hit or miss | even if (it|the attack) misses)",
)
def hit_or_miss(cue: Cue, deeds: Effects) -> Effects | None:
    return cued(cue, deeds) if cue.trigger.event in ("attack", "attacked") else None
