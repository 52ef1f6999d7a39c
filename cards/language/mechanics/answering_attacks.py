"""Stopping an attack that has been declared, or turning it on another unit."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import Effects, Pick, apart_from, marked, mention
from cards.language.listings import ability, add_examples
from cards.language.mechanics.this_turn import Attacking
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import Tests
from cards.language.phrases.registry import phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class AnswerAttack(n.Effect):
    """One attack that is declared and not yet rolled is cancelled, or turned on `to`.

    It is by `attacker` and on `victim`. None is anyone.
    """

    attacker: n.Ref | None
    victim: n.Ref | None
    to: n.Ref | None = None


@describes(AnswerAttack)
def _answer_words(effect: AnswerAttack, say: Wording) -> str:
    by = f" by {say.any_of(effect.attacker)}" if effect.attacker else ""
    on = f" on {say.any_of(effect.victim)}" if effect.victim else ""
    attack = f"one declared attack{by}{on}, before it is rolled,"
    if effect.to is None:
        return f"{attack} is cancelled"
    return f"{attack} targets {say.ref(effect.to)} instead, if the attacker could declare that"


@phrase("DECLARED_ATTACK", "target [SPELL_SIDE:side] attack")
def target_attack(at: Span, text: str, side: Tests = ()) -> AnswerAttack | None:
    if not text.split()[-2].isalpha():  # "Target enemy's attack" targets the enemy.
        return None
    attacker = mention(Pick(n.Kind((Attacking(), *side))), at)
    return AnswerAttack(marked(attacker, standing="aside"), None)


@phrase("DECLARED_ATTACK", "WHOSE:who attack", "(an|the) attack (made by|by|of) WHO")
def attack_by(who: n.Ref) -> AnswerAttack:
    return AnswerAttack(marked(who, single=True), None)


@phrase("DECLARED_ATTACK", "(an|one) attack (on|against|targeting|that targets) WHO")
def attack_on(who: n.Ref) -> AnswerAttack:
    return AnswerAttack(None, marked(who, single=True))


@phrase("ORDER", "(cancel|counter|negate|stop) DECLARED_ATTACK:attack")
def cancel(attack: AnswerAttack) -> Effects:
    return (attack,)


@phrase(
    "ORDER",
    "(redirect | change the target of) DECLARED_ATTACK:attack to (WHO:to|CHOSEN:to) [instead]",
)
def redirect(attack: AnswerAttack, to: n.Ref) -> Effects:
    new = marked(to, single=True)
    new = apart_from(attack.victim, new) if attack.victim else new
    return (AnswerAttack(attack.attacker, attack.victim, new),)


@phrase("STATEMENT", "DECLARED_ATTACK:attack [now] targets (WHO:to|CHOSEN:to) instead")
def targets_instead(attack: AnswerAttack, to: n.Ref) -> Effects | None:
    return redirect(attack, to) if attack.victim else None


add_examples(
    1510,
    "Answering a spell or an attack",
    ability("1 Use -Parry; Instant; Range 2: Cancel target attack."),
    ability(
        "2 Uses -Take the Hit; Instant; Range 1: Redirect an attack on target ally to this unit.",
        note="Play it before the attack step.",
    ),
)
