"""Further ways to say how much DMG is dealt, and to whom."""

from cards.language import nodes as n
from cards.language.drafts import SUBJECT, Effects, Rewrite, ambiguity, marked
from cards.language.mechanics.amounts import scaled
from cards.language.mechanics.damage import Damage, damage
from cards.language.mechanics.life import LoseLife, Regain
from cards.language.mechanics.sequences import Clause, clauses, said_of
from cards.language.parsing.tokens import Span
from cards.language.phrases.registry import phrase


@phrase("STATEMENT", "NUMBER dmg to OBJECT:who [PIERCING]")
def with_no_verb(number: int, who: n.Ref, at: Span, piercing: bool = False) -> Effects | None:
    return damage(who, number, piercing=piercing) if at[0] == 0 else None


@phrase("CLAUSES", "CLAUSE (and|, and|, but) GROUP:who take~ NUMBER")
def and_takes(clause: Clause, who: n.Ref, number: int, at: Span) -> Clause | None:
    """After one amount of DMG, the next needs no noun."""
    if not isinstance(clause.effects[-1], Damage):
        return None
    return clauses(clause, at, "and", said_of(who, (Damage(SUBJECT, number),)))


@phrase("BLOW", "NUMBER dmg to OBJECT:who [,] (minus|less|reduced by) NUMBER:less [dmg] FOR_EACH")
def damage_minus(number: int, who: n.Ref, less: int, for_each: n.Amount) -> Effects | None:
    return damage(who, n.Sum((number, n.Scaled(for_each, -less))))


@phrase("PREDICATE", "(deals its [own] dmg to itself | takes its own dmg)")
def own_medicine() -> Effects:
    return (Damage(SUBJECT, n.StatOf(SUBJECT, "dmg")),)


@phrase("STATEMENT", "WHO:first and WHO:second [each] deal their dmg to each other")
def deal_each_other(first: n.Ref, second: n.Ref) -> Effects:
    one, other = (marked(each, single=True) for each in (first, second))
    return tuple(
        Damage(victim, n.StatOf(n.Again(dealer), "dmg"), dealer=n.Again(dealer))
        for victim, dealer in ((one, other), (other, one))
    )


@phrase("BASE", "the difference between BASE:first and BASE:second")
def difference(first: n.Amount, second: n.Amount) -> n.Amount:
    """A sum stops at 0, so one of the two differences adds nothing."""
    pairs = ((first, second), (second, first))
    return n.Sum(tuple(n.Sum((more, scaled(less, -1))) for more, less in pairs))


@phrase("DEEDS", "CLAUSE EVERY_TURN:moment DURATION")
def at_no_stated_moment(clause: Clause, moment: Span, duration: n.Duration) -> Effects | None:
    if not isinstance(clause.effects[-1], Damage | LoseLife | Regain):
        return None
    moments = (Rewrite(moment, f"at the {each} of your turn") for each in ("end", "start"))
    return (ambiguity("Say when in the turn this happens.", moment, tuple(moments)),)


@phrase("EVERY_TURN", "(each|every|per|a) turn")
def every_turn(at: Span) -> Span:
    return at
