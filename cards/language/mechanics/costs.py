"""What has to be paid first: "Pay 2 Life: …", "Sacrifice an ally to …"."""

from dataclasses import dataclass

from cards.language import nodes as n
from cards.language.drafts import (
    SUBJECT,
    Effects,
    OnlyThis,
    Pick,
    Sentences,
    X,
    marked,
    mention,
    named,
)
from cards.language.flaws import ambiguity
from cards.language.listings import ability, add_examples, add_search_word, spell
from cards.language.mechanics.attaching import Detach
from cards.language.mechanics.choices import May
from cards.language.mechanics.counter_phrases import Counters
from cards.language.mechanics.counters import PutCounters, RemoveCounters
from cards.language.mechanics.damage import Damage
from cards.language.mechanics.dying import Destroy
from cards.language.mechanics.granting import Give
from cards.language.mechanics.life import LoseLife
from cards.language.mechanics.sequences import Clause, Together, together
from cards.language.parsing.tokens import Span
from cards.language.phrases.kinds import ALLY, ENEMY, YOURS, Noun
from cards.language.phrases.registry import AND, list_of, phrase
from cards.language.wording.effects import Wording
from cards.language.wording.registry import describes


@dataclass(frozen=True, slots=True)
class Cost(n.Effect):
    """Paid in full or not at all: on declaring if it is among a program's own effects, or else as
    the first thing that a `May` offers.
    """

    effects: Effects

    def search_words(self) -> tuple[str, ...]:
        return ("cost",)


@describes(Cost)
def _cost_words(cost: Cost, say: Wording) -> str:
    paid = ", and ".join(map(say.words, cost.effects))
    on_declaring = cost in say.program.effects
    return f"its cost is paid in full on declaring: {paid}" if on_declaring else paid


@dataclass(frozen=True, slots=True)
class PayLife(LoseLife):
    """A loss of Life that the unit has to be able to afford."""


@describes(PayLife)
def _pay_words(effect: PayLife, say: Wording) -> str:
    return f"{say.subject(effect.who)} pays {say.much(effect.amount, 'Life')}"


@dataclass(frozen=True, slots=True)
class Sacrifice(Destroy):
    """One of your own units leaves play. It has no killer, and nothing can save it."""

    number: int = 1
    """How many are picked, if `who` is a `Chosen`."""


@describes(Sacrifice)
def _sacrifice_words(effect: Sacrifice, say: Wording) -> str:
    times = f" ({effect.number} different ones)" if effect.number > 1 else ""
    return f"sacrifice {say.ref(effect.who)}{times}"


@dataclass(frozen=True, slots=True)
class Sacrificed(n.Ref):
    """The unit that this line last sacrificed."""


@describes(Sacrificed)
def _sacrificed_words(ref: Sacrificed, say: Wording) -> str:
    return "the sacrificed unit"


@dataclass(frozen=True, slots=True)
class ChooseX(n.Effect):
    """The player picks `Fact("x")`, from 0 to `most`."""

    most: n.Amount


@describes(ChooseX)
def _choose_x_words(effect: ChooseX, say: Wording) -> str:
    return f"choose X, up to {say.amount(effect.most)}"


@dataclass(frozen=True, slots=True)
class UnlessPaid(n.Effect):
    """The player of `payer` may have it pay Life. If it doesn't, `otherwise` happens."""

    payer: n.Ref
    life: int
    otherwise: Effects


@describes(UnlessPaid)
def _unless_paid_words(effect: UnlessPaid, say: Wording) -> str:
    offer = f"the player of {say.ref(effect.payer)} may have it pay {effect.life} Life"
    return f"{offer}; if it doesn't, {say.effects(effect.otherwise)}"


add_search_word(220, "cost", "has a cost")


@phrase("PAYMENT", "(pay|spend|sacrifice) AMOUNT life")
def pay_life(amount: n.Amount) -> Effects:
    return (PayLife(n.This(), amount),)


@phrase("PAYMENT", "(pay|spend) TAKEN [from WHO]")
def spend_counters(taken: tuple[str, n.Amount, bool], who: n.Ref | None = None) -> Effects:
    return (RemoveCounters(who or n.This(), *taken),)


@phrase("SACRIFICE_ANOTHER", "sacrifice (CHOSEN:who|WHO)")
def sacrifice_another(who: n.Ref) -> Effects | None:
    """Only your own units can be sacrificed, whether or not the words say so."""
    ref = named(who)
    if not isinstance(ref, n.Chosen | Pick) or ENEMY in ref.kind.tests:
        return None
    if ALLY not in ref.kind.tests and YOURS not in ref.kind.tests:
        who = marked(who, ref=n.changed(ref, kind=n.Kind((*ref.kind.tests, YOURS))))
    return (Sacrifice(who),)


@phrase("SACRIFICE_ANOTHER", "sacrifice NUMBER MANY")
def sacrifice_several(number: int, many: n.Kind, at: Span) -> Effects | None:
    one = sacrifice_another(marked(mention(n.Chosen(many), at), standing="aside"))
    return (n.changed(one[0], number=number),) if one and number > 1 else None


@phrase("PAYMENT", "pay any amount of life")
def pay_any(at: Span) -> Effects:
    return pay_life(X(at))


@phrase("TAKEN", "any number of ANY_COUNTER:name")
def any_number(name: str) -> Counters:
    return Counters(name, None, True)


@phrase("ORDER", "SACRIFICE_ANOTHER:effects")
def sacrifice_now(effects: Effects) -> Effects:
    return effects


@phrase("WHO", "the sacrificed NOUN")
def the_sacrificed(noun: Noun, at: Span) -> n.Ref | None:
    return None if noun.plural else mention(Sacrificed(), at)


@phrase("ORDER", "PAYMENT:effects")
def pay(effects: Effects) -> Effects:
    return (Cost(effects),)


@phrase("PREDICATE", "pays AMOUNT life")
def pays(amount: n.Amount, at: Span) -> Effects:
    return (OnlyThis(SUBJECT, Cost(pay_life(amount)), at),)


def _as_paid(effect: n.Effect) -> Effects | None:
    """The effect as part of a cost, if it is one that can be paid."""
    match effect:
        case Cost(parts) | Together(parts):
            paid = [_as_paid(part) for part in parts]
            return tuple(p for each in paid for p in each or ()) if all(paid) else None
        case OnlyThis(who, n.Effect() as inner, at) if own := _as_paid(inner):
            return (OnlyThis(who, own[0], at),)
        case LoseLife(who, amount):
            return (PayLife(who, amount),) if named(who) == n.This() else None
        case Destroy(who) if named(who) == n.This():
            return (Sacrifice(who),)
        case RemoveCounters(OnlyThis()):
            return (n.changed(effect, who=n.This()),)
        case Destroy() | RemoveCounters() | PutCounters() | Detach() | Damage():
            return (effect,)
        case Give(who, _, duration) if duration is not None and named(who) == n.This():
            return (effect,)
    return None


@phrase("PRICE", "CLAUSE")
def price(clause: Clause) -> Effects | None:
    return _as_paid(Together(clause.effects))


list_of("PRICES", "PRICE", AND)


def _cost(prices: Effects, at: Span) -> n.Effect:
    if n.find(prices, Pick):
        return ambiguity("A cost has no target. Write “an ally” for one that you pick.", at)
    if len(set(map(type, prices))) < len(prices):
        return ambiguity("Name each sort of payment once.", at)
    return Cost(prices)


@phrase("TEXT", "[cost (:|-)] PRICES : TEXT:rest")
@phrase("TEXT", "cost (:|-) PRICES . TEXT:rest")
def before_the_colon(prices: Effects, rest: Sentences, at: Span) -> Sentences:
    return ((_cost(prices, at),), *rest)


@phrase("CLAUSES", "PRICES to [have|make] CLAUSES:rest")
def in_order_to(prices: Effects, rest: Clause, at: Span, text: str) -> Clause | None:
    """ "Sacrifice this unit to …" is not among these: it can always be done, as it resolves."""
    verb = text.split()[0].casefold()
    itself = verb == "sacrifice" and [type(each) for each in prices] == [OnlyThis]
    if itself or verb not in ("pay", "spend", "sacrifice", "remove", "lose"):
        return None
    return Clause((_cost(prices, at), *rest.effects))


_THIS_LINE = "(cast|play|use|activate) this [spell|ability]"


@phrase(
    "SENTENCE",
    f"(as (a|an additional|an extra) cost [to {_THIS_LINE}] | to {_THIS_LINE}) , PRICES",
    f"[you must] PRICES to {_THIS_LINE}",
    f"(as|when) you {_THIS_LINE} , PRICES",
)
def stated_cost(prices: Effects, at: Span) -> Effects:
    return (_cost(prices, at),)


@phrase("SENTENCE", "[this [spell|ability]] costs NUMBER life [to (cast|play|use)]")
def costs_life(number: int) -> Effects:
    return pay(pay_life(number))


@phrase("DEEDS", "CLAUSE [,] unless you PRICES")
def unless_you_pay(clause: Clause, prices: Effects, at: Span, text: str) -> Effects:
    offer = text[text.casefold().rindex("unless you") + len("unless you") :].strip()
    return (May((_cost(prices, at),), together(clause.effects), offer),)


@phrase("DEEDS", "PRICES [,] or [else] CLAUSE")
def pay_or_else(prices: Effects, clause: Clause, at: Span, text: str) -> Effects | None:
    """What happens otherwise needs a subject: "pay 1 Life or lose 1 Armor" offers two prices."""
    is_paid = text.split()[0].casefold() in ("pay", "spend", "sacrifice", "remove")
    if not is_paid or named(clause.subject) != n.This() or not at[0]:
        return None
    offer = text[: text.casefold().rindex(" or ")].rstrip(",")
    return (May((_cost(prices, at),), together(clause.effects), offer),)


@phrase("PAYER", "WHO", "WHOSE:who (controller|player)")
def payer(who: n.Ref) -> n.Ref:
    return marked(who, single=True)


@phrase("DEEDS", "CLAUSE [,] unless PAYER pays NUMBER life")
def unless_it_pays(clause: Clause, payer: n.Ref, number: int) -> Effects:
    return (UnlessPaid(payer, number, together(clause.effects)),)


add_examples(
    1400,
    "Costs",
    ability("-Blood Bolt; Range 2: Pay 2 Life: Deal 3 DMG to target enemy."),
    ability("-Blow Up: Sacrifice this unit: Deal 2 DMG to each adjacent enemy."),
    ability("-Discharge; Range 2: Remove 2 charge counters from this unit: Stun target enemy."),
    spell("1 Use -Overchannel; Range 3: Pay X Life: Deal X DMG to target enemy."),
    ability(
        "-Pain Spur: Whenever this unit attacks, you may pay 2 Life. If you do, it gets +2 DMG "
        "for that attack."
    ),
    spell("1 Use -Toll; Range 2: Deal 4 DMG to target enemy unless it pays 2 Life."),
    note="What stands before a second colon is a cost. It is paid in full on playing, or the "
    "play is illegal.",
)
